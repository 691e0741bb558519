### What several screens say.

page-title = { $title } · Recess
home = Home
back = Back
close = Close
cancel = Cancel
save = Save
edit = Edit
copy = Copy
delete = Delete
share = Share
undo = Undo
undone = Undone.
not-undone = That was not undone, as it has been changed since.
dismiss = Dismiss
play = Play
pause = Pause
resume = Resume
speed = Speed
speed-times = { $times }×
percent = { $share }%
part-of-whole = { $part } of { $whole }
fraction = { $part }/{ $whole }
word-count =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
letter-count =
    { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }

## Said of a guess or a word, to screen readers.

verdict-right = right
verdict-wrong = wrong
verdict-missed = missed

## Home

home-tagline = Three quick games. No ads, no accounts.
home-games = Games
home-dailies = Today’s puzzles
home-more = More
home-stats = Stats
home-continue = Continue
home-teachers = For teachers
home-teachers-line = Word lists, worksheets, results
# $state is one of the next three.
home-daily = Daily { $game }: { $state }
home-daily-to-play = to play
home-daily-begun = begun
home-daily-done = done
home-daily-streak = { $days } in a row

## Waiting

load-failed = Part of Recess could not be loaded: { $cause }. Check your connection.
try-again = Try again

## Storage

storage = Storage
storage-blocked = This browser blocks storage, so nothing will be saved.
storage-full = Storage is full, so what is new lasts only until this page closes.
storage-newer = A newer version of Recess has saved here, so some changes cannot be. Reload to update.
# $things is a list of stored-things.
storage-set-aside = Some stored data was damaged and has been set aside: { $things }. An export includes it.
stored-things =
    { $kind ->
        [result]
            { $count ->
                [one] { $count } result
               *[other] { $count } results
            }
        [replay]
            { $count ->
                [one] { $count } replay
               *[other] { $count } replays
            }
        [list]
            { $count ->
                [one] { $count } word list
               *[other] { $count } word lists
            }
        [game]
            { $count ->
                [one] { $count } saved game
               *[other] { $count } saved games
            }
       *[other]
            { $count ->
                [one] { $count } small item
               *[other] { $count } small items
            }
    }
export-your-data = Export your data

## Passing on a link or a line of text. $label says which.

share-named = { $label }: share
copy-named = { $label }: copy
copied = Copied.
copy-by-hand = Selected: copy it by hand.
# $link is link-advice-link.
link-advice = To open this link elsewhere, they need their own copy of recess.html, and paste it under Settings. Or { $link }.
link-advice-link = set a web address

## The arrow pad

steering = Steering
arrow-up = up
arrow-right = right
arrow-down = down
arrow-left = left

## Difficulties and topics

difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
# $id is the name of a file in data/en/curated/categories.
category-name =
    { $id ->
        [animals] Animals
        [arts-and-crafts] Arts and crafts
        [birds] Birds
        [body] Body
        [bugs] Bugs
        [buildings-and-places] Buildings and places
        [clothes] Clothes
        [countries] Countries
        [fairy-tales] Fairy tales
        [family-and-friends] Family and friends
        [feelings] Feelings
        [food-and-drink] Food and drink
        [fruit-and-vegetables] Fruit and vegetables
        [home] Home
        [jobs] Jobs
        [kitchen] Kitchen
        [landscape] Landscape
        [music] Music
        [numbers-and-shapes] Numbers and shapes
        [plants] Plants
        [school] School
        [science] Science
        [sea-life] Sea life
        [space] Space
        [sports] Sports
        [technology] Technology
        [tools] Tools
        [toys-and-games] Toys and games
        [transport] Transport
        [weather] Weather
       *[other] { $id }
    }

## The screens whose own messages load later

lists-title = Word lists
list-title = A word list
on-the-projector = On the projector
results-title = Class results
stats-title = Your stats
badges-title = Badges
linked-list-title = How the snake works
settings-title = Settings
spell = Spelling
# A rung of the spelling ladder, in a word or two, or the whole of it.
spell-step =
    { $id ->
        [look] Look
        [build] Build
        [fill] Fill
        [recall] Recall
        [test] Test
       *[ladder] Whole ladder
    }
# A button that has the device speak the word in play.
say = Hear it

## What cannot be opened

not-found-title = That link won’t open
back-to-games = Back to the games
no-such-words = There are no such words.
missing-game = That game is not in this browser’s history. To send one to a friend, use its challenge link.
missing-replay = That game’s replay was dropped to make room. Its result is still in your history.

## Why a download failed. Each follows a colon.

fetch-network = the connection failed
fetch-status = the server answered with error { $status }
fetch-damaged = the file arrived damaged
