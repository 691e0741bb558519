twists-line = Doce reglas locas para mezclar.
twists-choose = Mezcla las variantes que quieras
twists-at-once = Manzanas a la vez
twists-surprise = Sorpréndeme
twists-week = Mezcla semanal
twists-only-apples = Hay varias manzanas a la vez. Cómelas para crecer y llena el tablero.
twists-many = ¡{ $count } variantes a la vez! Sus dibujos están debajo del tablero, y sus reglas, en las opciones.
edges = Bordes
edges-closed = Cerrados
edges-open = Abiertos
twist-name =
    { $twist ->
        [walls] Muros
        [portals] Portales
        [flip] Al revés
        [runaway] Fuga
        [keys] Llaves
        [boxes] Cajas
        [poison] Veneno
        [statues] Estatuas
        [dark] A oscuras
        [mirror] Espejo
        [gaps] Huecos
       *[peaceful] Calma
    }
twist-help =
    { $twist ->
        [walls] Cada manzana levanta un muro.
        [portals] Entra por una manzana y sal por su gemela.
        [flip] Con cada manzana, tu cabeza y tu cola cambian de lugar.
        [runaway] Las manzanas tienen patas.
        [keys] Busca la llave para abrir la jaula.
        [boxes] Empuja la caja hasta su marca para abrir la jaula.
        [poison] Un hongo venenoso te quita una manzana.
        [statues] Cada manzana deja una copia tuya de piedra.
        [dark] Solo ves lo que alumbra tu linterna.
        [mirror] Tu reflejo come por ti. No lo toques.
        [gaps] Cruza tu propio cuerpo por sus huecos.
       *[peaceful] No puedes chocar. Solo come las manzanas.
    }
twist-news =
    { $news ->
        [jumped] ¡Por el portal!
        [flipped] ¡Media vuelta!
        [bolted] ¡Se escapa!
        [key] Tienes la llave.
        [pushed] Caja empujada.
        [delivered] La caja está en su lugar.
        [broke] La caja se rompió. Aquí va otra.
        [poisoned] ¡Puaj! Una manzana menos.
        [petrified] Se forma una estatua detrás de ti.
        [flared] Tu linterna brilla más.
        [reflection] Se la comió tu reflejo.
        [crossed] Cruzaste.
       *[bumped] ¡Pum! Gira para seguir.
    }

twist-thing =
    { $thing ->
        [apple] Manzana
        [portal] Manzana portal
        [cage] Manzana enjaulada
        [key] Llave
        [box] Caja
        [toadstool] Hongo venenoso
        [statue] Estatua
        [reflection] Reflejo
        [darkness] Oscuridad
        [new-wall] Muro nuevo
        [wall] Muro
        [edge] Borde
       *[body] Tu cuerpo
    }
twist-push =
    { $way ->
        [up] Lugar para empujar la caja hacia arriba ({ $pushes } más)
        [right] Lugar para empujar la caja a la derecha ({ $pushes } más)
        [down] Lugar para empujar la caja hacia abajo ({ $pushes } más)
       *[left] Lugar para empujar la caja a la izquierda ({ $pushes } más)
    }
outlook-thing = { $thing }: { $way }.
outlook-here = { $thing }: aquí.
twist-run-next = a un paso, { $thing }
twist-run =
    { $clear ->
        [one] { $clear } libre, luego { $thing }
       *[other] { $clear } libres, luego { $thing }
    }
twist-run-jump =
    { $clear ->
        [one] { $clear } libre con un salto en el paso { $step }, luego { $thing }
       *[other] { $clear } libres con un salto en el paso { $step }, luego { $thing }
    }
words-no-letter = ninguna letra

snake-twists-ahead = Ese era el último laberinto normal. Los siguientes tienen variantes.
snake-grand-finale = ¡Vacaciones!

snake-seat-first = Serpiente verde
snake-seat-third = Tercera serpiente
snake-seat-fourth = Cuarta serpiente
snake-seat-person = Una persona
snake-seat-nobody = Ninguna
snake-steers-with =
    { $person ->
        [1] { $side }: W, A, S, D.
        [2] { $side }: las flechas.
        [3] { $side }: I, J, K, L.
       *[other] { $side }: T, F, G, H.
    }
snake-steer-pads = Cada persona tiene sus botones de flechas.
snake-steer-gamepads = También sirven los controles de videojuegos, uno por persona.

snake-words-line = Come una palabra, letra a letra.
words-word = Palabra
words-slips = Fallos
words-look = Mira y recuerda: { $word }
words-right = ¡{ $letter }, sí!
words-wrong = No es la { $letter }.
words-spelled = ¡{ $word }!
words-done = ¡Te comiste todas las palabras!
words-flawless = { $count } de { $words } sin fallos
words-tricky = Para repasar: { $words }.
