hangman = Galgenraten
hangman-tagline = Errate das Wort, Buchstabe für Buchstabe.
hangman-classic-explanation = Finde alle Buchstaben, bevor dir die Versuche ausgehen.
hangman-streak = Serie
hangman-streak-explanation = Wort für Wort wird es schwerer, bis du eins nicht schaffst.
hangman-duel = Duell
hangman-duel-explanation = Wer das Wort errät, bekommt den Punkt. Sonst punktet, wer es ausgesucht hat.
hangman-evil = Fies
hangman-evil-explanation = Das Wort ändert sich, um dir zu entwischen, aber es lügt nie. Treib es in die Enge!
hangman-reverse = Umgekehrt
hangman-reverse-explanation = Denk dir ein Wort, und ich rate. Für jeden Fehler von mir bekommst du Punkte.
hangman-daily-explanation = Ein Wort pro Tag, für alle dasselbe.
hangman-controls = Rate jedes Wort: Schreib Buchstaben oder tipp sie an.
hangman-picture = Ein Bild, das { $bad } von { $allowed } Fehlern zeigt
hangman-bad-guesses = Fehler
hangman-left = Übrig
hangman-guessed = Geraten:
hangman-streak-length = Serie { $count }
costs-guesses =
    { $count ->
        [one] −{ $count } Versuch
       *[other] −{ $count } Versuche
    }
hangman-length = Das Wort hat { $count } Buchstaben.
hangman-resumed =
    { $left ->
        [one] Weiter geht’s, du hast noch { $left } Versuch.
       *[other] Weiter geht’s, du hast noch { $left } Versuche.
    }
hangman-topic = Thema: { $topic }.
hangman-hit =
    { $times ->
        [one] Ja, { $letter } kommt im Wort vor.
       *[other] Ja, { $letter } kommt { $times }-mal im Wort vor.
    }
hangman-miss = Nein, das Wort hat kein { $letter }.
hangman-clue-bought = Der Hinweis hat einen Versuch gekostet.
hangman-state = { $state }. Versuche übrig: { $left }.
hangman-won = Du hast gewonnen. Das Wort ist { $word }.
hangman-lost = Du hast verloren. Das Wort war { $word }.
hangman-time-up = Die Zeit ist um.
hangman-answer-said = Das Wort war { $word }.
hangman-repeated = { $letter } hast du schon geraten. Das kostet nichts.
hangman-only-letters = Nur Buchstaben zählen. Das kostet nichts.
hangman-last-guess = Der Hinweis darf nicht deinen letzten Versuch kosten.
hangman-finished = Dieses Wort ist fertig.
hangman-contradiction = Dieses Wort passt nicht zu dem, was schon zu sehen ist.
hangman-unfinished = Rate erst dieses Wort zu Ende.
hangman-evil-no-clues = Der fiese Gegner gibt keine Hinweise.
hangman-answer = Das Wort war { $word }
hangman-flawless = Fehlerfrei! +{ $points }
hangman-just-in-time = Gerade noch! +{ $points }
hangman-got-it = Erraten! +{ $points }
hangman-so-close = Ganz knapp!
hangman-tricky = Das war knifflig
hangman-tally = Du hast { $won } von { $met } erraten
hangman-streak-over =
    { $count ->
        [one] Serie vorbei: { $count } Wort
       *[other] Serie vorbei: { $count } Wörter
    }
