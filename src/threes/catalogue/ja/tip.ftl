tip-real-dice = 自分のサイコロをふって、出た目を入れてください。
tip-keep-any = 残したいサイコロを選びましょう。
tip-keep-one = ふるたびに1個以上残して、ほかをまたふります。
tip-free-roll = 目が悪い？1つの番に1回、何も残さず「おまけふり」ができます。その次は2個残します。
tip-keep-two = 今のがおまけふりです。今度は2個以上残しましょう。
tip-kept-stay = 一度残したサイコロは、もうふり直せません。
tip-odd-face =
    { $best ->
        [yes] { $face }の目は{ $points }点なので、残すならいちばんです。
       *[no] { $face }の目は{ $points }点です。
    }
tip-needed = { $faces }を残さないと、ほかの目は点になりません。
tip-hold = 好きなサイコロを残して、ほかをふり直しましょう。
tip-stand = この目でよければ「勝負」。あなたの番は終わります。
tip-boxes = 欄を1つ選ぶと番が終わります。どの欄も1回しか使えません。
tip-bank = 貯金すると、この点が持ち点に入って番が終わります。貯金せずに、もっとふることもできます。
tip-bust = { $danger }が出ると、この番の点はなくなります。
tip-bust-twice = { $danger }が2回続けて出ると、この番の点はなくなります。
tip-penalty = { $danger }が出ると番は終わり、{ $penalty }点引かれます。
tip-wipeout =
    { $count ->
        [1] 「{ $dice }」が出ると、持ち点が全部なくなります！
       *[other] 「{ $dice }」などが出ると、持ち点が全部なくなります！
    }
tip-safe = もう安全です。{ $danger }が出ても、点はなくなりません。
tip-max-rolls =
    { $rolls ->
        [1] 自分の番にふれるのは1回です。
       *[other] 自分の番にふれるのは{ $rolls }回です。そのあと点が貯金されます。
    }
tip-keep-scoring = 点になる目は決まっています。それを1個以上残しましょう。
tip-nothing-scores = 点になる目が1つも出ないと{ $danger }です。この番の点はなくなります。
tip-hot-dice = 全部当たり！全部が点になったので、また全部ふれます。
tip-hot-dice-must = 全部当たり！全部が点になったので、もう一度全部ふるまで貯金できません。
tip-opening = 最初は、1回の番で{ $least }点ためないと貯金できません。
tip-pot = みんなでチップを1枚ずつ場に出します。ラウンドに勝った人が全部もらえます。
tip-rolloff = 同点です！同点の人に、もう1回ずつ番が回ります。これが延長戦です。
tip-ante = 延長戦に出る人は、チップがあればもう1枚出します。
tip-totals = { $rounds }ラウンドの点を合計します。
tip-beaten = トップに追いつけなくなったら、番はそこで終わりです。
tip-lead =
    { $lead ->
       *[rotate] ラウンドを始める人は、順に交代します。
        [winner] ラウンドに勝った人から、次を始めます。
        [loser] ラウンドで最下位の人から、次を始めます。
        [same] どのラウンドも、同じ人から始めます。
    }
tip-last-turn = { $target }点に届いた人がいます。追い抜けるのは、この番が最後です。
tip-bonus =
    { $count ->
        [1] 最初の欄で{ $at }点取ると、さらに{ $bonus }点もらえます。
       *[other] 上の{ $count }個の欄で合計{ $at }点取ると、さらに{ $bonus }点もらえます。
    }
