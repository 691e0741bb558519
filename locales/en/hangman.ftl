hangman = Hangman
hangman-tagline = Guess the word, letter by letter.

## Modes

hangman-classic-explanation = Find every letter before the bad guesses run out.
hangman-streak = Streak
hangman-streak-explanation = Word after word, getting harder, until you lose one.
hangman-duel = Duel
hangman-duel-explanation = The guesser scores for a win, the setter for a loss.
hangman-evil = Evil
hangman-evil-explanation = The word changes to dodge you, but never lies. Corner it.
hangman-reverse = Reverse
hangman-reverse-explanation = Think of a word, and I’ll guess it. You score for each letter that I miss.
hangman-daily-explanation = One word a day, the same for everyone.

## The scene

hangman-controls = Type or tap letters to guess each word.
hangman-picture = A picture of { $bad } of { $allowed } bad guesses
hangman-bad-guesses = Bad guesses
hangman-left = Left
hangman-guessed = Guessed:
hangman-streak-length = Streak { $count }
costs-guesses =
    { $count ->
        [one] −{ $count } guess
       *[other] −{ $count } guesses
    }

## What a move did

hangman-length =
    { $count ->
        [one] The answer has { $count } letter.
       *[other] The answer has { $count } letters.
    }
hangman-resumed =
    { $left ->
        [one] Play on, with { $left } bad guess left.
       *[other] Play on, with { $left } bad guesses left.
    }
hangman-topic = Topic: { $topic }.
hangman-hit =
    { $times ->
        [one] Yes, the word has the letter { $letter }.
       *[other] Yes, the word has { $letter } { $times } times.
    }
hangman-miss = No, the word has no { $letter }.
hangman-clue-bought = The clue cost one bad guess.
# $state is the word so far, or the clue.
hangman-state = { $state }. Bad guesses left: { $left }.
hangman-won = You won. The word is { $word }.
hangman-lost = You lost. The word was { $word }.
hangman-time-up = Time’s up.
hangman-answer-said = The word was { $word }.

## Why a move did nothing

hangman-repeated = You already guessed { $letter }. That cost nothing.
hangman-only-letters = Only letters count. That cost nothing.
hangman-last-guess = The clue can’t take your last guess.
hangman-finished = This word is finished.
hangman-contradiction = That word does not fit what has been shown.
hangman-unfinished = Finish this word first.
hangman-evil-no-clues = The evil opponent gives no clues.

## After a word

hangman-answer = The word was { $word }
hangman-flawless = Flawless! +{ $points }
hangman-just-in-time = Just in time! +{ $points }
hangman-got-it = You got it! +{ $points }
hangman-so-close = So close!
hangman-tricky = That was a tricky one
hangman-tally = You got { $won } of { $met }
hangman-streak-over =
    { $count ->
        [one] Streak over: { $count } word
       *[other] Streak over: { $count } words
    }
hangman-next-word = Next word
hangman-another-word = Another word
hangman-new-streak = New streak

## A duel. $player is 1 or 2.

duel-standing = Player 1: { $first } · Player 2: { $second }
duel-guessing = Player { $player } guesses
duel-new = New duel
duel-ended = The last duel ended at { $first }–{ $second }.
duel-set-a-word = Player { $player }, set a word
duel-look-away = Player { $player }, look away!
duel-secret = Secret word or phrase
duel-show-typing = Show what I type
duel-clue = Clue (optional)
duel-no-letters = That word has no letters.
duel-too-long = That word is longer than { $most } characters.
duel-start = Start guessing
duel-send = Send as a link
duel-link = A link to this word
duel-point = A point to Player { $player }
duel-swap = Swap over

## The coach, and the evil opponent's confession

