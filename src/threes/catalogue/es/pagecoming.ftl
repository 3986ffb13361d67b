pagecoming-cancel = Cancelar
pagecoming-name = Nombre
pagecoming-add = Añadir a alguien
pagecoming-who = ¿Quién se une?
pagecoming-a-person = Una persona
pagecoming-a-bot = { $face } { $name }: { $about }
pagecoming-starting-scores = Puntos iniciales
pagecoming-starting-chips = Fichas iniciales
pagecoming-usual-start = Déjalo vacío para empezar con lo habitual.
pagecoming-add-them = Añadir a la partida
pagecoming-own-phone = Quien se añade aquí juega en este teléfono. Para usar el suyo, debe abrir la mesa { $code } y tocar «{ pagecoming-ask }».
pagecoming-ask = Pedir entrar
pagecoming-about-asking = La partida ya empezó. Cualquiera que esté jugando puede dejarte entrar.
pagecoming-asks = { $name } pide unirse a la partida.
pagecoming-leave = Alguien se va
pagecoming-who-leaves = ¿Quién se va?
pagecoming-about-leaving = Sus puntos quedan en el marcador, pero no juega más turnos ni puede ganar.
pagecoming-last-one-wins = Solo queda un jugador, que gana.
pagecoming-leave-them = Dejar la partida
pagecoming-go-on-without = Sacar del juego
pagecoming-taken-out = { $name } ya no está en esta partida. Puedes quedarte a mirar.
pagecoming-left = se fue
pagecoming-joined = Entra con
pagecoming-uncounted = no cuenta
pagecoming-rename = Cambiar un nombre
pagecoming-whose-name = ¿El de quién?
pagecoming-new-name = Nombre nuevo
pagecoming-rename-them = Cambiar el nombre
pagecoming-end = Terminar partida
pagecoming-end-now = ¿Terminar ya la partida?
pagecoming-would-win =
    { $count ->
        [one] { $names } va en cabeza y ganaría.
       *[other] { $names } empatan y compartirían la victoria.
    }
pagecoming-whole-rounds = La ronda en curso no contaría.
pagecoming-keep-playing = Seguir jugando
pagecoming-secret-waits = La partida se terminó antes de tiempo, y eso aún se puede deshacer. Mostrar el secreto hace el final definitivo, igual que una revancha.
pagecoming-show-secret = Mostrar el secreto
