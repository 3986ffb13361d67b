history-day-and-time = { $day }, { $time }
history-undated = ohne Datum
history-title = Verlauf
history-column-id = ID
history-column-date = Datum
history-column-game = Spiel
history-column-players = Dabei (★ Sieg)
history-player-score =
    { $won ->
        [yes] ★{ $name } { $score }
       *[no] { $name } { $score }
    }
history-player-left = { $name } { $score } (ausgestiegen)
history-scores-ended-early = { $scores } (abgebrochen)
history-scores-unfinished = { $scores } (offen)
history-count =
    { $count ->
        [one] ★ Sieg · { $count } Spiel
       *[other] ★ Sieg · { $count } Spiele
    }
history-empty = Hier gibt es noch keine Spiele. Spiel eins, oder importiere ein Protokoll oder einen Spielzettel.
history-empty-terminal = Noch keine Spiele. Spiel eins, oder importiere mit I einen Spielzettel.
history-empty-page = Noch wurde nicht gespielt. Jedes Spiel wird hier aufbewahrt.
history-none-match = Kein Spiel passt zu dieser Auswahl.
history-latest = Das sind die neuesten { $shown } von { $count }: --all zeigt den Rest.
history-how-to-open = Um eins zu öffnen, ergänze --show { $id }
history-of-computer = Alle hier gespeicherten Spiele.
history-of-device = Die Spiele dieses Geräts.
history-link-expired = Der private Link ist abgelaufen, darum stehen hier nur die Spiele dieses Geräts. Die anderen sind sicher: Öffne den Link, den der Server beim letzten Start angezeigt hat.
history-reading = Neue Spiele werden gelesen
history-skipped = Übersprungen: { $fault }
history-skipped-more = ('threes history' nennt alle { $count }.)
history-heading-unfinished = { $rules }, { $when }: offen
history-heading-alone = { $rules }, { $when }: beendet
history-heading-won =
    { $count ->
        [1] { $rules }, { $when }: Sieg für { $winners }
       *[other] { $rules }, { $when }: geteilter Sieg für { $winners }
    }
history-heading-alone-early = { $rules }, { $when }: abgebrochen
history-heading-won-early =
    { $count ->
        [1] { $rules }, { $when }: abgebrochen, Sieg für { $winners }
       *[other] { $rules }, { $when }: abgebrochen, geteilter Sieg für { $winners }
    }
history-total = Summe
history-to-move = { $name } ist dran.
history-at-table =
    { $finished ->
        [yes] Gespielt am Web-Tisch { $code }.
       *[no] Gespielt am Web-Tisch { $code }. Zum Weiterspielen starte 'threes serve' und geh an diesen Tisch.
    }
history-in-file =
    { $finished ->
        [yes] Das Protokoll ist { $path }
       *[no] Weiterspielen: threes resume "{ $path }"
    }
history-on-phone = Es gehört zu einem Handy. Für eine eigene Kopie zum Weiterspielen importiere { $path }
history-no-card = Das Ergebnis gilt wie gespielt, aber der Block braucht die Datei von { $title }, wie sie damals war. { $fault }
history-no-card-on-server = Das Ergebnis gilt, aber der Block braucht das Spiel, wie es damals war, und das fehlt dem Server.
history-scores-and-fault = { $scores }. { $fault }
history-other-scores = Die Züge ergeben jetzt andere Punkte oder folgen anderen Regeln.
history-other-winner = Mit diesen Zügen gewinnt jetzt jemand anderes.
history-delete = Dieses Spiel löschen?
    .about = Es verschwindet aus Verlauf und Statistik. Sein Protokoll bleibt und lässt sich wieder importieren.
    .no = Nein, behalten
    .yes = Ja, löschen
history-delete-it = Löschen
history-delete-no-copy = Es bleibt keine Kopie. Lade es also erst herunter, falls du es noch brauchst.
history-delete-table-here = Die anderen behalten ihre Kopie.
history-delete-table-everywhere = Sein Tisch verschwindet auch von allen Handys, und der Code öffnet ihn nicht mehr.
history-delete-phone-keeps = Ein Handy, das es importiert hat, behält seine Kopie.
history-deleted = Das Spiel ist aus dem Verlauf gelöscht.
history-deleted-file-left = Seine Datei { $path } bleibt, wie sie ist.
history-deleted-bring-back = Um es zurückzuholen, importiere { $path }
history-import = Import
    .ask = Nenne ein Protokoll, einen Spielzettel (CSV oder .xlsx), ein Zip oder einen Ordner, oder zieh die Datei hierher.
    .which-game = Zu welchem Spiel gehört der Zettel?
    .reading = Lesen
    .adding = Importieren
