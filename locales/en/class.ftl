## The tabs of a teacher's pages

tab-lists = Lists
tab-class = Class
tab-results = Results

## The class page

class-title = Your class
class-numbered = Class { $number }
class-name = Name of the class
class-names = Pupils’ names, one on each line
class-add-names = Add the class’s names
class-count =
    { $count ->
        [0] Paste them from your register. They stay on this device.
        [one] { $count } pupil is kept on this device.
       *[other] { $count } pupils are kept on this device.
    }
class-new = Add another class
class-delete = Delete this class
class-delete-question = Delete { $name }?
# $results is a number of them, as in codes-results.
class-delete-warning = Its markbook ({ $results }) and its pupils’ games will go from this browser. Once you leave this page, only an export can bring them back.
# $changes is a list of class-rename.
class-renamed = Renamed { $changes }, keeping their games and marks.
class-rename = { $old } to { $new }
class-removed = Took { $names } off the list.
class-too-many = This device holds up to { $most } classes. Delete one first.
class-too-many-names = A class holds up to { $most } pupils, so nothing has changed. Put the rest in another class.
class-name-too-long = The line that begins “{ $name }” is longer than { $most } characters, so nothing has changed. Put one name on each line.
class-name-twice = “{ $name }” is there twice, so nothing has changed. Add a letter of the surname to tell them apart.
sharing-title = Sharing this device
sharing-lead = Each child taps their own name and picture, and has their own games, results, settings and words to review.
sharing-start = Let a pupil choose
sharing-stop = Stop sharing
groups-title = Groups
groups-lead = In a week’s plan, a group can have an easier or a harder list. Pupils never see these names.
groups-of = Group of { $name }
group-name =
    { $group ->
        [easier] Easier list
        [harder] Harder list
       *[usual] Usual list
    }
leavers-title = No longer on the list
leavers-lead = Their games and marks are kept, and come back with their name. Delete takes those away too.

## Who is playing on a shared device

who-title = Who is playing?
who-not-you = Not you?
who-next = Next pupil
# Whoever played here before the device was shared, if they gave no name.
who-first = First player
who-other = Someone else
who-nobody = There are no names here yet.

## A pupil's last card

pupil-show-code = Show your teacher this code.
lms-delivered = Your result has gone to your teacher.
lms-delivered-for = { $name }, your result has gone to your teacher.

## A shared device's results, as codes

