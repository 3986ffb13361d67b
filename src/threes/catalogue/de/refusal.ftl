refusal-game-over = Das Spiel ist aus.
refusal-face = Ein Würfel zeigt { $faces }, nicht { $given }.
refusal-dice-count = Dieser Wurf hat { $due } Würfel, nicht { $given }.
refusal-not-rolled =
    { $other ->
        [yes] { $face } liegt nicht noch einmal da: Die Würfel zeigen { $dice }.
       *[no] { $face } liegt nicht da: Die Würfel zeigen { $dice }.
    }
refusal-score-after-dice = Eine Punktzahl steht für einen ganzen Zug, und dieser hat schon Würfel.
refusal-score = Ein Zug bringt { $scores }, nicht { $given }.
refusal-score-limits =
    { $step ->
        [1] Ein Zug bringt { $least } bis { $most }, nicht { $given }.
       *[other] Ein Zug bringt ein Vielfaches von { $step }, von { $least } bis { $most }; nicht { $given }.
    }
refusal-nothing-busts = In diesem Spiel gibt es keine Nieten.
refusal-no-bust = Diese Würfel sind keine Niete: Gib den Wurf an, der eine war, oder nur 'bust'.
refusal-unlikely = { $points } in einem Zug ist sehr unwahrscheinlich.
refusal-own-move = { $move } geht jetzt nicht. Möglich ist { $moves }.
refusal-nothing-to-bank = Ein Zug beginnt mit einem Wurf: Noch gibt es nichts zu sichern.
refusal-roll-or-bank = '{ $move }' gibt es in diesem Spiel nicht: Würfle (roll) oder sichere (bank).
refusal-bust-keeps-points =
    { $safe ->
        [yes] Hier gilt der Schutz, also gib die Würfel an oder das Ergebnis des Zugs, etwa 'score 4'.
       *[no] Eine Niete kostet hier nur die Strafe, also gib die Würfel an oder das Ergebnis des Zugs, etwa 'score 4'.
    }
refusal-cannot-score =
    { $rolls ->
        [0] Nach diesen Regeln kann ein Zug nicht { $points } bringen.
        [one] Mit { $rolls } Wurf kann ein Zug nicht { $points } bringen.
       *[other] Mit { $rolls } Würfen kann ein Zug nicht { $points } bringen.
    }
refusal-ends-with-bank = Er endet mit 'bank' oder einer Niete.
refusal-roll-before-keeping = Würfle erst: Noch gibt es nichts zu behalten.
refusal-keep-one = Behalte mindestens einen Würfel.
refusal-keep-one-first =
    { $free ->
        [yes] Behalte vor dem nächsten Wurf mindestens einen Würfel, oder nimm mit 'keep none' den Freiwurf.
       *[no] Behalte vor dem nächsten Wurf mindestens einen Würfel.
    }
refusal-tie-carries = Bei Gleichstand bleibt der Pott stehen, darum gibt es nur in der letzten Runde ein Stechen.
refusal-keep-two = Behalte nach einem Freiwurf mindestens zwei Würfel.
refusal-free-roll-used =
    { $two ->
        [yes] Ein Zug hat nur einen Freiwurf, und das war er: Behalte mindestens zwei Würfel.
       *[no] Ein Zug hat nur einen Freiwurf, und der ist verbraucht: Behalte mindestens einen Würfel.
    }
refusal-free-roll-of-one = Ein Freiwurf braucht mindestens zwei Würfel: Der letzte bleibt von selbst liegen.
refusal-only-keep = '{ $move }' gibt es in diesem Spiel nicht: Behalte von jedem Wurf mindestens einen Würfel.
refusal-ends-all-kept = Er endet, wenn alle Würfel behalten sind, etwa mit 'keep all'.
refusal-roll-first = Würfle erst.
refusal-last-roll =
    Das war der { $rolls ->
        [1] einzige
        [2] zweite
        [3] dritte
        [4] vierte
       *[5] fünfte
    } Wurf: Belege ein Feld.
refusal-say-which = Sag vor dem nächsten Wurf, welche Würfel du behältst, oder 'keep none'.
refusal-keep-all =
    { $dice ->
        [1] Behältst du den Würfel, bleibt nichts zu werfen: Belege ein Feld.
        [2] Behältst du beide, bleibt nichts zu werfen: Belege ein Feld.
       *[other] Behältst du alle { WORD($dice) }, bleibt nichts zu werfen: Belege ein Feld.
    }
refusal-only-hold =
    { $boxes ->
        [yes] '{ $move }' gibt es in diesem Spiel nicht: Behalte Würfel oder belege ein Feld.
       *[no] '{ $move }' gibt es in diesem Spiel nicht: Behalte Würfel, oder behalte alle, um bei diesem Wurf zu bleiben.
    }
refusal-no-box = Es gibt kein Feld { $box }.
refusal-boxes-are = Die Felder sind { $boxes }.
refusal-box-filled = Das Feld { $box } ist schon belegt.
refusal-name-the-box = Nenne auch das Feld, etwa '{ $example }'.
refusal-box-score = Das Feld { $box } bringt { $scores }, nicht { $given }.
refusal-hand-has-no-score = Eine Hand hat keine Punkte: Gib ihre Würfel an, etwa 'A A K 9 J keep all'.
refusal-ends-with-box = Er endet mit einem Feld, etwa '{ $example }'.
refusal-ends-standing =
    Er endet mit 'keep all' oder dem { $rolls ->
        [1] einzigen
        [2] zweiten
        [3] dritten
        [4] vierten
       *[5] fünften
    } Wurf.
