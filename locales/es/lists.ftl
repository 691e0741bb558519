list-missing = Esa lista no está en este navegador. Para enviar una lista, usa su botón Compartir.
lists-keep-safe = Las listas se quedan en este navegador, y Safari las borra tras siete días sin visitas. { $link } para no perderlas.

editor-title = Crea una lista
editor-words = Palabras, cada una con su pista si quieres
editor-example =
    planeta - Gira alrededor de una estrella
    cometa - Una bola de hielo con cola
    agujero negro
editor-choose-file = Elige un archivo
editor-drop-file = o suéltalo aquí: .xlsx, .csv, .tsv o .txt
editor-name = Nombre de la lista
editor-new-list = Nueva lista
editor-save-as-new = Guardar como nueva
editor-replace = Reemplazar «{ $name }»
editor-too-long = Este texto es demasiado largo para mostrarlo aquí. Sus palabras están en la vista previa y se pueden guardar.
editor-not-kept = Es demasiado largo para quedar como borrador. Guárdalo antes de salir o recargar.
editor-no-words = Primero añade al menos una palabra.
list-default-name = Mis palabras

saved-lists-title = Tus listas
list-saved = Se guardó «{ $name }».
list-saved-beside = { $news } Otra pestaña había cambiado la lista, así que esta es una nueva.
list-not-stored = No se pudo guardar «{ $name }» y se perderá al cerrar esta página. Libera espacio o guárdala como archivo.
list-editing = Editando «{ $name }».
list-copied = Se copió «{ $name }».
list-copy-name = Copia de { $name }
list-deleted = Se eliminó «{ $name }».
list-started = Empezaste una lista nueva.
list-file-read = Se leyó { $file }.
list-pasted = Se leyó lo que pegaste.

list-too-large = Esto ocupa más de { $megabytes } MB. Pega solo las palabras y sus pistas.
list-file-no-words = No hay palabras en { $file }.
list-paste-no-words = No hay palabras en lo que pegaste.
list-too-many = Esta lista tiene más de { $most } palabras. Divídela en listas más cortas.
list-document = Recess no puede leer esta hoja de cálculo, documento o PDF. Abre el archivo, copia las palabras o sus celdas y pégalas aquí.
list-not-text = Este no es un archivo de texto. Elige un archivo .xlsx, .csv, .tsv o .txt, o pega aquí las palabras.

preview = Vista previa
preview-empty = Tus palabras aparecerán aquí
preview-tally =
    { $count ->
        [one] { $count } palabra, { $skipped } sin incluir
       *[other] { $count } palabras, { $skipped } sin incluir
    }
preview-unmixable =
    { $count ->
        [one] { $words } no se puede mezclar, así que Anagramas y la hoja de trabajo la mostrarán tal cual.
       *[other] { $words } no se pueden mezclar, así que Anagramas y la hoja de trabajo las mostrarán tal cual.
    }
skipped = Sin incluir
skipped-title = La línea { $line }, «{ $text }», es el título.
skipped-heading = La línea { $line }, «{ $text }», es un encabezado.
skipped-note = La línea { $line }, «{ $text }», es una nota.
skipped-repeat = La línea { $line }, «{ $text }», repite una palabra de la línea { $first }.
skipped-no-word = La línea { $line }, «{ $text }», no tiene ninguna palabra.
skipped-no-letters = La línea { $line }, «{ $text }», tiene una palabra sin letras.
skipped-long-word = La línea { $line }, «{ $text }», tiene una palabra de más de { $most } caracteres.
skipped-long-clue = La línea { $line }, «{ $text }», tiene una pista de más de { $most } caracteres.
skipped-lost-letter = La línea { $line }, «{ $text }», tiene una letra que se perdió al guardar el archivo.
skipped-more = Y { $count } más.

question-opening = La lista empieza con
question-lines = Dos líneas seguidas son
question-notes = Una línea distinta de las demás es
question-cells = Una línea con varias partes contiene
question-spaces = Una línea con espacios contiene
question-label = Una línea con dos puntos o guion contiene
question-words = Las palabras están en
question-clues = Las pistas están en
question-capital = La mayúscula de i es
answer-word-to-play = Una palabra para jugar
answer-heading = Un título o encabezado
answer-note = Una nota que no se incluye
answer-two-words = Dos palabras para jugar
answer-word-and-clue = Una palabra y su pista
answer-several-words = Varias palabras
answer-one-phrase = Una sola frase
answer-title-then-words = Un título y luego palabras
answer-word-then-clue = Una palabra y luego su pista
answer-clue-then-word = Una pista y luego su palabra
answer-column = La columna que empieza con «{ $start }»
answer-no-column = Ninguna columna
answer-plain-capital = I, como en español
answer-dotted-capital = İ, como en turco
encoding-question = Si las letras se ven mal, leer el archivo como
encoding-none = Elige una codificación
encoding-name =
    { $encoding ->
        [windows-1252] Europeo occidental ({ $encoding })
        [macintosh] Europeo occidental, Mac ({ $encoding })
        [windows-1250] Centroeuropeo ({ $encoding })
        [ISO-8859-2] Centroeuropeo ({ $encoding })
        [windows-1257] Báltico ({ $encoding })
        [ISO-8859-4] Báltico ({ $encoding })
        [ISO-8859-13] Báltico ({ $encoding })
        [windows-1251] Cirílico ({ $encoding })
        [x-mac-cyrillic] Cirílico, Mac ({ $encoding })
        [KOI8-U] Cirílico ({ $encoding })
        [IBM866] Cirílico ({ $encoding })
        [ISO-8859-5] Cirílico ({ $encoding })
        [windows-1253] Griego ({ $encoding })
        [ISO-8859-7] Griego ({ $encoding })
        [windows-1254] Turco ({ $encoding })
        [windows-1255] Hebreo ({ $encoding })
        [ISO-8859-8] Hebreo ({ $encoding })
        [windows-1256] Árabe ({ $encoding })
        [ISO-8859-6] Árabe ({ $encoding })
        [windows-1258] Vietnamita ({ $encoding })
        [windows-874] Tailandés ({ $encoding })
        [Shift_JIS] Japonés ({ $encoding })
        [EUC-JP] Japonés ({ $encoding })
        [EUC-KR] Coreano ({ $encoding })
        [GBK] Chino simplificado ({ $encoding })
        [Big5] Chino tradicional ({ $encoding })
       *[other] Unicode ({ $encoding })
    }

