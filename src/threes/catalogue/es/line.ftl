line-question = { $question } (Enter para { $default })
line-resume = resume: Seguir la partida de { $game }, con { $players }.
line-which-game = ¿Qué juego?
line-played-lately = Han jugado hace poco: { $names }.
line-who-plays = ¿Quién juega?
line-no-house-rules = none: Las reglas de siempre.
line-last-rules = last: Como la última vez, { $game }.
line-house-rules = ¿Reglas de la casa, como 'name = value' (nombre y valor) y separadas por comas?
line-not-a-house-rule = Una regla de la casa se escribe 'name = value' (nombre y valor), no { $typed }.
line-given-twice = { $name } aparece dos veces.
line-real-dice = ¿Vas a tirar dados de verdad?
line-roll-for-order = ¿Tirar un dado para decidir el orden?
line-yes-or-no = Responde yes (sí) o no.
line-title = { $game }: { $players }.
line-help = También puedes escribir: hint (pista), tutor (te avisa antes de una mala jugada), card (marcador), rules (reglas), leave (un bot ocupa tu puesto; o elige cuál, como en 'leave medium'), join NOMBRE (entra alguien), leave NOMBRE (se va), rename ANTES AHORA (cambiar un nombre), end (terminar ya), undo y correct (deshacer y corregir, con dados de verdad), help (ayuda), quit (salir). Para roll (tirar), bank (anotar) y hint bastan r, b y h.
line-turn = Turno de { $name }.
line-standings = { $measure }: { $standings }.
line-to-move = Le toca a { $name }.
line-turn-unfinished = El turno de { $name } está sin terminar: { $words }.
line-open-box = { $box } { $points }
line-open-boxes = Casillas libres: { $boxes }.
line-towards-bonus = Para el bono: { $made } de { $needed }.
line-bot-plays-for = El bot { $kind } juega ahora por { $name }.
line-paused = En pausa: los bots llevan { $moves } jugadas y nadie gana.
line-too-long = (una línea muy larga)
line-tutor =
    { $on ->
        [yes] El tutor está activado.
       *[no] El tutor está desactivado.
    }
line-hint-or-again = Escribe hint para verla, o repite tu jugada para hacerla de todos modos.
line-how-to-join = Di quién se une, como en 'join Cy', 'join Cy with 20' o 'join bot:easy'.
line-how-to-rename = Da el nombre anterior y el nuevo, como en 'rename Bob Robert'.
line-player-or-bot = Escribe '{ $name }: leaves' para sacar a esa persona, o 'leave bot:{ $kind }' para ceder tu puesto a un bot.
line-no-leading = Las reglas dicen quién empieza. Solo un registro puede indicar a otra persona.
line-end-now = ¿Terminar ya la partida? Escribe yes (sí), o pulsa Enter para no.
line-undo-if-slip = Si fue un despiste, escribe undo para deshacerlo.
line-undo-would = Con undo se deshace { $what }.
line-undo-or-finish = Escribe undo para deshacer { $what }, o pulsa Enter para terminar.
line-how-to-correct = Da el número del turno y cómo fue en realidad, como en '{ $example }'.
line-missing-turn = { $request } Escribe el turno, o pulsa Enter para cancelar.
line-save-anyway = ¿Guardarlo de todos modos? Escribe yes (sí), o pulsa Enter para no.
line-unchanged = No se cambió nada.
