solver-unknown-match = Kein Löser kennt die Spielform { $match }, darum gibt es keine Werte.
solver-unknown-setting = Kein Löser kennt { $name } = { $value }, darum gibt es keine Werte.
solver-turn-without-score = Ein Zug dieses Spiels kann zu lange dauern, ohne Punkte zu bringen.
solver-turn-in-circles = Ein Zug dieses Spiels kann sich ewig im Kreis drehen.
solver-turn-too-long = Ein Zug dieses Spiels kann über { $moves } Aktionen dauern.
solver-turn-too-wide = Ein Zug dieses Spiels hat über { $branches } Verzweigungen: zu viele zum Berechnen.
solver-busts-too-rare = Nieten sind in diesem Spiel so selten, dass die Züge zu lang zum Berechnen sind.
solver-hardly-ends = Punkte gehen so viel schneller verloren, als sie dazukommen, dass dieses Spiel kaum je enden würde.
solver-cannot-list = Alle Lagen lassen sich nur für einen Wettlauf oder eine Runde ohne Chips auflisten. Sonst frag nach einem Tipp.
solver-no-head-starts = head-start gilt nur mit { $needs }.
