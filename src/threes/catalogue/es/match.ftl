match-turn = Turno { $number }
match-round = Ronda { $number }
match-rolloff = Desempate
match-bonus = Bono
match-total = Total
match-chips-row = Fichas
match-aim =
    { $best ->
        [lowest] total más bajo
       *[highest] total más alto
        [hand] mejor mano
    }
match-round-of = Ronda { $number } de { $rounds }.
match-wins-total =
    { $count ->
        [one] ¡{ $names } gana
       *[other] ¡{ $names } comparten la victoria
    } { $best ->
        [lowest] con el total más bajo, { $points }!
       *[highest] con el total más alto, { $points }!
    }
match-finishes =
    { $points ->
        [one] ¡{ $name } termina con { $points } punto!
       *[other] ¡{ $name } termina con { $points } puntos!
    }
match-head-start =
    { $lowest ->
        [yes] Ventaja: { $starts }. La ventaja se resta del total.
       *[no] Ventaja: { $starts }.
    }
match-start-for = { $points } para { $name }
match-seat = el puesto { $seat }
match-race-aim =
    { $finish ->
        [first] llegar antes a la meta
       *[other] pasar la meta con más puntos
    }
match-race-goal =
    { $finish ->
       *[first] Gana quien llegue a { $target }.
        [round] Carrera a { $target }, y se completa la ronda.
        [last-turn] Carrera a { $target }, y un último turno cada cual.
        [alone] Llega a { $target } cuanto antes.
    }
match-race-explain =
    { $finish ->
       *[first] Gana quien primero tenga anotados { $target }. Los puntos sin anotar no sirven para ganar.
        [round] Cuando alguien tiene anotados { $target }, juegan los puestos siguientes, para igualar los turnos. Gana entonces la puntuación más alta y, si hay empate, la que se logró antes. Puedes seguir tirando más allá de la meta para subir la marca.
        [last-turn] Cuando alguien tiene anotados { $target }, los demás juegan un turno más. Gana entonces la puntuación más alta y, si hay empate, la que se logró antes. Puedes seguir tirando más allá de la meta para subir la marca.
    }
match-race-explain-no-bank =
    { $finish ->
       *[first] Gana quien primero llegue a { $target }.
        [round] Cuando alguien llega a { $target }, juegan los puestos siguientes, para igualar los turnos. Gana entonces la puntuación más alta y, si hay empate, la que se logró antes.
        [last-turn] Cuando alguien llega a { $target }, los demás juegan un turno más. Gana entonces la puntuación más alta y, si hay empate, la que se logró antes.
    }
match-race-sheet = Escribe el total acumulado de cada cual. La meta es { $target }.
match-race-last-turn = ¡Último turno!
match-race-farkles = El tercer farkle seguido te cuesta { $points }, aunque nunca más de lo que tienes, y la cuenta vuelve a empezar. Un turno apuntado como 0 es un farkle.
match-race-on-two = Dos farkles seguidos: ¡el tercero cuesta { $points }!
match-race-position-on-two = tras dos farkles, { $hand }
match-race-position = { $score } contra { $rival }, { $hand }
match-race-position-alone = total de { $score }, { $hand }
match-race-bar = { $name } tiene { $bar }, la marca a batir. ¡Último turno para { $names }!
match-race-wins =
    { $why ->
       *[first] ¡{ $name } gana con { $points }, al llegar antes que nadie a { $target }!
        [highest] ¡{ $name } gana con la puntuación más alta, { $points }!
        [sooner] ¡{ $name } gana con { $points }, por llegar antes!
    }
match-race-alone =
    { $turns ->
        [one] ¡{ $name } termina en { $turns } turno!
       *[other] ¡{ $name } termina en { $turns } turnos!
    }
match-goal =
    { $best ->
        [lowest] Gana el total más bajo.
       *[highest] Gana el total más alto.
        [hand] Gana la mejor mano.
    }
match-goal-pot =
    { $best ->
        [lowest] El total más bajo gana el bote.
       *[highest] El total más alto gana el bote.
        [hand] La mejor mano gana el bote.
    }