history-added =
    { $count ->
        [one] { $count } Spiel ist neu im Verlauf
       *[other] { $count } Spiele sind neu im Verlauf
    }
history-updated =
    { $count ->
        [one] { $count } Spiel wurde aktualisiert
       *[other] { $count } Spiele wurden aktualisiert
    }
history-known =
    { $count ->
        [one] { $count } Spiel war schon im Verlauf
       *[other] { $count } Spiele waren schon im Verlauf
    }
history-clauses =
    { $count ->
        [1] { $first }.
        [2] { $first }; { $last }.
       *[3] { $first }; { $middle }; { $last }.
    }
history-more-faults = Und noch { $count } mehr.
history-no-such-file = Diese Datei gibt es nicht.
history-empty-folder = In diesem Ordner sind keine Protokolle oder Spielzettel.
history-device-full = Ein Gerät fasst { $most } importierte Spiele. Lösch erst ein paar.
history-backup-damaged = Die Datei ist beschädigt oder braucht ein neueres Threes, darum werden nur die Protokolle gelesen.
history-backup-lacks = Die Datei fehlt.
history-backup-stray = Die Datei gehört nicht zum Backup: Importiere sie einzeln.
history-too-long-to-import = Ein Spiel ist zu lang für die Seite. Nimm dafür threes import.
history-too-many-sheets = Die Seite nimmt { $most } Spielzettel auf einmal: Nutze threes import.
history-export = Export
    .ask = Nenne eine neue Datei: spiele.csv für eine Tabelle oder spiele.zip für ein Backup.
    .writing = Exportieren
history-exported =
    { $count ->
        [one] { $count } Spiel in { $path } geschrieben.
       *[other] { $count } Spiele in { $path } geschrieben.
    }
history-export-ending = Der Name muss auf .csv oder .zip enden.
history-export-not-zip = Protokolle werden in eine .zip-Datei exportiert, nicht in { $name }.
history-export-exists = Diese Datei gibt es schon: Wähl einen anderen Namen.
history-counted-as = { $name } zählt als { $into }.
history-merged = Die Spiele von { $name } zählen jetzt für { $into }.
history-unmerged = { $name } und { $into } sind wieder zwei Personen.
history-one-player = Diese Namen sind schon eine Person: { $name }.
history-two-people = { $name } und { $into } haben gegeneinander gespielt, sind also zwei Personen.
history-not-merged = { $name } ist mit keinem anderen Namen vereint.
history-no-game = Im Verlauf gibt es kein Spiel mit der ID { $id }.
history-no-player = Im Verlauf heißt niemand { $name }.
history-game-gone = Dieses Spiel gibt es nicht mehr.
history-not-a-file = Das ist keine Datei.
history-cannot-read = { $path } lässt sich nicht lesen: { $reason }.
history-cannot-write = { $path } lässt sich nicht schreiben: { $reason }.
history-cannot-save = Das ließ sich nicht speichern: { $reason }.
history-cannot-keep = Das Spiel ließ sich nicht speichern: { $reason }.
history-cannot-delete = Das Spiel ließ sich nicht löschen: { $reason }.
history-label-damaged = { $path }, das Etikett von { $place }, ist nicht lesbar. Lösch es, dann erscheint das Spiel mit der heutigen Wertung.
history-notes-damaged = { $path } ist nicht lesbar, darum fehlen vereinte Namen, gelöschte Tische und Antworten auf Rätsel.
history-needs-cookie = Der Verlauf erkennt ein Gerät an einem Cookie. Erlaube hier Cookies.
history-review-later = Den Rückblick gibt es nach dem Spiel.
history-cannot-move = Nur ein offenes, importiertes Spiel kann an einen Tisch umziehen.
history-too-long-to-move = Dieses Spiel ist zu lang für den Umzug. Lade es herunter und setze es fort.
history-too-long-to-open = Dieses Spiel ist zu lang für die Seite. Öffne es mit threes history.
history-name-one-player = Nenne eine Person, nicht { $names }.
history-name-the-player = Nenne auch die Person, etwa so: threes stats Ann --merge Annie
history-flags-clash = { $one } und { $other } gehen nicht zusammen.
