pagelobby-change = 変更
    .spoken = ゲームやルールを変える
pagelobby-your-name = あなたの名前
pagelobby-sit = すわる
pagelobby-next-player = 次の人
pagelobby-add = 追加
pagelobby-share = 人を追加
    .spoken = この端末を一緒に使う人を追加
pagelobby-regulars = 前に遊んだ人
pagelobby-seat = { $name }を追加
pagelobby-same-players = 前回と同じメンバー
pagelobby-add-bot = ロボを追加
pagelobby-roll-for-order = ふって順番決め
pagelobby-goes-first = { $name }が先手！
pagelobby-move-up = { $name }を前へ
pagelobby-remove = { $name }を外す
pagelobby-start = ゲーム開始
pagelobby-start-anyway = このまま開始
pagelobby-not-here = まだ来ていない人：{ $names }。
pagelobby-sit-or-watch = 席にすわるか、このまま見学できます。
pagelobby-waiting-for = { $name }が始めるのを待っています…
pagelobby-waiting-for-host = 幹事が始めるのを待っています…
pagelobby-nobody = だれもすわっていません
pagelobby-only-bots = ロボだけが遊び、あなたは見学になります。
pagelobby-sit-first = 先にすわる
pagelobby-watch = 始めて見学する
pagelobby-invite = みんなをさそう
pagelobby-qr = このテーブルに参加するQRコード
pagelobby-scan = これを読み取るか、次を開いてください：{ $link }
pagelobby-code = テーブルのコード
pagelobby-copy = リンクをコピー
pagelobby-copied = コピーずみ
pagelobby-only-here = 参加できるのはこのパソコンだけです。スマホも使うには、次で起動し直してください：{ $command }
pagelobby-head-starts = ハンデと勝つ確率
pagelobby-about-head-starts = 最初にもらう点と、全員が最善の手を選んだときの勝つ確率です。
pagelobby-estimate = ≈は推定の印です。
pagelobby-has-head-start = ハンデ{ $points }点
pagelobby-head-start-for = { $name }のハンデ
pagelobby-chance-for = { $name }の勝つ確率
pagelobby-bad-head-start =
    { $step ->
        [1] { $name }のハンデは、{ $least }～{ $most }の整数にしてください。
       *[other] { $name }のハンデは、{ $least }～{ $most }の{ $step }の倍数にしてください。
    }
pagelobby-weighing = 公平なハンデを計算しています…
pagelobby-even-out = 席の差をなくす
pagelobby-points-for = { $name }に{ $points }点
pagelobby-fairest =
    { $approximate ->
        [yes] ほぼ公平：{ $starts }。
       *[no] いちばん公平：{ $starts }。
    }
pagelobby-fairest-none =
    { $approximate ->
        [yes] ほぼ公平：ハンデなし。
       *[no] いちばん公平：ハンデなし。
    }
