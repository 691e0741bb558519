score = Punkte
sound-turn-on = Ton einschalten
sound-turn-off = Ton ausschalten
options = Optionen
options-of = Optionen: { $mode }
options-title = Stell dein nächstes Spiel ein
options-goes-on = Dein laufendes Spiel geht weiter. Um es aufzugeben, drück auf Pause und wähle „Neues Spiel“.
option-mode = Modus
option-difficulty = Stufe
option-category = Thema
any-topic = Alle Themen
custom-words = Eigene
no-clock = Ohne Uhr
mode-classic = Klassisch
mode-daily = Täglich
ready = Bereit?
start = Los
lesson-untimed =
    { $count ->
        [one] { $count } Wort, ohne Uhr.
       *[other] { $count } Wörter, ohne Uhr.
    }
lesson-timed =
    { $count ->
        [one] { $count } Wort, mit { $seconds } Sekunden Zeit.
       *[other] { $count } Wörter, mit je { $seconds } Sekunden Zeit.
    }
your-pace = Dein Tempo
pace-more-time = Mehr Zeit
pace-move-by-move = Zug um Zug
pace-change = Tempo ändern
pace-note-longer = Du hast immer { $times }-mal so viel Zeit.
pace-note-endless = Für dich läuft keine Uhr.
paused = Pause
paused-note = Lass dir Zeit. Dein Spiel wartet.
paused-unsaved = Das Spiel des Autopiloten wird nicht gespeichert. Es endet, wenn du gehst.
given-up = Du hast das Spiel aufgegeben.
new-game = Neues Spiel
start-over = Von vorn
modes = Modi
modes-of = Modi für { $game }
seconds-left = Sekunden übrig
ten-seconds-left = Noch höchstens zehn Sekunden.
thirty-seconds-left = Noch höchstens dreißig Sekunden.
time-up = Die Zeit ist um!
word-of-words = Wort { $number } von { $words }
words-of-words =
    { $met ->
        [one] { $won } von { $met } Wort
       *[other] { $won } von { $met } Wörtern
    }
type-a-letter = Buchstaben eingeben
letters = Buchstaben
tiles = Steine
word-so-far = Das Wort bisher: { $letters }
spoken-blank = leer
spoken-space = Leerzeichen
key-right = { $face }, richtig
key-wrong = { $face }, falsch
tile-used = { $face }, benutzt
other-alphabet = { $letter } gehört nicht zum Alphabet dieses Worts. Das kostet nichts.
clue = Hinweis
clue-none = Zu diesem Wort gibt es keinen Hinweis. Das kostet nichts.
clue-taken = Den Hinweis hast du schon.
clue-fetching = Der Hinweis kommt …
clue-failed = Der Hinweis konnte nicht geladen werden: { $cause }. Versuch es noch einmal.
key-space = Leertaste
key-enter = Enter
key-backspace = Rücktaste
final-score = Endstand
result-list = Wortliste „{ $name }“
result-given-up = aufgegeben
play-again = Noch mal
play-on = Weiter
retry = Von vorn
more = Mehr
sound-offer = Mit Ton?
more-dailies = Mehr Rätsel
play-todays-puzzle = Zum Rätsel von heute
your-name = Dein Name
share-no-spoilers = Teilen ohne Lösung
rank-first-game = Dein erstes Spiel hier
rank-first-score = Platz 1: dein erstes Ergebnis
rank-record = Neuer Rekord! Platz 1 von { $of }
rank-personal-best = Dein Rekord! Platz { $rank } von { $of }
rank-place = Platz { $rank } von { $of }
rank-assisted-best = Dein bestes Spiel mit Hilfe!
rank-streak = Serie { $days }
unranked-assisted = Ohne Wertung: mit Hilfe
unranked-seeded = Ohne Wertung: feste Aufgabe
unranked-custom = Ohne Wertung: eigene Wörter
unranked-challenge = Ohne Wertung: bekannte Aufgabe
unranked-archive = Ohne Wertung: aus dem Archiv
unranked-shared = Ohne Wertung: zu mehreren
challenge-title = Eine Herausforderung
challenge-a-friend = Herausfordern
your-friend = Dein Gegenüber
your-ghost = Dein Geist
you = Du
contest-won =
    { $kind ->
        [ghost] Du hast deinen Geist besiegt!
        [nameless] Du hast gewonnen!
       *[named] Du hast { $rival } besiegt!
    }
contest-drawn = Unentschieden!
contest-lost = { $rival } gewinnt diesmal
target-scored = { $sender } hat { $score } erreicht
target-assisted = mit Hilfe
target-checked = per Replay geprüft
target-unchecked = ungeprüft
target-beaten = Du hast { $margin } mehr!
target-equalled = Gleichstand!
target-missed =
    { $margin ->
        [one] Dir hat { $margin } Punkt gefehlt
       *[other] Dir haben { $margin } Punkte gefehlt
    }
race = Rennen
race-no-ghost = Zu diesem Spiel gibt es keinen Geist für ein Rennen.
replay = Replay
replay-of = Replay: { $game }
replay-position = Position
replay-time = { $now } / { $length }
replay-speed = Tempo { $speed }
speed-half = ½×