match-one-round =
    { $best ->
        [lowest] Cada cual juega un turno, y gana la puntuación más baja.
       *[highest] Cada cual juega un turno, y gana la puntuación más alta.
        [hand] Cada cual juega un turno, y gana la mejor mano.
    }
match-totals =
    { $best ->
        [lowest] Gana el total más bajo tras { $rounds } rondas. Si hay empate, quienes empatan juegan un turno más.
       *[highest] Gana el total más alto tras { $rounds } rondas. Si hay empate, quienes empatan juegan un turno más.
    }
match-stack =
    { $chips ->
        [one] Cada cual empieza con { $chips } ficha.
       *[other] Cada cual empieza con { $chips } fichas.
    }
match-pot =
    En cada ronda, quien tiene fichas pone una en el bote y juega. { $best ->
        [lowest] La puntuación más baja
       *[highest] La puntuación más alta
        [hand] La mejor mano
    } se lleva el bote.
match-ties-rolloff = Si hay empate, quienes empatan juegan un turno más: el desempate.
match-ties-ante = Si hay empate, quienes empatan ponen otra ficha en el bote, si la tienen, y juegan un turno más: el desempate.
match-ties-carry = Si hay empate, el bote queda para la ronda siguiente, que juegan todos los de esta; en la última ronda hay desempate: quienes empatan juegan un turno más.
match-most-chips =
    { $rounds ->
        [one] Gana quien tenga más fichas tras { $rounds } ronda, o antes si alguien las reúne todas.
       *[other] Gana quien tenga más fichas tras { $rounds } rondas, o antes si alguien las reúne todas.
    }
match-lead-rotates = La salida avanza un puesto en cada ronda, porque jugar al final puede ser una ventaja.
match-sheet =
    { $best ->
        [hand] Escribe cada mano. Si hay empate, se juega un desempate.
       *[other] Si hay empate, se juega un desempate, que no se suma al total.
    }
match-sheet-chips =
    { $best ->
        [hand] Escribe cada mano y rodea la que gana el bote. Solo las fichas deciden la partida.
       *[other] Escribe cada puntuación y rodea la que gana el bote. Solo las fichas deciden la partida.
    }
match-in-rolloff = Desempate.
match-in-pot = Bote: { $pot }.
match-plays-again = { $name } empieza esta ronda, así que vuelve a jugar.
match-position = { $hand }, marca a batir: { $score }
match-banked-position = { $score } contra { $rival }, { match-rounds-to-come }, { $hand }
match-banked-position-alone = total de { $score }, { match-rounds-to-come }, { $hand }
match-rounds-to-come =
    { $later ->
        [0] sin más rondas
        [one] { $later } ronda por delante
       *[other] { $later } rondas por delante
    }
match-wins-chips =
    { $count ->
        [one] ¡{ $names } gana con más fichas que nadie: { $chips }!
       *[other] ¡{ $names } comparten la victoria con más fichas que nadie: { $chips } cada cual!
    }
match-wins-hand =
    { $alone ->
        [yes] ¡{ $name } termina con { $hand }!
       *[no] ¡{ $name } gana con la mejor mano: { $hand }!
    }
match-wins-rolloff = ¡{ $name } gana el desempate y la partida!
match-wins-outright = ¡{ $name } gana al instante!
match-card-goal = Llena las casillas. Gana el total más alto.
match-card-explain =
    { $rounds ->
        [one] Gana la puntuación más alta tras una ronda. Si hay empate, se comparte la victoria.
       *[other] Gana el total más alto tras { WORD($rounds) } rondas. Si hay empate, se comparte la victoria.
    }
match-card-bonus =
    { $count ->
        [one] Hay un bono de { $bonus } por hacer { $at } o más en { $boxes }.
       *[other] Hay un bono de { $bonus } en cuanto { $boxes } suman { $at }.
    }
match-card-sheet = El bono es de { $bonus }, cuando las casillas de arriba suman { $at }.
