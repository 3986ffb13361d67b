asking-title = Frag nach einer Spiellage
asking-game = Spiel
asking-players = Personen
asking-welcome = Trag ein, was du weißt, und drück Enter. Mit Tab geht es weiter.
asking-type-dice = Gib die Würfel ein, etwa { $example }.
asking-thinking = Der Coach überlegt…
asking-answer = Der Coach sagt
asking-player =
    { $place ->
        [1] Du
        [2]
            { $players ->
                [2] Dein Gegenüber
               *[other] Nach dir
            }
       *[other] Person { $place }
    }
asking-round = Runde
    .help =
        { $chips ->
            [yes] Welche der { $rounds } Runden läuft gerade?
           *[no] Welche der { $rounds } Runden läuft gerade? Ein Stechen gibst du als Spiel mit einer Runde ein.
        }
asking-scores = Punkte
    .help =
        { $rounds ->
            [yes] Zähl alle fertigen Züge, auch aus dieser Runde, aber nicht den laufenden.
           *[no] Lass den laufenden Zug weg.
        }
asking-stacks = Chips
    .help = Was alle nach dem Einsatz in den Pott noch haben.
asking-pot = Chips im Pott
asking-rolloff = Stechen gegen
    .help = Nur bei Gleichstand in der Runde. Die Angaben darunter gelten dann fürs Stechen.
asking-farkles = Farkles in Folge
asking-to-beat =
    { $hands ->
        [yes] Hand zu schlagen
       *[no] Zu schlagen
    }
    .help =
        { $hands ->
            [yes] Die bisher beste Hand der Runde. Lass es leer, wenn du beginnst.
           *[no] Das bisher beste Ergebnis der Runde. Lass es leer, wenn du beginnst.
        }
asking-tied = Wie viele haben das
    .help = Nur ausfüllen, wenn die Besten gleichauf sind.
asking-after = Noch nach dir
    .help = Wie viele spielen in dieser Runde nach dir? 0, wenn du zuletzt dran bist.
asking-boxes = Belegte Felder
    .help = Bei den anderen gelten dieselben als belegt.
asking-upper = Punkte für den Bonus
    .help = Was du bisher in den Feldern hast, die dafür zählen.
asking-turn = Punkte im Zug
    .help = Was du gesammelt und noch nicht gesichert hast.
asking-kept = Schon behalten
    .help = Die Würfel, die du vor diesem Wurf beiseitegelegt hast.
asking-roll = Gerade gewürfelt
    .help = Die Würfel, aus denen du wählen musst.
asking-rolls = Würfe im Zug
    .help = Wie oft hast du schon gewürfelt?
asking-warned = Warnung
    .tick = Mein letzter Wurf war eine Warnung
asking-free-used = Freiwurf
    .tick = In diesem Zug schon genutzt
asking-keep-two = Dieser Wurf
    .tick = Ist der Freiwurf: Ich muss zwei behalten
asking-no-number = „{ $label }“ braucht eine ganze Zahl, nicht { $given }.
asking-all-filled = Sind alle Felder belegt, ist das Spiel aus. Lass mindestens eins frei.
asking-refusal-part =
    { $step ->
        [1] „{ $part }“ muss hier { $least } bis { $most } sein, nicht { $given }.
       *[other] „{ $part }“ muss hier { $least } bis { $most } sein, in Schritten von { $step }, nicht { $given }.
    }
asking-refusal-needs = Füll zu „{ $name }“ auch „{ $needs }“ aus.
asking-refusal-five-dice = „{ $part }“ braucht alle fünf Würfel.
asking-refusal-chips-alone = Ein Spiel um Chips braucht mindestens zwei Personen.
asking-refusal-give-rolls = Füll auch „{ asking-rolls }“ aus.
asking-refusal-give-to-beat = In dieser Runde hat schon jemand gespielt, also füll „{ asking-to-beat }“ aus.
asking-refusal-none-worse = Schlechter geht es nicht, also haben das alle, die schon dran waren. Füll „{ asking-tied }“ aus.
asking-refusal-turn-too-low = Mit diesen behaltenen Würfeln muss „{ asking-turn }“ mindestens { $least } sein.
asking-refusal-dice-given = Behaltene und geworfene Würfel müssen zusammen { $dice } sein, mindestens einer davon nicht behalten. Du hast { $kept } behalten und { $rolled } geworfen.
