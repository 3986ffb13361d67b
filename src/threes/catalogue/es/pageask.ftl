pageask-title = Consulta cualquier posición
pageask-game = Juego
pageask-house-rules = Reglas de la casa
pageask-add-die = Añadir un dado: { $face }
pageask-remove-die = Quitar el { $face }
pageask-tap-dice = Toca abajo para añadir un dado, o arriba para quitarlo.
pageask-ask = ¿Qué hago?
pageask-thinking = El entrenador está pensando…
