list-missing = Diese Liste ist nicht in diesem Browser. Um eine Liste zu senden, wählen Sie bei ihr „Teilen“.
lists-keep-safe = Listen bleiben in diesem Browser, und Safari löscht sie nach sieben Tagen ohne Besuch. Zur Sicherung können Sie Ihre { $link }.
editor-title = Liste erstellen
editor-words = Wörter, auf Wunsch mit je einem Hinweis
editor-example =
    Planet - Er kreist um einen Stern
    Komet - Eine Eiskugel mit Schweif
    Schwarzes Loch
editor-choose-file = Datei wählen
editor-drop-file = oder hier ablegen: .xlsx, .csv, .tsv oder .txt
editor-name = Name der Liste
editor-new-list = Neue Liste
editor-save-as-new = Als neue Liste speichern
editor-replace = „{ $name }“ ersetzen
editor-too-long = Dieser Text ist zu lang, um hier angezeigt zu werden. Seine Wörter stehen in der Vorschau und lassen sich speichern.
editor-not-kept = Das ist zu lang für einen Entwurf. Speichern Sie, bevor Sie die Seite verlassen oder neu laden.
editor-no-words = Geben Sie zuerst mindestens ein Wort ein.
list-default-name = Meine Wörter
saved-lists-title = Ihre Listen
list-saved = „{ $name }“ gespeichert.
list-saved-beside = { $news } Ein anderer Tab hatte die Liste geändert, deshalb ist dies eine neue.
list-not-stored = „{ $name }“ konnte nicht gespeichert werden und geht beim Schließen dieser Seite verloren. Schaffen Sie Platz oder sichern Sie die Liste als Datei.
list-editing = Sie bearbeiten „{ $name }“.
list-copied = „{ $name }“ kopiert.
list-copy-name = Kopie von { $name }
list-deleted = „{ $name }“ gelöscht.
list-started = Neue Liste begonnen.
list-file-read = { $file } eingelesen.
list-pasted = Eingefügten Text eingelesen.
list-too-large = Das ist größer als { $megabytes } MB. Fügen Sie stattdessen nur die Wörter und ihre Hinweise ein.
list-file-no-words = In { $file } stehen keine Wörter.
list-paste-no-words = Im eingefügten Text stehen keine Wörter.
list-too-many = Diese Liste hat mehr als { $most } Wörter. Teilen Sie sie in kürzere Listen auf.
list-document = Recess kann diese Arbeitsmappe, dieses Dokument oder dieses PDF nicht lesen. Öffnen Sie die Datei, kopieren Sie die Wörter und fügen Sie sie hier ein.
list-not-text = Das ist keine Textdatei. Wählen Sie eine .xlsx-, .csv-, .tsv- oder .txt-Datei oder fügen Sie die Wörter hier ein.
preview = Vorschau
preview-empty = Hier erscheinen Ihre Wörter
preview-tally =
    { $count ->
        [one] { $count } Wort, { $skipped } übersprungen
       *[other] { $count } Wörter, { $skipped } übersprungen
    }
preview-unmixable =
    { $count ->
        [one] { $words } lässt sich nicht mischen und erscheint im Wortsalat und auf dem Arbeitsblatt unverändert.
       *[other] { $words } lassen sich nicht mischen und erscheinen im Wortsalat und auf dem Arbeitsblatt unverändert.
    }
