history-day-and-time = { $day }, { $time }
history-undated = sin fecha
history-title = Historial
history-column-id = Id
history-column-date = Fecha
history-column-game = Juego
history-column-players = Jugadores (★ ganó)
history-player-score =
    { $won ->
        [yes] ★{ $name } { $score }
       *[no] { $name } { $score }
    }
history-player-left = { $name } { $score } (se fue)
history-scores-ended-early = { $scores } (final anticipado)
history-scores-unfinished = { $scores } (sin terminar)
history-count =
    { $count ->
        [one] ★ ganó · { $count } partida
       *[other] ★ ganó · { $count } partidas
    }
history-empty = Aún no hay partidas. Juega una, o importa un registro o una hoja de puntos.
history-empty-terminal = Aún no hay partidas. Juega una, o pulsa I para importar una hoja de puntos.
history-empty-page = Aún no se ha jugado ninguna partida. Todas se guardarán aquí.
history-none-match = Ninguna partida coincide con eso.
history-latest = Lo más reciente: { $shown } de { $count }. Con --all ves el resto.
history-how-to-open = Para abrir una, añade --show { $id }
history-of-computer = Todas las partidas guardadas aquí.
history-of-device = Las partidas de este dispositivo.
history-link-expired = El enlace privado ha caducado, así que solo ves las partidas de este dispositivo. Las demás están a salvo: abre el enlace que mostró el servidor al iniciarse por última vez.
history-reading = Leyendo partidas nuevas
history-skipped = Se omite: { $fault }
history-skipped-more = ('threes history' da la lista completa: { $count }.)
history-heading-unfinished = { $rules }, { $when }: sin terminar
history-heading-alone = { $rules }, { $when }: terminada
history-heading-won =
    { $count ->
        [1] { $rules }, { $when }: ganó { $winners }
       *[other] { $rules }, { $when }: { $winners } compartieron la victoria
    }
history-heading-alone-early = { $rules }, { $when }: final anticipado
history-heading-won-early =
    { $count ->
        [1] { $rules }, { $when }: final anticipado; ganó { $winners }
       *[other] { $rules }, { $when }: final anticipado; { $winners } compartieron la victoria
    }
history-total = Total
history-to-move = Le toca a { $name }.
history-at-table =
    { $finished ->
        [yes] Se jugó en la mesa web { $code }.
       *[no] Se jugó en la mesa web { $code }. Para seguir, ejecuta 'threes serve' y únete a esa mesa.
    }
history-in-file =
    { $finished ->
        [yes] Su registro es { $path }
       *[no] Para seguir: threes resume "{ $path }"
    }
history-on-phone = Es de un teléfono. Para seguir con tu propia copia, importa { $path }
history-no-card = El resultado se mantiene, pero su marcador necesita el archivo de { $title } tal como era entonces. { $fault }
history-no-card-on-server = El resultado se mantiene, pero su marcador necesita este juego tal como era entonces, y el servidor no lo tiene.
history-scores-and-fault = { $scores }. { $fault }
history-other-scores = Sus jugadas dan ahora otros puntos, o siguen otras reglas.
history-other-winner = Con sus jugadas, ahora gana otra persona.
history-delete = ¿Borrar esta partida?
    .about = Sale del historial y de las estadísticas. Su registro se conserva, para volver a importarlo.
    .no = No, conservarla
    .yes = Sí, borrarla
history-delete-it = Borrarla
history-delete-no-copy = No quedará copia, así que descarga antes la partida por si quieres recuperarla.
history-delete-table-here = Los demás conservan la suya.
history-delete-table-everywhere = Su mesa desaparece también de todos los teléfonos, y su código deja de abrirla.
history-delete-phone-keeps = Un teléfono que la haya importado conserva su copia.
history-deleted = La partida se borró del historial.
history-deleted-file-left = Su archivo, { $path }, se deja como está.
history-deleted-bring-back = Para recuperarla, importa { $path }
history-import = Importar
    .ask = Escribe o arrastra un registro, una hoja de puntos (CSV o .xlsx), o un zip o una carpeta con varios.
    .which-game = ¿De qué juego es la hoja?
    .reading = Leyendo
    .adding = Importando
