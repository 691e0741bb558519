# $term is linked-list-term, in bold.
linked-list-lead = The snake is a { $term }: a chain of nodes, each holding a value and pointing to the next. Both lists here are the very type that the game uses.
linked-list-term = linked list
node-head = head
node-tail = tail
node-head-and-tail = head, tail
node-popped = popped

## The list of words

word-chain-title = A list of words
word-chain-lead = Adding is one step, however long the list. Finding walks from the head to the first exact match, capitals and all.
word-chain = The words, from head to tail
word-chain-to-add = Word to add
word-chain-add = Add
word-chain-to-find = Word to find
word-chain-find = Find
word-chain-empty = The list is empty. Add a word.
word-chain-type-first = Type a word first.
word-chain-added = Added { $word } at the head.
word-chain-found = { $word } is at position { $position }.
word-chain-not-found =
    { $count ->
        [one] { $word } was not found, after looking at { $count } node.
       *[other] { $word } was not found, after looking at { $count } nodes.
    }

## The small snake. $head and $tail are cells, such as 2,3.

stepper-title = The snake’s list
stepper-lead = A step pushes a new head and pops the tail. The nodes in between never move.
stepper-chain = The snake’s cells, as row and column
stepper-begin = Press an arrow to take one step.
stepper-moved = Pushed { $head } as the head, and popped { $tail } off the tail.
stepper-ate = Pushed { $head } as the head. It ate the apple, so the tail stays.
stepper-no-turning-back = A snake can’t turn back on itself.
stepper-bitten = It bit itself, so here is a new snake.
stepper-full = It ran out of room, so here is a new snake.
