pageask-title = Étudier une situation
pageask-game = Jeu
pageask-house-rules = Règles maison
pageask-add-die = Ajouter un dé : { $face }
pageask-remove-die = Retirer le { $face }
pageask-tap-dice = Touche en bas pour ajouter un dé, en haut pour en retirer un.
pageask-ask = Que faire ?
pageask-thinking = Le coach réfléchit…
