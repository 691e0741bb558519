spell-explanation = Acerte uma palavra e ela sobe um degrau. Leve todas até a estrela!
spell-explanation-test = Uma tentativa por palavra. Você vê o resultado no final.
spell-rounds = de dez em dez
spell-no-voice = Este aparelho não tem voz para este idioma: { $language }. Em vez disso, você vê uma dica, uma figura ou a palavra por um instante.
spell-reverse = Ao contrário
spell-choose-rung = Escolha um degrau
spell-save-list = Salvar nas minhas listas
spell-more-lists = Mais listas

spell-task-look = Olhe a palavra e copie.
spell-task-build = Monte a palavra. Algumas peças vão sobrar!
spell-task-fill = Complete com as letras que faltam.
spell-task-recall = Olhe, cubra e escreva.
spell-task-test = Escreva a palavra.
spell-ladder = Degrau: { $rung }. Palavras que já passaram dele: { $climbed } de { $words }.
spell-field = Sua resposta
spell-look = Olhar
spell-cover = Cobrir
spell-check = Conferir
spell-hand-in = Próxima
spell-pass = Não sei
spell-unheard = Não ouço nada
spell-no-tile = Não há peça com a letra { $letter }.
spell-fill-all = Preencha todos os espaços primeiro.
key-capital = Letra maiúscula

say-again = De novo
say-slowly = Devagar
say-named = Ouvir { $word }

spell-right = Isso: { $word }!
spell-streak = { $word }: { $count } seguidas!
spell-correction = O certo é { $word }
spell-go-on = Continuar
spell-passed = sem resposta
slip-left-out = faltou “{ $letter }”
slip-added = sobrou “{ $letter }”
slip-replaced = “{ $written }” no lugar de “{ $wanted }”
slip-swapped = letras invertidas: “{ $written }” no lugar de “{ $wanted }”

spell-climbed = Você subiu!
spell-next = Agora: { $step }
spell-break = Ou jogue com estas palavras antes:
spell-back = Voltar à ortografia
spell-round-done = Rodada { $round } de { $rounds } concluída!
spell-next-round = Mais palavras
spell-all-right = Acertou todas!
spell-well-done = Muito bem!
spell-keep-going = Boa tentativa!
spell-words-right = Palavras certas
spell-coming-back =
    { $count ->
        [one] A palavra que você errou volta amanhã.
       *[other] As { $count } palavras que você errou voltam amanhã.
    }

review-title = Revisão
review-due =
    { $count ->
        [0] { $number } palavras para revisar
        [one] { $number } palavra para revisar
       *[other] { $number } palavras para revisar
    }
review-explanation =
    { $count ->
        [one] { $count } palavra, com uma só tentativa.
       *[other] { $count } palavras, com uma tentativa para cada uma, em no máximo cinco minutos.
    }
review-empty = Quando você erra uma palavra de uma lista, ela volta aqui depois de 1, 2, 4, 8 e 16 dias, até você aprender.
review-all-known = Você já sabe todas as palavras que tinha errado.
review-next = A próxima revisão é em { $date }.
review-new = Novas
review-learning = Aprendendo
review-known = Aprendidas

shelf-own = Suas próprias palavras
shelf-name =
    { $id ->
        [pictures] Primeiras palavras em inglês, com figuras
        [england] Listas escolares da Inglaterra, do 1º ao 6º ano
        [dolch] Palavras frequentes em inglês, de Dolch
        [everyday-1] Inglês do dia a dia: iniciante
        [everyday-2] Inglês do dia a dia: básico
        [everyday-3] Inglês do dia a dia: intermediário
       *[patterns] Padrões ortográficos do inglês
    }
shelves-credits = As listas da Inglaterra vêm do currículo nacional do Department for Education, sob a Open Government Licence v3.0. As palavras frequentes foram escolhidas por Edward Dolch. As outras listas e todas as frases foram escritas por um modelo de IA.

settings-reading = Leitura
aids = Ajuda para ler
aid-small = Letras minúsculas
aid-picture = Figura grande
aid-abc = Teclas de A a Z
aid-spacing = Mais espaçamento
aid-plain = Fundo liso
aid-typeface = Fonte fácil de ler

term-ladder = Escada da ortografia
term-test = Ditado de palavras
term-capitals = Maiúsculas
term-must-be-right = Contam
term-do-not-count = Não contam
direction = A turma escreve
direction-words = As palavras, como { $word }
direction-clues = As dicas, como { $word }
direction-language = Idioma das dicas
verdict-with-help = com ajuda
pupil-right =
    { $count ->
        [0] { $count } certas
        [one] { $count } certa
       *[other] { $count } certas
    }
pupil-with-help = { $count } com ajuda
results-looked = olhou antes
results-note-spelling = As palavras mais difíceis vêm primeiro, com o que cada estudante escreveu. O número pequeno conta as tentativas erradas nos degraus anteriores.
csv-prompt = Ditado
csv-written = { $word }: escrito
