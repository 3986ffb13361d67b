turn-title-roll-or-bank = würfeln oder sichern
turn-title-keep-one = mindestens einen behalten
turn-title-reroll = behalten und neu werfen
turn-title-keep-scoring = Punkte behalten, dann würfeln oder sichern
turn-title-own = eigene Art
turn-a-bust =
    { $word ->
       *[bust] eine Niete
        [farkle] ein Farkle
    }
turn-a-face =
    { $article ->
        [none] „{ $face }“
       *[other] eine { $face }
    }
turn-bust-cry =
    { $word ->
       *[bust] Niete!
        [farkle] Farkle!
    }
turn-rolls = { $name } würfelt { $dice }.
turn-rolls-to = { $name } würfelt { $dice }: { $total } im Zug.
turn-keeps =
    { $count ->
        [0] { $name } behält nichts.
       *[other] { $name } behält { $dice }.
    }
turn-chooses = { $name } wählt „{ $move }“.
turn-ask-move = { $name }, { $hand }: { $moves }?
turn-ask-faces-or-move =
    { $dice ->
        [one] { $name }, { $hand }: Gib die Augenzahl ein, oder { $moves }:
       *[other] { $name }, { $hand }: Gib die { $dice } Augenzahlen ein, oder { $moves }:
    }
turn-at-start = am Anfang des Zugs
turn-with-parts = bisher { $parts }
turn-part-total = { $count } im Zug
turn-part-kept =
    { $count ->
        [0] nichts behalten
       *[other] { $dice } behalten
    }
turn-part-roll =
    { $count ->
        [0] nichts gewürfelt
       *[other] { $dice } gewürfelt
    }
turn-part-rolls-left =
    { $count ->
        [one] noch { $count } Wurf
       *[other] noch { $count } Würfe
    }
turn-weights = Der Würfel ist ungleich. So oft fallen seine Seiten: { $faces }.
turn-weight = { $face } in { $weight } von { $sides } Fällen
turn-bank-explain =
    { $dice ->
        [one] Wirf einen Würfel und zähl die Punkte zu deiner Zugsumme. Dann wähle: Würfle weiter, oder sichere die Zugsumme und gib den Würfel ab.
       *[other] Wirf { WORD($dice) } Würfel und zähl die Punkte zu deiner Zugsumme. Dann wähle: Würfle weiter, oder sichere die Zugsumme und gib die Würfel ab.
    }
turn-bank-rule =
    { $twice ->
        [yes] Bloß nicht zweimal in Folge { $danger }!
       *[no] Bloß nicht { $danger } würfeln!
    }
turn-bank-max-rolls =
    { $rolls ->
        [one] Nach { $rolls } Wurf wird von selbst gesichert.
       *[other] Nach { $rolls } Würfen wird von selbst gesichert.
    }
turn-bank-safety-turn = Ab einer Zugsumme von { $safety } bist du geschützt: Ein Wurf, der dich Punkte kosten würde, sichert stattdessen die ganze Zugsumme.
turn-bank-safety-score = Ab einem gesicherten Stand von { $safety } bist du geschützt: Ein Wurf, der dich Punkte kosten würde, sichert stattdessen die ganze Zugsumme.
turn-bank-warned =
    { $safe ->
        [yes] { $name } würfelt { $dice }. Vorsicht: Noch eine beendet den Zug!
       *[no] { $name } würfelt { $dice }. Vorsicht: Noch eine ist eine Niete!
    }
turn-bank-ask = { $name }, du hast { $total } im Zug: würfeln (roll) oder sichern (bank)?
turn-bank-ask-real =
    { $dice ->
        [one] { $name }, du hast { $total } im Zug: Gib die Augenzahl ein, oder bank zum Sichern:
       *[other] { $name }, du hast { $total } im Zug: Gib die { $dice } Augenzahlen ein, oder bank zum Sichern:
    }
turn-bank-position = mit { $total } im Zug
turn-bank-position-warned = mit { $total } im Zug, gerade kam { $danger }
turn-bank-when-warned = Sichere nur, wenn gerade { $danger } kam; bis dahin kostet ein Wurf nichts.
turn-bank-when-safe = Ab { $safety } kostet ein Wurf nichts, also sichere dort nur zum Sieg.
turn-one-die-explain = Wirf einen Würfel und zähl die Augen zu deiner Zugsumme. Dann wähle: Würfle weiter, oder sichere die Zugsumme und gib den Würfel ab.
turn-one-die-void = Eine { $dead } ist eine Niete: Der Zug endet, und seine Punkte sind weg.
turn-one-die-double = Eine { $dead } bringt nichts, und du darfst weiter würfeln oder sichern. Eine zweite { $dead } in Folge ist eine Niete: Der Zug endet, und seine Punkte sind weg.
turn-one-die-penalty = Eine { $dead } beendet den Zug: Du sicherst die Zugsumme minus { $penalty } als Strafe. Dein Stand fällt nie unter 0.
turn-one-die-points = Es gibt keine Nieten: Eine { $dead } zählt wie jede andere Zahl.
turn-one-die-endless = Ohne Nieten gewinnt, wer beginnt. Begrenze die Würfe je Zug (max-rolls).
    .in-form = Ohne Nieten gewinnt, wer beginnt. Setz eine Grenze unter „Würfe je Zug“.
