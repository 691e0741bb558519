settings-look = Aspecto y sonido
settings-controls = Controles
settings-credits = Tus ajustes se quedan en este navegador. Las palabras en inglés vienen de { $source }, de Kevin Atkinson y otros; en Licencias están los créditos de los demás idiomas y de los dibujos.
settings-word-source = SCOWL
settings-licences = Licencias

switch-off = No
switch-on = Sí
match-device = Automático
setting-theme = Tema
theme-light = Claro
theme-dark = Oscuro
setting-sound = Sonido
setting-motion = Movimiento
motion-full = Completo
motion-reduced = Reducido
setting-stretch = Reloj en los juegos de palabras
setting-stretch-note = Con más tiempo, los puntos se cuentan como con el reloj normal. Esas partidas se marcan como asistidas.
stretch-times =
    { $times ->
        [1] Normal
        [2] Tiempo { $times }×
       *[other] { $times }×
    }
setting-by-move = Serpiente paso a paso
setting-by-move-note = La serpiente da un paso con cada tecla y dice qué hay delante y dónde está la manzana. Esas partidas se marcan como asistidas.
setting-keys = Teclado
keys-qwerty = QWERTY
keys-azerty = AZERTY
keys-qwertz = QWERTZ
keys-alphabetical = A-Z
setting-pad = Flechas en pantalla para Serpiente
setting-letters = Las teclas de letras funcionan
reach-screen = En todo el juego
reach-focus = Solo en la palabra o el tablero
setting-picture = Dibujo del Ahorcado
picture-gallows = Horca
picture-balloons = Globos
picture-snowman = Muñeco de nieve
setting-allowance = Fallos permitidos

links = Enlaces
links-open-one = Abrir un enlace de otra copia
links-open = Abrir
links-not-ours = Ese no es un enlace de Recess: no lleva #.
links-site = La dirección web de un sitio de Recess, para los enlaces que crees
links-bad-site = Una dirección web empieza con https://.
setting-vibration = Vibración en Serpiente
setting-skin = Serpiente
setting-ground = Colores del tablero
setting-more-looks = Gana más diseños con las insignias
