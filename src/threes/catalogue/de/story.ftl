story-bank = { $name } sichert { $points }.
story-limit = { $name } würfelt { $dice }, den letzten Wurf, und sichert { $points }.
story-safe = { $name } würfelt { $dice }, ist aber geschützt und sichert { $points }.
story-bust =
    { $name } würfelt { $dice }. { $cry } { $lost ->
        [0] Nur der Zug ist weg.
        [one] { $lost } Punkt ist weg.
       *[other] { $lost } Punkte sind weg.
    }
story-penalty = { $name } würfelt { $dice }. Die Strafe kostet { $lost }, also bringt der Zug { $points }.
story-wipeout =
    { $name } würfelt { $dice }. Alles weg! { $lost ->
        [one] { $lost } Punkt verloren.
       *[other] { $lost } Punkte verloren.
    }
story-third-farkle =
    { $did ->
        [roll] { $name } würfelt { $dice }. Das dritte Farkle in Folge! Das kostet { $cost }.
       *[other] Das dritte Farkle in Folge für { $name }! Das kostet { $cost }.
    }
story-beaten =
    { $did ->
        [roll] { $name } würfelt { $dice } und ist besiegt, der Zug endet bei { $points }.
        [keep] { $name } behält { $dice } und ist besiegt, der Zug endet bei { $points }.
       *[other] { $name } ist besiegt, der Zug endet bei { $points }.
    }
story-outright =
    { $did ->
        [roll] { $name } würfelt { $dice } und gewinnt sofort die Runde!
        [keep] { $name } behält { $dice } und gewinnt sofort die Runde!
       *[other] { $name } gewinnt sofort die Runde!
    }
story-scores =
    { $did ->
        [roll] { $name } würfelt { $dice } und kommt auf { $points }.
        [keep] { $name } behält { $dice } und kommt auf { $points }.
       *[other] { $name } kommt auf { $points }.
    }
story-has =
    { $did ->
        [roll] { $name } würfelt { $dice } und hat { $hand }.
       *[stand] { $name } bleibt dabei und hat { $hand }.
    }
story-scores-in = { $name } trägt { $points } ins Feld { $box } ein.
story-score-now = Stand: { $score }.
story-bonus = { $name } holt den Bonus von { $points }!
story-settled-pot =
    { $pot ->
        [one] { $names } holt den Pott mit { $pot } Chip.
       *[other] { $names } holt den Pott mit { $pot } Chips.
    }
story-settled-carry =
    { $pot ->
        [one] { $names } sind gleichauf, der Pott mit { $pot } Chip bleibt stehen.
       *[other] { $names } sind gleichauf, der Pott mit { $pot } Chips bleibt stehen.
    }
story-settled-rolloff = { $names } sind gleichauf und gehen ins Stechen.
story-paid =
    { $count ->
        [one] { $names } legt einen Chip dazu, macht { $pot } im Pott.
       *[other] { $names } legen je einen Chip dazu, macht { $pot } im Pott.
    }
story-cry-bank = { $points } sicher!
story-cry-wipeout = Alles weg!
story-cry-penalty = Strafe!
story-cry-beaten = Besiegt!
story-cry-perfect = Perfekt!
story-cry-outright = Rundensieg!
story-cry-bonus = Bonus!
story-cry-pot =
    { $pot ->
        [one] { $pot } Chip!
       *[other] { $pot } Chips!
    }
story-cry-win =
    { $count ->
        [one] { $names } siegt!
       *[other] { $names } siegen!
    }
story-cry-done = Fertig!
