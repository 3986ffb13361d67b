puzzle-finding = Buscando un reto
puzzle-finding-now = Buscando un reto…
puzzle-for-whom = ¿Retos para quién?
    .about = Los retos de cada cual salen de sus propios errores.
    .newcomer = Principiante
puzzle-from-own-game = { $rules }, de una partida de { $name } ({ $when }).
puzzle-from-undated-game = { $rules }, de una partida de { $name }.
puzzle-from-folk-game = { $rules }, de una partida en la que falló un truco de toda la vida.
puzzle-from-random-game = { $rules }, de una partida jugada al azar.
puzzle-player = Jugador
puzzle-rival = Rival
puzzle-to-move = Le toca a { $name }: { $position }.
puzzle-question = ¿Cuál es la mejor jugada?
puzzle-or-skip = O escribe skip (saltar) o quit (salir).
puzzle-answer = La respuesta
puzzle-right = ¡Correcto!
puzzle-wrong = No del todo.
puzzle-player-chose = En la partida, { $name } eligió «{ $move }».
puzzle-folk-chose = El consejo popular es «{ $move }».
puzzle-random-chose = Al azar salió «{ $move }».
puzzle-nearby =
    { $own ->
        [yes] Se cambiaron los dados de este turno: aquí, la costumbre que te salió cara en aquella partida es lo correcto.
       *[no] Se cambiaron los dados de este turno: aquí, la costumbre que falló en aquella partida es lo correcto.
    }
puzzle-comes-back =
    { $days ->
        [0] Volverá, para otro intento.
        [one] Vuelve dentro de { $days } día.
       *[other] Vuelve dentro de { $days } días.
    }
puzzle-solved = Retos resueltos: { $solved } de { $count }
puzzle-solved-in-all = Retos resueltos: { $solved } de { $count }.
puzzle-next = Otro reto
puzzle-stop = Parar
puzzle-no-more-own = No quedan errores claros en las partidas de { $name }. Juega una partida y vuelve.
puzzle-no-more = No quedan errores claros que plantear. Juega una partida y vuelve.
puzzle-unknown = No existe el reto { $id }.
puzzle-not-a-move = Esa jugada no vale aquí. Prueba una como '{ $move }'.
