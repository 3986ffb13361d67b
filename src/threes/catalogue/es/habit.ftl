habit-times =
    { $count ->
        [1] una vez
        [2] dos veces
       *[other] { $count } veces
    }
habit-rolls-on = { $name } siguió tirando { habit-times } cuando era mejor anotar.
    .unnamed = siguió tirando { habit-times } cuando era mejor anotar
    .title = Seguir tirando cuando era mejor anotar
habit-banks-early = { $name } anotó { habit-times } cuando era mejor seguir tirando.
    .unnamed = anotó { habit-times } cuando era mejor seguir tirando
    .title = Anotar cuando era mejor seguir tirando
habit-keeps-many = { $name } guardó demasiados dados { habit-times }.
    .unnamed = guardó demasiados dados { habit-times }
    .title = Guardar demasiados dados
habit-keeps-few = { $name } guardó muy pocos dados { habit-times }.
    .unnamed = guardó muy pocos dados { habit-times }
    .title = Guardar muy pocos dados
habit-wrong-dice = { $name } guardó los dados equivocados { habit-times }.
    .unnamed = guardó los dados equivocados { habit-times }
    .title = Guardar los dados equivocados
habit-wastes-free-roll = { $name } usó la tirada gratis { habit-times } cuando era mejor guardar.
    .unnamed = usó la tirada gratis { habit-times } cuando era mejor guardar
    .title = Usar la tirada gratis cuando era mejor guardar
habit-misses-free-roll = { $name } guardó dados { habit-times } cuando era mejor la tirada gratis.
    .unnamed = guardó dados { habit-times } cuando era mejor la tirada gratis
    .title = Guardar dados cuando era mejor la tirada gratis
habit-fills-early = { $name } llenó una casilla { habit-times } cuando era mejor volver a tirar.
    .unnamed = llenó una casilla { habit-times } cuando era mejor volver a tirar
    .title = Llenar una casilla cuando era mejor volver a tirar
habit-rolls-again = { $name } volvió a tirar { habit-times } cuando era mejor llenar una casilla.
    .unnamed = volvió a tirar { habit-times } cuando era mejor llenar una casilla
    .title = Volver a tirar cuando era mejor llenar una casilla
habit-wrong-box = { $name } se equivocó de casilla { habit-times }.
    .unnamed = se equivocó de casilla { habit-times }
    .title = Equivocarse de casilla
habit-wrong-move = { $name } se equivocó de jugada { habit-times }.
    .unnamed = se equivocó de jugada { habit-times }
    .title = Equivocarse de jugada
