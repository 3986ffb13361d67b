record-standard-input = Standardeingabe
record-too-large = Ein Protokoll oder Spielzettel darf höchstens 5 MB groß sein, und diese Datei ist größer.
record-not-text = Das ist keine Textdatei, oder sie ist beschädigt; ist sie binär?
record-cannot-read = Nicht lesbar: { $reason }.
record-too-long = Mit über { $most } Würfen und Aktionen ist das Spiel hier zu lang. Nimm dafür threes import.
record-set-twice = { $given } steht schon in Zeile { $line }.
record-no-game = Das Spiel ist nicht genannt: Beginne mit einer Zeile wie 'game = push'.
record-no-players = Die Namen fehlen: Ergänze eine Zeile wie 'players = Ann, Bob'.
record-no-settings = Hier stehen keine Einstellungen wie 'target = 150'.
record-turn-before-settings = Erst kommen die Einstellungen, dann die Züge.
record-setting-after-turn = Einstellungen stehen vor dem ersten Zug.
record-bot-not-seated = bots nennt { $given }, aber { $given } spielt nicht mit.
record-bots = bots nennt jeden Namen einmal, etwa 'Bob: easy', nicht { $given }.
record-yes-or-no = { $setting } muss yes oder no sein, nicht { $given }.
record-date = date schreibt man als 2026-05-03 oder 2026-05-03 19:30, nicht { $given }.
record-hexadecimal = { $setting } muss aus Hexadezimalziffern bestehen.
record-needs-commitment = { $setting } gilt nur mit commitment.
record-seed = seed muss eine ganze Zahl mit höchstens 40 Ziffern sein, nicht { $given }.
record-format = format muss eine ganze Zahl ab 1 sein, nicht { $given }.
record-newer-format = Dieses Protokoll hat das Format { $format }; es braucht ein neueres Threes.
record-name-controls = Ein Name darf keine Steuerzeichen enthalten: { $given }.
record-name-length = Ein Name muss 1 bis { $most } Zeichen lang sein: { $given }.
record-name-punctuation = Ein Name darf keins der Zeichen { $marks } enthalten: { $given }.
record-name-blank = Ein Name braucht ein sichtbares Zeichen: { $given }.
record-name-twice = Zwei Personen heißen { $given }.
record-not-a-turn = { $given } ist weder eine Einstellung ('target = 150') noch ein Zug ('Ann: 6 1 bank').
record-not-seated = { $given } sitzt nicht an diesem Tisch. Dabei: { $players }.
record-game-over = Das Spiel ist aus, also kann kein Zug mehr folgen.
record-out-of-turn = { $due } ist dran, nicht { $name }.
record-unfinished = Der Zug von { $name } ist noch offen, aber Zeile { $line } macht weiter.
record-mark-too-late = '{ $mark }' gehört vor die Wahl, die es markiert, nicht hinter den Zug.
record-mark-illegal = Die Markierung nennt '{ $move }', aber das geht an dieser Stelle nicht.
record-after-end =
    { $over ->
        [game] Das Spiel endete mit '{ $last }', also kann { $given } nicht folgen.
        [beaten] Der Zug war mit '{ $last }' verloren und zu Ende, also kann { $given } nicht folgen.
       *[turn] Der Zug endete mit '{ $last }', also kann { $given } nicht folgen.
    }
record-program-rolls = Hier würfelt das Programm, darum lassen sich Augen und Punkte nicht eingeben. Gib eine Aktion ein, etwa '{ $move }'.
record-no-move = Gib eine Aktion ein.
record-several-moves = Gib immer nur eine Aktion ein.
record-not-a-score = { $given } ist keine Punktzahl.
record-unknown-own-move = { $given } ist keine Aktion. In diesem Spiel gibt es { $moves }.
record-unknown-word = { $given } ist weder Aktion noch Würfel.
record-nothing-to-keep = Gerade gibt es keine Würfel zum Behalten.
record-bare-keep = Sag, welche Würfel du behältst, etwa 'keep 3 1'.
record-bare-score = Sag, wie viele Punkte, etwa 'score 8'.
record-bare-box = Sag, welches Feld, etwa 'box full-house'.
record-bare-roll = Schreib statt 'roll' die gewürfelten Augen.
record-total-as-dice = '{ $total }' wird als die Würfel { $dice } gelesen. Für eine Summe schreib 'score { $total }'.
record-write-score =
    { $box ->
        [yes] Für die Summe eines Zugs schreib 'score { $total } box NAME'.
       *[no] Für die Summe eines Zugs schreib 'score { $total }'.
    }
record-slashes = Setz / zwischen die Würfe.
record-passing-over = Übersprungen: { $fault }
record-exists = { $file } gibt es schon: Spiel dort weiter oder wähl einen anderen Namen.
record-cannot-save = Speichern in { $file } geht nicht: { $reason }. Das Spiel läuft weiter.
record-read-only = die Datei ist schreibgeschützt
record-overwritten = Ein anderes Programm hat { $file } geändert; gespeichert wird in { $other }.
record-saved-again = Wieder vollständig gespeichert, in { $file }.
