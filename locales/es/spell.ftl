spell-explanation = Cada palabra que escribes bien sube un escalón. ¡Llévalas todas hasta la estrella!
spell-explanation-test = Un intento por palabra. Verás tu resultado al final.
spell-rounds = de diez en diez
spell-no-voice = Este dispositivo no tiene voz para este idioma: { $language }. En su lugar, verás una pista, un dibujo o la palabra por un momento.
spell-reverse = Al revés
spell-choose-rung = Elige un escalón
spell-save-list = Guardar en mis listas
spell-more-lists = Más listas

spell-task-look = Mira la palabra y cópiala.
spell-task-build = Forma la palabra. ¡Sobran algunas fichas!
spell-task-fill = Completa con las letras que faltan.
spell-task-recall = Mira, tapa y escribe.
spell-task-test = Escribe la palabra.
spell-ladder = Escalón: { $rung }. Palabras que ya lo pasaron: { $climbed } de { $words }.
spell-field = Tu respuesta
spell-look = Mirar
spell-cover = Tapar
spell-check = Revisar
spell-hand-in = Seguir
spell-pass = No lo sé
spell-unheard = No la oigo
spell-no-tile = No hay ficha con la { $letter }.
spell-fill-all = Primero completa todos los espacios.
key-capital = Mayúscula

say-again = Otra vez
say-slowly = Más lento
say-named = Escuchar { $word }

spell-right = ¡Sí: { $word }!
spell-streak = { $word }: ¡{ $count } seguidas!
spell-correction = Se escribe { $word }
spell-go-on = Seguir
spell-passed = sin intentar
slip-left-out = falta «{ $letter }»
slip-added = sobra «{ $letter }»
slip-replaced = «{ $written }» en lugar de «{ $wanted }»
slip-swapped = letras invertidas: «{ $written }» en lugar de «{ $wanted }»

spell-climbed = ¡Arriba!
spell-next = Ahora: { $step }
spell-break = O juega antes con estas palabras:
spell-back = Volver a Ortografía
spell-round-done = ¡Ronda { $round } de { $rounds } terminada!
spell-next-round = Más palabras
spell-all-right = ¡Todas bien!
spell-well-done = ¡Muy bien!
spell-keep-going = ¡Buen intento!
spell-words-right = Palabras correctas
spell-coming-back =
    { $count ->
        [one] La palabra que fallaste vuelve mañana.
       *[other] Las { $count } palabras que fallaste vuelven mañana.
    }

review-title = Repaso
review-due =
    { $count ->
        [one] { $number } palabra para repasar
       *[other] { $number } palabras para repasar
    }
review-explanation =
    { $count ->
        [one] { $count } palabra, con un solo intento.
       *[other] { $count } palabras, con un intento para cada una, en cinco minutos como máximo.
    }
review-empty = Si fallas una palabra de una lista, vuelve aquí después de 1, 2, 4, 8 y 16 días, hasta que te la sepas.
review-all-known = Ya te sabes todas las palabras que habías fallado.
review-next = El próximo repaso es el { $date }.
review-new = Nuevas
review-learning = En práctica
review-known = Aprendidas

shelf-own = Tus propias palabras
shelf-name =
    { $id ->
        [pictures] Primeras palabras en inglés, con dibujos
        [england] Listas escolares de Inglaterra, de 1.º a 6.º
        [dolch] Palabras frecuentes en inglés, de Dolch
        [everyday-1] Inglés cotidiano: inicial
        [everyday-2] Inglés cotidiano: básico
        [everyday-3] Inglés cotidiano: intermedio
       *[patterns] Patrones ortográficos del inglés
    }
shelves-credits = Las listas de Inglaterra proceden del currículo nacional del Department for Education, bajo la Open Government Licence v3.0. Las palabras frecuentes las eligió Edward Dolch. Las demás listas y todas las oraciones las escribió un modelo de IA.

settings-reading = Lectura
aids = Ayudas para leer
aid-small = Minúsculas
aid-picture = Dibujo grande
aid-abc = Teclas de la A a la Z
aid-spacing = Más espaciado
aid-plain = Fondo liso
aid-typeface = Letra fácil de leer

term-ladder = Escalera de ortografía
term-test = Dictado de palabras
term-capitals = Mayúsculas
term-must-be-right = Deben coincidir
term-do-not-count = No cuentan
direction = Tus estudiantes escriben
direction-words = Las palabras, como { $word }
direction-clues = Las pistas, como { $word }
direction-language = Idioma de las pistas
verdict-with-help = con ayuda
pupil-right =
    { $count ->
        [one] { $count } acierto
       *[other] { $count } aciertos
    }
pupil-with-help = { $count } con ayuda
results-looked = miró antes
results-note-spelling = Las palabras más difíciles van primero, con lo que escribió cada estudiante. El número pequeño cuenta los intentos fallidos en los escalones anteriores.
csv-prompt = Dictado
csv-written = { $word }: escrito
