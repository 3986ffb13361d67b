tip-real-dice = Wirf deine eigenen Würfel und gib ein, was sie zeigen.
tip-keep-any = Wähl die Würfel, die du behalten willst.
tip-keep-one = Behalte von jedem Wurf mindestens einen Würfel. Wirf dann den Rest.
tip-free-roll = Schlechter Wurf? Einmal pro Zug hast du einen Freiwurf: Wirf alle neu. Dann musst du zwei behalten.
tip-keep-two = Das war dein Freiwurf. Behalte jetzt mindestens zwei Würfel.
tip-kept-stay = Behaltene Würfel bleiben liegen. Du darfst sie nicht neu werfen.
tip-odd-face =
    { $best ->
        [yes] Jede { $face } zählt { $points }, darum behältst du sie am besten.
       *[no] Jede { $face } zählt { $points }.
    }
tip-needed = Du musst { $faces } behalten, damit die anderen Würfel zählen.
tip-hold = Behalte die Würfel, die dir gefallen, und wirf die anderen neu.
tip-stand = Zufrieden? Dann bleib dabei, und dein Zug endet mit diesen Würfeln.
tip-boxes = Wähl am Ende des Zugs ein Feld. Jedes Feld geht nur einmal.
tip-bank = Sichere, dann gehören die Punkte dir, und dein Zug endet. Oder würfle weiter.
tip-bust = Würfelst du { $danger }, sind die Punkte dieses Zugs weg.
tip-bust-twice = Würfelst du zweimal in Folge { $danger }, sind die Punkte dieses Zugs weg.
tip-penalty = Würfelst du { $danger }, endet dein Zug. Dazu kostet es dich { $penalty }.
tip-wipeout =
    { $count ->
        [one] Würfelst du { $dice }, sind all deine Punkte weg!
       *[other] Bei manchen Würfen, etwa { $dice }, sind all deine Punkte weg!
    }
tip-safe = Jetzt bist du geschützt. Würfelst du { $danger }, behältst du deine Punkte.
tip-max-rolls =
    { $rolls ->
        [one] Du hast in jedem Zug einen Wurf.
       *[other] Du hast in jedem Zug { WORD($rolls) } Würfe. Dann werden deine Punkte gesichert.
    }
tip-keep-scoring = Nur manche Würfel punkten. Behalte mindestens einen davon.
tip-nothing-scores = Punktet kein Würfel, ist das { $danger }. Die Punkte dieses Zugs sind weg.
tip-hot-dice = Heiße Würfel! Alle haben gepunktet, also darfst du alle neu werfen.
tip-hot-dice-must = Heiße Würfel! Alle haben gepunktet, also musst du vor dem Sichern alle neu werfen.
tip-opening = Zum Start brauchst du { $least } in einem Zug. Vorher kannst du nicht sichern.
tip-pot = Alle legen einen Chip in den Pott. Wer die Runde gewinnt, bekommt alle.
tip-rolloff = Gleichstand! Wer gleichauf ist, spielt noch einen Zug. Das heißt Stechen.
tip-ante = Wer ins Stechen geht und noch Chips hat, zahlt einen mehr.
tip-totals = Deine Punkte aus { $rounds } Runden werden zusammengezählt.
tip-beaten = Dein Zug endet, sobald du die Spitze nicht mehr einholen kannst.
tip-lead =
    { $lead ->
       *[rotate] Ihr beginnt die Runden abwechselnd.
        [winner] Wer eine Runde gewinnt, beginnt die nächste.
        [loser] Wer in einer Runde am schlechtesten ist, beginnt die nächste.
        [same] Jede Runde beginnt dieselbe Person.
    }
tip-last-turn = Jemand hat { $target } erreicht. Das ist dein letzter Zug zum Überholen.
tip-bonus =
    { $count ->
        [one] Schaff { $at } im ersten Feld, dann bekommst du { $bonus } dazu.
       *[other] Schaff in den ersten { WORD($count) } Feldern zusammen { $at }, dann bekommst du { $bonus } dazu.
    }
