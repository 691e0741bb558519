snake = Snake
snake-tagline = Eat, grow, and mind your tail.

## Modes

snake-classic-explanation = You grow as you go, and each step scores. Reach the apples before they vanish.
snake-arcade = Arcade
snake-arcade-explanation = Eat apples to grow, and fill the board to win. Golden apples don’t wait.
snake-wrap = Wrap
snake-wrap-explanation = Eat apples to grow. The edges are open: leave by one and come back by the other.
snake-levels = Levels
snake-levels-explanation = Eat enough apples to clear the maze. The fewer detours you take, the more stars you earn.
snake-versus = Versus
snake-versus-explanation = Outlast the other snakes: up to three, each a friend’s or the computer’s. First to five wins.
snake-words = Word Snake
twists = Twists
snake-watch = Watch
snake-words-explanation = Eat the letters of each word in order. A wrong letter costs points, but you can’t crash.
snake-watch-explanation = The autopilot fills the board, and shows its plan. Steer to take over.
snake-daily-explanation = One maze a day, the same for everyone. Eat 20 apples in one try to win the day.
snake-classic-line = Keep growing, keep going.
snake-arcade-line = Eat apples. Fill the board.
snake-wrap-line = Out one side, in the other.
snake-levels-line = 48 mazes, three stars each.
snake-versus-line = Up to four, friends or computers.
snake-watch-line = See the autopilot do it.
snake-daily-line = Today’s maze, one try.

## Options

snake-board = Board
snake-dimensions = { $columns }×{ $rows }
snake-size-small = Small { $dimensions }
snake-size-medium = Medium { $dimensions }
snake-size-large = Large { $dimensions }
snake-size-tall = Tall { $dimensions }
snake-speed-slowest = Slowest
snake-speed-slow = Slow
snake-speed-medium = Medium
snake-speed-fast = Fast
snake-speed-fastest = Fastest
snake-against = Against
snake-against-friend = A friend
snake-against-easy = Easy computer
snake-against-normal = Normal computer
snake-against-hard = Hard computer
snake-rival-easy = Easy rival
snake-rival-normal = Normal rival
snake-rival-hard = Hard rival

## Levels

snake-levels-title = Snake levels
snake-level-map = Level map
snake-choose-level = Choose a level on the map
snake-star-count = { $stars } of { $most } stars
snake-level-number = Level { $level }
snake-level-title = Level { $level }: { $name }
snake-level-name =
    { $level ->
        [1] Four stones
        [2] Say cheese
        [3] Kickabout
        [4] Round the block
        [5] Four square
        [6] Shortcut
        [7] Hopscotch
        [8] Next door
        [9] Kite day
        [10] Pinwheel
        [11] Teacher's specs
        [12] Find your desk
        [13] Upstairs
        [14] Making waves
        [15] Butterfly
        [16] Sandcastle
        [17] Sports day
        [18] Swap classes
        [19] Brick wall
        [20] Snail race
        [21] Bullseye
        [22] Science fair
        [23] The library
        [24] Home time
        [25] Building site
        [26] Bricks and mortar
        [27] Rabbit holes
        [28] Two playgrounds
        [29] About turn
        [30] Hokey cokey
        [31] Tag
        [32] Sheepdog
        [33] Lost property
        [34] The caretaker
        [35] Tidy-up time
        [36] The storeroom
        [37] Nature walk
        [38] Fairy ring
        [39] Musical statues
        [40] The museum
        [41] Lights out
        [42] Ghost story
        [43] Copycat
        [44] Hall of mirrors
        [45] Leapfrog
        [46] Cat's cradle
        [47] Quiet time
        [48] Last day of term
       *[other] Level { $level }
    }

## Before a game

snake-race-the-ghost = Race the ghost
snake-you-are-green = Yours is the green snake, on the left.
snake-you-are-green-above = Yours is the green snake, at the top.
snake-steer-keys = Steer with the arrow keys or W, A, S and D.
snake-steer-touch = Swipe anywhere to steer.
snake-steer-two-keys = Green steers with W, A, S and D, and blue with the arrow keys.
snake-steer-two-touch = Green swipes on the left of the screen, and blue on the right.
snake-step-keys = Each arrow key takes one step. Space says again what is around.
snake-step-touch = Each arrow or swipe takes one step.

## In play

