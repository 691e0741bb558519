list-missing = Cette liste n’est pas dans ce navigateur. Pour envoyer une liste, utilisez son bouton Partager.
lists-keep-safe = Les listes restent dans ce navigateur, et Safari les supprime après sept jours sans visite. { $link } permet de les conserver.
editor-title = Créer une liste
editor-words = Les mots, avec un indice si vous le souhaitez
editor-example =
    planète - Elle tourne autour d’une étoile
    comète - Une boule de glace avec une queue
    trou noir
editor-choose-file = Choisir un fichier
editor-drop-file = ou déposez-le ici : .xlsx, .csv, .tsv ou .txt
editor-name = Nom de la liste
editor-new-list = Nouvelle liste
editor-save-as-new = Enregistrer une copie
editor-replace = Remplacer « { $name } »
editor-too-long = Ce texte est trop long pour s’afficher ici. Ses mots sont dans l’aperçu et peuvent être enregistrés.
editor-not-kept = Ce texte est trop long pour être gardé en brouillon. Enregistrez-le avant de quitter ou de recharger la page.
editor-no-words = Ajoutez d’abord au moins un mot.
list-default-name = Mes mots
saved-lists-title = Vos listes
list-saved = Liste « { $name } » enregistrée.
list-saved-beside = { $news } Un autre onglet avait modifié la liste : celle-ci est donc une nouvelle liste.
list-not-stored = La liste « { $name } » n’a pas pu être enregistrée et disparaîtra à la fermeture de cette page. Faites de la place, ou gardez-la dans un fichier.
list-editing = Modification de « { $name } ».
list-copied = Liste « { $name } » copiée.
list-copy-name = { $name } (copie)
list-deleted = Liste « { $name } » supprimée.
list-started = Nouvelle liste commencée.
list-file-read = Fichier { $file } lu.
list-pasted = Le texte collé a été lu.
list-too-large = Ce contenu dépasse { $megabytes } Mo. Collez seulement les mots et leurs indices.
list-file-no-words = Il n’y a aucun mot dans { $file }.
list-paste-no-words = Il n’y a aucun mot dans ce que vous avez collé.
list-too-many = Cette liste a plus de { $most } mots. Divisez-la en listes plus courtes.
list-document = Recess ne peut pas lire ce classeur, ce document ou ce PDF. Ouvrez-le, copiez les mots ou leurs cellules, et collez-les ici.
list-not-text = Ce n’est pas un fichier texte. Choisissez un fichier .xlsx, .csv, .tsv ou .txt, ou collez les mots ici.
preview = Aperçu
preview-empty = Vos mots s’afficheront ici
preview-tally =
    { $count ->
        [one]
            { $skipped ->
                [one] { $count } mot, { $skipped } ignoré
               *[other] { $count } mot, { $skipped } ignorés
            }
       *[other]
            { $skipped ->
                [one] { $count } mots, { $skipped } ignoré
               *[other] { $count } mots, { $skipped } ignorés
            }
    }
preview-unmixable =
    { $count ->
        [one] Impossible de mélanger { $words } : le Méli-mélo et la fiche l’afficheront tel quel.
       *[other] Impossible de mélanger { $words } : le Méli-mélo et la fiche les afficheront tels quels.
    }
skipped = Lignes ignorées
skipped-title = La ligne { $line }, « { $text } », est le titre.
skipped-heading = La ligne { $line }, « { $text } », est un en-tête.
skipped-note = La ligne { $line }, « { $text } », est une note.
skipped-repeat = La ligne { $line }, « { $text } », répète un mot de la ligne { $first }.
skipped-no-word = La ligne { $line }, « { $text } », ne contient aucun mot.
skipped-no-letters = La ligne { $line }, « { $text } », contient un mot sans lettres.
skipped-long-word = La ligne { $line }, « { $text } », contient un mot de plus de { $most } caractères.
skipped-long-clue = La ligne { $line }, « { $text } », contient un indice de plus de { $most } caractères.
skipped-lost-letter = La ligne { $line }, « { $text } », a perdu une lettre lors de l’enregistrement du fichier.
skipped-more = Et { $count } de plus.
question-opening = La liste commence par
question-lines = Deux lignes qui se suivent sont
question-notes = Une ligne différente des autres est
question-cells = Une ligne en plusieurs parties contient
question-spaces = Une ligne avec des espaces contient
question-label = Une ligne avec un deux-points ou un tiret contient
question-words = Les mots sont dans
question-clues = Les indices sont dans
question-capital = La majuscule de i est
answer-word-to-play = Un mot à jouer
answer-heading = Un titre ou un en-tête
answer-note = Une note à ignorer
answer-two-words = Deux mots à jouer
answer-word-and-clue = Un mot et son indice
answer-several-words = Plusieurs mots
answer-one-phrase = Une seule expression
answer-title-then-words = Un titre, puis des mots
answer-word-then-clue = Un mot, puis son indice
answer-clue-then-word = Un indice, puis son mot
answer-column = La colonne qui commence par « { $start } »
answer-no-column = Aucune colonne
answer-plain-capital = I, comme en français
answer-dotted-capital = İ, comme en turc
encoding-question = Si les lettres s’affichent mal, lire le fichier en
encoding-none = Choisir un encodage
encoding-name =
    { $encoding ->
        [windows-1252] Europe occidentale ({ $encoding })
        [macintosh] Europe occidentale, Mac ({ $encoding })
        [windows-1250] Europe centrale ({ $encoding })
        [ISO-8859-2] Europe centrale ({ $encoding })
        [windows-1257] Balte ({ $encoding })
        [ISO-8859-4] Balte ({ $encoding })
        [ISO-8859-13] Balte ({ $encoding })
        [windows-1251] Cyrillique ({ $encoding })
        [x-mac-cyrillic] Cyrillique, Mac ({ $encoding })
        [KOI8-U] Cyrillique ({ $encoding })
        [IBM866] Cyrillique ({ $encoding })
        [ISO-8859-5] Cyrillique ({ $encoding })
        [windows-1253] Grec ({ $encoding })
        [ISO-8859-7] Grec ({ $encoding })
        [windows-1254] Turc ({ $encoding })
        [windows-1255] Hébreu ({ $encoding })
        [ISO-8859-8] Hébreu ({ $encoding })
        [windows-1256] Arabe ({ $encoding })
        [ISO-8859-6] Arabe ({ $encoding })
        [windows-1258] Vietnamien ({ $encoding })
        [windows-874] Thaï ({ $encoding })
        [Shift_JIS] Japonais ({ $encoding })
        [EUC-JP] Japonais ({ $encoding })
        [EUC-KR] Coréen ({ $encoding })
        [GBK] Chinois simplifié ({ $encoding })
        [Big5] Chinois traditionnel ({ $encoding })
       *[other] Unicode ({ $encoding })
    }