skipped = Übersprungen
skipped-title = Zeile { $line }, „{ $text }“, ist der Titel.
skipped-heading = Zeile { $line }, „{ $text }“, ist eine Überschrift.
skipped-note = Zeile { $line }, „{ $text }“, ist eine Notiz.
skipped-repeat = Zeile { $line }, „{ $text }“, wiederholt ein Wort aus Zeile { $first }.
skipped-no-word = Zeile { $line }, „{ $text }“, enthält kein Wort.
skipped-no-letters = Zeile { $line }, „{ $text }“, enthält ein Wort ohne Buchstaben.
skipped-long-word = Zeile { $line }, „{ $text }“, enthält ein Wort mit mehr als { $most } Zeichen.
skipped-long-clue = Zeile { $line }, „{ $text }“, enthält einen Hinweis mit mehr als { $most } Zeichen.
skipped-lost-letter = In Zeile { $line }, „{ $text }“, ging beim Speichern der Datei ein Buchstabe verloren.
skipped-more = Und { $count } weitere.
question-opening = Am Anfang der Liste steht
question-lines = Zwei Zeilen nacheinander sind
question-notes = Eine Zeile, die von den anderen abweicht, ist
question-cells = Eine Zeile aus mehreren Teilen ist
question-spaces = Eine Zeile mit Leerzeichen ist
question-label = Eine Zeile mit Doppelpunkt oder Strich ist
question-words = Die Wörter stehen in
question-clues = Die Hinweise stehen in
question-capital = Der Großbuchstabe zu i ist
answer-word-to-play = Ein Wort zum Spielen
answer-heading = Ein Titel oder eine Überschrift
answer-note = Eine Notiz zum Weglassen
answer-two-words = Zwei Wörter zum Spielen
answer-word-and-clue = Ein Wort und sein Hinweis
answer-several-words = Eine Reihe von Wörtern
answer-one-phrase = Ein einziger Ausdruck
answer-title-then-words = Ein Titel, dann Wörter
answer-word-then-clue = Ein Wort, dann sein Hinweis
answer-clue-then-word = Ein Hinweis, dann sein Wort
answer-column = Der Spalte, die mit „{ $start }“ beginnt
answer-no-column = Keiner Spalte
answer-plain-capital = I, wie im Deutschen
answer-dotted-capital = İ, wie im Türkischen
encoding-question = Wenn die Buchstaben falsch aussehen, die Datei lesen als
encoding-none = Kodierung wählen
encoding-name =
    { $encoding ->
        [windows-1252] Westeuropäisch ({ $encoding })
        [macintosh] Westeuropäisch, Mac ({ $encoding })
        [windows-1250] Mitteleuropäisch ({ $encoding })
        [ISO-8859-2] Mitteleuropäisch ({ $encoding })
        [windows-1257] Baltisch ({ $encoding })
        [ISO-8859-4] Baltisch ({ $encoding })
        [ISO-8859-13] Baltisch ({ $encoding })
        [windows-1251] Kyrillisch ({ $encoding })
        [x-mac-cyrillic] Kyrillisch, Mac ({ $encoding })
        [KOI8-U] Kyrillisch ({ $encoding })
        [IBM866] Kyrillisch ({ $encoding })
        [ISO-8859-5] Kyrillisch ({ $encoding })
        [windows-1253] Griechisch ({ $encoding })
        [ISO-8859-7] Griechisch ({ $encoding })
        [windows-1254] Türkisch ({ $encoding })
        [windows-1255] Hebräisch ({ $encoding })
        [ISO-8859-8] Hebräisch ({ $encoding })
        [windows-1256] Arabisch ({ $encoding })
        [ISO-8859-6] Arabisch ({ $encoding })
        [windows-1258] Vietnamesisch ({ $encoding })
        [windows-874] Thailändisch ({ $encoding })
        [Shift_JIS] Japanisch ({ $encoding })
        [EUC-JP] Japanisch ({ $encoding })
        [EUC-KR] Koreanisch ({ $encoding })
        [GBK] Chinesisch, vereinfacht ({ $encoding })
        [Big5] Chinesisch, traditionell ({ $encoding })
       *[other] Unicode ({ $encoding })
    }
