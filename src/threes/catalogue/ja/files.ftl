files-enoent = そのファイルやフォルダーはありません
files-eacces = 権限がありません
files-eisdir = ファイルではなくフォルダーです
files-enotdir = フォルダーではありません
files-enospc = 空き容量がありません
files-erofs = 読み取り専用の場所です
