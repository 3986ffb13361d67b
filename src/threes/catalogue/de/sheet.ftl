sheet-cell = Zelle { $cell }
sheet-cell-in-file = { $file }, Zelle { $cell }
sheet-tab = { $file }, Blatt { $tab }
sheet-line = Der Bereich { $first } bis { $last }
sheet-flag-game = Nenne es, etwa mit --game push.
sheet-flag-cells = Leg es fest, mit --cells turns, --cells totals oder --cells games.
sheet-flag-players = Nenne die Namen, etwa mit --players Ann,Bob.
sheet-flag-date = Leg es fest, mit --date day-first oder --date month-first.
sheet-field-game = Wähl eins.
sheet-field-cells = Sag, was in den Zellen steht.
sheet-field-players = Nenne die Namen.
sheet-field-date = Sag, was zuerst kommt: Tag oder Monat.
sheet-given-cells = cells muss turns, totals oder games sein, nicht { $given }.
sheet-given-date = date muss 2026-05-03, day-first, month-first oder none sein, nicht { $given }.
sheet-empty = Die Datei ist leer.
sheet-other-format = Lesbar sind nur CSV, TSV und .xlsx ohne Passwort: Speichere die Datei in einem dieser Formate.
sheet-too-large = Die Datei darf höchstens { $most } MB groß sein, und diese ist größer.
sheet-unpacks-too-large = Entpackt darf die Datei höchstens { $most } MB groß sein, und diese ist größer.
sheet-odd-packing = Die Datei ist ungewöhnlich gepackt: Speichere sie neu.
sheet-damaged = Die Datei ist beschädigt, abgeschnitten oder mit einem Passwort gesperrt.
sheet-not-a-workbook = Das ist keine lesbare Arbeitsmappe: Speichere sie neu oder als CSV.
sheet-too-much-text = In den Zellen steht viel mehr Text als auf einem Spielzettel.
sheet-too-many-cells = Ein Spielzettel darf höchstens { $most } Zellen haben, und dieser hat mehr.
sheet-long-cell = In Zeile { $row } ist eine Zelle zu lang.
sheet-open-quote = In dieser Zelle wird ein Anführungszeichen nie geschlossen.
sheet-several-games = Die Datei enthält mehrere Spiele: Importiere sie, oder speichere eins davon einzeln.
sheet-other-tab = Ausgelassen: { $fault }
sheet-is-a-record = { $file } ist ein Protokoll und wird mit seinem eigenen Spiel und seinen Regeln gelesen.
sheet-cannot-write = { $file } lässt sich nicht schreiben: { $reason }.
sheet-which-game = Ein Spielzettel sagt nicht, zu welchem Spiel er gehört.
sheet-file-named-for = { $file } ist nach { $game } benannt, wird aber als das angegebene Spiel gelesen.
sheet-tab-named-for = { $file } ist nach { $game } benannt und wird so gelesen, mit den üblichen Regeln.
sheet-no-points = { $game } hat Hände statt Punkten, also gib es als Protokoll ein.
sheet-other-game = Dieses Spiel ist { $named }, nicht { $game }.
sheet-which-date = Das Datum in { $given } kann { $dates } sein.
sheet-part-date = { $given } ist kein erkennbares ganzes Datum und wird nicht als Datum gelesen.
sheet-day =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
sheet-game-dated = { $date }: { $scores }
sheet-game-undated = Ohne Datum: { $scores }
sheet-no-scores = Hier gibt es keine Namen mit Punkten darunter oder daneben.
sheet-which-way = Die Namen können oben oder an der Seite stehen.
sheet-before-names = Diese Zahlen stehen vor den Namen. Gib jedem Spiel ein eigenes Blatt oder eine eigene Datei.
sheet-stray-figure = { $first } wird ausgelassen: Das gehört nicht zu den Punkten.
sheet-stray-figures = { $first } bis { $last } wird ausgelassen: Das gehört nicht zu den Punkten.
sheet-left-out =
    { $line } wird ausgelassen: { $why ->
        [not-named] Das ist keine der genannten Personen.
        [names] Dort stehen Namen und keine Punkte.
        [numbers] Das sind die Nummern der Zeilen.
        [subtotal] Das ist die Summe der Zeilen davor.
        [ranks] Das ist die Rangfolge.
        [no-round] Das ist keine Runde.
        [no-game] Das ist kein Spiel.
       *[no-scores] Dort stehen keine Punkte.
    }
sheet-no-such-player = Unter { $given } stehen keine Punkte.
sheet-too-many-players = Ein Spiel hat 1 bis { $most } Plätze, nicht { $count }.
sheet-nobodys-score = Diese Punkte stehen unter keinem Namen.
sheet-numbers-rows = { $line } nummeriert die Zeilen und gilt darum nicht als Person.
sheet-player-not-rounds = { $line } gilt als Person, nicht als Rundennummer.
sheet-may-be-player =
    { $line } kann eine Person sein, { $but ->
        [numbers] aber die Zahlen können auch die Runden nummerieren.
        [apart] steht aber abseits, wie in einem anderen Spiel.
       *[no-name] aber das ist kaum ein Name.
    }
