hangman = Pendu
hangman-tagline = Devine le mot, lettre par lettre.
hangman-classic-explanation = Trouve toutes les lettres sans faire trop d’erreurs.
hangman-streak = Série
hangman-streak-explanation = Des mots de plus en plus durs, jusqu’à ce que tu en rates un.
hangman-duel = Duel
hangman-duel-explanation = Mot trouvé : le point va à qui le devine. Mot raté : à qui l’a choisi.
hangman-evil = Filou
hangman-evil-explanation = Le mot change pour t’échapper, mais il ne ment jamais. Coince-le !
hangman-reverse = Inversé
hangman-reverse-explanation = Pense à un mot, et je le devine. Tu marques des points à chacune de mes erreurs.
hangman-daily-explanation = Un mot par jour, le même pour tout le monde.
hangman-controls = Tape ou touche des lettres pour deviner chaque mot.
hangman-picture =
    { $bad ->
        [one] Un dessin qui montre { $bad } erreur sur { $allowed }
       *[other] Un dessin qui montre { $bad } erreurs sur { $allowed }
    }
hangman-bad-guesses = Erreurs
hangman-left = Reste
hangman-guessed = Déjà joué :
hangman-streak-length = Série { $count }
costs-guesses =
    { $count ->
        [one] −{ $count } essai
       *[other] −{ $count } essais
    }
hangman-length =
    { $count ->
        [one] Le mot a { $count } lettre.
       *[other] Le mot a { $count } lettres.
    }
hangman-resumed =
    { $left ->
        [one] Continue, il te reste { $left } essai.
       *[other] Continue, il te reste { $left } essais.
    }
hangman-topic = Thème : { $topic }.
hangman-hit =
    { $times ->
        [one] Oui, le mot contient la lettre { $letter }.
       *[other] Oui, le mot contient { $times } fois la lettre { $letter }.
    }
hangman-miss = Non, la lettre { $letter } n’est pas dans le mot.
hangman-clue-bought = L’indice t’a coûté un essai.
hangman-state = { $state }. Essais restants : { $left }.
hangman-won = Tu as gagné. Le mot est { $word }.
hangman-lost = Tu as perdu. Le mot était { $word }.
hangman-time-up = Temps écoulé.
hangman-answer-said = Le mot était { $word }.
hangman-repeated = Tu as déjà essayé { $letter }. Ça ne coûte rien.
hangman-only-letters = Seules les lettres comptent. Ça ne coûte rien.
hangman-last-guess = L’indice ne peut pas prendre ton dernier essai.
hangman-finished = Ce mot est terminé.
hangman-contradiction = Ce mot ne va pas avec ce qui a été montré.
hangman-unfinished = Termine d’abord ce mot.
hangman-evil-no-clues = Le filou ne donne pas d’indice.
hangman-answer = Le mot était { $word }
hangman-flawless = Sans faute ! +{ $points }
hangman-just-in-time = De justesse ! +{ $points }
hangman-got-it = Trouvé ! +{ $points }
hangman-so-close = Presque !
hangman-tricky = Pas facile, celui-là
hangman-tally = Tu en as trouvé { $won } sur { $met }
hangman-streak-over =
    { $count ->
        [one] Fin de la série : { $count } mot
       *[other] Fin de la série : { $count } mots
    }
