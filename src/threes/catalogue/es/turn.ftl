turn-title-roll-or-bank = tirar o anotar
turn-title-keep-one = guardar al menos uno
turn-title-reroll = guardar y repetir
turn-title-keep-scoring = guardar lo que puntúa, y tirar o anotar
turn-title-own = propio
turn-a-bust =
    { $word ->
       *[bust] una pifia
        [farkle] un farkle
    }
turn-a-face =
    { $article ->
        [none] «{ $face }»
       *[other] un { $face }
    }
turn-bust-cry =
    { $word ->
       *[bust] ¡Pifia!
        [farkle] ¡Farkle!
    }
turn-rolls = { $name } saca { $dice }.
turn-rolls-to = { $name } saca { $dice }: { $total } en este turno.
turn-keeps =
    { $count ->
        [0] { $name } no guarda nada.
       *[other] { $name } guarda { $dice }.
    }
turn-chooses = { $name } elige «{ $move }».
turn-ask-move = { $name }, { $hand }: ¿{ $moves }?
turn-ask-faces-or-move =
    { $dice ->
        [one] { $name }, { $hand }: escribe la cara, o { $moves }:
       *[other] { $name }, { $hand }: escribe las { $dice } caras, o { $moves }:
    }
turn-at-start = al empezar el turno
turn-with-parts = con { $parts }
turn-part-total = { $count } en este turno
turn-part-kept =
    { $count ->
        [0] ningún dado guardado
        [one] { $dice } guardado
       *[other] { $dice } guardados
    }
turn-part-roll =
    { $count ->
        [0] ningún dado tirado
       *[other] { $dice } en la tirada
    }
turn-part-rolls-left =
    { $count ->
        [one] { $count } tirada restante
       *[other] { $count } tiradas restantes
    }
turn-weights = El dado no es equilibrado. Sus caras salen así: { $faces }.
turn-weight = { $face } ({ $weight } de cada { $sides })
turn-bank-explain =
    { $dice ->
        [one] Tira un dado y suma los puntos al total del turno. Luego elige: tirar otra vez, o anotar ese total en tu puntuación y pasar el dado.
       *[other] Tira { WORD($dice) } dados y suma los puntos al total del turno. Luego elige: tirar otra vez, o anotar ese total en tu puntuación y pasar los dados.
    }
turn-bank-rule =
    { $twice ->
        [yes] ¡No saques { $danger } dos veces seguidas!
       *[no] ¡No saques { $danger }!
    }
turn-bank-max-rolls =
    { $rolls ->
        [one] Tras { $rolls } tirada, el turno se anota automáticamente.
       *[other] Tras { $rolls } tiradas, el turno se anota automáticamente.
    }
turn-bank-safety-turn = Cuando el total del turno es de { $safety } o más, estás a salvo: una tirada que te costaría puntos anota todo el turno.
turn-bank-safety-score = Cuando llevas anotados { $safety } o más, estás a salvo: una tirada que te costaría puntos anota todo el turno.
turn-bank-warned =
    { $safe ->
        [yes] { $name } saca { $dice }. ¡Cuidado: si se repite, termina el turno!
       *[no] { $name } saca { $dice }. ¡Cuidado: si se repite, es pifia!
    }
turn-bank-ask = { $name }, llevas { $total } en este turno: ¿tirar (roll) o anotar (bank)?
turn-bank-ask-real =
    { $dice ->
        [one] { $name }, llevas { $total } en este turno: escribe la cara, o bank para anotar:
       *[other] { $name }, llevas { $total } en este turno: escribe las { $dice } caras, o bank para anotar:
    }
turn-bank-position = con { $total } en este turno
turn-bank-position-warned = con { $total } en este turno, justo después de { $danger }
turn-bank-when-warned = Anota solo justo después de { $danger }; hasta entonces, tirar no tiene riesgo.
turn-bank-when-safe = A partir de { $safety } tirar no tiene riesgo, así que ahí anota solo para ganar.
turn-one-die-explain = Tira un dado y suma lo que salga al total del turno. Luego elige: tirar otra vez, o anotar ese total en tu puntuación y pasar el dado.
turn-one-die-void = Sacar un { $dead } es pifia: el turno termina y sus puntos se pierden.
turn-one-die-double = Un { $dead } no suma nada, y aún puedes tirar o anotar. Un segundo { $dead } seguido es pifia: el turno termina y sus puntos se pierden.
turn-one-die-penalty = Un { $dead } termina el turno: anotas su total menos una multa de { $penalty }. La puntuación nunca baja de 0.
turn-one-die-points = No hay pifias: el { $dead } puntúa como cualquier otra cara.
turn-one-die-endless = No hay pifias, así que gana quien empieza. Limita las tiradas por turno (max-rolls).
    .in-form = No hay pifias, así que gana quien empieza. Pon un límite en «Máx. tiradas».
