sheet-cell = Celda { $cell }
sheet-cell-in-file = { $file }, celda { $cell }
sheet-tab = { $file }, pestaña { $tab }
sheet-line = La línea de { $first } a { $last }
sheet-flag-game = Indícalo, como en --game push.
sheet-flag-cells = Acláralo con --cells turns, --cells totals o --cells games.
sheet-flag-players = Indica los jugadores, como en --players Ana,Luis.
sheet-flag-date = Acláralo con --date day-first o --date month-first.
sheet-field-game = Elige uno.
sheet-field-cells = Di qué hay en las celdas.
sheet-field-players = Indica los jugadores.
sheet-field-date = Di qué va primero, el día o el mes.
sheet-given-cells = cells debe ser turns, totals o games, no { $given }.
sheet-given-date = date debe ser 2026-05-03, day-first, month-first o none, no { $given }.
sheet-empty = No contiene nada.
sheet-other-format = Solo se leen archivos CSV, TSV y .xlsx sin contraseña: guárdalo en uno de esos formatos.
sheet-too-large = Puede ocupar hasta { $most } MB, y ocupa más.
sheet-unpacks-too-large = Sin comprimir puede ocupar hasta { $most } MB, y ocupa más.
sheet-odd-packing = El archivo está comprimido de forma inusual: guárdalo de nuevo.
sheet-damaged = El archivo está dañado, incompleto o protegido con contraseña.
sheet-not-a-workbook = No es un libro que se pueda leer: guárdalo de nuevo, o como CSV.
sheet-too-much-text = Sus celdas tienen mucho más texto que una hoja de puntos.
sheet-too-many-cells = Una hoja puede tener hasta { $most } celdas, y esta tiene más.
sheet-long-cell = La fila { $row } tiene una celda demasiado larga.
sheet-open-quote = Esta celda abre unas comillas que no se cierran.
sheet-several-games = Contiene más de una partida: importa el archivo, o guarda una por separado.
sheet-other-tab = Se omite: { $fault }
sheet-is-a-record = { $file } es un registro, así que se lee con su propio juego y sus reglas.
sheet-cannot-write = No se puede escribir { $file }: { $reason }.
sheet-which-game = Una hoja de puntos no dice de qué juego es.
sheet-file-named-for = { $file } lleva el nombre de { $game }, pero se lee como el juego indicado.
sheet-tab-named-for = { $file } lleva el nombre de { $game }, así que se lee como ese juego, con las reglas de siempre.
sheet-no-points = { $game } tiene manos y no puntos, así que escribe la partida como registro.
sheet-other-game = Esta partida es de { $named }, no de { $game }.
sheet-which-date = La fecha de { $given } puede ser { $dates }.
sheet-part-date = { $given } no se reconoce como fecha completa, así que no da fecha.
sheet-day =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
sheet-game-dated = { $date }: { $scores }
sheet-game-undated = Sin fecha: { $scores }
sheet-no-scores = Aquí no hay nombres con puntos debajo o al lado.
sheet-which-way = Los nombres pueden estar arriba o a un lado.
sheet-before-names = Estas cifras van antes de los nombres. Dale a cada partida su pestaña o su archivo.
sheet-stray-figure = Se omite { $first }: no está entre las puntuaciones.
sheet-stray-figures = Se omite de { $first } a { $last }: no está entre las puntuaciones.
sheet-left-out =
    { $line } se omite: { $why ->
        [not-named] no está entre los jugadores indicados.
        [names] tiene nombres, y no puntos.
        [numbers] numera las filas.
        [subtotal] suma las filas anteriores.
        [ranks] es una clasificación.
        [no-round] no es una ronda.
        [no-game] no es una partida.
       *[no-scores] no tiene puntos.
    }
sheet-no-such-player = No hay puntos bajo { $given }.
sheet-too-many-players = Una partida admite de 1 a { $most } jugadores, no { $count }.
sheet-nobodys-score = Esta puntuación no está bajo ningún nombre.
sheet-numbers-rows = { $line } numera las filas, así que no se toma como persona.
sheet-player-not-rounds = { $line } se toma como persona, no como las rondas.
sheet-may-be-player =
    { $line } puede ser una persona, pero { $but ->
        [numbers] sus cifras pueden ser los números de las rondas.
        [apart] está aparte, como en otra partida.
       *[no-name] eso no parece un nombre.
    }
