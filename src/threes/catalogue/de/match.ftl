match-turn = Zug { $number }
match-round = Runde { $number }
match-rolloff = Stechen
match-bonus = Bonus
match-total = Summe
match-chips-row = Chips
match-aim =
    { $best ->
        [lowest] kleinste Summe
       *[highest] höchste Summe
        [hand] beste Hand
    }
match-round-of = Runde { $number } von { $rounds }.
match-wins-total =
    { $count ->
        [one] { $names } gewinnt
       *[other] { $names } gewinnen gemeinsam
    } { $best ->
        [lowest] mit der kleinsten Summe, { $points }!
       *[highest] mit der höchsten Summe, { $points }!
    }
match-finishes =
    { $points ->
        [one] { $name } kommt auf { $points } Punkt!
       *[other] { $name } kommt auf { $points } Punkte!
    }
match-head-start =
    { $lowest ->
        [yes] Vorsprung: { $starts }. Er wird von der Summe abgezogen.
       *[no] Vorsprung: { $starts }.
    }
match-start-for = { $points } für { $name }
match-seat = Platz { $seat }
match-race-aim =
    { $finish ->
        [first] zuerst am Ziel
       *[other] am weitesten übers Ziel
    }
match-race-goal =
    { $finish ->
       *[first] Wer zuerst { $target } hat, gewinnt.
        [round] Bis { $target }, dann die Runde zu Ende.
        [last-turn] Bis { $target }, dann je ein letzter Zug.
        [alone] Schaff { $target }, so schnell du kannst.
    }
match-race-explain =
    { $finish ->
       *[first] Wer zuerst { $target } gesichert hat, gewinnt. Ungesicherte Punkte zählen dafür nicht.
        [round] Hat jemand { $target } gesichert, spielen noch die Plätze danach, damit alle gleich oft dran waren. Dann gewinnt der höchste Stand, bei Gleichstand der zuerst erreichte. Du darfst über das Ziel hinaus würfeln und die Latte höher legen.
        [last-turn] Hat jemand { $target } gesichert, haben alle anderen noch einen Zug. Dann gewinnt der höchste Stand, bei Gleichstand der zuerst erreichte. Du darfst über das Ziel hinaus würfeln und die Latte höher legen.
    }
match-race-explain-no-bank =
    { $finish ->
       *[first] Wer zuerst { $target } erreicht, gewinnt.
        [round] Hat jemand { $target } erreicht, spielen noch die Plätze danach, damit alle gleich oft dran waren. Dann gewinnt der höchste Stand, bei Gleichstand der zuerst erreichte.
        [last-turn] Hat jemand { $target } erreicht, haben alle anderen noch einen Zug. Dann gewinnt der höchste Stand, bei Gleichstand der zuerst erreichte.
    }
match-race-sheet = Schreib für alle die laufende Summe auf. Das Ziel ist { $target }.
match-race-last-turn = Letzter Zug!
match-race-farkles = Dein drittes Farkle in Folge kostet dich { $points }, aber nie mehr, als du hast; dann wird neu gezählt. Ein mit 0 eingetragener Zug ist ein Farkle.
match-race-on-two = Zwei Farkles in Folge: Ein drittes kostet { $points }!
match-race-position-on-two = nach zwei Farkles, { $hand }
match-race-position = bei { $score } gegen { $rival }, { $hand }
match-race-position-alone = bei { $score }, { $hand }
match-race-bar = { $name } hat { $bar }, das gilt es zu schlagen. Ein letzter Zug für { $names }!
match-race-wins =
    { $why ->
       *[first] { $name } erreicht zuerst { $target } und gewinnt mit { $points }!
        [highest] { $name } gewinnt mit dem höchsten Stand, { $points }!
        [sooner] { $name } hatte zuerst { $points } und gewinnt!
    }
match-race-alone =
    { $turns ->
        [one] { $name } schafft es in { $turns } Zug!
       *[other] { $name } schafft es in { $turns } Zügen!
    }
match-goal =
    { $best ->
        [lowest] Kleinste Summe gewinnt.
       *[highest] Höchste Summe gewinnt.
        [hand] Beste Hand gewinnt.
    }
match-goal-pot =
    { $best ->
        [lowest] Kleinste Summe holt den Pott.
       *[highest] Höchste Summe holt den Pott.
        [hand] Beste Hand holt den Pott.
    }
