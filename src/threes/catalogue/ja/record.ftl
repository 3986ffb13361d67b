record-standard-input = 標準入力
record-too-large = 記録や集計表は5 MBまでです。これは大きすぎます。
record-not-text = テキストファイルではないか、こわれています。バイナリではありませんか？
record-cannot-read = 読めません：{ $reason }。
record-too-long = 出目と手が{ $most }をこえるゲームは、長すぎてここでは追加できません。threes import で追加してください。
record-set-twice = { $given }は{ $line }行目でもう設定されています。
record-no-game = ゲームの指定がありません。'game = push' のような行から始めてください。
record-no-players = 参加者の指定がありません。'players = Ann, Bob' のような行を足してください。
record-no-settings = 'target = 150' のような設定が1つもありません。
record-turn-before-settings = 設定を先に、番をそのあとに書いてください。
record-setting-after-turn = 設定は、どの番よりも前に書いてください。
record-bot-not-seated = bots にある{ $given }は、参加者にいません。
record-bots = bots には 'Bob: easy' のように、参加者を1回ずつ書きます。{ $given }は使えません。
record-yes-or-no = { $setting } は yes か no です。{ $given }は使えません。
record-date = date は 2026-05-03 か 2026-05-03 19:30 の形で書きます。{ $given }は使えません。
record-hexadecimal = { $setting } は16進数で書いてください。
record-needs-commitment = { $setting } は commitment があるときだけ使えます。
record-seed = seed は40けたまでの整数です。{ $given }は使えません。
record-format = format は1以上の整数です。{ $given }は使えません。
record-newer-format = この記録は形式{ $format }です。新しいThreesが必要です。
record-name-controls = 名前に制御文字は使えません：{ $given }。
record-name-length = 名前は1～{ $most }文字にしてください：{ $given }。
record-name-punctuation = 名前に { $marks } は使えません：{ $given }。
record-name-blank = 名前には、目に見える文字が必要です：{ $given }。
record-name-twice = { $given }という名前の人が2人います。
record-not-a-turn = { $given }は、設定（'target = 150'）でも番（'Ann: 6 1 bank'）でもありません。
record-not-seated = { $given }はこのテーブルにいません。いるのは{ $players }です。
record-game-over = ゲームは終わったので、番は続けられません。
record-out-of-turn = 今は{ $name }ではなく、{ $due }の番です。
record-unfinished = { $name }の番が途中なのに、{ $line }行目で先へ進んでいます。
record-mark-too-late = '{ $mark }' は番のあとではなく、印を付ける手の前に書きます。
record-mark-illegal = 印にある '{ $move }' は、その場面では選べない手です。
record-after-end =
    { $over ->
        [game] ゲームは '{ $last }' で終わったので、{ $given }は続けられません。
        [beaten] この番は '{ $last }' で負けが決まって終わったので、{ $given }は続けられません。
       *[turn] この番は '{ $last }' で終わったので、{ $given }は続けられません。
    }
record-program-rolls = このサイコロはプログラムがふるので、目や点は入力できません。'{ $move }' のような手を入力してください。
record-no-move = 手を入力してください。
record-several-moves = 手は1つずつ入力してください。
record-not-a-score = { $given }は点として読めません。
record-unknown-own-move = { $given }という手はありません。このゲームの手は{ $moves }です。
record-unknown-word = { $given }は、手でもサイコロの目でもありません。
record-nothing-to-keep = 今は残せるサイコロがありません。
record-bare-keep = 'keep 3 1' のように、残す目も書いてください。
record-bare-score = 'score 8' のように、点も書いてください。
record-bare-box = 'box full-house' のように、欄も書いてください。
record-bare-roll = 'roll' の代わりに、出た目を書いてください。
record-total-as-dice = '{ $total }' は、サイコロの目「{ $dice }」と読まれます。合計なら 'score { $total }' と書いてください。
record-write-score =
    { $box ->
        [yes] 番の合計は 'score { $total } box NAME' と書いてください。
       *[no] 番の合計は 'score { $total }' と書いてください。
    }
record-slashes = ふるごとに / で区切ってください。
record-passing-over = とばします：{ $fault }
record-exists = { $file } はもうあります。再開するか、別の名前にしてください。
record-cannot-save = { $file } に保存できません：{ $reason }。ゲームは続けられます。
record-read-only = ファイルが読み取り専用です
record-overwritten = 別のプログラムが { $file } に書き込んだため、{ $other } に保存します。
record-saved-again = 全部の手を、あらためて { $file } に保存しました。
