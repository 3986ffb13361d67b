server-no-table = Il n’y a pas de table { $code }. Vérifie le code.
server-table-deleted = La table { $code } a été supprimée de l’historique.
server-not-started = La partie n’a pas commencé.
server-no-hints = Cette table joue sans conseils.
server-no-preview = Seule une saisie de vrais dés a un aperçu.
server-rematch-is-for-players = Seuls les joueurs d’une partie finie peuvent demander une revanche.
server-rematch-begun = La partie suivante a déjà commencé, à la table { $code }. Rejoins-la, ou crée une nouvelle table.
server-busy = Le serveur est occupé par d’autres tables. Réessaie dans un instant.
server-coach-is-thinking = Le coach réfléchit encore.
server-too-many-requests = Trop de demandes. Attends un instant.
server-too-many-messages = Trop de messages. Attends un instant.
server-too-many-wrong-codes = Trop de mauvais codes. Attends une minute.
server-too-many-new-tables = Trop de nouvelles tables. Attends une minute.
server-too-many-open-tables = Le serveur ne peut pas ouvrir plus de tables. Réessaie plus tard.
server-too-many-connections = Il y a trop de connexions depuis ton adresse.
server-too-many-tabs = Cette table est ouverte dans trop d’onglets. Fermes-en quelques-uns.
server-too-many-watchers =
    { $most ->
        [one] { $most } personne regarde déjà cette table.
       *[other] { $most } personnes regardent déjà cette table.
    }
server-too-many-corrections = Cette table a eu trop de corrections. On peut encore annuler.
server-too-much-imported = Il y a eu trop d’importations. Réessaie plus tard.
server-game-too-long = Cette partie est trop longue pour le serveur. Télécharge son relevé.
server-entry-too-long = Une saisie fait { $most } caractères au plus. Saisis un long tour en plusieurs fois, ou juste son score.
server-turn-too-long = Un tour compte { $most } lancers au plus. Termine-le.
server-message-too-large = Un message fait { $most } octets au plus.
server-body-too-large = C’est trop gros : le maximum est de { $most } octets.
server-not-found = Introuvable.
server-unknown-name = Ce serveur ne répond pas au nom { $name }. Utilise localhost, ou ajoute ce nom à THREES_HOSTS.
server-other-page = Seule la page de la table peut demander cela.
server-wrong-key = Ce lien n’est pas celui que ce serveur a affiché.
server-coach-failed = Le coach n’a pas pu faire ce calcul ici ({ $error }).