match-one-round =
    { $best ->
        [lowest] Alle haben einen Zug, und die wenigsten Punkte gewinnen.
       *[highest] Alle haben einen Zug, und die meisten Punkte gewinnen.
        [hand] Alle haben einen Zug, und die beste Hand gewinnt.
    }
match-totals =
    { $best ->
        [lowest] Die kleinste Summe nach { $rounds } Runden gewinnt. Bei Gleichstand gibt es ein Stechen: Wer gleichauf ist, hat noch einen Zug.
       *[highest] Die höchste Summe nach { $rounds } Runden gewinnt. Bei Gleichstand gibt es ein Stechen: Wer gleichauf ist, hat noch einen Zug.
    }
match-stack =
    { $chips ->
        [one] Alle beginnen mit { $chips } Chip.
       *[other] Alle beginnen mit { $chips } Chips.
    }
match-pot =
    Wer noch Chips hat, legt jede Runde einen in den Pott und spielt mit. { $best ->
        [lowest] Die wenigsten Punkte holen den Pott.
       *[highest] Die meisten Punkte holen den Pott.
        [hand] Die beste Hand holt den Pott.
    }
match-ties-rolloff = Bei Gleichstand gibt es ein Stechen: Wer gleichauf ist, hat noch einen Zug.
match-ties-ante = Bei Gleichstand gibt es ein Stechen: Wer gleichauf ist, hat noch einen Zug und legt dafür einen Chip in den Pott. Wer keinen mehr hat, sticht trotzdem mit.
match-ties-carry = Bei Gleichstand bleibt der Pott für die nächste Runde stehen, in der alle aus dieser mitspielen; in der letzten Runde gibt es ein Stechen: Wer gleichauf ist, hat noch einen Zug.
match-most-chips =
    { $rounds ->
        [one] Es gewinnt, wer nach { $rounds } Runde die meisten Chips hat, oder schon vorher alle.
       *[other] Es gewinnt, wer nach { $rounds } Runden die meisten Chips hat, oder schon vorher alle.
    }
match-lead-rotates = Jede Runde beginnt der nächste Platz, denn zuletzt zu spielen kann ein Vorteil sein.
match-sheet =
    { $best ->
        [hand] Schreib jede Hand auf. Bei Gleichstand entscheidet ein Stechen.
       *[other] Bei Gleichstand entscheidet ein Stechen; es zählt nicht zur Summe.
    }
match-sheet-chips =
    { $best ->
        [hand] Schreib jede Hand auf und kreise ein, welche den Pott holt. Am Ende zählen nur die Chips.
       *[other] Schreib jedes Ergebnis auf und kreise ein, welches den Pott holt. Am Ende zählen nur die Chips.
    }
match-in-rolloff = Stechen.
match-in-pot = Pott: { $pot }.
match-plays-again = { $name } beginnt diese Runde und ist gleich wieder dran.
match-position = { $hand }, zu schlagen: { $score }
match-banked-position = bei { $score } gegen { $rival }, { match-rounds-to-come }, { $hand }
match-banked-position-alone = bei { $score }, { match-rounds-to-come }, { $hand }
match-rounds-to-come =
    { $later ->
        [0] letzte Runde
        [one] danach noch { $later } Runde
       *[other] danach noch { $later } Runden
    }
match-wins-chips =
    { $count ->
        [one] { $names } gewinnt mit den meisten Chips, { $chips }!
       *[other] { $names } gewinnen gemeinsam mit den meisten Chips, je { $chips }!
    }
match-wins-hand =
    { $alone ->
        [yes] { $name } hat am Ende { $hand }!
       *[no] { $name } gewinnt mit der besten Hand: { $hand }!
    }
match-wins-rolloff = { $name } gewinnt das Stechen und das Spiel!
match-wins-outright = { $name } gewinnt sofort!
match-card-goal = Belege alle Felder. Höchste Summe gewinnt.
match-card-explain =
    { $rounds ->
        [one] Die meisten Punkte nach einer Runde gewinnen. Bei Gleichstand wird der Sieg geteilt.
       *[other] Die höchste Summe nach { WORD($rounds) } Runden gewinnt. Bei Gleichstand wird der Sieg geteilt.
    }
match-card-bonus =
    { $count ->
        [one] Einen Bonus von { $bonus } gibt es ab { $at } im Feld { $boxes }.
       *[other] Einen Bonus von { $bonus } gibt es, sobald { $boxes } zusammen { $at } ergeben.
    }
match-card-sheet = Der Bonus ist { $bonus }, sobald die Felder darüber zusammen { $at } ergeben.
