serve-port-in-use = El puerto { $port } está en uso. Elige otro con --port.
serve-port-closed = El puerto { $port } está cerrado ({ $why }). Elige otro con --port.
serve-ready = Threes está listo en { $address }
serve-this-computer-only = Para que se unan teléfonos, ejecuta: threes serve --lan
serve-no-network =
    Este equipo no está en ninguna red, así que no pueden unirse teléfonos.
    Conéctalo al wifi o al punto de acceso de un teléfono (no hace falta internet)
    y vuelve a empezar.
serve-scan = Escanea el código o escribe la dirección en cada teléfono. En este equipo: { $address }
serve-if-no-connection =
    Si un teléfono no se conecta:
      - Ponlo en la misma red wifi que este equipo, sin VPN.
      - Las redes de invitados suelen aislar. Usa la principal o un punto de acceso.
      - Permite Python, o el puerto { $port }, en el cortafuegos de este equipo.
serve-other-address = - Prueba la otra dirección de este equipo, { $address }
serve-private-link =
    Este enlace privado muestra todas las partidas y cede el puesto de un teléfono perdido:
      { $link }
serve-how-to-stop = Pulsa Ctrl+C para parar. Cada partida se guarda sobre la marcha.
serve-verified =
    { $dice ->
        [one] Verificado: { $dice } dado, tal como prometía el compromiso.
       *[other] Verificado: { $dice } dados, tal como prometía el compromiso.
    }
serve-what-it-proves = Esto prueba los dados, no las decisiones: un registro con otras jugadas también podría pasar.
serve-compare = Compara esto con lo que muestra tu dispositivo en «Dados justos»:
serve-commitment = compromiso  { $digits }
serve-randomness = azar        { $digits }
serve-no-randomness = azar        ninguno: ningún dispositivo aportó, así que eligió solo el servidor
