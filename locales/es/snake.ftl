snake = Serpiente
snake-tagline = Come, crece y cuidado con tu cola.

snake-classic-explanation = Creces al avanzar y cada paso da puntos. Alcanza las manzanas antes de que desaparezcan.
snake-arcade = Arcade
snake-arcade-explanation = Come manzanas para crecer y llena el tablero para ganar. Las manzanas doradas no esperan.
snake-wrap = Sin bordes
snake-wrap-explanation = Come manzanas para crecer. Los bordes están abiertos: sales por uno y vuelves por el otro.
snake-levels = Niveles
snake-levels-explanation = Come suficientes manzanas para superar el laberinto. Cuantos menos rodeos des, más estrellas ganas.
snake-versus = Versus
snake-versus-explanation = Aguanta más que las otras serpientes: hasta tres, de otras personas o de la computadora. Gana quien llegue a cinco.
snake-words = Comeletras
twists = Variantes
snake-watch = Mirar
snake-words-explanation = Come las letras de cada palabra en orden. Una letra equivocada resta puntos, pero no puedes chocar.
snake-watch-explanation = El piloto automático llena el tablero y muestra su plan. Gira para tomar el control.
snake-daily-explanation = Un laberinto al día, el mismo para todos. Come 20 manzanas en un solo intento para ganar el reto.
snake-classic-line = Crece y avanza sin parar.
snake-arcade-line = Come manzanas. Llena el tablero.
snake-wrap-line = Sal por un lado, entra por el otro.
snake-levels-line = 48 laberintos de tres estrellas.
snake-versus-line = Hasta cuatro, personas o computadora.
snake-watch-line = Mira al piloto automático.
snake-daily-line = El laberinto de hoy, una sola vez.

snake-board = Tablero
snake-dimensions = { $columns }×{ $rows }
snake-size-small = Pequeño { $dimensions }
snake-size-medium = Mediano { $dimensions }
snake-size-large = Grande { $dimensions }
snake-size-tall = Alto { $dimensions }
snake-speed-slowest = Muy lenta
snake-speed-slow = Lenta
snake-speed-medium = Media
snake-speed-fast = Rápida
snake-speed-fastest = Máxima
snake-against = Contra
snake-against-friend = Otra persona
snake-against-easy = Computadora fácil
snake-against-normal = Computadora normal
snake-against-hard = Computadora difícil
snake-rival-easy = Rival fácil
snake-rival-normal = Rival normal
snake-rival-hard = Rival difícil

snake-levels-title = Niveles de Serpiente
snake-level-map = Mapa
snake-choose-level = Elige un nivel en el mapa
snake-star-count = { $stars } de { $most } estrellas
snake-level-number = Nivel { $level }
snake-level-title = Nivel { $level }: { $name }
snake-level-name =
    { $level ->
        [1] Cuatro piedras
        [2] ¡Sonríe!
        [3] El partidito
        [4] Vuelta a la manzana
        [5] Cuatro cuadros
        [6] El atajo
        [7] La rayuela
        [8] Los vecinos
        [9] Día de cometas
        [10] El molinete
        [11] Lentes de profe
        [12] Busca tu pupitre
        [13] Escalera arriba
        [14] Las olas
        [15] Mariposa
        [16] Castillo de arena
        [17] Día del deporte
        [18] Cambio de clase
        [19] Muro de ladrillos
        [20] Carrera de caracoles
        [21] En el blanco
        [22] Feria de ciencias
        [23] La biblioteca
        [24] A casa
        [25] En obras
        [26] Ladrillo a ladrillo
        [27] Madrigueras
        [28] Dos patios
        [29] Media vuelta
        [30] Adelante y atrás
        [31] ¡Que te atrapo!
        [32] Perro pastor
        [33] Objetos perdidos
        [34] El conserje
        [35] ¡A ordenar!
        [36] El almacén
        [37] De excursión
        [38] Ronda de hadas
        [39] Las estatuas
        [40] El museo
        [41] Luces apagadas
        [42] Cuento de miedo
        [43] El copión
        [44] Casa de los espejos
        [45] Salto de rana
        [46] Juego de hilos
        [47] Rato de calma
        [48] Último día de clases
       *[other] Nivel { $level }
    }

snake-race-the-ghost = Compite con el fantasma
snake-you-are-green = Tu serpiente es la verde, a la izquierda.
snake-you-are-green-above = Tu serpiente es la verde, arriba.
snake-steer-keys = Gira con las flechas o con W, A, S y D.
snake-steer-touch = Desliza el dedo en cualquier parte para girar.
snake-steer-two-keys = Verde gira con W, A, S y D, y Azul, con las flechas.
snake-steer-two-touch = Verde desliza el dedo en el lado izquierdo de la pantalla, y Azul, en el derecho.
snake-step-keys = Cada flecha da un paso. Espacio repite lo que hay alrededor.
snake-step-touch = Das un paso al tocar una flecha o deslizar el dedo.

snake-board-label = El tablero: { $rows } filas por { $columns } columnas
snake-length = Largo
snake-apples = Manzanas
snake-ghost = Fantasma
snake-best = Récord
snake-new-best = ¡Récord!
snake-ate = ¡Manzana! +{ $points }
snake-ate-golden = ¡Manzana dorada! +{ $points }
snake-crashed = Chocaste cuando medías { $length }.
snake-did-it = ¡Lo lograste!
snake-autopilot = Automático
snake-take-over = Juego yo
snake-taken-over = ¡Toda tuya! Esta partida cuenta como asistida.

