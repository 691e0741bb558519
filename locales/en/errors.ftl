### Why an address, a link or a file cannot be opened.

## An address. $name is a parameter, such as “mode”, and $value is what it was given.

address-unknown-page = There is no page called “{ $page }”.
address-unreadable = The address is damaged: its { $name } cannot be read. It may have been cut short.
address-word-no-letters = The word “{ $word }” in the address has no letters.
address-word-too-long = The word “{ $word }” in the address is longer than { $most } characters.
address-not-one-of = The address gives “{ $value }” as the { $name }, which must be one of: { $ids }.
address-not-a-number = The address gives “{ $value }” as the { $name }, which must be a number from 1 to { $most }.
address-not-a-date = The address gives “{ $value }” as the { $name }, which must be a date such as 2026-12-25.
address-not-a-seed = The address gives “{ $value }” as the { $name }, which must be a whole number below 4294967296.
address-not-words = The address gives “{ $value }” as the { $name }, which must be from 1 to { $most } words, with commas between them.

## A link or a file. $limit is one of the quantities below.

link-cut-short = This link was cut short. Ask for the whole of it again.
link-damaged = This link is damaged. Ask for a fresh copy.
link-newer = This link was made by a newer version of Recess. Reload the page to update, then try again.
link-past-limit = This link is past the limit of { $limit }.
line-link-cut-short = The link on line { $line } was cut short. Ask for the whole of it again.
line-link-damaged = The link on line { $line } is damaged. Ask for a fresh copy.
line-link-newer = The link on line { $line } was made by a newer version of Recess. Reload the page to update, then try again.
line-link-past-limit = The link on line { $line } is past the limit of { $limit }.
file-cut-short = This file was cut short. Ask for the whole of it again.
file-damaged = This file is damaged. Ask for a fresh copy.
file-newer = This file was made by a newer version of Recess. Reload the page to update, then try again.
file-past-limit = This file is past the limit of { $limit }.
file-unreadable = This file could not be read. Choose it again.

## Limits. $count is never 1.

limit-anagrams = { $count } anagrams of a word
limit-cells = { $count } cells
limit-side = { $count } cells along a side
limit-characters = { $count } characters
limit-text = { $count } characters in one text
limit-levels = { $count } levels in a pack
limit-megabytes = { $count } MB
limit-moves = { $count } moves
limit-hunt-moves = { $count } moves in a hunt
limit-portals = { $count } pairs of portals
limit-rounds = { $count } rounds
limit-snakes = { $count } snakes
limit-steps = { $count } steps
limit-values = { $count } stored values
limit-tiles = { $count } tiles in a word
limit-round-words = { $count } words in a round