thinking = Thinking…
review-region = Guess by guess
review-guess = Guess
coach-title = Coach
coach-skill = Skill
coach-luck = Luck
coach-summary = Your letters had { $share }% of the best letters’ chances, and { $worse } in 100 players who took the same chances would get fewer right than you did.
coach-summary-with-clue = Your letters had { $share }% of the best letters’ chances. Before the clue, { $worse } in 100 players who took the same chances would get fewer right than you did.
coach-summary-after-clue = Your letters had { $share }% of the best letters’ chances.
coach-clue-credit = The coach cannot read a clue, so each hit after it counts in full towards your skill.
coach-possible = Words possible
coach-chance = Chance
coach-best = Best letter
coach-yours = Yours!
coach-method-topic = The coach sees only what you saw, and counts words among our answers about { $topic }.
coach-method-answers = The coach sees only what you saw, and counts words among all our answers.
coach-method-dictionary = The coach sees only what you saw, and counts words among the whole dictionary.
coach-method-best = Its best letter is the one that loses the fewest words in the end, which is not always the likeliest.
coach-not-plain = The coach only knows single words, in the languages that Recess has answers in.
coach-unknown = The coach doesn’t know this word.
coach-no-guesses = There are no guesses to look at.
confession-title = How it dodged
confession-summary =
    { $count ->
        [one] It began with { $word }, and changed its word { $count } time.
       *[other] It began with { $word }, and changed its word { $count } times.
    }
confession-words-left = Words left
confession-deed = What it did
# The spaces do not break.
confession-narrowed = { $before } → { $after }
confession-dropped = Dropped { $dropped } for { $held }
confession-kept = Kept { $held }

## Reverse, in which the app speaks as the guesser

reverse-think-of-a-word = Think of a word
reverse-how-many = How many letters?
reverse-second-digit = 1… Type the second digit.
reverse-lengths = The length of your word
reverse-your-word = Your word
reverse-place = Place { $place }: { $letter }
reverse-place-blank = Place { $place }: blank
reverse-my-misses = My misses
reverse-any = Any { $letter } ?
reverse-answer =
    { $count ->
        [0] No { $letter }
        [one] Done: { $letter } in { $count } place
       *[other] Done: { $letter } in { $count } places
    }
reverse-keys = Number keys mark places. Enter answers, and Backspace undoes.
reverse-length = { $count } letters. Let me think…
reverse-asked = Is there any { $letter }? Mark each place where it goes.
reverse-undone = Undone. Is there any { $letter }?
reverse-hit =
    { $count ->
        [one] { $letter } goes in { $count } place.
       *[other] { $letter } goes in { $count } places.
    }
reverse-miss = No { $letter }: points to you.
reverse-marked = Place { $place } marked.
reverse-cleared = Place { $place } cleared.
reverse-bad-length = Think of a word of { $fewest } to { $most } letters.
reverse-out-of-turn = It isn’t time for that.
reverse-bad-letter = { $letter } can’t be guessed now.
reverse-not-blank = A letter can only go in an empty place.
reverse-nothing-to-undo = There is nothing to undo.
reverse-sure = I think it’s { $word }
reverse-knows-answers =
    { $count ->
        [one] I know { $count } common word like that
       *[other] I know { $count } common words like that
    }
reverse-knows-words =
    { $count ->
        [one] My dictionary has { $count } word like that
       *[other] My dictionary has { $count } words like that
    }
reverse-knows-none = I don’t know this word, but I’ll try
reverse-needs-dictionary = I need my big dictionary for this
reverse-retry = It didn’t load. Try again
reverse-i-won = I got it!
reverse-your-word-is = Your word is { $word }
reverse-you-won = You beat me!
reverse-word-chosen = The word you chose
reverse-ask-word = What was your word?
reverse-fits = { $word } fits all that you said. Well played!
reverse-slips = That doesn’t fit what you said about { $letters }.
reverse-other-length = That word has { $typed } letters, but yours had { $said }.
reverse-not-plain = Type one word, using the letters of this game’s language.

## In the chooser

hangman-classic-line = One word, letter by letter.
hangman-streak-line = How many words in a row?
hangman-duel-line = Pick words for each other.
hangman-evil-line = The computer cheats. Beat it.
hangman-reverse-line = You think, the computer guesses.
hangman-daily-line = Today’s word, one try.
