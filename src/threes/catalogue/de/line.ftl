line-question = { $question } (Enter für { $default })
line-resume = resume: { $game } fortsetzen, mit { $players }.
line-which-game = Welches Spiel?
line-played-lately = Zuletzt dabei: { $names }.
line-who-plays = Wer spielt mit?
line-no-house-rules = none: Die üblichen Regeln.
line-last-rules = last: Wie letztes Mal, { $game }.
line-house-rules = Hausregeln, als 'name = value' mit Kommas dazwischen?
line-not-a-house-rule = Schreib eine Hausregel als 'name = value', nicht { $typed }.
line-given-twice = { $name } ist doppelt angegeben.
line-real-dice = Spielt ihr mit echten Würfeln?
line-roll-for-order = Die Reihenfolge auswürfeln?
line-yes-or-no = Antworte mit yes (ja) oder no (nein).
line-title = { $game }: { $players }.
line-help = Du kannst auch eingeben: hint (Tipp), tutor (warnt vor einem teuren Fehler), card (der Block), rules (Regeln), leave (ein Bot nimmt deinen Platz; oder nenne einen, etwa 'leave medium'), join NAME (einsteigen), leave NAME (aussteigen), rename ALT NEU (umbenennen), end (vorzeitig beenden), undo und correct (zurücknehmen und korrigieren, bei echten Würfeln), help (Hilfe), quit (verlassen). Für roll (würfeln), bank (sichern) und hint reichen r, b und h.
line-turn = { $name } ist dran.
line-standings = { $measure }: { $standings }.
line-to-move = { $name } ist dran.
line-turn-unfinished = Der Zug von { $name } ist noch offen: { $words }.
line-open-box = { $box } { $points }
line-open-boxes = Freie Felder: { $boxes }.
line-towards-bonus = Für den Bonus: { $made } von { $needed }.
line-bot-plays-for = Der Bot { $kind } spielt jetzt für { $name }.
line-paused = Pause: Nach { $moves } Aktionen der Bots hat noch niemand gewonnen.
line-too-long = (eine sehr lange Zeile)
line-tutor =
    { $on ->
        [yes] Der Tutor ist an.
       *[no] Der Tutor ist aus.
    }
line-hint-or-again = Gib hint ein, um sie zu sehen, oder noch mal deine Wahl, um dabei zu bleiben.
line-how-to-join = Sag, wer einsteigt, etwa 'join Cy', 'join Cy with 20' oder 'join bot:easy'.
line-how-to-rename = Nenne den alten und den neuen Namen, etwa 'rename Bob Robert'.
line-player-or-bot = Mit '{ $name }: leaves' steigt diese Person aus, mit 'leave bot:{ $kind }' gibst du deinen Platz einem Bot.
line-no-leading = Die Regeln sagen, wer beginnt. Nur ein Protokoll kann das anders festlegen.
line-end-now = Das Spiel jetzt beenden? Gib yes für ja ein, oder drück Enter für nein.
line-undo-if-slip = War das ein Versehen, nimm es mit undo zurück.
line-undo-would = Mit undo nimmst du zurück: { $what }.
line-undo-or-finish = Mit undo nimmst du zurück: { $what }. Mit Enter ist Schluss.
line-how-to-correct = Nenne die Nummer des Zugs und wie er wirklich war, etwa '{ $example }'.
line-missing-turn = { $request } Gib den Zug ein, oder brich mit Enter ab.
line-save-anyway = Trotzdem speichern? Gib yes für ja ein, oder drück Enter für nein.
line-unchanged = Nichts wurde geändert.
