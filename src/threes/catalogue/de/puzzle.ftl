puzzle-finding = Rätsel wird gesucht
puzzle-finding-now = Rätsel wird gesucht…
puzzle-for-whom = Rätsel für wen?
    .about = Die Rätsel entstehen aus den eigenen Fehlern.
    .newcomer = Jemand Neues
puzzle-from-own-game = { $rules }, aus einem Spiel von { $name } ({ $when }).
puzzle-from-undated-game = { $rules }, aus einem Spiel von { $name }.
puzzle-from-folk-game = { $rules }, aus einem Spiel, in dem eine Faustregel danebenlag.
puzzle-from-random-game = { $rules }, aus einem zufällig gespielten Spiel.
puzzle-player = Gast
puzzle-rival = Gegenüber
puzzle-to-move = { $name } ist dran: { $position }.
puzzle-question = Was ist die beste Wahl?
puzzle-or-skip = Oder gib skip (überspringen) oder quit (aufhören) ein.
puzzle-answer = Die Lösung
puzzle-right = Richtig!
puzzle-wrong = Nicht ganz.
puzzle-player-chose = Im Spiel wählte { $name } „{ $move }“.
puzzle-folk-chose = Die Faustregel sagt „{ $move }“.
puzzle-random-chose = Der Zufall wählte „{ $move }“.
puzzle-nearby =
    { $own ->
        [yes] Die Würfel dieses Zugs wurden geändert: Hier ist richtig, was dir in jenem Spiel geschadet hat.
       *[no] Die Würfel dieses Zugs wurden geändert: Hier ist richtig, was in jenem Spiel falsch war.
    }
puzzle-comes-back =
    { $days ->
        [0] Es kommt wieder, für einen neuen Versuch.
        [one] Es kommt in { $days } Tag wieder.
       *[other] Es kommt in { $days } Tagen wieder.
    }
puzzle-solved =
    { $count ->
        [one] { $solved } von { $count } Rätsel gelöst
       *[other] { $solved } von { $count } Rätseln gelöst
    }
puzzle-solved-in-all = { puzzle-solved }.
puzzle-next = Neues Rätsel
puzzle-stop = Ende
puzzle-no-more-own = In den Spielen von { $name } gibt es keine klaren Fehler mehr. Spiel eine Partie und komm wieder.
puzzle-no-more = Es gibt keine klaren Fehler mehr für Rätsel. Spiel eine Partie und komm wieder.
puzzle-unknown = Es gibt kein Rätsel { $id }.
puzzle-not-a-move = Das geht hier nicht. Versuch etwas wie '{ $move }'.