share-list = Compartir esta lista
handout-link = El enlace para tus estudiantes
handout-try = Probar como estudiante
handout-code = El enlace como código QR
handout-dense = Este código es muy denso. Para una clase, muéstralo en pantalla completa.
handout-enlarge = Ver el código en pantalla completa
handout-large-code = El código, en pantalla completa
handout-no-code = Esta lista es demasiado larga para un código QR, pero su enlace funciona.
handout-long-link = Este enlace es demasiado largo para Google Classroom, que admite unos 2000 caracteres. Publica allí la lista como archivo, y tus estudiantes podrán abrirlo desde Listas de palabras.
handout-no-link = Esta lista es demasiado larga para un enlace. Tus estudiantes pueden abrirla como archivo desde Listas de palabras.
handout-drop-clues = Quitar las pistas
handout-keep-clues = Reponer las pistas
handout-save = Guardar archivo
term-game = Juego
term-clock = Tiempo por palabra
term-seconds = { $count } s
term-minutes = { $count } min
term-picture = Dibujo
term-clues = Pistas
term-clues-shown = A la vista
term-clues-bought = Si se piden, con costo
term-clues-left-out = Sin pistas
term-order = Orden
term-order-listed = El de la lista
term-order-shuffled = Al azar
term-anagrams = Otra palabra con las mismas fichas
term-anagrams-count = Vale
term-anagrams-refused = No vale
term-accents = Tildes
term-accents-forgiven = E también vale por É
term-accents-matched = Deben coincidir

pupil-hand-in = Escribe tu nombre. Luego muéstrale el código a tu profe o envía el enlace.
pupil-link = Enlace para mi profe
pupil-name-first = Primero escribe tu nombre.
pupil-practise = Practicar las que fallé
pupil-practice-mark = (práctica)

waiting-title = Resultados por enviar
waiting-count =
    { $count ->
        [one] Hay { $count } resultado anterior por enviar
       *[other] Hay { $count } resultados anteriores por enviar
    }
waiting-sent = El enlace de { $name } se copió o se envió.
waiting-dismissed = Se descartó el resultado de { $name }.

team-count = { $count } equipos
projector-bad-teams = En el proyector pueden jugar dos, tres o cuatro equipos.
scoreboard = Marcador
full-screen = Pantalla completa
team-name =
    { $team ->
        [1] Zorros
        [2] Ballenas
        [3] Ranas
       *[4] Búhos
    }
team-to-play = Turno del equipo { $team }
team-wins = ¡Gana el equipo { $team }!
teams-tie = ¡Empate entre { $teams }!

on-paper = En papel
worksheet-and-key = Hoja de trabajo y soluciones
worksheet-print = Imprimir
worksheet-mix = Otra mezcla
worksheet-back = Volver a listas
worksheet-name = Nombre
worksheet-date = Fecha
worksheet-task = Ordena las letras para formar cada palabra.
worksheet-key-of = Soluciones: { $list }
worksheet-or = o bien { $word }

results-paste = Pega los enlaces de tus estudiantes. No importa si hay otro texto entre ellos.
results-found =
    { $count ->
        [one] { $count } resultado encontrado y comprobado con su repetición.
       *[other] { $count } resultados encontrados y comprobados con su repetición.
    }
results-no-link = No hay ningún enlace de resultado en este texto. Cada estudiante obtiene el suyo en «Enlace para mi profe», en su última tarjeta, y contiene «#/result/».
results-pupil = Estudiante
results-right = Aciertos
results-got-it = Acertaron
results-no-name = Sin nombre
results-more-time = más tiempo
results-note = Las palabras más difíciles van primero. El número pequeño cuenta las letras falladas y las ayudas usadas. Si fueron muchas, la palabra cuenta como «con ayuda», no como acierto.
results-export = Exportar CSV
results-file = Resultados de { $list }.csv
csv-list = Lista
csv-clock = Reloj
csv-clock-assisted = asistido
csv-clock-as-set = el fijado
csv-out-of = De un total de
csv-slips = Fallos
