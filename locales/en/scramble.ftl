scramble = Word Scramble
scramble-short = Scramble
scramble-tagline = Put the tiles back in order.

## Modes

scramble-classic-explanation = Unscramble as many words as you can in 60 seconds. Early letters score most, and a wrong one costs 2 seconds.
scramble-classic-untimed = With no clock, each word is worth 100 points, less 10 for a wrong letter and 20 for a hint or clue.
scramble-relaxed = Relaxed
scramble-relaxed-explanation = Ten words and no clock. Each is worth 100 points, less 10 for a wrong letter and 20 for a hint or clue.
scramble-daily-explanation = Five words in 90 seconds, the same for everyone. Solve them all to win the day.
scramble-daily-untimed = Five words, the same for everyone. Solve them all to win the day.
hunt = Word hunt
hunt-explanation = Find the words of three letters or more in the tiles. One that uses every tile opens the next round.

## The scene and its tools

scramble-controls = Type each word, or tap its tiles.
scramble-word-number = Word { $number }
scramble-wrong-letters = Wrong letters:
scramble-hint = Hint
scramble-skip = Skip
shuffle = Shuffle
costs-seconds = −{ $count } s
costs-points = −{ $count }

## What a move did

scramble-begin = Type or tap the first letter.
scramble-go-on = Type or tap the next letter.
tiles-are = Tiles: { $tiles }
tiles-and-clue = Tiles: { $tiles }. Clue: { $clue }
scramble-placed =
    { $points ->
        [0] { $letter } is right.
       *[other] { $letter } is right. +{ $points }
    }
# $cheer goes round from 0 to 4, starting at 1.
scramble-solved =
    { $cheer ->
        [1] Well done! You solved { $word }. +{ $points }
        [2] Great! You solved { $word }. +{ $points }
        [3] Nice one! You solved { $word }. +{ $points }
        [4] Brilliant! You solved { $word }. +{ $points }
       *[0] Good job! You solved { $word }. +{ $points }
    }
scramble-wrong = { $letter } is wrong there.
scramble-took-back = Took back { $letter }.
scramble-hinted = Hint: { $letter } is in place { $place }, so type around it.
scramble-clue-bought = There’s your clue.
scramble-skipped = Skipped { $word }.
shuffled = Shuffled.
scramble-seconds-lost =
    { $count ->
        [one] −{ $count } second.
       *[other] −{ $count } seconds.
    }
scramble-time-up = Time’s up: that was { $word }.

## Why a move did nothing

scramble-repeated = You already tried { $letter } there. That cost nothing.
scramble-already-there = { $letter } is already there. That cost nothing.
scramble-nothing-typed = There is no letter to take back.
scramble-last-letter = No hint for the last letter.
scramble-tile-placed = That tile is already placed.

## After a round

scramble-all-done = All done!
scramble-words-solved =
    { $count ->
        [one] { $count } word solved
       *[other] { $count } words solved
    }
the-words = The words
words-solved = Solved
words-found = Found
words-missed = Missed
points-gained = +{ $points }
scramble-solved-as = as { $word } +{ $points }
scramble-word-time =
    { $lost ->
        [0] { NUMBER($seconds, minimumFractionDigits: 1) } s
       *[other] { NUMBER($seconds, minimumFractionDigits: 1) } s + { $lost } s lost
    }
scramble-other-answers = The tiles also make { $words }.

## The hunt

hunt-clock = Clock
hunt-timed = Two minutes a round
hunt-controls = Type or tap a word, then submit it.
hunt-poor-rack = A hunt needs words of six or seven letters that hold eight common words, and “{ $word }” is not one.
hunt-round-of = Round { $round } of { $rounds }
hunt-found-of = { $found } of { $words } found
hunt-bonus-count = { $count } bonus
hunt-slots = Words to find
hunt-begin = Spell a word, then submit it.
hunt-your-word = Your word: { $word }
hunt-no-free-tile = There is no free { $letter }.
hunt-submit = Submit
hunt-move-on = Move on
hunt-give-up = Give up
hunt-give-up-warning = Giving up ends the hunt. Press again if you mean it.
hunt-found = You found { $word }. +{ $points }
hunt-found-bonus = Bonus word: { $word }! +{ $points }
hunt-found-full = { $word } uses every tile! +{ $points }
hunt-looking-up = Looking up { $word }…
hunt-no-dictionary = The dictionary could not be loaded: { $cause }. Your word will wait.
hunt-not-a-word = That is not in our word list.
hunt-too-short = Words need three letters or more.
hunt-other-tiles = Those tiles are not all here.
hunt-repeated = You already found that one.
hunt-not-common = That is not one of the common words.
hunt-round-over = This round is over.
hunt-round-unfinished = Finish this round first.
hunt-round-cleared = Round { $round } cleared
hunt-won = Every round cleared!
hunt-lost = The hunt is over
hunt-score-so-far = Score so far
hunt-words-found =
    { $count ->
        [one] { $count } word found
       *[other] { $count } words found
    }
hunt-next-round = Next round
hunt-result = Round { $round } · { $found } found

## In the chooser

scramble-classic-line = Untangle words against the clock.
scramble-relaxed-line = Ten words, and no hurry.
scramble-hunt-line = Find every word in the tiles.
scramble-daily-line = Today’s words, one try.
