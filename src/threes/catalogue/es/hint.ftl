hint-game-over = La partida ha terminado, así que no hay jugada que aconsejar.
hint-move = Jugada
hint-unit =
    { $unit ->
       *[win] Prob. de ganar
        [turns] Turnos esperados
        [score] Puntos esperados
    }
hint-unit-note =
    { $unit ->
        [turns] Los valores son el promedio de turnos de toda la partida; cuantos menos, mejor.
       *[score] Los valores son el promedio de la puntuación final.
    }
hint-others =
    { $count ->
        [one] Hay { $count } jugada más, que no es mejor.
       *[other] Hay { $count } jugadas más, que no son mejores.
    }
hint-approximate = Estos valores son aproximados (≈).
hint-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
hint-danger =
    { $what ->
        [one-face]
            { $article ->
                [none] «{ $face }»
               *[other] un { $face }
            }
        [farkle] un farkle
       *[other] una pifia
    }
hint-roll =
    { $until ->
        [0] Tira otra vez
       *[other] Sigue tirando hasta tener { hint-about }{ $until } en este turno
    }
hint-about =
    { $exact ->
       *[yes] { "" }
        [no] ≈
    }
hint-averages =
    { $card ->
        [yes] lleva a un total promedio de { $mean }
       *[no] da { $mean } en promedio
    }
hint-keeping-only = guardar solo { $faces }
hint-keeping-too = guardar también { $faces }
hint-keep-all =
    { $dice ->
        [one] Guardarlo
       *[other] Guardarlos todos
    }
hint-keep-none =
    { $dice ->
        [one] Volver a tirarlo
       *[other] Volver a tirarlos todos
    }
hint-fill = { $move } con { hint-points }
hint-free-roll = Usar tu tirada gratis
hint-keep-and-roll =
    { $rest ->
        [one] Guardar { $faces } y tirar el otro
       *[other] Guardar { $faces } y tirar los otros { WORD($rest) }
    }
hint-keep-leaving =
    { $rest ->
        [one] Guardar { $faces } y dejar { $rest } dado
       *[other] Guardar { $faces } y dejar { $rest } dados
    }
hint-why-bank-wins = Anota: ¡así ganas la partida!
hint-why-bar-high-enough = Anota { hint-points }: la marca ya es bastante alta, y no compensa arriesgar para subirla.
hint-why-safe-for-good = Anota { hint-points }: así estarás a salvo el resto de la partida.
hint-why-third-farkle = Anota: con un tercer farkle seguido perderías este turno y, además, { hint-points } de tu total.
hint-why-play-safe = Anota { hint-points }: con este marcador, la prudencia gana más veces.
hint-why-not-worth-risk = Anota { hint-points }: otra tirada no compensa el riesgo de sacar { hint-danger }.
hint-why-too-much-to-risk = Anota { hint-points }: es demasiado para arriesgarte a sacar { hint-danger }.
hint-why-must-roll = Tira: aún no hay nada que elegir.
hint-why-need-more =
    { $points ->
        [one] { hint-roll }: si anotas ahora pierdes, y te falta { $points } punto.
       *[other] { hint-roll }: si anotas ahora pierdes, y te faltan { $points } puntos.
    }
hint-why-pass-tie = Tira otra vez: así se gana más veces que empatando.
hint-why-hot-dice = Tira: los dados calientes hay que volver a tirarlos.
hint-why-no-risk = { hint-roll }: con esta tirada no puedes perder nada.
hint-why-raise-bar = { hint-roll }: una marca más alta es más difícil de superar.
hint-why-near-win = Tira otra vez: estás a solo { hint-points } de ganar.
hint-why-near-target = { hint-roll }: estás a solo { hint-points } de la meta.
hint-why-behind = { hint-roll }: si anotas quedas { hint-points } por detrás, así que arriésgate.
hint-why-be-bold = { hint-roll }: con este marcador, atreverse gana más veces.
hint-why-worth-risk =
    { $about ->
        [yes] { hint-roll }: el riesgo es más o menos { $times } de cada { $out-of }, y vale la pena con { hint-points } en juego.
       *[no] { hint-roll }: el riesgo es { $times } de cada { $out-of }, y vale la pena con { hint-points } en juego.
    }
hint-why-forced = { $move }: no hay nada que elegir.
hint-why-any-move = { $move }: aquí da igual cualquier jugada.
hint-why-box-for-total = { $move }: en promedio, te deja el mejor total.
hint-why-box-to-win = { $move }: con este marcador, es lo que más veces gana.
hint-why-sure-win =
    { $exact ->
       *[yes] { $move }: así nadie puede ganarte.
        [no] { $move }: así ganas casi seguro.
    }
