### What the games share.

## The bar and the options

score = Score
sound-turn-on = Turn sound on
sound-turn-off = Turn sound off
options = Options
options-of = Options: { $mode }
options-title = Set up your next game
options-goes-on = The game that you are in will go on. To give it up, pause it and choose New game.
option-mode = Mode
option-difficulty = Difficulty
option-category = Category
any-topic = Any topic
custom-words = Custom
no-clock = No clock
mode-classic = Classic
mode-daily = Daily

## Before a game, and in a pause

ready = Ready?
start = Start
lesson-untimed =
    { $count ->
        [one] { $count } word, with no clock.
       *[other] { $count } words, with no clock.
    }
lesson-timed =
    { $count ->
        [one] { $count } word, with { $seconds } seconds for each.
       *[other] { $count } words, with { $seconds } seconds for each.
    }
your-pace = Your pace
pace-more-time = More time
pace-move-by-move = Move by move
pace-change = Change pace
pace-note-longer = For you, each time is { $times } times as long.
pace-note-endless = For you there is no clock.
paused = Paused
paused-note = Take your time. Your game will wait.
paused-unsaved = The autopilot’s game is not saved, so it ends if you leave.
given-up = You gave that game up.
new-game = New game
start-over = Start over
modes = Modes
modes-of = { $game } modes

## The word games

seconds-left = Seconds left
ten-seconds-left = Ten seconds or less.
thirty-seconds-left = Thirty seconds or less.
time-up = Time’s up!
word-of-words = Word { $number } of { $words }
words-of-words =
    { $met ->
        [one] { $won } of { $met } word
       *[other] { $won } of { $met } words
    }
type-a-letter = Type a letter
letters = Letters
tiles = Tiles
# $letters are between commas, with spoken-blank and spoken-space among them.
word-so-far = Word so far: { $letters }
spoken-blank = blank
spoken-space = space
key-right = { $face }, right
key-wrong = { $face }, wrong
tile-used = { $face }, used
other-alphabet = { $letter } is not in this word’s alphabet. That cost nothing.
clue = Clue
clue-none = This word has no clue. That cost nothing.
clue-taken = You already have the clue.
clue-fetching = Fetching the clue…
clue-failed = The clue could not be loaded: { $cause }. Try again.

## The names of keys

key-space = Space
key-enter = Enter
key-backspace = Backspace

## After a game

final-score = Final score
result-list = Word list “{ $name }”
result-given-up = given up
play-again = Play again
play-on = Play on
retry = Retry
more = More
sound-offer = Try sound
more-dailies = More dailies
play-todays-puzzle = Play today’s puzzle
your-name = Your name
share-no-spoilers = Share, no spoilers
rank-first-game = Your first game here
rank-first-score = 1st: your first score
rank-record = New record! 1st of { $of }
rank-personal-best =
    { NUMBER($rank, type: "ordinal") ->
        [one] Personal best! { $rank }st of { $of }
        [two] Personal best! { $rank }nd of { $of }
        [few] Personal best! { $rank }rd of { $of }
       *[other] Personal best! { $rank }th of { $of }
    }
rank-place =
    { NUMBER($rank, type: "ordinal") ->
        [one] { $rank }st of { $of }
        [two] { $rank }nd of { $of }
        [few] { $rank }rd of { $of }
       *[other] { $rank }th of { $of }
    }
rank-assisted-best = Your best assisted game!
rank-streak = streak { $days }
unranked-assisted = Unranked: assisted
unranked-seeded = Unranked: seeded
unranked-custom = Unranked: custom words
unranked-challenge = Unranked: known deal
unranked-archive = Unranked: from the archive
unranked-shared = Unranked: several players

## Challenges and races

challenge-title = A challenge
challenge-a-friend = Challenge a friend
your-friend = Your friend
your-ghost = Your ghost
you = You
contest-won =
    { $kind ->
        [ghost] You beat your ghost!
        [nameless] You beat your friend!
       *[named] You beat { $rival }!
    }
contest-drawn = It’s a draw!
contest-lost = { $rival } wins this one
target-scored = { $sender } scored { $score }
target-assisted = assisted
target-checked = checked by replay
target-unchecked = unchecked
target-beaten = You beat it by { $margin }!
target-equalled = A dead heat!
target-missed = You were { $margin } short
race = Race
race-no-ghost = That game has no ghost to race.

## Replays

replay = Replay
replay-of = Replay: { $game }
replay-position = Position
replay-time = { $now } / { $length }
replay-speed = Speed { $speed }
speed-half = ½×
