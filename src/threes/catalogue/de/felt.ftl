felt-keep-the = Behalten: { $face }
felt-rolled = Gewürfelt: { $face }
felt-this-turn = { $points } im Zug
    .caption = im Zug
felt-gain = +{ $points }
felt-a-win = Sieg
felt-hot-dice = Heiße Würfel!
felt-at-stake =
    { $safe ->
        [yes] sicher
       *[no] Risiko
    }
felt-lost = weg
felt-banked = gesichert
felt-needed-die = ✓
felt-need = Nötig: { $faces }
felt-still-needs = Braucht noch { $faces }
felt-so-far = { $points } bisher
    .caption = bisher
felt-points-so-far =
    { $points ->
        [one] { $points } Punkt bisher
       *[other] { $points } Punkte bisher
    }
felt-points-with-these =
    { $points ->
        [one] { $points } Punkt mit diesen
       *[other] { $points } Punkte mit diesen
    }
felt-with-these = { $points } im Zug, mit diesen
felt-rolls-left =
    { $rolls ->
        [0] Kein Wurf mehr
        [one] Noch { $rolls } Wurf
       *[other] Noch { $rolls } Würfe
    }
    .counted =
        { $rolls ->
            [one] noch { $rolls } Wurf
           *[other] noch { $rolls } Würfe
        }
felt-hand-made = { $hand }.
felt-invite =
    { $rolls ->
        [one] Noch { $rolls } Wurf. Tipp an, was bleibt.
       *[other] Noch { $rolls } Würfe. Tipp an, was bleibt.
    }
    .short =
        { $rolls ->
            [one] Noch { $rolls } Wurf. Wähl aus.
           *[other] Noch { $rolls } Würfe. Wähl aus.
        }
felt-worth =
    { $count ->
        [one] { $dice } bringt { $points }.
       *[other] { $dice } bringen { $points }.
    }
felt-or-fewer = Oder nimm weniger.
felt-must-score = Behalte nur, was punktet.
    .short = Behalte nur, was punktet
felt-roll-dice = { $dice } Würfel werfen
felt-roll-some = { $dice } werfen
felt-roll-all = Alle { $dice } werfen
felt-roll-again =
    { $rolls ->
        [0] Noch mal
       *[other] Wurf (noch { $rolls })
    }
felt-reroll = Werfen
felt-reroll-dice = { $dice } neu werfen
felt-keep = Behalten
felt-keep-none = Keinen
felt-keep-for = Nimm +{ $points }
felt-keep-and-roll = Behalten, { $dice } werfen
    .short = Dann { $dice } werfen
felt-keep-and-finish = Behalten, fertig
felt-tap-to-keep = Tipp an, was bleibt
felt-tap-two = Tipp mindestens zwei an
felt-pick-all = Alle
felt-best-pick = Am meisten +{ $points }
felt-stand-on = Bei { $points } bleiben
felt-choose-a-box = Feld wählen
felt-score = Nimm { $points }
felt-win-the-round = Rundensieg
felt-then-two = dann 2 behalten
felt-to-open = erst ab { $points }
felt-must-roll = Heiße Würfel musst du werfen.
    .short = erst werfen
felt-keeping = { $dice } behalten
felt-ask-roll = Würfle mit der Leertaste.
felt-ask-faces =
    { $dice ->
        [one] Wirf { $dice } Würfel und gib die Augen ein.
       *[other] Wirf { $dice } Würfel und gib die Augen ein.
    }
felt-ask-move =
    { $faces ->
        [yes] Gib den Wurf ein oder wähl eine Aktion.
       *[no] Wähl eine Aktion, per Klick oder Taste.
    }
felt-ask-bank-to-win = Sichere jetzt, und du gewinnst!
felt-ask-roll-or-bank =
    { $real ->
        [yes] Gib den Wurf ein, oder sichere: macht { $score }.
       *[no] Würfle weiter, oder sichere: macht { $score }.
    }
felt-ask-roll-for-lead =
    { $real ->
        [yes] Gib den Wurf ein: Zur Führung brauchst du noch { $points }.
       *[no] Würfle weiter: Zur Führung brauchst du noch { $points }.
    }
felt-careful = Vorsicht: nicht noch mal { $danger }!
felt-opening = Das erste Sichern geht erst ab { $points }.
felt-ask-keep-any = Klick oder tippe, was du behältst.
felt-ask-keep-one =
    { $least ->
        [0]
            Behalte einen Würfel: Klick oder Zahl.
            Oder drück F für deinen einen Freiwurf.
       *[1]
            Behalte mindestens einen Würfel.
            Klick ihn an oder tippe seine Augenzahl.
        [2]
            Nach dem Freiwurf: mindestens zwei behalten.
            Klick sie an oder tippe ihre Zahlen.
    }
felt-ask-keep-scoring =
    Behalte, was punktet: Klick oder Zahl.
    Oder drück A für alle, die punkten.
felt-ask-keep-or-stand =
    Klick oder tippe, was bleibt, und würfle.
    Oder bleib bei dieser Hand.
felt-ask-keep-or-box =
    Klick oder tippe, was bleibt, und würfle.
    Oder wähl ein Feld mit ↑ ↓.
felt-ask-box = Wähl ein Feld mit ↑ ↓ oder per Klick.
