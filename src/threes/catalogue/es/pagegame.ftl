pagegame-the-dice = Los dados
pagegame-your-turn = Te toca
    .spoken = Te toca.
pagegame-whose-turn = Juega { $name }
    .spoken = Le toca a { $name }.
pagegame-waiting-for = Esperando a { $name }
pagegame-choose-a-move = Elige jugada
pagegame-boxes = Casillas
pagegame-moves = Jugadas
pagegame-join-in = Unirme
pagegame-rematch = Revancha
pagegame-other-game = Otro juego
pagegame-whose =
    { $ending ->
        [bust] { pagegame-lost }
        [wipeout] { pagegame-lost }
        [beaten] para { $name }, sin opciones
       *[other] para { $name }
    }
pagegame-lost =
    { $lost ->
        [0] { $name } perdió el turno
       *[other] { $name } perdió { $lost }
    }
pagegame-scores = Puntos
pagegame-you = tú
pagegame-bot = bot
pagegame-bot-playing = juega un bot
pagegame-away = ausente
pagegame-out = fuera
pagegame-chips =
    { $chips ->
        [one] ficha
       *[other] fichas
    }
pagegame-scorecard = Marcador
pagegame-turn = Turno
pagegame-tap-to-correct = Toca una cifra para corregirla.
pagegame-bonus = Bono
pagegame-head-start = Ventaja
pagegame-towards-bonus = { $made } de { $needed }
pagegame-cell = { $turn }: { $text }. Corregir
pagegame-would-be = daría { $points }
pagegame-wins-pot = gana { $pot }
pagegame-tie = empate
pagegame-tie-paid = empate, pagó 1
pagegame-tap-your-roll = Marca tu tirada
pagegame-dice-to-tap =
    { $dice ->
        [one] Falta { $dice } dado
       *[other] Faltan { $dice } dados
    }
pagegame-table-changed = La mesa acababa de cambiar.
pagegame-enter-score = Poner los puntos
pagegame-undo = Deshacer
pagegame-undo-entry = Deshacer { $entry }
pagegame-undo-box = Deshacer casilla
pagegame-correct = Corregir el { $turn }
pagegame-box = Casilla
pagegame-points = Puntos del turno
pagegame-stands-as = El marcador dice { $made }. ¿Qué fue?
pagegame-enter-dice = Poner los dados
pagegame-other-box = Otra casilla
pagegame-next = Seguir
pagegame-back = Atrás
pagegame-cancel = Cancelar
pagegame-correct-it = Corregir
pagegame-look-again = La partida avanzó y esto ha cambiado. Míralo de nuevo.
pagegame-save = Guardar
pagegame-saving = Guardando…
pagegame-overdue = Aún no hay respuesta. Deja esto abierto y seguirá cuando vuelva la conexión.
pagegame-moved-on = La mesa ya pasó de este turno. Cierra esto y mira.
pagegame-enter-anyway = Ponerlo igual
