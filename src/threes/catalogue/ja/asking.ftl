asking-title = 好きな場面を相談する
asking-game = ゲーム
asking-players = 人数
asking-welcome = わかるところを入れて、Enterを押してください。Tabで次へ進みます。
asking-type-dice = { $example } のように目を入力してください。
asking-thinking = コーチが考えています…
asking-answer = コーチの答え
asking-player =
    { $place ->
        [1] あなた
        [2] { $players ->
                [2] 相手
               *[other] 次の人
            }
       *[other] { $place }人目
    }
asking-round = ラウンド
    .help =
        { $chips ->
            [yes] 全{ $rounds }ラウンドのうち、今は何ラウンド目ですか？
           *[no] 全{ $rounds }ラウンドのうち、今は何ラウンド目ですか？延長戦は、1ラウンドのゲームとして相談してください。
        }
asking-scores = 持ち点
    .help =
        { $rounds ->
            [yes] このラウンドも含め、終わった番は全部数えます。今の番は入れません。
           *[no] 今の番の点は入れません。
        }
asking-stacks = チップ
    .help = 場に出したあと、それぞれの手元にある枚数です。
asking-pot = 場のチップ
asking-rolloff = 延長戦の相手
    .help = 同点だったときだけ入れます。その場合、下には延長戦のことを入れます。
asking-farkles = 続けて出たスカ
asking-to-beat =
    { $hands ->
        [yes] トップの役
       *[no] トップの点
    }
    .help =
        { $hands ->
            [yes] このラウンドで今いちばん強い役です。先手なら空のままにします。
           *[no] このラウンドで今いちばんよい点です。先手なら空のままにします。
        }
asking-tied = トップの人数
    .help = トップが並んでいなければ、空のままにします。
asking-after = あとの人数
    .help = このラウンドで、あなたのあとに何人いますか？最後なら0です。
asking-boxes = 記入ずみの欄
    .help = ほかの人も同じ欄に記入したものとします。
asking-upper = ボーナス用の点
    .help = ボーナスに数える欄の、ここまでの合計です。
asking-turn = この番の点
    .help = 集めたけれど、まだ貯金していない点です。
asking-kept = 残したサイコロ
    .help = 今ふる前に、取っておいたサイコロです。
asking-roll = 今出た目
    .help = これから選ぶサイコロです。
asking-rolls = ふった回数
    .help = この番で何回ふりましたか？
asking-warned = 警告
    .tick = 直前の目で警告が出た
asking-free-used = おまけふり
    .tick = この番でもう使った
asking-keep-two = 今ふったのは
    .tick = おまけふり（2個以上残す）
asking-no-number = 「{ $label }」には整数を入れてください。{ $given }は使えません。
asking-all-filled = 全部の欄がうまると、ゲームは終わりです。1つは空けてください。
asking-refusal-part =
    { $step ->
        [1] ここでは「{ $part }」は{ $least }～{ $most }です。{ $given }にはできません。
       *[other] ここでは「{ $part }」は{ $least }～{ $most }で、{ $step }きざみです。{ $given }にはできません。
    }
asking-refusal-needs = 「{ $name }」を入れたら、「{ $needs }」も入れてください。
asking-refusal-five-dice = 「{ $part }」には、5個全部の目を入れてください。
asking-refusal-chips-alone = チップで遊ぶには2人以上必要です。
asking-refusal-give-rolls = 「{ asking-rolls }」も入れてください。
asking-refusal-give-to-beat = このラウンドをもう終えた人がいるので、「{ asking-to-beat }」を入れてください。
asking-refusal-none-worse = それより悪い結果はないので、終えた人は全員同点です。「{ asking-tied }」を入れてください。
asking-refusal-turn-too-low = そのサイコロを残したなら、「{ asking-turn }」は{ $least }以上のはずです。
asking-refusal-dice-given = 残したサイコロとふったサイコロは合わせて{ $dice }個で、残していないものが1個以上必要です。今は残したのが{ $kept }個、ふったのが{ $rolled }個です。
