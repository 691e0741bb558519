tab-lists = Listas
tab-class = Clase
tab-results = Resultados

class-title = Tu clase
class-numbered = Clase { $number }
class-name = Nombre de la clase
class-names = Nombres de tus estudiantes, uno por línea
class-add-names = Añadir los nombres de la clase
class-count =
    { $count ->
        [0] Pégalos desde tu lista de asistencia. Se quedan en este dispositivo.
        [one] Este dispositivo guarda el nombre de { $count } estudiante.
       *[other] Este dispositivo guarda los nombres de { $count } estudiantes.
    }
class-new = Añadir otra clase
class-delete = Eliminar esta clase
class-delete-question = ¿Eliminar { $name }?
class-delete-warning = Su cuaderno de notas ({ $results }) y las partidas de sus estudiantes se borrarán de este navegador. Cuando salgas de esta página, solo podrás recuperarlos si los exportaste.
class-renamed = Cambiaste { $changes }. Se conservan sus partidas y notas.
class-rename = { $old } por { $new }
class-removed = Quitaste de la lista a { $names }.
class-too-many = En este dispositivo caben hasta { $most } clases. Primero elimina una.
class-too-many-names = En una clase caben hasta { $most } estudiantes, así que no se cambió nada. Pon al resto en otra clase.
class-name-too-long = La línea que empieza con «{ $name }» tiene más de { $most } caracteres, así que no se cambió nada. Escribe un solo nombre por línea.
class-name-twice = «{ $name }» aparece dos veces, así que no se cambió nada. Añade una letra del apellido para distinguirlos.
sharing-title = Compartir este dispositivo
sharing-lead = Cada estudiante toca su nombre y su dibujo, y tiene sus propias partidas, resultados, ajustes y palabras para repasar.
sharing-start = Que elija un estudiante
sharing-stop = Dejar de compartir
groups-title = Grupos
groups-lead = En el plan semanal, un grupo puede tener una lista más fácil o más difícil. Tus estudiantes nunca ven estos nombres.
groups-of = Grupo de { $name }
group-name =
    { $group ->
        [easier] Lista más fácil
        [harder] Lista más difícil
       *[usual] Lista habitual
    }
leavers-title = Ya no están en la lista
leavers-lead = Sus partidas y notas se conservan, y vuelven si añades de nuevo su nombre. «Eliminar» también las borra.

who-title = ¿Quién juega?
who-not-you = ¿No eres tú?
who-next = Siguiente estudiante
who-first = Primer jugador
who-other = Otra persona
who-nobody = Aquí todavía no hay nombres.

pupil-show-code = Muéstrale este código a tu profe.
lms-delivered = Tu resultado ya se envió a tu profe.
lms-delivered-for = { $name }, tu resultado ya se envió a tu profe.

codes-title = Códigos para el docente
codes-how = En tu propio dispositivo, abre «Para docentes», luego «Resultados», y lee cada código con la cámara.
codes-none = No hay resultados por enviar en este dispositivo.
codes-number = Código { $number } de { $count }
codes-results =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
codes-done = Ya los leí todos
codes-collected =
    { $count ->
        [one] { $count } resultado ya no está pendiente aquí.
       *[other] { $count } resultados ya no están pendientes aquí.
    }
codes-too-long =
    { $count ->
        [one] { $count } resultado es demasiado largo para un código. Envía su enlace desde la página Resultados.
       *[other] { $count } resultados son demasiado largos para un código. Envía sus enlaces desde la página Resultados.
    }

scan-camera = Leer códigos con la cámara
scan-stop = Apagar la cámara
scan-photo = Leer una foto
scan-how = Mantén cada código frente a la cámara hasta que aparezca marcado como leído.
scan-reading = Leyendo la foto…
scan-ticks = Resultados leídos de los códigos
scan-refused = El navegador no tiene permiso para usar la cámara. Dáselo en los ajustes del sitio, o toma una foto y usa «Leer una foto».
scan-no-camera = Aquí no se puede usar ninguna cámara. Toma una foto de los códigos y usa «Leer una foto».
scan-no-code = No se pudo leer ningún código en { $file }. Repite la foto más de cerca y con el código entero a la vista.
scan-not-a-photo = { $file } no es una imagen que este navegador pueda abrir. Elige un archivo JPEG o PNG.
scan-photo-too-large = { $file } ocupa más de { $megabytes } MB.
scan-not-a-result = Ese código no es el resultado de un estudiante.
scan-unreadable = No se puede leer el resultado de ese código. { $cause }
results-for-class = Para el cuaderno de notas de
results-read =
    { $count ->
        [one] { $count } resultado encontrado.
       *[other] { $count } resultados encontrados.
    }
results-filed = Guardado en el cuaderno de notas
results-elsewhere = En el cuaderno de notas de { $class }: { $results }.
results-move = Mover a { $class }
results-move-all = Mover todos estos a { $class }
results-keep-in-both = Guardar en ambas
results-not-filed = Ahora mismo este navegador no puede guardar un cuaderno de notas, así que estos resultados solo están en esta página.
results-clear = Vaciar esta página
results-cleared = Se vació la página. Los resultados siguen en el cuaderno de notas.

