snake = Snake
snake-tagline = Friss, wachse und beiß dich nicht.
snake-classic-explanation = Du wächst unterwegs, und jeder Schritt bringt Punkte. Schnapp dir die Äpfel, bevor sie verschwinden.
snake-arcade = Arcade
snake-arcade-explanation = Friss Äpfel, um zu wachsen, und fülle das Spielfeld, um zu gewinnen. Goldäpfel warten nicht.
snake-wrap = Randlos
snake-wrap-explanation = Friss Äpfel, um zu wachsen. Die Ränder sind offen: Auf der einen Seite geht es raus, auf der anderen wieder rein.
snake-levels = Level
snake-levels-explanation = Friss genug Äpfel, um das Labyrinth zu schaffen. Je weniger Umwege du machst, desto mehr Sterne bekommst du.
snake-versus = Match
snake-versus-explanation = Halte länger durch als bis zu drei andere Schlangen, gelenkt von Menschen oder vom Computer. Wer zuerst fünf Runden holt, gewinnt.
snake-words = Wortschlange
twists = Extras
snake-watch = Zusehen
snake-words-explanation = Friss die Buchstaben jedes Worts der Reihe nach. Ein falscher Buchstabe kostet Punkte, aber Zusammenstöße gibt es nicht.
snake-watch-explanation = Der Autopilot füllt das Spielfeld und zeigt seinen Plan. Lenke, um zu übernehmen.
snake-daily-explanation = Ein Labyrinth pro Tag, für alle dasselbe. Friss 20 Äpfel im ersten Anlauf, um das Tagesrätsel zu gewinnen.
snake-classic-line = Immer länger, immer weiter.
snake-arcade-line = Friss Äpfel. Füll das Spielfeld.
snake-wrap-line = Hier raus, drüben wieder rein.
snake-levels-line = 48 Labyrinthe, je drei Sterne.
snake-versus-line = Bis zu vier, Mensch oder Computer.
snake-watch-line = Sieh dem Autopiloten zu.
snake-daily-line = Das Labyrinth von heute, eine Chance.
snake-board = Spielfeld
snake-dimensions = { $columns }×{ $rows }
snake-size-small = Klein { $dimensions }
snake-size-medium = Mittel { $dimensions }
snake-size-large = Groß { $dimensions }
snake-size-tall = Hoch { $dimensions }
snake-speed-slowest = Sehr langsam
snake-speed-slow = Langsam
snake-speed-medium = Mittel
snake-speed-fast = Schnell
snake-speed-fastest = Rasant
snake-against = Gegen
snake-against-friend = Mensch
snake-against-easy = Computer, leicht
snake-against-normal = Computer, normal
snake-against-hard = Computer, schwer
snake-rival-easy = Gegner: leicht
snake-rival-normal = Gegner: normal
snake-rival-hard = Gegner: schwer
snake-levels-title = Snake-Level
snake-level-map = Levelkarte
snake-choose-level = Level auf der Karte wählen
snake-star-count = { $stars } von { $most } Sternen
snake-level-number = Level { $level }
snake-level-title = Level { $level }: { $name }
snake-level-name =
    { $level ->
        [1] Vier Steine
        [2] Bitte lächeln
        [3] Bolzplatz
        [4] Um den Block
        [5] Vier Felder
        [6] Abkürzung
        [7] Hüpfkästchen
        [8] Nebenan
        [9] Drachensteigen
        [10] Windrädchen
        [11] Lehrerbrille
        [12] Finde deinen Platz
        [13] Treppauf
        [14] Wellengang
        [15] Schmetterling
        [16] Sandburg
        [17] Sportfest
        [18] Klassentausch
        [19] Ziegelmauer
        [20] Schneckenrennen
        [21] Volltreffer
        [22] Forschertag
        [23] Die Bücherei
        [24] Schulschluss
        [25] Baustelle
        [26] Stein auf Stein
        [27] Kaninchenbau
        [28] Zwei Schulhöfe
        [29] Kehrtwende
        [30] Einmal hin, einmal her
        [31] Fangen
        [32] Hütehund
        [33] Fundkiste
        [34] Der Hausmeister
        [35] Aufräumzeit
        [36] Abstellkammer
        [37] Wandertag
        [38] Hexenring
        [39] Stopptanz
        [40] Das Museum
        [41] Licht aus
        [42] Gruselgeschichte
        [43] Nachmacher
        [44] Spiegelkabinett
        [45] Bockspringen
        [46] Fadenspiel
        [47] Ruhezeit
        [48] Letzter Schultag
       *[other] Level { $level }
    }