turn-two-dice = Cada tirada suma los dos dados. Un { $dead } es pifia: el turno termina y sus puntos se pierden. Dos { $dead } terminan el turno y, además, dejan tu puntuación en 0.
turn-keep-explain =
    { $dice ->
        [one] Tira un dado y guárdalo.
        [2] Tira dos dados y guarda uno o los dos. Si guardas uno, vuelve a tirar el otro y guárdalo.
       *[other] Tira { WORD($dice) } dados y guarda al menos uno. Tira el resto, y así hasta guardar los { WORD($dice) }. Un dado guardado no se vuelve a tirar.
    }
turn-keep-other-moon = En muchas mesas, «tocar la luna» es sacar cinco 6. Aquí es sacar cinco 3, y la regla de la casa «Cinco 6» dice qué pasa con cinco 6.
turn-keep-rule = Cada { $face } vale { $points }.
turn-keep-rule-needed = Necesitas { $faces }.
turn-keep-working = Los dados { $dice } valen { $sum }.
turn-keep-working-needed = Con { $faces }, el resto vale { $sum }.
turn-keep-lacking = Faltó sacar { $faces }.
turn-keep-needing = { $name } guarda { $dice }: aún necesita { $faces }.
turn-keep-so-far =
    { $points ->
        [one] { $name } guarda { $dice }: { $points } punto por ahora.
       *[other] { $name } guarda { $dice }: { $points } puntos por ahora.
    }
turn-keep-free-roll = { $name } usa la tirada gratis, y luego debe guardar al menos dos dados.
turn-keep-ask =
    { $least ->
        [0] { $name }, ¿cuáles guardas de { $dice }? (como '{ $example }', o todos: 'keep all'; 'keep none' o f es tu tirada gratis)
       *[1] { $name }, ¿cuáles guardas de { $dice }? (como '{ $example }', o todos: 'keep all')
        [2] { $name }, ¿cuáles guardas de { $dice }? Al menos dos (como '{ $example }', o todos: 'keep all')
    }
turn-keep-position-free =
    { $least ->
        [0] { $position }, con la tirada gratis disponible
       *[1] { $position }, con la tirada gratis ya usada
        [2] { $position }, con dos que guardar de esta tirada gratis
    }
turn-keep-position =
    { $count ->
        [0] salió { $roll }
       *[other] salió { $roll } tras guardar { $kept }
    }
turn-hold-explain-once =
    { $dice ->
        [one]
            { $boxes ->
                [yes] Tira un dado una vez y llena una casilla libre, aunque sea con 0.
               *[no] Tira un dado una vez.
            }
       *[other]
            { $boxes ->
                [yes] Tira { WORD($dice) } dados una vez y llena una casilla libre, aunque sea con 0.
               *[no] Tira { WORD($dice) } dados una vez.
            }
    }
turn-hold-explain =
    { $dice ->
        [one] Tira un dado hasta { WORD($rolls) } veces.
       *[other] Tira { WORD($dice) } dados hasta { WORD($rolls) } veces. Entre tiradas, guarda los que quieras; un dado guardado se puede volver a tirar después.
    }
turn-hold-stand =
    { $dice ->
        [one] Puedes plantarte tras cualquier tirada, guardándolo.
       *[other] Puedes plantarte tras cualquier tirada, guardándolos todos.
    }
turn-hold-fill =
    Tras cualquier tirada puedes llenar una casilla libre, y tras la { $rolls ->
        [2] segunda
        [3] tercera
       *[other] última
    } debes hacerlo, aunque sea con 0.
turn-hold-making = { $name } saca { $dice } y tiene { $hand }.
turn-hold-ask-stand =
    { $rolls ->
        [one] { $name }, ¿cuáles guardas de { $dice } (queda { $rolls } tirada)? ('keep all' es plantarse con { $hand })
       *[other] { $name }, ¿cuáles guardas de { $dice } (quedan { $rolls } tiradas)? ('keep all' es plantarse con { $hand })
    }
