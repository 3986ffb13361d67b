players-add = Añadir a alguien
    .help = Ocupa el último puesto. Tab pasa al campo siguiente.
    .played-by = Juega
    .points = Entra con
    .usual = los puntos o fichas habituales
players-take-out = Sacar a alguien
    .who = ¿Quién se va? Sus turnos quedan en el marcador.
players-rename = Cambiar un nombre
    .who = ¿El de quién?
    .to = ¿Cómo se llamará { $name }?
players-end = Terminar la partida
    .ask = ¿Terminar ya la partida?
    .no = No, seguir
    .yes = Sí, terminar
players-would-win =
    { $count ->
        [one] Ganaría { $names }.
       *[other] { $names } compartirían la victoria.
    }
players-would-stop = { $names } lo dejaría aquí.