history-added =
    { $count ->
        [one] { $count } partida añadida al historial
       *[other] { $count } partidas añadidas al historial
    }
history-updated =
    { $count ->
        [one] { $count } partida actualizada
       *[other] { $count } partidas actualizadas
    }
history-known =
    { $count ->
        [one] { $count } partida ya estaba en el historial
       *[other] { $count } partidas ya estaban en el historial
    }
history-clauses =
    { $count ->
        [1] { $first }.
        [2] { $first }; { $last }.
       *[3] { $first }; { $middle }; { $last }.
    }
history-more-faults = Y { $count } más.
history-no-such-file = Ese archivo no existe.
history-empty-folder = Esta carpeta no tiene registros ni hojas.
history-device-full = Un dispositivo puede guardar { $most } partidas importadas. Borra algunas primero.
history-backup-damaged = Tiene daños o necesita un Threes más reciente, así que solo se leen los registros.
history-backup-lacks = No está.
history-backup-stray = No forma parte de la copia de seguridad: impórtalo por separado.
history-too-long-to-import = Hay una partida demasiado larga para la página. Añádela con threes import.
history-too-many-sheets = La página admite { $most } hojas a la vez: usa threes import.
history-export = Exportar
    .ask = Indica un archivo nuevo: partidas.csv para una hoja de cálculo, o partidas.zip para una copia de seguridad.
    .writing = Exportando
history-exported =
    { $count ->
        [one] Se guardó { $count } partida en { $path }.
       *[other] Se guardaron { $count } partidas en { $path }.
    }
history-export-ending = El nombre debe terminar en .csv o .zip.
history-export-not-zip = Los registros se exportan a un archivo .zip, no a { $name }.
history-export-exists = Ese archivo ya existe: elige otro nombre.
history-counted-as = { $name } cuenta como { $into }.
history-merged = Las partidas de { $name } cuentan ahora como de { $into }.
history-unmerged = { $name } ya no cuenta como { $into }: vuelven a ser dos personas.
history-one-player = Esos nombres ya son una sola persona: { $name }.
history-two-people = { $name } ha jugado contra { $into }, así que son dos personas.
history-not-merged = El nombre { $name } no se ha unido con otro.
history-no-game = En el historial no hay ninguna partida con el id { $id }.
history-no-player = En el historial no hay nadie que se llame { $name }.
history-game-gone = Esa partida ya no está.
history-not-a-file = Esto no es un archivo.
history-cannot-read = No se puede leer { $path }: { $reason }.
history-cannot-write = No se puede escribir { $path }: { $reason }.
history-cannot-save = No se pudo guardar: { $reason }.
history-cannot-keep = No se pudo guardar la partida: { $reason }.
history-cannot-delete = No se pudo borrar la partida: { $reason }.
history-label-damaged = No se puede leer { $path }, la etiqueta de { $place }. Bórrala para ver la partida tal como se puntúa ahora.
history-notes-damaged = No se puede leer { $path }, así que se omiten los nombres unidos, las mesas borradas y las respuestas a los retos.
history-needs-cookie = El historial reconoce cada dispositivo por una cookie. Permite las cookies aquí.
history-review-later = El repaso llega al terminar la partida.
history-cannot-move = Solo se puede llevar a una mesa una partida importada sin terminar.
history-too-long-to-move = Esta partida es demasiado larga para moverla. Descárgala y reanúdala.
history-too-long-to-open = Esta partida es demasiado larga para la página. Ábrela con threes history.
history-name-one-player = Indica a una sola persona, no a { $names }.
history-name-the-player = Indica también a la persona, así: threes stats Ana --merge Anita
history-flags-clash = { $one } no se puede usar con { $other }.
