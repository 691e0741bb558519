settings-look = Aussehen und Ton
settings-controls = Steuerung
settings-credits = Deine Einstellungen bleiben in diesem Browser. Die englischen Wörter stammen aus { $source } von Kevin Atkinson und anderen. Die Quellen der übrigen Sprachen und der Bilder stehen unter „Lizenzen“.
settings-word-source = SCOWL
settings-licences = Lizenzen
switch-off = Aus
switch-on = An
match-device = Wie das Gerät
setting-theme = Design
theme-light = Hell
theme-dark = Dunkel
setting-sound = Ton
setting-motion = Animationen
motion-full = Alle
motion-reduced = Weniger
setting-stretch = Zeit in den Buchstabenspielen
setting-stretch-note = Mit mehr Zeit werden die Punkte so gezählt wie mit der normalen. Solche Spiele bekommen den Vermerk „Mit Hilfe“.
stretch-times =
    { $times ->
        [1] Normal
        [2] { $times }× so lang
       *[other] { $times }×
    }
setting-by-move = Snake Zug um Zug
setting-by-move-note = Die Schlange macht pro Taste einen Schritt und sagt, was vor ihr liegt und wo der Apfel ist. Solche Spiele bekommen den Vermerk „Mit Hilfe“.
setting-keys = Tastatur
keys-qwerty = QWERTY
keys-azerty = AZERTY
keys-qwertz = QWERTZ
keys-alphabetical = A–Z
setting-pad = Steuerkreuz für Snake anzeigen
setting-letters = Buchstabentasten wirken
reach-screen = Überall im Spiel
reach-focus = Nur auf Wort oder Spielfeld
setting-picture = Bild beim Galgenraten
picture-gallows = Galgen
picture-balloons = Ballons
picture-snowman = Schneemann
setting-allowance = Erlaubte Fehler
links = Links
links-open-one = Link aus einer anderen Kopie öffnen
links-open = Öffnen
links-not-ours = Das ist kein Recess-Link: Er enthält kein #.
links-site = Die Webadresse einer Recess-Seite, für die Links, die du erstellst
links-bad-site = Eine Webadresse beginnt mit https://.
setting-vibration = Vibration bei Snake
setting-skin = Schlange
setting-ground = Spielfeldfarben
setting-more-looks = Mit Abzeichen bekommst du mehr Auswahl
