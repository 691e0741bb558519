tab-lists = Listen
tab-class = Klasse
tab-results = Ergebnisse

class-title = Ihre Klasse
class-numbered = Klasse Nr. { $number }
class-name = Name der Klasse
class-names = Namen der Kinder, einer pro Zeile
class-add-names = Namen der Kinder eintragen
class-count =
    { $count ->
        [0] Fügen Sie die Namen aus Ihrer Klassenliste ein. Sie bleiben auf diesem Gerät.
        [one] { $count } Name ist auf diesem Gerät gespeichert.
       *[other] { $count } Namen sind auf diesem Gerät gespeichert.
    }
class-new = Weitere Klasse anlegen
class-delete = Diese Klasse löschen
class-delete-question = { $name } löschen?
class-delete-warning = Das Notenbuch ({ $results }) und die Spiele der Kinder verschwinden aus diesem Browser. Sobald Sie diese Seite verlassen, bekommen Sie sie nur mit einem Export zurück.
class-renamed = Umbenannt: { $changes }. Spiele und Ergebnisse bleiben erhalten.
class-rename = { $old } in { $new }
class-removed = Von der Liste genommen: { $names }.
class-too-many = Auf diesem Gerät ist Platz für höchstens { $most } Klassen. Löschen Sie zuerst eine.
class-too-many-names = In eine Klasse passen höchstens { $most } Kinder, deshalb wurde nichts geändert. Tragen Sie die übrigen in eine andere Klasse ein.
class-name-too-long = Die Zeile, die mit „{ $name }“ beginnt, hat mehr als { $most } Zeichen, deshalb wurde nichts geändert. Schreiben Sie jeden Namen in eine eigene Zeile.
class-name-twice = „{ $name }“ kommt zweimal vor, deshalb wurde nichts geändert. Ergänzen Sie zur Unterscheidung einen Buchstaben des Nachnamens.
sharing-title = Gerät gemeinsam nutzen
sharing-lead = Jedes Kind tippt auf seinen Namen mit Bild und hat seine eigenen Spiele, Ergebnisse, Einstellungen und Wörter zum Wiederholen.
sharing-start = Ein Kind wählen lassen
sharing-stop = Nicht mehr gemeinsam nutzen
groups-title = Gruppen
groups-lead = Im Wochenplan kann eine Gruppe eine leichtere oder eine schwerere Liste bekommen. Die Kinder sehen diese Bezeichnungen nie.
groups-of = Gruppe von { $name }
group-name =
    { $group ->
        [easier] Leichtere Liste
        [harder] Schwerere Liste
       *[usual] Normale Liste
    }
leavers-title = Nicht mehr auf der Liste
leavers-lead = Spiele und Ergebnisse dieser Kinder bleiben gespeichert und kommen mit dem Namen zurück. „Löschen“ entfernt auch diese Daten.

who-title = Wer spielt?
who-not-you = Nicht du?
who-next = Nächstes Kind
who-first = Erstes Kind
who-other = Jemand anderes
who-nobody = Hier stehen noch keine Namen.

pupil-show-code = Zeig diesen Code deiner Lehrkraft.
lms-delivered = Dein Ergebnis wurde an deine Lehrkraft gesendet.
lms-delivered-for = { $name }, dein Ergebnis wurde an deine Lehrkraft gesendet.

codes-title = Codes für die Lehrkraft
codes-how = Öffnen Sie auf Ihrem eigenen Gerät „Für Lehrkräfte“, dann „Ergebnisse“, und scannen Sie jeden Code mit der Kamera.
codes-none = Auf diesem Gerät warten keine Ergebnisse.
codes-number = Code { $number } von { $count }
codes-results =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
codes-done = Ich habe alle gescannt
codes-collected =
    { $count ->
        [one] { $count } Ergebnis wartet hier nicht mehr.
       *[other] { $count } Ergebnisse warten hier nicht mehr.
    }
codes-too-long =
    { $count ->
        [one] { $count } Ergebnis ist zu lang für einen Code. Senden Sie seinen Link von der Seite „Ergebnisse“ aus.
       *[other] { $count } Ergebnisse sind zu lang für einen Code. Senden Sie die Links von der Seite „Ergebnisse“ aus.
    }

