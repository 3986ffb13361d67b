sheet-cell = セル{ $cell }
sheet-cell-in-file = { $file }のセル{ $cell }
sheet-tab = { $file }のシート{ $tab }
sheet-line = { $first }から{ $last }までの並び
sheet-flag-game = --game push のように指定してください。
sheet-flag-cells = --cells turns、--cells totals、--cells games のどれかで指定してください。
sheet-flag-players = --players Ann,Bob のように参加者を指定してください。
sheet-flag-date = --date day-first か --date month-first で指定してください。
sheet-field-game = 1つ選んでください。
sheet-field-cells = セルの中身を選んでください。
sheet-field-players = 参加者の名前を入れてください。
sheet-field-date = 日と月のどちらが先か選んでください。
sheet-given-cells = cells は turns、totals、games のどれかです。{ $given }は使えません。
sheet-given-date = date は 2026-05-03、day-first、month-first、none のどれかです。{ $given }は使えません。
sheet-empty = 中身が空です。
sheet-other-format = 読めるのはCSV、TSV、パスワードなしの.xlsxだけです。そのどれかで保存してください。
sheet-too-large = 上限は{ $most } MBです。これは大きすぎます。
sheet-unpacks-too-large = 展開後の上限は{ $most } MBです。これは大きすぎます。
sheet-odd-packing = 特殊な形で圧縮されています。保存し直してください。
sheet-damaged = こわれているか、途中で切れているか、パスワードがかかっています。
sheet-not-a-workbook = 読めるブックではありません。保存し直すか、CSVにしてください。
sheet-too-much-text = 集計表にしては、セルの文字が多すぎます。
sheet-too-many-cells = セルは{ $most }個までです。これは多すぎます。
sheet-long-cell = { $row }行目に長すぎるセルがあります。
sheet-open-quote = このセルの引用符が閉じていません。
sheet-several-games = ゲームが2つ以上入っています。取り込むか、1つだけ別に保存してください。
sheet-other-tab = 除きました：{ $fault }
sheet-is-a-record = { $file } は記録なので、そこに書かれたゲームとルールで読みます。
sheet-cannot-write = { $file } に書き込めません：{ $reason }。
sheet-which-game = 集計表だけでは、どのゲームかわかりません。
sheet-file-named-for = { $file } の名前は{ $game }を指していますが、指定されたゲームとして読みます。
sheet-tab-named-for = { $file } の名前から、ふつうのルールの{ $game }として読みます。
sheet-no-points = { $game }は点ではなく役で競うので、記録として入力してください。
sheet-other-game = これは{ $game }ではなく、{ $named }のゲームです。
sheet-which-date = { $given }の日付は、{ $dates }と読めます。
sheet-part-date = { $given }は完全な日付として読めないので、日付なしにします。
sheet-day = { $month }月{ $day }日
sheet-game-dated = { $date }：{ $scores }
sheet-game-undated = 日付なし：{ $scores }
sheet-no-scores = 下や横に点が並んだ名前が見つかりません。
sheet-which-way = 名前が上に並んでいるのか、左に並んでいるのかわかりません。
sheet-before-names = この数字は名前より前にあります。ゲームごとにシートかファイルを分けてください。
sheet-stray-figure = { $first }は点の並びの外なので、除きます。
sheet-stray-figures = { $first }～{ $last }は点の並びの外なので、除きます。
sheet-left-out =
    { $why ->
        [not-named] { $line }は指定された参加者にいないので、除きます。
        [names] { $line }は名前だけで点がないので、除きます。
        [numbers] { $line }は行の番号なので、除きます。
        [subtotal] { $line }は前の行の小計なので、除きます。
        [ranks] { $line }は順位なので、除きます。
        [no-round] { $line }はラウンドではないので、除きます。
        [no-game] { $line }はゲームではないので、除きます。
       *[no-scores] { $line }は点がないので、除きます。
    }
sheet-no-such-player = { $given }の下に点がありません。
sheet-too-many-players = 遊べるのは1～{ $most }人です。{ $count }人では遊べません。
sheet-nobodys-score = この点には名前がありません。
sheet-numbers-rows = { $line }は行の番号なので、参加者とは見なしません。
sheet-player-not-rounds = { $line }はラウンドの番号ではなく、参加者と見なします。
sheet-may-be-player =
    { $but ->
        [numbers] { $line }は参加者かもしれませんが、数字はラウンドの番号にも見えます。
        [apart] { $line }は参加者かもしれませんが、別のゲームのように離れています。
       *[no-name] { $line }は参加者かもしれませんが、名前には見えません。
    }
