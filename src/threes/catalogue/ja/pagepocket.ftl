pagepocket-bar = 通信なしで遊ぶ
pagepocket-fetching-table = ゲームを読み込んでいます…
pagepocket-fetching-coach = ロボとヒントを読み込んでいます…
pagepocket-fetching-rest = 通信なしで遊べるよう、残りを読み込んでいます…
pagepocket-stopped = ダウンロードが止まったため、Threesの一部がまだありません。
pagepocket-no-signal = 電波は届いていますか？
pagepocket-wrong-file = サイトのファイル { $file } がないか、変更されたばかりです。
pagepocket-go-on = ダウンロードを続ける
pagepocket-part-missing = それに必要な部分が、まだ入っていません。電波の届くところで、もう一度お試しください。
pagepocket-starting = サイコロを出しています…
pagepocket-ready = 通信なしで遊べます。
pagepocket-add-to-home = Threesをホーム画面に追加してください。そのままだと、ブラウザーが消すことがあります。
pagepocket-online-only = このブラウザーはThreesを保存できないか、空きがありません。遊ぶには通信が必要です。
pagepocket-new-version = Threesの新しい版があります。
pagepocket-update = 更新
pagepocket-offline =
    { $ready ->
        [yes] ✓ 通信なしで遊べます
       *[no] 通信なしでは遊べません
    }
pagepocket-storage =
    ゲームは、この端末のこのブラウザーにだけ保存されます。{ $persisted ->
        [yes] 自動では消されませんが、サイトのデータを消去すると消えます。
       *[no] 空きが足りなくなると、ゲームもThreesも消されることがあります。Safariでは、1週間開かないと消されます。防ぐには、Threesをホーム画面に追加し、電波のあるところで一度そこから開いてください。
    }大事なゲームは、履歴から書き出しておきましょう。
pagepocket-licences = ライセンス
pagepocket-insecure = ブラウザーがThreesを保存できるのは、https:// のアドレスだけです。
    .title = 安全なアドレスではありません
pagepocket-too-old = もっと新しいブラウザーが必要です。ブラウザー（iPhoneではiOS）を更新してください。
    .title = ブラウザーが古すぎます
pagepocket-already-open = Threesが別のタブかウィンドウで開いています。遊べるのは一度に1つだけです。
    .title = もう開いています
    .action = こちらで遊ぶ
pagepocket-opened-elsewhere = Threesが別のタブかウィンドウで開かれました。ゲームは保存されています。
    .title = ほかで開いています
    .action = こちらで開き直す
pagepocket-full = 空きがないため、最後の操作は保存されず、無効になりました。その前までは無事です。端末の空きを増やしてから続けてください。
    .title = 空き容量がありません
    .action = 最初の画面へ
pagepocket-unsaved = ブラウザーが保存に失敗したため（{ $cause }）、最後の操作は無効になりました。その前までは無事です。もう一度お試しください。
    .title = 保存できませんでした
    .action = 最初の画面へ
pagepocket-crashed = ゲームは無事です。また起きるようなら、ブラウザーの更新が必要かもしれません。（{ $cause }）
    .title = Threesが止まりました
    .action = 最初の画面へ
pagepocket-fault = Threesの中で問題が起きました。ゲームは無事です。
