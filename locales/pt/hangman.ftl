hangman = Forca
hangman-tagline = Adivinhe a palavra, letra por letra.

hangman-classic-explanation = Descubra todas as letras antes que as chances acabem.
hangman-streak = Sequência
hangman-streak-explanation = Uma palavra atrás da outra, cada vez mais difícil, até você perder uma.
hangman-duel = Duelo
hangman-duel-explanation = Quem adivinha marca ponto se acertar; se errar, o ponto é de quem escolheu a palavra.
hangman-evil = Trapaça
hangman-evil-explanation = A palavra muda para fugir de você, mas nunca mente. Deixe-a sem saída.
hangman-reverse = Invertido
hangman-reverse-explanation = Pense em uma palavra, e eu adivinho. Você ganha pontos a cada letra que eu errar.
hangman-daily-explanation = Uma palavra por dia, a mesma para todo mundo.

hangman-controls = Digite ou toque nas letras para adivinhar cada palavra.
hangman-picture = Um desenho com { $bad } de { $allowed } erros
hangman-bad-guesses = Erros
hangman-left = Restam
hangman-guessed = Já foram:
hangman-streak-length = Sequência { $count }
costs-guesses =
    { $count ->
        [one] −{ $count } chance
       *[other] −{ $count } chances
    }

hangman-length =
    { $count ->
        [one] A resposta tem { $count } letra.
       *[other] A resposta tem { $count } letras.
    }
hangman-resumed =
    { $left ->
        [one] Continue: você ainda tem { $left } chance.
       *[other] Continue: você ainda tem { $left } chances.
    }
hangman-topic = Tema: { $topic }.
hangman-hit =
    { $times ->
        [one] Sim, a palavra tem a letra { $letter }.
       *[other] Sim, a palavra tem a letra { $letter } { $times } vezes.
    }
hangman-miss = Não, a palavra não tem { $letter }.
hangman-clue-bought = A dica custou uma chance.
hangman-state = { $state }. Chances restantes: { $left }.
hangman-won = Você venceu. A palavra é { $word }.
hangman-lost = Você perdeu. A palavra era { $word }.
hangman-time-up = O tempo acabou.
hangman-answer-said = A palavra era { $word }.

hangman-repeated = Você já tentou { $letter }. Isso não custou nada.
hangman-only-letters = Só valem letras. Isso não custou nada.
hangman-last-guess = A dica não pode gastar sua última chance.
hangman-finished = Esta palavra já terminou.
hangman-contradiction = Essa palavra não combina com o que já apareceu.
hangman-unfinished = Termine esta palavra primeiro.
hangman-evil-no-clues = O rival trapaceiro não dá dicas.

hangman-answer = A palavra era { $word }
hangman-flawless = Impecável! +{ $points }
hangman-just-in-time = Bem a tempo! +{ $points }
hangman-got-it = Você acertou! +{ $points }
hangman-so-close = Foi por pouco!
hangman-tricky = Essa era complicada
hangman-tally = Você acertou { $won } de { $met }
hangman-streak-over =
    { $count ->
        [0] Fim da sequência: { $count } palavras
        [one] Fim da sequência: { $count } palavra
       *[other] Fim da sequência: { $count } palavras
    }
hangman-next-word = Próxima
hangman-another-word = Outra palavra
hangman-new-streak = Nova sequência

duel-standing = Jogador 1: { $first } · Jogador 2: { $second }
duel-guessing = Jogador { $player } adivinha
duel-new = Novo duelo
duel-ended = O último duelo terminou em { $first } a { $second }.
duel-set-a-word = Jogador { $player }, escolha uma palavra
duel-look-away = Jogador { $player }, não olhe!
duel-secret = Palavra ou frase secreta
duel-show-typing = Mostrar o que digito
duel-clue = Dica (opcional)
duel-no-letters = Essa palavra não tem letras.
duel-too-long = Essa palavra tem mais de { $most } caracteres.
duel-start = Começar
duel-send = Enviar como link
duel-link = Um link para esta palavra
duel-point = Ponto para Jogador { $player }
duel-swap = Trocar a vez

