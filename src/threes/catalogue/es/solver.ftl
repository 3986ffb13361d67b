solver-unknown-match = Ningún método resuelve el tipo de partida { $match }, así que no hay valores.
solver-unknown-setting = Ningún método resuelve { $name } = { $value }, así que no hay valores.
solver-turn-without-score = Un turno de este juego puede alargarse demasiado sin dar puntos.
solver-turn-in-circles = Un turno de este juego puede dar vueltas sin fin.
solver-turn-too-long = Un turno de este juego puede durar más de { $moves } jugadas.
solver-turn-too-wide = Un turno de este juego tiene más de { $branches } ramas: demasiadas para resolverlo.
solver-busts-too-rare = En este juego las pifias son tan raras que los turnos son demasiado largos para resolverlos.
solver-hardly-ends = Los puntos se pierden mucho más rápido de lo que se ganan, así que este juego casi nunca terminaría.
solver-cannot-list = Solo se pueden listar todas las posiciones de una carrera, o de una ronda sin fichas. Para lo demás, pide una pista.
solver-no-head-starts = head-start solo vale con { $needs }.