refusal-keep-scoring = Behalte mindestens einen Würfel, der punktet.
refusal-keep-scoring-first = Behalte erst mindestens einen Würfel, der punktet.
refusal-only-scoring = '{ $move }' gibt es in diesem Spiel nicht: Behalte, was punktet, oder würfle oder sichere.
refusal-idle-dice =
    { $count ->
        [one] Jeder behaltene Würfel muss punkten, und bei { $kept } bringt die { $idle } nichts.
       *[other] Jeder behaltene Würfel muss punkten, und bei { $kept } bringen { $idle } nichts.
    }
refusal-hot-dice = Heiße Würfel musst du vor dem Sichern noch einmal werfen: Gespielt wird mit 'hot-dice = must'.
refusal-opening = Beim ersten Sichern brauchst du mindestens { $least }, nicht { $given }.
refusal-ends-without-score = Er endet mit 'bank' oder einem Wurf, in dem nichts punktet.
refusal-rolloff-first = Wer gleichauf ist, geht erst ins Stechen.
refusal-set-lead = Für eine andere Reihenfolge setze 'lead' auf same, winner, loser oder rotate.
refusal-played-with = Gespielt wird mit '{ $setting }'.
refusal-played-with-both = Gespielt wird mit '{ $first }' und '{ $second }'.
refusal-seats = Ein Spiel hat 1 bis { $most } Plätze, nicht { $given }.
refusal-no-setting = { $game } hat keine Einstellung { $name }.
refusal-settings-are = Es gibt { $names }.
refusal-value = { $name } muss { $allowed } sein, nicht { $given }.
refusal-needs = { $name } gilt nur mit { $needs }.
refusal-not-with = { $name } gilt nicht mit { $other }. Lass eins davon weg.
refusal-no-names = Hier gibt es keine Namen, also gib { $name } nach Plätzen an, etwa 0,20.
refusal-names-stranger = { $name } nennt { $player }, aber { $player } spielt nicht mit.
refusal-names-twice = { $name } nennt { $player } zweimal.
refusal-one-each =
    { $name } hat { $numbers ->
        [one] { $numbers } Zahl
       *[other] { $numbers } Zahlen
    } für { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    }: Gib je eine an, etwa 0,20.
refusal-finish-endless = finish = { $finish } braucht einen Zug, der enden muss, aber kein Wurf ist eine Niete.
refusal-head-start = head-start muss kleiner sein als das Ziel { $target }, nicht { $given }.
refusal-chips-alone = chips braucht mindestens zwei Personen.
refusal-cannot-arise = Diese Lage kann nicht entstehen.
refusal-no-part = Eine Lage in { $game } hat kein { $part }, die Regeln auch nicht. Es gibt { $parts }.
refusal-part =
    { $step ->
        [1] In dieser Lage muss { $part } { $least } bis { $most } sein, nicht { $given }.
       *[other] In dieser Lage muss { $part } { $least } bis { $most } sein, in Schritten von { $step }, nicht { $given }.
    }
refusal-each-score = jeder Punktestand
refusal-each-stack = jeder Chipstapel
refusal-movers-score = der eigene Punktestand
refusal-dice-given =
    { $dice ->
        [one] Es gibt { $dice } Würfel, der nicht behalten ist; nicht { $kept } behalten und { $rolled } geworfen.
       *[other] Es gibt { $dice } Würfel, mindestens einer davon nicht behalten; nicht { $kept } behalten und { $rolled } geworfen.
    }
refusal-give-rolls = Gib bei max-rolls auch rolls an: wie oft in diesem Zug gewürfelt wurde.
refusal-total = Nach diesen Regeln ergeben keine Würfe die Zugsumme { $total }.
refusal-total-in-rolls =
    { $rolls ->
        [one] { $rolls } Wurf kann nicht die Zugsumme { $total } ergeben.
       *[other] { $rolls } Würfe können nicht die Zugsumme { $total } ergeben.
    }
refusal-turn-too-low =
    { $dice ->
        [one] Mit { $dice } behaltenen Würfel ist turn mindestens { $least }.
       *[other] Mit { $dice } behaltenen Würfeln ist turn mindestens { $least }.
    }
refusal-nothing-scores = Bei { $dice } punktet nichts, also ist der Zug vorbei.
refusal-no-total = Ein Zug dieses Spiels hat keine Summe.
refusal-roll-ends-turn = Dieser Wurf beendet den Zug.
refusal-already-beaten = Mit diesen behaltenen Würfeln wäre der Zug schon verloren und zu Ende.
refusal-no-turn-to-come = Wer das Ziel gesichert hat, kommt nicht mehr dran.
refusal-give-to-beat = In dieser Runde hat schon jemand gespielt, also gib to-beat an.
refusal-too-few-played = Es spielen zu wenige mit, als dass { $holders } das beste Ergebnis haben könnten.
refusal-no-totals = scores gilt nur, wo Summen entscheiden. Für Chips gib stacks an.
refusal-none-worse = Schlechter geht es nicht, also haben das alle, die schon dran waren: Gib tied an.
refusal-outright-to-beat = { $points } gewinnt sofort und kann darum nie das Ergebnis sein, das noch zu schlagen ist.
refusal-no-bonus = upper gilt nur, wo es einen Bonus gibt.
refusal-five-dice = { $part } sind fünf Würfel, etwa A,A,K,9,J; nicht { $given }.
