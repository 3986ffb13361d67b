label-roll = Lancer
label-stand = Rester
label-keep = Garder { $dice }
label-keep-none = Tout relancer
label-free-roll = Lancer gratuit
label-bank = Encaisser
label-bank-points = Encaisser { $points }
label-fill = Remplir { $box }
label-score-in = Marquer { $points } en { $box }
# A turn is named like a heading, so that no name follows « de ». Sentences put it in « ».
label-turn = { $name }, tour { $number }
label-turn-unfinished = { $name }, tour inachevé
label-turn-box = { $name }, case { $box }
label-turn-round = { $name }, manche { $number }
label-turn-rolloff = { $name }, barrage
label-turn-made = { $turn } : { $made }
label-turn-made-with = { $turn } : { $made } ({ $dice })
label-house-rule = { $setting } : { $value }
label-house-choice = { $setting } : { LOWER($choice) }
label-for-player = { $name } { $value }
label-with-house-rules = { $game } ({ $rules })
label-games-threes = Deux jeux s’appellent Threes
label-games-relatives = Leurs cousins
label-games-own = Tes jeux
label-also-called = Aussi appelé { $names }.
label-measure-chips = Jetons
label-measure-scores = Scores
label-measure-hands = Mains
label-row-tie = Barr.
label-row-bonus = Bonus
label-row-head-start = Avance
label-row-joined = Entre avec
label-out = à sec
label-pot = Pot
    .pot = { $pot } pour { $name }
    .carry = { $pot } en report
    .rolloff = { $pot } en barrage
    .paid = { $pot } en barrage, après mise ({ $names })
label-cell-bust =
    { $word ->
       *[bust] raté
        [farkle] farkle
    }
label-cell-third-farkle = 3e farkle
label-cell-towards = { $made }/{ $at }
label-cell-beaten = perdu
label-cell-outright = gagne
label-cell-left = abandon
label-cell-uncounted = non compté
label-cell-chips =
    { $count ->
        [one] jeton
       *[other] jetons
    }
label-cell-with-note = { $text } ({ $note })
label-ask-faces =
    { $dice ->
        [one] { $name }, lance et tape la face :
       *[other] { $name }, lance et tape les { $dice } faces :
    }
label-ask-faces-or-score =
    { $dice ->
        [one] { $name }, lance et tape la face, ou le tour entier avec '{ $example }' :
       *[other] { $name }, lance et tape les { $dice } faces, ou le tour entier avec '{ $example }' :
    }
