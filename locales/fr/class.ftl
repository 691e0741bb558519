tab-lists = Listes
tab-class = Classe
tab-results = Résultats

class-title = Votre classe
class-numbered = Classe { $number }
class-name = Nom de la classe
class-names = Noms des élèves, un par ligne
class-add-names = Ajouter les noms des élèves
class-count =
    { $count ->
        [0] Collez-les depuis votre liste d’appel. Ils restent sur cet appareil.
        [one] Cet appareil garde le nom de { $count } élève.
       *[other] Cet appareil garde les noms de { $count } élèves.
    }
class-new = Ajouter une classe
class-delete = Supprimer cette classe
class-delete-question = Supprimer { $name } ?
class-delete-warning = Son carnet de notes ({ $results }) et les parties de ses élèves disparaîtront de ce navigateur. Une fois cette page quittée, seul un export permet de les récupérer.
class-renamed = Vous avez renommé { $changes }. Les parties et les notes sont conservées.
class-rename = { $old } en { $new }
class-removed = Vous avez retiré { $names } de la liste.
class-too-many = Cet appareil peut garder { $most } classes au plus. Supprimez-en d’abord une.
class-too-many-names = Une classe compte { $most } élèves au plus : rien n’a été modifié. Placez les autres dans une nouvelle classe.
class-name-too-long = La ligne qui commence par « { $name } » dépasse { $most } caractères : rien n’a été modifié. Mettez un seul nom par ligne.
class-name-twice = « { $name } » figure deux fois : rien n’a été modifié. Ajoutez une lettre du nom de famille pour les distinguer.
sharing-title = Partager cet appareil
sharing-lead = Chaque enfant touche son nom et son image, et retrouve ses propres parties, résultats, réglages et mots à réviser.
sharing-start = Laisser un élève choisir
sharing-stop = Arrêter le partage
groups-title = Groupes
groups-lead = Dans le plan de la semaine, un groupe peut avoir une liste plus facile ou plus difficile. Les élèves ne voient jamais ces intitulés.
groups-of = Groupe pour { $name }
group-name =
    { $group ->
        [easier] Liste plus facile
        [harder] Liste plus difficile
       *[usual] Liste habituelle
    }
leavers-title = Élèves retirés de la liste
leavers-lead = Leurs parties et leurs notes sont conservées, et reviennent si vous remettez leur nom. « Supprimer » les efface aussi.

who-title = Qui joue ?
who-not-you = Ce n’est pas toi ?
who-next = Élève suivant
who-first = Premier joueur
who-other = Quelqu’un d’autre
who-nobody = Il n’y a pas encore de noms ici.

pupil-show-code = Montre ce code à ton prof.
lms-delivered = Ton résultat a été envoyé à ton prof.
lms-delivered-for = { $name }, ton résultat a été envoyé à ton prof.

codes-title = Codes pour le prof
codes-how = Sur votre propre appareil, ouvrez « Espace enseignants », puis « Résultats », et lisez chaque code avec la caméra.
codes-none = Aucun résultat n’est en attente sur cet appareil.
codes-number = Code { $number } sur { $count }
codes-results =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
codes-done = Je les ai tous lus
codes-collected =
    { $count ->
        [one] { $count } résultat n’est plus en attente ici.
       *[other] { $count } résultats ne sont plus en attente ici.
    }
codes-too-long =
    { $count ->
        [one] { $count } résultat est trop long pour un code. Envoyez son lien depuis la page Résultats.
       *[other] { $count } résultats sont trop longs pour un code. Envoyez leurs liens depuis la page Résultats.
    }

