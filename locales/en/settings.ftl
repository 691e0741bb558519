settings-look = Look and sound
settings-controls = Controls
# $source is settings-word-source, as a link.
settings-credits = Your choices stay in this browser. The English words come from { $source }, by Kevin Atkinson and others; Licences credits the other languages and the pictures.
settings-word-source = SCOWL
settings-licences = Licences

## Each setting, and its answers

switch-off = Off
switch-on = On
match-device = Match device
setting-theme = Theme
theme-light = Light
theme-dark = Dark
setting-sound = Sound
setting-motion = Motion
motion-full = Full
motion-reduced = Reduced
setting-stretch = Clocks in the word games
setting-stretch-note = A longer clock scores as if it were the usual one. Such games are marked as assisted.
stretch-times =
    { $times ->
        [1] Usual
        [2] { $times }× as long
       *[other] { $times }×
    }
setting-by-move = Snake move by move
setting-by-move-note = The snake takes one step for each key, and says what is ahead and where the apple is. Such games are marked as assisted.
setting-keys = Key layout
keys-qwerty = QWERTY
keys-azerty = AZERTY
keys-qwertz = QWERTZ
keys-alphabetical = A-Z
setting-pad = On-screen pad for Snake
setting-letters = Letter keys act
reach-screen = Anywhere in a game
reach-focus = Only on the word or board
setting-picture = Hangman picture
picture-gallows = Gallows
picture-balloons = Balloons
picture-snowman = Snowman
setting-allowance = Bad guesses allowed

## Only in recess.html

links = Links
links-open-one = Open a link from another copy
links-open = Open
links-not-ours = That is not a Recess link: it has no # in it.
links-site = The web address of a Recess site, for the links that you make
links-bad-site = A web address starts with https://.
setting-vibration = Vibration in Snake
setting-skin = Snake
setting-ground = Board colours
setting-more-looks = Earn more looks with badges
