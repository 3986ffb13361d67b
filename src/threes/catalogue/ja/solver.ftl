solver-unknown-match = 試合形式{ $match }は計算できないので、値は出せません。
solver-unknown-setting = { $name } = { $value } は計算できないので、値は出せません。
solver-turn-without-score = このゲームの番は、点が入らないまま長く続きすぎることがあります。
solver-turn-in-circles = このゲームの番は、いつまでも堂々めぐりになることがあります。
solver-turn-too-long = このゲームの番は、{ $moves }手をこえて続くことがあります。
solver-turn-too-wide = このゲームの番は分かれ道が{ $branches }をこえ、多すぎて計算できません。
solver-busts-too-rare = このゲームはドボンがめったになく、番が長すぎて計算できません。
solver-hardly-ends = 点が増えるより減るほうがずっと速いので、このゲームはまず終わりません。
solver-cannot-list = 全部の場面を一覧にできるのは、目標点を競うゲームか、チップなしの1ラウンドだけです。ほかはヒントを使ってください。
solver-no-head-starts = head-start を使うには、次の条件が必要です：{ $needs }。
