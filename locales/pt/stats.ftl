stats-none-title = Nenhuma partida ainda
stats-none = Termine uma partida, e os pontos, o replay e as suas sequências vão aparecer aqui.
stats-pick-a-game = Escolha um jogo
stats-player = Nome
stats-everyone = Todo mundo
stats-unnamed = Sem nome

stats-overview = Resumo
stats-games = Partidas
stats-won = Vitórias
stats-days-in-a-row = Dias seguidos
stats-most-in-a-row = Recorde de dias
calendar-label =
    { $days ->
        [0] Um calendário: você jogou em { $days } dias nas últimas { $weeks } semanas
        [one] Um calendário: você jogou em { $days } dia nas últimas { $weeks } semanas
       *[other] Um calendário: você jogou em { $days } dias nas últimas { $weeks } semanas
    }
calendar-day =
    { $games ->
        [0] { $date }: { $games } partidas
        [one] { $date }: { $games } partida
       *[other] { $date }: { $games } partidas
    }

stats-top-ten = Top 10
stats-board = Jogo e modo
stats-played = Partidas
stats-average = Média
stats-win-rate = Taxa de vitória
stats-win-streak = Sequência
stats-best-streak = Maior sequência
stats-play-this = Jogar
stats-race-the-best = Contra o recorde
stats-bests = Recordes pessoais
stats-watch =
    { $score ->
        [0] Ver o replay: { $title }, { $score } pontos
        [one] Ver o replay: { $title }, { $score } ponto
       *[other] Ver o replay: { $title }, { $score } pontos
    }
chart-title =
    { $games ->
        [1] Pontos ao longo do tempo
       *[other] Pontos ao longo do tempo, { $games } partidas por barra
    }
chart-label = { $title }: de { $first } em { $from } a { $last } em { $to }
chart-top = Máx. { $score }

stats-history = Histórico
stats-result-won = Vitória
stats-show-more = Ver mais
mark-assisted = Facilitada
mark-seeded = Com semente
mark-custom = Palavras próprias
mark-challenge = Partida conhecida
mark-archive = Do arquivo
mark-shared = Vários jogadores

data-title = Seus dados
data-lead = Tudo fica neste navegador, que pode apagar um site que não é usado: o Safari faz isso depois de sete dias. Exporte os dados para não perdê-los ou para levá-los a outro aparelho. O que você importar se soma ao que já está aqui.
data-export = Exportar tudo
data-import = Importar arquivo
data-csv = Histórico em CSV
import-done =
    Você importou { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    } e { $others ->
        [0] { $others } outros itens
        [one] mais { $others } item
       *[other] mais { $others } itens
    }.
import-nothing-new = Tudo o que há nesse arquivo já estava aqui.
import-left-out =
    { $count ->
        [one] Faltou espaço para { $count } replay.
       *[other] Faltou espaço para { $count } replays.
    }
import-replaced = O arquivo estava mais adiantado em { $games }, então a partida dele substituiu a daqui.
import-games-left-out = Ficou de fora, porque a partida daqui está igual ou mais adiantada: { $games }.
import-linked-game = uma partida de um link
import-more-games = mais { $count }
import-settings-left-out =
    { $count ->
        [one] { $count } ajuste diferente continua como está aqui.
       *[other] { $count } ajustes diferentes continuam como estão aqui.
    }
import-not-an-export = Este arquivo não foi exportado pelo Recess.
import-no-room = O armazenamento deste navegador não tem espaço para tudo o que há neste arquivo.
import-unchanged = Nada foi alterado.
erase = Apagar tudo
erase-question = Apagar tudo?
erase-warning = Seus resultados, replays, sequências, listas de palavras e ajustes serão apagados deste navegador. Só um arquivo exportado pode trazê-los de volta.
erase-refuse = Manter meus dados
erase-confirm = Sim, apagar tudo
erase-done = Tudo foi apagado.

csv-day = Dia
csv-ended = Fim (UTC)
csv-game = Jogo
csv-mode = Modo
csv-player = Nome
csv-score = Pontos
csv-outcome = Resultado
csv-won = vitória
csv-lost = derrota
csv-played = jogada
csv-seconds = Segundos
csv-detail = Detalhe
csv-marks = Marcas
history-unreadable = Suas partidas mais antigas estão no banco de dados deste navegador, que não pode ser lido agora. Elas ficam de fora aqui.
