snake = Serpent
snake-tagline = Mange, grandis, et gare à ta queue.
snake-classic-explanation = Tu grandis en avançant, et chaque pas rapporte. Attrape les pommes avant qu’elles disparaissent.
snake-arcade = Arcade
snake-arcade-explanation = Mange des pommes pour grandir, et remplis le plateau pour gagner. Les pommes d’or n’attendent pas.
snake-wrap = Sans bords
snake-wrap-explanation = Mange des pommes pour grandir. Les bords sont ouverts : sors d’un côté et reviens de l’autre.
snake-levels = Niveaux
snake-levels-explanation = Mange assez de pommes pour réussir le labyrinthe. Moins tu fais de détours, plus tu gagnes d’étoiles.
snake-versus = Match
snake-versus-explanation = Tiens plus longtemps que les autres serpents : jusqu’à trois, chacun dirigé par quelqu’un ou par l’ordinateur. Il faut cinq manches pour gagner.
snake-words = Croque-mots
twists = Variantes
snake-watch = Démo
snake-words-explanation = Mange les lettres de chaque mot dans l’ordre. Une mauvaise lettre coûte des points, mais tu peux te cogner sans danger.
snake-watch-explanation = Le pilote auto remplit le plateau et montre son plan. Dirige le serpent pour prendre la main.
snake-daily-explanation = Un labyrinthe par jour, le même pour tout le monde. Mange 20 pommes du premier coup pour gagner le jeu du jour.
snake-classic-line = Grandis, et tiens bon.
snake-arcade-line = Mange et remplis le plateau.
snake-wrap-line = Sors d’un côté, reviens de l’autre.
snake-levels-line = 48 labyrinthes, trois étoiles chacun.
snake-versus-line = Jusqu’à quatre, amis ou ordis.
snake-watch-line = Regarde faire le pilote auto.
snake-daily-line = Le labyrinthe du jour, une seule chance.
snake-board = Plateau
snake-dimensions = { $columns }×{ $rows }
snake-size-small = Petit { $dimensions }
snake-size-medium = Moyen { $dimensions }
snake-size-large = Grand { $dimensions }
snake-size-tall = Haut { $dimensions }
snake-speed-slowest = Très lent
snake-speed-slow = Lent
snake-speed-medium = Moyen
snake-speed-fast = Rapide
snake-speed-fastest = Très rapide
snake-against = Contre
snake-against-friend = Quelqu’un
snake-against-easy = Ordi facile
snake-against-normal = Ordi normal
snake-against-hard = Ordi difficile
snake-rival-easy = Rival facile
snake-rival-normal = Rival normal
snake-rival-hard = Rival difficile
snake-levels-title = Niveaux du Serpent
snake-level-map = Carte
snake-choose-level = Choisir un niveau sur la carte
snake-star-count =
    { $stars ->
        [one] { $stars } étoile sur { $most }
       *[other] { $stars } étoiles sur { $most }
    }
snake-level-number = Niveau { $level }
snake-level-title = Niveau { $level } : { $name }
snake-level-name =
    { $level ->
        [1] Quatre cailloux
        [2] Ouistiti !
        [3] Partie de foot
        [4] Le tour du quartier
        [5] Les quatre coins
        [6] Raccourci
        [7] Marelle
        [8] La porte à côté
        [9] Cerf-volant
        [10] Moulin à vent
        [11] Les lunettes du prof
        [12] Trouve ta place
        [13] À l’étage
        [14] Les vagues
        [15] Papillon
        [16] Château de sable
        [17] Fête du sport
        [18] On change de classe
        [19] Mur de briques
        [20] Course d’escargots
        [21] Dans le mille
        [22] Fête de la science
        [23] La bibliothèque
        [24] À la maison
        [25] Le chantier
        [26] Brique par brique
        [27] Terriers de lapins
        [28] Deux cours de récré
        [29] Demi-tour
        [30] En avant, en arrière
        [31] Chat perché
        [32] Chien de berger
        [33] Objets trouvés
        [34] Le gardien
        [35] On range !
        [36] Le débarras
        [37] Sortie nature
        [38] Rond de sorcières
        [39] Un, deux, trois, soleil
        [40] Le musée
        [41] On éteint !
        [42] Histoire de fantômes
        [43] Copieur !
        [44] Palais des glaces
        [45] Saute-mouton
        [46] Jeu de ficelle
        [47] Temps calme
        [48] Dernier jour d’école
       *[other] Niveau { $level }
    }
