table-not-a-bots-turn = No le toca a un bot.
table-game-over = La partida ha terminado.
table-empty-entry = Indica las caras que salieron, una jugada o los puntos del turno.
table-real-dice = Son dados de verdad: indica las caras que sacaste.
table-moved-on = La partida avanzó mientras tanto, así que eso no se hizo.
table-no-seat = Esta mesa no tiene puesto { $number }.
table-unlikely = Es muy raro hacer { $points } en un turno.
table-no-undo = Con los dados del programa no se deshace: lo tirado, tirado está.
table-nothing-to-undo = No hay nada que deshacer.
table-no-corrections = Solo se corrigen los dados de verdad: con los del programa, lo tirado, tirado está.
table-no-turn = No hay turno { $number } que corregir.
table-bots-turn = El programa tira por los bots, así que sus turnos no se corrigen.
table-whole-turn =
    { $points ->
        [yes] Indica el turno entero, hasta el final, o solo sus puntos.
       *[no] Indica el turno entero, hasta el final, o solo los dados con que terminó.
    }
table-cannot-swap = No se pueden intercambiar esas casillas: los puntos del otro turno son imposibles en la casilla de este.
table-proof-none = Este registro no tiene prueba de los dados: solo la tienen los dados propios de una mesa web.
table-proof-no-secret = Este registro aún no tiene el secreto: descárgalo de nuevo al terminar la partida.
table-proof-wrong-secret = El secreto no coincide con el compromiso.
table-proof-unfinished = El registro se corta antes del final de la partida, así que faltan turnos.
table-proof-bare-score = El turno { $number } ({ $name }) solo tiene puntos, sin dados que comprobar.
table-proof-wrong-roll = El turno { $number } ({ $name }) tiene la tirada { $roll }; el secreto da { $promised }.
