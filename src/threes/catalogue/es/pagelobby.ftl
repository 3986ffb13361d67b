pagelobby-change = Cambiar
    .spoken = Cambiar el juego o las reglas
pagelobby-your-name = Tu nombre
pagelobby-sit = Sentarme
pagelobby-next-player = Otra persona
pagelobby-add = Añadir
pagelobby-share = Alguien más
    .spoken = Alguien más que comparte este dispositivo
pagelobby-regulars = Ya han jugado
pagelobby-seat = Sentar a { $name }
pagelobby-same-players = La misma gente que la última vez
pagelobby-add-bot = Añadir bot
pagelobby-roll-for-order = Sortear orden
pagelobby-goes-first = ¡Empieza { $name }!
pagelobby-move-up = Subir a { $name }
pagelobby-remove = Quitar a { $name }
pagelobby-start = Empezar partida
pagelobby-start-anyway = Empezar igual
pagelobby-not-here = Aún sin llegar: { $names }.
pagelobby-sit-or-watch = Siéntate, o quédate a mirar.
pagelobby-waiting-for = Esperando a que { $name } empiece…
pagelobby-waiting-for-host = Esperando a quien dirige la mesa…
pagelobby-nobody = Nadie se ha sentado
pagelobby-only-bots = Solo jugarían bots, y tú mirarías.
pagelobby-sit-first = Sentarme antes
pagelobby-watch = Empezar y mirar
pagelobby-invite = Invita a los demás
pagelobby-qr = Código QR para unirse a esta mesa
pagelobby-scan = Escanea esto, o entra en { $link }
pagelobby-code = Código de mesa
pagelobby-copy = Copiar enlace
pagelobby-copied = Copiado
pagelobby-only-here = Solo puede unirse este equipo. Para usar teléfonos, reinicia con { $command }
pagelobby-head-starts = Ventajas y probabilidades
pagelobby-about-head-starts = Los puntos iniciales, y la probabilidad si todos juegan lo mejor posible.
pagelobby-estimate = ≈ indica una estimación.
pagelobby-has-head-start = ventaja { $points }
pagelobby-head-start-for = Ventaja de { $name }
pagelobby-chance-for = Probabilidad de { $name }
pagelobby-bad-head-start =
    { $step ->
        [1] La ventaja de { $name } debe ser un número entero de { $least } a { $most }.
       *[other] La ventaja de { $name } debe ser un múltiplo de { $step } entre { $least } y { $most }.
    }
pagelobby-weighing = Calculando las ventajas justas…
pagelobby-even-out = Igualar los puestos
pagelobby-points-for = { $points } para { $name }
pagelobby-fairest =
    { $approximate ->
        [yes] Más o menos justo: { $starts }.
       *[no] Lo más justo: { $starts }.
    }
pagelobby-fairest-none =
    { $approximate ->
        [yes] Más o menos justo: sin ventajas.
       *[no] Lo más justo: sin ventajas.
    }
