page-title = { $title } · Recess
home = Accueil
back = Retour
close = Fermer
cancel = Annuler
save = Enregistrer
edit = Modifier
copy = Copier
delete = Supprimer
share = Partager
undo = Annuler
undone = C’est annulé.
not-undone = Ce n’est pas annulé, car cela a été modifié depuis.
dismiss = Masquer
play = Jouer
pause = Pause
resume = Reprendre
speed = Vitesse
speed-times = ×{ $times }
percent = { $share } %
part-of-whole = { $part } sur { $whole }
fraction = { $part }/{ $whole }
word-count =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
letter-count =
    { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
verdict-right = juste
verdict-wrong = faux
verdict-missed = manqué
home-tagline = Trois petits jeux. Sans pub, sans compte.
home-games = Jeux
home-dailies = Les jeux du jour
home-more = Plus
home-stats = Stats
home-continue = Continuer
home-teachers = Espace enseignants
home-teachers-line = Listes de mots, fiches, résultats
home-daily = Jeu du jour, { $game } : { $state }
home-daily-to-play = à jouer
home-daily-begun = en cours
home-daily-done = fini
home-daily-streak = { $days } d’affilée
load-failed = Une partie de Recess n’a pas pu se charger : { $cause }. La connexion est à vérifier.
try-again = Réessayer
storage = Stockage
storage-blocked = Ce navigateur bloque le stockage : rien ne sera enregistré.
storage-full = Le stockage est plein : ce qui est nouveau sera perdu à la fermeture de cette page.
storage-newer = Une version plus récente de Recess a enregistré des données ici : certains changements ne seront pas gardés. Il faut recharger la page pour la mettre à jour.
storage-set-aside = Des données abîmées ont été mises de côté : { $things }. Elles sont incluses dans l’export.
stored-things =
    { $kind ->
        [result]
            { $count ->
                [one] { $count } résultat
               *[other] { $count } résultats
            }
        [replay]
            { $count ->
                [one] { $count } replay
               *[other] { $count } replays
            }
        [list]
            { $count ->
                [one] { $count } liste de mots
               *[other] { $count } listes de mots
            }
        [game]
            { $count ->
                [one] { $count } partie enregistrée
               *[other] { $count } parties enregistrées
            }
       *[other]
            { $count ->
                [one] { $count } petit élément
               *[other] { $count } petits éléments
            }
    }
export-your-data = Exporter les données
share-named = { $label } : partager
copy-named = { $label } : copier
copied = Copié.
copy-by-hand = Texte sélectionné, à copier à la main.
link-advice = Pour ouvrir ce lien ailleurs, il faut avoir sa propre copie de recess.html et le coller dans les Réglages. On peut aussi { $link }.
link-advice-link = indiquer une adresse web
steering = Direction
arrow-up = haut
arrow-right = droite
arrow-down = bas
arrow-left = gauche
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Difficile
category-name =
    { $id ->
        [animals] Animaux
        [arts-and-crafts] Arts et bricolage
        [birds] Oiseaux
        [body] Corps
        [bugs] Petites bêtes
        [buildings-and-places] Bâtiments et lieux
        [clothes] Vêtements
        [countries] Pays
        [fairy-tales] Contes de fées
        [family-and-friends] Famille et amis
        [feelings] Émotions
        [food-and-drink] Aliments et boissons
        [fruit-and-vegetables] Fruits et légumes
        [home] Maison
        [jobs] Métiers
        [kitchen] Cuisine
        [landscape] Paysages
        [music] Musique
        [numbers-and-shapes] Nombres et formes
        [plants] Plantes
        [school] École
        [science] Sciences
        [sea-life] Vie marine
        [space] Espace
        [sports] Sports
        [technology] Technologie
        [tools] Outils
        [toys-and-games] Jeux et jouets
        [transport] Transports
        [weather] Météo
       *[other] { $id }
    }

lists-title = Listes de mots
list-title = Une liste de mots
on-the-projector = Au vidéoprojecteur
results-title = Résultats de la classe
stats-title = Tes stats
badges-title = Badges
linked-list-title = Comment marche le serpent
settings-title = Réglages
spell = Orthographe
spell-step =
    { $id ->
        [look] Regarde
        [build] Forme
        [fill] Complète
        [recall] Retiens
        [test] Dictée
       *[ladder] Toute l’échelle
    }
say = Écouter
not-found-title = Ce lien ne s’ouvre pas
back-to-games = Retour aux jeux
no-such-words = Aucun mot ne correspond.
missing-game = Cette partie n’est pas dans l’historique de ce navigateur. Pour envoyer une partie à quelqu’un, utilise son lien de défi.
missing-replay = Le replay de cette partie a été effacé pour faire de la place. Son résultat est toujours dans ton historique.
fetch-network = la connexion a échoué
fetch-status = le serveur a répondu par l’erreur { $status }
fetch-damaged = le fichier est arrivé abîmé
