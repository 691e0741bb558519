scramble = Méli-mélo
scramble-short = Méli-mélo
scramble-tagline = Remets les lettres dans l’ordre.
scramble-classic-explanation = Démêle le plus de mots possible en 60 secondes. Plus tu vas vite, plus les lettres rapportent. Une erreur coûte 2 secondes.
scramble-classic-untimed = Sans chrono, chaque mot vaut 100 points, moins 10 par mauvaise lettre et 20 par aide ou indice.
scramble-relaxed = Détente
scramble-relaxed-explanation = Dix mots, sans chrono. Chacun vaut 100 points, moins 10 par mauvaise lettre et 20 par aide ou indice.
scramble-daily-explanation = Cinq mots en 90 secondes, les mêmes pour tout le monde. Démêle-les tous pour gagner le jeu du jour.
scramble-daily-untimed = Cinq mots, les mêmes pour tout le monde. Démêle-les tous pour gagner le jeu du jour.
hunt = Chasse aux mots
hunt-explanation = Trouve les mots de trois lettres ou plus cachés dans les tuiles. Un mot qui les utilise toutes ouvre la manche suivante.
scramble-controls = Tape chaque mot, ou touche ses tuiles.
scramble-word-number = Mot { $number }
scramble-wrong-letters = Mauvaises lettres :
scramble-hint = Aide
scramble-skip = Passer
shuffle = Mélanger
costs-seconds = −{ $count } s
costs-points = −{ $count }
scramble-begin = Tape ou touche la première lettre.
scramble-go-on = Tape ou touche la lettre suivante.
tiles-are = Tuiles : { $tiles }
tiles-and-clue = Tuiles : { $tiles }. Indice : { $clue }
scramble-placed =
    { $points ->
        [0] { $letter }, c’est juste.
       *[other] { $letter }, c’est juste. +{ $points }
    }
scramble-solved =
    { $cheer ->
        [1] Bravo ! Tu as démêlé { $word }. +{ $points }
        [2] Super ! Tu as démêlé { $word }. +{ $points }
        [3] Joli ! Tu as démêlé { $word }. +{ $points }
        [4] Génial ! Tu as démêlé { $word }. +{ $points }
       *[0] Bien joué ! Tu as démêlé { $word }. +{ $points }
    }
scramble-wrong = { $letter } ne va pas ici.
scramble-took-back = Lettre { $letter } retirée.
scramble-hinted = Aide : { $letter } est dans la case { $place }. Tape les autres lettres.
scramble-clue-bought = Voici ton indice.
scramble-skipped = Tu as passé { $word }.
shuffled = Tuiles mélangées.
scramble-seconds-lost =
    { $count ->
        [one] −{ $count } seconde.
       *[other] −{ $count } secondes.
    }
scramble-time-up = Temps écoulé : c’était { $word }.
scramble-repeated = Tu as déjà essayé { $letter } ici. Ça ne coûte rien.
scramble-already-there = { $letter } y est déjà. Ça ne coûte rien.
scramble-nothing-typed = Il n’y a aucune lettre à retirer.
scramble-last-letter = Pas d’aide pour la dernière lettre.
scramble-tile-placed = Cette tuile est déjà placée.
scramble-all-done = Terminé !
scramble-words-solved =
    { $count ->
        [one] { $count } mot démêlé
       *[other] { $count } mots démêlés
    }
the-words = Les mots
words-solved = Démêlés
words-found = Trouvés
words-missed = Manqués
points-gained = +{ $points }
scramble-solved-as = avec { $word } +{ $points }
scramble-word-time =
    { $lost ->
        [0] { NUMBER($seconds, minimumFractionDigits: 1) } s
       *[other] { NUMBER($seconds, minimumFractionDigits: 1) } s + { $lost } s de pénalité
    }
scramble-other-answers = Ces tuiles forment aussi { $words }.
hunt-clock = Chrono
hunt-timed = Deux minutes par manche
hunt-controls = Tape un mot ou touche ses tuiles, puis valide.
hunt-poor-rack = Pour une chasse, il faut des mots de six ou sept lettres qui cachent huit mots courants. Ce n’est pas le cas de « { $word } ».
hunt-round-of = Manche { $round } sur { $rounds }
hunt-found-of =
    { $found ->
        [one] { $found } trouvé sur { $words }
       *[other] { $found } trouvés sur { $words }
    }
hunt-bonus-count = { $count } bonus
hunt-slots = Mots à trouver
hunt-begin = Forme un mot, puis valide.
hunt-your-word = Ton mot : { $word }
hunt-no-free-tile = Aucune tuile { $letter } n’est libre.
hunt-submit = Valider
hunt-move-on = Suite
hunt-give-up = Arrêter
hunt-give-up-warning = Si tu arrêtes, la chasse est finie. Appuie encore pour confirmer.
hunt-found = Tu as trouvé { $word }. +{ $points }
hunt-found-bonus = Mot bonus : { $word } ! +{ $points }
hunt-found-full = { $word } utilise toutes les tuiles ! +{ $points }
hunt-looking-up = Je cherche { $word }…
hunt-no-dictionary = Le dictionnaire n’a pas pu se charger : { $cause }. Ton mot attendra.
hunt-not-a-word = Ce mot n’est pas dans notre liste.
hunt-too-short = Il faut au moins trois lettres.
hunt-other-tiles = Ces tuiles ne sont pas toutes là.
hunt-repeated = Tu as déjà trouvé ce mot.
hunt-not-common = Ce n’est pas un des mots courants.
hunt-round-over = Cette manche est finie.
hunt-round-unfinished = Termine d’abord cette manche.
hunt-round-cleared = Manche { $round } réussie
hunt-won = Toutes les manches réussies !
hunt-lost = La chasse est finie
hunt-score-so-far = Score actuel
hunt-words-found =
    { $count ->
        [one] { $count } mot trouvé
       *[other] { $count } mots trouvés
    }
hunt-next-round = Manche suivante
hunt-result =
    { $found ->
        [one] Manche { $round } · { $found } trouvé
       *[other] Manche { $round } · { $found } trouvés
    }
scramble-classic-line = Démêle des mots contre la montre.
scramble-relaxed-line = Dix mots, sans te presser.
scramble-hunt-line = Trouve tous les mots cachés.
scramble-daily-line = Les mots du jour, une seule chance.
