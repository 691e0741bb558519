daily-title = Retos diarios
daily-puzzles = Los retos del día
daily-today = Hoy, { $date }
daily-midnight = A medianoche llegan retos nuevos.
daily-past-note = Un reto solo cuenta para la racha en su propio día, o hasta tres horas después de empezarlo ese día.
daily-not-out = El reto del { $date } aún no ha salido: hoy es { $today }.
daily-won = Ganado · { $score }
daily-played = Jugado · { $score }
daily-streak = Racha { $current } · récord { $best }

daily-archive = Archivo
daily-earlier-month = Mes anterior
daily-later-month = Mes siguiente
daily-day = { $date }: jugaste { $played } de { $puzzles }

daily-share = Compartir sin spoilers
daily-share-heading = Recess { $day }
daily-share-result = { $game } { $squares } { $score }
daily-share-streak =
    { $days ->
        [one] { $game } { $squares } { $score } 🔥{ $days } día
       *[other] { $game } { $squares } { $score } 🔥{ $days } días
    }