scan-camera = Codes mit der Kamera scannen
scan-stop = Kamera ausschalten
scan-photo = Foto einlesen
scan-how = Halten Sie jeden Code vor die Kamera, bis sein Häkchen erscheint.
scan-reading = Foto wird eingelesen …
scan-ticks = Gescannte Ergebnisse
scan-refused = Der Browser durfte die Kamera nicht verwenden. Erlauben Sie es in den Website-Einstellungen oder machen Sie ein Foto und lesen Sie es ein.
scan-no-camera = Hier ist keine Kamera verfügbar. Machen Sie ein Foto von den Codes und lesen Sie es ein.
scan-no-code = In { $file } war kein Code lesbar. Fotografieren Sie noch einmal aus der Nähe, mit dem ganzen Code im Bild.
scan-not-a-photo = { $file } ist kein Bild, das dieser Browser öffnen kann. Wählen Sie eine JPEG- oder PNG-Datei.
scan-photo-too-large = { $file } ist größer als { $megabytes } MB.
scan-not-a-result = Dieser Code enthält kein Ergebnis eines Kindes.
scan-unreadable = Das Ergebnis in diesem Code ist nicht lesbar. { $cause }
results-for-class = Für das Notenbuch von
results-read =
    { $count ->
        [one] { $count } Ergebnis gefunden.
       *[other] { $count } Ergebnisse gefunden.
    }
results-filed = Im Notenbuch gespeichert
results-elsewhere = Im Notenbuch von { $class }: { $results }.
results-move = Nach { $class } verschieben
results-move-all = Diese alle nach { $class } verschieben
results-keep-in-both = In beiden behalten
results-not-filed = Dieser Browser kann gerade kein Notenbuch speichern, deshalb stehen diese Ergebnisse nur auf dieser Seite.
results-clear = Seite leeren
results-cleared = Geleert. Die Ergebnisse bleiben im Notenbuch.

markbook-title = Notenbuch
markbook-empty = Jedes Ergebnis, das Sie einfügen oder scannen, wird hier gespeichert, Woche für Woche.
markbook-collect = Ergebnisse einsammeln
markbook-unavailable = Die Datenbank dieses Browsers ist gesperrt oder voll, deshalb lässt sich das Notenbuch weder lesen noch ändern.
markbook-unread =
    { $count ->
        [one] { $count } Ergebnis ist beschädigt oder stammt aus einer neueren Version. Es bleibt gespeichert, wird aber nicht angezeigt.
       *[other] { $count } Ergebnisse sind beschädigt oder stammen aus einer neueren Version. Sie bleiben gespeichert, werden aber nicht angezeigt.
    }
markbook-ways = Ergebnisse aus
markbook-all-ways = Allen Aufgaben
markbook-test-if-any = Dem Test, falls die Woche einen hat
markbook-from = Ergebnisse aus: { $way }
markbook-missing = Bei „{ $week }“ noch nicht abgegeben: { $names }.
markbook-all-in = Alle haben „{ $week }“ abgegeben.
markbook-no-names = Tragen Sie unter „Klasse“ die Namen der Kinder ein, um zu sehen, wer noch nicht abgegeben hat.
markbook-absent = offen
markbook-best = max. { $right }
markbook-note = Eingetragen ist jeweils der erste Versuch, daneben der beste („max.“), falls er besser war.
markbook-press = Für Details wählen Sie eine Woche oder einen Namen.
markbook-not-theirs = Nicht von diesem Kind
markbook-copy = Als Tabelle kopieren
markbook-copied = Kopiert. Sie können die Daten in jedes Tabellenprogramm einfügen.
markbook-not-copied = Dieser Browser hat das Kopieren nicht zugelassen. Wählen Sie stattdessen „CSV exportieren“.
markbook-csv-first = { $week }: erster Versuch
markbook-csv-best = { $week }: bester Versuch
markbook-csv-out-of = { $week }: von
doubts-title = Von wem sind diese Ergebnisse?
doubts-someone-else = Kind wählen
doubts-confirm = OK
doubts-new-pupil = Ein neues Kind in dieser Klasse
doubts-in-class = Ein Kind aus { $class }
doubts-leave-out = Weglassen
doubts-given = „{ $name }“ ist { $pupil }.
doubts-moved = „{ $name }“ nach { $class } verschoben.
doubts-left-out = „{ $name }“ weggelassen.
hardest-title = Die schwersten Wörter der Klasse
hardest-none = Beim ersten Versuch hatte niemand ein Wort falsch.
hardest-missed = bei { $misses } von { $tries } falsch
hardest-make-list = Liste daraus erstellen
hardest-list-name = Stolperwörter, { $date }
errors-title = Hartnäckige Fehler
errors-note = Mindestens zweimal falsch und seitdem nicht richtig.
errors-none = Niemand hat ein Wort, das zweimal falsch und seitdem nicht richtig war.