scan-camera = Lire les codes avec la caméra
scan-stop = Arrêter la caméra
scan-photo = Lire une photo
scan-how = Tenez chaque code devant la caméra jusqu’à ce que sa coche apparaisse.
scan-reading = Lecture de la photo…
scan-ticks = Résultats lus dans les codes
scan-refused = Le navigateur n’a pas été autorisé à utiliser la caméra. Autorisez-la dans les paramètres du site, ou prenez une photo et utilisez « Lire une photo ».
scan-no-camera = Aucune caméra n’est utilisable ici. Prenez les codes en photo, puis utilisez « Lire une photo ».
scan-no-code = Aucun code n’a pu être lu dans { $file }. Reprenez la photo de plus près, en cadrant le code en entier.
scan-not-a-photo = { $file } n’est pas une image que ce navigateur peut ouvrir. Choisissez un fichier JPEG ou PNG.
scan-photo-too-large = { $file } dépasse { $megabytes } Mo.
scan-not-a-result = Ce code n’est pas un résultat d’élève.
scan-unreadable = Le résultat de ce code est illisible. { $cause }
results-for-class = Pour le carnet de notes de
results-read =
    { $count ->
        [one] { $count } résultat trouvé.
       *[other] { $count } résultats trouvés.
    }
results-filed = Enregistré dans le carnet de notes
results-elsewhere = Dans le carnet de notes de { $class } : { $results }.
results-move = Déplacer vers { $class }
results-move-all = Tous les déplacer vers { $class }
results-keep-in-both = Garder dans les deux
results-not-filed = Ce navigateur ne peut pas garder de carnet de notes pour le moment : ces résultats ne sont que sur cette page.
results-clear = Vider cette page
results-cleared = Page vidée. Les résultats restent dans le carnet de notes.

markbook-title = Notes
markbook-empty = Chaque résultat que vous collez ou lisez dans un code est gardé ici, semaine par semaine.
markbook-collect = Relever les résultats
markbook-unavailable = La base de données de ce navigateur est bloquée ou pleine : le carnet de notes ne peut être ni lu ni modifié.
markbook-unread =
    { $count ->
        [one] { $count } résultat est abîmé ou vient d’une version plus récente. Il est conservé, mais pas affiché.
       *[other] { $count } résultats sont abîmés ou viennent d’une version plus récente. Ils sont conservés, mais pas affichés.
    }
markbook-ways = Notes à afficher
markbook-all-ways = Toutes
markbook-test-if-any = La dictée, si la semaine en a une
markbook-from = Notes affichées : { $way }
markbook-missing = Travail non rendu pour { $week } : { $names }.
markbook-all-in = Tout le monde a rendu son travail pour { $week }.
markbook-no-names = Ajoutez les noms de vos élèves dans « Classe » pour voir qui n’a pas rendu son travail.
markbook-absent = non rendu
markbook-best = record { $right }
markbook-note = Chaque note est celle du premier essai ; si l’élève a fait mieux ensuite, sa meilleure note figure à côté.
markbook-press = Appuyez sur une semaine ou un nom pour voir le détail.
markbook-not-theirs = Pas le sien
markbook-copy = Copier pour un tableur
markbook-copied = Copié. Collez le tableau dans n’importe quel tableur.
markbook-not-copied = Ce navigateur a refusé la copie. Utilisez plutôt « Exporter en CSV ».
markbook-csv-first = { $week } : premier essai
markbook-csv-best = { $week } : meilleur essai
markbook-csv-out-of = { $week } : sur
doubts-title = À qui sont ces résultats ?
doubts-someone-else = Choisir un élève
doubts-confirm = OK
doubts-new-pupil = Un nouvel élève de cette classe
doubts-in-class = Quelqu’un en { $class }
doubts-leave-out = Ignorer
doubts-given = « { $name } », c’est { $pupil }.
doubts-moved = Vous avez déplacé « { $name } » vers { $class }.
doubts-left-out = Vous avez ignoré « { $name } ».
hardest-title = Les mots les plus difficiles pour la classe
hardest-none = Personne n’a manqué de mot au premier essai.
hardest-missed = Erreurs : { $misses } sur { $tries }
hardest-make-list = En faire une liste
hardest-list-name = Mots difficiles, { $date }
errors-title = Erreurs persistantes
errors-note = Mots manqués au moins deux fois, et jamais réussis depuis.
errors-none = Personne n’a manqué un mot deux fois sans le réussir ensuite.

