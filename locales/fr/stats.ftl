stats-none-title = Pas encore de partie
stats-none = Termine une partie, et tu verras ici son score, son replay et tes séries.
stats-pick-a-game = Choisir un jeu
stats-player = Nom
stats-everyone = Tout le monde
stats-unnamed = Sans nom
stats-overview = En bref
stats-games = Parties
stats-won = Gagnées
stats-days-in-a-row = Jours de suite
stats-most-in-a-row = Record de jours
calendar-label =
    { $days ->
        [one] Un calendrier : { $days } jour de jeu sur les { $weeks } dernières semaines
       *[other] Un calendrier : { $days } jours de jeu sur les { $weeks } dernières semaines
    }
calendar-day =
    { $games ->
        [one] { $date } : { $games } partie
       *[other] { $date } : { $games } parties
    }
stats-top-ten = Top 10
stats-board = Jeu et mode
stats-played = Parties
stats-average = Moyenne
stats-win-rate = Réussite
stats-win-streak = Série en cours
stats-best-streak = Série record
stats-play-this = Jouer
stats-race-the-best = Défier le record
stats-bests = Records perso
stats-watch =
    { $score ->
        [one] Voir le replay : { $title }, { $score } point
       *[other] Voir le replay : { $title }, { $score } points
    }
chart-title =
    { $games ->
        [1] Évolution des scores
       *[other] Évolution des scores, { $games } parties par barre
    }
chart-label = { $title } : de { $first } le { $from } à { $last } le { $to }
chart-top = Max. { $score }
stats-history = Historique
stats-result-won = Gagné
stats-show-more = Voir plus
mark-assisted = Partie assistée
mark-seeded = Tirage fixé
mark-custom = Mots perso
mark-challenge = Tirage connu
mark-archive = Archives
mark-shared = À plusieurs
data-title = Tes données
data-lead = Tout est gardé dans ce navigateur, qui peut effacer un site inutilisé : Safari le fait au bout de sept jours. Exporte tes données pour les mettre à l’abri ou les emporter sur un autre appareil. Ce que tu importes s’ajoute à ce qui est déjà là.
data-export = Tout exporter
data-import = Importer un fichier
data-csv = Historique en CSV
import-done =
    Import terminé : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } et { $others ->
        [one] { $others } autre élément
       *[other] { $others } autres éléments
    }.
import-nothing-new = Tout le contenu de ce fichier était déjà là.
import-left-out =
    { $count ->
        [one] Il n’y avait plus de place pour { $count } replay.
       *[other] Il n’y avait plus de place pour { $count } replays.
    }
import-replaced = La partie du fichier était plus avancée et a remplacé celle d’ici : { $games }.
import-games-left-out = La partie d’ici est au moins aussi avancée, donc celle du fichier n’a pas été importée : { $games }.
import-linked-game = une partie venant d’un lien
import-more-games =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
import-settings-left-out =
    { $count ->
        [one] { $count } réglage différent reste comme il est ici.
       *[other] { $count } réglages différents restent comme ils sont ici.
    }
import-not-an-export = Ce fichier n’est pas un export de Recess.
import-no-room = Ce navigateur n’a pas assez de place pour tout le contenu de ce fichier.
import-unchanged = Rien n’a été modifié.
erase = Tout effacer
erase-question = Tout effacer ?
erase-warning = Tes résultats, tes replays, tes séries, tes listes de mots et tes réglages disparaîtront de ce navigateur. Seul un export permet de les récupérer.
erase-refuse = Tout garder
erase-confirm = Oui, tout effacer
erase-done = Tout a été effacé.
csv-day = Jour
csv-ended = Fin (UTC)
csv-game = Jeu
csv-mode = Mode
csv-player = Nom
csv-score = Score
csv-outcome = Résultat
csv-won = gagné
csv-lost = perdu
csv-played = joué
csv-seconds = Secondes
csv-detail = Détail
csv-marks = Mentions
history-unreadable = Tes parties les plus anciennes sont dans la base de données de ce navigateur, illisible pour le moment. Elles ne sont pas comptées ici.
