correction-undo-roll = la tirada de { $name } ({ $dice })
correction-undo-keep = lo que guardó { $name } ({ $dice })
correction-undo-keep-none = la jugada de { $name } (no guardar nada)
correction-undo-bank = lo que anotó { $name } ({ $points })
correction-undo-score = la puntuación de { $name } ({ $points })
correction-undo-box = la casilla { $box } de { $name } ({ $points })
correction-undo-bust = el turno de { $name } ({ LOWER($made) })
correction-undo-turn = todo el turno de { $name } ({ LOWER($made) })
correction-undo-entry = lo que indicó { $name } ({ $words })
correction-undo-correction = la corrección del { $turn }
correction-undo-with-bots = { $what }, y lo que jugó el bot después
correction-undo-button = Deshacer { $what }
correction-title = ¿Corregir el { $turn }?
correction-before = Antes
correction-after = Después
correction-turn-of = Turno de { $name }
correction-in-box = { $points } en { $box }
correction-unfinished = sin terminar
correction-chips = Fichas de { $name }
correction-total = Total de { $name }
correction-winner = Gana
correction-winners = { $names }
correction-no-winner = nadie aún
correction-row = { $what }: antes, { $was }; después, { $now }.
correction-settled-pot = Ahora { $names } se lleva el bote de la ronda { $round }.
correction-settled-carry = Ahora { $names } empatan la ronda { $round }, así que el bote se acumula.
correction-settled-rolloff = Ahora { $names } empatan la ronda { $round } y van al desempate.
correction-swapped = Se intercambian las casillas { $one } y { $other } de { $name }.
correction-rescored =
    { $count ->
        [one] Cambia el resultado del { $first }.
       *[other] Cambia el resultado de { $count } turnos posteriores, desde el { $first }.
    }
correction-dropped-rolloff = El desempate de la ronda { $round } ya no cuenta.
correction-dropped =
    { $count ->
        [one] El { $first } ya no cuenta.
       *[other] Ya no cuentan { $count } turnos posteriores, desde el { $first }.
    }
correction-lost = Esto deshace { $what }.
correction-needs-turn = Para eso hace falta un turno que aún no está en la partida, como un desempate.
correction-ask-tie = Ahora { $names } empatan la ronda { $round }. ¿Qué sacó { $name } en el desempate?
correction-ask-rolloff = Ahora hay desempate. ¿Qué sacó { $name } en él?
correction-ask-round = Ahora { $name } tiene turno en la ronda { $round }. ¿Qué sacó?
correction-ask-turn = Ahora { $name } tiene otro turno. ¿Qué sacó?
correction-ask-rest = El turno de { $name } ya no termina con { $dice }. ¿Cómo fue el turno entero?
