history-day-and-time = { $day }, { $time }
history-undated = sans date
history-title = Historique
history-column-id = Id
history-column-date = Date
history-column-game = Jeu
history-column-players = Joueurs (★ victoire)
history-player-score =
    { $won ->
        [yes] ★{ $name } { $score }
       *[no] { $name } { $score }
    }
history-player-left = { $name } { $score } (abandon)
history-scores-ended-early = { $scores } (écourtée)
history-scores-unfinished = { $scores } (inachevée)
history-count =
    { $count ->
        [one] ★ victoire · { $count } partie
       *[other] ★ victoire · { $count } parties
    }
history-empty = Pas encore de partie ici. Joues-en une, ou importe un relevé ou une feuille de scores.
history-empty-terminal = Pas encore de partie ici. Joues-en une, ou appuie sur I pour importer une feuille de scores.
history-empty-page = Aucune partie n’a encore été jouée. Chacune sera gardée ici.
history-none-match = Aucune partie ne correspond à ce choix.
history-latest = Les plus récentes, { $shown } sur { $count } : --all affiche les autres.
history-how-to-open = Pour en ouvrir une, ajoute --show { $id }
history-of-computer = Toutes les parties gardées ici.
history-of-device = Les parties de cet appareil.
history-link-expired = Le lien privé a expiré : seules les parties de cet appareil sont ici. Les autres sont conservées : ouvre le lien affiché par le serveur à son dernier démarrage.
history-reading = Lecture des nouvelles parties
history-skipped = Ignoré : { $fault }
history-skipped-more = ('threes history' liste les { $count }.)
history-heading-unfinished = { $rules }, { $when } : partie inachevée
history-heading-alone = { $rules }, { $when } : partie finie
history-heading-won =
    { $count ->
        [1] { $rules }, { $when } : { $winners } a gagné
       *[other] { $rules }, { $when } : { $winners } ont partagé la victoire
    }
history-heading-alone-early = { $rules }, { $when } : partie écourtée
history-heading-won-early =
    { $count ->
        [1] { $rules }, { $when } : partie écourtée, { $winners } a gagné
       *[other] { $rules }, { $when } : partie écourtée, { $winners } ont partagé la victoire
    }
history-total = Total
history-to-move = À { $name } de jouer.
history-at-table =
    { $finished ->
        [yes] Elle a été jouée à la table web { $code }.
       *[no] Elle a été jouée à la table web { $code }. Pour continuer, lance 'threes serve' et rejoins cette table.
    }
history-in-file =
    { $finished ->
        [yes] Son relevé est { $path }
       *[no] Pour continuer : threes resume "{ $path }"
    }
history-on-phone = Elle vient d’un téléphone. Pour la continuer sur ta propre copie, importe { $path }
history-no-card = Le résultat reste acquis, mais pour la grille il faut le fichier du jeu { $title } tel qu’il était alors. { $fault }
history-no-card-on-server = Le résultat reste acquis, mais pour la grille il faut ce jeu tel qu’il était alors, et le serveur ne l’a pas.
history-scores-and-fault = { $scores }. { $fault }
history-other-scores = Ses coups donnent maintenant d’autres scores, ou suivent d’autres règles.
history-other-winner = Ses coups donnent maintenant la victoire à quelqu’un d’autre.
history-delete = Supprimer cette partie ?
    .about = Elle quitte l’historique et les statistiques. Son relevé est gardé, pour la réimporter.
    .no = Non, la garder
    .yes = Oui, supprimer
history-delete-it = Supprimer
history-delete-no-copy = Aucune copie n’est gardée : télécharge-la d’abord si tu veux pouvoir la retrouver.
history-delete-table-here = Les autres joueurs gardent la leur.
history-delete-table-everywhere = Sa table disparaît aussi de tous les téléphones, et son code ne l’ouvre plus.
history-delete-phone-keeps = Un téléphone qui l’a importée garde sa copie.
history-deleted = La partie est supprimée de l’historique.
history-deleted-file-left = Son fichier, { $path }, reste tel quel.
history-deleted-bring-back = Pour la retrouver, importe { $path }
history-import = Importer
    .ask = Tape ou dépose un relevé, une feuille de scores (CSV ou .xlsx), ou un zip ou un dossier qui en contient.
    .which-game = De quel jeu est cette feuille ?
    .reading = Lecture
    .adding = Importation
