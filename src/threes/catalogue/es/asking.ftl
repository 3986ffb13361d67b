asking-title = Consulta cualquier posición
asking-game = Juego
asking-players = Jugadores
asking-welcome = Completa lo que sepas y pulsa Enter. Con Tab avanzas.
asking-type-dice = Escribe los dados, por ejemplo { $example }.
asking-thinking = El entrenador está pensando…
asking-answer = El entrenador dice
asking-player =
    { $place ->
        [1] Tú
        [2]
            { $players ->
                [2] Tu rival
               *[other] Quien sigue
            }
       *[other] Puesto { $place }
    }
asking-round = Ronda
    .help =
        { $chips ->
            [yes] ¿Cuál de las { $rounds } rondas se está jugando?
           *[no] ¿Cuál de las { $rounds } rondas se está jugando? Un desempate se consulta como partida de una ronda.
        }
asking-scores = Puntos
    .help =
        { $rounds ->
            [yes] Cuenta todos los turnos terminados, también los de esta ronda, pero no el que estás jugando.
           *[no] No cuentes el turno que estás jugando.
        }
asking-stacks = Fichas
    .help = Las que le quedan a cada cual después de poner en el bote.
asking-pot = Fichas en el bote
asking-rolloff = Desempate contra
    .help = Solo si la ronda quedó empatada. Lo de abajo se refiere entonces al desempate.
asking-farkles = Farkles seguidos
asking-to-beat =
    { $hands ->
        [yes] Mano a batir
       *[no] Marca a batir
    }
    .help =
        { $hands ->
            [yes] La mejor mano de esta ronda hasta ahora. Déjalo vacío si empiezas tú.
           *[no] La mejor puntuación de esta ronda hasta ahora. Déjalo vacío si empiezas tú.
        }
asking-tied = Cuántos la tienen
    .help = Déjalo vacío, salvo que haya empate en cabeza.
asking-after = Faltan por jugar
    .help = ¿Cuántos juegan después de ti en esta ronda? 0 si cierras tú.
asking-boxes = Casillas ya llenas
    .help = Se supone que los demás han llenado las mismas.
asking-upper = Puntos para el bono
    .help = Lo que llevas en las casillas que cuentan para el bono.
asking-turn = Puntos del turno
    .help = Lo que has juntado y aún no has anotado.
asking-kept = Dados ya guardados
    .help = Los que apartaste antes de esta tirada.
asking-roll = Dados que salieron
    .help = Entre los que tienes que elegir.
asking-rolls = Tiradas del turno
    .help = ¿Cuántas veces has tirado ya?
asking-warned = Aviso
    .tick = Mi última tirada fue un aviso
asking-free-used = Tirada gratis
    .tick = Ya la usé en este turno
asking-keep-two = Esta tirada
    .tick = Es la gratis: debo guardar dos
asking-no-number = En «{ $label }» va un número entero, no { $given }.
asking-all-filled = Con todas las casillas llenas, la partida ha terminado. Deja al menos una libre.
asking-refusal-part =
    { $step ->
        [1] Aquí «{ $part }» debe ir de { $least } a { $most }; no vale { $given }.
       *[other] Aquí «{ $part }» debe ir de { $least } a { $most }, de { $step } en { $step }; no vale { $given }.
    }
asking-refusal-needs = Con «{ $name }», completa también «{ $needs }».
asking-refusal-five-dice = En «{ $part }» van los cinco dados.
asking-refusal-chips-alone = Para jugar con fichas hacen falta al menos dos jugadores.
asking-refusal-give-rolls = Completa también «{ asking-rolls }».
asking-refusal-give-to-beat = Alguien ya jugó en esta ronda, así que completa «{ asking-to-beat }».
asking-refusal-none-worse = No hay puntuación peor, así que la tienen todos los que han jugado. Completa «{ asking-tied }».
asking-refusal-turn-too-low = Con esos dados guardados, «{ asking-turn }» debe ser al menos { $least }.
asking-refusal-dice-given = Los dados guardados y los tirados deben ser { $dice } en total, con al menos uno sin guardar. Guardados: { $kept }; tirados: { $rolled }.
