list-missing = Essa lista não está neste navegador. Para mandar uma lista, use o botão Enviar dela.
lists-keep-safe = As listas ficam neste navegador, e o Safari as apaga depois de sete dias sem visita. { $link } para não perdê-las.

editor-title = Crie uma lista
editor-words = Palavras, cada uma com uma dica, se quiser
editor-example =
    planeta - Gira em volta de uma estrela
    cometa - Uma bola de gelo com cauda
    buraco negro
editor-choose-file = Escolha um arquivo
editor-drop-file = ou solte um aqui: .xlsx, .csv, .tsv ou .txt
editor-name = Nome da lista
editor-new-list = Nova lista
editor-save-as-new = Salvar como nova
editor-replace = Substituir “{ $name }”
editor-too-long = Este texto é longo demais para aparecer aqui. As palavras estão na prévia e podem ser salvas.
editor-not-kept = Isto é longo demais para ficar como rascunho. Salve antes de sair ou recarregar.
editor-no-words = Adicione pelo menos uma palavra primeiro.
list-default-name = Minhas palavras

saved-lists-title = Suas listas
list-saved = Lista “{ $name }” salva.
list-saved-beside = { $news } Outra aba tinha alterado a lista, então esta é uma nova.
list-not-stored = Não foi possível salvar “{ $name }”, e ela vai sumir quando esta página fechar. Libere espaço ou guarde-a como arquivo.
list-editing = Editando “{ $name }”.
list-copied = Lista “{ $name }” copiada.
list-copy-name = Cópia de { $name }
list-deleted = Lista “{ $name }” excluída.
list-started = Você começou uma nova lista.
list-file-read = Arquivo { $file } lido.
list-pasted = O texto colado foi lido.

list-too-large = Isto tem mais de { $megabytes } MB. Cole só as palavras e as dicas.
list-file-no-words = Não há palavras em { $file }.
list-paste-no-words = Não há palavras no que você colou.
list-too-many = Esta lista tem mais de { $most } palavras. Divida-a em listas menores.
list-document = O Recess não consegue ler esta planilha, documento ou PDF. Abra o arquivo, copie as palavras ou as células e cole aqui.
list-not-text = Este não é um arquivo de texto. Escolha um arquivo .xlsx, .csv, .tsv ou .txt, ou cole as palavras aqui.

preview = Prévia
preview-empty = Suas palavras vão aparecer aqui
preview-tally =
    { $count ->
        [0] { $count } palavras, { $skipped } de fora
        [one] { $count } palavra, { $skipped } de fora
       *[other] { $count } palavras, { $skipped } de fora
    }
preview-unmixable =
    { $count ->
        [one] Não dá para misturar { $words }, então ela vai aparecer como está em Anagramas e na atividade.
       *[other] Não dá para misturar { $words }, então elas vão aparecer como estão em Anagramas e na atividade.
    }
skipped = De fora
skipped-title = A linha { $line }, “{ $text }”, é o título.
skipped-heading = A linha { $line }, “{ $text }”, é um cabeçalho.
skipped-note = A linha { $line }, “{ $text }”, é uma observação.
skipped-repeat = A linha { $line }, “{ $text }”, repete uma palavra da linha { $first }.
skipped-no-word = A linha { $line }, “{ $text }”, não tem nenhuma palavra.
skipped-no-letters = A linha { $line }, “{ $text }”, tem uma palavra sem letras.
skipped-long-word = A linha { $line }, “{ $text }”, tem uma palavra com mais de { $most } caracteres.
skipped-long-clue = A linha { $line }, “{ $text }”, tem uma dica com mais de { $most } caracteres.
skipped-lost-letter = A linha { $line }, “{ $text }”, tem uma letra que se perdeu quando o arquivo foi salvo.
skipped-more = E mais { $count }.

question-opening = A lista começa com
question-lines = Duas linhas seguidas são
question-notes = Uma linha diferente das outras é
question-cells = Uma linha com várias partes contém
question-spaces = Uma linha com espaços contém
question-label = Uma linha com dois-pontos ou traço contém
question-words = Onde estão as palavras
question-clues = Onde estão as dicas
question-capital = A maiúscula de i é
answer-word-to-play = Uma palavra para jogar
answer-heading = Um título ou cabeçalho
answer-note = Uma observação que fica de fora
answer-two-words = Duas palavras para jogar
answer-word-and-clue = Uma palavra e sua dica
answer-several-words = Várias palavras
answer-one-phrase = Uma frase só
answer-title-then-words = Um título, depois palavras
answer-word-then-clue = Uma palavra, depois a dica
answer-clue-then-word = Uma dica, depois a palavra
answer-column = Na coluna que começa com “{ $start }”
answer-no-column = Em nenhuma coluna
answer-plain-capital = I, como em português
answer-dotted-capital = İ, como em turco
encoding-question = Se as letras parecerem erradas, ler o arquivo como
encoding-none = Escolha uma codificação
encoding-name =
    { $encoding ->
        [windows-1252] Europeu ocidental ({ $encoding })
        [macintosh] Europeu ocidental, Mac ({ $encoding })
        [windows-1250] Centro-europeu ({ $encoding })
        [ISO-8859-2] Centro-europeu ({ $encoding })
        [windows-1257] Báltico ({ $encoding })
        [ISO-8859-4] Báltico ({ $encoding })
        [ISO-8859-13] Báltico ({ $encoding })
        [windows-1251] Cirílico ({ $encoding })
        [x-mac-cyrillic] Cirílico, Mac ({ $encoding })
        [KOI8-U] Cirílico ({ $encoding })
        [IBM866] Cirílico ({ $encoding })
        [ISO-8859-5] Cirílico ({ $encoding })
        [windows-1253] Grego ({ $encoding })
        [ISO-8859-7] Grego ({ $encoding })
        [windows-1254] Turco ({ $encoding })
        [windows-1255] Hebraico ({ $encoding })
        [ISO-8859-8] Hebraico ({ $encoding })
        [windows-1256] Árabe ({ $encoding })
        [ISO-8859-6] Árabe ({ $encoding })
        [windows-1258] Vietnamita ({ $encoding })
        [windows-874] Tailandês ({ $encoding })
        [Shift_JIS] Japonês ({ $encoding })
        [EUC-JP] Japonês ({ $encoding })
        [EUC-KR] Coreano ({ $encoding })
        [GBK] Chinês simplificado ({ $encoding })
        [Big5] Chinês tradicional ({ $encoding })
       *[other] Unicode ({ $encoding })
    }

