stats-none-title = Aún no hay partidas
stats-none = Termina una partida y aquí verás sus puntos, su repetición y tus rachas.
stats-pick-a-game = Elige un juego
stats-player = Nombre
stats-everyone = Todos
stats-unnamed = Sin nombre

stats-overview = De un vistazo
stats-games = Partidas
stats-won = Ganadas
stats-days-in-a-row = Días seguidos
stats-most-in-a-row = Récord de días
calendar-label =
    { $days ->
        [one] Un calendario: jugaste { $days } día en las últimas { $weeks } semanas
       *[other] Un calendario: jugaste { $days } días en las últimas { $weeks } semanas
    }
calendar-day =
    { $games ->
        [one] { $date }: { $games } partida
       *[other] { $date }: { $games } partidas
    }

stats-top-ten = Top 10
stats-board = Juego y modo
stats-played = Partidas
stats-average = Promedio
stats-win-rate = Tasa de éxito
stats-win-streak = Racha actual
stats-best-streak = Mejor racha
stats-play-this = Jugar
stats-race-the-best = Contra el récord
stats-bests = Récords personales
stats-watch =
    { $score ->
        [one] Ver la repetición: { $title }, { $score } punto
       *[other] Ver la repetición: { $title }, { $score } puntos
    }
chart-title =
    { $games ->
        [1] Evolución de los puntos
       *[other] Evolución de los puntos, { $games } partidas por barra
    }
chart-label = { $title }: de { $first } el { $from } a { $last } el { $to }
chart-top = Máx. { $score }

stats-history = Historial
stats-result-won = Ganada
stats-show-more = Ver más
mark-assisted = Asistida
mark-seeded = Con semilla
mark-custom = Palabras propias
mark-challenge = Partida conocida
mark-archive = Del archivo
mark-shared = Varios jugadores

data-title = Tus datos
data-lead = Todo está en este navegador, que puede borrar un sitio que no se usa: Safari lo hace a los siete días. Exporta tus datos para no perderlos o para llevarlos a otro dispositivo. Lo que importes se suma a lo que ya hay.
data-export = Exportar todo
data-import = Importar archivo
data-csv = Historial en CSV
import-done =
    Importaste { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } y { $others ->
        [one] { $others } elemento más
       *[other] { $others } elementos más
    }.
import-nothing-new = Todo lo de ese archivo ya estaba aquí.
import-left-out =
    { $count ->
        [one] No hubo espacio para { $count } repetición.
       *[other] No hubo espacio para { $count } repeticiones.
    }
import-replaced = El archivo iba más adelantado en { $games }, así que su partida reemplazó a la de aquí.
import-games-left-out = No se importó, porque la partida de aquí va igual o más adelantada: { $games }.
import-linked-game = una partida de un enlace
import-more-games = { $count } más
import-settings-left-out =
    { $count ->
        [one] { $count } ajuste distinto se queda como está aquí.
       *[other] { $count } ajustes distintos se quedan como están aquí.
    }
import-not-an-export = Este archivo no se exportó desde Recess.
import-no-room = En el almacenamiento de este navegador no cabe todo lo que hay en este archivo.
import-unchanged = No se cambió nada.
erase = Borrar todo
erase-question = ¿Borrar todo?
erase-warning = Tus resultados, repeticiones, rachas, listas de palabras y ajustes se borrarán de este navegador. Solo podrás recuperarlos si los exportaste.
erase-refuse = Conservar datos
erase-confirm = Sí, borrar todo
erase-done = Se borró todo.

csv-day = Día
csv-ended = Fin (UTC)
csv-game = Juego
csv-mode = Modo
csv-player = Nombre
csv-score = Puntos
csv-outcome = Resultado
csv-won = ganada
csv-lost = perdida
csv-played = jugada
csv-seconds = Segundos
csv-detail = Detalle
csv-marks = Marcas
history-unreadable = Tus partidas más antiguas están en la base de datos de este navegador, que ahora no se puede leer. Aquí no se cuentan.