snake-race-the-ghost = Gegen den Geist
snake-you-are-green = Deine Schlange ist die grüne, links.
snake-you-are-green-above = Deine Schlange ist die grüne, oben.
snake-steer-keys = Lenke mit den Pfeiltasten oder mit W, A, S und D.
snake-steer-touch = Wische irgendwo, um zu lenken.
snake-steer-two-keys = Grün lenkt mit W, A, S und D, Blau mit den Pfeiltasten.
snake-steer-two-touch = Grün wischt links auf dem Bildschirm, Blau rechts.
snake-step-keys = Jede Pfeiltaste macht einen Schritt. Die Leertaste sagt noch mal, was um dich herum ist.
snake-step-touch = Jeder Pfeil und jedes Wischen macht einen Schritt.
snake-board-label = Das Spielfeld: { $rows } Zeilen und { $columns } Spalten
snake-length = Länge
snake-apples = Äpfel
snake-ghost = Geist
snake-best = Rekord
snake-new-best = Neuer Rekord!
snake-ate = Apfel! +{ $points }
snake-ate-golden = Goldapfel! +{ $points }
snake-crashed = Zusammenstoß bei Länge { $length }.
snake-did-it = Geschafft!
snake-autopilot = Autopilot
snake-take-over = Übernehmen
snake-taken-over = Du lenkst! Das zählt als Spiel mit Hilfe.
snake-side =
    { $side ->
        [green] Grün
        [blue] Blau
        [orange] Orange
        [purple] Lila
        [you] Du (Grün)
       *[rival] Gegner
    }
snake-round = Runde { $round }.
snake-draw = Unentschieden.
snake-you-are-out = Du bist raus.
snake-all-out = Ihr seid alle raus.
snake-longest-takes-it = Die längste Schlange holt die Runde.
snake-takes-round =
    { $side ->
        [green] Grün holt die Runde.
        [blue] Blau holt die Runde.
        [orange] Orange holt die Runde.
        [purple] Lila holt die Runde.
        [you] Du holst die Runde.
       *[rival] Der Gegner holt die Runde.
    }
snake-wins =
    { $side ->
        [green] Grün gewinnt!
        [blue] Blau gewinnt!
        [orange] Orange gewinnt!
        [purple] Lila gewinnt!
        [you] Du gewinnst!
       *[rival] Der Gegner gewinnt!
    }
snake-match-score = { $first }:{ $second }
snake-round-count =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
snake-game-over = Spiel vorbei
snake-maze-cleared = Labyrinth geschafft!
snake-you-filled = Du hast das Spielfeld gefüllt!
snake-autopilot-filled = Der Autopilot hat das Spielfeld gefüllt!
snake-apple-count =
    { $count ->
        [one] { $count } Apfel
       *[other] { $count } Äpfel
    }
snake-final-length = Länge { $length }
snake-level-cleared = Level { $level } geschafft!
snake-stars = { $stars } von 3 Sternen
snake-star-limits = Du hast { $steps } Schritte gebraucht. Bis { $three } gab es drei Sterne, bis { $two } zwei.
snake-next-level = Nächstes Level
snake-finale = Endlich zu Hause!
snake-all-cleared = Du hast alle Labyrinthe geschafft.
snake-some-left = Das war das letzte Labyrinth. Auf der Karte warten noch andere.
snake-result-length = Länge { $length }
snake-result-rounds = Grün { $green }, Blau { $blue }
snake-side-rounds = { $side }: { $rounds }
snake-steer-to-go-on = Lenke, um weiterzuspielen.
snake-no-turning-back = Du kannst nicht umkehren.
outlook-no-apple = Noch kein Apfel.
outlook-apple =
    { $kind ->
        [golden] Goldapfel: { $way }.
       *[plain] Apfel: { $way }.
    }
outlook-passing-apple =
    { $kind ->
        [golden]
            { $steps ->
                [one] Goldapfel: { $way }, noch { $steps } Schritt lang.
               *[other] Goldapfel: { $way }, noch { $steps } Schritte lang.
            }
       *[plain]
            { $steps ->
                [one] Apfel: { $way }, noch { $steps } Schritt lang.
               *[other] Apfel: { $way }, noch { $steps } Schritte lang.
            }
    }
outlook-leg =
    { $way ->
        [up] { $cells } nach oben
        [right] { $cells } nach rechts
        [down] { $cells } nach unten
       *[left] { $cells } nach links
    }
outlook-ahead =
    { $way ->
        [up] Geradeaus nach oben: { $run }.
        [right] Geradeaus nach rechts: { $run }.
        [down] Geradeaus nach unten: { $run }.
       *[left] Geradeaus nach links: { $run }.
    }
outlook-side =
    { $way ->
        [up] Oben: { $run }.
        [right] Rechts: { $run }.
        [down] Unten: { $run }.
       *[left] Links: { $run }.
    }
outlook-blocked =
    { $obstacle ->
        [edge] vom Rand versperrt
        [wall] von einer Mauer versperrt
        [body] von deinem Körper versperrt
       *[rival] vom Gegner versperrt
    }
outlook-clear =
    { $obstacle ->
        [edge] { $clear } frei, dann der Rand
        [wall] { $clear } frei, dann eine Mauer
        [body] { $clear } frei, dann dein Körper
       *[rival] { $clear } frei, dann der Gegner
    }
outlook-jump =
    { $obstacle ->
        [edge] { $clear } frei mit Sprung bei Schritt { $step }, dann der Rand
        [wall] { $clear } frei mit Sprung bei Schritt { $step }, dann eine Mauer
        [body] { $clear } frei mit Sprung bei Schritt { $step }, dann dein Körper
       *[rival] { $clear } frei mit Sprung bei Schritt { $step }, dann der Gegner
    }
