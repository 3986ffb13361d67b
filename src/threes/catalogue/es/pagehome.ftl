pagehome-line-push = Tira si te atreves. ¡Ojo con el 3!
pagehome-line-low = Guarda los bajos. Gana quien suma menos.
pagehome-play = Jugar
    .spoken = Jugar a { $game }
pagehome-against = con { $name }
    .spoken = { $game } con { $name }: elegir otro rival
pagehome-which-opponent = ¿Con quién juegas?
pagehome-set-up = Ajustar
    .spoken = Ajustar { $game }
pagehome-default-name = Trébol
pagehome-way-real-dice = Marcador
    .help = con dados reales
pagehome-way-phone-each = En grupo
    .help = varios teléfonos
pagehome-way-one-phone = En grupo
    .help = un solo teléfono
pagehome-join = Unirme
pagehome-join-a-table = Ir a una mesa
pagehome-code = Las cinco letras de la mesa
pagehome-go-to-table = Ir a la mesa
pagehome-no-code = Escribe las cinco letras de la mesa, o pega su enlace.
pagehome-more-games = Más juegos
pagehome-which-game = ¿Qué juego?
pagehome-what-next = La misma gente. ¿A qué jugamos?
pagehome-own-games = Tus propios juegos
pagehome-relatives = Los parientes
pagehome-back-to-game = Volver a tu partida
pagehome-your-tables = Tus mesas
pagehome-other-tables = Otras mesas de este servidor
pagehome-earlier-tables = Mesas anteriores
pagehome-table-won =
    { $count ->
        [one] Ganó { $names }
       *[other] Ganaron { $names }
    }
pagehome-no-players = Aún no hay nadie
pagehome-open = Abrir
pagehome-review = Repaso
