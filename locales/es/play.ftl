score = Puntos
sound-turn-on = Activar sonido
sound-turn-off = Quitar sonido
options = Opciones
options-of = Opciones: { $mode }
options-title = Prepara tu próxima partida
options-goes-on = Tu partida actual continuará. Para abandonarla, ponla en pausa y elige Nueva partida.
option-mode = Modo
option-difficulty = Dificultad
option-category = Categoría
any-topic = Cualquiera
custom-words = Propias
no-clock = Sin reloj
mode-classic = Clásico
mode-daily = Diario

ready = ¿Empezamos?
start = Empezar
lesson-untimed =
    { $count ->
        [one] { $count } palabra, sin reloj.
       *[other] { $count } palabras, sin reloj.
    }
lesson-timed =
    { $count ->
        [one] { $count } palabra, con { $seconds } segundos.
       *[other] { $count } palabras, con { $seconds } segundos para cada una.
    }
your-pace = Tu ritmo
pace-more-time = Más tiempo
pace-move-by-move = Paso a paso
pace-change = Cambiar ritmo
pace-note-longer = Para ti, el tiempo se multiplica por { $times }.
pace-note-endless = Para ti no hay reloj.
paused = En pausa
paused-note = Tómate tu tiempo. Tu partida te espera.
paused-unsaved = La partida del piloto automático no se guarda, así que termina si sales.
given-up = Abandonaste esa partida.
new-game = Nueva partida
start-over = Reiniciar
modes = Modos
modes-of = Modos de { $game }

seconds-left = Segundos restantes
ten-seconds-left = Diez segundos o menos.
thirty-seconds-left = Treinta segundos o menos.
time-up = ¡Tiempo!
word-of-words = Palabra { $number } de { $words }
words-of-words =
    { $met ->
        [one] { $won } de { $met } palabra
       *[other] { $won } de { $met } palabras
    }
type-a-letter = Escribe una letra
letters = Letras
tiles = Fichas
word-so-far = La palabra hasta ahora: { $letters }
spoken-blank = vacío
spoken-space = espacio
key-right = { $face }, acierto
key-wrong = { $face }, fallo
tile-used = { $face }, usada
other-alphabet = La { $letter } no está en el alfabeto de esta palabra. No pierdes nada.
clue = Pista
clue-none = Esta palabra no tiene pista. No pierdes nada.
clue-taken = Ya tienes la pista.
clue-fetching = Buscando la pista…
clue-failed = No se pudo cargar la pista: { $cause }. Vuelve a intentarlo.

key-space = Espacio
key-enter = Enter
key-backspace = Retroceso

final-score = Puntuación final
result-list = Lista de palabras «{ $name }»
result-given-up = abandonada
play-again = Otra vez
play-on = Seguir
retry = Reintentar
more = Más
sound-offer = Probar sonido
more-dailies = Más retos
play-todays-puzzle = Jugar el reto de hoy
your-name = Tu nombre
share-no-spoilers = Compartir sin spoilers
rank-first-game = Tu primera partida aquí
rank-first-score = 1.º: tu primera puntuación
rank-record = ¡Nuevo récord! Puesto 1.º de { $of }
rank-personal-best = ¡Récord personal! Puesto { $rank }.º de { $of }
rank-place = Puesto { $rank }.º de { $of }
rank-assisted-best = ¡Tu mejor partida asistida!
rank-streak = racha de { $days }
unranked-assisted = Sin clasificar: asistida
unranked-seeded = Sin clasificar: con semilla
unranked-custom = Sin clasificar: palabras propias
unranked-challenge = Sin clasificar: partida conocida
unranked-archive = Sin clasificar: del archivo
unranked-shared = Sin clasificar: varios jugadores

challenge-title = Un desafío
challenge-a-friend = Desafiar a alguien
your-friend = Tu rival
your-ghost = Tu fantasma
you = Tú
contest-won =
    { $kind ->
        [ghost] ¡Le ganaste a tu fantasma!
        [nameless] ¡Le ganaste a tu rival!
       *[named] ¡Le ganaste a { $rival }!
    }
contest-drawn = ¡Empate!
contest-lost = { $rival } gana esta vez
target-scored = { $sender } consiguió { $score }
target-assisted = partida asistida
target-checked = comprobado con la repetición
target-unchecked = sin comprobar
target-beaten = ¡Lo superaste por { $margin }!
target-equalled = ¡Empate total!
target-missed = Te quedaste a { $margin }
race = Competir
race-no-ghost = Esa partida no tiene un fantasma con el que competir.

replay = Repetición
replay-of = Repetición: { $game }
replay-position = Posición
replay-time = { $now } / { $length }
replay-speed = Velocidad { $speed }
speed-half = ½×
