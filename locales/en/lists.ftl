list-missing = That list is not in this browser. To send a list, use its Share button.
# $link is export-your-data.
lists-keep-safe = Lists stay in this browser, and Safari deletes them after seven days without a visit. { $link } to keep them safe.

## The editor

editor-title = Make a list
editor-words = Words, each with a clue if you like
editor-example =
    planet - It goes round a star
    comet - A ball of ice with a tail
    black hole
editor-choose-file = Choose a file
editor-drop-file = or drop one here: .xlsx, .csv, .tsv or .txt
editor-name = List name
editor-new-list = New list
editor-save-as-new = Save as a new list
editor-replace = Replace “{ $name }”
editor-too-long = This text is too long to show here. Its words are in the preview, and can be saved.
editor-not-kept = This is too long to keep as a draft. Save it before you leave or reload.
editor-no-words = Add at least one word first.
list-default-name = My words

## What was last done

saved-lists-title = Your lists
list-saved = Saved “{ $name }”.
# $news is list-saved or list-not-stored.
list-saved-beside = { $news } Another tab had changed the list, so this is a new one.
list-not-stored = “{ $name }” could not be stored, and will go when this page closes. Make room, or keep it as a file.
list-editing = Editing “{ $name }”.
list-copied = Copied “{ $name }”.
list-copy-name = Copy of { $name }
list-deleted = Deleted “{ $name }”.
list-started = Started a new list.
list-file-read = Read { $file }.
list-pasted = Read what you pasted.

## Why a whole file or text is refused

list-too-large = This is larger than { $megabytes } MB. Paste just the words and their clues instead.
list-file-no-words = There are no words in { $file }.
list-paste-no-words = There are no words in what you pasted.
list-too-many = This list has more than { $most } words. Split it into shorter lists.
list-document = Recess cannot read this workbook, document or PDF. Open it, copy the words, and paste its cells here instead.
list-not-text = This is not a text file. Choose an .xlsx, .csv, .tsv or .txt file, or paste the words here.

## The preview

preview = Preview
preview-empty = Your words will show here
preview-tally =
    { $count ->
        [one] { $count } word, { $skipped } skipped
       *[other] { $count } words, { $skipped } skipped
    }
preview-unmixable =
    { $count ->
        [one] { $words } cannot be mixed, so Word Scramble and the worksheet will show it as it is.
       *[other] { $words } cannot be mixed, so Word Scramble and the worksheet will show them as they are.
    }
skipped = Skipped
skipped-title = Line { $line }, “{ $text }”, is the title.
skipped-heading = Line { $line }, “{ $text }”, is a heading.
skipped-note = Line { $line }, “{ $text }”, is a note.
skipped-repeat = Line { $line }, “{ $text }”, repeats a word from line { $first }.
skipped-no-word = Line { $line }, “{ $text }”, has no word.
skipped-no-letters = Line { $line }, “{ $text }”, has a word that has no letters.
skipped-long-word = Line { $line }, “{ $text }”, has a word that is longer than { $most } characters.
skipped-long-clue = Line { $line }, “{ $text }”, has a clue that is longer than { $most } characters.
skipped-lost-letter = Line { $line }, “{ $text }”, has a letter that was lost when the file was saved.
skipped-more = And { $count } more.

## Where a text could mean two things

question-opening = The list opens with
question-lines = Two lines in a row are
question-notes = A line that is unlike the others is
question-cells = A line in several parts is
question-spaces = A line with spaces is
question-label = A line with a colon or dash is
question-words = The words are in
question-clues = The clues are in
question-capital = The capital of i is
answer-word-to-play = A word to play
answer-heading = A title or heading
answer-note = A note to leave out
answer-two-words = Two words to play
answer-word-and-clue = A word and its clue
answer-several-words = Several words
answer-one-phrase = One phrase
answer-title-then-words = A title, then words
answer-word-then-clue = A word, then its clue
answer-clue-then-word = A clue, then its word
answer-column = The column that starts “{ $start }”
answer-no-column = No column
answer-plain-capital = I, as in English
answer-dotted-capital = İ, as in Turkish
encoding-question = If the letters look wrong, read the file as
encoding-none = Choose an encoding
encoding-name =
    { $encoding ->
        [windows-1252] Western European ({ $encoding })
        [macintosh] Western European, Mac ({ $encoding })
        [windows-1250] Central European ({ $encoding })
        [ISO-8859-2] Central European ({ $encoding })
        [windows-1257] Baltic ({ $encoding })
        [ISO-8859-4] Baltic ({ $encoding })
        [ISO-8859-13] Baltic ({ $encoding })
        [windows-1251] Cyrillic ({ $encoding })
        [x-mac-cyrillic] Cyrillic, Mac ({ $encoding })
        [KOI8-U] Cyrillic ({ $encoding })
        [IBM866] Cyrillic ({ $encoding })
        [ISO-8859-5] Cyrillic ({ $encoding })
        [windows-1253] Greek ({ $encoding })
        [ISO-8859-7] Greek ({ $encoding })
        [windows-1254] Turkish ({ $encoding })
        [windows-1255] Hebrew ({ $encoding })
        [ISO-8859-8] Hebrew ({ $encoding })
        [windows-1256] Arabic ({ $encoding })
        [ISO-8859-6] Arabic ({ $encoding })
        [windows-1258] Vietnamese ({ $encoding })
        [windows-874] Thai ({ $encoding })
        [Shift_JIS] Japanese ({ $encoding })
        [EUC-JP] Japanese ({ $encoding })
        [EUC-KR] Korean ({ $encoding })
        [GBK] Simplified Chinese ({ $encoding })
        [Big5] Traditional Chinese ({ $encoding })
       *[other] Unicode ({ $encoding })
    }

