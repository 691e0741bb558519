twists-line = Douze règles à mélanger à ton goût.
twists-choose = Mélange les variantes
twists-at-once = Pommes à la fois
twists-surprise = Surprends-moi
twists-week = Mix de la semaine
twists-only-apples = Il y a plusieurs pommes à la fois. Mange-les pour grandir, et remplis le plateau.
twists-many = { $count } variantes à la fois ! Leurs images sont sous le plateau, et leurs règles dans les options.
edges = Bords
edges-closed = Fermés
edges-open = Ouverts
twist-name =
    { $twist ->
        [walls] Murs
        [portals] Portails
        [flip] Demi-tour
        [runaway] En fuite
        [keys] Clés
        [boxes] Caisses
        [poison] Poison
        [statues] Statues
        [dark] Nuit
        [mirror] Miroir
        [gaps] Trous
       *[peaceful] Tranquille
    }
twist-help =
    { $twist ->
        [walls] Chaque pomme fait surgir un mur.
        [portals] Entre dans une pomme, et ressors par sa jumelle.
        [flip] Chaque pomme inverse ta tête et ta queue.
        [runaway] Les pommes ont des pattes.
        [keys] Va chercher la clé pour ouvrir la cage.
        [boxes] Pousse la caisse sur sa cible pour ouvrir la cage.
        [poison] Un champignon vénéneux te coûte une pomme.
        [statues] Chaque pomme laisse une statue de toi.
        [dark] Tu ne vois que ce que ta lanterne éclaire.
        [mirror] Ton reflet mange pour toi. Ne le touche pas.
        [gaps] Faufile-toi par les trous de ton corps.
       *[peaceful] Tu ne risques rien. Mange les pommes, c’est tout.
    }
twist-news =
    { $news ->
        [jumped] Portail franchi !
        [flipped] Demi-tour !
        [bolted] Elle s’enfuit !
        [key] Tu as la clé.
        [pushed] Caisse poussée.
        [delivered] La caisse est à sa place.
        [broke] Caisse cassée. En voici une autre.
        [poisoned] Beurk ! Une pomme en moins.
        [petrified] Une statue se forme derrière toi.
        [flared] Ta lanterne brille plus fort.
        [reflection] Ton reflet l’a mangée.
        [crossed] Ça passe.
       *[bumped] Poum ! Tourne pour continuer.
    }
twist-thing =
    { $thing ->
        [apple] Pomme
        [portal] Pomme-portail
        [cage] Pomme en cage
        [key] Clé
        [box] Caisse
        [toadstool] Champignon vénéneux
        [statue] Statue
        [reflection] Reflet
        [darkness] Obscurité
        [new-wall] Nouveau mur
        [wall] Mur
        [edge] Bord
       *[body] Ton corps
    }
twist-push =
    { $way ->
        [up] Case d’où pousser la caisse vers le haut (encore { $pushes } fois)
        [right] Case d’où pousser la caisse vers la droite (encore { $pushes } fois)
        [down] Case d’où pousser la caisse vers le bas (encore { $pushes } fois)
       *[left] Case d’où pousser la caisse vers la gauche (encore { $pushes } fois)
    }
outlook-thing = { $thing } : { $way }.
outlook-here = { $thing } : ici.
twist-run-next = au prochain pas, { $thing }
twist-run = libre sur { $clear } pas, puis { $thing }
twist-run-jump = libre sur { $clear } pas avec un saut au pas { $step }, puis { $thing }
words-no-letter = aucune lettre
snake-twists-ahead = C’était le dernier labyrinthe ordinaire. Les suivants ont des variantes.
snake-grand-finale = Vive les vacances !
snake-seat-first = Serpent vert
snake-seat-third = Troisième serpent
snake-seat-fourth = Quatrième serpent
snake-seat-person = Une personne
snake-seat-nobody = Aucun
snake-steers-with =
    { $person ->
        [1] { $side } : Z, Q, S, D (W, A, S, D en QWERTY).
        [2] { $side } : les flèches.
        [3] { $side } : I, J, K, L.
       *[other] { $side } : T, F, G, H.
    }
snake-steer-pads = Chacun a ses flèches à l’écran.
snake-steer-gamepads = Les manettes marchent aussi, une par personne.
snake-words-line = Mange un mot, lettre par lettre.
words-word = Mot
words-slips = Erreurs
words-look = Regarde et retiens : { $word }
words-right = { $letter }, oui !
words-wrong = Pas { $letter }.
words-spelled = { $word } !
words-done = Tu as mangé tous les mots !
words-flawless = { $count } sur { $words } sans erreur
words-tricky = À revoir : { $words }.
