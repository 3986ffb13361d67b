pageask-title = 好きな場面を相談する
pageask-game = ゲーム
pageask-house-rules = 特別ルール
pageask-add-die = サイコロを足す：{ $face }
pageask-remove-die = { $face }を外す
pageask-tap-dice = 下をタップで足し、上をタップで外します。
pageask-ask = どうすればいい？
pageask-thinking = コーチが考えています…
