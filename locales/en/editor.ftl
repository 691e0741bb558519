## Snake's level editor

maker-title = Level editor
maker-line = Draw a maze, and send it to a friend.
maker-invitation = Make your own level
maker-first-name = My level
maker-replaced = This level has taken the place of your draft.
maker-put-aside = Your earlier draft is now under “My levels”.
maker-map = The level’s map
maker-keys = Arrow keys move, Space draws, and Shift with an arrow draws as it moves.
maker-cell = Row { $row }, column { $column }: { $thing }.
maker-cell-floor = Floor
maker-cell-portal = Portal { $letter }
maker-cell-start =
    { $way ->
        [up] Start, facing up
        [right] Start, facing right
        [down] Start, facing down
       *[left] Start, facing left
    }
maker-line-begun = A line is begun.
maker-tools = Draw
maker-tool =
    { $tool ->
        [wall] Wall
        [floor] Rubber
        [portal] Portal
       *[start] Start
    }
maker-shapes = With
maker-shape =
    { $shape ->
        [pen] Pen
        [line] Line
       *[fill] Fill
    }
maker-symmetries = Symmetry
maker-symmetry =
    { $symmetry ->
        [across] Left–right
        [down] Top–bottom
        [both] Both
       *[none] None
    }
maker-redo = Redo
maker-text = As text
maker-text-help = # is a wall and . is floor. One of ^ > v < is the snake’s head. A to D are pairs of portals.
maker-settings = Rules
maker-name = Name
maker-target = Apples to clear it
maker-columns = Columns
maker-rows = Rows
maker-sources = Begin another
maker-built-in = A built-in level
maker-from-built-in = Start from that level
maker-from-nothing = Start from an empty board
maker-open = Open a file
maker-not-a-level = “{ $file }” is not a level. Your draft is as it was.

## Its verdict

maker-working = Looking for a way to clear it…
maker-clearable = This level can be cleared.
maker-cleared-by-you = This level can be cleared: you did it yourself.
maker-unproven = Unproven: no way was found in five seconds. Clear it yourself to prove it.
maker-play = Play it
maker-fill-in = Fill them in
fault-too-large = The map is too large. Each side can have up to { $most } cells.
# The words before the colons are part of the format, and stay in English.
fault-line = The line “{ $line }” is not understood. A level has “name:” and “apples:”, and may have “edges: open”, “twists:” and “at once:” with 1, 3 or 5.
fault-twist = There is no twist called “{ $name }”. There are: { $ids }.
fault-name = The level needs a name (“name:”) of up to { $most } characters.
fault-apples = The level needs a number of apples (“apples:”), from 1 to { $most }.
fault-no-map = The level has no map.
fault-ragged = Some rows of the map are shorter than others.
fault-mark = The mark “{ $mark }” means nothing on a map.
fault-portal = Portal { $letter } must be on exactly two cells.
fault-no-start = The snake needs a start.
fault-several-starts = There is more than one start.
fault-no-room-behind = The snake needs two free cells behind its head.
fault-walled-off = Some cells are walled off from the snake.
fault-no-way-round = The snake has no room to turn round.
fault-too-many-apples = There is no room for so many apples. The most is { $most }.
fault-where = See row { $row }, column { $column }.

## Keeping and sending levels

maker-link = The level’s link
maker-share-later = A level gets its link once it is proved.
maker-mend-first = Mend the level first. Your draft is safe as it is.
maker-export = Save as a file
maker-kept = My levels
maker-kept-instead = Kept in place of the earlier “{ $name }”.
maker-spare = Draft
maker-in-pack = In the pack
maker-pack-help = Tick some levels to send them in one link.
maker-pack-limit = A pack holds up to { $most } levels.
maker-deleted = Deleted “{ $name }”.
made-pack =
    { $count ->
        [one] A pack of { $count } level
       *[other] A pack of { $count } levels
    }
made-explanation = Eat enough apples to clear the maze.
made-proven = This level can be cleared
made-unproven = Unproven
made-keep = Keep
made-keep-all = Keep them all
made-kept = Kept in the editor
made-not-stored = Not stored: it goes when this page closes
made-back = Back to the editor
made-edit = Edit a copy
made-steps = Your steps: { $steps }. The proof’s: { $proof }.
