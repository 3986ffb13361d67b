habit-times =
    { $count ->
        [1] einmal
        [2] zweimal
       *[other] { $count }-mal
    }
habit-rolls-on = { $name } hat { habit-times } weitergewürfelt, als Sichern besser war.
    .unnamed = { habit-times } weitergewürfelt, als Sichern besser war
    .title = Weitergewürfelt, als Sichern besser war
habit-banks-early = { $name } hat { habit-times } gesichert, als Weiterwürfeln besser war.
    .unnamed = { habit-times } gesichert, als Weiterwürfeln besser war
    .title = Gesichert, als Weiterwürfeln besser war
habit-keeps-many = { $name } hat { habit-times } zu viele Würfel behalten.
    .unnamed = { habit-times } zu viele Würfel behalten
    .title = Zu viele Würfel behalten
habit-keeps-few = { $name } hat { habit-times } zu wenige Würfel behalten.
    .unnamed = { habit-times } zu wenige Würfel behalten
    .title = Zu wenige Würfel behalten
habit-wrong-dice = { $name } hat { habit-times } die falschen Würfel behalten.
    .unnamed = { habit-times } die falschen Würfel behalten
    .title = Die falschen Würfel behalten
habit-wastes-free-roll = { $name } hat { habit-times } den Freiwurf genommen, als Behalten besser war.
    .unnamed = { habit-times } den Freiwurf genommen, als Behalten besser war
    .title = Freiwurf genommen, als Behalten besser war
habit-misses-free-roll = { $name } hat { habit-times } Würfel behalten, als der Freiwurf besser war.
    .unnamed = { habit-times } Würfel behalten, als der Freiwurf besser war
    .title = Behalten, als der Freiwurf besser war
habit-fills-early = { $name } hat { habit-times } ein Feld belegt, als Würfeln besser war.
    .unnamed = { habit-times } ein Feld belegt, als Würfeln besser war
    .title = Feld belegt, als Würfeln besser war
habit-rolls-again = { $name } hat { habit-times } neu gewürfelt, als Eintragen besser war.
    .unnamed = { habit-times } neu gewürfelt, als Eintragen besser war
    .title = Neu gewürfelt, als Eintragen besser war
habit-wrong-box = { $name } hat { habit-times } das falsche Feld belegt.
    .unnamed = { habit-times } das falsche Feld belegt
    .title = Das falsche Feld belegt
habit-wrong-move = { $name } hat { habit-times } falsch gewählt.
    .unnamed = { habit-times } falsch gewählt
    .title = Falsch gewählt
