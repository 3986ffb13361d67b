refusal-game-over = La partida ha terminado.
refusal-face = Un dado marca { $faces }, no { $given }.
refusal-dice-count =
    { $due ->
        [one] Esta tirada es de { $due } dado, no de { $given }.
       *[other] Esta tirada es de { $due } dados, no de { $given }.
    }
refusal-not-rolled =
    { $other ->
        [yes] No hay otro { $face } que guardar: salió { $dice }.
       *[no] No hay ningún { $face } que guardar: salió { $dice }.
    }
refusal-score-after-dice = Una puntuación vale por un turno entero, y este turno ya tiene dados.
refusal-score = Un turno puede valer { $scores }, no { $given }.
refusal-score-limits =
    { $step ->
        [1] Un turno vale de { $least } a { $most }, no { $given }.
       *[other] Un turno vale un múltiplo de { $step }, de { $least } a { $most }; no { $given }.
    }
refusal-nothing-busts = En este juego no hay pifias.
refusal-no-bust = Esos dados no son pifia: indica la tirada que lo fue, o solo 'bust'.
refusal-unlikely = Es muy raro hacer { $points } en un turno.
refusal-own-move = Ahora no vale { $move }. La jugada es { $moves }.
refusal-nothing-to-bank = El turno empieza tirando: aún no hay nada que anotar.
refusal-roll-or-bank = En este juego no hay '{ $move }': tira (roll) o anota (bank).
refusal-bust-keeps-points =
    { $safe ->
        [yes] Quien juega está a salvo, así que indica los dados o lo que dio el turno, como en 'score 4'.
       *[no] Aquí una pifia solo cuesta la multa, así que indica los dados o lo que dio el turno, como en 'score 4'.
    }
refusal-cannot-score =
    { $rolls ->
        [0] Con estas reglas, un turno no puede valer { $points }.
        [one] Un turno no puede valer { $points } con { $rolls } tirada.
       *[other] Un turno no puede valer { $points } con { $rolls } tiradas.
    }
refusal-ends-with-bank = Termina con 'bank', o con una pifia.
refusal-roll-before-keeping = Tira primero: no hay dados que guardar.
refusal-keep-one = Guarda al menos un dado.
refusal-keep-one-first =
    { $free ->
        [yes] Guarda al menos un dado antes de volver a tirar, o usa la tirada gratis con 'keep none'.
       *[no] Guarda al menos un dado antes de volver a tirar.
    }
refusal-tie-carries = Con empate el bote se acumula, así que solo la última ronda tiene desempate.
refusal-keep-two = Tras una tirada gratis, guarda al menos dos dados.
refusal-free-roll-used =
    { $two ->
        [yes] Solo hay una tirada gratis por turno, y era esta: guarda al menos dos dados.
       *[no] Solo hay una tirada gratis por turno, y ya se usó: guarda al menos un dado.
    }
refusal-free-roll-of-one = La tirada gratis necesita dos dados o más: si solo queda uno, se guarda automáticamente.
refusal-only-keep = En este juego no hay '{ $move }': guarda al menos un dado de cada tirada.
refusal-ends-all-kept = Termina al guardar todos los dados, por ejemplo con 'keep all'.
refusal-roll-first = Tira primero.
refusal-last-roll =
    Esa fue la { $rolls ->
        [1] única
        [2] segunda
        [3] tercera
        [4] cuarta
       *[5] quinta
    } tirada: llena una casilla.
refusal-say-which = Antes de volver a tirar, di qué dados guardas, o 'keep none'.
refusal-keep-all =
    { $dice ->
        [1] Si guardas el dado no queda nada que tirar: llena una casilla.
       *[other] Si guardas los { WORD($dice) } no queda nada que tirar: llena una casilla.
    }
refusal-only-hold =
    { $boxes ->
        [yes] En este juego no hay '{ $move }': guarda dados o llena una casilla.
       *[no] En este juego no hay '{ $move }': guarda dados, o guárdalos todos para plantarte.
    }
refusal-no-box = No existe la casilla { $box }.
refusal-boxes-are = Las casillas son { $boxes }.
refusal-box-filled = La casilla { $box } ya está llena.
refusal-name-the-box = Indica también la casilla, como en '{ $example }'.
refusal-box-score = La casilla { $box } puede valer { $scores }, no { $given }.
refusal-hand-has-no-score = Una mano no tiene puntos: indica sus dados, como en 'A A K 9 J keep all'.
refusal-ends-with-box = Termina con una casilla, como en '{ $example }'.
refusal-ends-standing =
    Termina con 'keep all', o con la { $rolls ->
        [1] única
        [2] segunda
        [3] tercera
        [4] cuarta
       *[5] quinta
    } tirada.
