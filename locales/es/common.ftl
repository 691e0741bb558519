page-title = { $title } · Recess
home = Inicio
back = Volver
close = Cerrar
cancel = Cancelar
save = Guardar
edit = Editar
copy = Copiar
delete = Eliminar
share = Compartir
undo = Deshacer
undone = Se deshizo.
not-undone = No se deshizo, porque ha cambiado desde entonces.
dismiss = Descartar
play = Jugar
pause = Pausar
resume = Seguir
speed = Velocidad
speed-times = { $times }×
percent = { $share } %
part-of-whole = { $part } de { $whole }
fraction = { $part }/{ $whole }
word-count =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
letter-count =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }

verdict-right = acierto
verdict-wrong = fallo
verdict-missed = sin resolver

home-tagline = Tres juegos rápidos. Sin anuncios ni cuentas.
home-games = Juegos
home-dailies = Retos de hoy
home-more = Más
home-stats = Progreso
home-continue = Continuar
home-teachers = Para docentes
home-teachers-line = Listas, hojas de trabajo, resultados
home-daily = Reto diario de { $game }: { $state }
home-daily-to-play = por jugar
home-daily-begun = empezado
home-daily-done = terminado
home-daily-streak = racha de { $days }

load-failed = No se pudo cargar una parte de Recess: { $cause }. Revisa tu conexión.
try-again = Reintentar

storage = Almacenamiento
storage-blocked = Este navegador bloquea el almacenamiento, así que no se guardará nada.
storage-full = El almacenamiento está lleno: lo nuevo solo durará hasta que se cierre esta página.
storage-newer = Una versión más nueva de Recess guardó datos aquí, así que algunos cambios no se pueden guardar. Recarga para actualizar.
storage-set-aside = Se apartaron algunos datos guardados que estaban dañados: { $things }. Se incluyen al exportar.
stored-things =
    { $kind ->
        [result]
            { $count ->
                [one] { $count } resultado
               *[other] { $count } resultados
            }
        [replay]
            { $count ->
                [one] { $count } repetición
               *[other] { $count } repeticiones
            }
        [list]
            { $count ->
                [one] { $count } lista de palabras
               *[other] { $count } listas de palabras
            }
        [game]
            { $count ->
                [one] { $count } partida guardada
               *[other] { $count } partidas guardadas
            }
       *[other]
            { $count ->
                [one] { $count } elemento pequeño
               *[other] { $count } elementos pequeños
            }
    }
export-your-data = Exporta tus datos

share-named = { $label }: compartir
copy-named = { $label }: copiar
copied = Copiado.
copy-by-hand = Seleccionado: cópialo a mano.
link-advice = Para abrir este enlace en otro lugar, hay que tener una copia de recess.html y pegarlo en Ajustes. O bien, { $link }.
link-advice-link = indica una dirección web

steering = Dirección
arrow-up = arriba
arrow-right = derecha
arrow-down = abajo
arrow-left = izquierda

difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
category-name =
    { $id ->
        [animals] Animales
        [arts-and-crafts] Arte y manualidades
        [birds] Aves
        [body] Cuerpo
        [bugs] Insectos y compañía
        [buildings-and-places] Edificios y lugares
        [clothes] Ropa
        [countries] Países
        [fairy-tales] Cuentos de hadas
        [family-and-friends] Familia y amigos
        [feelings] Emociones
        [food-and-drink] Comida y bebida
        [fruit-and-vegetables] Frutas y verduras
        [home] Casa
        [jobs] Profesiones
        [kitchen] Cocina
        [landscape] Paisaje
        [music] Música
        [numbers-and-shapes] Números y figuras
        [plants] Plantas
        [school] Escuela
        [science] Ciencia
        [sea-life] Vida marina
        [space] Espacio
        [sports] Deportes
        [technology] Tecnología
        [tools] Herramientas
        [toys-and-games] Juegos y juguetes
        [transport] Transporte
        [weather] Clima
       *[other] { $id }
    }

lists-title = Listas de palabras
list-title = Una lista de palabras
on-the-projector = En el proyector
results-title = Resultados de la clase
stats-title = Tu progreso
badges-title = Insignias
linked-list-title = Cómo funciona la serpiente
settings-title = Ajustes
spell = Ortografía
spell-step =
    { $id ->
        [look] Mira
        [build] Forma
        [fill] Completa
        [recall] Recuerda
        [test] Dictado
       *[ladder] Toda la escalera
    }
say = Escuchar
not-found-title = Ese enlace no se abre
back-to-games = Volver a los juegos
no-such-words = No hay palabras así.
missing-game = Esa partida no está en el historial de este navegador. Para enviarle una a alguien, usa su enlace de desafío.
missing-replay = La repetición de esa partida se borró para hacer espacio. El resultado sigue en tu historial.
fetch-network = falló la conexión
fetch-status = el servidor respondió con el error { $status }
fetch-damaged = el archivo llegó dañado
