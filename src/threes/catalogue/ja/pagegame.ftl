pagegame-the-dice = サイコロ
pagegame-your-turn = あなたの番
    .spoken = あなたの番です。
pagegame-whose-turn = { $name }の番
    .spoken = { $name }の番です。
pagegame-waiting-for = { $name }を待っています
pagegame-choose-a-move = 手を選ぶ
pagegame-boxes = 欄
pagegame-moves = 手
pagegame-join-in = 参加する
pagegame-rematch = 再戦
pagegame-other-game = 別のゲーム
pagegame-whose =
    { $ending ->
        [bust] { pagegame-lost }
        [wipeout] { pagegame-lost }
        [beaten] { $name }、負けが確定
       *[other] { $name }の結果
    }
pagegame-lost =
    { $lost ->
        [0] { $name }の番は終わり
       *[other] { $name }は{ $lost }点没収
    }
pagegame-scores = 得点
pagegame-you = あなた
pagegame-bot = ロボ
pagegame-bot-playing = ロボが代理
pagegame-away = 不在
pagegame-out = 脱落
pagegame-chips = 枚
pagegame-scorecard = 得点表
pagegame-turn = 巡
pagegame-tap-to-correct = 点をタップすると訂正できます。
pagegame-bonus = ボーナス
pagegame-head-start = ハンデ
pagegame-towards-bonus = { $made }/{ $needed }
pagegame-cell = { $turn }：{ $text }。訂正する
pagegame-would-be = 記入すると{ $points }点
pagegame-wins-pot = { $pot }枚獲得
pagegame-tie = 同点
pagegame-tie-paid = 同点、1枚追加
pagegame-tap-your-roll = 出た目をタップ
pagegame-dice-to-tap = あと{ $dice }個タップ
pagegame-table-changed = 直前にテーブルの状況が変わりました。
pagegame-enter-score = 点を入力
pagegame-undo = 取消
pagegame-undo-entry = { $entry }を取消
pagegame-undo-box = 記入を取消
pagegame-correct = { $turn }を訂正
pagegame-box = 欄
pagegame-points = この番の点
pagegame-stands-as = 得点表では「{ $made }」です。正しくは？
pagegame-enter-dice = 目を入力
pagegame-other-box = 欄を変える
pagegame-next = 次へ
pagegame-back = 戻る
pagegame-cancel = やめる
pagegame-correct-it = 訂正する
pagegame-look-again = ゲームが進んで、内容が変わりました。もう一度確かめてください。
pagegame-save = 保存
pagegame-saving = 保存中…
pagegame-overdue = まだ返事がありません。開いたままにしておけば、つながったときに続きます。
pagegame-moved-on = テーブルはこの番から先へ進みました。閉じて確かめてください。
pagegame-enter-anyway = このまま入力
