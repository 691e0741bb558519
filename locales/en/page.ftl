### What the page says before the app arrives, or without it. tools/finish_site puts these in place
### of each {{ key }} in index.html and the manifest, so none of them takes a variable.

page-name = Recess
home-title = Recess: Hangman, Snake and Word Scramble
page-description = Three quick games in one page. No ads, accounts or tracking.
# Shown by the browser when it offers to install the site.
page-install-description = Hangman, Snake and Word Scramble. No ads, accounts or tracking.
page-loading = Loading…
page-needs-javascript = Recess needs JavaScript and WebAssembly. Turn JavaScript on, then reload.

## The card that replaces the app when it cannot go on.

page-failure-heading = Oh no!
page-failure-unsupported = Recess needs WebAssembly, which this browser lacks or has turned off.
page-failure-not-loaded = Recess could not be loaded. Check your connection, then reload.
page-failure-crashed = Something went wrong, and Recess has stopped. Reload to play on.
page-failure-reload = Reload
