daily-title = Daily puzzles
daily-puzzles = The day’s puzzles
daily-today = Today, { $date }
daily-midnight = New puzzles come at midnight.
daily-past-note = A puzzle counts towards a streak only on its own day, or within three hours of your beginning it that day.
daily-not-out = The puzzle for { $date } is not out yet: today is { $today }.
daily-won = Won · { $score }
daily-played = Played · { $score }
daily-streak = Streak { $current } · best { $best }

## The archive

daily-archive = Archive
daily-earlier-month = Earlier month
daily-later-month = Later month
daily-day = { $date }: { $played } of { $puzzles } played

## The line to share. $squares show how a game went.

daily-share = Share without spoilers
daily-share-heading = Recess { $day }
daily-share-result = { $game } { $squares } { $score }
daily-share-streak =
    { $days ->
        [one] { $game } { $squares } { $score } 🔥{ $days } day
       *[other] { $game } { $squares } { $score } 🔥{ $days } days
    }
