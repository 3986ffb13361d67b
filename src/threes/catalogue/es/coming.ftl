coming-table-full = La mesa está llena: una partida tiene { $most } puestos como máximo, contando a quienes se fueron.
coming-has-left = Esa persona ya se fue.
coming-only-player = No queda nadie más: en vez de irte, termina la partida.
coming-last-turns = Ya no puede unirse nadie: han empezado los últimos turnos.
coming-last-round = Ya no puede unirse nadie: ha empezado la última ronda.
coming-first-round-only = Ya no puede unirse nadie: en un juego de casillas solo se entra en la primera ronda.
coming-no-points = Las manos no son puntos, así que en este juego se entra sin ninguno.
coming-score = la puntuación de quien entra
coming-stack = el número de fichas de quien entra
coming-cannot-lead = Esa persona no puede empezar ahora: la salida solo cambia en una ronda en la que nadie ha jugado.
coming-turn-after-leaving = { $name } se fue, así que no tiene más turnos.
coming-unreadable = { $given } no sirve para unirse. Escribe 'joins' o 'joins with 20'.
coming-undo-join = la llegada de { $name }
coming-undo-leave = la retirada de { $name }
coming-undo-lead = la elección de { $name } para empezar
coming-undo-gameover = el final de la partida
coming-undo-rename = el cambio de nombre de { $was } a { $now }
coming-joins = { $name } se une a la partida.
coming-leaves = { $name } ha dejado la partida.
coming-leads = Empieza { $name }.
coming-renamed = { $was } ahora se llama { $now }.
coming-taken-back = Se deshizo { $what }.
coming-game-over = La partida termina antes de tiempo.
coming-wins-early =
    { $count ->
        [one] Gana { $names }, que iba en cabeza al terminar la partida.
       *[other] { $names } comparten la victoria: había empate al terminar la partida.
    }
coming-stops-early = { $names } lo deja aquí.
coming-wins-alone = Gana { $name }, porque no queda nadie más.
