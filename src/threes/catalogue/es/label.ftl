label-roll = Tirar
label-stand = Plantarse
label-keep = Guardar { $dice }
label-keep-none = Repetir todos
label-free-roll = Tirada gratis
label-bank = Anotar
label-bank-points = Anotar { $points }
label-fill = Llenar { $box }
label-score-in = Anotar { $points } en { $box }
# Each is masculine and has no article, so that other messages can say «el» or «del».
label-turn = turno { $number } de { $name }
label-turn-unfinished = turno sin terminar de { $name }
label-turn-box = turno de { $name } en { $box }
label-turn-round = turno de { $name } en la ronda { $number }
label-turn-rolloff = desempate de { $name }
label-turn-made = { $turn }: { $made }
label-turn-made-with = { $turn }: { $made } ({ $dice })
label-house-rule = { $setting }: { $value }
label-house-choice = { $setting }: { LOWER($choice) }
label-for-player = { $name } { $value }
label-with-house-rules = { $game } ({ $rules })
label-games-threes = Dos juegos se llaman Threes
label-games-relatives = Sus parientes
label-games-own = Los tuyos
label-also-called = También se llama { $names }.
label-measure-chips = Fichas
label-measure-scores = Puntos
label-measure-hands = Manos
label-row-tie = Des.
label-row-bonus = Bono
label-row-head-start = Ventaja
label-row-joined = Entra con
label-out = fuera
label-pot = Bote
    .pot = { $pot } para { $name }
    .carry = { $pot } se acumula
    .rolloff = { $pot }, empate
    .paid = { $pot }, empate, tras pagar { $names }
label-cell-bust =
    { $word ->
       *[bust] pifia
        [farkle] farkle
    }
label-cell-third-farkle = 3.er farkle
label-cell-towards = { $made }/{ $at }
label-cell-beaten = pierde
label-cell-outright = gana
label-cell-left = se fue
label-cell-uncounted = no cuenta
label-cell-chips =
    { $count ->
        [one] ficha
       *[other] fichas
    }
label-cell-with-note = { $text } ({ $note })
label-ask-faces =
    { $dice ->
        [one] { $name }, tira y escribe la cara:
       *[other] { $name }, tira y escribe las { $dice } caras:
    }
label-ask-faces-or-score =
    { $dice ->
        [one] { $name }, tira y escribe la cara, o el turno entero como '{ $example }':
       *[other] { $name }, tira y escribe las { $dice } caras, o el turno entero como '{ $example }':
    }