thinking = Pensando…
review-region = Palpite por palpite
review-guess = Palpite
coach-title = Técnico
coach-skill = Habilidade
coach-luck = Sorte
coach-summary = Suas letras tinham { $share }% das chances das melhores letras. Com as mesmas chances, { $worse } em cada 100 pessoas acertariam menos que você.
coach-summary-with-clue = Suas letras tinham { $share }% das chances das melhores letras. Antes da dica, com as mesmas chances, { $worse } em cada 100 pessoas acertariam menos que você.
coach-summary-after-clue = Suas letras tinham { $share }% das chances das melhores letras.
coach-clue-credit = O técnico não sabe ler dicas, então cada acerto depois da dica conta inteiro para a sua habilidade.
coach-possible = Palavras possíveis
coach-chance = Chance
coach-best = Melhor letra
coach-yours = A sua!
coach-method-topic = O técnico só vê o que você viu e conta as palavras entre as nossas respostas do tema { $topic }.
coach-method-answers = O técnico só vê o que você viu e conta as palavras entre todas as nossas respostas.
coach-method-dictionary = O técnico só vê o que você viu e conta as palavras do dicionário inteiro.
coach-method-best = Para ele, a melhor letra é a que perde menos palavras no final, e nem sempre é a mais provável.
coach-not-plain = O técnico só conhece palavras soltas, nos idiomas em que o Recess tem respostas.
coach-unknown = O técnico não conhece esta palavra.
coach-no-guesses = Não há palpites para analisar.
confession-title = Como ele escapou
confession-summary =
    { $count ->
        [0] Ele começou com { $word } e trocou de palavra { $count } vezes.
        [one] Ele começou com { $word } e trocou de palavra { $count } vez.
       *[other] Ele começou com { $word } e trocou de palavra { $count } vezes.
    }
confession-words-left = Restavam
confession-deed = O que ele fez
confession-narrowed = { $before } → { $after }
confession-dropped = Trocou { $dropped } por { $held }
confession-kept = Manteve { $held }

reverse-think-of-a-word = Pense em uma palavra
reverse-how-many = Quantas letras?
reverse-second-digit = 1… Digite o segundo algarismo.
reverse-lengths = O tamanho da sua palavra
reverse-your-word = Sua palavra
reverse-place = Lugar { $place }: { $letter }
reverse-place-blank = Lugar { $place }: vazio
reverse-my-misses = Meus erros
reverse-any = Tem { $letter } ?
reverse-answer =
    { $count ->
        [0] Não tem { $letter }
        [one] Pronto: { $letter } em { $count } lugar
       *[other] Pronto: { $letter } em { $count } lugares
    }
reverse-keys = As teclas de números marcam os lugares. Enter responde e Backspace desfaz.
reverse-length = { $count } letras. Deixe-me pensar…
reverse-asked = Tem { $letter }? Marque cada lugar onde essa letra aparece.
reverse-undone = Desfeito. Tem { $letter }?
reverse-hit =
    { $count ->
        [one] { $letter } aparece em { $count } lugar.
       *[other] { $letter } aparece em { $count } lugares.
    }
reverse-miss = Não tem { $letter }: pontos para você.
reverse-marked = Lugar { $place } marcado.
reverse-cleared = Lugar { $place } desmarcado.
reverse-bad-length = Pense em uma palavra de { $fewest } a { $most } letras.
reverse-out-of-turn = Não é hora disso.
reverse-bad-letter = Não dá para tentar { $letter } agora.
reverse-not-blank = Uma letra só pode ficar em um lugar vazio.
reverse-nothing-to-undo = Não há nada para desfazer.
reverse-sure = Acho que é { $word }
reverse-knows-answers =
    { $count ->
        [one] Conheço { $count } palavra comum assim
       *[other] Conheço { $count } palavras comuns assim
    }
reverse-knows-words =
    { $count ->
        [one] Meu dicionário tem { $count } palavra assim
       *[other] Meu dicionário tem { $count } palavras assim
    }
reverse-knows-none = Não conheço essa palavra, mas vou tentar
reverse-needs-dictionary = Para essa, preciso do meu dicionário grande
reverse-retry = Não carregou. Tentar de novo
reverse-i-won = Acertei!
reverse-your-word-is = Sua palavra é { $word }
reverse-you-won = Você me venceu!
reverse-word-chosen = A palavra que você escolheu
reverse-ask-word = Qual era a sua palavra?
reverse-fits = { $word } combina com tudo o que você disse. Mandou bem!
reverse-slips = Isso não combina com o que você disse sobre { $letters }.
reverse-other-length =
    { $typed ->
        [one] Essa palavra tem { $typed } letra, mas a sua tinha { $said }.
       *[other] Essa palavra tem { $typed } letras, mas a sua tinha { $said }.
    }
reverse-not-plain = Digite uma só palavra, com as letras do idioma desta partida.

hangman-classic-line = Uma palavra, letra por letra.
hangman-streak-line = Quantas palavras seguidas?
hangman-duel-line = Escolha uma palavra, adivinhe outra.
hangman-evil-line = O computador trapaceia. Ganhe dele.
hangman-reverse-line = Você pensa, o computador adivinha.
hangman-daily-line = A palavra de hoje, uma vez só.
