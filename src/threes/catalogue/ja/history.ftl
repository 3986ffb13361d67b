history-day-and-time = { $day } { $time }
history-undated = 日付なし
history-title = 履歴
history-column-id = ID
history-column-date = 日付
history-column-game = ゲーム
history-column-players = 参加者（★は勝者）
history-player-score =
    { $won ->
        [yes] ★{ $name } { $score }
       *[no] { $name } { $score }
    }
history-player-left = { $name } { $score }（退席）
history-scores-ended-early = { $scores }（途中終了）
history-scores-unfinished = { $scores }（中断中）
history-count = ★は勝者 · { $count }ゲーム
history-empty = まだゲームがありません。遊ぶか、記録や集計表を取り込んでください。
history-empty-terminal = まだゲームがありません。遊ぶか、Iを押して集計表を取り込んでください。
history-empty-page = まだ遊んだゲームはありません。遊ぶと、ここに保存されます。
history-none-match = 条件に合うゲームはありません。
history-latest = { $count }件のうち最新の{ $shown }件です。--all で全部表示します。
history-how-to-open = 開くには、次を付けます：--show { $id }
history-of-computer = ここに保存されている全部のゲームです。
history-of-device = この端末のゲームです。
history-link-expired = 専用リンクの期限が切れたので、この端末のゲームだけを表示しています。ほかのゲームも無事です。サーバーが最後に起動したときに表示したリンクを開いてください。
history-reading = 新しいゲームを読み込み中
history-skipped = とばしました：{ $fault }
history-skipped-more = （'threes history' で{ $count }件全部を見られます。）
history-heading-unfinished = { $rules }、{ $when }：中断中
history-heading-alone = { $rules }、{ $when }：終了
history-heading-won =
    { $count ->
        [1] { $rules }、{ $when }：{ $winners }の勝ち
       *[other] { $rules }、{ $when }：{ $winners }がそろって勝ち
    }
history-heading-alone-early = { $rules }、{ $when }：途中終了
history-heading-won-early =
    { $count ->
        [1] { $rules }、{ $when }：途中終了で{ $winners }の勝ち
       *[other] { $rules }、{ $when }：途中終了で{ $winners }がそろって勝ち
    }
history-total = 合計
history-to-move = { $name }の番です。
history-at-table =
    { $finished ->
        [yes] ウェブのテーブル{ $code }で遊んだゲームです。
       *[no] ウェブのテーブル{ $code }で遊んだゲームです。続けるには 'threes serve' を実行して、そのテーブルに入ってください。
    }
history-in-file =
    { $finished ->
        [yes] 記録：{ $path }
       *[no] 続けるには：threes resume "{ $path }"
    }
history-on-phone = スマホのゲームです。コピーして続けるには、これを取り込んでください：{ $path }
history-no-card = 結果は遊んだときのままですが、得点表を出すには当時の{ $title }のファイルが必要です。{ $fault }
history-no-card-on-server = 結果はそのままですが、得点表に必要な当時のゲームがサーバーにありません。
history-scores-and-fault = { $scores }。{ $fault }
history-other-scores = 今は同じ手でも点が変わるか、ルールがちがっています。
history-other-winner = 今は同じ手でも勝者が変わります。
history-delete = このゲームを削除しますか？
    .about = 履歴と成績から消えます。記録は保存されるので、また取り込めます。
    .no = 削除しない
    .yes = 削除する
history-delete-it = 削除する
history-delete-no-copy = コピーは保存されません。あとで必要になりそうなら、先にダウンロードしてください。
history-delete-table-here = ほかの人の履歴からは消えません。
history-delete-table-everywhere = テーブルは全部のスマホからも消え、コードでも開けなくなります。
history-delete-phone-keeps = スマホに取り込んだコピーは消えません。
history-deleted = ゲームを履歴から削除しました。
history-deleted-file-left = ファイル { $path } はそのままです。
history-deleted-bring-back = 元に戻すには、これを取り込んでください：{ $path }
history-import = 取り込み
    .ask = 記録、集計表（CSVか.xlsx）、またはそのzipやフォルダーを入力かドロップしてください。
    .which-game = どのゲームの集計表ですか？
    .reading = 読み込み中
    .adding = 取り込み中
history-added = { $count }ゲームを履歴に追加しました
history-updated = { $count }ゲームを更新しました
history-known = { $count }ゲームはすでに履歴にありました
history-clauses =
    { $count ->
        [1] { $first }。
        [2] { $first }。{ $last }。
       *[3] { $first }。{ $middle }。{ $last }。
    }
history-more-faults = ほか{ $count }件。
history-no-such-file = そのファイルはありません。
history-empty-folder = このフォルダーには記録も集計表もありません。
history-device-full = 1台に取り込めるのは{ $most }ゲームまでです。先にいくつか削除してください。
history-backup-damaged = こわれているか、新しいThreesが必要なため、記録だけを読み込みます。
history-backup-lacks = 見つかりません。
history-backup-stray = バックアップの一部ではありません。別に取り込んでください。
history-too-long-to-import = このページには長すぎるゲームがあります。threes import で追加してください。
history-too-many-sheets = このページで一度に扱える集計表は{ $most }枚までです。threes import を使ってください。
history-export = 書き出し
    .ask = 新しいファイル名を入力してください。表計算用なら games.csv、バックアップなら games.zip です。
    .writing = 書き出し中
history-exported = { $count }ゲームを { $path } に書き出しました。
history-export-ending = 名前の最後は .csv か .zip にしてください。
history-export-not-zip = 記録は .zip ファイルに書き出します。{ $name } には書き出せません。
history-export-exists = そのファイルはもうあります。別の名前にしてください。
history-counted-as = { $name }は{ $into }として数えています。
history-merged = { $name }のゲームを、{ $into }のものとして数えます。
history-unmerged = { $name }と{ $into }を、別々の人に戻しました。
history-one-player = その名前は、もう同じ人（{ $name }）になっています。
history-two-people = { $name }と{ $into }は対戦したことがあるので、別々の人です。
history-not-merged = { $name }は、ほかの名前とまとめられていません。
history-no-game = IDが{ $id }のゲームは履歴にありません。
history-no-player = { $name }という人は履歴にいません。
history-game-gone = そのゲームはもうありません。
history-not-a-file = これはファイルではありません。
history-cannot-read = { $path } を読めません：{ $reason }。
history-cannot-write = { $path } に書き込めません：{ $reason }。
history-cannot-save = 保存できませんでした：{ $reason }。
history-cannot-keep = ゲームを保存できませんでした：{ $reason }。
history-cannot-delete = ゲームを削除できませんでした：{ $reason }。
history-label-damaged = { $place } のラベル { $path } を読めません。これを削除すると、今の採点でゲームが一覧に出ます。
history-notes-damaged = { $path } を読めないため、まとめた名前、削除したテーブル、クイズの答えは反映されません。
history-needs-cookie = 履歴はCookieで端末を見分けます。このサイトのCookieを許可してください。
history-review-later = ふり返りは、ゲームが終わると見られます。
history-cannot-move = テーブルに移せるのは、取り込んだ中断中のゲームだけです。
history-too-long-to-move = このゲームは長すぎて移せません。ダウンロードして再開してください。
history-too-long-to-open = このゲームは、このページには長すぎます。threes history で開いてください。
history-name-one-player = { $names }ではなく、1人だけ指定してください。
history-name-the-player = 名前も指定してください。例：threes stats Ann --merge Annie
history-flags-clash = { $one } と { $other } は一緒に使えません。
