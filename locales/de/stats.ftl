stats-none-title = Noch keine Spiele
stats-none = Spiel ein Spiel zu Ende, dann findest du hier die Punkte, das Replay und deine Serien.
stats-pick-a-game = Spiel wählen
stats-player = Name
stats-everyone = Alle
stats-unnamed = Ohne Namen
stats-overview = Auf einen Blick
stats-games = Spiele
stats-won = Siege
stats-days-in-a-row = Tage in Folge
stats-most-in-a-row = Längste Folge
calendar-label =
    { $days ->
        [one] Ein Kalender: in den letzten { $weeks } Wochen an { $days } Tag gespielt
       *[other] Ein Kalender: in den letzten { $weeks } Wochen an { $days } Tagen gespielt
    }
calendar-day =
    { $games ->
        [one] { $date }: { $games } Spiel
       *[other] { $date }: { $games } Spiele
    }
stats-top-ten = Top 10
stats-board = Spiel und Modus
stats-played = Gespielt
stats-average = Schnitt
stats-win-rate = Siegquote
stats-win-streak = Siegesserie
stats-best-streak = Beste Serie
stats-play-this = Spielen
stats-race-the-best = Gegen den Rekord
stats-bests = Deine Rekorde
stats-watch =
    { $score ->
        [one] Replay ansehen: { $title }, { $score } Punkt
       *[other] Replay ansehen: { $title }, { $score } Punkte
    }
chart-title =
    { $games ->
        [1] Punkte im Lauf der Zeit
       *[other] Punkte im Lauf der Zeit, { $games } Spiele pro Balken
    }
chart-label = { $title }: von { $first } am { $from } bis { $last } am { $to }
chart-top = Rekord { $score }
stats-history = Verlauf
stats-result-won = Gewonnen
stats-show-more = Mehr zeigen
mark-assisted = Mit Hilfe
mark-seeded = Feste Aufgabe
mark-custom = Eigene Wörter
mark-challenge = Bekannte Aufgabe
mark-archive = Aus dem Archiv
mark-shared = Zu mehreren
data-title = Deine Daten
data-lead = Alles liegt in diesem Browser, und der kann Daten von Seiten löschen, die lange nicht benutzt werden: Safari tut das nach sieben Tagen. Exportiere deine Daten, um sie zu sichern oder auf ein anderes Gerät mitzunehmen. Was du importierst, kommt zu dem dazu, was schon hier ist.
data-export = Alles exportieren
data-import = Datei importieren
data-csv = Verlauf als CSV
import-done =
    Importiert: { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    } und { $others ->
        [one] { $others } weiterer Eintrag
       *[other] { $others } weitere Einträge
    }.
import-nothing-new = Alles aus dieser Datei war schon hier.
import-left-out =
    { $count ->
        [one] Für { $count } Replay war kein Platz.
       *[other] Für { $count } Replays war kein Platz.
    }
import-replaced = Der Spielstand aus der Datei war weiter und hat den von hier ersetzt: { $games }.
import-games-left-out = Nicht aus der Datei übernommen, weil der Spielstand hier mindestens genauso weit ist: { $games }.
import-linked-game = ein Spiel aus einem Link
import-more-games =
    { $count ->
        [one] { $count } weiteres
       *[other] { $count } weitere
    }
import-settings-left-out =
    { $count ->
        [one] { $count } abweichende Einstellung bleibt, wie sie hier ist.
       *[other] { $count } abweichende Einstellungen bleiben, wie sie hier sind.
    }
import-not-an-export = Diese Datei ist kein Export von Recess.
import-no-room = Im Speicher dieses Browsers ist nicht genug Platz für alles aus dieser Datei.
import-unchanged = Es wurde nichts geändert.
erase = Alles löschen
erase-question = Alles löschen?
erase-warning = Deine Ergebnisse, Replays, Serien, Wortlisten und Einstellungen verschwinden aus diesem Browser. Nur mit einem Export bekommst du sie zurück.
erase-refuse = Daten behalten
erase-confirm = Ja, alles löschen
erase-done = Alles wurde gelöscht.
csv-day = Tag
csv-ended = Ende (UTC)
csv-game = Spiel
csv-mode = Modus
csv-player = Name
csv-score = Punkte
csv-outcome = Ergebnis
csv-won = gewonnen
csv-lost = verloren
csv-played = gespielt
csv-seconds = Sekunden
csv-detail = Details
csv-marks = Vermerke
history-unreadable = Deine ältesten Spiele liegen in der Datenbank dieses Browsers, die sich gerade nicht lesen lässt. Sie fehlen hier.