sheet-worked-out = { $line }は{ $formula }なので、除きます。
sheet-may-be-worked-out = { $line }は参加者かもしれませんが、数字は{ $formula }に見えます。
sheet-player-not-formula = { $line }は{ $formula }ではなく、参加者と見なします。
sheet-formula-sum = ほかの列の合計
sheet-formula-difference = ほかの列の差
sheet-formula-average = ほかの列の平均
sheet-formula-running = 累計
sheet-formula-best = 最低点か最高点
sheet-formula-margin = 勝者の点差
sheet-formula-winner = 勝者の番号
sheet-formula-rank = 順位
sheet-formula-wins = 勝ち数
sheet-rounds-or-games = 各行は、1ラウンドにも1ゲームにも読めます。
sheet-read-as-rounds = どの行も同じ日付なので、1つのゲームのラウンドとして読みます。
sheet-read-as-games = 各行を、そこに点がある人どうしの1ゲームとして読みます。
sheet-game-or-total = { $line }はゲームにも合計にも読めます。日付か見出しを付けてください。
sheet-not-round-or-total = { $line }は、ラウンドでも合計でもありません。
sheet-read-as-total = { $line }は合計として読みます。
sheet-adds-up = { $line }はほかを足した数なので、合計として読みます。
sheet-read-as-round = { $line }は合計ではなく、ラウンドとして読みます。
sheet-may-be-round =
    { $but ->
        [near-total] { $line }はラウンドかもしれませんが、ほかの合計（{ $sums }）にも見えます。
        [repeat] { $line }はラウンドかもしれませんが、直前のラウンドの合計にも見えます。
        [ranks] { $line }はラウンドかもしれませんが、順位になっています。
        [subtotal] { $line }はラウンドかもしれませんが、前の行の小計になっています。
       *[total] { $line }はラウンドかもしれませんが、ほかの合計に見えます。
    }ラウンドには番号を、合計には 'Total' という見出しを付けてください。
sheet-round-twice = 第{ $round }ラウンドが2つあります。ゲームごとにシート、ファイル、日付のどれかを分けてください。
sheet-round-missing = 第{ $round }ラウンドがありません。
sheet-needs-turns = 1行を1ゲームにできるのは、1ラウンドのゲームだけです。長いゲームには番ごとの点が必要です。
sheet-one-round-only = 1行を1ゲームにできるのは、1ラウンドのゲームだけです。
sheet-wrong-winner = この点では、{ $given }は{ $game }の勝者になりません。
sheet-tied = { $cell }のゲームは同点なので、中断中とします。
sheet-never-fall = 数字が一度も減らないので、累計かもしれません。
sheet-turns-or-totals = だれの数字も減らないので、番ごとの点にも累計にも読めます。
sheet-read-as-turns = だれの数字も減りませんが、累計ではなく番ごとの点として読みます。
sheet-may-be-totals = セルは番ごとの点ではなく、累計かもしれません。
sheet-wrong-total =
    { $by ->
        [turns] { $name }の合計は{ $total }ですが、番ごとの点として足すと{ $due }です。
        [totals] { $name }の合計は{ $total }ですが、最後の累計は{ $last }です。
        [rules] { $name }の合計は{ $total }ですが、ルールどおりなら{ $due }です。
       *[either] { $name }の合計は{ $total }ですが、セルを足すと{ $due }で、最後のセルは{ $last }です。
    }
sheet-goes-from = { $name }は{ $was }から{ $now }になっています。
sheet-third-farkle =
    { $cost ->
        [0] 点が減るのはスカが3回続いたときだけで、ここでは減りません。
       *[other] これは3回続けてのスカなので、{ $cost }点の減点です。
    }
sheet-no-saved-value = この数式には値が保存されていません。表計算ソフトで保存し直してください。
sheet-not-a-score = { $given }は点として読めません。
sheet-not-a-score-in = { $given }は、{ $game }の点として読めません。
sheet-unlikely = セル{ $cell }：{ $why }
sheet-not-whole = 点は整数です。{ $given }は使えません。
sheet-point-or-thousands = { $written }は{ $small }にも{ $small }000にも読めます。区切りの記号なしで書いてください。
sheet-rolloff-due = 前のラウンドが同点なので、先に 'Roll-off' という見出しの行が必要です。
sheet-no-tie = ここは同点ではないので、延長戦はありません。
sheet-game-over = この番の前に、ゲームは終わっています。
sheet-no-turn = ここに{ $name }の番はありません。
sheet-gap = ここに{ $name }の点がありませんが、ゲームは続いています。
sheet-write-zero = 点のない番には0と書いてください。
sheet-write-left = { $name }が抜けたのなら、'left' と書いてください。
sheet-leaving-ends-game = { $name }が抜けたのなら、ゲームはここで終わっているはずです。
sheet-starts-late = { $name }の列は、途中参加のようにここから始まっています。
sheet-joins = { $name }の列は{ $cell }から始まるので、そこから参加したものとします。
sheet-joins-with = { $name }の列は{ $cell }から始まるので、そこから{ $points }点で参加したものとします。
sheet-leaves = { $name }の列は{ $cell }から空なので、そこで抜けたものとし、勝者にはなりません。
sheet-needs-box = { $game }では、各行の見出しを{ $box }などの欄の名前にします。
sheet-box-out-of-turn = { $name }の記入が順番と合いません。{ $due }の記入が足りません。点のない欄には0と書いてください。
sheet-wrong-bonus = このルールでは、{ $name }のボーナスは{ $written }ではなく{ $earned }です。