markbook-title = Notas
markbook-empty = Cada resultado que pegues o leas de un código se guarda aquí, semana a semana.
markbook-collect = Recoger resultados
markbook-unavailable = La base de datos de este navegador está bloqueada o llena, así que el cuaderno de notas no se puede leer ni modificar.
markbook-unread =
    { $count ->
        [one] { $count } resultado está dañado o es de una versión más nueva. Se conserva, pero no se muestra.
       *[other] { $count } resultados están dañados o son de una versión más nueva. Se conservan, pero no se muestran.
    }
markbook-ways = Notas de
markbook-all-ways = Todo
markbook-test-if-any = La prueba, si la semana la tiene
markbook-from = Notas de: { $way }
markbook-missing = Sin entregar en { $week }: { $names }.
markbook-all-in = Toda la clase entregó { $week }.
markbook-no-names = Añade los nombres de tus estudiantes en «Clase» para ver quién no ha entregado.
markbook-absent = no entregó
markbook-best = mejor: { $right }
markbook-note = Cada nota es la del primer intento; si luego mejoró, la mejor aparece al lado.
markbook-press = Toca una semana o un nombre para ver más.
markbook-not-theirs = No es suyo
markbook-copy = Copiar para hoja de cálculo
markbook-copied = Copiado. Pégalo en cualquier hoja de cálculo.
markbook-not-copied = Este navegador no permitió copiar. Usa «Exportar CSV».
markbook-csv-first = { $week }: primer intento
markbook-csv-best = { $week }: mejor intento
markbook-csv-out-of = { $week }: de un total de
doubts-title = ¿De quién son estos resultados?
doubts-someone-else = Elige un estudiante
doubts-confirm = Aceptar
doubts-new-pupil = Alguien nuevo en esta clase
doubts-in-class = Alguien de { $class }
doubts-leave-out = No incluir
doubts-given = «{ $name }» es { $pupil }.
doubts-moved = «{ $name }» pasó a { $class }.
doubts-left-out = «{ $name }» quedó sin incluir.
hardest-title = Las palabras más difíciles para la clase
hardest-none = Nadie ha fallado ninguna palabra en el primer intento.
hardest-missed = Fallos: { $misses } de { $tries }
hardest-make-list = Crear una lista con ellas
hardest-list-name = Palabras difíciles, { $date }
errors-title = Errores persistentes
errors-note = Palabras falladas dos veces o más, sin ningún acierto desde entonces.
errors-none = Nadie ha fallado una palabra dos veces sin acertarla después.

export-never = Este cuaderno de notas nunca se ha exportado.
export-stale = El cuaderno de notas ha cambiado desde que lo exportaste el { $date }.
export-fresh = La exportación del { $date } contiene todo el cuaderno de notas.
export-why = Solo está en este navegador, y Safari borra los datos de un sitio tras una semana sin visitas.
export-without-markbook = No se pudo leer la base de datos de este navegador, así que el archivo lo tiene todo menos el cuaderno de notas.
erase-without-markbook = No se pudo acceder a la base de datos de este navegador, así que se borró todo menos el cuaderno de notas.
erase-warning-pupil = Los resultados, repeticiones, rachas y ajustes de { $name } se borrarán de este navegador. Los del resto se conservan.
erase-warning-class = Todas las clases, sus cuadernos de notas y las partidas de cada estudiante se borrarán de este navegador, junto con tus propios resultados, listas y ajustes. Solo podrás recuperarlos si los exportaste.

privacy-link = Datos de menores: una página para la dirección de tu escuela
privacy-title = Los datos de menores en Recess
privacy-lead = Recess no tiene cuentas, servidor propio, anuncios ni rastreo. El nombre de un menor nunca sale del dispositivo, salvo en un resultado o un archivo exportado que alguien decida enviar.
privacy-kept-title = Qué se guarda y dónde
privacy-kept = Los nombres y grupos de los estudiantes, sus partidas y ajustes, las palabras que fallaron y el cuaderno de notas. Todo está en el navegador del dispositivo donde se escribió o se jugó. Basta con el nombre de pila o las iniciales.
privacy-leaves-title = Qué sale del dispositivo
privacy-leaves = Un resultado, como enlace o como código, contiene el nombre del estudiante, la lista y cómo le fue. Lo mismo ocurre con un desafío que un menor firme y envíe. Un archivo exportado, o una copia del cuaderno de notas, contiene todos los nombres y todas las notas. Un paquete SCORM informa a la plataforma de la propia escuela, que es la que le dio el nombre. Los enlaces a listas y semanas no contienen el nombre de ningún estudiante, así que Google Classroom no recibe ninguno de Recess.
privacy-host-title = Qué ve quien aloja el sitio
privacy-host = Las solicitudes de los archivos del sitio, con la dirección de red del dispositivo, como en cualquier página web. Las listas y los resultados viajan en la parte del enlace que los navegadores nunca envían al servidor. La página tiene prohibido comunicarse con cualquier otro sitio.
privacy-camera-title = Cámara y voz
privacy-camera = La cámara solo está encendida mientras un docente lee códigos. Sus imágenes se leen en el dispositivo, y no se guardan ni se envían. Las palabras se pronuncian solo con las voces del propio dispositivo. El micrófono no se usa nunca.
privacy-access-title = Quién puede ver los datos
privacy-access = Cualquier persona que pueda usar el navegador del dispositivo, o que reciba un resultado o un archivo exportado. No hay contraseñas y nada está cifrado. Conviene llevar el cuaderno de notas en el dispositivo del docente y tratar los archivos exportados como cualquier otro registro de la clase.
privacy-deleting-title = Cómo borrar los datos y cómo no perderlos
privacy-deleting = Se puede eliminar a un estudiante o una clase en la página Clase, y vaciar la página Resultados; o bien borrar todo en Progreso. El navegador también puede borrarlo todo sin avisar: Safari lo hace tras una semana sin visitas. Por eso los docentes deben exportar con regularidad, y el cuaderno de notas se lo recuerda.