share-list = Diese Liste teilen
handout-link = Der Link für Ihre Klasse
handout-try = Selbst ausprobieren
handout-code = Der Link als QR-Code
handout-dense = Dieser Code ist sehr kleinteilig. Zeigen Sie ihn der Klasse im Vollbild.
handout-enlarge = Code im Vollbild zeigen
handout-large-code = Der Code im Vollbild
handout-no-code = Diese Liste ist zu lang für einen QR-Code, aber ihr Link funktioniert.
handout-long-link = Dieser Link ist zu lang für Google Classroom, das etwa 2.000 Zeichen erlaubt. Stellen Sie die Liste dort als Datei ein. Die Kinder öffnen sie dann unter „Wortlisten“.
handout-no-link = Diese Liste ist zu lang für einen Link. Die Kinder können sie unter „Wortlisten“ als Datei öffnen.
handout-drop-clues = Hinweise weglassen
handout-keep-clues = Wieder mit Hinweisen
handout-save = Als Datei speichern
term-game = Spiel
term-clock = Zeit pro Wort
term-seconds = { $count } s
term-minutes = { $count } min
term-picture = Bild
term-clues = Hinweise
term-clues-shown = Sichtbar
term-clues-bought = Auf Wunsch, mit Abzug
term-clues-left-out = Weggelassen
term-order = Reihenfolge
term-order-listed = Wie in der Liste
term-order-shuffled = Gemischt
term-anagrams = Ein anderes Wort aus denselben Steinen
term-anagrams-count = Zählt
term-anagrams-refused = Zählt nicht
term-accents = Akzente
term-accents-forgiven = E findet auch É
term-accents-matched = Müssen stimmen
pupil-hand-in = Schreib deinen Namen. Zeig dann deiner Lehrkraft den Code oder sende den Link.
pupil-link = Link für meine Lehrkraft
pupil-name-first = Schreib zuerst deinen Namen.
pupil-practise = Fehlerwörter üben
pupil-practice-mark = (Übung)
waiting-title = Noch nicht gesendete Ergebnisse
waiting-count =
    { $count ->
        [one] { $count } früheres Ergebnis wartet
       *[other] { $count } frühere Ergebnisse warten
    }
waiting-sent = Der Link für { $name } ist kopiert oder gesendet.
waiting-dismissed = Das Ergebnis für { $name } ist ausgeblendet.
team-count = { $count } Teams
projector-bad-teams = Am Beamer spielen zwei, drei oder vier Teams.
scoreboard = Punktestand
full-screen = Vollbild
team-name =
    { $team ->
        [1] Füchse
        [2] Wale
        [3] Frösche
       *[4] Eulen
    }
team-to-play = Die { $team } sind dran
team-wins = Die { $team } gewinnen!
teams-tie = { $teams } liegen gleichauf!
on-paper = Auf Papier
worksheet-and-key = Arbeitsblatt und Lösungen
worksheet-print = Drucken
worksheet-mix = Neu mischen
worksheet-back = Zu den Listen
worksheet-name = Name
worksheet-date = Datum
worksheet-task = Bringe die Buchstaben jedes Wortes in die richtige Reihenfolge.
worksheet-key-of = Lösungen: { $list }
worksheet-or = oder { $word }
results-paste = Fügen Sie die Links Ihrer Klasse ein. Anderer Text dazwischen stört nicht.
results-found =
    { $count ->
        [one] { $count } Ergebnis gefunden, per Replay geprüft.
       *[other] { $count } Ergebnisse gefunden, per Replay geprüft.
    }
results-no-link = In diesem Text steht kein Ergebnislink. Die Kinder erhalten ihn am Ende über „Link für meine Lehrkraft“, und er enthält „#/result/“.
results-pupil = Kind
results-right = Richtig
results-got-it = Gewusst
results-no-name = Ohne Namen
results-more-time = mehr Zeit
results-note = Die schwersten Wörter stehen vorn. Eine kleine Zahl zeigt, wie viele falsche Buchstaben und Tipps es unterwegs gab. Waren es viele, gilt das Wort als „mit Hilfe“, nicht als richtig.
results-export = CSV exportieren
results-file = { $list } Ergebnisse.csv
csv-list = Liste
csv-clock = Zeit
csv-clock-assisted = mit Hilfe
csv-clock-as-set = wie vorgegeben
csv-out-of = Von
csv-slips = Fehler
