daily-title = Tagesrätsel
daily-puzzles = Die Rätsel des Tages
daily-today = Heute, { $date }
daily-midnight = Um Mitternacht gibt es neue Rätsel.
daily-past-note = Ein Rätsel zählt nur dann für deine Serie, wenn du es an seinem Tag beginnst und noch am selben Tag oder innerhalb von drei Stunden beendest.
daily-not-out = Das Rätsel für den { $date } gibt es noch nicht: Heute ist der { $today }.
daily-won = Gewonnen · { $score }
daily-played = Gespielt · { $score }
daily-streak = Serie { $current } · Rekord { $best }
daily-archive = Archiv
daily-earlier-month = Voriger Monat
daily-later-month = Nächster Monat
daily-day = { $date }: { $played } von { $puzzles } gespielt
daily-share = Teilen, ohne etwas zu verraten
daily-share-heading = Recess { $day }
daily-share-result = { $game } { $squares } { $score }
daily-share-streak =
    { $days ->
        [one] { $game } { $squares } { $score } 🔥{ $days } Tag
       *[other] { $game } { $squares } { $score } 🔥{ $days } Tage
    }
