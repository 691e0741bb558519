hangman = Ahorcado
hangman-tagline = Adivina la palabra, letra por letra.

hangman-classic-explanation = Encuentra todas las letras antes de llegar al límite de fallos.
hangman-streak = Racha
hangman-streak-explanation = Una palabra tras otra, cada vez más difícil, hasta que pierdas una.
hangman-duel = Duelo
hangman-duel-explanation = Quien adivina se lleva el punto si acierta; si no, es para quien puso la palabra.
hangman-evil = Tramposo
hangman-evil-explanation = La palabra cambia para esquivarte, pero nunca miente. Acorrálala.
hangman-reverse = Al revés
hangman-reverse-explanation = Piensa una palabra y yo la adivino. Ganas puntos por cada letra que yo falle.
hangman-daily-explanation = Una palabra al día, la misma para todos.

hangman-controls = Escribe o toca letras para adivinar cada palabra.
hangman-picture = Un dibujo con { $bad } de { $allowed } fallos
hangman-bad-guesses = Fallos
hangman-left = Quedan
hangman-guessed = Probaste:
hangman-streak-length = Racha { $count }
costs-guesses =
    { $count ->
        [one] −{ $count } intento
       *[other] −{ $count } intentos
    }

hangman-length =
    { $count ->
        [one] La respuesta tiene { $count } letra.
       *[other] La respuesta tiene { $count } letras.
    }
hangman-resumed =
    { $left ->
        [one] Sigue jugando: te queda { $left } intento.
       *[other] Sigue jugando: te quedan { $left } intentos.
    }
hangman-topic = Tema: { $topic }.
hangman-hit =
    { $times ->
        [one] Sí, la palabra tiene la letra { $letter }.
       *[other] Sí, la palabra tiene la { $letter } { $times } veces.
    }
hangman-miss = No, la palabra no tiene la { $letter }.
hangman-clue-bought = La pista te costó un intento.
hangman-state = { $state }. Intentos que quedan: { $left }.
hangman-won = Ganaste. La palabra es { $word }.
hangman-lost = Perdiste. La palabra era { $word }.
hangman-time-up = Se acabó el tiempo.
hangman-answer-said = La palabra era { $word }.

hangman-repeated = Ya probaste la { $letter }. No pierdes nada.
hangman-only-letters = Solo valen las letras. No pierdes nada.
hangman-last-guess = No puedes gastar tu último intento en la pista.
hangman-finished = Esta palabra ya terminó.
hangman-contradiction = Esa palabra no encaja con lo que se ha mostrado.
hangman-unfinished = Primero termina esta palabra.
hangman-evil-no-clues = El rival tramposo no da pistas.

hangman-answer = La palabra era { $word }
hangman-flawless = ¡Impecable! +{ $points }
hangman-just-in-time = ¡Justo a tiempo! +{ $points }
hangman-got-it = ¡La adivinaste! +{ $points }
hangman-so-close = ¡Por poco!
hangman-tricky = Esa era complicada
hangman-tally = Adivinaste { $won } de { $met }
hangman-streak-over =
    { $count ->
        [one] Fin de la racha: { $count } palabra
       *[other] Fin de la racha: { $count } palabras
    }
hangman-next-word = Siguiente
hangman-another-word = Otra palabra
hangman-new-streak = Nueva racha

duel-standing = Jugador 1: { $first } · Jugador 2: { $second }
duel-guessing = Jugador { $player } adivina
duel-new = Nuevo duelo
duel-ended = El último duelo terminó { $first }–{ $second }.
duel-set-a-word = Jugador { $player }, pon una palabra
duel-look-away = Jugador { $player }, ¡no mires!
duel-secret = Palabra o frase secreta
duel-show-typing = Ver lo que escribo
duel-clue = Pista (opcional)
duel-no-letters = Esa palabra no tiene letras.
duel-too-long = Esa palabra tiene más de { $most } caracteres.
duel-start = A adivinar
duel-send = Enviar enlace
duel-link = Un enlace a esta palabra
duel-point = Punto para Jugador { $player }
duel-swap = Cambiar turno

