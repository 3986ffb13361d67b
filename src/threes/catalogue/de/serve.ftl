serve-port-in-use = Port { $port } ist belegt. Wähl mit --port einen anderen.
serve-port-closed = Port { $port } ist gesperrt ({ $why }). Wähl mit --port einen anderen.
serve-ready = Threes ist bereit unter { $address }
serve-this-computer-only = Damit Handys mitspielen können, starte: threes serve --lan
serve-no-network =
    Dieser Computer ist in keinem Netzwerk, also kann kein Handy mitspielen. Verbinde
    ihn mit dem WLAN oder einem Handy-Hotspot (Internet ist nicht nötig) und starte neu.
serve-scan = Scanne auf jedem Handy den Code oder gib die Adresse ein. Auf diesem Computer: { $address }
serve-if-no-connection =
    Wenn ein Handy keine Verbindung bekommt:
      - Bring es ins selbe WLAN wie diesen Computer und schalte jedes VPN aus.
      - Ein Gast-WLAN trennt oft die Geräte. Nimm das Hauptnetz oder einen Hotspot.
      - Lass Python oder Port { $port } durch die Firewall dieses Computers.
serve-other-address = - Versuch die andere Adresse dieses Computers, { $address }
serve-private-link =
    Dieser private Link zeigt alle Spiele und vergibt den Platz eines verlorenen Handys:
      { $link }
serve-how-to-stop = Strg+C beendet den Server. Jedes Spiel wird laufend gespeichert.
serve-verified = Geprüft: { $dice } Würfel, genau wie vom Siegel versprochen.
serve-what-it-proves = Das beweist die Würfel, nicht die Entscheidungen: Auch ein Protokoll mit anderen Aktionen könnte bestehen.
serve-compare = Vergleiche das mit dem, was dein Gerät unter „Faire Würfel“ zeigt:
serve-commitment = Siegel  { $digits }
serve-randomness = Zufall  { $digits }
serve-no-randomness = Zufall  keiner: Kein Gerät hat mitgemischt, also hat der Server allein gewählt
