snake = Cobrinha
snake-tagline = Coma, cresça e cuidado com a cauda.

snake-classic-explanation = Você cresce enquanto anda, e cada passo vale ponto. Pegue as maçãs antes que elas sumam.
snake-arcade = Arcade
snake-arcade-explanation = Coma maçãs para crescer e encha o tabuleiro para vencer. As maçãs douradas não esperam.
snake-wrap = Sem bordas
snake-wrap-explanation = Coma maçãs para crescer. As bordas são abertas: saia por uma e volte pela outra.
snake-levels = Fases
snake-levels-explanation = Coma maçãs suficientes para completar o labirinto. Quanto menos voltas você der, mais estrelas ganha.
snake-versus = Versus
snake-versus-explanation = Dure mais que as outras cobrinhas: até três, de outras pessoas ou do computador. Vence quem chegar a cinco.
snake-words = Come-letras
twists = Variações
snake-watch = Assistir
snake-words-explanation = Coma as letras de cada palavra na ordem certa. Uma letra errada custa pontos, mas não tem como bater.
snake-watch-explanation = O piloto automático enche o tabuleiro e mostra seu plano. Vire para assumir o controle.
snake-daily-explanation = Um labirinto por dia, o mesmo para todo mundo. Coma 20 maçãs em uma só tentativa para vencer o desafio.
snake-classic-line = Cresça e siga sem parar.
snake-arcade-line = Coma maçãs. Encha o tabuleiro.
snake-wrap-line = Saia de um lado, entre do outro.
snake-levels-line = 48 labirintos, três estrelas cada.
snake-versus-line = Até quatro, pessoas ou computador.
snake-watch-line = Veja o piloto automático jogar.
snake-daily-line = O labirinto de hoje, uma vez só.

snake-board = Tabuleiro
snake-dimensions = { $columns }×{ $rows }
snake-size-small = Pequeno { $dimensions }
snake-size-medium = Médio { $dimensions }
snake-size-large = Grande { $dimensions }
snake-size-tall = Alto { $dimensions }
snake-speed-slowest = Bem lenta
snake-speed-slow = Lenta
snake-speed-medium = Média
snake-speed-fast = Rápida
snake-speed-fastest = Máxima
snake-against = Contra
snake-against-friend = Outra pessoa
snake-against-easy = Computador fácil
snake-against-normal = Computador normal
snake-against-hard = Computador difícil
snake-rival-easy = Rival fácil
snake-rival-normal = Rival normal
snake-rival-hard = Rival difícil

snake-levels-title = Fases da Cobrinha
snake-level-map = Mapa
snake-choose-level = Escolha uma fase no mapa
snake-star-count = { $stars } de { $most } estrelas
snake-level-number = Fase { $level }
snake-level-title = Fase { $level }: { $name }
snake-level-name =
    { $level ->
        [1] Quatro pedras
        [2] Diga xis
        [3] Bate-bola
        [4] Volta no quarteirão
        [5] Quatro cantos
        [6] Atalho
        [7] Amarelinha
        [8] Vizinhos
        [9] Dia de pipa
        [10] Cata-vento
        [11] Óculos da professora
        [12] Ache sua carteira
        [13] Escada acima
        [14] Fazendo onda
        [15] Borboleta
        [16] Castelo de areia
        [17] Gincana
        [18] Troca de sala
        [19] Muro de tijolos
        [20] Corrida de caracóis
        [21] Na mosca
        [22] Feira de ciências
        [23] A biblioteca
        [24] Hora da saída
        [25] Em obras
        [26] Tijolo por tijolo
        [27] Tocas de coelho
        [28] Dois pátios
        [29] Meia-volta
        [30] Vaivém
        [31] Pega-pega
        [32] Cão pastor
        [33] Achados e perdidos
        [34] O zelador
        [35] Hora de arrumar
        [36] O depósito
        [37] Passeio no bosque
        [38] Ciranda das fadas
        [39] Estátua!
        [40] O museu
        [41] Apagão
        [42] História de fantasma
        [43] Siga o mestre
        [44] Casa dos espelhos
        [45] Pula-sela
        [46] Cama de gato
        [47] Hora do descanso
        [48] Último dia de aula
       *[other] Fase { $level }
    }

snake-race-the-ghost = Corra contra o fantasma
snake-you-are-green = A sua cobrinha é a verde, à esquerda.
snake-you-are-green-above = A sua cobrinha é a verde, em cima.
snake-steer-keys = Vire com as setas ou com W, A, S e D.
snake-steer-touch = Deslize o dedo em qualquer lugar para virar.
snake-steer-two-keys = A verde vira com W, A, S e D, e a azul, com as setas.
snake-steer-two-touch = Para a verde, deslize o dedo no lado esquerdo da tela; para a azul, no direito.
snake-step-keys = Cada seta dá um passo. Espaço repete o que há em volta.
snake-step-touch = Toque em uma seta ou deslize o dedo para dar um passo.

snake-board-label = O tabuleiro: { $rows } linhas por { $columns } colunas
snake-length = Tamanho
snake-apples = Maçãs
snake-ghost = Fantasma
snake-best = Recorde
snake-new-best = Recorde!
snake-ate = Maçã! +{ $points }
snake-ate-golden = Maçã dourada! +{ $points }
snake-crashed = Bateu com tamanho { $length }.
snake-did-it = Você conseguiu!
snake-autopilot = Automático
snake-take-over = Assumir
snake-taken-over = É com você! Esta partida conta como facilitada.

