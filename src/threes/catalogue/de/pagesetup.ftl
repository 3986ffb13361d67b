pagesetup-set-table = Tisch eröffnen
pagesetup-moment = Einen Moment
pagesetup-setting = Tisch wird eröffnet…
pagesetup-sitting = Wie spielt ihr?
pagesetup-choice-phone-each = Je ein Handy
    .help = Alle scannen einen Code.
pagesetup-choice-one-phone = Ein Handy
    .help = Reihum, oder gegen Bots.
pagesetup-choice-real-dice = Echte Würfel
    .help = Ihr würfelt, die Seite zählt.
pagesetup-presets = Welche Regeln?
pagesetup-as-last-time = Wie zuletzt
pagesetup-coach = Coach
pagesetup-choice-hints = Tipps erlauben
    .help = Alle dürfen nach der besten Wahl fragen.
pagesetup-choice-chances = Zeigen, wer führt
    .help = Ein Balken zeigt laufend die Chancen.
pagesetup-more-rules = Mehr Regeln
pagesetup-other = Andere
pagesetup-other-number = { $setting }: andere Zahl
pagesetup-bad-number =
    { $step ->
        [1] „{ $setting }“ muss eine ganze Zahl von { $least } bis { $most } sein.
       *[other] „{ $setting }“ muss ein Vielfaches von { $step } sein, von { $least } bis { $most }.
    }
pagesetup-table = Punktetabelle
    .help = Gib eigene Punkte ein oder schalte eine Zeile aus. Dann zählen nur ihre Teile.
pagesetup-line-off = Aus
pagesetup-line-points = { $setting }: Punkte
pagesetup-change = Spiel und Regeln
pagesetup-game = Spiel
pagesetup-use-rules = Übernehmen
pagesetup-blank-title = Block für { $game }
pagesetup-blank = Leerer Block
pagesetup-name = Name
pagesetup-head-start = Vorsprung
pagesetup-back = Zurück
pagesetup-print = Drucken
