page-title = { $title } · Recess
home = Startseite
back = Zurück
close = Schließen
cancel = Abbrechen
save = Speichern
edit = Ändern
copy = Kopieren
delete = Löschen
share = Teilen
undo = Rückgängig
undone = Rückgängig gemacht.
not-undone = Nicht rückgängig gemacht, da es inzwischen geändert wurde.
dismiss = Ausblenden
play = Spielen
pause = Pause
resume = Weiter
speed = Tempo
speed-times = { $times }×
percent = { $share } %
part-of-whole = { $part } von { $whole }
fraction = { $part }/{ $whole }
word-count =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
letter-count =
    { $count ->
        [one] { $count } Buchstabe
       *[other] { $count } Buchstaben
    }
verdict-right = richtig
verdict-wrong = falsch
verdict-missed = verpasst
home-tagline = Drei kleine Spiele. Ohne Werbung, ohne Konto.
home-games = Spiele
home-dailies = Rätsel von heute
home-more = Mehr
home-stats = Statistik
home-continue = Weiter
home-teachers = Für Lehrkräfte
home-teachers-line = Wortlisten, Arbeitsblätter, Ergebnisse
home-daily = Tagesrätsel { $game }: { $state }
home-daily-to-play = offen
home-daily-begun = läuft
home-daily-done = fertig
home-daily-streak = { $days } in Folge
load-failed = Ein Teil von Recess konnte nicht geladen werden: { $cause }. Bitte die Verbindung prüfen.
try-again = Neuer Versuch
storage = Speicher
storage-blocked = Dieser Browser sperrt den Speicher, deshalb wird nichts gespeichert.
storage-full = Der Speicher ist voll. Alles Neue bleibt nur, bis diese Seite geschlossen wird.
storage-newer = Hier hat eine neuere Version von Recess gespeichert, deshalb gehen manche Änderungen verloren. Zum Aktualisieren bitte neu laden.
storage-set-aside = Einige gespeicherte Daten waren beschädigt und wurden beiseitegelegt: { $things }. Im Export sind sie enthalten.
stored-things =
    { $kind ->
        [result]
            { $count ->
                [one] { $count } Ergebnis
               *[other] { $count } Ergebnisse
            }
        [replay]
            { $count ->
                [one] { $count } Replay
               *[other] { $count } Replays
            }
        [list]
            { $count ->
                [one] { $count } Wortliste
               *[other] { $count } Wortlisten
            }
        [game]
            { $count ->
                [one] { $count } gespeichertes Spiel
               *[other] { $count } gespeicherte Spiele
            }
       *[other]
            { $count ->
                [one] { $count } kleiner Eintrag
               *[other] { $count } kleine Einträge
            }
    }
export-your-data = Daten exportieren
share-named = { $label }: teilen
copy-named = { $label }: kopieren
copied = Kopiert.
copy-by-hand = Markiert: bitte von Hand kopieren.
link-advice = Wer diesen Link woanders öffnen will, braucht eine eigene Kopie von recess.html und fügt ihn in den Einstellungen ein. Oder: { $link }.
link-advice-link = eine Webadresse festlegen
steering = Steuerung
arrow-up = hoch
arrow-right = rechts
arrow-down = runter
arrow-left = links
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
category-name =
    { $id ->
        [animals] Tiere
        [arts-and-crafts] Malen und Basteln
        [birds] Vögel
        [body] Körper
        [bugs] Krabbeltiere
        [buildings-and-places] Gebäude und Orte
        [clothes] Kleidung
        [countries] Länder
        [fairy-tales] Märchen
        [family-and-friends] Familie und Freunde
        [feelings] Gefühle
        [food-and-drink] Essen und Trinken
        [fruit-and-vegetables] Obst und Gemüse
        [home] Zuhause
        [jobs] Berufe
        [kitchen] Küche
        [landscape] Landschaft
        [music] Musik
        [numbers-and-shapes] Zahlen und Formen
        [plants] Pflanzen
        [school] Schule
        [science] Wissenschaft
        [sea-life] Leben im Meer
        [space] Weltall
        [sports] Sport
        [technology] Technik
        [tools] Werkzeug
        [toys-and-games] Spielzeug und Spiele
        [transport] Verkehr
        [weather] Wetter
       *[other] { $id }
    }

lists-title = Wortlisten
list-title = Eine Wortliste
on-the-projector = Am Beamer
results-title = Ergebnisse der Klasse
stats-title = Deine Statistik
badges-title = Abzeichen
linked-list-title = So funktioniert die Schlange
settings-title = Einstellungen
spell = Lernwörter
spell-step =
    { $id ->
        [look] Ansehen
        [build] Bauen
        [fill] Ergänzen
        [recall] Merken
        [test] Test
       *[ladder] Ganze Leiter
    }
say = Anhören
not-found-title = Dieser Link lässt sich nicht öffnen
back-to-games = Zurück zu den Spielen
no-such-words = Solche Wörter gibt es hier nicht.
missing-game = Dieses Spiel steht nicht im Verlauf dieses Browsers. Um jemandem ein Spiel zu schicken, nimm den Link zum Herausfordern.
missing-replay = Das Replay dieses Spiels wurde gelöscht, um Platz zu schaffen. Das Ergebnis steht noch in deinem Verlauf.
fetch-network = Die Verbindung ist fehlgeschlagen
fetch-status = Der Server hat mit Fehler { $status } geantwortet
fetch-damaged = Die Datei ist beschädigt angekommen
