page-title = { $title } · Recess
home = Início
back = Voltar
close = Fechar
cancel = Cancelar
save = Salvar
edit = Editar
copy = Copiar
delete = Excluir
share = Enviar
undo = Desfazer
undone = Desfeito.
not-undone = Não foi desfeito, pois foi alterado depois.
dismiss = Dispensar
play = Jogar
pause = Pausar
resume = Continuar
speed = Velocidade
speed-times = { $times }×
percent = { $share }%
part-of-whole = { $part } de { $whole }
fraction = { $part }/{ $whole }
word-count =
    { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
letter-count =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }

verdict-right = certa
verdict-wrong = errada
verdict-missed = não resolvida

home-tagline = Três jogos rápidos. Sem anúncios, sem cadastro.
home-games = Jogos
home-dailies = Desafios de hoje
home-more = Mais
home-stats = Progresso
home-continue = Continuar
home-teachers = Para professores
home-teachers-line = Listas, atividades, resultados
home-daily = Desafio diário de { $game }: { $state }
home-daily-to-play = para jogar
home-daily-begun = começado
home-daily-done = feito
home-daily-streak = sequência de { $days }

load-failed = Não foi possível carregar uma parte do Recess: { $cause }. Verifique sua conexão.
try-again = Tentar de novo

storage = Armazenamento
storage-blocked = Este navegador bloqueia o armazenamento, então nada será salvo.
storage-full = O armazenamento está cheio, então o que for novo só dura até esta página fechar.
storage-newer = Uma versão mais nova do Recess salvou dados aqui, então algumas mudanças não podem ser salvas. Recarregue para atualizar.
storage-set-aside = Alguns dados salvos estavam danificados e foram separados: { $things }. Eles são incluídos ao exportar.
stored-things =
    { $kind ->
        [result]
            { $count ->
                [one] { $count } resultado
               *[other] { $count } resultados
            }
        [replay]
            { $count ->
                [one] { $count } replay
               *[other] { $count } replays
            }
        [list]
            { $count ->
                [one] { $count } lista de palavras
               *[other] { $count } listas de palavras
            }
        [game]
            { $count ->
                [one] { $count } partida salva
               *[other] { $count } partidas salvas
            }
       *[other]
            { $count ->
                [one] { $count } item pequeno
               *[other] { $count } itens pequenos
            }
    }
export-your-data = Exporte seus dados

share-named = { $label }: enviar
copy-named = { $label }: copiar
copied = Copiado.
copy-by-hand = Selecionado: agora é só copiar.
link-advice = Para abrir este link em outro lugar, é preciso ter uma cópia do recess.html e colar o link em Ajustes. Ou { $link }.
link-advice-link = defina um endereço da web

steering = Direção
arrow-up = para cima
arrow-right = para a direita
arrow-down = para baixo
arrow-left = para a esquerda

difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
category-name =
    { $id ->
        [animals] Animais
        [arts-and-crafts] Arte e artesanato
        [birds] Aves
        [body] Corpo
        [bugs] Bichinhos
        [buildings-and-places] Prédios e lugares
        [clothes] Roupas
        [countries] Países
        [fairy-tales] Contos de fadas
        [family-and-friends] Família e amigos
        [feelings] Sentimentos
        [food-and-drink] Comidas e bebidas
        [fruit-and-vegetables] Frutas e legumes
        [home] Casa
        [jobs] Profissões
        [kitchen] Cozinha
        [landscape] Paisagem
        [music] Música
        [numbers-and-shapes] Números e formas
        [plants] Plantas
        [school] Escola
        [science] Ciências
        [sea-life] Vida marinha
        [space] Espaço
        [sports] Esportes
        [technology] Tecnologia
        [tools] Ferramentas
        [toys-and-games] Brinquedos e jogos
        [transport] Transportes
        [weather] Clima
       *[other] { $id }
    }

lists-title = Listas de palavras
list-title = Uma lista de palavras
on-the-projector = No projetor
results-title = Resultados da turma
stats-title = Seu progresso
badges-title = Medalhas
linked-list-title = Como a cobrinha funciona
settings-title = Ajustes
spell = Ortografia
spell-step =
    { $id ->
        [look] Olhe
        [build] Monte
        [fill] Complete
        [recall] Lembre
        [test] Ditado
       *[ladder] Escada toda
    }
say = Ouvir
not-found-title = Esse link não abre
back-to-games = Voltar aos jogos
no-such-words = Não há palavras assim.
missing-game = Essa partida não está no histórico deste navegador. Para enviar uma partida a alguém, use o link de disputa dela.
missing-replay = O replay dessa partida foi apagado para liberar espaço. O resultado continua no seu histórico.
fetch-network = a conexão falhou
fetch-status = o servidor respondeu com o erro { $status }
fetch-damaged = o arquivo chegou danificado
