files-enoent = fichier ou dossier introuvable
files-eacces = accès refusé
files-eisdir = c’est un dossier
files-enotdir = ce n’est pas un dossier
files-enospc = plus de place sur le disque
files-erofs = système de fichiers en lecture seule