share-list = Partager cette liste
handout-link = Le lien pour vos élèves
handout-try = Essayer comme élève
handout-code = Le lien en code QR
handout-dense = Ce code est dense. Pour une classe, affichez-le en plein écran.
handout-enlarge = Afficher le code en plein écran
handout-large-code = Le code, en plein écran
handout-no-code = Cette liste est trop longue pour un code QR, mais son lien fonctionne.
handout-long-link = Ce lien est trop long pour Google Classroom, qui accepte environ 2 000 caractères. Publiez-y plutôt la liste sous forme de fichier, que les élèves ouvriront depuis Listes de mots.
handout-no-link = Cette liste est trop longue pour un lien. Les élèves peuvent l’ouvrir sous forme de fichier, depuis Listes de mots.
handout-drop-clues = Retirer les indices
handout-keep-clues = Remettre les indices
handout-save = Enregistrer le fichier
term-game = Jeu
term-clock = Temps par mot
term-seconds = { $count } s
term-minutes = { $count } min
term-picture = Dessin
term-clues = Indices
term-clues-shown = Affichés
term-clues-bought = Sur demande, avec pénalité
term-clues-left-out = Retirés
term-order = Ordre
term-order-listed = Celui de la liste
term-order-shuffled = Au hasard
term-anagrams = Un autre mot avec les mêmes tuiles
term-anagrams-count = Accepté
term-anagrams-refused = Refusé
term-accents = Accents
term-accents-forgiven = E trouve aussi É
term-accents-matched = À respecter
pupil-hand-in = Écris ton nom. Ensuite, montre le code à ton prof ou envoie le lien.
pupil-link = Lien pour mon prof
pupil-name-first = Écris d’abord ton nom.
pupil-practise = Réviser les mots manqués
pupil-practice-mark = (révision)
waiting-title = Résultats à envoyer
waiting-count =
    { $count ->
        [one] { $count } ancien résultat en attente
       *[other] { $count } anciens résultats en attente
    }
waiting-sent = Le lien pour { $name } est copié ou envoyé.
waiting-dismissed = Le résultat pour { $name } est masqué.
team-count = { $count } équipes
projector-bad-teams = Au vidéoprojecteur, on joue à deux, trois ou quatre équipes.
scoreboard = Tableau des scores
full-screen = Plein écran
team-name =
    { $team ->
        [1] Renards
        [2] Baleines
        [3] Grenouilles
       *[4] Hiboux
    }
team-to-play = Aux { $team } de jouer
team-wins = Les { $team } gagnent !
teams-tie = { $teams } à égalité !
on-paper = Sur papier
worksheet-and-key = Fiche et corrigé
worksheet-print = Imprimer
worksheet-mix = Remélanger
worksheet-back = Retour aux listes
worksheet-name = Nom
worksheet-date = Date
worksheet-task = Remets les lettres dans l’ordre pour former chaque mot.
worksheet-key-of = Corrigé : { $list }
worksheet-or = ou { $word }
results-paste = Collez les liens de vos élèves. Le texte qui les entoure ne gêne pas.
results-found =
    { $count ->
        [one] { $count } résultat trouvé, vérifié par replay.
       *[other] { $count } résultats trouvés, vérifiés par replay.
    }
results-no-link = Ce texte ne contient aucun lien de résultat. L’élève l’obtient avec « Lien pour mon prof » sur son dernier écran, et ce lien contient « #/result/ ».
results-pupil = Élève
results-right = Justes
results-got-it = Trouvé
results-no-name = Sans nom
results-more-time = plus de temps
results-note = Les mots les plus difficiles viennent en premier. Le petit nombre compte les mauvaises lettres et les aides utilisées. S’il y en a eu beaucoup, le mot est noté « avec aide », et non juste.
results-export = Exporter en CSV
results-file = Résultats { $list }.csv
csv-list = Liste
csv-clock = Chrono
csv-clock-assisted = assisté
csv-clock-as-set = comme prévu
csv-out-of = Sur
csv-slips = Erreurs
