terminal-which-game = ¿A qué Threes juegas?
terminal-play-against = Contra { $face } { $name }
terminal-keep-score = Llevar la cuenta
    .about = Tú tiras tus dados, y aquí se suma.
    .again = { $game }: { $players }
terminal-set-up = Preparar partida
    .about = Elige quién juega y las reglas de la casa.
terminal-go-on-with = Seguir una partida de { $game }
terminal-resume = Seguir una partida
    .help = La más reciente va primero.
terminal-nothing-to-resume = No hay partidas sin terminar.
terminal-not-listed = No aparece: { $fault }
terminal-saved-game =
    { $game } · { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }{ $real ->
        [yes] { " " }· dados de verdad
       *[no] { "" }
    }
terminal-how-to-play = Cómo se juega a { $game }
terminal-welcome = Empieza así, o cambia lo que quieras con un clic o Tab.
terminal-dice = Dados
    .program = tira el programa
    .real = de verdad: los nuestros
terminal-order = Orden
    .listed = el de la lista
    .rolled = por sorteo
terminal-highest-first = Empieza quien saque más
terminal-rolls-for-order = { $place }. { $name } saca { $faces }
terminal-rolls-again = { $earlier }, luego { $face }
terminal-list-is-open = Elige antes en la lista abierta, con Enter.
terminal-players = Jugadores
terminal-name = Nombre
terminal-player-number = Jugador { $number }
terminal-person = persona
terminal-bot = { $face } { $name } ({ $kind })
terminal-which-bot = ¿Qué tipo de bot?
terminal-add-person = + Persona
terminal-add-bot = + Bot
terminal-play-earlier = Jugar antes
terminal-leave-table = Dejar la mesa
terminal-table-full = La mesa está llena: tiene { $seats } puestos.
terminal-table-empty = Hace falta al menos un jugador.
terminal-head-start = Ventaja
terminal-head-starts = Ventajas…
terminal-make-fair = Igualar
terminal-making-fair = Buscando las ventajas más justas…
terminal-wins = gana { $chance }
terminal-about-chances = Probabilidades con el mejor juego, en este orden. ≈ indica una estimación.
terminal-house-rules = Reglas de la casa
terminal-no-house-rules = Este juego no tiene.
terminal-more-rules = Más reglas…
terminal-scoring-table = Tabla de puntos
    .open = Tabla de puntos…
    .about = Cambia lo que vale cada línea.
    .help = ↑ ↓ eligen línea. Escribe sus puntos; Espacio la quita o la pone.
terminal-start-from = Partir de
terminal-usual-rules = Las de siempre
terminal-last-rules = Las últimas
terminal-off = no
terminal-on = sí
terminal-other = Otro…
    .heading = Otro
terminal-other-value = { $setting }: { $allowed }.
terminal-thinking = { $name } está pensando…
terminal-tutor = El tutor
terminal-coach = El entrenador
terminal-cannot-move = { $name } no puede jugar.
terminal-no-such-face = Un dado marca de { $least } a { $most }, no { $face }.
terminal-took-back = Se deshizo { $what }.
terminal-corrected = Se corrigió el { $turn }.
terminal-nothing-to-correct = No hay turnos terminados que corregir.
terminal-working-out-chances = Calculando probabilidades…
terminal-waiting = En espera: { $keys }
terminal-choose-first = Elige antes con ↑ ↓.
terminal-not-entered = Se escribió antes de tiempo y no se apuntó
terminal-go-back = No, volver
terminal-save-it = Sí, guardar
terminal-hint =
    { $unit ->
        [turns] Pista: turnos esperados por jugada
        [score] Pista: puntos esperados por jugada
       *[win] Pista: prob. de ganar por jugada
    }
terminal-best = mejor
terminal-play-it = Jugarla
terminal-go-on = Seguir: { $move }
terminal-tutor-says = El tutor dice
terminal-take-advice = Hacer caso: { $move }
terminal-hand-over = ¿Falta alguien? Cede su puesto a un bot y devuélveselo luego.
terminal-who-plays-on = ¿Quién sigue jugando?
terminal-options = Ajustes
    .help = Espacio o un clic activa y desactiva.
terminal-option-animation = Animación: los dados ruedan
terminal-option-bar = Barra: quién va ganando, en vivo
terminal-option-tips = Consejos: cada regla, una vez
terminal-option-tutor = Tutor: avisa de una mala jugada
terminal-options-unsaved = No se puede recordar para la próxima vez: { $reason }.
terminal-reading-games = Leyendo partidas nuevas: { $percent }%
terminal-grading-games = Repasando las partidas nuevas de { $name }, una sola vez: { $percent }%
terminal-sheet-number = { $sheet } ({ $number } de { $count })
terminal-sheet-game = Juego
terminal-sheet-date = Fecha
    .none = sin fecha; ej.: 2026-05-03
    .unclear = day-first o month-first
terminal-sheet-players = Nombres
    .example = Ana, Luis
terminal-sheet-cells = Celdas
terminal-sheet-cells-unknown = deducirlo
terminal-sheet-cells-turns = puntos por turno
terminal-sheet-cells-totals = totales acumulados
terminal-sheet-cells-games = una partida por fila
terminal-sheet-rules = Las de la hoja
terminal-sheet-skip = Omitir esta
terminal-sheet-add =
    { $games ->
        [0] Nada que añadir aún
        [one] Añadir { $games } partida
       *[other] Añadir { $games } partidas
    }
