maker-title = Editor de niveles
maker-line = Dibuja un laberinto y envíaselo a alguien.
maker-invitation = Crea tu propio nivel
maker-first-name = Mi nivel
maker-replaced = Este nivel reemplazó tu borrador.
maker-put-aside = Tu borrador anterior está ahora en «Mis niveles».
maker-map = El mapa del nivel
maker-keys = Muévete con las flechas y dibuja con Espacio. Con Mayús y una flecha, dibujas al moverte.
maker-cell = Fila { $row }, columna { $column }: { $thing }.
maker-cell-floor = Suelo
maker-cell-portal = Portal { $letter }
maker-cell-start =
    { $way ->
        [up] Inicio, hacia arriba
        [right] Inicio, hacia la derecha
        [down] Inicio, hacia abajo
       *[left] Inicio, hacia la izquierda
    }
maker-line-begun = Hay una línea empezada.
maker-tools = Dibujar
maker-tool =
    { $tool ->
        [wall] Muro
        [floor] Goma
        [portal] Portal
       *[start] Inicio
    }
maker-shapes = Con
maker-shape =
    { $shape ->
        [pen] Lápiz
        [line] Línea
       *[fill] Relleno
    }
maker-symmetries = Simetría
maker-symmetry =
    { $symmetry ->
        [across] Lado a lado
        [down] Arriba–abajo
        [both] Ambas
       *[none] Ninguna
    }
maker-redo = Rehacer
maker-text = Como texto
maker-text-help = # es un muro y . es suelo. Uno de los signos ^ > v < es la cabeza de la serpiente. Las letras de la A a la D son pares de portales.
maker-settings = Reglas
maker-name = Nombre
maker-target = Manzanas para superarlo
maker-columns = Columnas
maker-rows = Filas
maker-sources = Empezar otro
maker-built-in = Un nivel del juego
maker-from-built-in = Partir de ese nivel
maker-from-nothing = Partir de un tablero vacío
maker-open = Abrir un archivo
maker-not-a-level = «{ $file }» no es un nivel. Tu borrador sigue como estaba.

maker-working = Buscando cómo superarlo…
maker-clearable = Este nivel se puede superar.
maker-cleared-by-you = Este nivel se puede superar: tú ya lo lograste.
maker-unproven = Sin comprobar: no se encontró una solución en cinco segundos. Supéralo tú para comprobarlo.
maker-play = Jugarlo
maker-fill-in = Rellenarlas
fault-too-large = El mapa es demasiado grande. Cada lado puede tener hasta { $most } casillas.
fault-line = No se entiende la línea «{ $line }». Un nivel lleva «name:» y «apples:», y puede llevar «edges: open», «twists:» y «at once:» con 1, 3 o 5.
fault-twist = No hay ninguna variante llamada «{ $name }». Las que hay son: { $ids }.
fault-name = El nivel necesita un nombre («name:») de hasta { $most } caracteres.
fault-apples = El nivel necesita un número de manzanas («apples:»), de 1 a { $most }.
fault-no-map = El nivel no tiene mapa.
fault-ragged = Algunas filas del mapa son más cortas que otras.
fault-mark = El signo «{ $mark }» no significa nada en un mapa.
fault-portal = El portal { $letter } debe estar en dos casillas, ni más ni menos.
fault-no-start = La serpiente necesita una casilla de inicio.
fault-several-starts = Hay más de una casilla de inicio.
fault-no-room-behind = La serpiente necesita dos casillas libres detrás de la cabeza.
fault-walled-off = Hay casillas encerradas a las que la serpiente no puede llegar.
fault-no-way-round = La serpiente no tiene espacio para dar la vuelta.
fault-too-many-apples = No caben tantas manzanas. El máximo es { $most }.
fault-where = Mira la fila { $row }, columna { $column }.

maker-link = Enlace del nivel
maker-share-later = El nivel tendrá su enlace cuando se compruebe que se puede superar.
maker-mend-first = Primero corrige el nivel. Tu borrador está a salvo.
maker-export = Guardar archivo
maker-kept = Mis niveles
maker-kept-instead = Guardado en lugar de la versión anterior de «{ $name }».
maker-spare = Borrador
maker-in-pack = En el paquete
maker-pack-help = Marca varios niveles para enviarlos en un solo enlace.
maker-pack-limit = En un paquete caben hasta { $most } niveles.
maker-deleted = Se eliminó «{ $name }».
made-pack =
    { $count ->
        [one] Un paquete de { $count } nivel
       *[other] Un paquete de { $count } niveles
    }
made-explanation = Come suficientes manzanas para superar el laberinto.
made-proven = Este nivel se puede superar
made-unproven = Sin comprobar
made-keep = Guardar
made-keep-all = Guardar todos
made-kept = Guardado en el editor
made-not-stored = No se guardó: se perderá al cerrar esta página
made-back = Volver al editor
made-edit = Editar una copia
made-steps = Tus pasos: { $steps }. Los de la solución: { $proof }.
