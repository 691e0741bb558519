tab-lists = Listas
tab-class = Turma
tab-results = Resultados

class-title = Sua turma
class-numbered = Turma { $number }
class-name = Nome da turma
class-names = Nomes dos estudantes, um por linha
class-add-names = Adicionar os nomes da turma
class-count =
    { $count ->
        [0] Cole os nomes da sua lista de chamada. Eles ficam neste aparelho.
        [one] Este aparelho guarda o nome de { $count } estudante.
       *[other] Este aparelho guarda os nomes de { $count } estudantes.
    }
class-new = Adicionar outra turma
class-delete = Excluir esta turma
class-delete-question = Excluir { $name }?
class-delete-warning = O quadro de notas ({ $results }) e as partidas dos estudantes serão apagados deste navegador. Depois que você sair desta página, só um arquivo exportado pode trazê-los de volta.
class-renamed = Você mudou { $changes }. As partidas e as notas continuam.
class-rename = { $old } para { $new }
class-removed = Você tirou { $names } da lista.
class-too-many = Neste aparelho cabem até { $most } turmas. Exclua uma primeiro.
class-too-many-names = Em uma turma cabem até { $most } estudantes, então nada foi alterado. Coloque os demais em outra turma.
class-name-too-long = A linha que começa com “{ $name }” tem mais de { $most } caracteres, então nada foi alterado. Coloque um nome em cada linha.
class-name-twice = “{ $name }” aparece duas vezes, então nada foi alterado. Acrescente uma letra do sobrenome para diferenciar.
sharing-title = Compartilhar este aparelho
sharing-lead = Cada criança toca no seu nome e na sua figura, e tem suas próprias partidas, resultados, ajustes e palavras para revisar.
sharing-start = Deixar a criança escolher
sharing-stop = Parar de compartilhar
groups-title = Grupos
groups-lead = No plano da semana, um grupo pode ter uma lista mais fácil ou mais difícil. Os estudantes nunca veem estes nomes.
groups-of = Grupo de { $name }
group-name =
    { $group ->
        [easier] Lista mais fácil
        [harder] Lista mais difícil
       *[usual] Lista padrão
    }
leavers-title = Não estão mais na lista
leavers-lead = As partidas e as notas ficam guardadas e voltam se o nome voltar à lista. “Excluir” apaga tudo isso também.

who-title = Quem vai jogar?
who-not-you = Não é você?
who-next = Próximo estudante
who-first = Primeiro jogador
who-other = Outra pessoa
who-nobody = Ainda não há nomes aqui.

pupil-show-code = Mostre este código para seu professor ou professora.
lms-delivered = Seu resultado foi enviado para seu professor ou professora.
lms-delivered-for = { $name }, seu resultado foi enviado para seu professor ou professora.

codes-title = Códigos para entregar
codes-how = No seu próprio aparelho, abra “Para professores”, depois “Resultados”, e leia cada código com a câmera.
codes-none = Não há resultados para enviar neste aparelho.
codes-number = Código { $number } de { $count }
codes-results =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
codes-done = Já li todos
codes-collected =
    { $count ->
        [one] { $count } resultado não está mais pendente aqui.
       *[other] { $count } resultados não estão mais pendentes aqui.
    }
codes-too-long =
    { $count ->
        [one] { $count } resultado é longo demais para um código. Envie o link dele pela página Resultados.
       *[other] { $count } resultados são longos demais para um código. Envie os links deles pela página Resultados.
    }

scan-camera = Ler códigos com a câmera
scan-stop = Desligar a câmera
scan-photo = Ler uma foto
scan-how = Mantenha cada código na frente da câmera até ele aparecer marcado como lido.
scan-reading = Lendo a foto…
scan-ticks = Resultados lidos dos códigos
scan-refused = O navegador não tem permissão para usar a câmera. Permita o uso nas configurações do site, ou tire uma foto e use “Ler uma foto”.
scan-no-camera = Não é possível usar nenhuma câmera aqui. Tire uma foto dos códigos e use “Ler uma foto”.
scan-no-code = Não foi possível ler nenhum código em { $file }. Tire outra foto mais de perto, com o código inteiro aparecendo.
scan-not-a-photo = { $file } não é uma imagem que este navegador consiga abrir. Escolha um arquivo JPEG ou PNG.
scan-photo-too-large = { $file } tem mais de { $megabytes } MB.
scan-not-a-result = Esse código não é o resultado de um estudante.
scan-unreadable = Não dá para ler o resultado desse código. { $cause }
results-for-class = Para o quadro de notas de
results-read =
    { $count ->
        [0] { $count } resultados encontrados.
        [one] { $count } resultado encontrado.
       *[other] { $count } resultados encontrados.
    }
results-filed = Salvo no quadro de notas
results-elsewhere = No quadro de notas de { $class }: { $results }.
results-move = Mover para { $class }
results-move-all = Mover todos estes para { $class }
results-keep-in-both = Manter nas duas
results-not-filed = No momento, este navegador não consegue guardar um quadro de notas, então estes resultados estão só nesta página.
results-clear = Limpar esta página
results-cleared = Página limpa. Os resultados continuam no quadro de notas.

