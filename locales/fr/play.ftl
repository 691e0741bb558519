score = Score
sound-turn-on = Activer le son
sound-turn-off = Couper le son
options = Options
options-of = Options : { $mode }
options-title = Prépare ta prochaine partie
options-goes-on = Ta partie en cours va continuer. Pour l’abandonner, mets-la en pause et choisis Nouvelle partie.
option-mode = Mode
option-difficulty = Difficulté
option-category = Thème
any-topic = Tous les thèmes
custom-words = Perso
no-clock = Sans chrono
mode-classic = Classique
mode-daily = Du jour
ready = On y va ?
start = Démarrer
lesson-untimed =
    { $count ->
        [one] { $count } mot, sans chrono.
       *[other] { $count } mots, sans chrono.
    }
lesson-timed =
    { $count ->
        [one] { $count } mot, en { $seconds } secondes.
       *[other] { $count } mots, avec { $seconds } secondes par mot.
    }
your-pace = Ton rythme
pace-more-time = Plus de temps
pace-move-by-move = Pas à pas
pace-change = Changer de rythme
pace-note-longer = Pour toi, le chrono dure { $times } fois plus longtemps.
pace-note-endless = Pour toi, il n’y a pas de chrono.
paused = En pause
paused-note = Prends ton temps. Ta partie t’attend.
paused-unsaved = La partie du pilote auto n’est pas enregistrée : elle s’arrête si tu t’en vas.
given-up = Tu as abandonné cette partie.
new-game = Nouvelle partie
start-over = Recommencer
modes = Modes
modes-of = Modes du { $game }
seconds-left = Secondes restantes
ten-seconds-left = Dix secondes ou moins.
thirty-seconds-left = Trente secondes ou moins.
time-up = Temps écoulé !
word-of-words = Mot { $number } sur { $words }
words-of-words =
    { $won ->
        [one] { $won } mot sur { $met }
       *[other] { $won } mots sur { $met }
    }
type-a-letter = Tape une lettre
letters = Lettres
tiles = Tuiles
word-so-far = Le mot pour l’instant : { $letters }
spoken-blank = vide
spoken-space = espace
key-right = { $face }, juste
key-wrong = { $face }, faux
tile-used = { $face }, utilisée
other-alphabet = { $letter } n’est pas dans l’alphabet de ce mot. Ça ne coûte rien.
clue = Indice
clue-none = Ce mot n’a pas d’indice. Ça ne coûte rien.
clue-taken = Tu as déjà l’indice.
clue-fetching = L’indice arrive…
clue-failed = L’indice n’a pas pu se charger : { $cause }. Réessaie.
key-space = Espace
key-enter = Entrée
key-backspace = Retour arrière
final-score = Score final
result-list = Liste de mots « { $name } »
result-given-up = abandon
play-again = Rejouer
play-on = Continuer
retry = Réessayer
more = Plus
sound-offer = Avec le son ?
more-dailies = Jeux du jour
play-todays-puzzle = Faire le jeu du jour
your-name = Ton nom
share-no-spoilers = Partager sans dévoiler
rank-first-game = Ta première partie ici
rank-first-score = 1re place : ton premier score
rank-record = Nouveau record ! 1re place sur { $of }
rank-personal-best =
    { NUMBER($rank, type: "ordinal") ->
        [one] Record perso ! { $rank }re place sur { $of }
       *[other] Record perso ! { $rank }e place sur { $of }
    }
rank-place =
    { NUMBER($rank, type: "ordinal") ->
        [one] { $rank }re place sur { $of }
       *[other] { $rank }e place sur { $of }
    }
rank-assisted-best = Ta meilleure partie assistée !
rank-streak = série de { $days }
unranked-assisted = Hors classement : partie assistée
unranked-seeded = Hors classement : tirage fixé
unranked-custom = Hors classement : mots perso
unranked-challenge = Hors classement : tirage connu
unranked-archive = Hors classement : archives
unranked-shared = Hors classement : à plusieurs
challenge-title = Un défi
challenge-a-friend = Défier quelqu’un
your-friend = Ton adversaire
your-ghost = Ton fantôme
you = Toi
contest-won =
    { $kind ->
        [ghost] Tu as battu ton fantôme !
        [nameless] Tu as battu ton adversaire !
       *[named] Tu as battu { $rival } !
    }
contest-drawn = Match nul !
contest-lost = { $rival } gagne cette fois
target-scored = { $sender } a marqué { $score }
target-assisted = partie assistée
target-checked = vérifié par replay
target-unchecked = non vérifié
target-beaten = Tu as fait { $margin } de plus !
target-equalled = Égalité parfaite !
target-missed =
    { $margin ->
        [one] Il t’a manqué { $margin } point
       *[other] Il t’a manqué { $margin } points
    }
race = Course
race-no-ghost = Cette partie n’a pas de fantôme pour faire la course.
replay = Replay
replay-of = Replay : { $game }
replay-position = Position
replay-time = { $now } / { $length }
replay-speed = Vitesse { $speed }
speed-half = ×½
