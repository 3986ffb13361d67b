felt-keep-the = { $face }を残す
felt-rolled = { $face }が出ました
felt-this-turn = この番{ $points }点
    .caption = この番
felt-gain = +{ $points }
felt-a-win = 勝ち
felt-hot-dice = 全部当たり！
felt-at-stake =
    { $safe ->
        [yes] 安全
       *[no] 未確定
    }
felt-lost = 没収
felt-banked = 貯金
felt-needed-die = ✓
felt-need = { $faces }が必要
felt-still-needs = まだ{ $faces }が必要
felt-so-far = ここまで{ $points }点
    .caption = ここまで
felt-points-so-far = ここまで{ $points }点
felt-points-with-these = これで{ $points }点
felt-with-these = これでこの番{ $points }点
felt-rolls-left =
    { $rolls ->
        [0] もうふれません
       *[other] あと{ $rolls }回
    }
    .counted = あと{ $rolls }回
felt-hand-made = { $hand }。
felt-invite = あと{ $rolls }回。残すサイコロをタップ。
    .short = あと{ $rolls }回。タップで残す。
felt-worth = 「{ $dice }」で{ $points }点。
felt-or-fewer = 少なく選んでもOK。
felt-must-score = 残せるのは点になる目だけです。
    .short = 残せるのは点になる目だけ
felt-roll-dice = { $dice }個ふる
felt-roll-some = { $dice }個ふる
felt-roll-all = { $dice }個全部ふる
felt-roll-again =
    { $rolls ->
        [0] またふる
       *[other] ふる(あと{ $rolls }回)
    }
felt-reroll = ふり直す
felt-reroll-dice = { $dice }個ふり直す
felt-keep = 残す
felt-keep-none = 残さない
felt-keep-for = 残す +{ $points }
felt-keep-and-roll = 残して{ $dice }個ふる
    .short = 残して{ $dice }個ふる
felt-keep-and-finish = 残して終わる
felt-tap-to-keep = 残すサイコロをタップ
felt-tap-two = 2個以上タップして残す
felt-pick-all = 全部選ぶ
felt-best-pick = 最高点 +{ $points }
felt-stand-on = { $points }点で勝負
felt-choose-a-box = 欄を選ぶ
felt-score = { $points }点を記入
felt-win-the-round = ラウンド勝利
felt-then-two = 次は2個残す
felt-to-open = 初回は{ $points }点
felt-must-roll = 全部当たりのときは、必ずまたふります。
    .short = 必ずふる
felt-keeping = { $dice }を残す
felt-ask-roll = スペースキーでふります。
felt-ask-faces = サイコロを{ $dice }個ふり、目を入力してください。
felt-ask-move =
    { $faces ->
        [yes] 次の目を入力するか、手を選んでください。
       *[no] クリックかキーで、手を選んでください。
    }
felt-ask-bank-to-win = 今貯金すれば勝ちです！
felt-ask-roll-or-bank =
    { $real ->
        [yes] 次の目を入力するか、貯金して{ $score }点に。
       *[no] またふるか、貯金して{ $score }点に。
    }
felt-ask-roll-for-lead =
    { $real ->
        [yes] 次の目を入力。あと{ $points }点でトップです。
       *[no] またふりましょう。あと{ $points }点でトップです。
    }
felt-careful = 注意：{ $danger }を続けて出さないで！
felt-opening = 最初の貯金には{ $points }点以上必要です。
felt-ask-keep-any = 残すサイコロをクリックか入力で選びます。
felt-ask-keep-one =
    { $least ->
        [0]
            残すサイコロをクリックか数字で選びます。
            Fで、1回だけおまけふりができます。
       *[1]
            サイコロを1個以上残します。
            クリックか、目の数字で選んでください。
        [2]
            おまけふりのあとは、2個以上残します。
            クリックか、目の数字で選んでください。
    }
felt-ask-keep-scoring =
    点になる目をクリックか入力で残します。
    Aで、点になる目を全部選べます。
felt-ask-keep-or-stand =
    残す目をクリックか入力で選び、ふります。
    この役で勝負してもかまいません。
felt-ask-keep-or-box =
    残す目をクリックか入力で選び、ふります。
    または ↑ ↓ で欄を選びます。
felt-ask-box = ↑ ↓ かクリックで、欄を選んでください。