hint-why-no-win =
    { $exact ->
       *[yes] { $move }: ya no puedes ganar, así que busca una buena puntuación.
        [no] { $move }: ganar es casi imposible, así que busca una buena puntuación.
    }
hint-why-scores-most = { $move }: es lo que más puntúa.
hint-why-more-dice = { $move }: tener más dados para tirar vale más que los puntos que dejas.
hint-why-may-bank = { $move }: así puedes anotar; si los guardas todos, tienes que volver a tirar.
hint-why-fewer-points = { $move }: aquí, con menos puntos se gana más veces.
hint-why-free-roll = { $move }: en promedio saldrán dados mejores que estos, aunque luego debas guardar dos.
hint-why-best-chance = { $move }: te da la mayor probabilidad de ganar.
hint-why-to-win =
    { $hands ->
        [yes] { $move }: es tu mejor opción de lograr la mano que necesitas para ganar.
       *[no] { $move }: es tu mejor opción de lograr la puntuación que necesitas para ganar.
    }
hint-why-for-score =
    { $lowest ->
        [yes] { $move }: en promedio, deja la puntuación más baja.
       *[no] { $move }: en promedio, deja la puntuación más alta.
    }
hint-why-averages = { $move }: eso { hint-averages }; { $other } da { $theirs }.
hint-why-beats = { $move }: la probabilidad de superar la mejor mano hasta ahora es de { $mean }; { $other } da { $theirs }.
hint-why-reaches = { $move }: la probabilidad de «{ $hand }» o algo mejor es de { $mean }; { $other } da { $theirs }.
hint-why-take-tie-rolloff = { $move }: así empatas, y el desempate es tu mejor opción.
hint-why-take-tie-carry = { $move }: así empatas y el bote se acumula, que es tu mejor opción.
hint-why-take-tie-so-far = { $move }: así igualas lo mejor hasta ahora, que es tu mejor opción.
hint-why-tie-rolloff = { $doing } da un empate, e irías al desempate.
hint-why-tie-carry = { $doing } da un empate, y el bote se acumularía.
hint-why-tie-so-far = { $doing } solo iguala lo mejor hasta ahora.
hint-why-starts-at = En esta posición, conviene anotar a partir de { hint-about }{ $points }.
hint-why-starts-after-warning = Cuando la siguiente tirada puede ser pifia, conviene anotar a partir de { hint-about }{ $points }.
hint-why-dice-risk =
    { $points ->
        [one] Con { $points } dado
       *[other] Con { $points } dados
    }, el riesgo es { $about ->
        [yes] más o menos { $times }
       *[no] { $times }
    } de cada { $out-of }.
hint-why-beside = Eso { hint-averages }; { $other } da { $theirs }.
hint-why-better-mean = { $doing } tiene mejor promedio, { $theirs } frente a { $mean }, pero aquí gana menos veces.
hint-why-rule-keep-pace = Para recordar: anota con 18, más uno por cada 10 puntos que vayas por detrás, o menos uno por cada 10 por delante.
hint-why-rule-roll-to-win = Para recordar: en cuanto alguien tenga 75, sigue tirando hasta ganar.
hint-why-rule-threes-first = Para recordar: guarda los 3 o, si no hay, el dado más bajo.
hint-why-rule-small-rest = Para recordar: guarda los 3 o el dado más bajo, y también el resto si son uno o dos dados menores de 4.
hint-why-rule-playing-last = Para recordar: si cierras la ronda, guárdalo todo en cuanto eso gane, y nunca si pierde.
hint-why-rule-take-most = Para recordar: quédate con el máximo de puntos; pero si cinco o seis dados dan menos de 300, guarda solo uno.
hint-why-rule-bank-by-dice = Para recordar: anota 300 si te quedan tres dados o menos, 1.000 con cuatro y 3.000 con más.
hint-why-except-close = Es una excepción por poco: { $other } es casi igual de bueno.
hint-why-except-far = Es una excepción: a { hint-points } de la meta, harías pifia demasiadas veces.
hint-why-except-scores = Es una excepción: con este marcador, { $other } gana menos veces.
hint-why-except-later = Es una excepción: con este marcador, conviene anotar más tarde de lo que dice la regla.
hint-why-except-sooner = Es una excepción: con este marcador, conviene anotar antes de lo que dice la regla.
hint-why-except-keeps-few = Es una excepción: aquí vale más guardar esos otros dados que volver a tirarlos.
hint-why-except-keeps-many = Es una excepción: aquí conviene tener más dados para tirar.
hint-why-except-wrong-dice = Es una excepción: aquí { $other } sale peor en promedio.
hint-why-except-banks-early = Es una excepción: aquí otra tirada gana más de lo que arriesga.
hint-why-except-rolls-on = Es una excepción: aquí otra tirada arriesga más de lo que gana.
