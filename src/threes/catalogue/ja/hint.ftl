hint-game-over = ゲームは終わったので、おすすめする手はありません。
hint-move = 手
hint-unit =
    { $unit ->
       *[win] 勝つ確率
        [turns] 番の数の見込み
        [score] 点の見込み
    }
hint-unit-note =
    { $unit ->
        [turns] 数字はゲーム全体でかかる番の数の平均で、少ないほどよい手です。
       *[score] 数字は最終得点の平均です。
    }
hint-others = ほかの{ $count }通りの手も、これよりよくはありません。
hint-approximate = これらは推定の値です（≈）。
hint-points = { $points }点
hint-danger =
    { $what ->
        [one-face] { $face }の目
        [farkle] スカ
       *[other] ドボン
    }
hint-roll =
    { $until ->
        [0] もう一度ふりましょう
       *[other] この番の点が{ hint-about }{ $until }点になるまでふりましょう
    }
hint-about =
    { $exact ->
       *[yes] { "" }
        [no] ≈
    }
hint-averages =
    { $card ->
        [yes] 最終合計は平均{ $mean }点
       *[no] 平均{ $mean }点
    }
hint-keeping-only = { $faces }だけ残す
hint-keeping-too = { $faces }も残す
hint-keep-all =
    { $dice ->
        [1] そのまま残す
       *[other] 全部残す
    }
hint-keep-none =
    { $dice ->
        [1] ふり直す
       *[other] 全部ふり直す
    }
hint-fill = { $move }（{ hint-points }）
hint-free-roll = おまけふりを使う
hint-keep-and-roll = { $faces }を残して、ほかの{ $rest }個をふる
hint-keep-leaving = { $faces }を残す（ふれるのはあと{ $rest }個）
hint-why-bank-wins = 貯金しましょう。それで勝ちです！
hint-why-bar-high-enough = { hint-points }を貯金しましょう。もう十分高い点なので、無理に上乗せするのは損です。
hint-why-safe-for-good = { hint-points }を貯金しましょう。そうすれば、最後までずっと安全圏です。
hint-why-third-farkle = 貯金しましょう。3回続けてスカになると、この番の点に加えて、持ち点も{ hint-points }失います。
hint-why-play-safe = { hint-points }を貯金しましょう。この点差なら、手がたくいくほうが勝ちやすくなります。
hint-why-not-worth-risk = { hint-points }を貯金しましょう。{ hint-danger }が出る危険を考えると、もう一度ふるのは損です。
hint-why-too-much-to-risk = { hint-points }を貯金しましょう。これだけの点を{ hint-danger }で失うのは、もったいないです。
hint-why-must-roll = ふりましょう。まだ選ぶことはありません。
hint-why-need-more = { hint-roll }。今貯金すると負けです。あと{ $points }点必要です。
hint-why-pass-tie = もう一度ふりましょう。同点で止めるより勝ちやすくなります。
hint-why-hot-dice = ふりましょう。全部当たりのときは、必ずまたふります。
hint-why-no-risk = { hint-roll }。今回は、ふっても何も失いません。
hint-why-raise-bar = { hint-roll }。点が高いほど、追い抜かれにくくなります。
hint-why-near-win = もう一度ふりましょう。あとたった{ hint-points }で勝ちです。
hint-why-near-target = { hint-roll }。目標点まで、あとたった{ hint-points }です。
hint-why-behind = { hint-roll }。貯金してもまだ{ hint-points }負けているので、ここは思い切りましょう。
hint-why-be-bold = { hint-roll }。この点差なら、強気のほうが勝ちやすくなります。
hint-why-worth-risk =
    { $about ->
        [yes] { hint-roll }。失敗はおよそ{ $out-of }回に{ $times }回なので、今の{ hint-points }をかける価値があります。
       *[no] { hint-roll }。失敗は{ $out-of }回に{ $times }回なので、今の{ hint-points }をかける価値があります。
    }
hint-why-forced = { $move }：ほかに選べる手はありません。
hint-why-any-move = { $move }：ここでは、どの手でも同じです。
hint-why-box-for-total = { $move }：平均すると、合計がいちばんよくなります。
hint-why-box-to-win = { $move }：この点差なら、いちばん勝ちやすい手です。
hint-why-sure-win =
    { $exact ->
       *[yes] { $move }：これで、だれにも負けません。
        [no] { $move }：これで、勝ちはほぼ確実です。
    }
hint-why-no-win =
    { $exact ->
       *[yes] { $move }：もう勝ちには届かないので、よい点をねらいましょう。
        [no] { $move }：勝ちにはまず届かないので、よい点をねらいましょう。
    }
