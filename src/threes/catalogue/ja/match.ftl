match-turn = { $number }巡目
match-round = ラウンド{ $number }
match-rolloff = 延長戦
match-bonus = ボーナス
match-total = 合計
match-chips-row = チップ
match-aim =
    { $best ->
        [lowest] 合計が最小
       *[highest] 合計が最大
        [hand] 役が最強
    }
match-round-of = ラウンド{ $number }/{ $rounds }。
match-wins-total =
    { $best ->
        [lowest] いちばん少ない合計{ $points }点で、
       *[highest] いちばん多い合計{ $points }点で、
    }{ $count ->
        [1] { $names }の勝ち！
       *[other] { $names }がそろって勝ち！
    }
match-finishes = { $name }の結果は{ $points }点！
match-head-start =
    { $lowest ->
        [yes] ハンデ：{ $starts }。ハンデは合計から引きます。
       *[no] ハンデ：{ $starts }。
    }
match-start-for = { $name }に{ $points }点
match-seat = { $seat }番の席
match-race-aim =
    { $finish ->
        [first] 先に目標点に届く
       *[other] 目標点以上で最高点
    }
match-race-goal =
    { $finish ->
       *[first] 先に{ $target }点で勝ち。
        [round] だれかが{ $target }点に届いたラウンドまで。
        [last-turn] { $target }点に届いたら、ほかの人はあと1回。
        [alone] できるだけ早く{ $target }点をめざします。
    }
match-race-explain =
    { $finish ->
       *[first] 最初に{ $target }点を貯金した人の勝ちです。まだ貯金していない点では勝てません。
        [round] だれかが{ $target }点を貯金したら、全員の番の数がそろうように、最後の席の人まで続けます。点がいちばん多い人の勝ちで、同点なら先に届いた人の勝ちです。目標点をこえてもふり続けて、差を広げられます。
        [last-turn] だれかが{ $target }点を貯金したら、ほかの全員にあと1回ずつ番が回ります。点がいちばん多い人の勝ちで、同点なら先に届いた人の勝ちです。目標点をこえてもふり続けて、差を広げられます。
    }
match-race-explain-no-bank =
    { $finish ->
       *[first] 最初に{ $target }点に届いた人の勝ちです。
        [round] だれかが{ $target }点に届いたら、全員の番の数がそろうように、最後の席の人まで続けます。点がいちばん多い人の勝ちで、同点なら先に届いた人の勝ちです。
        [last-turn] だれかが{ $target }点に届いたら、ほかの全員にあと1回ずつ番が回ります。点がいちばん多い人の勝ちで、同点なら先に届いた人の勝ちです。
    }
match-race-sheet = それぞれの累計を書きます。目標は{ $target }点です。
match-race-last-turn = 最後の番！
match-race-farkles = 3回続けてスカになると{ $points }点を失い（持ち点は0より下がりません）、回数は数え直しです。0点と入力した番もスカです。
match-race-on-two = スカが2回連続。3回目は{ $points }点の減点です！
match-race-position-on-two = スカ2回のあと、{ $hand }
match-race-position = 持ち点{ $score }対{ $rival }、{ $hand }
match-race-position-alone = 持ち点{ $score }、{ $hand }
match-race-bar = { $name }が{ $bar }点でトップです。{ $names }は次が最後の番！
match-race-wins =
    { $why ->
       *[first] 最初に{ $target }点に届いた{ $name }が、{ $points }点で勝ち！
        [highest] 最高点の{ $points }点で、{ $name }の勝ち！
        [sooner] 先に{ $points }点に届いた{ $name }の勝ち！
    }
match-race-alone = { $name }が{ $turns }巡でゴール！
match-goal =
    { $best ->
        [lowest] 合計が少ない人の勝ち。
       *[highest] 合計が多い人の勝ち。
        [hand] 役が強い人の勝ち。
    }
match-goal-pot =
    { $best ->
        [lowest] 合計が少ない人が総取り。
       *[highest] 合計が多い人が総取り。
        [hand] 役が強い人が総取り。
    }
