maker-title = Level-Editor
maker-line = Zeichne ein Labyrinth und verschick es.
maker-invitation = Bau dein eigenes Level
maker-first-name = Mein Level
maker-replaced = Dieses Level hat deinen Entwurf ersetzt.
maker-put-aside = Dein bisheriger Entwurf liegt jetzt unter „Meine Level“.
maker-map = Der Plan des Levels
maker-keys = Mit den Pfeiltasten bewegst du dich, mit der Leertaste zeichnest du. Umschalttaste und Pfeil machen beides zugleich.
maker-cell = Zeile { $row }, Spalte { $column }: { $thing }.
maker-cell-floor = Boden
maker-cell-portal = Portal { $letter }
maker-cell-start =
    { $way ->
        [up] Start, Blick nach oben
        [right] Start, Blick nach rechts
        [down] Start, Blick nach unten
       *[left] Start, Blick nach links
    }
maker-line-begun = Linie begonnen.
maker-tools = Zeichnen
maker-tool =
    { $tool ->
        [wall] Mauer
        [floor] Radierer
        [portal] Portal
       *[start] Start
    }
maker-shapes = Mit
maker-shape =
    { $shape ->
        [pen] Stift
        [line] Linie
       *[fill] Farbeimer
    }
maker-symmetries = Symmetrie
maker-symmetry =
    { $symmetry ->
        [across] Links–rechts
        [down] Oben–unten
        [both] Beides
       *[none] Keine
    }
maker-redo = Wiederholen
maker-text = Als Text
maker-text-help = # ist eine Mauer und . ist Boden. Eins der Zeichen ^ > v < ist der Kopf der Schlange. A bis D sind Portalpaare.
maker-settings = Regeln
maker-name = Name
maker-target = Äpfel bis zum Ziel
maker-columns = Spalten
maker-rows = Zeilen
maker-sources = Neues Level beginnen
maker-built-in = Ein Level aus dem Spiel
maker-from-built-in = Mit diesem Level beginnen
maker-from-nothing = Mit leerem Spielfeld beginnen
maker-open = Datei öffnen
maker-not-a-level = „{ $file }“ ist kein Level. Dein Entwurf bleibt, wie er war.
maker-working = Eine Lösung wird gesucht …
maker-clearable = Dieses Level ist zu schaffen.
maker-cleared-by-you = Dieses Level ist zu schaffen: Du hast es selbst bewiesen.
maker-unproven = Noch ohne Beweis: In fünf Sekunden wurde keine Lösung gefunden. Schaff das Level selbst, dann ist es bewiesen.
maker-play = Spielen
maker-fill-in = Zumauern
fault-too-large = Der Plan ist zu groß. Jede Seite darf höchstens { $most } Felder haben.
fault-line = Die Zeile „{ $line }“ ist unverständlich. Ein Level braucht „name:“ und „apples:“. Erlaubt sind auch „edges: open“, „twists:“ und „at once:“ mit 1, 3 oder 5.
fault-twist = Es gibt kein Extra namens „{ $name }“. Erlaubt ist nur: { $ids }.
fault-name = Das Level braucht einen Namen („name:“) mit höchstens { $most } Zeichen.
fault-apples = Das Level braucht eine Anzahl Äpfel („apples:“) von 1 bis { $most }.
fault-no-map = Das Level hat keinen Plan.
fault-ragged = Manche Zeilen des Plans sind kürzer als andere.
fault-mark = Das Zeichen „{ $mark }“ hat im Plan keine Bedeutung.
fault-portal = Portal { $letter } muss auf genau zwei Feldern stehen.
fault-no-start = Die Schlange braucht ein Startfeld.
fault-several-starts = Es gibt mehr als ein Startfeld.
fault-no-room-behind = Die Schlange braucht zwei freie Felder hinter ihrem Kopf.
fault-walled-off = Mauern versperren der Schlange den Weg zu manchen Feldern.
fault-no-way-round = Die Schlange hat keinen Platz zum Wenden.
fault-too-many-apples = Für so viele Äpfel ist kein Platz. Die Obergrenze ist { $most }.
fault-where = Schau in Zeile { $row }, Spalte { $column } nach.
maker-link = Link zum Level
maker-share-later = Ein Level bekommt seinen Link, sobald bewiesen ist, dass es zu schaffen ist.
maker-mend-first = Korrigiere zuerst das Level. Dein Entwurf geht nicht verloren.
maker-export = Als Datei speichern
maker-kept = Meine Level
maker-kept-instead = Anstelle der früheren Fassung von „{ $name }“ gespeichert.
maker-spare = Entwurf
maker-in-pack = Im Paket
maker-pack-help = Wähle Level aus, um sie in einem Link zu verschicken.
maker-pack-limit = In ein Paket passen höchstens { $most } Level.
maker-deleted = „{ $name }“ gelöscht.
made-pack =
    { $count ->
        [one] Ein Paket mit { $count } Level
       *[other] Ein Paket mit { $count } Leveln
    }
made-explanation = Friss genug Äpfel, um das Labyrinth zu schaffen.
made-proven = Dieses Level ist zu schaffen
made-unproven = Noch ohne Beweis
made-keep = Behalten
made-keep-all = Alle behalten
made-kept = Im Editor gespeichert
made-not-stored = Nicht gespeichert: geht beim Schließen dieser Seite verloren
made-back = Zurück zum Editor
made-edit = Kopie ändern
made-steps = Deine Schritte: { $steps }. Schritte im Beweis: { $proof }.
