study-title =
    { $seats ->
        [one] { $game }, { $seats } jugador: { study-method }
       *[other] { $game }, { $seats } jugadores: { study-method }
    }
study-method =
    { $method ->
        [exact] exacto
       *[approximate] aproximado
    }
study-fair-starts = Las ventajas más justas, por puesto: { $starts }
study-seat-wins = El puesto { $seat } gana { $chance }
study-mean-turns = El mejor juego termina en { $turns } turnos en promedio.
study-mean-score = El mejor juego hace { $score } en promedio.
study-mean-score-blind = Jugar solo por los puntos da { $score } en promedio.
study-unsettled = No todos los valores se estabilizaron: el mayor cambio aún era de { $change }.
study-bank-title =
    { $method ->
        [exact] El total de turno mínimo para anotar
       *[approximate] El total de turno mínimo para anotar, aproximado
    }
study-bank-at = Anota con
study-you-have = Tienes { $score }
study-they-have = Rival: { $score }
study-to-win = a ganar
study-to-win-note =
    { $at_once ->
        [yes] «A ganar»: sigue tirando hasta que anotar te dé la victoria.
       *[no] «A ganar»: sigue tirando hasta pasar la meta.
    }
study-rolls-again = Muy por encima de ese total, con la meta cerca, puede convenir volver a tirar.
study-your-score = Tus puntos
study-their-score =
    { $rivals ->
        [one] Puntos de tu rival
       *[other] Puntos de cada rival
    }
study-turn-total = Total del turno
study-turns-to-go = Turnos restantes
study-map-first-bank = Anotar a partir de (vacío: nunca)
study-map-rolls-again = Volver a tirar a partir de (vacío: nunca)
study-region-roll = Tirar
study-region-depends = Depende de los dados
study-region-bank = Anotar
study-region-target = En la meta
study-free-roll =
    { $two ->
        [yes] igual, usando la tirada gratis
       *[no] igual, con ella ya usada
    }
study-dice-left = Puntuación promedio de un turno, según los dados por tirar
    .kept = Ya guardado
    .note = Guarda lo que lleve a la mejor cifra, contando lo que valen esos dados.
study-dice =
    { $count ->
        [one] { $count } dado
       *[other] { $count } dados
    }
study-only-faces = solo dados de { $face }
study-faces = dados de { $face }
study-playing-last = Jugando en último lugar, a una sola ronda y contra un rival
    .mark = A batir
    .chance = Ganas
    .note = Busca la puntuación que necesitas, aunque en promedio sea peor.
study-round-and-place =
    { $place ->
        [first] Ronda { $number }, empezando
        [last] Ronda { $number }, cerrando
       *[alone] Ronda { $number }
    }
study-rivals-have =
    { $rivals ->
        [one] Tu rival tiene { $score }.
       *[other] Cada rival tiene { $score }.
    }
study-score-against = Tus puntos, contra { $rivals }
study-never = nunca
study-turn-scores = Puntos de un turno, buscando el mejor promedio ({ $mean })
study-turn-ranks = Rango de una mano, buscando el mejor promedio ({ $mean })
study-chance = Probabilidad
study-seat = Puesto (punteado: partes iguales)
study-win-chance = Probabilidad de ganar
study-boxes = Cuánto vale tener libre cada casilla
    .box = Casilla
    .points = Puntos
    .axis = Valor de la casilla, libre al empezar (puntos)
    .note = Es lo que perdería el promedio final sin esa casilla, que también sirve para colocar una mala mano. Al principio, llena la casilla que menos se quede por debajo de su valor.
study-review = La partida, turno a turno ({ study-method })
study-review-axis =
    { $unit ->
       *[win] Probabilidad de ganar
        [turns] Promedio de turnos
        [score] Puntuación final promedio
    }
study-fair-and-head-start = --fair calcula las ventajas, así que quita --head-start.
study-record-and-flag = Un registro ya da toda la posición: quita --{ $flag }.
study-record-of-another = Ese registro es de { $recorded }, no de { $game }.
study-bad-numbers = --{ $flag } admite números enteros separados por comas, no { $text }.
study-export-format = --export admite un archivo .csv, no { $file }.
study-exporting = Exportando
study-exported =
    { $rows ->
        [one] { $file } tiene { $rows } fila.
       *[other] { $file } tiene { $rows } filas.
    }
study-plot-format = --plot admite un archivo { $formats }, no { $file }.
study-plot-needs-extra = --plot necesita Matplotlib: instala el extra, como en pip install '.[plot]'.
study-plotted = El gráfico está en { $file }.
study-no-folder = No se puede escribir { $file }: esa carpeta no existe.
study-cannot-write = No se puede escribir { $file }: { $reason }.
