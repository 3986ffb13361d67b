line-question = { $question }（Enterで { $default }）
line-resume = resume：{ $players }の{ $game }を続けます。
line-which-game = どのゲームにしますか？
line-played-lately = 最近遊んだ人：{ $names }。
line-who-plays = だれが遊びますか？
line-no-house-rules = none：ふつうのルールです。
line-last-rules = last：前回と同じ、{ $game }です。
line-house-rules = 特別ルールは？（'name = value' の形で、カンマで区切ります）
line-not-a-house-rule = 特別ルールは 'name = value' の形で書いてください。{ $typed }は読めません。
line-given-twice = { $name }が2回指定されています。
line-real-dice = 本物のサイコロをふりますか？
line-roll-for-order = サイコロで順番を決めますか？
line-yes-or-no = yes（はい）か no（いいえ）で答えてください。
line-title = { $game }：{ $players }。
line-help = ほかに入力できる言葉：hint（ヒント）、tutor（損な手の前に先生が注意）、card（得点表）、rules（ルール）、leave（ロボと交代。'leave medium' のように指定も可）、join 名前（参加）、leave 名前（退席）、rename 旧名 新名（名前の変更）、end（途中で終了）、undo と correct（本物のサイコロでの取り消しと訂正）、help（この説明）、quit（やめる）。roll（ふる）、bank（貯金）、hint は、r、b、h でもかまいません。
line-turn = { $name }の番です。
line-standings = { $measure }：{ $standings }。
line-to-move = { $name }の番です。
line-turn-unfinished = { $name }の番の途中です：{ $words }。
line-open-box = { $box } { $points }点
line-open-boxes = 空いている欄：{ $boxes }。
line-towards-bonus = ボーナスまで：{ $needed }点中{ $made }点。
line-bot-plays-for = ここからは、ロボ（{ $kind }）が{ $name }の代わりをします。
line-paused = 一時停止：ロボが{ $moves }手進めても、勝負がつきません。
line-too-long = （とても長い行）
line-tutor =
    { $on ->
        [yes] 先生をオンにしました。
       *[no] 先生をオフにしました。
    }
line-hint-or-again = 答えを見るなら hint、そのまま進めるなら同じ手をもう一度入力してください。
line-how-to-join = 'join Cy'、'join Cy with 20'、'join bot:easy' のように、参加する人を指定してください。
line-how-to-rename = 'rename Bob Robert' のように、今の名前と新しい名前を入力してください。
line-player-or-bot = その人を外すなら '{ $name }: leaves'、自分の席をロボに任せるなら 'leave bot:{ $kind }' と入力してください。
line-no-leading = 先手はルールで決まります。別の人を指定できるのは、記録の中だけです。
line-end-now = ここで終わりにしますか？終えるなら yes、続けるならEnterです。
line-undo-if-slip = まちがいなら、undo で取り消せます。
line-undo-would = undo で、{ $what }を取り消せます。
line-undo-or-finish = undo で{ $what }を取り消せます。終わるならEnterを押してください。
line-how-to-correct = '{ $example }' のように、番の番号と正しい内容を入力してください。
line-missing-turn = { $request }その番の内容を入力してください。やめるならEnterです。
line-save-anyway = それでも保存しますか？保存するなら yes、しないならEnterです。
line-unchanged = 何も変えていません。