hangman-next-word = Nächstes Wort
hangman-another-word = Noch ein Wort
hangman-new-streak = Neue Serie
duel-standing = Spieler 1: { $first } · Spieler 2: { $second }
duel-guessing = Spieler { $player } rät
duel-new = Neues Duell
duel-ended = Das letzte Duell endete { $first }:{ $second }.
duel-set-a-word = Spieler { $player }, such ein Wort aus
duel-look-away = Spieler { $player }, schau weg!
duel-secret = Geheimes Wort oder geheimer Satz
duel-show-typing = Zeigen, was ich schreibe
duel-clue = Hinweis (wenn du magst)
duel-no-letters = Dieses Wort hat keine Buchstaben.
duel-too-long = Dieses Wort ist länger als { $most } Zeichen.
duel-start = Jetzt raten
duel-send = Als Link senden
duel-link = Ein Link zu diesem Wort
duel-point = Ein Punkt für Spieler { $player }
duel-swap = Tauschen
thinking = Ich überlege …
review-region = Versuch für Versuch
review-guess = Versuch
coach-title = Coach
coach-skill = Können
coach-luck = Glück
coach-summary = Deine Buchstaben hatten { $share } % der Chancen der besten Buchstaben. Mit denselben Chancen hätten { $worse } % der Leute seltener getroffen als du.
coach-summary-with-clue = Deine Buchstaben hatten { $share } % der Chancen der besten Buchstaben. Vor dem Hinweis hätten mit denselben Chancen { $worse } % der Leute seltener getroffen als du.
coach-summary-after-clue = Deine Buchstaben hatten { $share } % der Chancen der besten Buchstaben.
coach-clue-credit = Der Coach kann keine Hinweise lesen. Darum zählt jeder Treffer danach ganz als dein Können.
coach-possible = Mögliche Wörter
coach-chance = Chance
coach-best = Beste Wahl
coach-yours = Deine!
coach-method-topic = Der Coach sieht nur, was du gesehen hast, und zählt nur unsere Ratewörter zum Thema „{ $topic }“.
coach-method-answers = Der Coach sieht nur, was du gesehen hast, und zählt, was von all unseren Ratewörtern passt.
coach-method-dictionary = Der Coach sieht nur, was du gesehen hast, und zählt, was aus dem ganzen Wörterbuch passt.
coach-method-best = Seine beste Wahl ist der Buchstabe, mit dem man am Ende die wenigsten Wörter verliert. Das ist nicht immer der wahrscheinlichste.
coach-not-plain = Der Coach kennt nur einzelne Wörter, und nur in den Sprachen, in denen Recess Ratewörter hat.
coach-unknown = Der Coach kennt dieses Wort nicht.
coach-no-guesses = Es gibt keine Versuche zum Anschauen.
confession-title = Seine Tricks
confession-summary = Er hat mit { $word } angefangen und sein Wort { $count }-mal gewechselt.
confession-words-left = Wörter übrig
confession-deed = Was er tat
confession-narrowed = { $before } → { $after }
confession-dropped = { $dropped } gegen { $held } getauscht
confession-kept = { $held } behalten
reverse-think-of-a-word = Denk dir ein Wort
reverse-how-many = Wie viele Buchstaben?
reverse-second-digit = 1 … Gib die zweite Ziffer ein.
reverse-lengths = Die Länge deines Worts
reverse-your-word = Dein Wort
reverse-place = Stelle { $place }: { $letter }
reverse-place-blank = Stelle { $place }: leer
reverse-my-misses = Meine Fehler
reverse-any = Ein { $letter }?
reverse-answer =
    { $count ->
        [0] Kein { $letter }
        [one] Fertig: { $letter } an { $count } Stelle
       *[other] Fertig: { $letter } an { $count } Stellen
    }
reverse-keys = Zifferntasten markieren Stellen. Enter antwortet, die Rücktaste macht rückgängig.
reverse-length = { $count } Buchstaben. Lass mich überlegen …
reverse-asked = Gibt es ein { $letter }? Markiere jede Stelle, an die es gehört.
reverse-undone = Rückgängig gemacht. Gibt es ein { $letter }?
reverse-hit =
    { $count ->
        [one] { $letter } steht an { $count } Stelle.
       *[other] { $letter } steht an { $count } Stellen.
    }
reverse-miss = Kein { $letter }: Punkte für dich.
reverse-marked = Stelle { $place } markiert.
reverse-cleared = Stelle { $place } geleert.
reverse-bad-length = Denk dir ein Wort mit { $fewest } bis { $most } Buchstaben.
reverse-out-of-turn = Das ist gerade nicht dran.
reverse-bad-letter = { $letter } kann jetzt nicht geraten werden.
reverse-not-blank = Ein Buchstabe passt nur an eine leere Stelle.
reverse-nothing-to-undo = Es gibt nichts rückgängig zu machen.
reverse-sure = Ich glaube, es ist { $word }
reverse-knows-answers =
    { $count ->
        [one] Ich kenne { $count } häufiges Wort, das passt
       *[other] Ich kenne { $count } häufige Wörter, die passen
    }
reverse-knows-words =
    { $count ->
        [one] Mein Wörterbuch hat { $count } passendes Wort
       *[other] Mein Wörterbuch hat { $count } passende Wörter
    }
reverse-knows-none = Das Wort kenne ich nicht, aber ich versuch’s
reverse-needs-dictionary = Dafür brauche ich mein großes Wörterbuch
reverse-retry = Nicht geladen. Neuer Versuch
reverse-i-won = Ich hab’s!
reverse-your-word-is = Dein Wort ist { $word }
reverse-you-won = Du hast mich besiegt!
reverse-word-chosen = Dein ausgesuchtes Wort
reverse-ask-word = Was war dein Wort?
reverse-fits = { $word } passt zu allem, was du gesagt hast. Gut gespielt!
reverse-slips = Das passt nicht zu dem, was du über { $letters } gesagt hast.
reverse-other-length = Dieses Wort hat { $typed } Buchstaben, aber deins hatte { $said }.
reverse-not-plain = Schreib ein einzelnes Wort mit den Buchstaben der Sprache dieses Spiels.
hangman-classic-line = Ein Wort, Buchstabe für Buchstabe.
hangman-streak-line = Wie viele Wörter in Folge?
hangman-duel-line = Sucht Wörter füreinander aus.
hangman-evil-line = Der Computer mogelt. Besieg ihn.
hangman-reverse-line = Du denkst, der Computer rät.
hangman-daily-line = Das Wort von heute, eine Chance.
