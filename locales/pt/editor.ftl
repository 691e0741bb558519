maker-title = Editor de fases
maker-line = Desenhe um labirinto e envie para alguém.
maker-invitation = Crie sua própria fase
maker-first-name = Minha fase
maker-replaced = Esta fase substituiu o seu rascunho.
maker-put-aside = Seu rascunho anterior agora está em “Minhas fases”.
maker-map = O mapa da fase
maker-keys = As setas movem, Espaço desenha, e Shift com uma seta desenha enquanto move.
maker-cell = Linha { $row }, coluna { $column }: { $thing }.
maker-cell-floor = Chão
maker-cell-portal = Portal { $letter }
maker-cell-start =
    { $way ->
        [up] Largada, para cima
        [right] Largada, para a direita
        [down] Largada, para baixo
       *[left] Largada, para a esquerda
    }
maker-line-begun = Há uma reta começada.
maker-tools = Desenhar
maker-tool =
    { $tool ->
        [wall] Muro
        [floor] Borracha
        [portal] Portal
       *[start] Largada
    }
maker-shapes = Com
maker-shape =
    { $shape ->
        [pen] Lápis
        [line] Reta
       *[fill] Balde
    }
maker-symmetries = Simetria
maker-symmetry =
    { $symmetry ->
        [across] Lado a lado
        [down] Cima–baixo
        [both] Ambas
       *[none] Nenhuma
    }
maker-redo = Refazer
maker-text = Como texto
maker-text-help = # é muro e . é chão. Um dos sinais ^ > v < é a cabeça da cobrinha. As letras de A a D são pares de portais.
maker-settings = Regras
maker-name = Nome
maker-target = Maçãs para completar
maker-columns = Colunas
maker-rows = Linhas
maker-sources = Começar outra
maker-built-in = Uma fase do jogo
maker-from-built-in = Partir dessa fase
maker-from-nothing = Partir de um tabuleiro vazio
maker-open = Abrir um arquivo
maker-not-a-level = “{ $file }” não é uma fase. Seu rascunho continua como estava.

maker-working = Procurando um jeito de completar a fase…
maker-clearable = Dá para completar esta fase.
maker-cleared-by-you = Dá para completar esta fase: você já conseguiu.
maker-unproven = Não comprovada: nenhuma solução foi encontrada em cinco segundos. Complete a fase para provar que é possível.
maker-play = Jogar
maker-fill-in = Preencher
fault-too-large = O mapa é grande demais. Cada lado pode ter até { $most } casas.
fault-line = Não foi possível entender a linha “{ $line }”. Uma fase tem “name:” e “apples:”, e pode ter “edges: open”, “twists:” e “at once:” com 1, 3 ou 5.
fault-twist = Não existe uma variação chamada “{ $name }”. As que existem são: { $ids }.
fault-name = A fase precisa de um nome (“name:”) de até { $most } caracteres.
fault-apples = A fase precisa de um número de maçãs (“apples:”), de 1 a { $most }.
fault-no-map = A fase não tem mapa.
fault-ragged = Algumas linhas do mapa são mais curtas que outras.
fault-mark = O sinal “{ $mark }” não significa nada em um mapa.
fault-portal = O portal { $letter } deve estar em exatamente duas casas.
fault-no-start = A cobrinha precisa de uma largada.
fault-several-starts = Há mais de uma largada.
fault-no-room-behind = A cobrinha precisa de duas casas livres atrás da cabeça.
fault-walled-off = Há casas cercadas por muros, fora do alcance da cobrinha.
fault-no-way-round = A cobrinha não tem espaço para dar a volta.
fault-too-many-apples = Não cabem tantas maçãs. O máximo é { $most }.
fault-where = Veja a linha { $row }, coluna { $column }.

maker-link = Link da fase
maker-share-later = A fase ganha um link quando ficar provado que dá para completá-la.
maker-mend-first = Corrija a fase primeiro. Seu rascunho está a salvo.
maker-export = Salvar arquivo
maker-kept = Minhas fases
maker-kept-instead = Salva no lugar da versão anterior de “{ $name }”.
maker-spare = Rascunho
maker-in-pack = No pacote
maker-pack-help = Marque algumas fases para enviá-las em um só link.
maker-pack-limit = Em um pacote cabem até { $most } fases.
maker-deleted = A fase “{ $name }” foi excluída.
made-pack =
    { $count ->
        [one] Um pacote de { $count } fase
       *[other] Um pacote de { $count } fases
    }
made-explanation = Coma maçãs suficientes para completar o labirinto.
made-proven = Dá para completar esta fase
made-unproven = Não comprovada
made-keep = Salvar
made-keep-all = Salvar todas
made-kept = Salvo no editor
made-not-stored = Não foi salvo: some quando esta página fechar
made-back = Voltar ao editor
made-edit = Editar uma cópia
made-steps = Seus passos: { $steps }. Os da solução: { $proof }.
