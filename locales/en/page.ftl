### What the page says before the app arrives, or without it. tools/finish_site puts these in place
### of each {{ key }} in index.html, the manifest and site/moved.js, so none of them takes a variable.

page-name = Recess
home-title = Recess: Hangman, Snake and Word Scramble
page-description = Three quick games in one page. No ads, accounts or tracking.
# Shown by the browser when it offers to install the site.
page-install-description = Hangman, Snake and Word Scramble. No ads, accounts or tracking.
page-loading = Loading…
page-needs-javascript = Recess needs JavaScript and WebAssembly. Turn JavaScript on, then reload.

## The card that replaces the app when it cannot go on.

page-failure-heading = Oh no!
page-failure-unsupported = Recess needs WebAssembly turned on, in Chrome 111, Safari 16.2, Firefox 125 or later.
page-failure-not-loaded = Recess could not be loaded. Check your connection, then reload.
page-failure-crashed = Something went wrong, and Recess has stopped. Reload to play on.
page-failure-reload = Reload

## The banner on the kept copy of a site that has left its address.

page-moved-label = This address
page-moved = Recess has moved, and this copy gets no updates. Your results and lists do not move by themselves.
# The address has long led to a page that cannot be read from here.
page-redirected = Recess seems to have moved, and this copy gets no updates. Your results and lists do not move by themselves.
page-gone = Recess is gone from this address. This copy works only until your browser clears it.
page-moved-export = Export your data
# The address follows.
page-moved-address = New address:
page-moved-follow = See where this address leads
page-moved-dismiss = Dismiss

## The headings in licences.txt.

page-licences-title = The licences of Recess, and of the words and code that it holds
page-licences-words = The word lists, from SCOWL
page-licences-language-names = Alphabets, picture words and the names of languages, from the Unicode Common Locale Data Repository
page-licences-other-words = The word lists of other languages
page-licences-pictures = The pictures, from Microsoft’s Fluent Emoji
page-licences-lists = The ready-made spelling lists
page-licences-typeface = The typeface Andika
page-licences-rust = Rust's standard library
# Above the standard text of a licence, for code that names it but has no file of it.
page-licences-standard = Copyright belongs to the authors named above, who offer their work under these terms.
