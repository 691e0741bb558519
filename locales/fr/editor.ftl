maker-title = Éditeur de niveaux
maker-line = Dessine un labyrinthe, et envoie-le à quelqu’un.
maker-invitation = Crée ton niveau
maker-first-name = Mon niveau
maker-replaced = Ce niveau a remplacé ton brouillon.
maker-put-aside = Ton brouillon précédent est dans « Mes niveaux ».
maker-map = Le plan du niveau
maker-keys = Déplace-toi avec les flèches et dessine avec Espace. Maj et une flèche font les deux à la fois.
maker-cell = Ligne { $row }, colonne { $column } : { $thing }.
maker-cell-floor = Sol
maker-cell-portal = Portail { $letter }
maker-cell-start =
    { $way ->
        [up] Départ, vers le haut
        [right] Départ, vers la droite
        [down] Départ, vers le bas
       *[left] Départ, vers la gauche
    }
maker-line-begun = Trait commencé.
maker-tools = Dessiner
maker-tool =
    { $tool ->
        [wall] Mur
        [floor] Gomme
        [portal] Portail
       *[start] Départ
    }
maker-shapes = Avec
maker-shape =
    { $shape ->
        [pen] Crayon
        [line] Trait
       *[fill] Remplissage
    }
maker-symmetries = Symétrie
maker-symmetry =
    { $symmetry ->
        [across] Gauche–droite
        [down] Haut–bas
        [both] Les deux
       *[none] Aucune
    }
maker-redo = Rétablir
maker-text = En texte
maker-text-help = # est un mur et . est le sol. L’un des signes ^ > v < est la tête du serpent. Les lettres A à D sont des paires de portails.
maker-settings = Règles
maker-name = Nom
maker-target = Pommes à manger
maker-columns = Colonnes
maker-rows = Lignes
maker-sources = Commencer un autre niveau
maker-built-in = Un niveau du jeu
maker-from-built-in = Partir de ce niveau
maker-from-nothing = Partir d’un plateau vide
maker-open = Ouvrir un fichier
maker-not-a-level = « { $file } » n’est pas un niveau. Ton brouillon n’a pas changé.
maker-working = Recherche d’une solution…
maker-clearable = Ce niveau est faisable.
maker-cleared-by-you = Ce niveau est faisable : tu l’as réussi toi-même.
maker-unproven = Pas encore de preuve : aucune solution n’a été trouvée en cinq secondes. Réussis ce niveau toi-même pour prouver qu’il est faisable.
maker-play = Jouer
maker-fill-in = Les boucher
fault-too-large = Le plan est trop grand. Chaque côté peut avoir { $most } cases au plus.
fault-line = La ligne « { $line } » est incompréhensible. Un niveau contient « name: » et « apples: », et peut aussi contenir « edges: open », « twists: » et « at once: » suivi de 1, 3 ou 5.
fault-twist = Aucune variante ne s’appelle « { $name } ». Voici celles qui existent : { $ids }.
fault-name = Il faut au niveau un nom (« name: ») de { $most } caractères au plus.
fault-apples = Il faut au niveau un nombre de pommes (« apples: »), de 1 à { $most }.
fault-no-map = Le niveau n’a pas de plan.
fault-ragged = Certaines lignes du plan sont plus courtes que d’autres.
fault-mark = Le signe « { $mark } » ne veut rien dire sur un plan.
fault-portal = Le portail { $letter } doit occuper exactement deux cases.
fault-no-start = Il faut une case de départ au serpent.
fault-several-starts = Il y a plusieurs cases de départ.
fault-no-room-behind = Il faut deux cases libres derrière la tête du serpent.
fault-walled-off = Des murs empêchent le serpent d’atteindre certaines cases.
fault-no-way-round = Le serpent n’a pas la place de faire demi-tour.
fault-too-many-apples = Il n’y a pas de place pour autant de pommes. Le maximum est de { $most }.
fault-where = Regarde à la ligne { $row }, colonne { $column }.
maker-link = Lien du niveau
maker-share-later = Un niveau reçoit son lien dès qu’on a prouvé qu’il est faisable.
maker-mend-first = Corrige d’abord le niveau. Ton brouillon est gardé tel quel.
maker-export = Enregistrer le fichier
maker-kept = Mes niveaux
maker-kept-instead = Gardé à la place de l’ancien « { $name } ».
maker-spare = Brouillon
maker-in-pack = Dans le pack
maker-pack-help = Coche des niveaux pour les envoyer dans un seul lien.
maker-pack-limit = Un pack contient { $most } niveaux au plus.
maker-deleted = Niveau « { $name } » supprimé.
made-pack =
    { $count ->
        [one] Un pack de { $count } niveau
       *[other] Un pack de { $count } niveaux
    }
made-explanation = Mange assez de pommes pour réussir le labyrinthe.
made-proven = Ce niveau est faisable
made-unproven = Pas encore de preuve
made-keep = Garder
made-keep-all = Tout garder
made-kept = Gardé dans l’éditeur
made-not-stored = Non enregistré : perdu à la fermeture de cette page
made-back = Retour à l’éditeur
made-edit = Modifier une copie
made-steps = Tes pas : { $steps }. Ceux de la preuve : { $proof }.
