# What `threes serve` and `threes verify` print.

## Starting the server. A port is not a number to be grouped.

serve-port-in-use = Port { $port } is in use. Choose another with --port.
serve-port-closed = Port { $port } is closed ({ $why }). Choose another with --port.
serve-ready = Threes is ready at { $address }
serve-this-computer-only = To let phones join, run: threes serve --lan
serve-no-network =
    This computer is on no network, so no phone can join. Connect it to the Wi-Fi or to
    a phone's hotspot (no internet is needed), and start again.
serve-scan = Scan the code or type the address on each phone. On this computer: { $address }
serve-if-no-connection =
    If a phone cannot connect:
      - Put it on the same Wi-Fi as this computer, with any VPN off.
      - Guest Wi-Fi often keeps devices apart. Use the main network, or a hotspot.
      - Let Python, or port { $port }, through this computer's firewall.
# One more item in that list.
serve-other-address = - Try this computer's other address, { $address }
serve-private-link =
    This private link shows every game played here, and hands over a lost phone's seat:
      { $link }
serve-how-to-stop = Press Ctrl+C to stop. Every game is saved as it goes.

## Checking a game's dice

serve-verified =
    { $dice ->
        [one] Verified: { $dice } die, exactly as the commitment promised.
       *[other] Verified: { $dice } dice, exactly as the commitment promised.
    }
serve-what-it-proves = This proves the dice, and not the choices: a record with other moves could pass too.
serve-compare = Compare these with what your device shows under 'Fair dice':
serve-commitment = commitment  { $digits }
serve-randomness = randomness  { $digits }
serve-no-randomness = randomness  none: no device added any, so the server alone chose