hangman-next-word = Mot suivant
hangman-another-word = Un autre mot
hangman-new-streak = Nouvelle série
duel-standing = Joueur 1 : { $first } · Joueur 2 : { $second }
duel-guessing = Le joueur { $player } devine
duel-new = Nouveau duel
duel-ended = Le dernier duel s’est terminé sur le score de { $first }–{ $second }.
duel-set-a-word = Joueur { $player }, choisis un mot
duel-look-away = Joueur { $player }, ne regarde pas !
duel-secret = Mot ou expression à deviner
duel-show-typing = Montrer ce que je tape
duel-clue = Indice (facultatif)
duel-no-letters = Ce mot n’a aucune lettre.
duel-too-long = Ce mot dépasse { $most } caractères.
duel-start = Faire deviner
duel-send = Envoyer un lien
duel-link = Un lien vers ce mot
duel-point = Un point pour le joueur { $player }
duel-swap = On échange
thinking = Je réfléchis…
review-region = Essai par essai
review-guess = Essai
coach-title = Coach
coach-skill = Talent
coach-luck = Chance
coach-summary = Tes lettres avaient { $share } % des chances des meilleures lettres. En prenant les mêmes risques, { $worse } % des gens en auraient trouvé moins que toi.
coach-summary-with-clue = Tes lettres avaient { $share } % des chances des meilleures lettres. Avant l’indice, en prenant les mêmes risques, { $worse } % des gens en auraient trouvé moins que toi.
coach-summary-after-clue = Tes lettres avaient { $share } % des chances des meilleures lettres.
coach-clue-credit = Le coach ne sait pas lire les indices : après l’indice, chaque bonne lettre compte entièrement pour ton talent.
coach-possible = Mots possibles
coach-chance = Chances
coach-best = Meilleure lettre
coach-yours = La tienne !
coach-method-topic = Le coach ne voit que ce que tu as vu, et compte parmi nos mots du thème « { $topic } ».
coach-method-answers = Le coach ne voit que ce que tu as vu, et compte parmi tous nos mots à deviner.
coach-method-dictionary = Le coach ne voit que ce que tu as vu, et compte parmi tous les mots du dictionnaire.
coach-method-best = Sa meilleure lettre est celle qui fait perdre le moins de mots à la fin. Ce n’est pas toujours la plus probable.
coach-not-plain = Le coach ne connaît que les mots simples, dans les langues où Recess a des mots à deviner.
coach-unknown = Le coach ne connaît pas ce mot.
coach-no-guesses = Il n’y a aucun essai à regarder.
confession-title = Ses ruses
confession-summary = Il a commencé avec { $word } et a changé de mot { $count } fois.
confession-words-left = Mots restants
confession-deed = Ce qu’il a fait
confession-narrowed = { $before } → { $after }
confession-dropped = A remplacé { $dropped } par { $held }
confession-kept = A gardé { $held }
reverse-think-of-a-word = Pense à un mot
reverse-how-many = Combien de lettres ?
reverse-second-digit = 1… Tape le deuxième chiffre.
reverse-lengths = La longueur de ton mot
reverse-your-word = Ton mot
reverse-place = Case { $place } : { $letter }
reverse-place-blank = Case { $place } : vide
reverse-my-misses = Mes erreurs
reverse-any = Un { $letter } ?
reverse-answer =
    { $count ->
        [0] Aucun { $letter }
        [one] OK : { $letter } dans { $count } case
       *[other] OK : { $letter } dans { $count } cases
    }
reverse-keys = Les chiffres marquent les cases. Entrée répond, et Retour arrière annule.
reverse-length = { $count } lettres. Je réfléchis…
reverse-asked = Y a-t-il un { $letter } ? Marque toutes les cases où il va.
reverse-undone = C’est annulé. Y a-t-il un { $letter } ?
reverse-hit =
    { $count ->
        [one] { $letter } va dans { $count } case.
       *[other] { $letter } va dans { $count } cases.
    }
reverse-miss = Aucun { $letter } : des points pour toi.
reverse-marked = Case { $place } marquée.
reverse-cleared = Case { $place } vidée.
reverse-bad-length = Pense à un mot de { $fewest } à { $most } lettres.
reverse-out-of-turn = Ce n’est pas le moment.
reverse-bad-letter = Impossible de proposer { $letter } maintenant.
reverse-not-blank = Une lettre ne peut aller que dans une case vide.
reverse-nothing-to-undo = Il n’y a rien à annuler.
reverse-sure = Je crois que c’est { $word }
reverse-knows-answers =
    { $count ->
        [one] Je connais { $count } mot courant comme ça
       *[other] Je connais { $count } mots courants comme ça
    }
reverse-knows-words =
    { $count ->
        [one] Mon dictionnaire a { $count } mot comme ça
       *[other] Mon dictionnaire a { $count } mots comme ça
    }
reverse-knows-none = Je ne connais pas ce mot, mais j’essaie
reverse-needs-dictionary = Là, il me faut mon gros dictionnaire
reverse-retry = Il ne s’est pas chargé. Réessayer
reverse-i-won = J’ai trouvé !
reverse-your-word-is = Ton mot est { $word }
reverse-you-won = Tu m’as battu !
reverse-word-chosen = Le mot que tu as choisi
reverse-ask-word = Quel était ton mot ?
reverse-fits = { $word } va avec tout ce que tu as dit. Bien joué !
reverse-slips = Ça ne va pas avec ce que tu as dit pour { $letters }.
reverse-other-length =
    { $typed ->
        [one] Ce mot a { $typed } lettre, mais le tien en avait { $said }.
       *[other] Ce mot a { $typed } lettres, mais le tien en avait { $said }.
    }
reverse-not-plain = Tape un seul mot, avec les lettres de la langue de cette partie.
hangman-classic-line = Un mot, lettre par lettre.
hangman-streak-line = Combien de mots de suite ?
hangman-duel-line = Faites-vous deviner des mots.
hangman-evil-line = L’ordinateur triche. Bats-le.
hangman-reverse-line = Tu choisis, l’ordinateur devine.
hangman-daily-line = Le mot du jour, une seule chance.