sheet-worked-out = { $line } wird ausgelassen: Das ist { $formula }.
sheet-may-be-worked-out = { $line } kann eine Person sein, aber die Zahlen sehen aus wie { $formula }.
sheet-player-not-formula = { $line } gilt als Person, nicht als { $formula }.
sheet-formula-sum = die Summe der anderen
sheet-formula-difference = die Differenz der anderen
sheet-formula-average = der Schnitt der anderen
sheet-formula-running = eine laufende Summe
sheet-formula-best = das kleinste oder höchste Ergebnis
sheet-formula-margin = der Abstand beim Sieg
sheet-formula-winner = die Nummer der siegreichen Person
sheet-formula-rank = ein Rang
sheet-formula-wins = eine Anzahl von Siegen
sheet-rounds-or-games = Jede Zeile kann eine Runde oder ein ganzes Spiel sein.
sheet-read-as-rounds = Die Zeilen haben dasselbe Datum und werden als Runden eines Spiels gelesen.
sheet-read-as-games = Jede Zeile wird als ganzes Spiel gelesen, mit allen, die darin Punkte haben.
sheet-game-or-total = { $line } kann ein Spiel oder eine Summe sein: Ergänze ein Datum oder eine Beschriftung.
sheet-not-round-or-total = { $line } ist weder eine Runde noch eine Summe.
sheet-read-as-total = { $line } wird als Summe gelesen.
sheet-adds-up = { $line } zählt die anderen zusammen und wird als Summe gelesen.
sheet-read-as-round = { $line } wird als Runde gelesen, nicht als Summe.
sheet-may-be-round =
    { $line } kann eine Runde sein, { $but ->
        [near-total] sieht aber aus wie die Summe der anderen, nämlich { $sums }.
        [repeat] aber auch die Summe der Runde davor.
        [ranks] zeigt aber die Rangfolge.
        [subtotal] zählt aber die Zeilen davor zusammen.
       *[total] sieht aber aus wie die Summe der anderen.
    } Nummeriere die Runden und beschrifte Summen mit 'Total'.
sheet-round-twice = Runde { $round } steht hier zweimal. Gib jedem Spiel ein eigenes Blatt, eine Datei oder ein Datum.
sheet-round-missing = Runde { $round } fehlt.
sheet-needs-turns = Eine Zeile kann nur ein ganzes Spiel sein, wenn es eine einzige Runde hat. Ein längeres braucht seine Züge.
sheet-one-round-only = Eine Zeile kann nur ein ganzes Spiel sein, wenn es eine einzige Runde hat.
sheet-wrong-winner = Nach diesen Punkten hat { $given } bei { $game } nicht gewonnen.
sheet-tied = Das Spiel bei { $cell } steht unentschieden und bleibt darum offen.
sheet-never-fall = Das können laufende Summen sein, denn sie sinken nie.
sheet-turns-or-totals = Keine Zahl sinkt je, also können das Punkte je Zug oder laufende Summen sein.
sheet-read-as-turns = Keine Zahl sinkt je, aber sie werden als Punkte je Zug gelesen, nicht als laufende Summen.
sheet-may-be-totals = Die Zellen können laufende Summen sein statt Punkte je Zug.
sheet-wrong-total =
    Die Summe von { $name } ist { $total }, aber { $by ->
        [turns] als Punkte je Zug ergeben die Zellen { $due }.
        [totals] die letzte laufende Summe ist { $last }.
        [rules] nach den Regeln sind es { $due }.
       *[either] die Zellen ergeben { $due }, und die letzte ist { $last }.
    }
sheet-goes-from = { $name } geht von { $was } auf { $now }.
sheet-third-farkle =
    { $cost ->
        [0] Nur ein drittes Farkle in Folge kostet Punkte, und hier ist keins fällig.
       *[other] Das ist ein drittes Farkle in Folge, und es kostet { $cost }.
    }
sheet-no-saved-value = Diese Formel hat keinen gespeicherten Wert: Speichere die Datei aus einem Tabellenprogramm.
sheet-not-a-score = { $given } ist keine Punktzahl.
sheet-not-a-score-in = { $given } ist bei { $game } keine Punktzahl.
sheet-unlikely = Zelle { $cell }: { $why }
sheet-not-whole = Punkte sind eine ganze Zahl, nicht { $given }.
sheet-point-or-thousands = { $written } kann { $small } oder { $small }000 sein: Schreib es ohne Punkt.
sheet-rolloff-due = Die Runde davor endete mit Gleichstand, also muss erst eine Zeile 'Roll-off' (Stechen) kommen.
sheet-no-tie = Hier gibt es keinen Gleichstand für ein Stechen.
sheet-game-over = Das Spiel ist schon vor diesem Zug aus.
sheet-no-turn = { $name } ist hier nicht dran.
sheet-gap = { $name } hat hier keine Punkte, aber das Spiel geht weiter.
sheet-write-zero = Für einen Zug ohne Punkte schreib 0.
sheet-write-left = Falls { $name } ausgestiegen ist, schreib 'left'.
sheet-leaving-ends-game = Wäre { $name } ausgestiegen, hätte das Spiel hier geendet.
sheet-starts-late = Die Spalte von { $name } beginnt hier, wie bei einem Einstieg.
sheet-joins = Die Spalte von { $name } beginnt bei { $cell }, also steigt { $name } dort ein.
sheet-joins-with = Die Spalte von { $name } beginnt bei { $cell }, also steigt { $name } dort mit { $points } ein.
sheet-leaves = Die Spalte von { $name } ist ab { $cell } leer, also steigt { $name } dort aus und kann nicht gewinnen.
sheet-needs-box = Bei { $game } beginnt jede Zeile mit einem Feld, etwa { $box }.
sheet-box-out-of-turn = { $name } hat ein Feld außer der Reihe belegt: { $due } hat zu wenige. Für ein Feld ohne Punkte schreib 0.
sheet-wrong-bonus = Der Bonus von { $name } ist nach diesen Regeln { $earned }, nicht { $written }.
