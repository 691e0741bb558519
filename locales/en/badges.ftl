### Badges, and the looks that they unlock. Each $id is a badge's or a look's.

badges-count = { $earned } of { $all } earned
badges-general = All three games
badge-earned = Earned { $date }
badge-not-yet = Not earned yet
badge-unlocks = Unlocks: { $prize }
badge-use = Use { $prize }
badge-new =
    { $count ->
        [one] New badge: { $names }
       *[other] New badges: { $names }
    }
badge-unlocked = Unlocked: { $prizes }
badge-name =
    { $id ->
        [first-word] First word
        [three-words] Hat trick
        [flawless] Flawless
        [close-call] Close call
        [hard-words] Word wizard
        [streak-five] On a roll
        [streak-fifteen] Unstoppable
        [outwitted] Outwitted
        [stumped] Stumped
        [duellist] Duellist
        [snack] Snack time
        [feast] Feast
        [giant] Giant
        [full-board] No room left
        [marathon] Marathon
        [globetrotter] Globetrotter
        [explorer] Explorer
        [home-time] Home time
        [rival] Good match
        [champion] Champion
        [unscrambled] Untangled
        [quick] Quick thinker
        [perfect-ten] Perfect ten
        [hundred-words] Bookworm
        [tough-tiles] Tough tiles
        [hunter] Word hunter
        [all-rounder] All-rounder
        [full-day] Full day
        [three-days] Three in a row
        [week] Whole week
        [curious] Curious
        [challenger] Challenger
       *[other] { $id }
    }
badge-task =
    { $id ->
        [first-word] Guess a word.
        [three-words] Guess three words.
        [flawless] Guess a word without a miss.
        [close-call] Guess a word after six misses or more.
        [hard-words] Guess five Hard words.
        [streak-five] Reach five words in Streak.
        [streak-fifteen] Reach 15 words in Streak.
        [outwitted] Win in Evil mode.
        [stumped] Think of a word that the computer cannot guess.
        [duellist] Play a duel with a friend.
        [snack] Grow to length 10.
        [feast] Grow to length 25 in Arcade or Wrap.
        [giant] Grow to length 60 in Arcade or Wrap.
        [full-board] Fill the board in Arcade or Wrap.
        [marathon] Score 500 in Classic.
        [globetrotter] Grow to length 20 in Wrap.
        [explorer] Clear three levels.
        [home-time] Clear 24 levels.
        [rival] Beat the computer in Versus.
        [champion] Beat the hard computer in Versus.
        [unscrambled] Solve a word.
        [quick] Solve eight words in one Classic game.
        [perfect-ten] Solve all ten words in Relaxed.
        [hundred-words] Solve or find 100 words.
        [tough-tiles] Solve five Hard words in one game.
        [hunter] Reach the third round of a hunt.
        [all-rounder] Play all three games.
        [full-day] Play all three daily puzzles on their day.
        [three-days] Win a daily puzzle three days running.
        [week] Win a daily puzzle seven days running.
        [curious] Try ten different modes.
        [challenger] Take up a challenge, or race your ghost.
       *[other] { $id }
    }
look-name =
    { $id ->
        [green] Green
        [berry] Berry
        [tiger] Tiger
        [coral] Coral
        [golden] Golden
        [lawn] Lawn
        [beach] Beach
        [space] Space
        [ice] Ice
        [cat] Cat
        [sandcastle] Sandcastle
        [dragon] Dragon
       *[other] { $id }
    }
prize-name =
    { $id ->
        [berry] Berry snake
        [tiger] Tiger snake
        [coral] Coral snake
        [golden] Golden snake
        [beach] Beach board
        [space] Space board
        [ice] Ice board
        [cat] Cat picture
        [sandcastle] Sandcastle picture
        [dragon] Dragon picture
       *[other] { $id }
    }