export-never = Dieses Notenbuch wurde noch nie exportiert.
export-stale = Seit Ihrem Export am { $date } hat sich das Notenbuch geändert.
export-fresh = Der Export vom { $date } enthält das ganze Notenbuch.
export-why = Es liegt nur in diesem Browser, und Safari löscht die Daten einer Website nach einer Woche ohne Besuch.
export-without-markbook = Die Datenbank dieses Browsers konnte nicht gelesen werden, deshalb enthält die Datei alles außer dem Notenbuch.
erase-without-markbook = Die Datenbank dieses Browsers war nicht erreichbar, deshalb wurde alles außer dem Notenbuch gelöscht.
erase-warning-pupil = Die Ergebnisse, Replays, Serien und Einstellungen von { $name } verschwinden aus diesem Browser. Die Daten aller anderen bleiben.
erase-warning-class = Alle Klassen, ihre Notenbücher und die Spiele aller Kinder verschwinden aus diesem Browser, ebenso Ihre eigenen Ergebnisse, Listen und Einstellungen. Nur mit einem Export bekommen Sie sie zurück.

privacy-link = Daten der Kinder: eine Seite für Ihre Schulleitung
privacy-title = Daten der Kinder in Recess
privacy-lead = Recess hat keine Konten, keinen eigenen Server, keine Werbung und kein Tracking. Der Name eines Kindes verlässt das Gerät nie, außer in einem Ergebnis oder Export, den jemand bewusst versendet.
privacy-kept-title = Was wo gespeichert wird
privacy-kept = Namen und Gruppen der Kinder, ihre Spiele und Einstellungen, ihre Fehlerwörter und das Notenbuch. All das liegt im Browser des Geräts, auf dem es eingegeben oder gespielt wurde. Vornamen oder Initialen genügen.
privacy-leaves-title = Was das Gerät verlässt
privacy-leaves = Ein Ergebnis, ob als Link oder Code, enthält den Namen des Kindes und die Liste und zeigt, wie das Kind abgeschnitten hat. Das gilt auch für eine Herausforderung, die ein Kind mit seinem Namen versendet. Ein Export oder eine Kopie des Notenbuchs enthält alle Namen und Ergebnisse. Ein SCORM-Paket meldet Ergebnisse an die Lernplattform der Schule, von der es den Namen erhalten hat. Links zu Listen und Wochenplänen enthalten keine Namen von Kindern, Google Classroom erhält also von Recess keine.
privacy-host-title = Was der Hoster der Website sieht
privacy-host = Abrufe der Dateien dieser Website, mit der Netzwerkadresse des Geräts, wie bei jeder Webseite. Listen und Ergebnisse stehen in dem Teil eines Links, den Browser nie an einen Hoster senden. Verbindungen zu anderen Websites sind für die Seite gesperrt.
privacy-camera-title = Kamera und Stimme
privacy-camera = Die Kamera ist nur an, während eine Lehrkraft Codes scannt. Die Bilder werden auf dem Gerät ausgewertet und weder gespeichert noch gesendet. Wörter werden nur von den geräteeigenen Stimmen vorgelesen. Das Mikrofon wird nie verwendet.
privacy-access-title = Wer die Daten sehen kann
privacy-access = Alle, die den Browser des Geräts benutzen können oder ein Ergebnis oder einen Export erhalten. Es gibt keine Passwörter, und nichts ist verschlüsselt. Führen Sie das Notenbuch auf dem Gerät einer Lehrkraft und behandeln Sie einen Export wie alle anderen Klassenunterlagen.
privacy-deleting-title = Daten löschen und sichern
privacy-deleting = Löschen Sie ein Kind oder eine Klasse auf der Seite „Klasse“ und leeren Sie die Seite „Ergebnisse“, oder löschen Sie unter „Statistik“ alles. Ein Browser kann auch ungefragt alles löschen: Safari tut das nach einer Woche ohne Besuch. Lehrkräfte sollten deshalb regelmäßig exportieren. Das Notenbuch erinnert sie daran.