snake-side =
    { $side ->
        [green] Verde
        [blue] Azul
        [orange] Laranja
        [purple] Roxa
        [you] Você (verde)
       *[rival] Rival
    }
snake-round = Rodada { $round }.
snake-draw = Empate.
snake-you-are-out = Você está fora.
snake-all-out = Todos estão fora.
snake-longest-takes-it = A mais comprida vence a rodada.
snake-takes-round =
    { $side ->
        [green] A verde venceu a rodada.
        [blue] A azul venceu a rodada.
        [orange] A cobrinha laranja venceu a rodada.
        [purple] A roxa venceu a rodada.
        [you] Você venceu a rodada.
       *[rival] O rival venceu a rodada.
    }
snake-wins =
    { $side ->
        [green] A verde venceu!
        [blue] A azul venceu!
        [orange] A cobrinha laranja venceu!
        [purple] A roxa venceu!
        [you] Você venceu!
       *[rival] O rival venceu!
    }
snake-match-score = { $first } a { $second }
snake-round-count =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }

snake-game-over = Fim de jogo
snake-maze-cleared = Labirinto concluído!
snake-you-filled = Você encheu o tabuleiro!
snake-autopilot-filled = O piloto automático encheu o tabuleiro!
snake-apple-count =
    { $count ->
        [0] { $count } maçãs
        [one] { $count } maçã
       *[other] { $count } maçãs
    }
snake-final-length = tamanho { $length }
snake-level-cleared = Fase { $level } concluída!
snake-stars = { $stars } de 3 estrelas
snake-star-limits = Você deu { $steps } passos. Até { $three } valia três estrelas, e até { $two } valia duas.
snake-next-level = Próxima fase
snake-finale = Enfim, em casa!
snake-all-cleared = Você completou todos os labirintos.
snake-some-left = Esse foi o último labirinto. Outros ainda esperam por você no mapa.
snake-result-length = Tamanho { $length }
snake-result-rounds = Verde { $green }, azul { $blue }
snake-side-rounds = { $side }: { $rounds }

snake-steer-to-go-on = Escolha uma direção para continuar.
snake-no-turning-back = Não dá para andar de ré.
outlook-no-apple = Ainda não há maçã.
outlook-apple =
    { $kind ->
        [golden] Dourada: { $way }.
       *[plain] Maçã: { $way }.
    }
outlook-passing-apple =
    { $kind ->
        [golden]
            { $steps ->
                [one] Dourada: { $way }, por { $steps } passo.
               *[other] Dourada: { $way }, por { $steps } passos.
            }
       *[plain]
            { $steps ->
                [one] Maçã: { $way }, por { $steps } passo.
               *[other] Maçã: { $way }, por { $steps } passos.
            }
    }
outlook-leg =
    { $way ->
        [up] { $cells } para cima
        [right] { $cells } à direita
        [down] { $cells } para baixo
       *[left] { $cells } à esquerda
    }
outlook-ahead =
    { $way ->
        [up] Indo para cima: { $run }.
        [right] Indo para a direita: { $run }.
        [down] Indo para baixo: { $run }.
       *[left] Indo para a esquerda: { $run }.
    }
outlook-side =
    { $way ->
        [up] Acima: { $run }.
        [right] Direita: { $run }.
        [down] Abaixo: { $run }.
       *[left] Esquerda: { $run }.
    }
outlook-blocked =
    { $obstacle ->
        [edge] a borda bloqueia
        [wall] um muro bloqueia
        [body] seu corpo bloqueia
       *[rival] o rival bloqueia
    }
outlook-clear =
    { $obstacle ->
        [edge]
            { $clear ->
                [one] { $clear } livre, depois a borda
               *[other] { $clear } livres, depois a borda
            }
        [wall]
            { $clear ->
                [one] { $clear } livre, depois um muro
               *[other] { $clear } livres, depois um muro
            }
        [body]
            { $clear ->
                [one] { $clear } livre, depois seu corpo
               *[other] { $clear } livres, depois seu corpo
            }
       *[rival]
            { $clear ->
                [one] { $clear } livre, depois o rival
               *[other] { $clear } livres, depois o rival
            }
    }
outlook-jump =
    { $obstacle ->
        [edge]
            { $clear ->
                [one] { $clear } livre com um salto no passo { $step }, depois a borda
               *[other] { $clear } livres com um salto no passo { $step }, depois a borda
            }
        [wall]
            { $clear ->
                [one] { $clear } livre com um salto no passo { $step }, depois um muro
               *[other] { $clear } livres com um salto no passo { $step }, depois um muro
            }
        [body]
            { $clear ->
                [one] { $clear } livre com um salto no passo { $step }, depois seu corpo
               *[other] { $clear } livres com um salto no passo { $step }, depois seu corpo
            }
       *[rival]
            { $clear ->
                [one] { $clear } livre com um salto no passo { $step }, depois o rival
               *[other] { $clear } livres com um salto no passo { $step }, depois o rival
            }
    }
