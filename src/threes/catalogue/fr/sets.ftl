sets-unknown = Aucune variante ne s’appelle { $name }.
sets-no-file = Aucun fichier ni aucune variante ne s’appelle { $name }.
sets-known = Tu peux indiquer { $names }.
sets-of-several = { $games } ont chacun une variante { $name } : précise le jeu.
sets-of-another = { $name } est pour le jeu { $its }, pas { $game }.
sets-name-built-in = Threes utilise déjà le nom { $name }. Choisis-en un autre.
sets-name-taken = D’autres règles sont déjà gardées sous le nom { $name }.
sets-full = Il y a de la place pour { $most } variantes. Retires-en une d’abord.
sets-cannot-write = Impossible d’écrire { $path } : { $reason }.
sets-restored =
    { $count ->
        [one] { $count } variante gardée.
       *[other] { $count } variantes gardées.
    }
sets-link-short = Ce lien a été coupé : il lui manque peut-être des règles. Redemande-le, ou scanne son QR code.
sets-link-newer = Ce lien vient d’un Threes plus récent. Mets Threes à jour ici, puis rouvre-le.
sets-link-damaged = Ce lien est abîmé. Redemande-le, ou scanne son QR code.
sets-link-unusable = Les règles de ce lien ne sont pas jouables ici. { $fault } Le lien est abîmé, ou vient d’un Threes qui a plus de jeux ou de règles.
sets-named = Variantes, pour --rules
sets-how-to-replace = Pour les remplacer, ajoute --remove avec le même nom.
sets-kept = Règles gardées sous le nom { $name }, dans { $file }.
sets-removed = La variante { $name } est retirée. Son fichier est maintenant { $file }.
sets-not-kept = La variante { $name } est intégrée : on ne peut pas la retirer.
sets-keep = Garder ces règles…
    .heading = Garder ces règles
    .question = Comment les appelles-tu ? Elles seront désormais proposées en premier.
sets-change = Renommer, retirer…
    .rename = Renommer
    .remove = Retirer
    .question = Quel est leur nouveau nom ?
sets-replace = D’autres règles sont gardées sous le nom { $name }. Celles-ci les remplaceront.
sets-remove = Retirer { $name } ?
    .no = Non, les garder
    .yes = Oui, les retirer