export-never = Ce carnet de notes n’a jamais été exporté.
export-stale = Le carnet de notes a changé depuis votre export du { $date }.
export-fresh = L’export du { $date } contient tout le carnet de notes.
export-why = Il n’existe que dans ce navigateur, et Safari efface les données d’un site après une semaine sans visite.
export-without-markbook = La base de données de ce navigateur n’a pas pu être lue : le fichier contient tout, sauf le carnet de notes.
erase-without-markbook = La base de données de ce navigateur était inaccessible : tout a été effacé, sauf le carnet de notes.
erase-warning-pupil = Les résultats, les replays, les séries et les réglages enregistrés pour { $name } disparaîtront de ce navigateur. Ceux des autres seront gardés.
erase-warning-class = Toutes les classes, leurs carnets de notes et les parties de chaque élève disparaîtront de ce navigateur, ainsi que vos propres résultats, listes et réglages. Seul un export permet de les récupérer.

privacy-link = Données des enfants : une page pour la direction de l’école
privacy-title = Les données des enfants dans Recess
privacy-lead = Recess n’a ni comptes, ni serveur propre, ni publicité, ni pistage. Le nom d’un enfant ne quitte jamais l’appareil, sauf dans un résultat ou un export que quelqu’un choisit d’envoyer.
privacy-kept-title = Ce qui est conservé, et où
privacy-kept = Les noms et les groupes des élèves, leurs parties et leurs réglages, les mots qu’ils ont manqués et le carnet de notes. Tout se trouve dans le navigateur de l’appareil qui a servi à les saisir ou à jouer. Les prénoms ou les initiales suffisent.
privacy-leaves-title = Ce qui quitte l’appareil
privacy-leaves = Un résultat, sous forme de lien ou de code, contient le nom de l’élève, la liste et le détail de son travail. Il en va de même d’un défi qu’un enfant signe et envoie. Un export, ou une copie du carnet de notes, contient tous les noms et toutes les notes. Un paquet SCORM transmet les résultats à la plateforme de l’école, qui lui a elle-même fourni le nom. Les liens vers les listes et les semaines ne contiennent aucun nom d’élève : Google Classroom n’en reçoit donc aucun de Recess.
privacy-host-title = Ce que voit l’hébergeur du site
privacy-host = Les demandes de fichiers du site, avec l’adresse réseau de l’appareil, comme pour toute page web. Les listes et les résultats circulent dans la partie du lien que les navigateurs n’envoient jamais à l’hébergeur. La page a l’interdiction de contacter tout autre site.
privacy-camera-title = Caméra et voix
privacy-camera = La caméra n’est allumée que lorsqu’un enseignant lit des codes. Ses images sont lues sur l’appareil, et ne sont ni conservées ni envoyées. Les mots ne sont prononcés que par les voix de l’appareil lui-même. Le micro n’est jamais utilisé.
privacy-access-title = Qui peut voir ces données
privacy-access = Toute personne qui peut utiliser le navigateur de l’appareil, ou qui reçoit un résultat ou un export. Il n’y a pas de mot de passe, et rien n’est chiffré. Gardez le carnet de notes sur l’appareil d’un enseignant, et traitez un export comme tout autre registre de la classe.
privacy-deleting-title = Supprimer les données, ou éviter de les perdre
privacy-deleting = Supprimez un élève ou une classe sur la page Classe, et videz la page Résultats ; ou bien effacez tout dans Stats. Un navigateur peut aussi tout effacer sans prévenir : Safari le fait après une semaine sans visite. Les enseignants doivent donc exporter régulièrement, et le carnet de notes le leur rappelle.

lists-search = Chercher par nom ou par mot
lists-none-found = Aucune liste ne correspond.
list-duplicate = Dupliquer
list-move = Déplacer
folder = Dossier
folder-all = Toutes les listes
folder-none = Sans dossier
folder-move = Déplacer vers un dossier
folder-name = Ou saisissez un nom de dossier
weeks-found = Les semaines de ce texte
weeks-save =
    { $count ->
        [one] Enregistrer { $count } liste
       *[other] Enregistrer { $count } listes, une par semaine
    }