turn-two-dice = Beide Würfel zählen. Eine { $dead } ist eine Niete: Der Zug endet, und seine Punkte sind weg. Zwei { $dead }er beenden den Zug und setzen dazu deinen Stand auf 0.
turn-keep-explain =
    { $dice ->
        [one] Wirf einen Würfel und behalte ihn.
        [2] Wirf zwei Würfel und behalte einen oder beide. Behältst du einen, wirf den anderen neu und behalte ihn dann.
       *[other] Wirf { WORD($dice) } Würfel und behalte mindestens einen. Wirf den Rest, und so weiter, bis du alle { WORD($dice) } behalten hast. Ein behaltener Würfel wird nie neu geworfen.
    }
turn-keep-other-moon = An vielen Tischen sind fünf 6er der „Mondflug“. Hier sind es fünf 3er, und was fünf 6er bewirken, sagt die Hausregel „Fünf 6er“.
turn-keep-rule = { $face }er zählen { $points }.
turn-keep-rule-needed = Du brauchst { $faces }.
turn-keep-working = Die Würfel { $dice } zählen { $sum }.
turn-keep-working-needed = Du hast { $faces }, der Rest zählt { $sum }.
turn-keep-lacking = Ohne { $faces } zählen die Würfel nicht.
turn-keep-needing = { $name } behält { $dice } und braucht noch { $faces }.
turn-keep-so-far =
    { $points ->
        [one] { $name } behält { $dice }: bisher { $points } Punkt.
       *[other] { $name } behält { $dice }: bisher { $points } Punkte.
    }
turn-keep-free-roll = { $name } nimmt den Freiwurf und muss dann mindestens zwei Würfel behalten.
turn-keep-ask =
    { $least ->
        [0] { $name }, was behältst du von { $dice }? (etwa '{ $example }' oder 'keep all' für alle; 'keep none' oder f ist dein Freiwurf)
       *[1] { $name }, was behältst du von { $dice }? (etwa '{ $example }', oder 'keep all' für alle)
        [2] { $name }, welche zwei oder mehr behältst du von { $dice }? (etwa '{ $example }', oder 'keep all' für alle)
    }
turn-keep-position-free =
    { $least ->
        [0] { $position }, Freiwurf noch übrig
       *[1] { $position }, Freiwurf verbraucht
        [2] { $position }, von diesem Freiwurf sind zwei zu behalten
    }
turn-keep-position =
    { $count ->
        [0] { $roll } gewürfelt
       *[other] { $kept } behalten, dann { $roll } gewürfelt
    }
turn-hold-explain-once =
    { $dice ->
        [one]
            { $boxes ->
                [yes] Wirf einen Würfel einmal und belege ein freies Feld, notfalls mit 0.
               *[no] Wirf einen Würfel einmal.
            }
       *[other]
            { $boxes ->
                [yes] Wirf { WORD($dice) } Würfel einmal und belege ein freies Feld, notfalls mit 0.
               *[no] Wirf { WORD($dice) } Würfel einmal.
            }
    }
turn-hold-explain =
    { $dice ->
        [one] Wirf einen Würfel bis zu { WORD($rolls) }mal.
       *[other] Wirf { WORD($dice) } Würfel bis zu { WORD($rolls) }mal. Dazwischen behältst du, was du magst; ein behaltener Würfel darf später wieder geworfen werden.
    }
turn-hold-stand =
    { $dice ->
        [one] Du darfst nach jedem Wurf bei deinem Würfel bleiben, indem du ihn behältst.
       *[other] Du darfst nach jedem Wurf bei deinen Würfeln bleiben, indem du alle behältst.
    }
turn-hold-fill =
    Nach jedem Wurf darfst du ein freies Feld belegen, nach dem { $rolls ->
        [2] zweiten
        [3] dritten
       *[other] letzten
    } musst du es, notfalls mit 0.
turn-hold-making = { $name } würfelt { $dice } und hat { $hand }.
turn-hold-ask-stand =
    { $rolls ->
        [one] { $name }, was behältst du von { $dice } (noch { $rolls } Wurf)? (mit 'keep all' hast du { $hand })
       *[other] { $name }, was behältst du von { $dice } (noch { $rolls } Würfe)? (mit 'keep all' hast du { $hand })
    }
