settings-look = Apparence et son
settings-controls = Commandes
settings-credits = Tes choix restent dans ce navigateur. Les mots anglais viennent de { $source }, de Kevin Atkinson et d’autres personnes ; la page Licences cite les sources des autres langues et des images.
settings-word-source = SCOWL
settings-licences = Licences
switch-off = Non
switch-on = Oui
match-device = Selon l’appareil
setting-theme = Thème
theme-light = Clair
theme-dark = Sombre
setting-sound = Son
setting-motion = Animations
motion-full = Toutes
motion-reduced = Réduites
setting-stretch = Chrono des jeux de lettres
setting-stretch-note = Avec un chrono plus long, les points sont comptés comme avec le chrono normal. Ces parties sont marquées comme assistées.
stretch-times =
    { $times ->
        [1] Normal
        [2] { $times }× plus long
       *[other] { $times }×
    }
setting-by-move = Serpent pas à pas
setting-by-move-note = Le serpent fait un pas à chaque touche, et dit ce qu’il y a devant lui et où est la pomme. Ces parties sont marquées comme assistées.
setting-keys = Clavier
keys-qwerty = QWERTY
keys-azerty = AZERTY
keys-qwertz = QWERTZ
keys-alphabetical = A-Z
setting-pad = Flèches à l’écran pour le Serpent
setting-letters = Les touches des lettres agissent
reach-screen = Partout dans un jeu
reach-focus = Seulement sur le mot ou le plateau
setting-picture = Dessin du Pendu
picture-gallows = Potence
picture-balloons = Ballons
picture-snowman = Bonhomme de neige
setting-allowance = Erreurs permises
links = Liens
links-open-one = Ouvrir un lien d’une autre copie
links-open = Ouvrir
links-not-ours = Ce n’est pas un lien Recess : il ne contient pas de #.
links-site = L’adresse web d’un site Recess, pour les liens que tu crées
links-bad-site = Une adresse web commence par https://.
setting-vibration = Vibrations du Serpent
setting-skin = Serpent
setting-ground = Couleurs du plateau
setting-more-looks = Gagne d’autres styles avec les badges