turn-hold-ask-box =
    { $rolls ->
        [0] { $name }, ¿qué casilla llenas? (como '{ $example }')
        [one] { $name }, ¿cuáles guardas de { $dice } (queda { $rolls } tirada), o qué casilla llenas? (como '{ $example }')
       *[other] { $name }, ¿cuáles guardas de { $dice } (quedan { $rolls } tiradas), o qué casilla llenas? (como '{ $example }')
    }
turn-hold-position =
    { $rolls ->
        [one] con { $dice } y { $rolls } tirada restante
       *[other] con { $dice } y { $rolls } tiradas restantes
    }
turn-yacht-classic = De Unos a Seises, cada casilla vale la suma de esa cara. El full, tres de una cara y dos de otra, suma los cinco dados. El póker, cuatro iguales, suma esos cuatro. La escalera menor (del 1 al 5) y la mayor (del 2 al 6) valen 30. Libre suma los cinco dados. El Yacht, cinco iguales, vale 50.
turn-yacht-modern = De Unos a Seises, cada casilla vale la suma de esa cara, y dan un bono de 35 en cuanto suman 63. El full (tres de una cara y dos de otra, o cinco iguales) y el póker (cuatro iguales) suman los cinco dados. La escalera menor, cuatro seguidos, vale 15, y la mayor, cinco seguidos, 30. Libre suma los cinco dados. El Yacht, cinco iguales, vale 50.
turn-pick-explain =
    { $dice ->
        [one] Tira un dado. Si puntúa, guárdalo y súmalo al total del turno. Luego anota, o vuelve a tirarlo.
        [2] Tira dos dados. Guarda uno o los dos, si puntúan, y súmalos al total del turno. Luego anota, o tira el otro. Cuando han puntuado los dos, vuelve a tirarlos: son dados calientes. Los dados de tiradas distintas nunca se combinan.
       *[other] Tira { WORD($dice) } dados. Guarda uno o más que puntúen y súmalos al total del turno. Luego anota, o tira el resto. Cuando han puntuado los { WORD($dice) }, vuelve a tirarlos todos: son dados calientes. Los dados de tiradas distintas nunca se combinan.
    }
turn-pick-rule = Guarda dados que puntúen.
turn-pick-bust = Una tirada en la que nada puntúa es { $danger }: el turno termina sin puntos.
turn-pick-opening = La primera vez debes anotar al menos { $least }.
turn-pick-must-roll = Con dados calientes no puedes anotar: debes volver a tirarlos.
turn-pick-keeps = { $name } guarda { $dice } y suma { $gain }: { $total } en este turno.
turn-pick-hot-dice = ¡Dados calientes!
turn-pick-ask-keep = { $name }, ¿cuáles guardas de { $dice }? ('{ $best }' es lo que más da: { $points })
turn-pick-ask =
    { $dice ->
        [one] { $name }, llevas { $total } en este turno: ¿tirar { $dice } dado (roll) o anotar (bank)?
       *[other] { $name }, llevas { $total } en este turno: ¿tirar { $dice } dados (roll) o anotar (bank)?
    }
turn-pick-ask-real =
    { $dice ->
        [one] { $name }, llevas { $total } en este turno: escribe { $dice } cara, o bank para anotar:
       *[other] { $name }, llevas { $total } en este turno: escribe { $dice } caras, o bank para anotar:
    }
turn-pick-position-rolled = con { $total } en este turno y la tirada { $dice }
turn-pick-position =
    { $dice ->
        [one] con { $total } en este turno y { $dice } dado por tirar
       *[other] con { $total } en este turno y { $dice } dados por tirar
    }
turn-pick-when-to-bank = Eso es con uno o dos dados por tirar; con más, sigue hasta un total mayor.
turn-farkle-table = Un 1 vale 100, y un 5 vale 50. Tres 1 valen { $ones }, y un trío de otra cara, 100 veces esa cara.
    .straight = Del 1 al 6 vale { $points }.
    .short-straight = Del 1 al 5, o del 2 al 6, vale { $points }.
    .three-pairs = Tres pares valen { $points }.
    .four-and-pair = Cuatro iguales y un par valen { $points }.
    .two-triples = Dos tríos valen { $points }.
turn-farkle-line =
    .single = Cada { $face }
    .three = Trío de { $face }
    .alike =
        { $count ->
            [4] Cuatro iguales
            [5] Cinco iguales
           *[6] Seis iguales
        }
    .times = { $times } × el trío
    .apart = { $points } por separado
    .or-higher = o del 2 al 6
