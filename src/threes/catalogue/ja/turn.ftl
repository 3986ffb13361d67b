turn-title-roll-or-bank = ふるか貯金
turn-title-keep-one = 1個以上残す
turn-title-reroll = 残してふり直す
turn-title-keep-scoring = 点の目を残し、ふるか貯金
turn-title-own = 独自
turn-a-bust =
    { $word ->
       *[bust] ドボン
        [farkle] スカ
    }
turn-a-face = { $face }の目
turn-bust-cry =
    { $word ->
       *[bust] ドボン！
        [farkle] スカ！
    }
turn-rolls = { $name }の目は「{ $dice }」。
turn-rolls-to = { $name }の目は「{ $dice }」。この番{ $total }点。
turn-keeps =
    { $count ->
        [0] { $name }は何も残しません。
       *[other] { $name }は「{ $dice }」を残します。
    }
turn-chooses = { $name }は「{ $move }」を選びます。
turn-ask-move = { $name }、{ $hand }。どうしますか？（{ $moves }）
turn-ask-faces-or-move = { $name }、{ $hand }。{ $dice }個の目か、{ $moves }を入力してください：
turn-at-start = 番の始め
turn-with-parts = { $parts }
turn-part-total = この番{ $count }点
turn-part-kept =
    { $count ->
        [0] 残した目なし
       *[other] 残した目「{ $dice }」
    }
turn-part-roll =
    { $count ->
        [0] 出た目なし
       *[other] 出た目「{ $dice }」
    }
turn-part-rolls-left = あと{ $count }回
turn-weights = このサイコロには、かたよりがあります。目の出方：{ $faces }。
turn-weight = { $face }は{ $sides }回に{ $weight }回
turn-bank-explain = サイコロを{ $dice }個ふり、その点をこの番の点に足します。そのあと、もう一度ふるか、この番の点を持ち点に貯金して次の人に回すかを選びます。
turn-bank-rule =
    { $twice ->
        [yes] { $danger }を2回続けて出さないで！
       *[no] { $danger }を出さないで！
    }
turn-bank-max-rolls = { $rolls }回ふると、自動で貯金されます。
turn-bank-safety-turn = この番の点が{ $safety }点以上になると安全圏です。点を失うはずの目が出ても、この番の点が全部貯金されます。
turn-bank-safety-score = 貯金した持ち点が{ $safety }点以上になると安全圏です。点を失うはずの目が出ても、この番の点が全部貯金されます。
turn-bank-warned =
    { $safe ->
        [yes] { $name }の目は「{ $dice }」。注意：次も出たら番は終わりです！
       *[no] { $name }の目は「{ $dice }」。注意：次も出たらドボンです！
    }
turn-bank-ask = { $name }、この番は{ $total }点です。roll（ふる）か bank（貯金）か？
turn-bank-ask-real = { $name }、この番は{ $total }点です。{ $dice }個の目か、bank（貯金）を入力してください：
turn-bank-position = この番{ $total }点
turn-bank-position-warned = この番{ $total }点、{ $danger }の直後
turn-bank-when-warned = 貯金するのは{ $danger }の直後だけにします。それまでは、ふっても危険はありません。
turn-bank-when-safe = { $safety }点からはふっても危険がないので、勝てる点になるまで貯金しません。
turn-one-die-explain = サイコロを1個ふり、出た目をこの番の点に足します。そのあと、もう一度ふるか、この番の点を持ち点に貯金して次の人に回すかを選びます。
turn-one-die-void = { $dead }が出るとドボンです。番は終わり、この番の点はなくなります。
turn-one-die-double = { $dead }は点になりませんが、まだふることも貯金することもできます。{ $dead }が2回続くとドボンで、番は終わり、この番の点はなくなります。
turn-one-die-penalty = { $dead }が出ると番は終わり、この番の点から{ $penalty }点引いて貯金します。持ち点は0より下がりません。
turn-one-die-points = ドボンはありません。{ $dead }も、ほかの目と同じく点になります。
turn-one-die-endless = ドボンがないので、先手が必ず勝ちます。ふれる回数（max-rolls）を決めてください。
    .in-form = ドボンがないので、先手が必ず勝ちます。「ふれる回数」で上限を決めてください。
turn-two-dice = 2個の目の合計が点になります。{ $dead }が1個出るとドボンで、番は終わり、この番の点はなくなります。{ $dead }が2個出ると、番が終わるうえに持ち点も0に戻ります。
turn-keep-explain =
    { $dice ->
        [1] サイコロを1個ふり、それを残します。
        [2] サイコロを2個ふり、1個か両方を残します。1個だけ残したら、もう1個をふり直して残します。
       *[other] サイコロを{ $dice }個ふり、1個以上残します。ほかをまたふり、{ $dice }個全部を残すまでくり返します。一度残したサイコロは、もうふり直せません。
    }
turn-keep-other-moon = 6が5個そろうことを「月を射とめる」と呼ぶところも多くあります。ここでは3が5個のことで、6が5個のときの扱いは特別ルール「6が5個」で決めます。
turn-keep-rule = { $face }の目は{ $points }点。
turn-keep-rule-needed = { $faces }が必要。
turn-keep-working = 「{ $dice }」は{ $sum }と数えます。
turn-keep-working-needed = { $faces }があるので、ほかを{ $sum }と数えます。
turn-keep-lacking = { $faces }が足りませんでした。
turn-keep-needing = { $name }は「{ $dice }」を残します。まだ{ $faces }が必要です。
turn-keep-so-far = { $name }は「{ $dice }」を残して、ここまで{ $points }点。
turn-keep-free-roll = { $name }はおまけふりを使います。次は2個以上残します。
turn-keep-ask =
    { $least ->
        [0] { $name }、「{ $dice }」のどれを残しますか？（例：'{ $example }'、全部なら 'keep all'。おまけふりは 'keep none' か f）
       *[1] { $name }、「{ $dice }」のどれを残しますか？（例：'{ $example }'、全部なら 'keep all'）
        [2] { $name }、「{ $dice }」から2個以上、どれを残しますか？（例：'{ $example }'、全部なら 'keep all'）
    }
