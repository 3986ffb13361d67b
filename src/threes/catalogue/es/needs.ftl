needs-points =
    { $name } necesita { $bound ->
        [less] { $points } o menos
       *[more] { $points } o más
        [just] { $points }
    } { $prize ->
       *[win] para ganar.
        [pot] para el bote.
        [pass] para superar a { $rival }.
        [finish] para llegar a la meta.
    }
needs-hand = { $name } necesita superar { $hand }.
needs-outright = { $name } necesita { $points }, que gana al instante.
needs-to-bank =
    { $prize ->
       *[win] ¡{ $name } ya puede anotar y ganar!
        [pot] ¡{ $name } ya puede anotar y llevarse el bote!
        [pass] { $name } ya puede anotar y superar a { $rival }.
        [finish] { $name } ya puede anotar y llegar a la meta.
    }
needs-nothing =
    { $prize ->
       *[win] ¡{ $name } tiene la victoria asegurada!
        [pot] ¡{ $name } tiene el bote asegurado!
        [pass] { $name } va a superar a { $rival }, pase lo que pase.
        [finish] { $name } tiene la meta asegurada.
    }
needs-too-much = { $name } ya no puede alcanzar a { $rival }.
needs-tie =
    { $tie ->
        [rolloff] Con { $points } hay desempate.
        [carry] Con { $points } el bote se acumula.
        [share] Con { $points } comparte la victoria.
       *[level] Con { $points } empata.
        [loses] Empatar no basta.
    }
needs-a-tie =
    { $tie ->
        [rolloff] { $name } necesita { $score } para ir al desempate.
        [carry] { $name } necesita { $score } para que el bote se acumule.
        [share] { $name } necesita { $score } para compartir la victoria.
       *[level] { $name } necesita { $score } para empatar con { $rival }.
    }