## Sharing a list

share-list = Share this list
handout-link = The link for your pupils
handout-try = Try it as a pupil
handout-code = The link as a QR code
handout-dense = This code is dense. For a class, show it full screen.
handout-enlarge = Show the code full screen
handout-large-code = The code, full screen
handout-no-code = This list is too long for a QR code, but its link works.
handout-long-link = This link is too long for Google Classroom, which takes about 2,000 characters. There, post the list as a file, which pupils open from Word lists.
handout-no-link = This list is too long for a link. Pupils can open it as a file, from Word lists.
handout-drop-clues = Leave out the clues
handout-keep-clues = Put the clues back
handout-save = Save as a file
term-game = Game
term-clock = Time for each word
term-seconds = { $count } s
term-minutes = { $count } min
term-picture = Picture
term-clues = Clues
term-clues-shown = Shown
term-clues-bought = On request, at a cost
term-clues-left-out = Left out
term-order = Order
term-order-listed = As listed
term-order-shuffled = Shuffled
term-anagrams = Another word of the same tiles
term-anagrams-count = Counts
term-anagrams-refused = Doesn’t count
term-accents = Accents
term-accents-forgiven = E also finds É
term-accents-matched = Must be matched

## A pupil's last card

pupil-hand-in = Type your name. Then show your teacher the code, or send the link.
pupil-link = Link for my teacher
pupil-name-first = Type your name first.
pupil-practise = Practise the words I missed
# It follows the name of the list.
pupil-practice-mark = (practice)

## Results that have not left this device

waiting-title = Results waiting to be sent
waiting-count =
    { $count ->
        [one] { $count } earlier result is waiting
       *[other] { $count } earlier results are waiting
    }
waiting-sent = The link for { $name } is copied or sent.
waiting-dismissed = Dismissed the result for { $name }.

## The projector

team-count = { $count } teams
projector-bad-teams = The projector takes two, three or four teams.
scoreboard = Scoreboard
full-screen = Full screen
team-name =
    { $team ->
        [1] Foxes
        [2] Whales
        [3] Frogs
       *[4] Owls
    }
team-to-play = { $team } to play
team-wins = { $team } win!
teams-tie = { $teams } tie!

## The worksheet

on-paper = On paper
worksheet-and-key = Worksheet and answer key
worksheet-print = Print
worksheet-mix = Mix again
worksheet-back = Back to lists
worksheet-name = Name
worksheet-date = Date
worksheet-task = Put the letters in order to make each word.
worksheet-key-of = Answer key: { $list }
# Another answer, after the first.
worksheet-or = or { $word }

## A class's results

results-paste = Paste your pupils’ links. Other text among them does no harm.
results-found =
    { $count ->
        [one] { $count } result found, checked by replay.
       *[other] { $count } results found, checked by replay.
    }
results-no-link = There is no result link in this text. A pupil gets one from “Link for my teacher” on their last card, and it has “#/result/” in it.
results-pupil = Pupil
results-right = Right
results-got-it = Got it
results-no-name = No name
results-more-time = more time
results-note = The hardest words come first. A small number counts the wrong letters and hints on the way. A word that took many is “with help”, not right.
results-export = Export CSV
results-file = { $list } results.csv
csv-list = List
csv-clock = Clock
csv-clock-assisted = assisted
csv-clock-as-set = as set
csv-out-of = Out of
csv-slips = Slips