turn-keep-position-free =
    { $least ->
        [0] { $position }、おまけふりは未使用
       *[1] { $position }、おまけふりは使用ずみ
        [2] { $position }、おまけふりなので2個残す場面
    }
turn-keep-position =
    { $count ->
        [0] 出た目「{ $roll }」
       *[other] 「{ $kept }」を残して、出た目「{ $roll }」
    }
turn-hold-explain-once =
    { $boxes ->
        [yes] サイコロ{ $dice }個を1回ふり、0点でも空いている欄の1つに記入します。
       *[no] サイコロ{ $dice }個を1回ふります。
    }
turn-hold-explain =
    { $dice ->
        [1] サイコロ1個を{ $rolls }回までふれます。
       *[other] サイコロ{ $dice }個を{ $rolls }回までふれます。ふるたびに好きなだけ残せて、残したサイコロをあとでふり直すこともできます。
    }
turn-hold-stand =
    { $dice ->
        [1] 何回目でも、そのまま残せば勝負できます。
       *[other] 何回目でも、全部残せばその目で勝負できます。
    }
turn-hold-fill = 何回目のあとでも、空いている欄の1つに記入できます。{ $rolls }回目のあとは、0点でも必ず記入します。
turn-hold-making = { $name }は「{ $dice }」を出して、手元は「{ $hand }」です。
turn-hold-ask-stand = { $name }、「{ $dice }」のどれを残しますか？あと{ $rolls }回ふれます。（'keep all' なら{ $hand }で勝負）
turn-hold-ask-box =
    { $rolls ->
        [0] { $name }、どの欄に記入しますか？（例：'{ $example }'）
       *[other] { $name }、「{ $dice }」のどれを残しますか（あと{ $rolls }回）？それとも記入しますか？（例：'{ $example }'）
    }
turn-hold-position = 手元は「{ $dice }」、あと{ $rolls }回
turn-yacht-classic = 「1の目」～「6の目」は、その目の合計が点になります。フルハウス（同じ目3個と、別の同じ目2個）は5個の合計、4個ぞろいはその4個の合計です。小ストレート（1～5）と大ストレート（2～6）は30点です。チョイスは5個の合計、ヨット（同じ目5個）は50点です。
turn-yacht-modern = 「1の目」～「6の目」は、その目の合計が点になり、合わせて63点に届くとボーナス35点です。フルハウス（同じ目3個と別の同じ目2個、または同じ目5個）と4個ぞろいは、5個の合計です。小ストレート（続いた目4個）は15点、大ストレート（続いた目5個）は30点です。チョイスは5個の合計、ヨット（同じ目5個）は50点です。
turn-pick-explain =
    { $dice ->
        [1] サイコロを1個ふります。点になる目なら残して、この番の点に足します。そのあと、貯金するか、もう一度ふります。
       *[other] サイコロを{ $dice }個ふります。点になる目を1個以上残して、この番の点に足します。そのあと、貯金するか、ほかのサイコロをふります。{ $dice }個とも点になったら「全部当たり」で、また{ $dice }個全部をふれます。別々の回に出た目は、組み合わせられません。
    }
turn-pick-rule = 点になる目を残します。
turn-pick-bust = 点になる目が1つも出ないと{ $danger }で、その番は0点で終わります。
turn-pick-opening = 最初の貯金には{ $least }点以上必要です。
turn-pick-must-roll = 全部当たりのときは貯金できません。必ずまたふります。
turn-pick-keeps = { $name }は「{ $dice }」を残して{ $gain }点。この番{ $total }点。
turn-pick-hot-dice = 全部当たり！
turn-pick-ask-keep = { $name }、「{ $dice }」のどれを残しますか？（最高は '{ $best }' の{ $points }点）
turn-pick-ask = { $name }、この番は{ $total }点です。roll（{ $dice }個ふる）か bank（貯金）か？
turn-pick-ask-real = { $name }、この番は{ $total }点です。{ $dice }個の目か、bank（貯金）を入力してください：
turn-pick-position-rolled = この番{ $total }点、出た目「{ $dice }」
turn-pick-position = この番{ $total }点、ふれるのは{ $dice }個
turn-pick-when-to-bank = これは、ふれるサイコロが1個か2個のときです。もっと多ければ、さらにふります。
turn-farkle-table = 1は100点、5は50点です。1が3個で{ $ones }点、ほかの目が3個ならその目の100倍です。
    .straight = 1～6がそろうと{ $points }点です。
    .short-straight = 1～5か2～6がそろうと{ $points }点です。
    .three-pairs = ペア3組は{ $points }点です。
    .four-and-pair = 同じ目4個とペアは{ $points }点です。
    .two-triples = 同じ目3個が2組で{ $points }点です。
turn-farkle-line =
    .single = { $face }が1個
    .three = { $face }が3個
    .alike = 同じ目{ $count }個
    .times = 3個のときの{ $times }倍
    .apart = ばらして{ $points }点
    .or-higher = 2～6も可
