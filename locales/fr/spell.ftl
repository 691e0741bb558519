spell-explanation = Écris bien un mot, et il monte d’un échelon. Emmène-les tous jusqu’à l’étoile !
spell-explanation-test = Un seul essai par mot. Tu verras ton résultat à la fin.
spell-rounds = dix par dix
spell-no-voice = Cet appareil n’a pas de voix pour cette langue : { $language }. À la place, tu auras un indice, une image ou un coup d’œil sur le mot.
spell-reverse = Dans l’autre sens
spell-choose-rung = Choisis un échelon
spell-save-list = Ajouter à mes listes
spell-more-lists = Autres listes
spell-task-look = Regarde le mot et copie-le.
spell-task-build = Forme le mot. Il y a des tuiles en trop !
spell-task-fill = Complète avec les lettres qui manquent.
spell-task-recall = Regarde, cache, puis écris.
spell-task-test = Écris le mot.
spell-ladder = Échelon : { $rung }. Mots qui l’ont franchi : { $climbed } sur { $words }.
spell-field = Ta réponse
spell-look = Voir
spell-cover = Cacher
spell-check = Vérifier
spell-hand-in = Suivant
spell-pass = Je ne sais pas
spell-unheard = Je n’entends pas
spell-no-tile = Il n’y a pas de tuile { $letter }.
spell-fill-all = Remplis d’abord toutes les cases.
key-capital = Majuscule
say-again = Encore
say-slowly = Plus lent
say-named = Écouter { $word }
spell-right = Oui : { $word } !
spell-streak = { $word } : { $count } d’affilée !
spell-correction = On écrit { $word }
spell-go-on = Continuer
spell-passed = sans réponse
slip-left-out = il manque « { $letter } »
slip-added = « { $letter } » en trop
slip-replaced = « { $written } » au lieu de « { $wanted } »
slip-swapped = « { $wanted } » inversé en « { $written } »
spell-climbed = Tu montes !
spell-next = Ensuite : { $step }
spell-break = Ou joue d’abord avec ces mots :
spell-back = Retour à l’orthographe
spell-round-done = Manche { $round } sur { $rounds } terminée !
spell-next-round = Mots suivants
spell-all-right = Tout est juste !
spell-well-done = Bravo !
spell-keep-going = Bel effort !
spell-words-right = Mots justes
spell-coming-back =
    { $count ->
        [one] Le mot que tu as manqué reviendra demain.
       *[other] Les { $count } mots que tu as manqués reviendront demain.
    }
review-title = Révision
review-due =
    { $count ->
        [one] { $number } mot à réviser
       *[other] { $number } mots à réviser
    }
review-explanation =
    { $count ->
        [one] { $count } mot, un seul essai.
       *[other] { $count } mots, un seul essai par mot, en cinq minutes au plus.
    }
review-empty = Un mot que tu manques dans une liste revient ici après 1, 2, 4, 8 et 16 jours, jusqu’à ce que tu le connaisses.
review-all-known = Tu connais tous les mots que tu avais manqués.
review-next = Les prochains mots seront à réviser le { $date }.
review-new = Nouveaux
review-learning = En cours
review-known = Acquis
shelf-own = Tes propres mots
shelf-name =
    { $id ->
        [pictures] Premiers mots d’anglais, en images
        [england] Listes scolaires d’Angleterre, années 1 à 6
        [dolch] Mots-outils anglais de Dolch
        [everyday-1] Anglais du quotidien : débutant
        [everyday-2] Anglais du quotidien : élémentaire
        [everyday-3] Anglais du quotidien : intermédiaire
       *[patterns] Régularités de l’orthographe anglaise
    }
shelves-credits = Les listes d’Angleterre sont tirées du programme national du Department for Education, sous Open Government Licence v3.0. Les mots-outils ont été choisis par Edward Dolch. Les autres listes et toutes les phrases ont été écrites par un modèle d’IA.
settings-reading = Lecture
aids = Aides à la lecture
aid-small = Minuscules
aid-picture = Grande image
aid-abc = Touches de A à Z
aid-spacing = Texte plus espacé
aid-plain = Fond uni
aid-typeface = Police facile à lire
term-ladder = Échelle d’orthographe
term-test = Dictée de mots
term-capitals = Majuscules
term-must-be-right = À respecter
term-do-not-count = Ne comptent pas
direction = Les élèves écrivent
direction-words = Les mots, comme { $word }
direction-clues = Les indices, comme { $word }
direction-language = Langue des indices
verdict-with-help = avec aide
pupil-right =
    { $count ->
        [one] { $count } juste
       *[other] { $count } justes
    }
pupil-with-help = { $count } avec aide
results-looked = a vu les mots
results-note-spelling = Les mots les plus difficiles viennent en premier, chacun avec ce que l’élève a écrit. Le petit nombre compte les essais manqués aux échelons précédents.
csv-prompt = Dictée
csv-written = { $word } : écrit
