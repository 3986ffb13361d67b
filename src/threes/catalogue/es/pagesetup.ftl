pagesetup-set-table = Preparar mesa
pagesetup-moment = Un momento
pagesetup-setting = Preparando la mesa…
pagesetup-sitting = ¿Cómo se va a jugar?
pagesetup-choice-phone-each = Varios teléfonos
    .help = Cada cual se une escaneando un código.
pagesetup-choice-one-phone = Un teléfono
    .help = Pásalo de mano en mano, o juega contra bots.
pagesetup-choice-real-dice = Dados de verdad
    .help = Tú tiras, y la página lleva la cuenta.
pagesetup-presets = ¿Qué reglas?
pagesetup-as-last-time = Como la última vez
pagesetup-coach = Entrenador
pagesetup-choice-hints = Permitir pistas
    .help = Se puede pedir la mejor jugada.
pagesetup-choice-chances = Ver quién va ganando
    .help = Una barra con las probabilidades, jugada a jugada.
pagesetup-more-rules = Más reglas
pagesetup-other = Otro
pagesetup-other-number = { $setting }: otro número
pagesetup-bad-number =
    { $step ->
        [1] En «{ $setting }» va un número entero de { $least } a { $most }.
       *[other] En «{ $setting }» va un múltiplo de { $step } entre { $least } y { $most }.
    }
pagesetup-table = Tabla de puntos
    .help = Escribe tus propios puntos, o desmarca una línea. Sus dados puntúan entonces solo por partes.
pagesetup-line-off = No
pagesetup-line-points = { $setting }: puntos
pagesetup-change = Juego y reglas
pagesetup-game = Juego
pagesetup-use-rules = Usar estas reglas
pagesetup-blank-title = Marcador de { $game }
pagesetup-blank = Marcador vacío
pagesetup-name = Nombre
pagesetup-head-start = Ventaja
pagesetup-back = Atrás
pagesetup-print = Imprimir