thinking = Pensando…
review-region = Letra por letra
review-guess = Letra
coach-title = Análisis
coach-skill = Habilidad
coach-luck = Suerte
coach-summary = Tus letras tenían el { $share } % de las probabilidades de las mejores letras. Con esas mismas probabilidades, { $worse } de cada 100 personas acertarían menos que tú.
coach-summary-with-clue = Tus letras tenían el { $share } % de las probabilidades de las mejores letras. Antes de la pista, y con esas mismas probabilidades, { $worse } de cada 100 personas acertarían menos que tú.
coach-summary-after-clue = Tus letras tenían el { $share } % de las probabilidades de las mejores letras.
coach-clue-credit = El análisis no entiende las pistas, así que cada acierto posterior cuenta por completo como habilidad.
coach-possible = Palabras posibles
coach-chance = Prob.
coach-best = Mejor letra
coach-yours = ¡La tuya!
coach-method-topic = El análisis solo usa lo que tú viste y cuenta las palabras entre nuestras respuestas del tema { $topic }.
coach-method-answers = El análisis solo usa lo que tú viste y cuenta las palabras entre todas nuestras respuestas.
coach-method-dictionary = El análisis solo usa lo que tú viste y cuenta las palabras de todo el diccionario.
coach-method-best = La mejor letra es la que hace perder menos palabras al final, y no siempre es la más probable.
coach-not-plain = El análisis solo funciona con palabras sueltas, en los idiomas en que Recess tiene respuestas.
coach-unknown = No hay análisis para esta palabra porque no la conocemos.
coach-no-guesses = No hay letras que analizar.
confession-title = Cómo te esquivó
confession-summary =
    { $count ->
        [one] Empezó con { $word } y cambió de palabra { $count } vez.
       *[other] Empezó con { $word } y cambió de palabra { $count } veces.
    }
confession-words-left = Quedaban
confession-deed = Qué hizo
confession-narrowed = { $before } → { $after }
confession-dropped = Cambió { $dropped } por { $held }
confession-kept = Siguió con { $held }

reverse-think-of-a-word = Piensa una palabra
reverse-how-many = ¿Cuántas letras tiene?
reverse-second-digit = 1… Escribe la segunda cifra.
reverse-lengths = El largo de tu palabra
reverse-your-word = Tu palabra
reverse-place = Lugar { $place }: { $letter }
reverse-place-blank = Lugar { $place }: vacío
reverse-my-misses = Mis fallos
reverse-any = ¿Tiene { $letter } ?
reverse-answer =
    { $count ->
        [0] No tiene { $letter }
        [one] Listo: { $letter } en { $count } lugar
       *[other] Listo: { $letter } en { $count } lugares
    }
reverse-keys = Marca los lugares con los números. Enter responde y Retroceso deshace.
reverse-length = { $count } letras. Déjame pensar…
reverse-asked = ¿Tiene alguna { $letter }? Marca cada lugar donde va.
reverse-undone = Se deshizo. ¿Tiene alguna { $letter }?
reverse-hit =
    { $count ->
        [one] La { $letter } va en { $count } lugar.
       *[other] La { $letter } va en { $count } lugares.
    }
reverse-miss = No tiene { $letter }: puntos para ti.
reverse-marked = Lugar { $place } marcado.
reverse-cleared = Lugar { $place } desmarcado.
reverse-bad-length = Piensa una palabra de { $fewest } a { $most } letras.
reverse-out-of-turn = Ahora no toca eso.
reverse-bad-letter = Ahora no se puede probar la { $letter }.
reverse-not-blank = Una letra solo puede ir en un lugar vacío.
reverse-nothing-to-undo = No hay nada que deshacer.
reverse-sure = Creo que es { $word }
reverse-knows-answers =
    { $count ->
        [one] Conozco { $count } palabra común así
       *[other] Conozco { $count } palabras comunes así
    }
reverse-knows-words =
    { $count ->
        [one] Mi diccionario tiene { $count } palabra así
       *[other] Mi diccionario tiene { $count } palabras así
    }
reverse-knows-none = No conozco esta palabra, pero lo intentaré
reverse-needs-dictionary = Para esta necesito mi diccionario grande
reverse-retry = No se cargó. Reintentar
reverse-i-won = ¡La adiviné!
reverse-your-word-is = Tu palabra es { $word }
reverse-you-won = ¡Me ganaste!
reverse-word-chosen = La palabra que elegiste
reverse-ask-word = ¿Cuál era tu palabra?
reverse-fits = { $word } encaja con todo lo que dijiste. ¡Bien jugado!
reverse-slips = Eso no encaja con lo que dijiste sobre { $letters }.
reverse-other-length =
    { $typed ->
        [one] Esa palabra tiene { $typed } letra, pero la tuya tenía { $said }.
       *[other] Esa palabra tiene { $typed } letras, pero la tuya tenía { $said }.
    }
reverse-not-plain = Escribe una sola palabra, con las letras del idioma de esta partida.

hangman-classic-line = Una palabra, letra por letra.
hangman-streak-line = ¿Cuántas palabras seguidas?
hangman-duel-line = Pon una palabra y adivina otra.
hangman-evil-line = La computadora hace trampa. Gánale.
hangman-reverse-line = Tú piensas, la computadora adivina.
hangman-daily-line = La palabra de hoy, una sola vez.
