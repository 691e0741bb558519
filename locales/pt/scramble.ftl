scramble = Anagramas
scramble-short = Anagramas
scramble-tagline = Coloque as peças em ordem.

scramble-classic-explanation = Desembaralhe quantas palavras puder em 60 segundos. As primeiras letras valem mais, e cada letra errada custa 2 segundos.
scramble-classic-untimed = Sem relógio, cada palavra vale 100 pontos, menos 10 por letra errada e 20 por ajuda ou dica.
scramble-relaxed = Sem pressa
scramble-relaxed-explanation = Dez palavras, sem relógio. Cada uma vale 100 pontos, menos 10 por letra errada e 20 por ajuda ou dica.
scramble-daily-explanation = Cinco palavras em 90 segundos, as mesmas para todo mundo. Resolva todas para vencer o desafio.
scramble-daily-untimed = Cinco palavras, as mesmas para todo mundo. Resolva todas para vencer o desafio.
hunt = Caçada
hunt-explanation = Encontre nas peças as palavras de três letras ou mais. Uma que use todas as peças abre a próxima rodada.

scramble-controls = Digite cada palavra ou toque nas peças.
scramble-word-number = Palavra { $number }
scramble-wrong-letters = Letras erradas:
scramble-hint = Ajuda
scramble-skip = Pular
shuffle = Misturar
costs-seconds = −{ $count } s
costs-points = −{ $count }

scramble-begin = Digite ou toque na primeira letra.
scramble-go-on = Digite ou toque na próxima letra.
tiles-are = Peças: { $tiles }
tiles-and-clue = Peças: { $tiles }. Dica: { $clue }
scramble-placed =
    { $points ->
        [0] { $letter } está certo.
       *[other] { $letter } está certo. +{ $points }
    }
scramble-solved =
    { $cheer ->
        [1] Muito bem! Você resolveu { $word }. +{ $points }
        [2] Ótimo! Você resolveu { $word }. +{ $points }
        [3] Boa! Você resolveu { $word }. +{ $points }
        [4] Arrasou! Você resolveu { $word }. +{ $points }
       *[0] Mandou bem! Você resolveu { $word }. +{ $points }
    }
scramble-wrong = { $letter } não fica aí.
scramble-took-back = Você tirou a letra { $letter }.
scramble-hinted = Ajuda: { $letter } fica no lugar { $place }, então digite as outras.
scramble-clue-bought = Aí está a sua dica.
scramble-skipped = Você pulou { $word }.
shuffled = Peças misturadas.
scramble-seconds-lost =
    { $count ->
        [one] −{ $count } segundo.
       *[other] −{ $count } segundos.
    }
scramble-time-up = O tempo acabou: era { $word }.

scramble-repeated = Você já tentou { $letter } aí. Isso não custou nada.
scramble-already-there = { $letter } já está aí. Isso não custou nada.
scramble-nothing-typed = Não há nenhuma letra para tirar.
scramble-last-letter = Não há ajuda para a última letra.
scramble-tile-placed = Essa peça já foi colocada.

scramble-all-done = Você terminou!
scramble-words-solved =
    { $count ->
        [0] { $count } palavras resolvidas
        [one] { $count } palavra resolvida
       *[other] { $count } palavras resolvidas
    }
the-words = As palavras
words-solved = Resolvidas
words-found = Encontradas
words-missed = Faltaram
points-gained = +{ $points }
scramble-solved-as = como { $word } +{ $points }
scramble-word-time =
    { $lost ->
        [0] { NUMBER($seconds, minimumFractionDigits: 1) } s
       *[other] { NUMBER($seconds, minimumFractionDigits: 1) } s + { $lost } s perdidos
    }
scramble-other-answers = As peças também formam { $words }.

hunt-clock = Relógio
hunt-timed = Dois minutos por rodada
hunt-controls = Digite ou monte uma palavra e confirme.
hunt-poor-rack = Uma caçada precisa de palavras de seis ou sete letras que contenham oito palavras comuns, e “{ $word }” não é assim.
hunt-round-of = Rodada { $round } de { $rounds }
hunt-found-of = Achou { $found } de { $words }
hunt-bonus-count = { $count } bônus
hunt-slots = Palavras para encontrar
hunt-begin = Monte uma palavra e confirme.
hunt-your-word = Sua palavra: { $word }
hunt-no-free-tile = Não há nenhum { $letter } livre.
hunt-submit = Confirmar
hunt-move-on = Avançar
hunt-give-up = Desistir
hunt-give-up-warning = Se você desistir, a caçada acaba. Aperte de novo se tiver certeza.
hunt-found = Você encontrou { $word }. +{ $points }
hunt-found-bonus = Palavra bônus: { $word }! +{ $points }
hunt-found-full = { $word } usa todas as peças! +{ $points }
hunt-looking-up = Procurando { $word }…
hunt-no-dictionary = Não foi possível carregar o dicionário: { $cause }. Sua palavra fica esperando.
hunt-not-a-word = Essa não está na nossa lista de palavras.
hunt-too-short = As palavras precisam ter três letras ou mais.
hunt-other-tiles = Nem todas essas peças estão aqui.
hunt-repeated = Você já encontrou essa.
hunt-not-common = Essa não é uma das palavras comuns.
hunt-round-over = Esta rodada acabou.
hunt-round-unfinished = Termine esta rodada primeiro.
hunt-round-cleared = Rodada { $round } concluída
hunt-won = Você completou todas as rodadas!
hunt-lost = A caçada acabou
hunt-score-so-far = Pontos até agora
hunt-words-found =
    { $count ->
        [0] { $count } palavras encontradas
        [one] { $count } palavra encontrada
       *[other] { $count } palavras encontradas
    }
hunt-next-round = Nova rodada
hunt-result = Rodada { $round } · achou { $found }

scramble-classic-line = Desembaralhe contra o relógio.
scramble-relaxed-line = Dez palavras, com calma.
scramble-hunt-line = Ache todas as palavras nas peças.
scramble-daily-line = As palavras de hoje, uma vez só.
