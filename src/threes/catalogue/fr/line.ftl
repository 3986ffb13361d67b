line-question = { $question } (Entrée pour { $default })
line-resume = resume : Reprendre la partie ({ $game }), avec { $players }.
line-which-game = Quel jeu ?
line-played-lately = Ont joué récemment : { $names }.
line-who-plays = Qui joue ?
line-no-house-rules = none : Les règles habituelles.
line-last-rules = last : Comme la dernière fois, { $game }.
line-house-rules = Des règles maison, sous la forme 'name = value', séparées par des virgules ?
line-not-a-house-rule = Écris une règle maison sous la forme 'name = value', pas { $typed }.
line-given-twice = { $name } figure deux fois.
line-real-dice = Tu joues avec de vrais dés ?
line-roll-for-order = Tirer l’ordre de jeu au dé ?
line-yes-or-no = Réponds yes (oui) ou no (non).
line-title = { $game } : { $players }.
line-help = Tu peux aussi taper : hint (un conseil), tutor (une alerte avant un coup coûteux), card (la grille), rules (les règles), leave (un robot prend ta place ; ou choisis-le, comme dans 'leave medium'), join NOM (entrer), leave NOM (partir), rename ANCIEN NOUVEAU (changer de nom), end (arrêter la partie), undo et correct (annuler et corriger, avec de vrais dés), help (l’aide), quit (quitter). Pour roll (lancer), bank (encaisser) et hint, r, b et h suffisent.
line-turn = À { $name } de jouer.
line-standings = { $measure } : { $standings }.
line-to-move = À { $name } de jouer.
line-turn-unfinished = { $name } n’a pas fini son tour : { $words }.
line-open-box = { $box } { $points }
line-open-boxes = Cases libres : { $boxes }.
line-towards-bonus = Pour le bonus : { $made } sur { $needed }.
line-bot-plays-for = Le robot { $kind } joue maintenant pour { $name }.
line-paused = Pause : les robots ont joué { $moves } coups sans que personne ne gagne.
line-too-long = (une très longue ligne)
line-tutor =
    { $on ->
        [yes] Le tuteur est activé.
       *[no] Le tuteur est désactivé.
    }
line-hint-or-again = Tape hint pour le voir, ou retape ton coup pour le jouer quand même.
line-how-to-join = Indique qui entre, comme dans 'join Cy', 'join Cy with 20' ou 'join bot:easy'.
line-how-to-rename = Donne l’ancien nom et le nouveau, comme dans 'rename Bob Robert'.
line-player-or-bot = Tape '{ $name }: leaves' pour retirer cette personne, ou 'leave bot:{ $kind }' pour laisser ta place à un robot.
line-no-leading = Les règles disent qui commence. Seul un relevé peut désigner quelqu’un d’autre.
line-end-now = Terminer la partie maintenant ? Tape yes pour oui, ou Entrée pour non.
line-undo-if-slip = Si c’était une erreur, tape undo pour annuler.
line-undo-would = Taper undo annulerait { $what }.
line-undo-or-finish = Tape undo pour annuler { $what }, ou Entrée pour finir.
line-how-to-correct = Donne le numéro d’un tour et ce qu’il était vraiment, comme dans '{ $example }'.
line-missing-turn = { $request } Tape le tour, ou Entrée pour annuler.
line-save-anyway = L’enregistrer quand même ? Tape yes pour oui, ou Entrée pour non.
line-unchanged = Rien n’a changé.
