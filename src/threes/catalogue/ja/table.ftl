table-not-a-bots-turn = 今はロボの番ではありません。
table-game-over = ゲームは終わりました。
table-empty-entry = 出た目か、手か、この番の点を入力してください。
table-real-dice = 本物のサイコロを使っています。出た目を入力してください。
table-moved-on = ゲームが先へ進んだため、その操作は行われませんでした。
table-no-seat = このテーブルに{ $number }番の席はありません。
table-unlikely = 1回の番で{ $points }点は、めったに出ません。
table-no-undo = プログラムのサイコロは取り消せません。待ったなしです。
table-nothing-to-undo = 取り消すものはありません。
table-no-corrections = 訂正できるのは本物のサイコロだけです。プログラムのサイコロは待ったなしです。
table-no-turn = 番号が{ $number }の番はないので、訂正できません。
table-bots-turn = ロボのサイコロはプログラムがふるので、その番は訂正できません。
table-whole-turn =
    { $points ->
        [yes] 番の内容を最後まで入力するか、点だけ入力してください。
       *[no] 番の内容を最後まで入力するか、番の終わりに手元にあった目だけ入力してください。
    }
table-cannot-swap = その2つの欄は入れかえられません。もう一方の番の点は、この欄ではありえない点です。
table-proof-none = この記録にはサイコロの証明がありません。証明があるのは、ウェブのテーブルがふったサイコロだけです。
table-proof-no-secret = この記録にはまだ秘密の値がありません。ゲームが終わってから、ダウンロードし直してください。
table-proof-wrong-secret = 秘密の値が封印と合いません。
table-proof-unfinished = 記録がゲームの途中で止まっていて、番が欠けています。
table-proof-bare-score = { $number }番目の番（{ $name }）は点だけで、確かめる目がありません。
table-proof-wrong-roll = { $number }番目の番（{ $name }）の目は「{ $roll }」ですが、秘密の値からは「{ $promised }」になります。
