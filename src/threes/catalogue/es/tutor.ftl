tutor-warning =
    { $grade ->
        [blunder] Aquí hay una jugada mucho mejor. ¿La encuentras?
       *[mistake] Aquí hay una jugada mejor. ¿La encuentras?
    }
tutor-think-again = Lo pienso
tutor-show-me = Muéstrame
tutor-none-better = No hay jugada mejor.
tutor-worse = { $done }, cuando es mejor { $advised }: { tutor-value } pasa de { $better } a { $worse }.
tutor-a-little-worse = { $done }, cuando es mejor { $advised }: { tutor-value } empeora un poco y queda en { $worse }.
tutor-value =
    { $unit ->
       *[win] la probabilidad de ganar
        [turns] el promedio de turnos
        [score] el promedio de puntos
    }
tutor-rolling =
    .done = Seguir tirando
    .advised = seguir tirando
tutor-banking =
    .done = Anotar
    .advised = anotar
tutor-filling =
    .done = Llenar { $box }
    .advised = llenar { $box }
tutor-keeping =
    .done = Guardar { $faces }
    .advised = guardar { $faces }
tutor-keeping-all =
    .done =
        { $dice ->
            [one] Guardarlo
           *[other] Guardarlos todos
        }
    .advised =
        { $dice ->
            [one] guardarlo
           *[other] guardarlos todos
        }
tutor-free-roll =
    .done = Usar la tirada gratis
    .advised = usar la tirada gratis
tutor-keeping-none =
    .done =
        { $dice ->
            [one] Volver a tirarlo
           *[other] Volver a tirarlos todos
        }
    .advised =
        { $dice ->
            [one] volver a tirarlo
           *[other] volver a tirarlos todos
        }
tutor-choosing =
    .done = Elegir '{ $move }'
    .advised = elegir '{ $move }'
# A single face brings its own article, since a list has one for each.
tutor-the-faces = { $faces }
tutor-alike =
    .all =
        { $count ->
            [1] { $faces }
           *[other] los { WORD($count) } { $faces }
        }
    .only =
        { $count ->
            [1] { $faces }
           *[other] los { WORD($count) } { $faces }
        }
    .some =
        { $count ->
            [1] { $faces }
           *[other] { WORD($count) } { $faces }
        }
tutor-face =
    { $count ->
        [1] un { $face }
       *[other]
            { $word ->
                [yes] dados «{ $face }»
               *[no]
                    { $face ->
                        [1] unos
                        [2] doses
                        [3] treses
                        [4] cuatros
                        [5] cincos
                        [6] seises
                       *[other] dados de { $face }
                    }
            }
    }
# The messages above put a masculine article before the plurals, so «jotas» and «reinas» cannot stand here.
tutor-card =
    { $count ->
        [1]
            { $face ->
                [J] una jota
                [Q] una reina
                [K] un rey
                [A] un as
               *[other] un { $face }
            }
       *[other]
            { $face ->
                [J] dados J
                [Q] dados Q
                [K] reyes
                [A] ases
               *[other] dados de { $face }
            }
    }
