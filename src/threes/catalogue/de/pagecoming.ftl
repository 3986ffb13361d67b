pagecoming-cancel = Abbrechen
pagecoming-name = Name
pagecoming-add = Jemand steigt ein
pagecoming-who = Wer steigt ein?
pagecoming-a-person = Ein Mensch
pagecoming-a-bot = { $face } { $name }: { $about }
pagecoming-starting-scores = Punkte zum Start
pagecoming-starting-chips = Chips zum Start
pagecoming-usual-start = Lass das leer für den üblichen Start.
pagecoming-add-them = Ins Spiel holen
pagecoming-own-phone = Wer hier dazukommt, spielt auf diesem Handy. Fürs eigene Handy: Tisch { $code } öffnen und auf „{ pagecoming-ask }“ tippen.
pagecoming-ask = Darf ich mit?
pagecoming-about-asking = Das Spiel läuft schon. Alle am Tisch können dich hereinlassen.
pagecoming-asks = { $name } möchte mitspielen.
pagecoming-leave = Jemand steigt aus
pagecoming-who-leaves = Wer steigt aus?
pagecoming-about-leaving = Wer aussteigt, bleibt auf dem Block, kommt aber nicht mehr dran und kann nicht gewinnen.
pagecoming-last-one-wins = Dann bleibt nur eine Person übrig, und die gewinnt.
pagecoming-leave-them = Aussteigen
pagecoming-go-on-without = Ohne diese Person weiter
pagecoming-taken-out = { $name } spielt nicht mehr mit. Du kannst bleiben und zuschauen.
pagecoming-left = weg
pagecoming-joined = Einstieg
pagecoming-uncounted = zählt nicht
pagecoming-rename = Namen ändern
pagecoming-whose-name = Wessen Name?
pagecoming-new-name = Neuer Name
pagecoming-rename-them = Namen ändern
pagecoming-end = Spiel beenden
pagecoming-end-now = Das Spiel jetzt beenden?
pagecoming-would-win =
    { $count ->
        [one] { $names } liegt vorn und würde gewinnen.
       *[other] { $names } sind gleichauf und würden sich den Sieg teilen.
    }
pagecoming-whole-rounds = Die laufende Runde würde nicht zählen.
pagecoming-keep-playing = Weiterspielen
pagecoming-secret-waits = Das Spiel wurde abgebrochen, und das lässt sich noch zurücknehmen. Wird das Geheimnis gezeigt, ist das Ende endgültig, wie bei einer Revanche.
pagecoming-show-secret = Geheimnis zeigen