lists-search = Buscar por nombre o palabra
lists-none-found = Ninguna lista coincide con la búsqueda.
list-duplicate = Duplicar
list-move = Mover
folder = Carpeta
folder-all = Todas las listas
folder-none = Sin carpeta
folder-move = Mover a una carpeta
folder-name = O escribe el nombre de una carpeta
weeks-found = Las semanas de este texto
weeks-save =
    { $count ->
        [one] Guardar como { $count } lista
       *[other] Guardar como { $count } listas, una por semana
    }
weeks-saved =
    { $count ->
        [one] Se guardó { $count } lista en la carpeta «{ $folder }».
       *[other] Se guardaron { $count } listas en la carpeta «{ $folder }».
    }
weeks-too-many = Aquí hay más de { $most } semanas: son demasiadas para crear una lista con cada una.

plan-heading = En varios días
plan-title = Planificar una semana
plan-of = Una semana con { $list }
plan-steps = Pasos, en este orden
plan-no-steps = Elige al menos un paso.
plan-no-list = Ninguna
plan-groups-note = Tus estudiantes solo ven una figura, y el mismo nombre para todas las listas. Dile a cada estudiante cuál es su figura, o dale a cada grupo su propio enlace. En un dispositivo compartido, la figura se asigna según los grupos de la página Clase.
plan-audience = Un enlace para
plan-everyone = Toda la clase
plan-no-code = Este plan es demasiado largo para un código QR, pero su enlace funciona. El enlace de un solo grupo es más corto.
plan-no-link = Este plan es demasiado largo para un enlace. Crea un enlace para cada grupo o usa listas más cortas.
week-which-shape = ¿Qué figura te dio tu profe?
week-shape =
    { $group ->
        [easier] Triángulo
        [harder] Cuadrado
       *[usual] Círculo
    }
week-other-shape = { $shape } no es mi figura
week-step-done = Hecho
week-step-next = Empieza aquí
week-step-later = Después
week-all-done = ¡Completaste toda la semana!
week-back = Volver a mi semana

elsewhere = En la plataforma de tu escuela
elsewhere-classroom = Google Classroom
elsewhere-embed = Insertar
elsewhere-snippet = Pega esto en el HTML de una página
scorm = Paquete SCORM
scorm-making = Creando el paquete…
scorm-partial = El paquete funciona, pero no se pudieron descargar algunos dibujos o las palabras de otro idioma. Vuelve a crearlo con conexión para incluirlos.

paper-pack = Cuadernillo para imprimir
paper-sheets = Hojas para imprimir. Las soluciones van al final.
paper-edition = N.º { $number }
paper-search = Sopa de letras
paper-search-task = Encuentra todas las palabras. Van hacia la derecha, hacia abajo y en diagonal hacia abajo.
paper-crossword = Crucigrama
paper-crossword-task = Escribe la palabra que corresponde a cada pista.
paper-across = Horizontales
paper-down = Verticales
paper-clue = { $clue } ({ $letters })
paper-cover = Mira, tapa, escribe y revisa
paper-cover-task = Mira la palabra y dila en voz alta. Tápala, escríbela y revísala.
paper-word = Palabra
paper-try = Intento { $number }
paper-cards = Tarjetas con dibujos
paper-draw = Haz el dibujo
paper-test-task = Escucha y escribe cada palabra.
paper-test-total = ______ de { $count }
paper-test-key = Di la palabra, luego su oración y otra vez la palabra.
paper-slip = Nota para casa
paper-slip-scan = Nuestras palabras para aprender. Escanea el código para practicarlas.
paper-slip-task = Nuestras palabras para aprender.
paper-too-long = Esta lista tiene más de { $most } palabras, así que solo se puede imprimir su hoja de Anagramas. Divídela en listas más cortas.
paper-not-in-search = La sopa de letras admite palabras de 2 a { $most } letras, así que no incluye { $words }.
paper-not-in-crossword = El crucigrama admite palabras de 2 a { $most } letras que tengan pista, así que no incluye { $words }.
paper-no-code = La nota para casa no lleva código, porque la lista es demasiado larga para un código o su enlace no apunta a ningún sitio web.
