### The spelling ladder, the review of missed words, speech, and the aids to reading.

## Before a climb

spell-explanation = Get a word right, and it climbs a step. Get them all to the star!
spell-explanation-test = One try at each word. You get your marks at the end.
spell-rounds = ten at a time
spell-no-voice = This device has no voice for this language: { $language }. You get a clue, a picture or a look at the word instead.
spell-reverse = The other way round
spell-choose-rung = Choose a step
spell-save-list = Save to my word lists
spell-more-lists = More lists

## A word

spell-task-look = Look at the word, and copy it.
spell-task-build = Build the word. Some tiles don’t belong!
spell-task-fill = Fill in the missing letters.
spell-task-recall = Look, cover, then write it.
spell-task-test = Write the word.
# For a screen reader, in place of the picture of the steps.
spell-ladder = Step: { $rung }. Words past it: { $climbed } of { $words }.
spell-field = Your spelling
spell-look = Look
spell-cover = Cover
spell-check = Check
# It hands in one word of a test.
spell-hand-in = Next
spell-pass = I don’t know
spell-unheard = I can’t hear it
spell-no-tile = There is no tile for { $letter }.
spell-fill-all = Fill every place first.
key-capital = Capital letter

## Speech

say-again = Again
say-slowly = Slower
say-named = Say { $word }

## How it went

spell-right = Yes: { $word }!
spell-streak = { $word }: { $count } in a row!
spell-correction = It’s spelled { $word }
spell-go-on = Go on
spell-passed = not tried
slip-left-out = “{ $letter }” left out
slip-added = “{ $letter }” added
slip-replaced = “{ $written }” in place of “{ $wanted }”
slip-swapped = “{ $wanted }” swapped to “{ $written }”

## Between steps, and at the end

spell-climbed = Up you go!
# $step is a spell-step.
spell-next = Next: { $step }
spell-break = Or play a game with these words first:
spell-back = Back to spelling
spell-round-done = Round { $round } of { $rounds } done!
spell-next-round = Next words
spell-all-right = Every word right!
spell-well-done = Well done!
spell-keep-going = Good try!
spell-words-right = Words right
spell-coming-back =
    { $count ->
        [one] The word that you missed comes back tomorrow.
       *[other] The { $count } words that you missed come back tomorrow.
    }

## The review

review-title = Review
# $number is where $count is shown, in bold.
review-due =
    { $count ->
        [one] { $number } word is due for review
       *[other] { $number } words are due for review
    }
review-explanation =
    { $count ->
        [one] One try at { $count } word.
       *[other] One try at each of { $count } words, in five minutes at most.
    }
review-empty = A word that you miss in a list comes back here after 1, 2, 4, 8 and 16 days, until you know it.
review-all-known = You know every word that you once missed.
review-next = The next words are due on { $date }.
review-new = New
review-learning = Learning
review-known = Known

## The lists

shelf-own = Your own words
# The ready-made lists are all of English words.
shelf-name =
    { $id ->
        [pictures] First English words, with pictures
        [england] England’s school lists, years 1 to 6
        [dolch] Dolch sight words
        [everyday-1] Everyday English: beginner
        [everyday-2] Everyday English: elementary
        [everyday-3] Everyday English: intermediate
       *[patterns] English spelling patterns
    }
shelves-credits = England’s lists are from the Department for Education’s national curriculum, under the Open Government Licence v3.0. The sight words were chosen by Edward Dolch. The other lists and all the sentences are model-written.

## Aids to reading

settings-reading = Reading
aids = Help with reading
aid-small = Small letters
aid-picture = Large picture
aid-abc = Keys from A to Z
aid-spacing = Wider spacing
aid-plain = Plain background
aid-typeface = Easy-to-read typeface

## For a teacher

term-ladder = Spelling ladder
term-test = Spelling test
term-capitals = Capitals
term-must-be-right = Must be right
term-do-not-count = Don’t count
direction = Pupils spell
direction-words = The words, such as { $word }
direction-clues = The clues, such as { $word }
direction-language = Language of the clues
# A word that a pupil reached only by many slips or hints.
verdict-with-help = with help
pupil-right = { $count } right
pupil-with-help = { $count } with help
# Beside a pupil who was shown words in a test, for want of a voice.
results-looked = looked first
results-note-spelling = The hardest words come first, each with what the pupil wrote. A small number counts the wrong tries on lower steps.
csv-prompt = Dictation
csv-written = { $word }: written
