stats-unknown = –
stats-estimate = ≈{ $figure }
stats-share = { NUMBER($share, style: "percent") }
stats-pair = { $one } 対 { $other }
stats-pair-wins = { $one } – { $other }
stats-players = 参加者
stats-head-to-head = 対戦成績
stats-by-game = ゲーム別
stats-column =
    .player = 名前
    .pair = 対戦
    .against = 相手
    .game = ゲーム
    .played = 回数
    .won = 勝ち
    .lost = 負け
    .wins = 勝ち数
    .likely = 順当な数
    .streak = 最多連勝
    .best-turn = 最高の番
stats-everyone =
    { $games ->
        [0] 全員
       *[other] 全員：終わったゲーム{ $games }回
    }
stats-nothing-yet = 終わったゲームはまだありません。
stats-tonight-title = 今日の{ $games }ゲームの成績
stats-tonight = 今日の{ $games }ゲームの成績：{ $wins }。
stats-wins-tonight = { $name } { $wins }勝
stats-won = { $name }は{ $games }戦{ $wins }勝です。
stats-alone = 相手なしの1人で遊んだゲームは{ $games }回です。
stats-left = 途中で抜けた{ $games }ゲームは、勝ちにも負けにも入れません。
stats-unfinished = 中断中の{ $games }ゲームは数えていません。
stats-streak = { $name }は{ $wins }連勝中です。
stats-streak-over = { $name }は{ $rival }に{ $wins }連勝中です。
stats-longest-streak = 最高は{ $wins }連勝です。
stats-likely =
    { $exact ->
        [yes] { $name }の順当な勝ち数は、約{ $wins }勝です。
       *[no] { $name }の順当な勝ち数は、推定{ $wins }勝です。
    }先手とハンデを考えに入れ、全員が最善の手を選んだとした場合の数です。
stats-luck =
    .untold = 運か実力かを見分けるには、{ $least }ゲーム以上必要です。
    .within = それとの差は、ただの運かもしれません。
    .above = { $name }は、運だけでは説明しにくいほど勝っています。
    .below = { $name }の勝ちは、不運だけでは説明しにくい少なさです。
stats-drawn = 別の人が勝ったゲームや、2人そろって勝ったゲームは、勝ちにも負けにも入れません。
stats-perfect-turns = これまでに{ $count }回ありました。
stats-tenths = { NUMBER($wins, minimumFractionDigits: 1) }
stats-split = 運か、手の選び方か？
stats-split-some = コーチがふり返った{ $games }ゲームで、{ $name }は{ $wins }勝しました。
stats-split-seats = 席順からの見込みは{ $wins }勝でした。
stats-split-dice =
    { $way ->
        [gain] サイコロの運で{ $wins }勝増えました。
        [loss] サイコロの運で{ $wins }勝減りました。
       *[none] サイコロの運は、差し引きゼロでした。
    }
stats-split-own =
    { $way ->
        [loss] { $name }自身の手で{ $wins }勝減りました。
       *[none] { $name }自身の手による損は、ほとんどありません。
    }
stats-split-others =
    { $way ->
        [gain] 相手の手で{ $wins }勝増えました。
        [loss] 相手の手で{ $wins }勝減りました。
       *[none] 相手の手による差は、ほとんどありません。
    }
stats-split-end = 合わせて{ $wins }勝です。
stats-split-end-in-parts = 合わせて{ $wins }勝です。そろっての勝ちは人数で分け、途中終了のゲームはその時点の確率で数えています。
stats-split-no-dice = 目を入力しなかった番は、運として数えます。
stats-progress = 上達ぐあい
stats-progress-in = { $title }の上達ぐあい
stats-not-graded = コーチが見られる手がまだありません。点だけでなく、目も記録したゲームが必要です。
stats-chart = 腕前（100点満点）：高いほど上手
stats-skill-scale = 腕前は、運ではなく手の選び方で決まります。いつも最善なら100、あてずっぽうなら0です。
stats-left-out = コーチが手伝った手と、目の記録がない番は除いています。
stats-skill = { $name }の腕前は、100点満点で{ $skill }です。
stats-skill-none =
    { $exact ->
        [yes] 今のところ、{ $name }の手はあてずっぽうを下回っています。
       *[no] コーチの推定では、今のところ{ $name }の手はあてずっぽうを下回っています。
    }
stats-skill-below =
    { $exact ->
        [yes] 0未満
       *[no] たぶん0未満
    }
stats-skill-basis = { $games }ゲームの{ $choices }手から出した値です。
stats-trend =
    .better = 上達しています。前は{ $before }、最近は{ $after }です。
    .worse = 調子が落ちています。前は{ $before }、最近は{ $after }です。
    .steady = はっきりした変化はありません。前は{ $before }、最近は{ $after }です。
stats-trend-needs-games = 上達しているかを見るには、{ $least }ゲーム以上必要です。
stats-trend-needs-choices = 上達しているかを見るには、あと何ゲームか必要です。
stats-habit = 次の課題：{ $habit }
stats-grading = 新しいゲームをふり返り中（初回のみ）
stats-whose = だれの成績？
stats-nobody = 選べる人がまだいません。
stats-merge = どの名前をまとめますか？
    .about = 2つの名前で遊んだ人を、1人にまとめます。あとで取り消せます。
stats-merge-into = どの名前に？
    .about = { $name }のゲームのまとめ先は…
stats-unmerge = どの統合を取り消しますか？
    .choice = { $name }（{ $into }に統合）
