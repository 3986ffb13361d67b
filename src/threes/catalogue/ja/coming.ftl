coming-table-full = 満席です。席は、抜けた人も含めて{ $most }人分までです。
coming-has-left = その人はもう抜けています。
coming-only-player = 1人だけのときは抜けられません。ゲームを終わりにしてください。
coming-last-turns = 最後の番が始まったので、もう参加できません。
coming-last-round = 最後のラウンドが始まったので、もう参加できません。
coming-first-round-only = もう参加できません。欄をうめるゲームに入れるのは、最初のラウンドだけです。
coming-no-points = 役で競うゲームなので、点を持って参加することはできません。
coming-score = 新しく入る人の持ち点
coming-stack = 新しく入る人のチップ
coming-cannot-lead = 今はその人から始められません。先手を変えられるのは、まだだれもふっていないラウンドだけです。
coming-turn-after-leaving = { $name }は抜けたので、もう番は来ません。
coming-unreadable = { $given }では参加できません。'joins' か 'joins with 20' と書いてください。
coming-undo-join = { $name }の参加
coming-undo-leave = { $name }の退席
coming-undo-lead = { $name }の先手
coming-undo-gameover = ゲームの終了
coming-undo-rename = { $was }から{ $now }への名前の変更
coming-joins = { $name }が参加します。
coming-leaves = { $name }がゲームを抜けました。
coming-leads = { $name }が先手です。
coming-renamed = { $was }の名前が{ $now }になりました。
coming-taken-back = { $what }を取り消しました。
coming-game-over = ゲームを途中で終えました。
coming-wins-early =
    { $count ->
        [1] 終了時にトップだった{ $names }の勝ちです。
       *[other] 終了時にトップで並んでいた{ $names }が、そろって勝ちです。
    }
coming-stops-early = { $names }はここでおしまいです。
coming-wins-alone = ほかの全員が抜けたので、{ $name }の勝ちです。