snake-board-label = The board: { $rows } rows by { $columns } columns
snake-length = Length
snake-apples = Apples
snake-ghost = Ghost
snake-best = Best
snake-new-best = New best!
snake-ate = Apple! +{ $points }
snake-ate-golden = Golden apple! +{ $points }
snake-crashed = Crashed at length { $length }.
snake-did-it = You did it!
snake-autopilot = Autopilot
snake-take-over = Take over
snake-taken-over = Yours! This game counts as assisted.

## Versus

snake-side =
    { $side ->
        [green] Green
        [blue] Blue
        [orange] Orange
        [purple] Purple
        [you] You (green)
       *[rival] Rival
    }
snake-round = Round { $round }.
snake-draw = A draw.
snake-you-are-out = You’re out.
snake-all-out = You’re all out.
snake-longest-takes-it = The longest snake takes the round.
snake-takes-round =
    { $side ->
        [green] Green takes the round.
        [blue] Blue takes the round.
        [orange] Orange takes the round.
        [purple] Purple takes the round.
        [you] You take the round.
       *[rival] Rival takes the round.
    }
snake-wins =
    { $side ->
        [green] Green wins!
        [blue] Blue wins!
        [orange] Orange wins!
        [purple] Purple wins!
        [you] You win!
       *[rival] Rival wins!
    }
snake-match-score = { $first }–{ $second }
snake-round-count =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }

## After a game

snake-game-over = Game over
snake-maze-cleared = Maze cleared!
snake-you-filled = You filled the board!
snake-autopilot-filled = The autopilot filled the board!
snake-apple-count =
    { $count ->
        [one] { $count } apple
       *[other] { $count } apples
    }
snake-final-length = length { $length }
snake-level-cleared = Level { $level } cleared!
snake-stars = { $stars } of 3 stars
snake-star-limits = You took { $steps } steps. Up to { $three } earned three stars, and up to { $two } earned two.
snake-next-level = Next level
snake-finale = Home at last!
snake-all-cleared = You have cleared every maze.
snake-some-left = That was the last maze. Some others still wait on the map.
snake-result-length = Length { $length }
snake-result-rounds = Green { $green }, blue { $blue }
snake-side-rounds = { $side }: { $rounds }

## The board in words, move by move

snake-steer-to-go-on = Steer to go on.
snake-no-turning-back = You can’t turn back.
outlook-no-apple = No apple yet.
# $way is one or two of outlook-leg.
outlook-apple =
    { $kind ->
        [golden] Golden: { $way }.
       *[plain] Apple: { $way }.
    }
outlook-passing-apple =
    { $kind ->
        [golden]
            { $steps ->
                [one] Golden: { $way }, for { $steps } step.
               *[other] Golden: { $way }, for { $steps } steps.
            }
       *[plain]
            { $steps ->
                [one] Apple: { $way }, for { $steps } step.
               *[other] Apple: { $way }, for { $steps } steps.
            }
    }
outlook-leg =
    { $way ->
        [up] { $cells } up
        [right] { $cells } right
        [down] { $cells } down
       *[left] { $cells } left
    }
# $run is outlook-blocked, outlook-clear or outlook-jump.
outlook-ahead =
    { $way ->
        [up] Ahead is up: { $run }.
        [right] Ahead is right: { $run }.
        [down] Ahead is down: { $run }.
       *[left] Ahead is left: { $run }.
    }
outlook-side =
    { $way ->
        [up] Up: { $run }.
        [right] Right: { $run }.
        [down] Down: { $run }.
       *[left] Left: { $run }.
    }
outlook-blocked =
    { $obstacle ->
        [edge] blocked by the edge
        [wall] blocked by a wall
        [body] blocked by your body
       *[rival] blocked by the rival
    }
outlook-clear =
    { $obstacle ->
        [edge] { $clear } clear, then the edge
        [wall] { $clear } clear, then a wall
        [body] { $clear } clear, then your body
       *[rival] { $clear } clear, then the rival
    }
outlook-jump =
    { $obstacle ->
        [edge] { $clear } clear with a jump at step { $step }, then the edge
        [wall] { $clear } clear with a jump at step { $step }, then a wall
        [body] { $clear } clear with a jump at step { $step }, then your body
       *[rival] { $clear } clear with a jump at step { $step }, then the rival
    }
