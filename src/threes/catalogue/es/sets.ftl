sets-unknown = Ningún reglamento se llama { $name }.
sets-no-file = No hay ningún archivo ni reglamento llamado { $name }.
sets-known = Puedes indicar { $names }.
sets-of-several = { $games } tienen reglas llamadas { $name }: indica el juego.
sets-of-another = { $name } es para { $its }, no para { $game }.
sets-name-built-in = Threes ya usa el nombre { $name }. Elige otro.
sets-name-taken = Ya hay otras reglas guardadas como { $name }.
sets-full = Caben { $most } reglamentos. Quita uno primero.
sets-cannot-write = No se puede escribir { $path }: { $reason }.
sets-restored =
    { $count ->
        [one] Se guardó { $count } reglamento.
       *[other] Se guardaron { $count } reglamentos.
    }
sets-link-short = Este enlace está cortado, así que pueden faltarle reglas. Pídelo otra vez, o escanea su código QR.
sets-link-newer = Este enlace es de un Threes más reciente. Actualiza Threes aquí y ábrelo de nuevo.
sets-link-damaged = Este enlace está dañado. Pídelo otra vez, o escanea su código QR.
sets-link-unusable = Aquí no se puede jugar con las reglas de este enlace. { $fault } El enlace está dañado, o es de un Threes con más juegos o reglas.
sets-named = Reglas con nombre, para --rules
sets-how-to-replace = Para reemplazarlas, añade --remove con el mismo nombre.
sets-kept = Guardadas como { $name }, en { $file }.
sets-removed = Se quitó { $name }. Su archivo es ahora { $file }.
sets-not-kept = { $name } viene con Threes, así que no se puede quitar.
sets-keep = Guardar reglas…
    .heading = Guardar estas reglas
    .question = ¿Cómo las llamas? Desde ahora aparecerán en primer lugar.
sets-change = Renombrar o quitar…
    .rename = Renombrar
    .remove = Quitar
    .question = ¿Cuál es su nuevo nombre?
sets-replace = Hay otras reglas guardadas como { $name }. Estas ocuparán su lugar.
sets-remove = ¿Quitar { $name }?
    .no = No, dejarlas
    .yes = Sí, quitarlas
