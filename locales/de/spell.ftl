spell-explanation = Schreibst du ein Wort richtig, steigt es eine Stufe höher. Bring alle bis zum Stern!
spell-explanation-test = Du hast für jedes Wort einen Versuch. Dein Ergebnis siehst du am Ende.
spell-rounds = immer zehn auf einmal
spell-no-voice = Dieses Gerät hat keine Stimme für diese Sprache: { $language }. Dafür siehst du einen Hinweis, ein Bild oder kurz das Wort.
spell-reverse = Andersherum
spell-choose-rung = Wähle eine Stufe
spell-save-list = Als Wortliste speichern
spell-more-lists = Mehr Listen
spell-task-look = Schau dir das Wort an und schreib es ab.
spell-task-build = Bau das Wort. Nicht alle Steine gehören dazu!
spell-task-fill = Setz die fehlenden Buchstaben ein.
spell-task-recall = Anschauen, abdecken, aufschreiben.
spell-task-test = Schreib das Wort.
spell-ladder = Stufe: { $rung }. Wörter, die schon weiter sind: { $climbed } von { $words }.
spell-field = Dein Wort
spell-look = Ansehen
spell-cover = Abdecken
spell-check = Prüfen
spell-hand-in = Weiter
spell-pass = Weiß ich nicht
spell-unheard = Ich höre nichts
spell-no-tile = Für { $letter } gibt es keinen Stein.
spell-fill-all = Füll zuerst alle Lücken.
key-capital = Großbuchstabe
say-again = Noch mal
say-slowly = Langsam
say-named = { $word } vorlesen
spell-right = Richtig: { $word }!
spell-streak = { $word }: { $count } in Folge!
spell-correction = So schreibt man es: { $word }
spell-go-on = Weiter
spell-passed = nicht versucht
slip-left-out = „{ $letter }“ fehlt
slip-added = „{ $letter }“ zu viel
slip-replaced = „{ $written }“ statt „{ $wanted }“
slip-swapped = „{ $wanted }“ zu „{ $written }“ verdreht
spell-climbed = Eine Stufe höher!
spell-next = Weiter: { $step }
spell-break = Oder spiel zuerst ein Spiel mit diesen Wörtern:
spell-back = Zu den Lernwörtern
spell-round-done = Runde { $round } von { $rounds } geschafft!
spell-next-round = Nächste Wörter
spell-all-right = Alle Wörter richtig!
spell-well-done = Gut gemacht!
spell-keep-going = Guter Versuch!
spell-words-right = Richtige Wörter
spell-coming-back =
    { $count ->
        [one] Dein Fehlerwort kommt morgen wieder dran.
       *[other] Deine { $count } Fehlerwörter kommen morgen wieder dran.
    }
review-title = Wiederholen
review-due =
    { $count ->
        [one] { $number } Wort zum Wiederholen
       *[other] { $number } Wörter zum Wiederholen
    }
review-explanation =
    { $count ->
        [one] { $count } Wort, ein Versuch.
       *[other] { $count } Wörter mit je einem Versuch, in höchstens fünf Minuten.
    }
review-empty = Schreibst du ein Wort aus einer Liste falsch, kommt es hier nach 1, 2, 4, 8 und 16 Tagen wieder, bis du es kannst.
review-all-known = Du kannst jetzt alle deine Fehlerwörter.
review-next = Die nächsten Wörter sind am { $date } dran.
review-new = Neu
review-learning = Am Üben
review-known = Gelernt
shelf-own = Deine eigenen Wörter
shelf-name =
    { $id ->
        [pictures] Erste englische Wörter, mit Bildern
        [england] Englands Schullisten, Schuljahr 1 bis 6
        [dolch] Englische Sichtwörter nach Dolch
        [everyday-1] Alltagsenglisch: Einstieg
        [everyday-2] Alltagsenglisch: Grundstufe
        [everyday-3] Alltagsenglisch: Mittelstufe
       *[patterns] Englische Rechtschreibmuster
    }
shelves-credits = Englands Listen stammen aus dem nationalen Lehrplan des Department for Education und stehen unter der Open Government Licence v3.0. Die Sichtwörter hat Edward Dolch ausgewählt. Die übrigen Listen und alle Sätze hat ein KI-Modell geschrieben.
settings-reading = Lesen
aids = Lesehilfen
aid-small = Kleinbuchstaben
aid-picture = Großes Bild
aid-abc = Tasten von A bis Z
aid-spacing = Größere Abstände
aid-plain = Schlichter Hintergrund
aid-typeface = Gut lesbare Schrift
term-ladder = Rechtschreibleiter
term-test = Rechtschreibtest
term-capitals = Großbuchstaben
term-must-be-right = Müssen stimmen
term-do-not-count = Zählen nicht
direction = Die Kinder schreiben
direction-words = Die Wörter, etwa { $word }
direction-clues = Die Hinweise, etwa { $word }
direction-language = Sprache der Hinweise
verdict-with-help = mit Hilfe
pupil-right = { $count } richtig
pupil-with-help = { $count } mit Hilfe
results-looked = vorher angesehen
results-note-spelling = Die schwersten Wörter stehen vorn, jeweils mit dem, was das Kind geschrieben hat. Eine kleine Zahl zeigt die Fehlversuche auf den unteren Stufen.
csv-prompt = Diktat
csv-written = { $word }: geschrieben
