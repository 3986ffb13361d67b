serve-port-in-use = Le port { $port } est déjà utilisé. Choisis-en un autre avec --port.
serve-port-closed = Le port { $port } est fermé ({ $why }). Choisis-en un autre avec --port.
serve-ready = Threes est prêt sur { $address }
serve-this-computer-only = Pour accueillir des téléphones, lance : threes serve --lan
serve-no-network =
    Cet ordinateur n’est sur aucun réseau : aucun téléphone ne peut le joindre. Connecte-le
    au Wi-Fi ou à un partage de connexion (pas besoin d’Internet), puis relance.
serve-scan = Scanne le code ou tape l’adresse sur chaque téléphone. Sur cet ordinateur : { $address }
serve-if-no-connection =
    Si un téléphone ne se connecte pas :
      - Mets-le sur le même Wi-Fi que cet ordinateur, sans VPN.
      - Un Wi-Fi invité isole souvent les appareils. Prends le réseau principal, ou un partage de connexion.
      - Autorise Python, ou le port { $port }, dans le pare-feu de cet ordinateur.
serve-other-address = - Essaie l’autre adresse de cet ordinateur, { $address }
serve-private-link =
    Ce lien privé montre toutes les parties jouées ici, et redonne la place d’un téléphone perdu :
      { $link }
serve-how-to-stop = Ctrl+C pour arrêter. Chaque partie est enregistrée au fur et à mesure.
serve-verified =
    { $dice ->
        [one] Vérifié : { $dice } dé, exactement comme le sceau le promettait.
       *[other] Vérifié : { $dice } dés, exactement comme le sceau le promettait.
    }
serve-what-it-proves = Cela prouve les dés, pas les choix : un relevé avec d’autres coups pourrait passer aussi.
serve-compare = Compare ceci avec ce que ton appareil affiche sous « Dés honnêtes » :
serve-commitment = sceau   { $digits }
serve-randomness = hasard  { $digits }
serve-no-randomness = hasard  aucun : nul appareil n’en a ajouté, le serveur a donc choisi seul
