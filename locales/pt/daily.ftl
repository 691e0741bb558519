daily-title = Desafios diários
daily-puzzles = Os desafios do dia
daily-today = Hoje, { $date }
daily-midnight = Novos desafios chegam à meia-noite.
daily-past-note = Um desafio só conta para a sequência no próprio dia, ou até três horas depois de você começar naquele dia.
daily-not-out = O desafio de { $date } ainda não saiu: hoje é { $today }.
daily-won = Venceu · { $score }
daily-played = Jogou · { $score }
daily-streak = Sequência { $current } · recorde { $best }

daily-archive = Arquivo
daily-earlier-month = Mês anterior
daily-later-month = Próximo mês
daily-day = { $date }: você jogou { $played } de { $puzzles }

daily-share = Enviar sem spoilers
daily-share-heading = Recess { $day }
daily-share-result = { $game } { $squares } { $score }
daily-share-streak =
    { $days ->
        [one] { $game } { $squares } { $score } 🔥{ $days } dia
       *[other] { $game } { $squares } { $score } 🔥{ $days } dias
    }