hint-why-scores-most = { $move }：いちばん点が多くなります。
hint-why-more-dice = { $move }：ほかの点を取るより、ふれるサイコロが多いほうが得です。
hint-why-may-bank = { $move }：これなら貯金できます。全部残すと、またふらなければなりません。
hint-why-fewer-points = { $move }：ここでは、点が少ないほうが勝ちやすくなります。
hint-why-free-roll = { $move }：次に2個残すことになっても、平均するとふり直すほうが得です。
hint-why-best-chance = { $move }：勝つ確率がいちばん高くなります。
hint-why-to-win =
    { $hands ->
        [yes] { $move }：勝つのに必要な役が、いちばんできやすい手です。
       *[no] { $move }：勝つのに必要な点が、いちばん出やすい手です。
    }
hint-why-for-score =
    { $lowest ->
        [yes] { $move }：平均すると、点がいちばん少なくなります。
       *[no] { $move }：平均すると、点がいちばん多くなります。
    }
hint-why-averages = { $move }：これなら{ hint-averages }です。{ $other }と{ $theirs }点です。
hint-why-beats = { $move }：今のトップの役に勝つ確率は{ $mean }です。{ $other }と{ $theirs }です。
hint-why-reaches = { $move }：「{ $hand }」以上になる確率は{ $mean }です。{ $other }と{ $theirs }です。
hint-why-take-tie-rolloff = { $move }：同点にして延長戦に持ちこむのが、いちばん勝ちやすい手です。
hint-why-take-tie-carry = { $move }：同点にして場のチップを持ち越すのが、いちばん勝ちやすい手です。
hint-why-take-tie-so-far = { $move }：今のトップに並ぶのが、いちばん勝ちやすい手です。
hint-why-tie-rolloff = { $doing }と同点で、延長戦になります。
hint-why-tie-carry = { $doing }と同点で、場のチップは持ち越しになります。
hint-why-tie-so-far = { $doing }と、今のトップに並ぶだけです。
hint-why-starts-at = この場面では、{ hint-about }{ $points }点からが貯金のしどきです。
hint-why-starts-after-warning = 次でドボンのおそれがあるときは、{ hint-about }{ $points }点からが貯金のしどきです。
hint-why-dice-risk =
    サイコロ{ $points }個だと、失敗は{ $about ->
        [yes] およそ{ $out-of }
       *[no] { $out-of }
    }回に{ $times }回です。
hint-why-beside = これなら{ hint-averages }です。{ $other }と{ $theirs }点です。
hint-why-better-mean = { $doing }ほうが平均はよいのですが（{ $theirs }対{ $mean }）、ここでは勝ちにくくなります。
hint-why-rule-keep-pace = 覚えるコツ：貯金は18点が目安。10点負けているごとに1点足し、10点勝っているごとに1点引きます。
hint-why-rule-roll-to-win = 覚えるコツ：どちらかが75点になったら、勝つまでふり続けます。
hint-why-rule-threes-first = 覚えるコツ：3を残します。なければ、いちばん小さい目を残します。
hint-why-rule-small-rest = 覚えるコツ：3か、いちばん小さい目を残します。あとが1個か2個で、どれも4より小さければ、それも残します。
hint-why-rule-playing-last = 覚えるコツ：最後の人は、全部残して勝てるならすぐ残します。それで負けるなら、全部は残しません。
hint-why-rule-take-most = 覚えるコツ：いちばん多く点を取ります。ただし5個か6個ふって300点未満なら、1個だけ残します。
hint-why-rule-bank-by-dice = 覚えるコツ：ふれるサイコロが3個以下なら300点、4個なら1,000点、それより多ければ3,000点で貯金します。
hint-why-except-close = ここは、わずかな差の例外です。{ $other }のも、ほぼ同じくらいよい手です。
hint-why-except-far = ここは例外です。まだ{ hint-points }も必要なので、ドボンの危険が大きすぎます。
hint-why-except-scores = ここは例外です。この点差では、{ $other }と勝ちにくくなります。
hint-why-except-later = ここは例外です。この点数では、貯金の目安がコツより高くなります。
hint-why-except-sooner = ここは例外です。この点数では、貯金の目安がコツより低くなります。
hint-why-except-keeps-few = ここは例外です。ほかのサイコロも、ふり直すより残すほうが得です。
hint-why-except-keeps-many = ここは例外です。ふれるサイコロが多いほうが得です。
hint-why-except-wrong-dice = ここは例外です。{ $other }と、平均では損になります。
hint-why-except-banks-early = ここは例外です。もう一度ふると、危険より見返りのほうが大きい場面です。
hint-why-except-rolls-on = ここは例外です。もう一度ふると、見返りより危険のほうが大きい場面です。
