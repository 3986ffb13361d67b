refusal-game-over = ゲームは終わりました。
refusal-face = サイコロの目は{ $faces }です。{ $given }はありません。
refusal-dice-count = 今ふるサイコロは{ $given }個ではなく、{ $due }個です。
refusal-not-rolled =
    { $other ->
        [yes] 残せる{ $face }は、ほかにありません。出た目は「{ $dice }」です。
       *[no] 残せる{ $face }はありません。出た目は「{ $dice }」です。
    }
refusal-score-after-dice = 点の入力は番全体の代わりですが、この番はもう目が入力されています。
refusal-score = 1回の番の点は{ $scores }です。{ $given }にはなりません。
refusal-score-limits =
    { $step ->
        [1] 1回の番の点は{ $least }～{ $most }です。{ $given }にはなりません。
       *[other] 1回の番の点は、{ $least }～{ $most }の{ $step }の倍数です。{ $given }にはなりません。
    }
refusal-nothing-busts = このゲームにドボンはありません。
refusal-no-bust = その目はドボンではありません。ドボンになった目か、'bust' だけを入力してください。
refusal-unlikely = 1回の番で{ $points }点は、めったに出ません。
refusal-own-move = 今は{ $move }を選べません。選べるのは{ $moves }です。
refusal-nothing-to-bank = まずふってください。まだ貯金する点がありません。
refusal-roll-or-bank = このゲームに '{ $move }' はありません。ふるか、貯金してください。
refusal-bust-keeps-points =
    { $safe ->
        [yes] この人は安全圏なので、出た目か、'score 4' のようにこの番の点を入力してください。
       *[no] ここではドボンは減点だけなので、出た目か、'score 4' のようにこの番の点を入力してください。
    }
refusal-cannot-score =
    { $rolls ->
        [0] このルールでは、1回の番で{ $points }点にはなりません。
       *[other] { $rolls }回ふって{ $points }点にはなりません。
    }
refusal-ends-with-bank = 番は 'bank' か、ドボンの目で終わります。
refusal-roll-before-keeping = まずふってください。残せるサイコロがありません。
refusal-keep-one = サイコロを1個以上残してください。
refusal-keep-one-first =
    { $free ->
        [yes] 次をふる前に1個以上残すか、'keep none' でおまけふりを使ってください。
       *[no] 次をふる前に、サイコロを1個以上残してください。
    }
refusal-tie-carries = 同点なら持ち越しなので、延長戦があるのは最後のラウンドだけです。
refusal-keep-two = おまけふりのあとは、2個以上残してください。
refusal-free-roll-used =
    { $two ->
        [yes] おまけふりは1つの番に1回だけで、今のがそれです。2個以上残してください。
       *[no] おまけふりは1つの番に1回だけで、もう使いました。1個以上残してください。
    }
refusal-free-roll-of-one = おまけふりにはサイコロが2個以上必要です。最後の1個は、そのまま残します。
refusal-only-keep = このゲームに '{ $move }' はありません。ふるたびに1個以上残してください。
refusal-ends-all-kept = 番は、'keep all' などで全部のサイコロを残すと終わります。
refusal-roll-first = まずふってください。
refusal-last-roll = ふれるのは{ $rolls }回までです。欄に記入してください。
refusal-say-which = 次をふる前に、残す目か 'keep none' を入力してください。
refusal-keep-all =
    { $dice ->
        [1] それを残すと、ふるサイコロがありません。欄に記入してください。
       *[other] { $dice }個とも残すと、ふるサイコロがありません。欄に記入してください。
    }
refusal-only-hold =
    { $boxes ->
        [yes] このゲームに '{ $move }' はありません。サイコロを残すか、欄に記入してください。
       *[no] このゲームに '{ $move }' はありません。サイコロを残すか、全部残して勝負してください。
    }
