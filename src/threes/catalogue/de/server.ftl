server-no-table = Es gibt keinen Tisch { $code }. Prüf den Code.
server-table-deleted = Tisch { $code } wurde aus dem Verlauf gelöscht.
server-not-started = Das Spiel hat noch nicht begonnen.
server-no-hints = Dieser Tisch spielt ohne Tipps.
server-no-preview = Eine Vorschau gibt es nur bei echten Würfeln.
server-rematch-is-for-players = Eine Revanche gibt es nach dem Spiel, für alle, die mitgespielt haben.
server-rematch-begun = Das nächste Spiel läuft schon, an Tisch { $code }. Geh dorthin oder eröffne einen neuen Tisch.
server-busy = Der Server ist mit anderen Tischen beschäftigt. Versuch es gleich noch mal.
server-coach-is-thinking = Der Coach überlegt noch.
server-too-many-requests = Zu viele Anfragen. Warte kurz.
server-too-many-messages = Zu viele Nachrichten. Warte kurz.
server-too-many-wrong-codes = Zu viele falsche Codes. Warte eine Minute.
server-too-many-new-tables = Zu viele neue Tische. Warte eine Minute.
server-too-many-open-tables = Mehr offene Tische schafft der Server nicht. Versuch es später wieder.
server-too-many-connections = Von deiner Adresse kommen zu viele Verbindungen.
server-too-many-tabs = Dieser Tisch ist hier in zu vielen Tabs offen. Schließ ein paar.
server-too-many-watchers =
    { $most ->
        [one] An diesem Tisch schaut schon { $most } Person zu.
       *[other] An diesem Tisch schauen schon { $most } Personen zu.
    }
server-too-many-corrections = An diesem Tisch gab es zu viele Korrekturen. Zurücknehmen geht noch.
server-too-much-imported = Es wurde zu viel importiert. Versuch es später wieder.
server-game-too-long = Dieses Spiel ist zu lang für den Server. Lade sein Protokoll herunter.
server-entry-too-long = Eine Eingabe darf höchstens { $most } Zeichen haben. Gib einen langen Zug in Teilen ein, oder nur seine Punkte.
server-turn-too-long = Ein Zug darf höchstens { $most } Würfe haben. Beende ihn.
server-message-too-large = Eine Nachricht darf höchstens { $most } Bytes haben.
server-body-too-large = Das ist zu groß: Erlaubt sind { $most } Bytes.
server-not-found = Nicht gefunden.
server-unknown-name = Dieser Server heißt nicht { $name }. Nimm localhost oder trag den Namen in THREES_HOSTS ein.
server-other-page = Das darf nur die Seite des Tischs anfragen.
server-wrong-key = Das ist nicht der Link, den dieser Server angezeigt hat.
server-coach-failed = Das konnte der Coach hier nicht berechnen ({ $error }).
