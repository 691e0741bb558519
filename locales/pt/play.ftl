score = Pontos
sound-turn-on = Ligar o som
sound-turn-off = Desligar o som
options = Opções
options-of = Opções: { $mode }
options-title = Prepare sua próxima partida
options-goes-on = A partida atual vai continuar. Para desistir dela, pause e escolha Novo jogo.
option-mode = Modo
option-difficulty = Dificuldade
option-category = Categoria
any-topic = Tema livre
custom-words = Próprias
no-clock = Sem relógio
mode-classic = Clássico
mode-daily = Diário

ready = Vamos lá?
start = Começar
lesson-untimed =
    { $count ->
        [one] { $count } palavra, sem relógio.
       *[other] { $count } palavras, sem relógio.
    }
lesson-timed =
    { $count ->
        [one] { $count } palavra, com { $seconds } segundos.
       *[other] { $count } palavras, com { $seconds } segundos para cada uma.
    }
your-pace = Seu ritmo
pace-more-time = Mais tempo
pace-move-by-move = Passo a passo
pace-change = Mudar ritmo
pace-note-longer = Para você, o tempo é multiplicado por { $times }.
pace-note-endless = Para você, não há relógio.
paused = Em pausa
paused-note = Sem pressa. Sua partida espera por você.
paused-unsaved = A partida do piloto automático não fica salva, então ela acaba se você sair.
given-up = Você desistiu dessa partida.
new-game = Novo jogo
start-over = Recomeçar
modes = Modos
modes-of = Modos de { $game }

seconds-left = Segundos restantes
ten-seconds-left = Dez segundos ou menos.
thirty-seconds-left = Trinta segundos ou menos.
time-up = Acabou o tempo!
word-of-words = Palavra { $number } de { $words }
words-of-words =
    { $met ->
        [0] { $won } de { $met } palavras
        [one] { $won } de { $met } palavra
       *[other] { $won } de { $met } palavras
    }
type-a-letter = Digite uma letra
letters = Letras
tiles = Peças
word-so-far = A palavra até agora: { $letters }
spoken-blank = vazio
spoken-space = espaço
key-right = { $face }, certa
key-wrong = { $face }, errada
tile-used = { $face }, usada
other-alphabet = { $letter } não está no alfabeto desta palavra. Isso não custou nada.
clue = Dica
clue-none = Esta palavra não tem dica. Isso não custou nada.
clue-taken = Você já tem a dica.
clue-fetching = Buscando a dica…
clue-failed = Não foi possível carregar a dica: { $cause }. Tente de novo.

key-space = Espaço
key-enter = Enter
key-backspace = Backspace

final-score = Pontuação final
result-list = Lista de palavras “{ $name }”
result-given-up = desistiu
play-again = Jogar de novo
play-on = Continuar
retry = Repetir
more = Mais
sound-offer = Testar o som
more-dailies = Mais desafios
play-todays-puzzle = Jogar o desafio de hoje
your-name = Seu nome
share-no-spoilers = Enviar sem spoilers
rank-first-game = Sua primeira partida aqui
rank-first-score = 1º lugar: sua primeira pontuação
rank-record = Novo recorde! 1º lugar de { $of }
rank-personal-best = Recorde pessoal! { $rank }º lugar de { $of }
rank-place = { $rank }º lugar de { $of }
rank-assisted-best = Sua melhor partida facilitada!
rank-streak = sequência de { $days }
unranked-assisted = Fora do ranking: facilitada
unranked-seeded = Fora do ranking: com semente
unranked-custom = Fora do ranking: palavras próprias
unranked-challenge = Fora do ranking: partida conhecida
unranked-archive = Fora do ranking: do arquivo
unranked-shared = Fora do ranking: vários jogadores

challenge-title = Uma disputa
challenge-a-friend = Disputar com alguém
your-friend = A outra pessoa
your-ghost = Seu fantasma
you = Você
contest-won =
    { $kind ->
        [ghost] Você venceu seu fantasma!
        [nameless] Você venceu a disputa!
       *[named] Você venceu { $rival }!
    }
contest-drawn = Deu empate!
contest-lost = { $rival } venceu desta vez
target-scored = { $sender } fez { $score }
target-assisted = partida facilitada
target-checked = conferido pelo replay
target-unchecked = não conferido
target-beaten = Você fez { $margin } a mais!
target-equalled = Tudo igual!
target-missed = Você fez { $margin } a menos
race = Corrida
race-no-ghost = Essa partida não tem fantasma para a corrida.

replay = Replay
replay-of = Replay: { $game }
replay-position = Posição
replay-time = { $now } / { $length }
replay-speed = Velocidade { $speed }
speed-half = ½×
