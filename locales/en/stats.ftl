stats-none-title = No games yet
stats-none = Finish a game, and its score, its replay and your streaks will be here.
stats-pick-a-game = Pick a game
stats-player = Player
stats-everyone = Everyone
stats-unnamed = Unnamed

## At a glance

stats-overview = At a glance
stats-games = Games
stats-won = Won
stats-days-in-a-row = Days in a row
stats-most-in-a-row = Most in a row
calendar-label =
    { $days ->
        [one] A calendar: played on { $days } day in the last { $weeks } weeks
       *[other] A calendar: played on { $days } days in the last { $weeks } weeks
    }
calendar-day =
    { $games ->
        [one] { $date }: { $games } game
       *[other] { $date }: { $games } games
    }

## Leaderboards

stats-top-ten = Top ten
stats-board = Game and mode
stats-played = Played
stats-average = Average
stats-win-rate = Win rate
stats-win-streak = Win streak
stats-best-streak = Best streak
stats-play-this = Play this
stats-race-the-best = Race the best
stats-bests = Personal bests
stats-watch =
    { $score ->
        [one] Watch the replay: { $title }, { $score } point
       *[other] Watch the replay: { $title }, { $score } points
    }
chart-title =
    { $games ->
        [1] Scores over time
       *[other] Scores over time, { $games } games to a bar
    }
chart-label = { $title }: from { $first } on { $from } to { $last } on { $to }
chart-top = Top { $score }

## History. A mark says why a result is kept off the leaderboards.

stats-history = History
stats-result-won = Won
stats-show-more = Show more
mark-assisted = Assisted
mark-seeded = Seeded
mark-custom = Custom words
mark-challenge = Known deal
mark-archive = From the archive
mark-shared = Several players

## Export, import and erasure

data-title = Your data
data-lead = All of it lives in this browser, which may clear a site that goes unused: Safari does so after seven days. Export it to keep it safe or to take it to another device. Importing adds to what is here.
data-export = Export everything
data-import = Import a file
data-csv = History as CSV
import-done =
    Imported { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $others ->
        [one] { $others } other item
       *[other] { $others } other items
    }.
import-nothing-new = Everything in that file was already here.
import-left-out =
    { $count ->
        [one] There was no room for { $count } replay.
       *[other] There was no room for { $count } replays.
    }
# $games is a list of saved games, such as “Hangman · Streak”.
import-replaced = The file had come further in { $games }, so its game has replaced the one here.
import-games-left-out = Left out of the file, as the game here has come at least as far: { $games }.
import-linked-game = a game from a link
import-more-games = { $count } more
import-settings-left-out =
    { $count ->
        [one] { $count } setting that differs stays as it is here.
       *[other] { $count } settings that differ stay as they are here.
    }
import-not-an-export = This file is not a Recess export.
import-no-room = This browser’s storage has no room for all that is in this file.
import-unchanged = Nothing was changed.
erase = Erase everything
erase-question = Erase everything?
erase-warning = Your results, replays, streaks, word lists and settings will go from this browser. Only an export can bring them back.
erase-refuse = Keep my data
erase-confirm = Erase it all
erase-done = Everything has been erased.

## The history as a spreadsheet

csv-day = Day
csv-ended = Ended (UTC)
csv-game = Game
csv-mode = Mode
csv-player = Player
csv-score = Score
csv-outcome = Outcome
csv-won = won
csv-lost = lost
csv-played = played
csv-seconds = Seconds
csv-detail = Detail
csv-marks = Marks
history-unreadable = Your oldest games are in this browser’s database, which cannot be read now. They are left out here.
