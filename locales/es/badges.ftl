badges-count = Tienes { $earned } de { $all }
badges-general = Los tres juegos
badge-earned = Ganada el { $date }
badge-not-yet = Aún no la tienes
badge-unlocks = Desbloquea: { $prize }
badge-use = Usar { $prize }
badge-new =
    { $count ->
        [one] Nueva insignia: { $names }
       *[other] Nuevas insignias: { $names }
    }
badge-unlocked = Desbloqueaste: { $prizes }
badge-name =
    { $id ->
        [first-word] Primera palabra
        [three-words] Triplete
        [flawless] Impecable
        [close-call] Por un pelo
        [hard-words] Palabras mágicas
        [streak-five] En racha
        [streak-fifteen] Imparable
        [outwitted] Pura astucia
        [stumped] Sin respuesta
        [duellist] Duelista
        [snack] La merienda
        [feast] Banquete
        [giant] Gigante
        [full-board] No cabe más
        [marathon] Maratón
        [globetrotter] Trotamundos
        [explorer] A explorar
        [home-time] A casa
        [rival] Buen partido
        [champion] Medalla de oro
        [unscrambled] Sin enredos
        [quick] Mente veloz
        [perfect-ten] Diez de diez
        [hundred-words] Comelibros
        [tough-tiles] Fichas difíciles
        [hunter] Cazapalabras
        [all-rounder] Todoterreno
        [full-day] Día completo
        [three-days] Tres seguidos
        [week] Semana entera
        [curious] Curiosidad
        [challenger] Valiente
       *[other] { $id }
    }
badge-task =
    { $id ->
        [first-word] Adivina una palabra.
        [three-words] Adivina tres palabras.
        [flawless] Adivina una palabra sin fallar.
        [close-call] Adivina una palabra después de seis fallos o más.
        [hard-words] Adivina cinco palabras en Difícil.
        [streak-five] Llega a cinco palabras en Racha.
        [streak-fifteen] Llega a 15 palabras en Racha.
        [outwitted] Gana en el modo Tramposo.
        [stumped] Piensa una palabra que la computadora no pueda adivinar.
        [duellist] Juega un duelo con alguien.
        [snack] Crece hasta medir 10.
        [feast] Crece hasta medir 25 en Arcade o Sin bordes.
        [giant] Crece hasta medir 60 en Arcade o Sin bordes.
        [full-board] Llena el tablero en Arcade o Sin bordes.
        [marathon] Consigue 500 puntos en Clásico.
        [globetrotter] Crece hasta medir 20 en Sin bordes.
        [explorer] Supera tres niveles.
        [home-time] Supera 24 niveles.
        [rival] Gánale a la computadora en Versus.
        [champion] Gánale a la computadora difícil en Versus.
        [unscrambled] Resuelve una palabra.
        [quick] Resuelve ocho palabras en una partida de Clásico.
        [perfect-ten] Resuelve las diez palabras en Sin prisa.
        [hundred-words] Resuelve o encuentra 100 palabras.
        [tough-tiles] Resuelve cinco palabras en una partida en Difícil.
        [hunter] Llega a la tercera ronda de Cazapalabras.
        [all-rounder] Juega los tres juegos.
        [full-day] Juega los tres retos diarios en su día.
        [three-days] Gana un reto diario tres días seguidos.
        [week] Gana un reto diario siete días seguidos.
        [curious] Prueba diez modos distintos.
        [challenger] Acepta un desafío o compite con tu fantasma.
       *[other] { $id }
    }
look-name =
    { $id ->
        [green] Verde
        [berry] Mora
        [tiger] Tigre
        [coral] Coral
        [golden] Dorada
        [lawn] Césped
        [beach] Playa
        [space] Espacio
        [ice] Hielo
        [cat] Gato
        [sandcastle] Castillo de arena
        [dragon] Dragón
       *[other] { $id }
    }
prize-name =
    { $id ->
        [berry] Serpiente color mora
        [tiger] Serpiente tigre
        [coral] Serpiente coral
        [golden] Serpiente dorada
        [beach] Tablero de playa
        [space] Tablero espacial
        [ice] Tablero de hielo
        [cat] Dibujo del gato
        [sandcastle] Dibujo del castillo
        [dragon] Dibujo del dragón
       *[other] { $id }
    }