sheet-worked-out = { $line } se omite: es { $formula }.
sheet-may-be-worked-out = { $line } puede ser una persona, pero sus cifras parecen { $formula }.
sheet-player-not-formula = { $line } se toma como persona, no como { $formula }.
sheet-formula-sum = la suma de las demás
sheet-formula-difference = la diferencia de las demás
sheet-formula-average = el promedio de las demás
sheet-formula-running = un total acumulado
sheet-formula-best = la puntuación más baja o más alta
sheet-formula-margin = el margen de la victoria
sheet-formula-winner = el número de quien ganó
sheet-formula-rank = una clasificación
sheet-formula-wins = un recuento de victorias
sheet-rounds-or-games = Cada fila puede ser una ronda o una partida entera.
sheet-read-as-rounds = Las filas tienen la misma fecha, así que se leen como rondas de una partida.
sheet-read-as-games = Cada fila se lee como una partida entera, de quienes tienen puntos en ella.
sheet-game-or-total = { $line } puede ser una partida o un total: ponle fecha o título.
sheet-not-round-or-total = { $line } no es una ronda ni un total.
sheet-read-as-total = { $line } se lee como el total.
sheet-adds-up = { $line } suma las demás, así que se lee como el total.
sheet-read-as-round = { $line } se lee como una ronda, no como el total.
sheet-may-be-round =
    { $line } puede ser una ronda, pero { $but ->
        [near-total] parece el total de las demás, que es { $sums }.
        [repeat] también el total de la anterior.
        [ranks] es una clasificación.
        [subtotal] suma las filas anteriores.
       *[total] parece el total de las demás.
    } Numera las rondas y titula cada total 'Total'.
sheet-round-twice = La ronda { $round } aparece dos veces. Dale a cada partida su pestaña, su archivo o su fecha.
sheet-round-missing = Falta la ronda { $round }.
sheet-needs-turns = Una fila solo puede ser una partida entera si esta es de una ronda. Una más larga necesita sus turnos.
sheet-one-round-only = Una fila solo puede ser una partida entera si esta es de una ronda.
sheet-wrong-winner = Con estos puntos, { $given } no ganó en { $game }.
sheet-tied = La partida de { $cell } está empatada, así que queda sin terminar.
sheet-never-fall = Pueden ser totales acumulados, porque nunca bajan.
sheet-turns-or-totals = Ninguna cifra baja nunca, así que pueden ser puntos por turno o totales acumulados.
sheet-read-as-turns = Ninguna cifra baja nunca, pero se leen como puntos por turno, no como totales acumulados.
sheet-may-be-totals = Las celdas pueden ser totales acumulados, y no puntos por turno.
sheet-wrong-total =
    El total de { $name } es { $total }, pero { $by ->
        [turns] como puntos por turno las celdas suman { $due }.
        [totals] el último total acumulado es { $last }.
        [rules] según las reglas es { $due }.
       *[either] las celdas suman { $due }, y la última es { $last }.
    }
sheet-goes-from = { $name } pasa de { $was } a { $now }.
sheet-third-farkle =
    { $cost ->
        [0] Solo resta puntos el tercer farkle seguido, y aquí no lo hay.
       *[other] Este es el tercer farkle seguido, que cuesta { $cost }.
    }
sheet-no-saved-value = Esta fórmula no tiene valor guardado: guarda el archivo desde una hoja de cálculo.
sheet-not-a-score = { $given } no es una puntuación.
sheet-not-a-score-in = { $given } no es una puntuación de { $game }.
sheet-unlikely = Celda { $cell }: { $why }
sheet-not-whole = Los puntos son un número entero, no { $given }.
sheet-point-or-thousands = { $written } puede ser { $small } o { $small }000: escríbelo sin el punto.
sheet-rolloff-due = La ronda anterior quedó empatada, así que antes debe ir una fila titulada 'Roll-off' (desempate).
sheet-no-tie = Aquí no hay ningún empate que resolver.
sheet-game-over = La partida termina antes de este turno.
sheet-no-turn = { $name } no tiene turno aquí.
sheet-gap = { $name } no tiene puntos aquí, pero la partida sigue.
sheet-write-zero = Para un turno sin puntos, escribe 0.
sheet-write-left = Si { $name } dejó la partida, escribe 'left'.
sheet-leaving-ends-game = Si { $name } se hubiera ido, la partida habría terminado aquí.
sheet-starts-late = La columna de { $name } empieza aquí, como si acabara de unirse.
sheet-joins = La columna de { $name } empieza en { $cell }, así que se une ahí a la partida.
sheet-joins-with = La columna de { $name } empieza en { $cell }, así que se une ahí a la partida, con { $points }.
sheet-leaves = La columna de { $name } está vacía desde { $cell }, así que deja ahí la partida y no puede ganar.
sheet-needs-box = En { $game }, cada fila lleva el nombre de una casilla, como { $box }.
sheet-box-out-of-turn = { $name } llenó una casilla fuera de turno: a { $due } le faltan. Para una casilla sin puntos, escribe 0.
sheet-wrong-bonus = Con estas reglas, el bono de { $name } es { $earned }, no { $written }.
