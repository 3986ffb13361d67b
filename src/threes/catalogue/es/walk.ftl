walk-habit =
    { $count ->
        [one] Algo que cambiar
       *[other] Una costumbre que cambiar
    }
walk-example =
    { $count ->
        [one] Fue «{ $move }» ({ $where }).
       *[other] Lo peor fue «{ $move }» ({ $where }).
    }
walk-advice = El entrenador dice: { $advice }
walk-turning-point = El momento clave
walk-swing =
    { $unit ->
       *[win]
            { $own ->
                [yes] El { $turn } llevó la probabilidad de ganar de { $before } a { $after }.
               *[no] El { $turn } llevó la probabilidad de que ganara { $name } de { $before } a { $after }.
            }
        [turns] El { $turn } llevó los turnos esperados de { $before } a { $after }.
        [score] El { $turn } llevó los puntos esperados de { $before } a { $after }.
    }
walk-swing-chosen = Fue más por las decisiones que por los dados.
walk-title = { $stage }: { $name }
walk-no-choice = Aquí no había nada que elegir.
walk-no-such-move = Esta partida no tiene esa jugada.
walk-played =
    { $name } eligió «{ $move }»: { $grade ->
       *[best] la mejor jugada
        [fine] casi la mejor
        [slip] un desliz
        [mistake] un error
        [blunder] un error grave
    }.
walk-tried =
    { $grade ->
        [best] ¡Sí! Es la mejor jugada.
        [fine] Sí, es casi la mejor.
       *[other] No del todo.
    }
walk-remark =
    { $role ->
        [played]
            { $best ->
                [yes] mejor, elegida
               *[no] elegida
            }
        [tried]
            { $best ->
                [yes] mejor, tu intento
               *[no] tu intento
            }
       *[other] mejor
    }
walk-pointer = ▲ { $turn } · • un error
walk-practice-title = Práctica: { $title }
walk-key-turn = Turno
walk-key-open = Ver
walk-key-retry = Repetir
walk-key-figures = Cifras
walk-key-player = Quién
walk-key-previous = Anterior
walk-key-next = Siguiente
walk-key-play-on = Seguir desde aquí
walk-practice-not-imported = Una partida de práctica no cuenta, así que no se importa.