weeks-saved =
    { $count ->
        [one] { $count } liste enregistrée dans le dossier « { $folder } ».
       *[other] { $count } listes enregistrées dans le dossier « { $folder } ».
    }
weeks-too-many = Ce texte compte plus de { $most } semaines : c’est trop pour créer une liste par semaine.

plan-heading = Sur plusieurs jours
plan-title = Planifier une semaine
plan-of = Une semaine avec { $list }
plan-steps = Étapes, dans cet ordre
plan-no-steps = Choisissez au moins une étape.
plan-no-list = Aucune
plan-groups-note = Les élèves ne voient qu’une forme, et un même nom pour toutes les listes. Indiquez sa forme à chaque enfant, ou donnez à chaque groupe son propre lien. Sur un appareil partagé, la forme est attribuée d’après les groupes de la page Classe.
plan-audience = Un lien pour
plan-everyone = Toute la classe
plan-no-code = Ce plan est trop long pour un code QR, mais son lien fonctionne. Le lien d’un seul groupe est plus court.
plan-no-link = Ce plan est trop long pour un lien. Créez un lien par groupe, ou utilisez des listes plus courtes.
week-which-shape = Quelle forme ton prof t’a-t-il donnée ?
week-shape =
    { $group ->
        [easier] Triangle
        [harder] Carré
       *[usual] Rond
    }
week-other-shape = { $shape } n’est pas ma forme
week-step-done = Fini
week-step-next = Commence ici
week-step-later = Plus tard
week-all-done = Tu as fini toute la semaine !
week-back = Retour à ma semaine

elsewhere = Sur la plateforme de votre école
elsewhere-classroom = Google Classroom
elsewhere-embed = Intégrer
elsewhere-snippet = Collez ceci dans le code HTML d’une page
scorm = Paquet SCORM
scorm-making = Création du paquet…
scorm-partial = Le paquet fonctionne, mais certaines images ou les mots d’une autre langue n’ont pas pu être téléchargés. Recréez-le avec une connexion pour les inclure.

paper-pack = Livret à imprimer
paper-sheets = Fiches à imprimer. Les corrigés viennent à la fin.
paper-edition = Nº { $number }
paper-search = Mots mêlés
paper-search-task = Retrouve tous les mots. Ils se lisent de gauche à droite, de haut en bas ou en diagonale vers le bas.
paper-crossword = Mots croisés
paper-crossword-task = Écris le mot qui correspond à chaque indice.
paper-across = Horizontalement
paper-down = Verticalement
paper-clue = { $clue } ({ $letters })
paper-cover = Regarde, cache, écris, vérifie
paper-cover-task = Regarde le mot et dis-le. Cache-le, écris-le, puis vérifie.
paper-word = Mot
paper-try = Essai { $number }
paper-cards = Cartes-images
paper-draw = Dessine
paper-test-task = Écoute, puis écris chaque mot.
paper-test-total = ______ sur { $count }
paper-test-key = Dites le mot, puis sa phrase, puis de nouveau le mot.
paper-slip = Coupon pour la maison
paper-slip-scan = Nos mots à apprendre. Scanne le code pour t’entraîner.
paper-slip-task = Nos mots à apprendre.
paper-too-long = Cette liste a plus de { $most } mots : seule sa fiche Méli-mélo peut être imprimée. Divisez-la en listes plus courtes.
paper-not-in-search = La grille de mots mêlés accepte les mots de 2 à { $most } lettres, et laisse donc de côté { $words }.
paper-not-in-crossword = La grille de mots croisés accepte les mots de 2 à { $most } lettres qui ont un indice, et laisse donc de côté { $words }.
paper-no-code = Le coupon n’a pas de code, car cette liste est trop longue ou son lien ne mène à aucun site.
