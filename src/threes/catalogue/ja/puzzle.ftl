puzzle-finding = クイズを探しています
puzzle-finding-now = クイズを探しています…
puzzle-for-whom = だれのクイズ？
    .about = クイズは、その人のミスから作られます。
    .newcomer = はじめての人
puzzle-from-own-game = { $rules }。{ $name }のゲーム（{ $when }）から。
puzzle-from-undated-game = { $rules }。{ $name }のゲームから。
puzzle-from-folk-game = { $rules }。昔ながらのコツが外れたゲームから。
puzzle-from-random-game = { $rules }。あてずっぽうで遊んだゲームから。
puzzle-player = プレイヤー
puzzle-rival = 相手
puzzle-to-move = { $name }の番です：{ $position }。
puzzle-question = いちばんよい手は？
puzzle-or-skip = skip でとばし、quit でやめられます。
puzzle-answer = 答え
puzzle-right = 正解！
puzzle-wrong = おしい。
puzzle-player-chose = ゲームでは、{ $name }は「{ $move }」を選びました。
puzzle-folk-chose = 昔ながらのコツでは「{ $move }」です。
puzzle-random-chose = あてずっぽうの手は「{ $move }」でした。
puzzle-nearby =
    { $own ->
        [yes] この番の目は変えてあります。あのゲームで損をしたあなたのくせが、ここでは正解です。
       *[no] この番の目は変えてあります。あのゲームで外れたやり方が、ここでは正解です。
    }
puzzle-comes-back =
    { $days ->
        [0] このクイズは、あとでまた出ます。
       *[other] このクイズは、{ $days }日後にまた出ます。
    }
puzzle-solved = { $count }問中{ $solved }問正解
puzzle-solved-in-all = { $count }問中{ $solved }問正解しました。
puzzle-next = 次のクイズ
puzzle-stop = やめる
puzzle-no-more-own = { $name }のゲームには、クイズにできるミスがもうありません。遊んでから、また来てください。
puzzle-no-more = クイズにできるミスがもうありません。遊んでから、また来てください。
puzzle-unknown = クイズ{ $id }はありません。
puzzle-not-a-move = ここでは選べない手です。'{ $move }' のように入力してください。