history-added =
    { $count ->
        [one] { $count } partie ajoutée à l’historique
       *[other] { $count } parties ajoutées à l’historique
    }
history-updated =
    { $count ->
        [one] { $count } partie mise à jour
       *[other] { $count } parties mises à jour
    }
history-known =
    { $count ->
        [one] { $count } partie déjà dans l’historique
       *[other] { $count } parties déjà dans l’historique
    }
history-clauses =
    { $count ->
        [1] { $first }.
        [2] { $first } ; { $last }.
       *[3] { $first } ; { $middle } ; { $last }.
    }
history-more-faults =
    { $count ->
        [one] Et { $count } autre.
       *[other] Et { $count } autres.
    }
history-no-such-file = Ce fichier n’existe pas.
history-empty-folder = Ce dossier ne contient ni relevé ni feuille.
history-device-full = Un appareil peut garder { $most } parties importées. Supprimes-en d’abord.
history-backup-damaged = Ce fichier est abîmé, ou demande un Threes plus récent : seuls les relevés sont lus.
history-backup-lacks = Ce fichier manque.
history-backup-stray = Ce fichier ne fait pas partie de la sauvegarde : importe-le à part.
history-too-long-to-import = Une partie est trop longue pour la page. Ajoute-la avec threes import.
history-too-many-sheets = La page prend { $most } feuilles à la fois : utilise threes import.
history-export = Exporter
    .ask = Nomme un nouveau fichier : parties.csv pour un tableur, ou parties.zip pour une sauvegarde.
    .writing = Exportation
history-exported =
    { $count ->
        [one] { $count } partie écrite dans { $path }.
       *[other] { $count } parties écrites dans { $path }.
    }
history-export-ending = Termine le nom par .csv ou .zip.
history-export-not-zip = Les relevés s’exportent dans un fichier .zip, pas dans { $name }.
history-export-exists = Ce fichier existe déjà : choisis un autre nom.
history-counted-as = { $name } compte comme { $into }.
history-merged = Les parties jouées par { $name } comptent maintenant pour { $into }.
history-unmerged = { $name } et { $into } sont de nouveau deux personnes.
history-one-player = Ces noms désignent déjà la même personne : { $name }.
history-two-people = { $name } et { $into } ont joué ensemble : ce sont donc deux personnes.
history-not-merged = Le nom { $name } n’a été fusionné avec aucun autre.
history-no-game = L’historique n’a aucune partie avec l’id { $id }.
history-no-player = Personne ne s’appelle { $name } dans l’historique.
history-game-gone = Cette partie n’est plus là.
history-not-a-file = Ce n’est pas un fichier.
history-cannot-read = Impossible de lire { $path } : { $reason }.
history-cannot-write = Impossible d’écrire { $path } : { $reason }.
history-cannot-save = Impossible d’enregistrer : { $reason }.
history-cannot-keep = Impossible de garder la partie : { $reason }.
history-cannot-delete = Impossible de supprimer la partie : { $reason }.
history-label-damaged = { $path }, l’étiquette pour { $place }, est illisible. Supprime-la pour afficher la partie avec son décompte actuel.
history-notes-damaged = { $path } est illisible : les noms fusionnés, les tables supprimées et les réponses aux défis sont ignorés.
history-needs-cookie = L’historique reconnaît un appareil grâce à un cookie. Autorise les cookies ici.
history-review-later = L’analyse vient à la fin de la partie.
history-cannot-move = Seule une partie importée et inachevée peut passer à une table.
history-too-long-to-move = Cette partie est trop longue pour être déplacée. Télécharge-la, puis reprends-la.
history-too-long-to-open = Cette partie est trop longue pour la page. Ouvre-la avec threes history.
history-name-one-player = Indique un seul nom, pas { $names }.
history-name-the-player = Indique aussi de qui il s’agit, par exemple : threes stats Anne --merge Annie
history-flags-clash = { $one } et { $other } ne vont pas ensemble.
