tip-real-dice = Tira tus dados y pon aquí lo que salga.
tip-keep-any = Elige los dados que quieres guardar.
tip-keep-one = Guarda al menos un dado de cada tirada. Luego tira el resto.
tip-free-roll = ¿Malos dados? Una vez por turno puedes repetir gratis sin guardar nada. Luego debes guardar dos.
tip-keep-two = Esa fue tu tirada gratis. Ahora guarda al menos dos dados.
tip-kept-stay = Los dados guardados se quedan así. No puedes volver a tirarlos.
tip-odd-face =
    { $best ->
        [yes] Cada { $face } vale { $points }, así que es el mejor dado para guardar.
       *[no] Cada { $face } vale { $points }.
    }
tip-needed = Debes guardar { $faces } para que cuenten tus otros dados.
tip-hold = Guarda los dados que te gusten y vuelve a tirar los demás.
tip-stand = ¿Te gustan tus dados? Plántate y tu turno termina con ellos.
tip-boxes = Termina tu turno eligiendo una casilla. Cada una se usa una sola vez.
tip-bank = Anota para sumar estos puntos y terminar tu turno. O tira otra vez para ganar más.
tip-bust = Si sacas { $danger }, pierdes los puntos de este turno.
tip-bust-twice = Si sacas { $danger } dos veces seguidas, pierdes los puntos de este turno.
tip-penalty = Si sacas { $danger }, tu turno termina. Además, te cuesta { $penalty }.
tip-wipeout =
    { $count ->
        [one] ¡Si sacas { $dice }, pierdes todos tus puntos!
       *[other] ¡Con algunas tiradas, como { $dice }, pierdes todos tus puntos!
    }
tip-safe = Ya estás a salvo. Aunque saques { $danger }, te quedas con tus puntos.
tip-max-rolls =
    { $rolls ->
        [one] Tienes una tirada por turno.
       *[other] Tienes { WORD($rolls) } tiradas por turno. Luego se anotan tus puntos.
    }
tip-keep-scoring = Solo algunos dados dan puntos. Guarda al menos uno de esos.
tip-nothing-scores = Si tiras y ningún dado da puntos, es { $danger }. Pierdes los puntos de este turno.
tip-hot-dice = ¡Dados calientes! Todos dieron puntos, así que puedes volver a tirarlos.
tip-hot-dice-must = ¡Dados calientes! Todos dieron puntos, así que debes volver a tirarlos antes de anotar.
tip-opening = Para empezar debes hacer { $least } en un turno. Hasta entonces no puedes anotar.
tip-pot = Cada cual pone una ficha en el bote. Quien gana la ronda se las lleva todas.
tip-rolloff = ¡Empate! Quienes empataron juegan un turno más. Es el desempate.
tip-ante = Jugar el desempate cuesta una ficha más a quien la tenga.
tip-totals = Se suman tus puntos de { $rounds } rondas.
tip-beaten = Tu turno termina en cuanto no puedes alcanzar a quien va ganando.
tip-lead =
    { $lead ->
       *[rotate] Las rondas se empiezan por turnos.
        [winner] Quien gana una ronda empieza la siguiente.
        [loser] Quien queda peor en una ronda empieza la siguiente.
        [same] Siempre empieza la misma persona.
    }
tip-last-turn = Alguien llegó a { $target }. Es tu último turno para ganarle.
tip-bonus =
    { $count ->
        [one] Haz { $at } en la primera casilla y ganas { $bonus } más.
       *[other] Suma { $at } entre las { WORD($count) } primeras casillas y ganas { $bonus } más.
    }
