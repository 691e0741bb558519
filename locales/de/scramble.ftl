scramble = Wortsalat
scramble-short = Wortsalat
scramble-tagline = Ordne die Buchstaben richtig.
scramble-classic-explanation = Löse in 60 Sekunden so viele Wörter, wie du kannst. Frühe Buchstaben bringen am meisten, ein falscher kostet 2 Sekunden.
scramble-classic-untimed = Ohne Uhr bringt jedes Wort 100 Punkte. Ein falscher Buchstabe kostet 10, ein Tipp oder Hinweis 20.
scramble-relaxed = Entspannt
scramble-relaxed-explanation = Zehn Wörter ohne Uhr. Jedes bringt 100 Punkte. Ein falscher Buchstabe kostet 10, ein Tipp oder Hinweis 20.
scramble-daily-explanation = Fünf Wörter in 90 Sekunden, für alle dieselben. Löse alle, um das Tagesrätsel zu gewinnen.
scramble-daily-untimed = Fünf Wörter, für alle dieselben. Löse alle, um das Tagesrätsel zu gewinnen.
hunt = Wortjagd
hunt-explanation = Finde in den Steinen Wörter mit mindestens drei Buchstaben. Ein Wort aus allen Steinen öffnet die nächste Runde.
scramble-controls = Schreib jedes Wort oder tipp seine Steine an.
scramble-word-number = Wort { $number }
scramble-wrong-letters = Falsch:
scramble-hint = Tipp
scramble-skip = Weiter
shuffle = Mischen
costs-seconds = −{ $count } s
costs-points = −{ $count }
scramble-begin = Wähle den ersten Buchstaben.
scramble-go-on = Wähle den nächsten Buchstaben.
tiles-are = Steine: { $tiles }
tiles-and-clue = Steine: { $tiles }. Hinweis: { $clue }
scramble-placed =
    { $points ->
        [0] { $letter } ist richtig.
       *[other] { $letter } ist richtig. +{ $points }
    }
scramble-solved =
    { $cheer ->
        [1] Gut gemacht! Du hast { $word } gelöst. +{ $points }
        [2] Super! Du hast { $word } gelöst. +{ $points }
        [3] Prima! Du hast { $word } gelöst. +{ $points }
        [4] Spitze! Du hast { $word } gelöst. +{ $points }
       *[0] Klasse! Du hast { $word } gelöst. +{ $points }
    }
scramble-wrong = { $letter } passt dort nicht.
scramble-took-back = { $letter } zurückgenommen.
scramble-hinted = Tipp: { $letter } steht an Stelle { $place }. Ergänze den Rest.
scramble-clue-bought = Hier ist dein Hinweis.
scramble-skipped = { $word } übersprungen.
shuffled = Gemischt.
scramble-seconds-lost =
    { $count ->
        [one] −{ $count } Sekunde.
       *[other] −{ $count } Sekunden.
    }
scramble-time-up = Die Zeit ist um: Das war { $word }.
scramble-repeated = { $letter } hast du dort schon probiert. Das kostet nichts.
scramble-already-there = { $letter } steht schon da. Das kostet nichts.
scramble-nothing-typed = Es gibt keinen Buchstaben zum Zurücknehmen.
scramble-last-letter = Für den letzten Buchstaben gibt es keinen Tipp.
scramble-tile-placed = Dieser Stein liegt schon.
scramble-all-done = Fertig!
scramble-words-solved =
    { $count ->
        [one] { $count } Wort gelöst
       *[other] { $count } Wörter gelöst
    }
the-words = Die Wörter
words-solved = Gelöst
words-found = Gefunden
words-missed = Verpasst
points-gained = +{ $points }
scramble-solved-as = als { $word } +{ $points }
scramble-word-time =
    { $lost ->
        [0] { NUMBER($seconds, minimumFractionDigits: 1) } s
       *[other] { NUMBER($seconds, minimumFractionDigits: 1) } s + { $lost } s Abzug
    }
scramble-other-answers = Die Steine ergeben auch { $words }.
hunt-clock = Uhr
hunt-timed = Zwei Minuten pro Runde
hunt-controls = Schreib ein Wort oder tipp es an, und lass es dann prüfen.
hunt-poor-rack = Eine Wortjagd braucht Wörter mit sechs oder sieben Buchstaben, in denen acht häufige Wörter stecken. „{ $word }“ gehört nicht dazu.
hunt-round-of = Runde { $round } von { $rounds }
hunt-found-of = { $found } von { $words } gefunden
hunt-bonus-count = { $count } Bonus
hunt-slots = Gesuchte Wörter
hunt-begin = Leg ein Wort und lass es prüfen.
hunt-your-word = Dein Wort: { $word }
hunt-no-free-tile = Es ist kein { $letter } frei.
hunt-submit = Prüfen
hunt-move-on = Weiter
hunt-give-up = Aufgeben
hunt-give-up-warning = Aufgeben beendet die Wortjagd. Drück noch mal, wenn du das willst.
hunt-found = Du hast { $word } gefunden. +{ $points }
hunt-found-bonus = Bonuswort: { $word }! +{ $points }
hunt-found-full = { $word } nutzt alle Steine! +{ $points }
hunt-looking-up = { $word } wird nachgeschlagen …
hunt-no-dictionary = Das Wörterbuch konnte nicht geladen werden: { $cause }. Dein Wort wartet so lange.
hunt-not-a-word = Das steht nicht in unserer Wortliste.
hunt-too-short = Ein Wort braucht mindestens drei Buchstaben.
hunt-other-tiles = Diese Steine sind nicht alle da.
hunt-repeated = Das hast du schon gefunden.
hunt-not-common = Das ist keins der häufigen Wörter.
hunt-round-over = Diese Runde ist vorbei.
hunt-round-unfinished = Spiel erst diese Runde zu Ende.
hunt-round-cleared = Runde { $round } geschafft
hunt-won = Alle Runden geschafft!
hunt-lost = Die Wortjagd ist vorbei
hunt-score-so-far = Punkte bisher
hunt-words-found =
    { $count ->
        [one] { $count } Wort gefunden
       *[other] { $count } Wörter gefunden
    }
hunt-next-round = Nächste Runde
hunt-result = Runde { $round } · { $found } gefunden
scramble-classic-line = Entwirre Wörter gegen die Uhr.
scramble-relaxed-line = Zehn Wörter, ganz ohne Eile.
scramble-hunt-line = Finde alle Wörter in den Steinen.
scramble-daily-line = Die Wörter von heute, eine Chance.