markbook-title = Notas
markbook-empty = Todo resultado que você colar ou ler de um código fica guardado aqui, semana a semana.
markbook-collect = Recolher resultados
markbook-unavailable = O banco de dados deste navegador está bloqueado ou cheio, então não dá para ler nem alterar o quadro de notas.
markbook-unread =
    { $count ->
        [one] { $count } resultado está danificado ou é de uma versão mais nova. Ele fica guardado, mas não aparece.
       *[other] { $count } resultados estão danificados ou são de uma versão mais nova. Eles ficam guardados, mas não aparecem.
    }
markbook-ways = Notas de
markbook-all-ways = Tudo
markbook-test-if-any = O ditado, se a semana tiver um
markbook-from = Notas de: { $way }
markbook-missing = Quem não entregou { $week }: { $names }.
markbook-all-in = A turma toda entregou { $week }.
markbook-no-names = Adicione os nomes dos estudantes em “Turma” para ver quem não entregou.
markbook-absent = pendente
markbook-best = melhor: { $right }
markbook-note = Cada nota é a da primeira tentativa; se depois melhorou, a melhor aparece ao lado.
markbook-press = Toque em uma semana ou em um nome para ver mais.
markbook-not-theirs = É de outra pessoa
markbook-copy = Copiar para planilha
markbook-copied = Copiado. Cole em qualquer planilha.
markbook-not-copied = Este navegador não permitiu copiar. Use “Exportar CSV”.
markbook-csv-first = { $week }: primeira tentativa
markbook-csv-best = { $week }: melhor tentativa
markbook-csv-out-of = { $week }: de um total de
doubts-title = De quem são estes resultados?
doubts-someone-else = Escolha um estudante
doubts-confirm = OK
doubts-new-pupil = Alguém novo nesta turma
doubts-in-class = Alguém de { $class }
doubts-leave-out = Deixar de fora
doubts-given = “{ $name }” é { $pupil }.
doubts-moved = “{ $name }” passou para { $class }.
doubts-left-out = “{ $name }” ficou de fora.
hardest-title = As palavras mais difíceis para a turma
hardest-none = Ninguém errou nenhuma palavra na primeira tentativa.
hardest-missed = Erros: { $misses } de { $tries }
hardest-make-list = Criar uma lista com elas
hardest-list-name = Palavras difíceis, { $date }
errors-title = Erros persistentes
errors-note = Palavras com dois erros ou mais e nenhum acerto desde então.
errors-none = Ninguém errou uma palavra duas vezes sem acertá-la depois.

export-never = Este quadro de notas nunca foi exportado.
export-stale = O quadro de notas mudou desde que você o exportou, em { $date }.
export-fresh = O arquivo exportado em { $date } contém todo o quadro de notas.
export-why = Ele fica só neste navegador, e o Safari apaga os dados de um site depois de uma semana sem visita.
export-without-markbook = Não foi possível ler o banco de dados deste navegador, então o arquivo tem tudo, menos o quadro de notas.
erase-without-markbook = Não foi possível acessar o banco de dados deste navegador, então tudo foi apagado, menos o quadro de notas.
erase-warning-pupil = Os resultados, replays, sequências e ajustes de { $name } serão apagados deste navegador. Os das outras pessoas continuam aqui.
erase-warning-class = Todas as turmas, seus quadros de notas e as partidas de cada estudante serão apagados deste navegador, junto com os seus próprios resultados, listas e ajustes. Só um arquivo exportado pode trazê-los de volta.

privacy-link = Dados das crianças: uma página para a direção da escola
privacy-title = Os dados das crianças no Recess
privacy-lead = O Recess não tem cadastro, servidor próprio, anúncios nem rastreamento. O nome de uma criança nunca sai do aparelho, a não ser em um resultado ou arquivo exportado que alguém decida enviar.
privacy-kept-title = O que fica guardado, e onde
privacy-kept = Os nomes e grupos dos estudantes, suas partidas e ajustes, as palavras que erraram e o quadro de notas. Tudo fica no navegador do aparelho em que foi digitado ou jogado. Basta usar o primeiro nome ou as iniciais.
privacy-leaves-title = O que sai do aparelho
privacy-leaves = Um resultado, como link ou código, contém o nome do estudante, a lista e o desempenho. O mesmo vale para uma disputa que a criança assine e envie. Um arquivo exportado, ou uma cópia do quadro de notas, contém todos os nomes e todas as notas. Um pacote SCORM envia os resultados à plataforma da própria escola, que foi quem lhe forneceu o nome. Os links de listas e de semanas não contêm o nome de nenhum estudante, então o Google Sala de Aula não recebe nenhum nome do Recess.
privacy-host-title = O que a hospedagem do site vê
privacy-host = As solicitações dos arquivos do site, com o endereço de rede do aparelho, como em qualquer página da web. As listas e os resultados vão na parte do link que os navegadores nunca enviam ao servidor. A página é proibida de se comunicar com qualquer outro site.
privacy-camera-title = Câmera e voz
privacy-camera = A câmera só fica ligada enquanto um professor lê códigos. As imagens são lidas no aparelho e não são guardadas nem enviadas. As palavras são faladas apenas pelas vozes do próprio aparelho. O microfone nunca é usado.
privacy-access-title = Quem pode ver os dados
privacy-access = Qualquer pessoa que possa usar o navegador do aparelho, ou que receba um resultado ou um arquivo exportado. Não há senhas, e nada é criptografado. Mantenha o quadro de notas no aparelho do professor e trate os arquivos exportados como qualquer outro registro da turma.
privacy-deleting-title = Como apagar os dados e como não perdê-los
privacy-deleting = Exclua um estudante ou uma turma na página Turma e limpe a página Resultados; ou apague tudo em Progresso. O navegador também pode apagar tudo sem avisar: o Safari faz isso depois de uma semana sem visita. Por isso, os professores devem exportar os dados com frequência, e o quadro de notas mostra um lembrete.

