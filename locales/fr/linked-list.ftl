linked-list-lead = Le serpent est une { $term } : une chaîne de nœuds, dont chacun contient une valeur et pointe vers le suivant. Les deux listes de cette page sont du même type que celle du jeu.
linked-list-term = liste chaînée
node-head = tête
node-tail = queue
node-head-and-tail = tête, queue
node-popped = retiré
word-chain-title = Une liste de mots
word-chain-lead = Ajouter ne prend qu’une étape, même si la liste est longue. Pour chercher, on va de la tête jusqu’au premier mot identique, majuscules comprises.
word-chain = Les mots, de la tête à la queue
word-chain-to-add = Mot à ajouter
word-chain-add = Ajouter
word-chain-to-find = Mot à chercher
word-chain-find = Chercher
word-chain-empty = La liste est vide. Ajoute un mot.
word-chain-type-first = Tape d’abord un mot.
word-chain-added = Le mot { $word } a été ajouté en tête.
word-chain-found = Le mot { $word } est en position { $position }.
word-chain-not-found =
    { $count ->
        [one] Le mot { $word } est introuvable, après { $count } nœud parcouru.
       *[other] Le mot { $word } est introuvable, après { $count } nœuds parcourus.
    }
stepper-title = La liste du serpent
stepper-lead = Chaque pas ajoute une nouvelle tête et retire la queue. Les nœuds du milieu ne bougent jamais.
stepper-chain = Les cases du serpent, par ligne et colonne
stepper-begin = Appuie sur une flèche pour faire un pas.
stepper-moved = Case { $head } ajoutée en tête, et case { $tail } retirée de la queue.
stepper-ate = Case { $head } ajoutée en tête. Il a mangé la pomme, donc la queue reste.
stepper-no-turning-back = Un serpent ne peut pas faire demi-tour.
stepper-bitten = Il s’est mordu : voici un nouveau serpent.
stepper-full = Il n’avait plus de place : voici un nouveau serpent.
