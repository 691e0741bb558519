## Snake's twists

twists-line = Twelve ways to bend the rules. Mix any.
twists-choose = Mix any twists
twists-at-once = Apples at once
twists-surprise = Surprise me
twists-week = Mix of the week
twists-only-apples = Several apples are out at once. Eat them to grow, and fill the board.
# $count is 4 to 12.
twists-many = { $count } twists at once! Their pictures are under the board, and their rules are in the options.
edges = Edges
edges-closed = Closed
edges-open = Open
twist-name =
    { $twist ->
        [walls] Walls
        [portals] Portals
        [flip] Flip
        [runaway] Runaway
        [keys] Keys
        [boxes] Boxes
        [poison] Poison
        [statues] Statues
        [dark] Dark
        [mirror] Mirror
        [gaps] Gaps
       *[peaceful] Peaceful
    }
twist-help =
    { $twist ->
        [walls] Each apple raises a wall.
        [portals] Go into one apple, and come out of its twin.
        [flip] Each apple swaps your head and tail.
        [runaway] The apples have legs.
        [keys] Fetch the key to open the cage.
        [boxes] Push the box onto its target to open the cage.
        [poison] A toadstool costs you an apple.
        [statues] Each apple leaves a stone copy of you.
        [dark] You see only what your lantern shows.
        [mirror] Your reflection eats for you. Don’t touch it.
        [gaps] Cross your own body through its gaps.
       *[peaceful] You can’t crash. Just eat the apples.
    }
# What a twist has just done. Each is shown for a moment, so keep them short.
twist-news =
    { $news ->
        [jumped] Through the portal!
        [flipped] Turned round!
        [bolted] It’s running away!
        [key] You have the key.
        [pushed] Pushed.
        [delivered] The box is home.
        [broke] The box broke. Here is another.
        [poisoned] Yuck! One apple lost.
        [petrified] A statue is forming behind you.
        [flared] Your lantern flares.
        [reflection] Your reflection ate it.
        [crossed] Crossed over.
       *[bumped] Bump! Turn to go on.
    }

## A twisted board in words, move by move

# A label, which is never part of a sentence.
twist-thing =
    { $thing ->
        [apple] Apple
        [portal] Portal apple
        [cage] Caged apple
        [key] Key
        [box] Box
        [toadstool] Toadstool
        [statue] Statue
        [reflection] Reflection
        [darkness] Darkness
        [new-wall] New wall
        [wall] Wall
        [edge] Edge
       *[body] Your body
    }
# A label too: the cell from which a box is to be pushed, and the pushes that it still needs.
twist-push =
    { $way ->
        [up] Place to push the box up ({ $pushes } to go)
        [right] Place to push the box right ({ $pushes } to go)
        [down] Place to push the box down ({ $pushes } to go)
       *[left] Place to push the box left ({ $pushes } to go)
    }
# $thing is a label or a letter, and $way one or two of outlook-leg.
outlook-thing = { $thing }: { $way }.
outlook-here = { $thing }: here.
# These are the $run of outlook-ahead and outlook-side.
twist-run-next = next is { $thing }
twist-run = { $clear } clear, then { $thing }
twist-run-jump = { $clear } clear with a jump at step { $step }, then { $thing }
words-no-letter = no letter

## Levels

snake-twists-ahead = That was the last plain maze. The next ones have twists.
snake-grand-finale = School’s out!

## Versus for up to four

snake-seat-first = Green snake
snake-seat-third = Third snake
snake-seat-fourth = Fourth snake
snake-seat-person = A person
snake-seat-nobody = None
# $side is a snake's colour. The letters are places on a keyboard, and stay as they are.
snake-steers-with =
    { $person ->
        [1] { $side }: W, A, S, D.
        [2] { $side }: the arrow keys.
        [3] { $side }: I, J, K, L.
       *[other] { $side }: T, F, G, H.
    }
snake-steer-pads = Each player has a pad of arrows.
snake-steer-gamepads = Gamepads work too, one each.

## Word Snake

snake-words-line = Eat a word, letter by letter.
words-word = Word
words-slips = Slips
words-look = Look and remember: { $word }
words-right = { $letter }, yes!
words-wrong = Not { $letter }.
words-spelled = { $word }!
words-done = Every word eaten!
# As in "3 of 5 without a slip", where both count words.
words-flawless = { $count } of { $words } without a slip
words-tricky = Worth another look: { $words }.
