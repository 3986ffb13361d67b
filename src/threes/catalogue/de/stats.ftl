stats-unknown = –
stats-estimate = ≈{ $figure }
stats-share = { NUMBER($share, style: "percent") }
stats-pair = { $one } – { $other }
stats-pair-wins = { $one } : { $other }
stats-players = Personen
stats-head-to-head = Im Duell
stats-by-game = Nach Spiel
stats-column =
    .player = Name
    .pair = Duell
    .against = Gegen
    .game = Spiel
    .played = Spiele
    .won = Siege
    .lost = Verloren
    .wins = Siege
    .likely = Erwartet
    .streak = Beste Serie
    .best-turn = Bester Zug
stats-everyone =
    { $games ->
        [0] Alle
        [one] Alle: { $games } beendetes Spiel
       *[other] Alle: { $games } beendete Spiele
    }
stats-nothing-yet = Noch wurde kein Spiel beendet.
stats-tonight-title =
    { $games ->
        [one] Heute, nach { $games } Spiel
       *[other] Heute, nach { $games } Spielen
    }
stats-tonight = { stats-tonight-title }: { $wins }.
stats-wins-tonight = { $name } { $wins }
stats-won =
    { $games ->
        [one] { $name } hat { $wins } von { $games } Spiel gewonnen.
       *[other] { $name } hat { $wins } von { $games } Spielen gewonnen.
    }
stats-alone =
    { $games ->
        [one] { $games } Spiel allein gespielt, ohne Gegenüber.
       *[other] { $games } Spiele allein gespielt, ohne Gegenüber.
    }
stats-left =
    { $games ->
        [one] Weder gewonnen noch verloren: { $games } vorzeitig verlassenes Spiel.
       *[other] Weder gewonnen noch verloren: { $games } vorzeitig verlassene Spiele.
    }
stats-unfinished =
    { $games ->
        [one] Nicht gezählt: { $games } offenes Spiel.
       *[other] Nicht gezählt: { $games } offene Spiele.
    }
stats-streak = { $name } hat die letzten { $wins } Spiele gewonnen.
stats-streak-over = { $name } hat die letzten { $wins } Male gegen { $rival } gewonnen.
stats-longest-streak = Die beste Serie waren { $wins } Siege in Folge.
stats-likely =
    { $exact ->
        [yes] Erwartete Siege für { $name }: etwa { $wins }.
       *[no] Erwartete Siege für { $name }: geschätzt { $wins }.
    } Reihenfolge und Vorsprung sind eingerechnet, als hätten alle perfekt gespielt.
stats-luck =
    .untold = Erst ab { $least } Spielen lässt sich Glück von Können trennen.
    .within = Jede Abweichung davon kann reines Glück sein.
    .above = { $name } hat öfter gewonnen, als Glück meist erklärt.
    .below = { $name } hat seltener gewonnen, als Pech meist erklärt.
stats-drawn = Gewinnt jemand Drittes oder gewinnen beide, ist ein Spiel weder gewonnen noch verloren.
stats-perfect-turns =
    { $count ->
        [1] Das gab es einmal.
        [2] Das gab es zweimal.
       *[other] Das gab es { $count }-mal.
    }
stats-tenths = { NUMBER($wins, minimumFractionDigits: 1) }
stats-split = Glück oder Entscheidungen?
stats-split-some =
    { $games ->
        [one] Der Coach hat { $games } Spiel durchgesehen, und { $name } hat { $wins } gewonnen.
       *[other] Der Coach hat { $games } Spiele durchgesehen, und { $name } hat { $wins } davon gewonnen.
    }
stats-split-seats = Die Plätze ließen { $wins } Siege erwarten.
stats-split-dice =
    { $way ->
        [gain] Die Würfel brachten { $wins } dazu.
        [loss] Die Würfel kosteten { $wins }.
       *[none] Glück und Pech glichen sich aus.
    }
stats-split-own =
    { $way ->
        [loss] Die Entscheidungen von { $name } kosteten { $wins }.
       *[none] Die Entscheidungen von { $name } kosteten fast nichts.
    }
stats-split-others =
    { $way ->
        [gain] Die Entscheidungen der anderen brachten { $wins } dazu.
        [loss] Die Entscheidungen der anderen kosteten { $wins }.
       *[none] Die Entscheidungen der anderen änderten fast nichts.
    }
stats-split-end =
    { $wins ->
        [one] Das macht { $wins } Sieg.
       *[other] Das macht { $wins } Siege.
    }
stats-split-end-in-parts = Das macht { $wins } Siege; ein geteilter zählt anteilig, ein abgebrochenes Spiel mit der Chance beim Abbruch.
stats-split-no-dice = Ein Zug, der ohne Würfel eingetragen wurde, zählt als Glück.
stats-progress = Fortschritt
stats-progress-in = Fortschritt bei { $title }
stats-not-graded = Der Coach hat noch keine Entscheidungen zum Ansehen. Er braucht ein Spiel mit Würfeln, nicht nur mit Punkten.
stats-chart = Können, bis 100: Höher ist besser
stats-skill-scale = Können misst Entscheidungen, nicht Glück. Immer die beste Wahl ergibt 100, Raten ergibt 0.
stats-left-out = Entscheidungen mit Hilfe vom Coach und Züge ohne Würfel zählen nicht mit.
stats-skill = Das Können von { $name } liegt bei { $skill } von 100.
stats-skill-none =
    { $exact ->
        [yes] Bisher waren die Entscheidungen von { $name } schlechter als Raten.
       *[no] Bisher waren die Entscheidungen von { $name } schlechter als Raten, schätzt der Coach.
    }
stats-skill-below =
    { $exact ->
        [yes] unter 0
       *[no] wohl unter 0
    }
stats-skill-basis =
    Das beruht auf { $choices ->
        [one] { $choices } Entscheidung
       *[other] { $choices } Entscheidungen
    } in { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    }.
stats-trend =
    .better = Es geht aufwärts: { $before } in den früheren Spielen, seitdem { $after }.
    .worse = Es lässt nach: { $before } in den früheren Spielen, seitdem { $after }.
    .steady = Kein klarer Trend: { $before } in den früheren Spielen, seitdem { $after }.
stats-trend-needs-games = Erst ab { $least } Spielen sieht man, ob es besser wird.
stats-trend-needs-choices = Erst nach ein paar Spielen mehr sieht man, ob es besser wird.
stats-habit = Etwas zum Üben: { $habit }
stats-grading = Neue Spiele werden einmal durchgesehen
stats-whose = Wessen Bilanz?
stats-nobody = Noch steht niemand zur Wahl.
stats-merge = Welchen Namen vereinen?
    .about = Wenn jemand unter zwei Namen gespielt hat. Das lässt sich zurücknehmen.
stats-merge-into = Mit welchem?
    .about = Die Spiele von { $name } zählen dann für…
stats-unmerge = Welche Namen trennen?
    .choice = { $name }, zählt als { $into }
