felt-keep-the = Guardar el { $face }
felt-rolled = Salió { $face }
felt-this-turn = { $points } este turno
    .caption = este turno
felt-gain = +{ $points }
felt-a-win = Victoria
felt-hot-dice = ¡Calientes!
felt-at-stake =
    { $safe ->
        [yes] a salvo
       *[no] en juego
    }
felt-lost = perdidos
felt-banked = anotados
felt-needed-die = ✓
felt-need = Saca { $faces }
felt-still-needs = Falta sacar { $faces }
felt-so-far = { $points } por ahora
    .caption = por ahora
felt-points-so-far =
    { $points ->
        [one] { $points } punto por ahora
       *[other] { $points } puntos por ahora
    }
felt-points-with-these =
    { $points ->
        [one] { $points } punto con estos
       *[other] { $points } puntos con estos
    }
felt-with-these = { $points } este turno, con estos
felt-rolls-left =
    { $rolls ->
        [0] Sin tiradas
        [one] { $rolls } tirada más
       *[other] { $rolls } tiradas más
    }
    .counted =
        { $rolls ->
            [one] { $rolls } tirada más
           *[other] { $rolls } tiradas más
        }
felt-hand-made = { $hand }.
felt-invite =
    { $rolls ->
        [one] { $rolls } tirada más. Toca para guardar.
       *[other] { $rolls } tiradas más. Toca para guardar.
    }
    .short =
        { $rolls ->
            [one] { $rolls } tirada. Toca y guarda.
           *[other] { $rolls } tiradas. Toca y guarda.
        }
felt-worth =
    { $count ->
        [one] { $dice } vale { $points }.
       *[other] { $dice } valen { $points }.
    }
felt-or-fewer = O toca menos dados.
felt-must-score = Guarda solo lo que puntúa.
    .short = Guarda solo lo que puntúa
felt-roll-dice =
    { $dice ->
        [one] Tirar { $dice } dado
       *[other] Tirar { $dice } dados
    }
felt-roll-some = Tirar { $dice }
felt-roll-all = Tirar los { $dice }
felt-roll-again =
    { $rolls ->
        [0] Tirar más
       *[other] Tirar ({ $rolls } más)
    }
felt-reroll = Repetir
felt-reroll-dice =
    { $dice ->
        [one] Repetir { $dice } dado
       *[other] Repetir { $dice } dados
    }
felt-keep = Guardar
felt-keep-none = No guardar
felt-keep-for = Guardar +{ $points }
felt-keep-and-roll = Guardar y tirar { $dice }
    .short = Guarda, tira { $dice }
felt-keep-and-finish = Guardar y acabar
felt-tap-to-keep = Toca para guardar
felt-tap-two = Toca dos dados o más
felt-pick-all = Todos
felt-best-pick = Lo mejor +{ $points }
felt-stand-on = Plantarse: { $points }
felt-choose-a-box = Elige casilla
felt-score = Anotar { $points }
felt-win-the-round = Ganar la ronda
felt-then-two = y guardas dos
felt-to-open = { $points } para abrir
felt-must-roll = Dados calientes: hay que tirar.
    .short = debes tirar
felt-keeping = guardar { $dice }
felt-ask-roll = Pulsa Espacio para tirar.
felt-ask-faces =
    { $dice ->
        [one] Tira { $dice } dado y escribe lo que salga.
       *[other] Tira { $dice } dados y escribe lo que salga.
    }
felt-ask-move =
    { $faces ->
        [yes] Escribe la tirada o elige una jugada.
       *[no] Elige jugada: haz clic o pulsa su tecla.
    }
felt-ask-bank-to-win = ¡Anota ahora y ganas!
felt-ask-roll-or-bank =
    { $real ->
        [yes] Escribe la tirada, o anota y tendrás { $score }.
       *[no] Tira otra vez, o anota y tendrás { $score }.
    }
felt-ask-roll-for-lead =
    { $real ->
        [yes] Escribe la tirada: necesitas { $points } más para ir en cabeza.
       *[no] Tira otra vez: necesitas { $points } más para ir en cabeza.
    }
felt-careful = ¡Cuidado: no saques { $danger } otra vez!
felt-opening = La primera vez debes anotar { $points } o más.
felt-ask-keep-any = Guarda dados: haz clic o escríbelos.
felt-ask-keep-one =
    { $least ->
        [0]
            Guarda un dado: haz clic o escríbelo.
            O pulsa F para tu única tirada gratis.
       *[1]
            Guarda al menos un dado.
            Haz clic en él o escribe su número.
        [2]
            Tras la tirada gratis, guarda dos o más.
            Haz clic en ellos o escribe sus números.
    }
felt-ask-keep-scoring =
    Guarda los que puntúan: clic o escríbelos.
    O pulsa A para elegirlos todos.
felt-ask-keep-or-stand =
    Guarda dados (clic o escríbelos) y tira.
    O plántate con esta mano.
felt-ask-keep-or-box =
    Guarda dados (clic o escríbelos) y tira.
    O elige una casilla con ↑ ↓.
felt-ask-box = Elige una casilla con ↑ ↓ o con un clic.