lists-search = Nach Name oder Wort suchen
lists-none-found = Das kommt hier in keiner Liste vor.
list-duplicate = Duplizieren
list-move = Verschieben
folder = Ordner
folder-all = Alle Listen
folder-none = Ohne Ordner
folder-move = In einen Ordner verschieben
folder-name = Oder Ordnernamen eingeben
weeks-found = Die Wochen in diesem Text
weeks-save =
    { $count ->
        [one] Als { $count } Liste speichern
       *[other] Als { $count } Listen speichern, eine pro Woche
    }
weeks-saved =
    { $count ->
        [one] { $count } Liste im Ordner „{ $folder }“ gespeichert.
       *[other] { $count } Listen im Ordner „{ $folder }“ gespeichert.
    }
weeks-too-many = Das sind mehr als { $most } Wochen: zu viele, um aus jeder eine Liste zu machen.

plan-heading = Über mehrere Tage
plan-title = Woche planen
plan-of = Eine Woche mit „{ $list }“
plan-steps = Schritte, in dieser Reihenfolge
plan-no-steps = Wählen Sie mindestens einen Schritt.
plan-no-list = Keine
plan-groups-note = Die Kinder sehen nur eine Form und für alle Listen denselben Namen. Nennen Sie jedem Kind seine Form oder geben Sie jeder Gruppe ihren eigenen Link. Auf einem gemeinsam genutzten Gerät gelten automatisch die Gruppen von der Seite „Klasse“.
plan-audience = Ein Link für
plan-everyone = Die ganze Klasse
plan-no-code = Dieser Plan ist zu lang für einen QR-Code, aber sein Link funktioniert. Der Link für eine einzelne Gruppe ist kürzer.
plan-no-link = Dieser Plan ist zu lang für einen Link. Erstellen Sie für jede Gruppe einen eigenen Link oder nehmen Sie kürzere Listen.
week-which-shape = Welche Form hat dir deine Lehrkraft gegeben?
week-shape =
    { $group ->
        [easier] Dreieck
        [harder] Quadrat
       *[usual] Kreis
    }
week-other-shape = { $shape } ist nicht meine Form
week-step-done = Fertig
week-step-next = Fang hier an
week-step-later = Später
week-all-done = Du hast die ganze Woche geschafft!
week-back = Zu meiner Woche

elsewhere = Auf Ihrer Lernplattform
elsewhere-classroom = Google Classroom
elsewhere-embed = Einbetten
elsewhere-snippet = Fügen Sie dies in das HTML einer Seite ein
scorm = SCORM-Paket
scorm-making = Paket wird erstellt …
scorm-partial = Das Paket funktioniert, aber einige Bilder oder die Wörter einer anderen Sprache konnten nicht geladen werden. Erstellen Sie es mit Internetverbindung noch einmal, damit nichts fehlt.

paper-pack = Druckvorlagen
paper-sheets = Blätter zum Drucken. Die Lösungen kommen zuletzt.
paper-edition = Nr. { $number }
paper-search = Suchsel
paper-search-task = Finde alle Wörter. Sie stehen waagerecht, senkrecht und schräg nach unten.
paper-crossword = Kreuzworträtsel
paper-crossword-task = Trage zu jedem Hinweis das passende Wort ein.
paper-across = Waagerecht
paper-down = Senkrecht
paper-clue = { $clue } ({ $letters })
paper-cover = Anschauen, abdecken, aufschreiben, prüfen
paper-cover-task = Schau dir das Wort an und sprich es. Decke es ab, schreibe es auf und prüfe es.
paper-word = Wort
paper-try = { $number }. Versuch
paper-cards = Bildkarten
paper-draw = Male dazu
paper-test-task = Hör gut zu und schreibe jedes Wort auf.
paper-test-total = ______ von { $count }
paper-test-key = Sprechen Sie das Wort, dann den Satz dazu, dann noch einmal das Wort.
paper-slip = Zettel für zu Hause
paper-slip-scan = Unsere Lernwörter. Scanne den Code, um sie zu üben.
paper-slip-task = Unsere Lernwörter.
paper-too-long = Diese Liste hat mehr als { $most } Wörter, deshalb lässt sich nur der Wortsalat drucken. Teilen Sie sie in kürzere Listen auf.
paper-not-in-search = Ins Suchsel passen Wörter mit 2 bis { $most } Buchstaben. Nicht dabei: { $words }.
paper-not-in-crossword = Ins Kreuzworträtsel passen Wörter mit 2 bis { $most } Buchstaben, die einen Hinweis haben. Nicht dabei: { $words }.
paper-no-code = Auf dem Zettel steht kein Code, weil die Liste dafür zu lang ist oder ihr Link zu keiner Website führt.
