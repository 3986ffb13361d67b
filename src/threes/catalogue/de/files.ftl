files-enoent = Datei oder Ordner nicht gefunden
files-eacces = keine Berechtigung
files-eisdir = das ist ein Ordner
files-enotdir = das ist kein Ordner
files-enospc = kein Speicherplatz mehr
files-erofs = das Dateisystem ist schreibgeschützt
