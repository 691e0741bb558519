daily-title = Jeux du jour
daily-puzzles = Les jeux de ce jour
daily-today = Aujourd’hui, { $date }
daily-midnight = De nouveaux jeux arrivent à minuit.
daily-past-note = Un jeu ne compte pour ta série que si tu le termines le jour même, ou dans les trois heures après l’avoir commencé ce jour-là.
daily-not-out = Le jeu du { $date } n’est pas encore sorti : nous sommes le { $today }.
daily-won = Gagné · { $score }
daily-played = Joué · { $score }
daily-streak = Série { $current } · record { $best }
daily-archive = Archives
daily-earlier-month = Mois précédent
daily-later-month = Mois suivant
daily-day =
    { $played ->
        [one] { $date } : { $played } joué sur { $puzzles }
       *[other] { $date } : { $played } joués sur { $puzzles }
    }
daily-share = Partager sans rien dévoiler
daily-share-heading = Recess { $day }
daily-share-result = { $game } { $squares } { $score }
daily-share-streak =
    { $days ->
        [one] { $game } { $squares } { $score } 🔥{ $days } jour
       *[other] { $game } { $squares } { $score } 🔥{ $days } jours
    }