snake-side =
    { $side ->
        [green] Verde
        [blue] Azul
        [orange] Naranja
        [purple] Morado
        [you] Tú (verde)
       *[rival] Rival
    }
snake-round = Ronda { $round }.
snake-draw = Empate.
snake-you-are-out = Quedaste fuera.
snake-all-out = Todos quedaron fuera.
snake-longest-takes-it = La más larga gana la ronda.
snake-takes-round =
    { $side ->
        [green] Verde gana la ronda.
        [blue] Azul gana la ronda.
        [orange] Naranja gana la ronda.
        [purple] Morado gana la ronda.
        [you] Ganas la ronda.
       *[rival] Tu rival gana la ronda.
    }
snake-wins =
    { $side ->
        [green] ¡Gana Verde!
        [blue] ¡Gana Azul!
        [orange] ¡Gana Naranja!
        [purple] ¡Gana Morado!
        [you] ¡Ganaste!
       *[rival] ¡Gana tu rival!
    }
snake-match-score = { $first }–{ $second }
snake-round-count =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }

snake-game-over = Fin de la partida
snake-maze-cleared = ¡Laberinto superado!
snake-you-filled = ¡Llenaste el tablero!
snake-autopilot-filled = ¡El piloto automático llenó el tablero!
snake-apple-count =
    { $count ->
        [one] { $count } manzana
       *[other] { $count } manzanas
    }
snake-final-length = largo { $length }
snake-level-cleared = ¡Nivel { $level } superado!
snake-stars = { $stars } de 3 estrellas
snake-star-limits = Diste { $steps } pasos. Con { $three } o menos ganabas tres estrellas, y con { $two } o menos, dos.
snake-next-level = Siguiente
snake-finale = ¡Por fin en casa!
snake-all-cleared = Superaste todos los laberintos.
snake-some-left = Ese era el último laberinto. Aún te esperan otros en el mapa.
snake-result-length = Largo { $length }
snake-result-rounds = Verde { $green }, Azul { $blue }
snake-side-rounds = { $side }: { $rounds }

snake-steer-to-go-on = Elige una dirección para seguir.
snake-no-turning-back = No puedes dar marcha atrás.
outlook-no-apple = Aún no hay manzana.
outlook-apple =
    { $kind ->
        [golden] Dorada: { $way }.
       *[plain] Manzana: { $way }.
    }
outlook-passing-apple =
    { $kind ->
        [golden]
            { $steps ->
                [one] Dorada: { $way }, durante { $steps } paso.
               *[other] Dorada: { $way }, durante { $steps } pasos.
            }
       *[plain]
            { $steps ->
                [one] Manzana: { $way }, durante { $steps } paso.
               *[other] Manzana: { $way }, durante { $steps } pasos.
            }
    }
outlook-leg =
    { $way ->
        [up] { $cells } arriba
        [right] { $cells } a la derecha
        [down] { $cells } abajo
       *[left] { $cells } a la izquierda
    }
outlook-ahead =
    { $way ->
        [up] Vas hacia arriba: { $run }.
        [right] Vas a la derecha: { $run }.
        [down] Vas hacia abajo: { $run }.
       *[left] Vas a la izquierda: { $run }.
    }
outlook-side =
    { $way ->
        [up] Arriba: { $run }.
        [right] Derecha: { $run }.
        [down] Abajo: { $run }.
       *[left] Izquierda: { $run }.
    }
outlook-blocked =
    { $obstacle ->
        [edge] el borde cierra el paso
        [wall] un muro cierra el paso
        [body] tu cuerpo cierra el paso
       *[rival] tu rival cierra el paso
    }
outlook-clear =
    { $obstacle ->
        [edge]
            { $clear ->
                [one] { $clear } libre, luego el borde
               *[other] { $clear } libres, luego el borde
            }
        [wall]
            { $clear ->
                [one] { $clear } libre, luego un muro
               *[other] { $clear } libres, luego un muro
            }
        [body]
            { $clear ->
                [one] { $clear } libre, luego tu cuerpo
               *[other] { $clear } libres, luego tu cuerpo
            }
       *[rival]
            { $clear ->
                [one] { $clear } libre, luego tu rival
               *[other] { $clear } libres, luego tu rival
            }
    }
outlook-jump =
    { $obstacle ->
        [edge]
            { $clear ->
                [one] { $clear } libre con un salto en el paso { $step }, luego el borde
               *[other] { $clear } libres con un salto en el paso { $step }, luego el borde
            }
        [wall]
            { $clear ->
                [one] { $clear } libre con un salto en el paso { $step }, luego un muro
               *[other] { $clear } libres con un salto en el paso { $step }, luego un muro
            }
        [body]
            { $clear ->
                [one] { $clear } libre con un salto en el paso { $step }, luego tu cuerpo
               *[other] { $clear } libres con un salto en el paso { $step }, luego tu cuerpo
            }
       *[rival]
            { $clear ->
                [one] { $clear } libre con un salto en el paso { $step }, luego tu rival
               *[other] { $clear } libres con un salto en el paso { $step }, luego tu rival
            }
    }