codes-title = Codes for the teacher
codes-how = On your own device, open For teachers, then Results, and read each code with the camera.
codes-none = No results are waiting on this device.
codes-number = Code { $number } of { $count }
codes-results =
    { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
codes-done = I have read them all
codes-collected =
    { $count ->
        [one] { $count } result no longer waits here.
       *[other] { $count } results no longer wait here.
    }
codes-too-long =
    { $count ->
        [one] { $count } result is too long for a code. Send its link from the Results page.
       *[other] { $count } results are too long for a code. Send their links from the Results page.
    }

## Reading codes

scan-camera = Read codes with the camera
scan-stop = Stop the camera
scan-photo = Read a photo
scan-how = Hold each code up until its tick appears.
scan-reading = Reading the photo…
scan-ticks = Results read from codes
scan-refused = The browser was not allowed to use the camera. Allow it in the site’s settings, or take a photo and read that.
scan-no-camera = No camera can be used here. Take a photo of the codes, and read that.
scan-no-code = No code could be read in { $file }. Take it again from nearer, with the whole code in view.
scan-not-a-photo = { $file } is not a picture that this browser can open. Choose a JPEG or a PNG.
scan-photo-too-large = { $file } is larger than { $megabytes } MB.
scan-not-a-result = That code is not a pupil’s result.
# $cause is a sentence about a link, such as link-damaged.
scan-unreadable = That code’s result cannot be read. { $cause }
results-for-class = For the markbook of
results-read =
    { $count ->
        [one] { $count } result found.
       *[other] { $count } results found.
    }
results-filed = Kept in the markbook
# $results is a number of them, as in codes-results.
results-elsewhere = In the markbook of { $class }: { $results }.
results-move = Move to { $class }
results-move-all = Move all of these to { $class }
results-keep-in-both = Keep in both
results-not-filed = This browser cannot keep a markbook just now, so these results are on this page alone.
results-clear = Clear this page
results-cleared = Cleared. The results stay in the markbook.

## The markbook

markbook-title = Markbook
markbook-empty = Every result that you paste or read from a code is kept here, week by week.
markbook-collect = Collect results
markbook-unavailable = This browser’s database is blocked or full, so the markbook cannot be read or changed.
markbook-unread =
    { $count ->
        [one] { $count } result is damaged or from a newer version. It is kept, but not shown.
       *[other] { $count } results are damaged or from a newer version. They are kept, but not shown.
    }
markbook-ways = Marks from
markbook-all-ways = Everything
markbook-test-if-any = The test, if the week has one
# On paper, in place of the menu. $way is one of its answers.
markbook-from = Marks from: { $way }
markbook-missing = Not handed in for { $week }: { $names }.
markbook-all-in = Everyone has handed in { $week }.
markbook-no-names = Add your pupils’ names under Class to see who has not handed in.
# In a narrow cell of the table.
markbook-absent = not in
markbook-best = best { $right }
markbook-note = Each mark is the first try, with the best beside it if that was better.
markbook-press = Press a week or a name for more.
markbook-not-theirs = Not theirs
markbook-copy = Copy for a spreadsheet
markbook-copied = Copied. Paste it into any spreadsheet.
markbook-not-copied = This browser would not copy. Use Export CSV instead.
markbook-csv-first = { $week }: first try
markbook-csv-best = { $week }: best
markbook-csv-out-of = { $week }: out of
doubts-title = Whose are these?
doubts-someone-else = Choose a pupil
doubts-confirm = OK
doubts-new-pupil = A new pupil in this class
doubts-in-class = Someone in { $class }
doubts-leave-out = Leave out
doubts-given = “{ $name }” is { $pupil }.
doubts-moved = Moved “{ $name }” to { $class }.
doubts-left-out = Left out “{ $name }”.
hardest-title = The class’s hardest words
hardest-none = Nobody has missed a word at the first try.
hardest-missed = { $misses } of { $tries } missed it
hardest-make-list = Make a list of these
hardest-list-name = Tricky words, { $date }
errors-title = Persistent errors
errors-note = Missed twice or more, and not right since.
errors-none = Nobody has a word that they have missed twice and not had right since.

## Keeping it safe

export-never = This markbook has never been exported.
export-stale = The markbook has changed since you exported it on { $date }.
export-fresh = The export of { $date } holds the whole markbook.
export-why = It is only in this browser, and Safari forgets a site after a week without a visit.
export-without-markbook = This browser’s database could not be read, so the file has everything but the markbook.
erase-without-markbook = This browser’s database could not be reached, so everything but the markbook was erased.
erase-warning-pupil = The results, replays, streaks and settings of { $name } will go from this browser. Everyone else’s stay.
erase-warning-class = Every class, its markbook and each pupil’s games will go from this browser, with your own results, lists and settings. Only an export can bring them back.

## One page for a head teacher

privacy-link = Children’s data: one page for your head teacher
privacy-title = Children’s data in Recess
privacy-lead = Recess has no accounts, no server of its own, no adverts and no tracking. A child’s name never leaves the device, except in a result or an export that someone chooses to send.
privacy-kept-title = What is kept, and where
privacy-kept = Pupils’ names and groups, their games and settings, the words they missed, and the markbook. All of it is in the browser of the device where it was entered or played. First names or initials are enough.
privacy-leaves-title = What leaves the device
privacy-leaves = A result, as a link or a code, holds the pupil’s name, the list and how they did. So does a challenge that a child signs and sends. An export, or a copy of the markbook, holds every name and mark. A SCORM package reports to the school’s own system, which gave it the name. Links to lists and weeks hold no pupil’s name, so Google Classroom gets none from Recess.
privacy-host-title = What the site’s host sees
privacy-host = Requests for the site’s files, with the device’s network address, as for any web page. Lists and results travel in the part of a link that browsers never send to a host. The page is forbidden to contact any other site.
privacy-camera-title = Camera and voice
privacy-camera = The camera is on only while a teacher reads codes. Its pictures are read on the device, and are neither kept nor sent. Words are spoken only by the device’s own voices. The microphone is never used.
privacy-access-title = Who can see it
privacy-access = Anyone who can use the device’s browser, or who is given a result or an export. There are no passwords, and nothing is encrypted. Keep the markbook on a teacher’s device, and treat an export as you would any class record.
privacy-deleting-title = Deleting, and not losing
privacy-deleting = Delete a pupil or a class on the Class page, and clear the Results page; or erase everything under Stats. A browser may also delete it all unasked: Safari does after a week without a visit. So teachers should export regularly, and the markbook reminds them.

## Folders, and a term's weeks

lists-search = Search by name or word
lists-none-found = No list here has that.
list-duplicate = Duplicate
list-move = Move
folder = Folder
folder-all = All lists
folder-none = No folder
folder-move = Move to a folder
folder-name = Or type a folder’s name
weeks-found = The weeks in this text
weeks-save =
    { $count ->
        [one] Save as { $count } list
       *[other] Save as { $count } lists, one for each
    }
weeks-saved =
    { $count ->
        [one] Saved { $count } list in the folder “{ $folder }”.
       *[other] Saved { $count } lists in the folder “{ $folder }”.
    }
weeks-too-many = This has more than { $most } weeks, which is too many to make a list of each.

## A week's plan

plan-heading = Over several days
plan-title = Plan a week
plan-of = A week with { $list }
plan-steps = Steps, in this order
plan-no-steps = Choose at least one step.
plan-no-list = None
plan-groups-note = Pupils see only a shape, and one name for all the lists. Tell each child their shape, or give each group its own link. On a shared device, the groups on the Class page choose for them.
plan-audience = A link for
plan-everyone = The whole class
plan-no-code = This is too long for a QR code, but its link works. One group’s link is shorter.
plan-no-link = This is too long for a link. Make a link for each group, or use shorter lists.
week-which-shape = Which shape did your teacher give you?
week-shape =
    { $group ->
        [easier] Triangle
        [harder] Square
       *[usual] Circle
    }
# $shape is a symbol, such as ▲.
week-other-shape = { $shape } is not my shape
week-step-done = Done
week-step-next = Start here
week-step-later = Later
week-all-done = You have done the whole week!
week-back = Back to my week

## The school's own system

elsewhere = In your school’s system
elsewhere-classroom = Google Classroom
elsewhere-embed = Embed
elsewhere-snippet = Paste this into a page’s HTML
scorm = SCORM package
scorm-making = Making the package…
scorm-partial = The package plays, but some pictures or another language’s words could not be fetched. Make it again online to have them.

## The print pack

paper-pack = Print pack
paper-sheets = Sheets to print. Their keys come last.
# The same number is on a puzzle and on its key.
paper-edition = No. { $number }
paper-search = Word search
paper-search-task = Find each word. They run across, down and diagonally down.
paper-crossword = Crossword
paper-crossword-task = Write the word for each clue.
paper-across = Across
paper-down = Down
# $letters is how many the word has.
paper-clue = { $clue } ({ $letters })
paper-cover = Look, cover, write, check
paper-cover-task = Look at the word and say it. Cover it up, write it, and check it.
paper-word = Word
paper-try = Try { $number }
paper-cards = Picture cards
paper-draw = Draw it
paper-test-task = Listen, and write each word.
paper-test-total = ______ out of { $count }
paper-test-key = Say the word, then its sentence, then the word again.
paper-slip = Slip for home
paper-slip-scan = Our words to learn. Scan the code to practise them.
paper-slip-task = Our words to learn.
paper-too-long = This list has more than { $most } words, so only its scramble can be printed. Split it into shorter lists.
paper-not-in-search = The word search takes words of 2 to { $most } letters, and leaves out { $words }.
paper-not-in-crossword = The crossword takes words of 2 to { $most } letters that have a clue, and leaves out { $words }.
paper-no-code = The slip has no code, as this list is too long for one or its link points at no site.