share-list = Enviar esta lista
handout-link = O link para a sua turma
handout-try = Testar como estudante
handout-code = O link como código QR
handout-dense = Este código é muito denso. Para uma turma, mostre-o em tela cheia.
handout-enlarge = Ver o código em tela cheia
handout-large-code = O código, em tela cheia
handout-no-code = Esta lista é longa demais para um código QR, mas o link funciona.
handout-long-link = Este link é longo demais para o Google Sala de Aula, que aceita cerca de 2.000 caracteres. Lá, publique a lista como arquivo, que a turma abre em Listas de palavras.
handout-no-link = Esta lista é longa demais para um link. A turma pode abri-la como arquivo, em Listas de palavras.
handout-drop-clues = Tirar as dicas
handout-keep-clues = Recolocar as dicas
handout-save = Salvar arquivo
term-game = Jogo
term-clock = Tempo por palavra
term-seconds = { $count } s
term-minutes = { $count } min
term-picture = Desenho
term-clues = Dicas
term-clues-shown = À mostra
term-clues-bought = A pedido, com custo
term-clues-left-out = Sem dicas
term-order = Ordem
term-order-listed = A da lista
term-order-shuffled = Aleatória
term-anagrams = Outra palavra com as mesmas peças
term-anagrams-count = Vale
term-anagrams-refused = Não vale
term-accents = Acentos
term-accents-forgiven = E também vale por É
term-accents-matched = Obrigatórios

pupil-hand-in = Digite seu nome. Depois mostre o código para seu professor ou professora, ou envie o link.
pupil-link = Link para entregar
pupil-name-first = Digite seu nome primeiro.
pupil-practise = Treinar as que eu errei
pupil-practice-mark = (treino)

waiting-title = Resultados para enviar
waiting-count =
    { $count ->
        [one] Há { $count } resultado anterior para enviar
       *[other] Há { $count } resultados anteriores para enviar
    }
waiting-sent = O link de { $name } foi copiado ou enviado.
waiting-dismissed = O resultado de { $name } foi dispensado.

team-count = { $count } equipes
projector-bad-teams = No projetor jogam duas, três ou quatro equipes.
scoreboard = Placar
full-screen = Tela cheia
team-name =
    { $team ->
        [1] Raposas
        [2] Baleias
        [3] Rãs
       *[4] Corujas
    }
team-to-play = Vez das { $team }
team-wins = As { $team } venceram!
teams-tie = { $teams } empataram!

on-paper = No papel
worksheet-and-key = Atividade e gabarito
worksheet-print = Imprimir
worksheet-mix = Outra mistura
worksheet-back = Voltar às listas
worksheet-name = Nome
worksheet-date = Data
worksheet-task = Coloque as letras em ordem para formar cada palavra.
worksheet-key-of = Gabarito: { $list }
worksheet-or = ou { $word }

results-paste = Cole os links da sua turma. Não tem problema se houver outro texto no meio.
results-found =
    { $count ->
        [0] { $count } resultados encontrados e conferidos pelo replay.
        [one] { $count } resultado encontrado e conferido pelo replay.
       *[other] { $count } resultados encontrados e conferidos pelo replay.
    }
results-no-link = Não há nenhum link de resultado neste texto. Cada estudante pega o seu em “Link para entregar”, no último cartão, e ele contém “#/result/”.
results-pupil = Estudante
results-right = Acertos
results-got-it = Acertaram
results-no-name = Sem nome
results-more-time = mais tempo
results-note = As palavras mais difíceis vêm primeiro. O número pequeno conta as letras erradas e as ajudas usadas. Se foram muitas, a palavra conta como “com ajuda”, e não como certa.
results-export = Exportar CSV
results-file = Resultados de { $list }.csv
csv-list = Lista
csv-clock = Relógio
csv-clock-assisted = facilitado
csv-clock-as-set = como definido
csv-out-of = De um total de
csv-slips = Erros