refusal-keep-scoring = Guarda al menos un dado que puntúe.
refusal-keep-scoring-first = Primero guarda al menos un dado que puntúe.
refusal-only-scoring = En este juego no hay '{ $move }': guarda lo que puntúa (keep), tira (roll) o anota (bank).
refusal-idle-dice =
    { $count ->
        [one] Todo dado guardado debe puntuar, y en { $kept } no puntúa el { $idle }.
       *[other] Todo dado guardado debe puntuar, y en { $kept } no puntúan { $idle }.
    }
refusal-hot-dice = Hay que volver a tirar los dados calientes antes de anotar: se juega con 'hot-dice = must'.
refusal-opening = La primera vez hay que anotar al menos { $least }, no { $given }.
refusal-ends-without-score = Termina con 'bank', o con una tirada en la que nada puntúa.
refusal-rolloff-first = Antes va el desempate de quienes empataron.
refusal-set-lead = Para otro orden, pon 'lead' en same, winner, loser o rotate.
refusal-played-with = Se juega con '{ $setting }'.
refusal-played-with-both = Se juega con '{ $first }' y '{ $second }'.
refusal-seats = Una partida admite de 1 a { $most } jugadores, no { $given }.
refusal-no-setting = { $game } no tiene el ajuste { $name }.
refusal-settings-are = Sus ajustes son { $names }.
refusal-value = { $name } debe ser { $allowed }, no { $given }.
refusal-needs = { $name } solo vale con { $needs }.
refusal-not-with = { $name } no vale con { $other }. Quita uno de los dos.
refusal-no-names = Aquí no hay nombres, así que indica { $name } por puestos, como en 0,20.
refusal-names-stranger = { $name } nombra a { $player }, que no está entre los jugadores.
refusal-names-twice = { $name } nombra a { $player } dos veces.
refusal-one-each =
    { $name } tiene { $numbers ->
        [one] { $numbers } número
       *[other] { $numbers } números
    } para { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }: da uno a cada cual, como en 0,20.
refusal-finish-endless = finish = { $finish } necesita turnos que tengan que terminar, y ninguna tirada es pifia.
refusal-head-start = head-start debe ser menor que la meta de { $target }; no vale { $given }.
refusal-chips-alone = chips necesita al menos dos jugadores.
refusal-cannot-arise = Esa posición no puede darse.
refusal-no-part = Una posición de { $game } no tiene { $part }, y sus reglas tampoco. Tiene { $parts }.
refusal-part =
    { $step ->
        [1] En esta posición, { $part } debe ir de { $least } a { $most }; no vale { $given }.
       *[other] En esta posición, { $part } debe ir de { $least } a { $most }, de { $step } en { $step }; no vale { $given }.
    }
refusal-each-score = cada puntuación
refusal-each-stack = cada montón de fichas
refusal-movers-score = la puntuación de quien juega
refusal-dice-given =
    { $dice ->
        [one] Hay { $dice } dado, sin guardar; no cuadra con guardar { $kept } y tirar { $rolled }.
       *[other] Hay { $dice } dados, al menos uno sin guardar; no cuadra con guardar { $kept } y tirar { $rolled }.
    }
refusal-give-rolls = Con max-rolls, indica también rolls: cuántas tiradas van en este turno.
refusal-total = Con estas reglas, no hay tiradas que sumen { $total } en un turno.
refusal-total-in-rolls =
    { $rolls ->
        [one] Con { $rolls } tirada, un turno no puede sumar { $total }.
       *[other] Con { $rolls } tiradas, un turno no puede sumar { $total }.
    }
refusal-turn-too-low =
    { $dice ->
        [one] Con { $dice } dado guardado, turn es al menos { $least }.
       *[other] Con { $dice } dados guardados, turn es al menos { $least }.
    }
refusal-nothing-scores = En { $dice } no puntúa nada, así que el turno ha terminado.
refusal-no-total = En este juego, un turno no tiene total.
refusal-roll-ends-turn = Esa tirada termina el turno.
refusal-already-beaten = Con esos dados guardados, el turno ya habría terminado sin opciones.
refusal-no-turn-to-come = Quien ya anotó la meta no tiene más turnos.
refusal-give-to-beat = Alguien ya jugó en esta ronda, así que indica to-beat.
refusal-too-few-played = No hay suficientes jugadores para que la marca a batir sea de { $holders } de ellos.
refusal-no-totals = scores solo vale cuando los totales deciden la partida. Con fichas, indica stacks.
refusal-none-worse = No hay puntuación peor, así que la tienen todos los que han jugado: indica tied.
refusal-outright-to-beat = Con { $points } se gana al instante, así que nunca es la marca a batir.
refusal-no-bonus = upper solo vale cuando hay bono.
refusal-five-dice = { $part } lleva cinco dados, como A,A,K,9,J; no { $given }.