lists-search = Buscar por nome ou palavra
lists-none-found = Nenhuma lista corresponde à busca.
list-duplicate = Duplicar
list-move = Mover
folder = Pasta
folder-all = Todas as listas
folder-none = Sem pasta
folder-move = Mover para uma pasta
folder-name = Ou digite o nome de uma pasta
weeks-found = As semanas deste texto
weeks-save =
    { $count ->
        [one] Salvar como { $count } lista
       *[other] Salvar como { $count } listas, uma por semana
    }
weeks-saved =
    { $count ->
        [one] { $count } lista salva na pasta “{ $folder }”.
       *[other] { $count } listas salvas na pasta “{ $folder }”.
    }
weeks-too-many = Este texto tem mais de { $most } semanas, e não dá para criar tantas listas de uma vez.

plan-heading = Em vários dias
plan-title = Planejar uma semana
plan-of = Uma semana com { $list }
plan-steps = Etapas, nesta ordem
plan-no-steps = Escolha pelo menos uma etapa.
plan-no-list = Nenhuma
plan-groups-note = Os estudantes veem só uma forma, e o mesmo nome para todas as listas. Diga a cada criança qual é a forma dela, ou dê a cada grupo seu próprio link. Em um aparelho compartilhado, a forma é definida pelos grupos da página Turma.
plan-audience = Um link para
plan-everyone = A turma toda
plan-no-code = Este plano é longo demais para um código QR, mas o link funciona. O link de um único grupo é mais curto.
plan-no-link = Este plano é longo demais para um link. Crie um link para cada grupo ou use listas menores.
week-which-shape = Qual forma seu professor ou professora deu para você?
week-shape =
    { $group ->
        [easier] Triângulo
        [harder] Quadrado
       *[usual] Círculo
    }
week-other-shape = { $shape } não é a minha forma
week-step-done = Feito
week-step-next = Comece aqui
week-step-later = Depois
week-all-done = Você completou a semana toda!
week-back = Voltar à minha semana

elsewhere = Na plataforma da sua escola
elsewhere-classroom = Google Sala de Aula
elsewhere-embed = Incorporar
elsewhere-snippet = Cole isto no HTML de uma página
scorm = Pacote SCORM
scorm-making = Criando o pacote…
scorm-partial = O pacote funciona, mas não foi possível baixar algumas figuras ou as palavras de outro idioma. Para incluí-las, crie o pacote de novo quando tiver internet.

paper-pack = Kit para imprimir
paper-sheets = Folhas para imprimir. Os gabaritos vêm no final.
paper-edition = Nº { $number }
paper-search = Caça-palavras
paper-search-task = Encontre todas as palavras. Elas vão para a direita, para baixo e na diagonal para baixo.
paper-crossword = Cruzadinha
paper-crossword-task = Escreva a palavra que corresponde a cada dica.
paper-across = Horizontais
paper-down = Verticais
paper-clue = { $clue } ({ $letters })
paper-cover = Olhe, cubra, escreva e confira
paper-cover-task = Olhe a palavra e leia em voz alta. Depois cubra, escreva e confira.
paper-word = Palavra
paper-try = Tentativa { $number }
paper-cards = Cartões com figuras
paper-draw = Desenhe
paper-test-task = Ouça e escreva cada palavra.
paper-test-total = ______ de { $count }
paper-test-key = Diga a palavra, depois a frase e, por fim, repita a palavra.
paper-slip = Bilhete para casa
paper-slip-scan = Nossas palavras para estudar. Escaneie o código para treinar.
paper-slip-task = Nossas palavras para estudar.
paper-too-long = Esta lista tem mais de { $most } palavras, então só dá para imprimir a folha de Anagramas. Divida-a em listas menores.
paper-not-in-search = O caça-palavras aceita palavras de 2 a { $most } letras, então deixa de fora { $words }.
paper-not-in-crossword = A cruzadinha aceita palavras de 2 a { $most } letras que tenham dica, então deixa de fora { $words }.
paper-no-code = O bilhete não tem código, porque a lista é longa demais ou o link dela não aponta para nenhum site.
