correction-undo-roll = { $name }の出目「{ $dice }」
correction-undo-keep = { $name }が「{ $dice }」を残した手
correction-undo-keep-none = { $name }が何も残さなかった手
correction-undo-bank = { $name }の{ $points }点の貯金
correction-undo-score = { $name }の{ $points }点
correction-undo-box = { $name }の「{ $box }」の{ $points }点
correction-undo-bust = { $name }の{ $made }
correction-undo-turn = { $name }の番全体（{ $made }）
correction-undo-entry = { $name }の入力「{ $words }」
correction-undo-correction = { $turn }の訂正
correction-undo-with-bots = { $what }と、その後のロボの手
correction-undo-button = { $what }を取り消す
correction-title = { $turn }を訂正しますか？
correction-before = 訂正前
correction-after = 訂正後
correction-turn-of = { $name }の番
correction-in-box = 「{ $box }」に{ $points }点
correction-unfinished = 途中
correction-chips = { $name }のチップ
correction-total = { $name }の合計
correction-winner = 勝者
correction-winners = { $names }
correction-no-winner = 未定
correction-row = { $what }：訂正前は{ $was }、訂正後は{ $now }。
correction-settled-pot = 第{ $round }ラウンドの場のチップは、{ $names }のものになります。
correction-settled-carry = 第{ $round }ラウンドは{ $names }が同点になり、場のチップは持ち越しです。
correction-settled-rolloff = 第{ $round }ラウンドは{ $names }が同点になり、延長戦です。
correction-swapped = { $name }の「{ $one }」と「{ $other }」が入れかわります。
correction-rescored =
    { $count ->
        [1] { $first }の結果が変わります。
       *[other] { $first }から先の、{ $count }回の番の結果が変わります。
    }
correction-dropped-rolloff = 第{ $round }ラウンドの延長戦は無効になります。
correction-dropped =
    { $count ->
        [1] { $first }は無効になります。
       *[other] { $first }から先の、{ $count }回の番が無効になります。
    }
correction-lost = { $what }も取り消されます。
correction-needs-turn = この訂正には、延長戦など、まだゲームにない番が必要です。
correction-ask-tie = 第{ $round }ラウンドは{ $names }が同点になります。延長戦での{ $name }の結果は？
correction-ask-rolloff = 延長戦になります。{ $name }の結果は？
correction-ask-round = 第{ $round }ラウンドに{ $name }の番ができます。{ $name }の結果は？
correction-ask-turn = { $name }の番がもう1回できます。{ $name }の結果は？
correction-ask-rest = { $name }の番は「{ $dice }」では終わらなくなります。この番全体はどうでしたか？