match-one-round =
    { $best ->
        [lowest] 全員に1回ずつ番が回り、点がいちばん少ない人の勝ちです。
       *[highest] 全員に1回ずつ番が回り、点がいちばん多い人の勝ちです。
        [hand] 全員に1回ずつ番が回り、役がいちばん強い人の勝ちです。
    }
match-totals =
    { $best ->
        [lowest] { $rounds }ラウンドの合計がいちばん少ない人の勝ちです。トップが同点なら延長戦で、同点の人にもう1回ずつ番が回ります。
       *[highest] { $rounds }ラウンドの合計がいちばん多い人の勝ちです。トップが同点なら延長戦で、同点の人にもう1回ずつ番が回ります。
    }
match-stack = 全員、チップ{ $chips }枚から始めます。
match-pot =
    { $best ->
        [lowest] 毎ラウンド、チップのある人は1枚を場に出して参加し、点がいちばん少ない人が場のチップを全部もらいます。
       *[highest] 毎ラウンド、チップのある人は1枚を場に出して参加し、点がいちばん多い人が場のチップを全部もらいます。
        [hand] 毎ラウンド、チップのある人は1枚を場に出して参加し、役がいちばん強い人が場のチップを全部もらいます。
    }
match-ties-rolloff = 同点なら延長戦で、同点の人にもう1回ずつ番が回ります。
match-ties-ante = 同点なら延長戦です。同点の人は、チップがあれば場に1枚足し、もう1回ずつ番が回ります。
match-ties-carry = 同点なら場のチップを次のラウンドに持ち越し、今のラウンドの全員が参加します。最後のラウンドの同点は延長戦で、同点の人にもう1回ずつ番が回ります。
match-most-chips = { $rounds }ラウンドのあと、チップがいちばん多い人の勝ちです。1人が全部集めたら、その時点で勝ちです。
match-lead-rotates = あとの人が有利になることがあるので、先手はラウンドごとに次の席へ移ります。
match-sheet =
    { $best ->
        [hand] それぞれの役を書きます。同点なら延長戦です。
       *[other] 同点なら延長戦です。延長戦の点は合計に入れません。
    }
match-sheet-chips =
    { $best ->
        [hand] それぞれの役を書き、場のチップを取った役に丸を付けます。勝負はチップだけで決まります。
       *[other] それぞれの点を書き、場のチップを取った点に丸を付けます。勝負はチップだけで決まります。
    }
match-in-rolloff = 延長戦。
match-in-pot = 場に{ $pot }枚。
match-plays-again = このラウンドは{ $name }が先手なので、続けてふります。
match-position = { $hand }、トップは{ $score }
match-banked-position = 持ち点{ $score }対{ $rival }、{ match-rounds-to-come }、{ $hand }
match-banked-position-alone = 持ち点{ $score }、{ match-rounds-to-come }、{ $hand }
match-rounds-to-come =
    { $later ->
        [0] 最終ラウンド
       *[other] このあと{ $later }ラウンド
    }
match-wins-chips =
    { $count ->
        [1] いちばん多いチップ{ $chips }枚で、{ $names }の勝ち！
       *[other] いちばん多いチップ{ $chips }枚ずつで、{ $names }がそろって勝ち！
    }
match-wins-hand =
    { $alone ->
        [yes] { $name }の結果は{ $hand }！
       *[no] いちばん強い役は{ $hand }。{ $name }の勝ち！
    }
match-wins-rolloff = 延長戦の末、{ $name }の勝ち！
match-wins-outright = { $name }の一発勝ち！
match-card-goal = 全部の欄をうめ、合計が多い人の勝ち。
match-card-explain = { $rounds }ラウンドの合計がいちばん多い人の勝ちです。同点なら、そろって勝ちです。
match-card-bonus =
    { $count ->
        [1] { $boxes }が{ $at }点以上なら、ボーナス{ $bonus }点です。
       *[other] { $boxes }の合計が{ $at }点に届くと、すぐにボーナス{ $bonus }点が入ります。
    }
match-card-sheet = 上の欄の合計が{ $at }点に届くと、ボーナス{ $bonus }点です。
