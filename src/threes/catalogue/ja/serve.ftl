serve-port-in-use = ポート{ $port }は使用中です。--port で別の番号を指定してください。
serve-port-closed = ポート{ $port }は使えません（{ $why }）。--port で別の番号を指定してください。
serve-ready = Threesの準備ができました： { $address }
serve-this-computer-only = スマホからも参加するには：threes serve --lan
serve-no-network =
    このパソコンはネットワークにつながっていないので、スマホは参加できません。
    Wi-Fiかスマホのテザリングにつないで（インターネットは不要）、起動し直してください。
serve-scan = 各スマホでコードを読み取るか、アドレスを入力してください。このパソコンでは： { $address }
serve-if-no-connection =
    スマホがつながらないときは：
      - このパソコンと同じWi-Fiにつなぎ、VPNは切ってください。
      - 来客用Wi-Fiは端末どうしを通さないことがあります。ふだんの回線かテザリングで。
      - パソコンのファイアウォールで、Pythonかポート{ $port }を許可してください。
serve-other-address = - このパソコンの別のアドレスも試してください： { $address }
serve-private-link =
    この専用リンクでは、ここで遊んだ全ゲームを見たり、なくしたスマホの席を移したりできます：
      { $link }
serve-how-to-stop = Ctrl+Cで止まります。ゲームはそのつど保存されます。
serve-verified = 確認できました。{ $dice }個の目は、すべて封印どおりです。
serve-what-it-proves = 証明されるのは目だけで、選んだ手ではありません。手がちがう記録でも通ることがあります。
serve-compare = 端末の「公正なサイコロ」の表示と見比べてください：
serve-commitment = 封印  { $digits }
serve-randomness = 乱数  { $digits }
serve-no-randomness = 乱数  なし：どの端末も混ぜなかったので、サーバーだけで決めました
