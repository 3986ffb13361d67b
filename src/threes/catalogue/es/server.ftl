server-no-table = No existe la mesa { $code }. Revisa el código.
server-table-deleted = La mesa { $code } se borró del historial.
server-not-started = La partida no ha empezado.
server-no-hints = En esta mesa se juega sin pistas.
server-no-preview = Solo hay vista previa con dados de verdad.
server-rematch-is-for-players = La revancha la piden quienes jugaron una partida ya terminada.
server-rematch-begun = La siguiente partida ya empezó, en la mesa { $code }. Únete, o prepara otra mesa.
server-busy = El servidor está ocupado con otras mesas. Inténtalo en un momento.
server-coach-is-thinking = El entrenador sigue pensando.
server-too-many-requests = Demasiadas peticiones. Espera un momento.
server-too-many-messages = Demasiados mensajes. Espera un momento.
server-too-many-wrong-codes = Demasiados códigos incorrectos. Espera un minuto.
server-too-many-new-tables = Demasiadas mesas nuevas. Espera un minuto.
server-too-many-open-tables = El servidor no puede abrir más mesas. Inténtalo más tarde.
server-too-many-connections = Hay demasiadas conexiones desde tu dirección.
server-too-many-tabs = Esta mesa está abierta en demasiadas pestañas. Cierra algunas.
server-too-many-watchers =
    { $most ->
        [one] Esta mesa ya tiene { $most } persona mirando.
       *[other] Esta mesa ya tiene { $most } personas mirando.
    }
server-too-many-corrections = Esta mesa lleva demasiadas correcciones. Aún se puede deshacer.
server-too-much-imported = Se ha importado demasiado. Inténtalo más tarde.
server-game-too-long = Esta partida es demasiado larga para el servidor. Descarga su registro.
server-entry-too-long = Caben como máximo { $most } caracteres. Pon un turno largo por partes, o solo sus puntos.
server-turn-too-long = Un turno puede tener como máximo { $most } tiradas. Termínalo.
server-message-too-large = Un mensaje puede tener como máximo { $most } bytes.
server-body-too-large = Es demasiado grande: el máximo es de { $most } bytes.
server-not-found = No se encontró.
server-unknown-name = Este servidor no responde al nombre { $name }. Usa localhost, o añádelo a THREES_HOSTS.
server-other-page = Solo puede pedir eso la página de la propia mesa.
server-wrong-key = Ese enlace no es el que mostró este servidor.
server-coach-failed = El entrenador no pudo calcularlo aquí ({ $error }).
