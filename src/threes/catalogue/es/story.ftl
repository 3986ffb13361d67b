story-bank = { $name } anota { $points }.
story-limit = { $name } saca { $dice } en la última tirada y anota { $points }.
story-safe = { $name } saca { $dice }, pero está a salvo y anota { $points }.
story-bust =
    { $lost ->
        [0] { $name } saca { $dice }. { $cry } Solo pierde el turno.
        [one] { $name } saca { $dice }. { $cry } Pierde { $lost } punto.
       *[other] { $name } saca { $dice }. { $cry } Pierde { $lost } puntos.
    }
story-penalty = { $name } saca { $dice }. La multa le quita { $lost }, y el turno queda en { $points }.
story-wipeout =
    { $lost ->
        [one] { $name } saca { $dice }. ¡A cero! Pierde { $lost } punto.
       *[other] { $name } saca { $dice }. ¡A cero! Pierde { $lost } puntos.
    }
story-third-farkle =
    { $did ->
        [roll] { $name } saca { $dice }. ¡Tercer farkle seguido! Le cuesta { $cost }.
       *[other] ¡Tercer farkle seguido de { $name }! Le cuesta { $cost }.
    }
story-beaten =
    { $did ->
        [roll] { $name } saca { $dice } y se queda sin opciones: el turno acaba en { $points }.
        [keep] { $name } guarda { $dice } y se queda sin opciones: el turno acaba en { $points }.
       *[other] { $name } se queda sin opciones: el turno acaba en { $points }.
    }
story-outright =
    { $did ->
        [roll] ¡{ $name } saca { $dice } y gana la ronda al instante!
        [keep] ¡{ $name } guarda { $dice } y gana la ronda al instante!
       *[other] ¡{ $name } gana la ronda al instante!
    }
story-scores =
    { $did ->
        [roll] { $name } saca { $dice } y hace { $points }.
        [keep] { $name } guarda { $dice } y hace { $points }.
       *[other] { $name } hace { $points }.
    }
story-has =
    { $did ->
        [roll] { $name } saca { $dice } y tiene { $hand }.
       *[stand] { $name } se planta con { $hand }.
    }
story-scores-in = { $name } hace { $points } en { $box }.
story-score-now = Total: { $score }.
story-bonus = ¡{ $name } gana el bono de { $points }!
story-settled-pot =
    { $pot ->
        [one] { $names } se lleva el bote de { $pot } ficha.
       *[other] { $names } se lleva el bote de { $pot } fichas.
    }
story-settled-carry =
    { $pot ->
        [one] { $names } empatan, así que el bote de { $pot } ficha se acumula.
       *[other] { $names } empatan, así que el bote de { $pot } fichas se acumula.
    }
story-settled-rolloff = { $names } empatan y van al desempate.
story-paid =
    { $count ->
        [one] { $names } pone una ficha, y el bote sube a { $pot }.
       *[other] { $names } ponen una ficha cada cual, y el bote sube a { $pot }.
    }
story-cry-bank = ¡Anota { $points }!
story-cry-wipeout = ¡A cero!
story-cry-penalty = ¡Multa!
story-cry-beaten = ¡Pierde!
story-cry-perfect = ¡Perfecto!
story-cry-outright = ¡Gana ronda!
story-cry-bonus = ¡Bono!
story-cry-pot =
    { $pot ->
        [one] ¡{ $pot } ficha!
       *[other] ¡{ $pot } fichas!
    }
story-cry-win =
    { $count ->
        [one] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
story-cry-done = ¡Fin!