turn-hold-ask-box =
    { $rolls ->
        [0] { $name }, welches Feld? (etwa '{ $example }')
        [one] { $name }, was behältst du von { $dice } (noch { $rolls } Wurf), oder welches Feld? (etwa '{ $example }')
       *[other] { $name }, was behältst du von { $dice } (noch { $rolls } Würfe), oder welches Feld? (etwa '{ $example }')
    }
turn-hold-position =
    { $rolls ->
        [one] mit { $dice }, noch { $rolls } Wurf
       *[other] mit { $dice }, noch { $rolls } Würfe
    }
turn-yacht-classic = Einser bis Sechser bringen die Summe dieser Augenzahl. Beim Full House, drei von einer Zahl und zwei von einer anderen, zählen alle fünf Würfel. Beim 4er-Pasch zählen diese vier. Kleine Straße (1 bis 5) und große Straße (2 bis 6) bringen 30. Bei Chance zählen alle fünf Würfel. Yacht, fünf Gleiche, bringt 50.
turn-yacht-modern = Einser bis Sechser bringen die Summe dieser Augenzahl, und einen Bonus von 35, sobald sie zusammen 63 ergeben. Bei Full House (drei von einer Zahl und zwei von einer anderen, oder fünf Gleiche) und 4er-Pasch zählen alle fünf Würfel. Die kleine Straße, vier in Folge, bringt 15, die große Straße, fünf in Folge, 30. Bei Chance zählen alle fünf Würfel. Yacht, fünf Gleiche, bringt 50.
turn-pick-explain =
    { $dice ->
        [one] Wirf einen Würfel. Punktet er, behalte ihn und zähl ihn zu deiner Zugsumme. Dann sichere oder wirf ihn neu.
        [2] Wirf zwei Würfel. Behalte einen oder beide, die punkten, und zähl sie zu deiner Zugsumme. Dann sichere oder wirf den anderen. Haben beide gepunktet, wirf beide neu: Das sind heiße Würfel. Würfel aus verschiedenen Würfen werden nie kombiniert.
       *[other] Wirf { WORD($dice) } Würfel. Behalte einen oder mehrere, die punkten, und zähl sie zu deiner Zugsumme. Dann sichere oder wirf den Rest. Haben alle { WORD($dice) } gepunktet, wirf alle { WORD($dice) } neu: Das sind heiße Würfel. Würfel aus verschiedenen Würfen werden nie kombiniert.
    }
turn-pick-rule = Behalte, was punktet.
turn-pick-bust = Ein Wurf, in dem nichts punktet, ist { $danger }: Der Zug endet ohne Punkte.
turn-pick-opening = Beim ersten Sichern brauchst du mindestens { $least }.
turn-pick-must-roll = Mit heißen Würfeln darfst du nicht sichern: Du musst sie neu werfen.
turn-pick-keeps = { $name } behält { $dice } für { $gain }: { $total } im Zug.
turn-pick-hot-dice = Heiße Würfel!
turn-pick-ask-keep = { $name }, was behältst du von { $dice }? ('{ $best }' bringt am meisten, { $points })
turn-pick-ask = { $name }, du hast { $total } im Zug: { $dice } Würfel werfen (roll) oder sichern (bank)?
turn-pick-ask-real =
    { $dice ->
        [one] { $name }, du hast { $total } im Zug: Gib { $dice } Augenzahl ein, oder bank zum Sichern:
       *[other] { $name }, du hast { $total } im Zug: Gib { $dice } Augenzahlen ein, oder bank zum Sichern:
    }
turn-pick-position-rolled = mit { $total } im Zug, { $dice } gewürfelt
turn-pick-position =
    { $dice ->
        [one] mit { $total } im Zug und noch { $dice } Würfel
       *[other] mit { $total } im Zug und noch { $dice } Würfeln
    }
turn-pick-when-to-bank = Das gilt mit einem oder zwei übrigen Würfeln; mit mehr würfle länger weiter.
turn-farkle-table = Eine 1 bringt 100, eine 5 bringt 50. Drei 1er bringen { $ones }, drei von einer anderen Zahl 100-mal diese Zahl.
    .straight = 1 bis 6 bringt { $points }.
    .short-straight = 1 bis 5 oder 2 bis 6 bringt { $points }.
    .three-pairs = Drei Paare bringen { $points }.
    .four-and-pair = Vier Gleiche und ein Paar bringen { $points }.
    .two-triples = Zwei Drillinge bringen { $points }.
turn-farkle-line =
    .single = Jede { $face }
    .three = Drei { $face }er
    .alike =
        { $count ->
            [4] Vier Gleiche
            [5] Fünf Gleiche
           *[6] Sechs Gleiche
        }
    .times = { $times } × drei Gleiche
    .apart = einzeln { $points }
    .or-higher = oder 2 bis 6
