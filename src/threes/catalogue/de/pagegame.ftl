pagegame-the-dice = Die Würfel
pagegame-your-turn = Du bist dran
    .spoken = Du bist dran.
pagegame-whose-turn = { $name } ist dran
    .spoken = { $name } ist dran.
pagegame-waiting-for = Warten auf { $name }
pagegame-choose-a-move = Wähl eine Aktion
pagegame-boxes = Felder
pagegame-moves = Aktionen
pagegame-join-in = Mitspielen
pagegame-rematch = Revanche
pagegame-other-game = Anderes Spiel
pagegame-whose =
    { $ending ->
        [bust] { pagegame-lost }
        [wipeout] { pagegame-lost }
        [beaten] für { $name }, besiegt
       *[other] für { $name }
    }
pagegame-lost =
    { $lost ->
        [0] { $name } verliert den Zug
       *[other] { $name } verliert { $lost }
    }
pagegame-scores = Punkte
pagegame-you = du
pagegame-bot = Bot
pagegame-bot-playing = Bot spielt
pagegame-away = fort
pagegame-out = raus
pagegame-chips =
    { $chips ->
        [one] Chip
       *[other] Chips
    }
pagegame-scorecard = Block
pagegame-turn = Zug
pagegame-tap-to-correct = Zum Korrigieren Ergebnis antippen.
pagegame-bonus = Bonus
pagegame-head-start = Vorsprung
pagegame-towards-bonus = { $made } von { $needed }
pagegame-cell = { $turn }: { $text }. Korrigieren
pagegame-would-be = wären { $points }
pagegame-wins-pot = holt { $pot }
pagegame-tie = gleich
pagegame-tie-paid = gleich, zahlt 1
pagegame-tap-your-roll = Wurf antippen
pagegame-dice-to-tap = Noch { $dice } Würfel
pagegame-table-changed = Am Tisch hat sich gerade etwas geändert.
pagegame-enter-score = Punkte eingeben
pagegame-undo = Zurück
pagegame-undo-entry = { $entry } zurück
pagegame-undo-box = Feld zurück
pagegame-correct = { $turn } korrigieren
pagegame-box = Feld
pagegame-points = Punkte für den Zug
pagegame-stands-as = Auf dem Block steht { $made }. Was war es?
pagegame-enter-dice = Würfel eingeben
pagegame-other-box = Feld ändern
pagegame-next = Weiter
pagegame-back = Zurück
pagegame-cancel = Abbrechen
pagegame-correct-it = Ändern
pagegame-look-again = Das Spiel ging weiter, und das hier hat sich geändert. Schau noch mal.
pagegame-save = Speichern
pagegame-saving = Speichert…
pagegame-overdue = Noch keine Antwort. Lass das offen: Es geht weiter, sobald die Verbindung wieder da ist.
pagegame-moved-on = Der Tisch ist schon weiter. Schließ das und schau nach.
pagegame-enter-anyway = Doch eintragen
