badges-count =
    { $earned ->
        [one] { $earned } gagné sur { $all }
       *[other] { $earned } gagnés sur { $all }
    }
badges-general = Les trois jeux
badge-earned = Gagné le { $date }
badge-not-yet = Pas encore gagné
badge-unlocks = Débloque : { $prize }
badge-use = Choisir : { $prize }
badge-new =
    { $count ->
        [one] Nouveau badge : { $names }
       *[other] Nouveaux badges : { $names }
    }
badge-unlocked = Tu as débloqué : { $prizes }
badge-name =
    { $id ->
        [first-word] Premier mot
        [three-words] Joli triplé
        [flawless] Sans faute
        [close-call] De justesse
        [hard-words] Magie des mots
        [streak-five] Belle lancée
        [streak-fifteen] Inarrêtable
        [outwitted] Fine mouche
        [stumped] Langue au chat
        [duellist] Duelliste
        [snack] Petit goûter
        [feast] Festin
        [giant] Serpent géant
        [full-board] Plus de place
        [marathon] Marathon
        [globetrotter] Tour du monde
        [explorer] À l’aventure
        [home-time] À la maison
        [rival] Beau match
        [champion] Médaille d’or
        [unscrambled] Bien démêlé
        [quick] Esprit vif
        [perfect-ten] Dix sur dix
        [hundred-words] Rat de bibliothèque
        [tough-tiles] Casse-tête
        [hunter] Œil de lynx
        [all-rounder] Touche-à-tout
        [full-day] Journée complète
        [three-days] Trois de suite
        [week] Toute la semaine
        [curious] Curiosité
        [challenger] Défi relevé
       *[other] { $id }
    }
badge-task =
    { $id ->
        [first-word] Devine un mot.
        [three-words] Devine trois mots.
        [flawless] Devine un mot sans aucune erreur.
        [close-call] Devine un mot après six erreurs ou plus.
        [hard-words] Devine cinq mots en Difficile.
        [streak-five] Atteins cinq mots en mode Série.
        [streak-fifteen] Atteins 15 mots en mode Série.
        [outwitted] Gagne en mode Filou.
        [stumped] Pense à un mot que l’ordinateur n’arrive pas à deviner.
        [duellist] Joue un duel avec quelqu’un.
        [snack] Atteins une longueur de 10.
        [feast] Atteins une longueur de 25 en mode Arcade ou Sans bords.
        [giant] Atteins une longueur de 60 en mode Arcade ou Sans bords.
        [full-board] Remplis le plateau en mode Arcade ou Sans bords.
        [marathon] Marque 500 points en mode Classique.
        [globetrotter] Atteins une longueur de 20 en mode Sans bords.
        [explorer] Réussis trois niveaux.
        [home-time] Réussis 24 niveaux.
        [rival] Bats l’ordinateur en mode Match.
        [champion] Bats l’ordinateur difficile en mode Match.
        [unscrambled] Démêle un mot.
        [quick] Démêle huit mots en une partie du mode Classique.
        [perfect-ten] Démêle les dix mots du mode Détente.
        [hundred-words] Démêle ou trouve 100 mots.
        [tough-tiles] Démêle cinq mots en une partie, en Difficile.
        [hunter] Atteins la troisième manche d’une chasse aux mots.
        [all-rounder] Joue aux trois jeux.
        [full-day] Joue aux trois jeux du jour, le jour même.
        [three-days] Gagne un jeu du jour trois jours de suite.
        [week] Gagne un jeu du jour sept jours de suite.
        [curious] Essaie dix modes différents.
        [challenger] Relève un défi, ou fais la course contre ton fantôme.
       *[other] { $id }
    }
look-name =
    { $id ->
        [green] Vert
        [berry] Myrtille
        [tiger] Tigre
        [coral] Corail
        [golden] Doré
        [lawn] Pelouse
        [beach] Plage
        [space] Espace
        [ice] Glace
        [cat] Chat
        [sandcastle] Château de sable
        [dragon] Dragon
       *[other] { $id }
    }
prize-name =
    { $id ->
        [berry] Serpent myrtille
        [tiger] Serpent tigre
        [coral] Serpent corail
        [golden] Serpent doré
        [beach] Plateau plage
        [space] Plateau espace
        [ice] Plateau de glace
        [cat] Dessin du chat
        [sandcastle] Dessin du château de sable
        [dragon] Dessin du dragon
       *[other] { $id }
    }
