stats-unknown = –
stats-estimate = ≈{ $figure }
stats-share = { NUMBER($share, style: "percent") }
stats-pair = { $one } vs. { $other }
stats-pair-wins = { $one } – { $other }
stats-players = Jugadores
stats-head-to-head = Cara a cara
stats-by-game = Por juego
stats-column =
    .player = Nombre
    .pair = Duelo
    .against = Contra
    .game = Juego
    .played = Jugó
    .won = Ganó
    .lost = Perdió
    .wins = Triunfos
    .likely = Lo justo
    .streak = Mejor racha
    .best-turn = Mejor turno
stats-everyone =
    { $games ->
        [0] Todos
        [one] Todos: { $games } partida terminada
       *[other] Todos: { $games } partidas terminadas
    }
stats-nothing-yet = Aún no se ha terminado ninguna partida.
stats-tonight-title =
    { $games ->
        [one] Hoy, tras { $games } partida
       *[other] Hoy, tras { $games } partidas
    }
stats-tonight =
    { $games ->
        [one] Hoy, tras { $games } partida: { $wins }.
       *[other] Hoy, tras { $games } partidas: { $wins }.
    }
stats-wins-tonight = { $name } { $wins }
stats-won =
    { $games ->
        [one] { $name } ha ganado { $wins } de { $games } partida.
       *[other] { $name } ha ganado { $wins } de { $games } partidas.
    }
stats-alone =
    { $games ->
        [one] { $games } partida en solitario, sin rival.
       *[other] { $games } partidas en solitario, sin rival.
    }
stats-left =
    { $games ->
        [one] Ni ganada ni perdida: { $games } partida que dejó antes del final.
       *[other] Ni ganadas ni perdidas: { $games } partidas que dejó antes del final.
    }
stats-unfinished =
    { $games ->
        [one] No cuenta: { $games } partida sin terminar.
       *[other] No cuentan: { $games } partidas sin terminar.
    }
stats-streak = { $name } ha ganado las últimas { $wins } partidas.
stats-streak-over = { $name } le ha ganado a { $rival } las últimas { $wins } veces.
stats-longest-streak = La mejor racha fue de { $wins } victorias seguidas.
stats-likely =
    { $exact ->
        [yes] Las victorias que le corresponderían a { $name } rondan { $wins }.
       *[no] Las victorias que le corresponderían a { $name } se estiman en { $wins }.
    } Eso tiene en cuenta quién empezó y las ventajas, como si todos jugaran a la perfección.
stats-luck =
    .untold = Hacen falta { $least } partidas o más para distinguir la suerte de la habilidad.
    .within = La diferencia podría ser pura suerte.
    .above = { $name } ha ganado más de lo que suele dar la suerte.
    .below = { $name } ha ganado menos de lo que suele explicar la mala suerte.
stats-drawn = Una partida que ganó una tercera persona, o cuya victoria compartieron, no cuenta como ganada ni perdida.
stats-perfect-turns =
    { $count ->
        [1] Ha pasado una vez.
        [2] Ha pasado dos veces.
       *[other] Ha pasado { $count } veces.
    }
stats-tenths = { NUMBER($wins, minimumFractionDigits: 1) }
stats-split = ¿Suerte o decisiones?
stats-split-some =
    { $games ->
        [one] El entrenador ha repasado { $games } partida, y { $name } ganó { $wins }.
       *[other] El entrenador ha repasado { $games } partidas, y { $name } ganó { $wins }.
    }
stats-split-seats = Por los puestos, cabía esperar { $wins } victorias.
stats-split-dice =
    { $way ->
        [gain] Los dados sumaron { $wins }.
        [loss] Los dados restaron { $wins }.
       *[none] Los dados ni sumaron ni restaron.
    }
stats-split-own =
    { $way ->
        [loss] Las decisiones de { $name } le costaron { $wins }.
       *[none] Las decisiones de { $name } no le costaron casi nada.
    }
stats-split-others =
    { $way ->
        [gain] Las decisiones ajenas sumaron { $wins }.
        [loss] Las decisiones ajenas restaron { $wins }.
       *[none] Las decisiones ajenas apenas influyeron.
    }
stats-split-end =
    { $wins ->
        [one] En total, { $wins } victoria.
       *[other] En total, { $wins } victorias.
    }
stats-split-end-in-parts = En total, { $wins } victorias, contando las compartidas como una fracción, y las partidas con final anticipado según la probabilidad que había.
stats-split-no-dice = Un turno apuntado sin sus dados cuenta como suerte.
stats-progress = Progreso
stats-progress-in = Progreso en { $title }
stats-not-graded = El entrenador aún no tiene decisiones que mirar. Necesita una partida con sus dados, no solo sus puntos.
stats-chart = Habilidad sobre 100: más alto es mejor
stats-skill-scale = La habilidad mide las decisiones, no la suerte. Hacer siempre la mejor jugada da 100, y jugar al azar da 0.
stats-left-out = No cuentan las decisiones con ayuda del entrenador ni los turnos sin dados.
stats-skill = La habilidad de { $name } es de { $skill } sobre 100.
stats-skill-none =
    { $exact ->
        [yes] Por ahora, las decisiones de { $name } han salido peor que jugar al azar.
       *[no] Por ahora, según estima el entrenador, las decisiones de { $name } han salido peor que jugar al azar.
    }
stats-skill-below =
    { $exact ->
        [yes] menos de 0
       *[no] probablemente menos de 0
    }
stats-skill-basis =
    Se basa en { $choices ->
        [one] { $choices } decisión
       *[other] { $choices } decisiones
    } de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.
stats-trend =
    .better = Va mejorando: { $before } en las primeras partidas, y { $after } desde entonces.
    .worse = Va bajando: { $before } en las primeras partidas, y { $after } desde entonces.
    .steady = Sin cambio claro: { $before } en las primeras partidas, y { $after } desde entonces.
stats-trend-needs-games = Hacen falta { $least } partidas o más para ver si mejora.
stats-trend-needs-choices = Hacen falta algunas partidas más para ver si mejora.
stats-habit = Algo que mejorar: { $habit }
stats-grading = Repasando partidas nuevas, una sola vez
stats-whose = ¿Las cifras de quién?
stats-nobody = Aún no hay a quién elegir.
stats-merge = ¿Qué nombre quieres unir?
    .about = Para quien ha jugado con dos nombres. Se puede deshacer.
stats-merge-into = ¿Con cuál?
    .about = Las partidas de { $name } contarán como de…
stats-unmerge = ¿Qué unión quieres deshacer?
    .choice = { $name }, que cuenta como { $into }
