solver-unknown-match = Aucun solveur ne connaît le type de partie { $match } : il n’a donc pas de valeurs.
solver-unknown-setting = Aucun solveur ne connaît { $name } = { $value } : il n’y a donc pas de valeurs.
solver-turn-without-score = Un tour de ce jeu peut durer trop longtemps sans rien marquer.
solver-turn-in-circles = Un tour de ce jeu peut tourner en rond sans fin.
solver-turn-too-long = Un tour de ce jeu peut durer plus de { $moves } coups.
solver-turn-too-wide = Un tour de ce jeu a plus de { $branches } branches : c’est trop pour le résoudre.
solver-busts-too-rare = Les ratés sont si rares dans ce jeu que les tours sont trop longs à résoudre.
solver-hardly-ends = Les points se perdent tellement plus vite qu’ils ne se gagnent que ce jeu ne finirait presque jamais.
solver-cannot-list = On ne peut lister toutes les situations que pour une course, ou une seule manche sans jetons. Sinon, demande un conseil.
solver-no-head-starts = head-start ne s’applique qu’avec { $needs }.
