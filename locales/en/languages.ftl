### Choosing a language, and playing in one. $language is a language's name, as the browser writes it.

# This language's own name for itself, for the menu of interface languages.
own-name = English

## Settings and options

settings-language = Language
setting-interface = Menus and messages
setting-words = Language of the words
setting-words-note = It need not be that of the menus. Picture words, in a game’s options, come in many more.
option-pictures = Picture words
option-pictures-note = A picture is the clue to each word.
settings-language-credits = Translations and clues are model-written, and no native speaker has checked them. If you find a mistake, send it to whoever runs this site, or to the project’s issue tracker.
settings-send-correction = Send a correction

## In a game

picture-of-word = A picture of the word
# $name is what the picture shows, in the language of the menus.
picture-named = Picture: { $name }
keys-decoys = There are too many characters to show them all, so the word’s own are among decoys.
# A letter that is written with two, such as Welsh LL, is typed as both.
keys-digraphs = For a letter such as { $letter }, type its parts quickly.

## A list's language

list-language = Language of the words
list-language-note = It decides the keys, which accents count as one letter, and the dictionary.

## When a language cannot be had

language-unknown = Recess knows no language by the code “{ $tag }”.
language-no-words = Recess has no words for this game in this language: { $language }. A word list can be in any language.
language-no-pictures = Recess has no picture words in this language: { $language }.
language-not-included = This copy of Recess was made without this language: { $language }.
interface-unknown = Recess has no menus in a language with the code “{ $tag }”.
interface-failed = The menus could not be loaded in your language: { $cause }.
