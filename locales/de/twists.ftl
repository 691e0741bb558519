twists-line = Zwölf Extraregeln, frei zu mischen.
twists-choose = Misch deine Extras
twists-at-once = Äpfel auf einmal
twists-surprise = Überrasch mich
twists-week = Mix der Woche
twists-only-apples = Es gibt mehrere Äpfel auf einmal. Friss sie, um zu wachsen, und fülle das Spielfeld.
twists-many = { $count } Extras auf einmal! Ihre Bilder findest du unter dem Spielfeld, ihre Regeln in den Optionen.
edges = Ränder
edges-closed = Geschlossen
edges-open = Offen
twist-name =
    { $twist ->
        [walls] Mauern
        [portals] Portale
        [flip] Umkehr
        [runaway] Ausreißer
        [keys] Schlüssel
        [boxes] Kisten
        [poison] Gift
        [statues] Statuen
        [dark] Dunkel
        [mirror] Spiegel
        [gaps] Lücken
       *[peaceful] Friedlich
    }
twist-help =
    { $twist ->
        [walls] Jeder Apfel lässt eine Mauer wachsen.
        [portals] In einen Apfel geht es rein, aus seinem Zwilling wieder raus.
        [flip] Bei jedem Apfel tauschen Kopf und Schwanz den Platz.
        [runaway] Die Äpfel haben Beine.
        [keys] Hol den Schlüssel, um den Käfig zu öffnen.
        [boxes] Schieb die Kiste auf ihr Ziel, um den Käfig zu öffnen.
        [poison] Ein Giftpilz kostet dich einen Apfel.
        [statues] Bei jedem Apfel bleibt eine Statue von dir zurück.
        [dark] Du siehst nur, was deine Laterne beleuchtet.
        [mirror] Dein Spiegelbild frisst für dich. Berühr es nicht.
        [gaps] Schlüpf durch die Lücken in deinem Körper.
       *[peaceful] Dir kann nichts passieren. Friss einfach die Äpfel.
    }
twist-news =
    { $news ->
        [jumped] Ab durchs Portal!
        [flipped] Umgedreht!
        [bolted] Er läuft weg!
        [key] Du hast den Schlüssel.
        [pushed] Geschoben.
        [delivered] Die Kiste ist am Ziel.
        [broke] Kiste kaputt. Hier ist eine neue.
        [poisoned] Igitt! Ein Apfel weniger.
        [petrified] Hinter dir entsteht eine Statue.
        [flared] Deine Laterne leuchtet auf.
        [reflection] Dein Spiegelbild hat ihn gefressen.
        [crossed] Durchgeschlüpft.
       *[bumped] Rums! Bieg ab, dann geht es weiter.
    }
twist-thing =
    { $thing ->
        [apple] Apfel
        [portal] Portalapfel
        [cage] Apfel im Käfig
        [key] Schlüssel
        [box] Kiste
        [toadstool] Giftpilz
        [statue] Statue
        [reflection] Spiegelbild
        [darkness] Dunkelheit
        [new-wall] Neue Mauer
        [wall] Mauer
        [edge] Rand
       *[body] Dein Körper
    }
twist-push =
    { $way ->
        [up] Feld, von dem du die Kiste nach oben schiebst (noch { $pushes }-mal)
        [right] Feld, von dem du die Kiste nach rechts schiebst (noch { $pushes }-mal)
        [down] Feld, von dem du die Kiste nach unten schiebst (noch { $pushes }-mal)
       *[left] Feld, von dem du die Kiste nach links schiebst (noch { $pushes }-mal)
    }
outlook-thing = { $thing }: { $way }.
outlook-here = { $thing }: hier.
twist-run-next = als Nächstes { $thing }
twist-run = { $clear } frei, dann { $thing }
twist-run-jump = { $clear } frei mit Sprung bei Schritt { $step }, dann { $thing }
words-no-letter = kein Buchstabe
snake-twists-ahead = Das war das letzte gewöhnliche Labyrinth. Die nächsten haben Extras.
snake-grand-finale = Endlich Ferien!
snake-seat-first = Grüne Schlange
snake-seat-third = Dritte Schlange
snake-seat-fourth = Vierte Schlange
snake-seat-person = Ein Mensch
snake-seat-nobody = Keine
snake-steers-with =
    { $person ->
        [1] { $side }: W, A, S, D.
        [2] { $side }: die Pfeiltasten.
        [3] { $side }: I, J, K, L.
       *[other] { $side }: T, F, G, H.
    }
snake-steer-pads = Alle haben ihre eigenen Pfeile zum Lenken.
snake-steer-gamepads = Gamepads gehen auch, eins pro Person.
snake-words-line = Friss ein Wort, Buchstabe für Buchstabe.
words-word = Wort
words-slips = Fehler
words-look = Ansehen und merken: { $word }
words-right = { $letter }, richtig!
words-wrong = Nicht { $letter }.
words-spelled = { $word }!
words-done = Alle Wörter gefressen!
words-flawless = { $count } von { $words } ohne Fehler
words-tricky = Zum Weiterüben: { $words }.
