pagecoach-hint = Pista
pagecoach-hint-card = La pista del entrenador
pagecoach-chances =
    { $unit ->
       *[win] Probabilidad de ganar
        [turns] Turnos esperados
        [score] Puntos esperados
    }
pagecoach-working = Calculando probabilidades…
pagecoach-think-again = Lo pienso
pagecoach-show-me = Muéstrame
pagecoach-anyway = Hacerlo igual
pagecoach-review = ¿Suerte o habilidad?
pagecoach-reviewing = El entrenador está repasando la partida…
pagecoach-whose = ¿De quién?
pagecoach-see-it = Ver
pagecoach-retry =
    { $count ->
        [one] Reintentar
       *[other] Reintentar ({ $count } jugadas)
    }
pagecoach-step-through = La partida paso a paso
pagecoach-tap-chart = Toca el gráfico para ver un turno. Cada punto marca un error.
pagecoach-tap-card = Toca una puntuación para ver sus jugadas.
pagecoach-cell = { $turn }: { $text }. Ver sus jugadas.
pagecoach-the-rest = Cómo jugó cada cual, y las cifras
pagecoach-moves = Jugada a jugada
pagecoach-previous = Anterior
pagecoach-next = Siguiente
pagecoach-done = Listo
pagecoach-try-of = Reintento: { $number } de { $count }
pagecoach-play-on = Seguir desde aquí
pagecoach-correct = Corregir el turno
pagecoach-practice = Práctica: no cuenta.
