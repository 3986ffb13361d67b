sets-unknown = Kein Regelsatz heißt { $name }.
sets-no-file = Keine Datei und kein Regelsatz heißt { $name }.
sets-known = Zur Wahl: { $names }.
sets-of-several = { $games } haben alle einen Regelsatz { $name }: Nenne das Spiel.
sets-of-another = { $name } gilt für { $its }, nicht für { $game }.
sets-name-built-in = Den Namen { $name } braucht Threes selbst. Wähl einen anderen.
sets-name-taken = Als { $name } sind schon andere Regeln gemerkt.
sets-full = Es ist Platz für { $most } Regelsätze. Lösch erst einen.
sets-cannot-write = { $path } lässt sich nicht schreiben: { $reason }.
sets-restored =
    { $count ->
        [one] { $count } Regelsatz gemerkt.
       *[other] { $count } Regelsätze gemerkt.
    }
sets-link-short = Dieser Link ist abgeschnitten, also fehlen vielleicht Regeln. Lass ihn dir neu schicken oder scanne den QR-Code.
sets-link-newer = Dieser Link kommt von einem neueren Threes. Aktualisiere Threes hier und öffne ihn noch mal.
sets-link-damaged = Dieser Link ist beschädigt. Lass ihn dir neu schicken oder scanne den QR-Code.
sets-link-unusable = Die Regeln aus diesem Link lassen sich hier nicht spielen. { $fault } Der Link ist beschädigt oder kommt von einem Threes mit mehr Spielen oder Regeln.
sets-named = Regeln mit Namen, für --rules
sets-how-to-replace = Zum Ersetzen ergänze --remove mit demselben Namen.
sets-kept = Gemerkt als { $name }, in { $file }.
sets-removed = { $name } ist entfernt. Die Datei heißt jetzt { $file }.
sets-not-kept = { $name } ist eingebaut und lässt sich nicht löschen.
sets-keep = Regeln merken…
    .heading = Regeln merken
    .question = Wie sollen sie heißen? Ab jetzt werden sie zuerst angeboten.
sets-change = Umbenennen/löschen…
    .rename = Umbenennen
    .remove = Löschen
    .question = Wie sollen sie jetzt heißen?
sets-replace = Als { $name } sind andere Regeln gemerkt. Diese hier ersetzen sie.
sets-remove = { $name } löschen?
    .no = Nein, behalten
    .yes = Ja, löschen
