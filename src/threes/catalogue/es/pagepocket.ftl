pagepocket-bar = Sin conexión
pagepocket-fetching-table = Descargando el juego…
pagepocket-fetching-coach = Descargando los bots y las pistas…
pagepocket-fetching-rest = Descargando el resto, para jugar sin conexión…
pagepocket-stopped = La descarga se detuvo y aún falta parte de Threes.
pagepocket-no-signal = ¿Hay señal?
pagepocket-wrong-file = El archivo { $file } del sitio no está, o acaba de cambiar.
pagepocket-go-on = Seguir descargando
pagepocket-part-missing = Eso necesita una parte de Threes que aún no está aquí. Inténtalo cuando haya señal.
pagepocket-starting = Sacando los dados…
pagepocket-ready = Ya funciona sin conexión.
pagepocket-add-to-home = Añade Threes a tu pantalla de inicio, o el navegador podría borrarlo.
pagepocket-online-only = Este navegador no puede guardar Threes, o no tiene espacio. Necesitará señal.
pagepocket-new-version = Hay una versión nueva de Threes.
pagepocket-update = Actualizar
pagepocket-offline =
    { $ready ->
        [yes] ✓ Funciona sin conexión
       *[no] No funciona sin conexión
    }
pagepocket-storage =
    Tus partidas se guardan en este navegador, solo en este dispositivo. { $persisted ->
        [yes] El navegador aceptó no borrarlas, pero se perderían al borrar los datos del sitio.
       *[no] El navegador puede borrarlas, junto con Threes, si le falta espacio; Safari lo hace tras una semana sin visitas. Para evitarlo, añade Threes a tu pantalla de inicio y ábrelo una vez desde ahí mientras tengas señal.
    } Para asegurar una partida, expórtala desde el historial.
pagepocket-licences = Licencias
pagepocket-insecure = El navegador solo guarda Threes desde una dirección https://.
    .title = Dirección no segura
pagepocket-too-old = Threes necesita uno más reciente. Actualiza el navegador o, en un iPhone, su iOS.
    .title = Este navegador es muy antiguo
pagepocket-already-open = Threes está abierto en otra pestaña o ventana. Solo se puede jugar en una a la vez.
    .title = Ya está abierto
    .action = Jugar aquí
pagepocket-opened-elsewhere = Threes se abrió en otra pestaña o ventana. Tus partidas están guardadas.
    .title = Abierto en otro lugar
    .action = Reabrir aquí
pagepocket-full = No queda espacio, así que lo último que pasó no se guardó y no cuenta. Todo lo anterior está a salvo. Libera espacio en este dispositivo y continúa.
    .title = No queda espacio
    .action = Volver al inicio
pagepocket-unsaved = Falló el almacenamiento del navegador ({ $cause }), así que lo último que pasó no se guardó y no cuenta. Todo lo anterior está a salvo. Inténtalo de nuevo.
    .title = No se guardó
    .action = Volver al inicio
pagepocket-crashed = Tus partidas están a salvo. Si vuelve a pasar, quizá haya que actualizar el navegador. ({ $cause })
    .title = Threes se detuvo
    .action = Volver al inicio
pagepocket-fault = Algo falló dentro de Threes. Tus partidas están a salvo.
