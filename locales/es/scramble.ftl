scramble = Anagramas
scramble-short = Anagramas
scramble-tagline = Pon las fichas en orden.

scramble-classic-explanation = Ordena todas las palabras que puedas en 60 segundos. Las primeras letras dan más puntos, y cada fallo cuesta 2 segundos.
scramble-classic-untimed = Sin reloj, cada palabra vale 100 puntos, menos 10 por cada fallo y 20 por cada ayuda o pista.
scramble-relaxed = Sin prisa
scramble-relaxed-explanation = Diez palabras, sin reloj. Cada una vale 100 puntos, menos 10 por cada fallo y 20 por cada ayuda o pista.
scramble-daily-explanation = Cinco palabras en 90 segundos, las mismas para todos. Resuélvelas todas para ganar el reto.
scramble-daily-untimed = Cinco palabras, las mismas para todos. Resuélvelas todas para ganar el reto.
hunt = Cazapalabras
hunt-explanation = Encuentra en las fichas las palabras de tres letras o más. Una que use todas las fichas abre la siguiente ronda.

scramble-controls = Escribe cada palabra o toca sus fichas.
scramble-word-number = Palabra { $number }
scramble-wrong-letters = Letras falladas:
scramble-hint = Ayuda
scramble-skip = Saltar
shuffle = Mezclar
costs-seconds = −{ $count } s
costs-points = −{ $count }

scramble-begin = Escribe o toca la primera letra.
scramble-go-on = Escribe o toca la siguiente letra.
tiles-are = Fichas: { $tiles }
tiles-and-clue = Fichas: { $tiles }. Pista: { $clue }
scramble-placed =
    { $points ->
        [0] La { $letter } es correcta.
       *[other] La { $letter } es correcta. +{ $points }
    }
scramble-solved =
    { $cheer ->
        [1] ¡Muy bien! Resolviste { $word }. +{ $points }
        [2] ¡Genial! Resolviste { $word }. +{ $points }
        [3] ¡Eso es! Resolviste { $word }. +{ $points }
        [4] ¡Excelente! Resolviste { $word }. +{ $points }
       *[0] ¡Buen trabajo! Resolviste { $word }. +{ $points }
    }
scramble-wrong = La { $letter } no va ahí.
scramble-took-back = Quitaste la { $letter }.
scramble-hinted = Ayuda: la { $letter } va en el lugar { $place }, así que escribe las demás.
scramble-clue-bought = Aquí tienes tu pista.
scramble-skipped = Te saltaste { $word }.
shuffled = Fichas mezcladas.
scramble-seconds-lost =
    { $count ->
        [one] −{ $count } segundo.
       *[other] −{ $count } segundos.
    }
scramble-time-up = Se acabó el tiempo: era { $word }.

scramble-repeated = Ya probaste la { $letter } ahí. No pierdes nada.
scramble-already-there = La { $letter } ya está ahí. No pierdes nada.
scramble-nothing-typed = No hay ninguna letra que quitar.
scramble-last-letter = No hay ayuda para la última letra.
scramble-tile-placed = Esa ficha ya está puesta.

scramble-all-done = ¡Terminaste!
scramble-words-solved =
    { $count ->
        [one] { $count } palabra resuelta
       *[other] { $count } palabras resueltas
    }
the-words = Las palabras
words-solved = Resueltas
words-found = Encontradas
words-missed = Faltaron
points-gained = +{ $points }
scramble-solved-as = como { $word } +{ $points }
scramble-word-time =
    { $lost ->
        [0] { NUMBER($seconds, minimumFractionDigits: 1) } s
       *[other] { NUMBER($seconds, minimumFractionDigits: 1) } s + { $lost } s perdidos
    }
scramble-other-answers = Las fichas también forman { $words }.

hunt-clock = Reloj
hunt-timed = Dos minutos por ronda
hunt-controls = Escribe o toca una palabra y envíala.
hunt-poor-rack = Cazapalabras necesita palabras de seis o siete letras que contengan ocho palabras comunes, y «{ $word }» no es así.
hunt-round-of = Ronda { $round } de { $rounds }
hunt-found-of = Llevas { $found } de { $words }
hunt-bonus-count = { $count } extra
hunt-slots = Palabras por encontrar
hunt-begin = Forma una palabra y envíala.
hunt-your-word = Tu palabra: { $word }
hunt-no-free-tile = No hay ninguna { $letter } libre.
hunt-submit = Enviar
hunt-move-on = Avanzar
hunt-give-up = Rendirse
hunt-give-up-warning = Si te rindes, la caza termina. Presiona otra vez para confirmar.
hunt-found = Encontraste { $word }. +{ $points }
hunt-found-bonus = ¡Palabra extra: { $word }! +{ $points }
hunt-found-full = ¡{ $word } usa todas las fichas! +{ $points }
hunt-looking-up = Buscando { $word }…
hunt-no-dictionary = No se pudo cargar el diccionario: { $cause }. Tu palabra queda en espera.
hunt-not-a-word = Esa no está en nuestra lista de palabras.
hunt-too-short = Las palabras deben tener tres letras o más.
hunt-other-tiles = No están todas esas fichas.
hunt-repeated = Esa ya la encontraste.
hunt-not-common = Esa no es una de las palabras comunes.
hunt-round-over = Esta ronda terminó.
hunt-round-unfinished = Primero termina esta ronda.
hunt-round-cleared = Ronda { $round } superada
hunt-won = ¡Superaste todas las rondas!
hunt-lost = Se acabó la caza
hunt-score-so-far = Puntos hasta ahora
hunt-words-found =
    { $count ->
        [one] { $count } palabra encontrada
       *[other] { $count } palabras encontradas
    }
hunt-next-round = Otra ronda
hunt-result = Ronda { $round } · encontradas: { $found }

scramble-classic-line = Ordena palabras contra el reloj.
scramble-relaxed-line = Diez palabras, con calma.
scramble-hunt-line = Encuentra todas las palabras.
scramble-daily-line = Las palabras de hoy, una sola vez.