snake-race-the-ghost = Défie le fantôme
snake-you-are-green = Ton serpent est le vert, à gauche.
snake-you-are-green-above = Ton serpent est le vert, en haut.
snake-steer-keys = Dirige avec les flèches ou ZQSD (WASD en QWERTY).
snake-steer-touch = Glisse le doigt n’importe où pour diriger.
snake-steer-two-keys = Vert se dirige avec ZQSD (WASD en QWERTY), et Bleu avec les flèches.
snake-steer-two-touch = Vert glisse le doigt à gauche de l’écran, et Bleu à droite.
snake-step-keys = Chaque flèche fait avancer d’un pas. Espace redit ce qu’il y a autour.
snake-step-touch = Chaque flèche ou glissement fait avancer d’un pas.
snake-board-label = Le plateau : { $rows } lignes sur { $columns } colonnes
snake-length = Longueur
snake-apples = Pommes
snake-ghost = Fantôme
snake-best = Record
snake-new-best = Record battu !
snake-ate = Pomme ! +{ $points }
snake-ate-golden = Pomme d’or ! +{ $points }
snake-crashed = Boum ! Longueur : { $length }.
snake-did-it = Tu as réussi !
snake-autopilot = Pilote auto
snake-take-over = À moi !
snake-taken-over = À toi ! Cette partie compte comme assistée.
snake-side =
    { $side ->
        [green] Vert
        [blue] Bleu
        [orange] Orange
        [purple] Violet
        [you] Toi (vert)
       *[rival] Rival
    }
snake-round = Manche { $round }.
snake-draw = Égalité.
snake-you-are-out = Tu es hors jeu.
snake-all-out = Vous avez tous perdu.
snake-longest-takes-it = Le plus long remporte la manche.
snake-takes-round =
    { $side ->
        [green] Vert remporte la manche.
        [blue] Bleu remporte la manche.
        [orange] Orange remporte la manche.
        [purple] Violet remporte la manche.
        [you] Tu remportes la manche.
       *[rival] Le rival remporte la manche.
    }
snake-wins =
    { $side ->
        [green] Vert a gagné !
        [blue] Bleu a gagné !
        [orange] Orange a gagné !
        [purple] Violet a gagné !
        [you] Tu as gagné !
       *[rival] Le rival a gagné !
    }
snake-match-score = { $first }–{ $second }
snake-round-count =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
snake-game-over = Partie terminée
snake-maze-cleared = Labyrinthe réussi !
snake-you-filled = Tu as rempli le plateau !
snake-autopilot-filled = Le pilote auto a rempli le plateau !
snake-apple-count =
    { $count ->
        [one] { $count } pomme
       *[other] { $count } pommes
    }
snake-final-length = longueur { $length }
snake-level-cleared = Niveau { $level } réussi !
snake-stars =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
snake-star-limits = Tu as fait { $steps } pas. Il en fallait { $three } au plus pour trois étoiles, et { $two } au plus pour deux.
snake-next-level = Niveau suivant
snake-finale = Enfin à la maison !
snake-all-cleared = Tu as réussi tous les labyrinthes.
snake-some-left = C’était le dernier labyrinthe. D’autres t’attendent encore sur la carte.
snake-result-length = Longueur { $length }
snake-result-rounds = Vert { $green }, Bleu { $blue }
snake-side-rounds = { $side } : { $rounds }
snake-steer-to-go-on = Choisis une direction pour continuer.
snake-no-turning-back = Tu ne peux pas faire demi-tour.
outlook-no-apple = Pas encore de pomme.
outlook-apple =
    { $kind ->
        [golden] Pomme d’or : { $way }.
       *[plain] Pomme : { $way }.
    }
outlook-passing-apple =
    { $kind ->
        [golden] Pomme d’or : { $way }, pendant { $steps } pas.
       *[plain] Pomme : { $way }, pendant { $steps } pas.
    }
outlook-leg =
    { $way ->
        [up] { $cells } en haut
        [right] { $cells } à droite
        [down] { $cells } en bas
       *[left] { $cells } à gauche
    }
outlook-ahead =
    { $way ->
        [up] Devant, vers le haut : { $run }.
        [right] Devant, vers la droite : { $run }.
        [down] Devant, vers le bas : { $run }.
       *[left] Devant, vers la gauche : { $run }.
    }
outlook-side =
    { $way ->
        [up] En haut : { $run }.
        [right] À droite : { $run }.
        [down] En bas : { $run }.
       *[left] À gauche : { $run }.
    }
outlook-blocked =
    { $obstacle ->
        [edge] bloqué par le bord
        [wall] bloqué par un mur
        [body] bloqué par ton corps
       *[rival] bloqué par le rival
    }
outlook-clear =
    { $obstacle ->
        [edge] libre sur { $clear } pas, puis le bord
        [wall] libre sur { $clear } pas, puis un mur
        [body] libre sur { $clear } pas, puis ton corps
       *[rival] libre sur { $clear } pas, puis le rival
    }
outlook-jump =
    { $obstacle ->
        [edge] libre sur { $clear } pas avec un saut au pas { $step }, puis le bord
        [wall] libre sur { $clear } pas avec un saut au pas { $step }, puis un mur
        [body] libre sur { $clear } pas avec un saut au pas { $step }, puis ton corps
       *[rival] libre sur { $clear } pas avec un saut au pas { $step }, puis le rival
    }