refusal-no-box = { $box }という欄はありません。
refusal-boxes-are = 欄は{ $boxes }です。
refusal-box-filled = { $box }の欄は、もう記入ずみです。
refusal-name-the-box = '{ $example }' のように、欄も指定してください。
refusal-box-score = { $box }の点は{ $scores }です。{ $given }にはなりません。
refusal-hand-has-no-score = 役に点はありません。'A A K 9 J keep all' のように目を入力してください。
refusal-ends-with-box = 番は、'{ $example }' のように欄を選ぶと終わります。
refusal-ends-standing = 番は、'keep all' で勝負するか、{ $rolls }回ふると終わります。
refusal-keep-scoring = 点になるサイコロを1個以上残してください。
refusal-keep-scoring-first = まず、点になるサイコロを1個以上残してください。
refusal-only-scoring = このゲームに '{ $move }' はありません。点になる目を残すか、ふるか、貯金してください。
refusal-idle-dice = 残せるのは点になる目だけです。「{ $kept }」のうち「{ $idle }」は点になりません。
refusal-hot-dice = 全部当たりのときは、もう一度ふらないと貯金できません。このゲームは 'hot-dice = must' です。
refusal-opening = 最初の貯金には{ $least }点以上必要です。{ $given }点では足りません。
refusal-ends-without-score = 番は、'bank' で貯金したときか、点になる目が出なかったときに終わります。
refusal-rolloff-first = 先に、同点の人の延長戦をします。
refusal-set-lead = 順番を変えるには、'lead' を same、winner、loser、rotate のどれかにしてください。
refusal-played-with = このゲームの設定は '{ $setting }' です。
refusal-played-with-both = このゲームの設定は '{ $first }' と '{ $second }' です。
refusal-seats = 遊べるのは1～{ $most }人です。{ $given }人では遊べません。
refusal-no-setting = { $game }に{ $name }という設定はありません。
refusal-settings-are = 使える設定は{ $names }です。
refusal-value = { $name }は{ $allowed }にしてください。{ $given }は使えません。
refusal-needs = { $name }を使うには、次の条件が必要です：{ $needs }。
refusal-not-with = { $name }は{ $other }と一緒に使えません。どちらかを外してください。
refusal-no-names = ここには名前がないので、{ $name }は 0,20 のように席の順で指定してください。
refusal-names-stranger = { $name }にある{ $player }は、参加者にいません。
refusal-names-twice = { $name }に{ $player }が2回あります。
refusal-one-each = { $players }人に対して、{ $name }の数が{ $numbers }個あります。0,20 のように1人に1つずつ指定してください。
refusal-finish-endless = finish = { $finish } には必ず終わる番が必要ですが、ドボンになる目がありません。
refusal-head-start = head-start は目標の{ $target }点より少なくしてください。{ $given }は使えません。
refusal-chips-alone = chips には2人以上必要です。
refusal-cannot-arise = その場面は起こりえません。
refusal-no-part = { $game }の場面にもルールにも、{ $part }はありません。あるのは{ $parts }です。
refusal-part =
    { $step ->
        [1] この場面では、{ $part }は{ $least }～{ $most }です。{ $given }にはできません。
       *[other] この場面では、{ $part }は{ $least }～{ $most }で、{ $step }きざみです。{ $given }にはできません。
    }
refusal-each-score = それぞれの持ち点
refusal-each-stack = それぞれのチップ
refusal-movers-score = 今の番の人の持ち点
refusal-dice-given = サイコロは全部で{ $dice }個で、残していないものが1個以上必要です。残したのが{ $kept }個、ふったのが{ $rolled }個では合いません。
refusal-give-rolls = max-rolls を使うときは、rolls（この番でふった回数）も指定してください。
refusal-total = このルールでは、この番の点が{ $total }点になることはありません。
refusal-total-in-rolls = { $rolls }回ふって、この番の点が{ $total }点になることはありません。
refusal-turn-too-low = { $dice }個残したなら、turn は{ $least }以上です。
refusal-nothing-scores = 「{ $dice }」には点になる目がないので、番は終わりです。
refusal-no-total = このゲームの番には、合計がありません。
refusal-roll-ends-turn = その目が出ると、番は終わりです。
refusal-already-beaten = その目を残した時点で負けが決まり、番は終わっているはずです。
refusal-no-turn-to-come = 目標点を貯金した人には、もう番は来ません。
refusal-give-to-beat = このラウンドをもう終えた人がいるので、to-beat を指定してください。
refusal-too-few-played = { $holders }人がトップで並ぶには、人数が足りません。
refusal-no-totals = scores は、合計で勝負するときだけ使えます。チップなら stacks を指定してください。
refusal-none-worse = それより悪い結果はないので、終えた人は全員同点です。tied を指定してください。
refusal-outright-to-beat = { $points }点は一発勝ちなので、それを追う場面はありません。
refusal-no-bonus = upper は、ボーナスがあるときだけ使えます。
refusal-five-dice = { $part }は A,A,K,9,J のように5個の目で指定します。{ $given }は使えません。
