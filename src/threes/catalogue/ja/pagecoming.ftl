pagecoming-cancel = やめる
pagecoming-name = 名前
pagecoming-add = 参加者を追加
pagecoming-who = だれが入りますか？
pagecoming-a-person = 人
pagecoming-a-bot = { $face } { $name }：{ $about }
pagecoming-starting-scores = 最初の持ち点
pagecoming-starting-chips = 最初のチップ
pagecoming-usual-start = 空のままなら、ルールどおりに始めます。
pagecoming-add-them = ゲームに追加
pagecoming-own-phone = ここで追加した人は、このスマホで遊びます。自分のスマホを使うなら、テーブル{ $code }を開いて「{ pagecoming-ask }」をタップします。
pagecoming-ask = 参加を頼む
pagecoming-about-asking = ゲームは始まっています。参加者のだれかが許可すれば入れます。
pagecoming-asks = { $name }が参加を希望しています。
pagecoming-leave = だれかが抜ける
pagecoming-who-leaves = だれが抜けますか？
pagecoming-about-leaving = 点は得点表に残りますが、もう番は来ず、勝つこともできません。
pagecoming-last-one-wins = あと1人になるので、その人の勝ちです。
pagecoming-leave-them = ゲームを抜ける
pagecoming-go-on-without = この人抜きで続ける
pagecoming-taken-out = { $name }はこのゲームから抜けました。このまま見学できます。
pagecoming-left = 退席
pagecoming-joined = 参加時
pagecoming-uncounted = 数えない
pagecoming-rename = 名前を変える
pagecoming-whose-name = だれの名前？
pagecoming-new-name = 新しい名前
pagecoming-rename-them = 名前を変える
pagecoming-end = ゲームを終える
pagecoming-end-now = ここで終わりにしますか？
pagecoming-would-win =
    { $count ->
        [1] トップの{ $names }の勝ちになります。
       *[other] トップで並ぶ{ $names }が、そろって勝ちになります。
    }
pagecoming-whole-rounds = 途中のラウンドは数えません。
pagecoming-keep-playing = 続ける
pagecoming-secret-waits = ゲームは途中で終わりましたが、まだ取り消せます。秘密の値を見ると、再戦したときと同じく終了が確定します。
pagecoming-show-secret = 秘密の値を見る
