record-standard-input = entrada estándar
record-too-large = Un registro o una hoja de puntos puede ocupar hasta 5 MB, y esto ocupa más.
record-not-text = No es un archivo de texto, o está dañado; ¿es binario?
record-cannot-read = No se puede leer: { $reason }.
record-too-long = La partida es demasiado larga para añadirla aquí: pasa de { $most } tiradas y jugadas. Añádela con threes import.
record-set-twice = { $given } ya se indica en la línea { $line }.
record-no-game = Falta el juego: empieza con una línea como 'game = push'.
record-no-players = Faltan los jugadores: añade una línea como 'players = Ann, Bob'.
record-no-settings = Aquí no hay ajustes, como 'target = 150'.
record-turn-before-settings = Primero van los ajustes, y luego los turnos.
record-setting-after-turn = Los ajustes van antes de cualquier turno.
record-bot-not-seated = bots nombra a { $given }, que no está entre los jugadores.
record-bots = bots nombra a cada jugador una sola vez, como en 'Bob: easy'; no vale { $given }.
record-yes-or-no = { $setting } debe ser yes o no; no vale { $given }.
record-date = date se escribe 2026-05-03 o 2026-05-03 19:30, no { $given }.
record-hexadecimal = { $setting } debe escribirse con dígitos hexadecimales.
record-needs-commitment = { $setting } solo vale con commitment.
record-seed = seed debe ser un número entero de hasta 40 dígitos, no { $given }.
record-format = format debe ser un número entero a partir de 1, no { $given }.
record-newer-format = Este registro tiene el formato { $format }; necesita un Threes más reciente.
record-name-controls = Un nombre no puede tener caracteres de control: { $given }.
record-name-length = Un nombre debe tener de 1 a { $most } caracteres: { $given }.
record-name-punctuation = Un nombre no puede tener ninguno de los signos { $marks }: { $given }.
record-name-blank = Un nombre debe tener algún carácter visible: { $given }.
record-name-twice = Dos jugadores se llaman { $given }.
record-not-a-turn = { $given } no es un ajuste ('target = 150') ni un turno ('Ann: 6 1 bank').
record-not-seated = { $given } no está en esta mesa, que es de { $players }.
record-game-over = La partida ha terminado, así que no puede haber más turnos.
record-out-of-turn = Le toca a { $due }, no a { $name }.
record-unfinished = El turno de { $name } está sin terminar, pero la línea { $line } continúa.
record-mark-too-late = '{ $mark }' va antes de la decisión que marca, no después del turno.
record-mark-illegal = La marca indica '{ $move }', que no es una jugada en ese momento.
record-after-end =
    { $over ->
        [game] La partida terminó con '{ $last }', así que no puede seguir { $given }.
        [beaten] El turno se quedó sin opciones con '{ $last }', así que no puede seguir { $given }.
       *[turn] El turno terminó con '{ $last }', así que no puede seguir { $given }.
    }
record-program-rolls = Estos dados los tira el programa, así que no se pueden poner caras ni puntos. Escribe una jugada, como '{ $move }'.
record-no-move = Indica una jugada.
record-several-moves = Indica las jugadas de una en una.
record-not-a-score = { $given } no es una puntuación.
record-unknown-own-move = { $given } no es una jugada. Este juego tiene { $moves }.
record-unknown-word = { $given } no es una jugada ni un dado.
record-nothing-to-keep = Ahora no hay dados que guardar.
record-bare-keep = Di qué dados guardas, como en 'keep 3 1'.
record-bare-score = Di cuántos puntos, como en 'score 8'.
record-bare-box = Di qué casilla, como en 'box full-house'.
record-bare-roll = En lugar de 'roll', escribe las caras que salieron.
record-total-as-dice = '{ $total }' se lee como los dados { $dice }. Para un total, escribe 'score { $total }'.
record-write-score =
    { $box ->
        [yes] Para el total de un turno, escribe 'score { $total } box NAME', con la casilla en lugar de NAME.
       *[no] Para el total de un turno, escribe 'score { $total }'.
    }
record-slashes = Pon / entre las tiradas.
record-passing-over = Se omite { $fault }
record-exists = { $file } ya existe: reanuda esa partida o elige otro nombre.
record-cannot-save = No se puede guardar en { $file }: { $reason }. La partida sigue.
record-read-only = el archivo es de solo lectura
record-overwritten = Otro programa escribió en { $file }; se guarda en { $other }.
record-saved-again = Guardado de nuevo, con todas las jugadas, en { $file }.
