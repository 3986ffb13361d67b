review-title = ¿Suerte o habilidad?
review-going-over = Repasando la partida…
review-solving = Resolviendo antes estas reglas: { $share }
review-too-soon = El repaso llega al terminar la partida.
review-no-game = No hay partidas guardadas que repasar: juega una, o indica un registro.
review-latest = La última partida es { $file }.
review-reviewing = Repasando
review-rating =
    { $play ->
        [perfect] Juego perfecto
        [strong] Buen juego
       *[fair] Juego regular
        [weak] Juego flojo
    }
review-fortune =
    { $dice ->
        [very-unlucky] muy mala suerte
        [unlucky] mala suerte
       *[ordinary] una suerte normal
        [lucky] buena suerte
        [very-lucky] muy buena suerte
    }
review-play = { review-rating }.
review-play-and-dice = { review-rating }, con { review-fortune }.
review-dice-were = Hubo { review-fortune } con los dados.
review-joined = { $name } se unió más tarde, y las cifras empiezan ahí.
review-left = { $name } se fue, así que ni ganó ni perdió. Las cifras terminan ahí.
review-unrated =
    Las jugadas no se califican: { $why ->
        [no-choices] no se registraron decisiones.
       *[few] hubo muy pocas decisiones.
        [easy] no hubo ninguna decisión difícil.
        [idle] ninguna decisión cambiaba gran cosa.
        [helped] hubo muy pocas decisiones sin ayuda.
    }
review-lesson-earned = Una victoria merecida.
review-lesson-gifted = Esta victoria vino de errores ajenos.
review-lesson-others-unlucky = Esta victoria vino de la mala suerte ajena.
review-lesson-lucky = Esta victoria vino de la suerte.
review-lesson-blameless = Ninguna decisión tuvo la culpa de esta derrota.
review-lesson-choose-better = Con mejores decisiones habría sido más probable ganar.
review-lesson-mostly-luck = Los errores tuvieron poco que ver con esta derrota.
review-banked-never = { $name } nunca anotó, y solo cuentan los puntos anotados.
review-banked-not-by-choice = { $name } nunca anotó por decisión propia.
review-habit-stopped =
    { $count ->
        [one] Eso incluye { $count } jugada que frenó el tutor.
       *[other] Eso incluye { $count } jugadas que frenó el tutor.
    }
review-choices =
    { $count ->
        [one] { $count } decisión
       *[other] { $count } decisiones
    }
review-best-moves =
    { $nearly ->
        [0] La mejor jugada en { $best } de { review-choices }.
       *[other] La mejor jugada en { $best } de { review-choices }, y casi la mejor en { $nearly } más.
    }
review-helped =
    { $own ->
        [0] El entrenador ayudó en { review-choices }.
       *[other] El entrenador ayudó en { $count } más.
    }
review-mistakes = Errores ({ $count })
review-where = { $stage }, { $position }
review-mistake =
    { $grade ->
        [slip] { $where } (desliz):
       *[mistake] { $where } (error):
        [blunder] { $where } (error grave):
    }
review-stopped = El tutor lo evitó.
review-tallied =
    { $what ->
        [one-face]
            { $article ->
                [none] «{ $face }»
               *[other] El { $face }
            }
        [farkle] El farkle
       *[other] La pifia
    }
review-tally =
    { review-tallied } { $count ->
        [0] no salió nunca
        [1] salió una vez
       *[other] salió { $count } veces
    } en { $among }, { $how ->
        [as-usual] como es normal
       *[near-usual] cuando lo normal ronda { $usual }
        [no-surprise] lo cual no sorprende
        [rare]
            { $usual ->
                [0] lo cual es raro: lo normal es que no salga
               *[other] lo cual es raro: lo normal ronda { $usual }
            }
    }.
review-rolls =
    { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    }
review-dice =
    { $count ->
        [one] { $count } dado
       *[other] { $count } dados
    }
review-curves =
    { $exact ->
       *[yes] { $unit }, turno a turno
        [no] { $unit }, turno a turno (aprox.)
    }
review-start = Inicio
review-figures = Cifras
review-column-start = Inicio
review-column-luck = Suerte
review-column-choices = Sus jugadas
review-column-gifts = Jugadas ajenas
review-column-end = Fin
review-note-over-100 = Un total puede pasar del 100%: la probabilidad que se pierde puede volver, y perderse otra vez.
review-note-estimates = Estas cifras son estimaciones (≈), no una solución exacta de este juego.
review-note-ungraded =
    { $count ->
        [one] Sin calificar: { $count } turno apuntado solo con su resultado.
       *[other] Sin calificar: { $count } turnos apuntados solo con su resultado.
    } Lo que cambia en un turno así cuenta como suerte.
review-note-stand-in =
    { $count ->
        [one] Un bot jugó en su lugar { $count } turno.
       *[other] Un bot jugó en su lugar { $count } turnos.
    } Esas jugadas cuentan como ajenas.
review-note-comings = Lo que cambia la probabilidad cuando alguien entra o se va cuenta en las jugadas ajenas.
review-note-ended-early = La partida se terminó antes de tiempo: el final es como iba entonces, y el resultado no cuenta como suerte.
review-note-unfinished = La partida no ha terminado: el final es como va ahora.
review-chances-need-two = Para las probabilidades hacen falta al menos dos jugadores.
review-fair-too-slow = Calcular ventajas justas tarda demasiado para esta mesa. En la terminal, `threes solve --fair` sí tiene tiempo.
