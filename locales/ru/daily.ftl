daily-title = Задания дня
daily-puzzles = Задания этого дня
daily-today = Сегодня, { $date }
daily-midnight = Новые задания появятся в полночь.
daily-past-note = Задание идёт в серию, только если сыграть его в тот же день — или начать в тот день и закончить за три часа.
daily-not-out = Задание на { $date } ещё не вышло: сегодня { $today }.
daily-won = Победа · { $score }
daily-played = Сыграно · { $score }
daily-streak = Серия { $current } · рекорд { $best }

daily-archive = Архив
daily-earlier-month = Предыдущий месяц
daily-later-month = Следующий месяц
daily-day = { $date }: сыграно { $played } из { $puzzles }

daily-share = Поделиться без ответов
daily-share-heading = Recess { $day }
daily-share-result = { $game } { $squares } { $score }
daily-share-streak =
    { $days ->
        [one] { $game } { $squares } { $score } 🔥{ $days } день
        [few] { $game } { $squares } { $score } 🔥{ $days } дня
        [many] { $game } { $squares } { $score } 🔥{ $days } дней
       *[other] { $game } { $squares } { $score } 🔥{ $days } дня
    }
