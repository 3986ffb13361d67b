players-add = 参加者を追加
    .help = 最後の席に入ります。Tabで次の項目へ進みます。
    .played-by = 遊ぶのは
    .points = 最初の点
    .usual = ルールどおりの点やチップ
players-take-out = 参加者を外す
    .who = だれが抜けますか？これまでの番は得点表に残ります。
players-rename = 名前を変える
    .who = だれの名前？
    .to = { $name }の新しい名前は？
players-end = ゲームを終える
    .ask = ここで終わりにしますか？
    .no = 続ける
    .yes = 終わりにする
players-would-win =
    { $count ->
        [1] { $names }の勝ちになります。
       *[other] { $names }がそろって勝ちになります。
    }
players-would-stop = { $names }はここでおしまいになります。
