badges-count = { $earned } von { $all } verdient
badges-general = Alle drei Spiele
badge-earned = Verdient am { $date }
badge-not-yet = Noch nicht verdient
badge-unlocks = Schaltet frei: { $prize }
badge-use = { $prize } wählen
badge-new =
    { $count ->
        [one] Neues Abzeichen: { $names }
       *[other] Neue Abzeichen: { $names }
    }
badge-unlocked = Freigeschaltet: { $prizes }
badge-name =
    { $id ->
        [first-word] Erstes Wort
        [three-words] Hattrick
        [flawless] Fehlerfrei
        [close-call] Haarscharf
        [hard-words] Wortzauber
        [streak-five] Guter Lauf
        [streak-fifteen] Unaufhaltsam
        [outwitted] Überlistet
        [stumped] Harte Nuss
        [duellist] Duellfieber
        [snack] Pausenbrot
        [feast] Festmahl
        [giant] Riesenschlange
        [full-board] Kein Platz mehr
        [marathon] Marathon
        [globetrotter] Weltreise
        [explorer] Auf Erkundung
        [home-time] Schulschluss
        [rival] Gutes Spiel
        [champion] Champion
        [unscrambled] Entwirrt
        [quick] Blitzgescheit
        [perfect-ten] Zehn von zehn
        [hundred-words] Bücherwurm
        [tough-tiles] Schwere Brocken
        [hunter] Spürnase
        [all-rounder] Multitalent
        [full-day] Voller Tag
        [three-days] Drei in Folge
        [week] Ganze Woche
        [curious] Neugierig
        [challenger] Nur Mut
       *[other] { $id }
    }
badge-task =
    { $id ->
        [first-word] Errate ein Wort.
        [three-words] Errate drei Wörter.
        [flawless] Errate ein Wort ohne Fehler.
        [close-call] Errate ein Wort nach sechs oder mehr Fehlern.
        [hard-words] Errate fünf Wörter der Stufe „Schwer“.
        [streak-five] Schaffe fünf Wörter im Modus „Serie“.
        [streak-fifteen] Schaffe 15 Wörter im Modus „Serie“.
        [outwitted] Gewinne im Modus „Fies“.
        [stumped] Denk dir ein Wort, das der Computer nicht errät.
        [duellist] Spiele mit jemandem ein Duell.
        [snack] Wachse auf Länge 10.
        [feast] Wachse in „Arcade“ oder „Randlos“ auf Länge 25.
        [giant] Wachse in „Arcade“ oder „Randlos“ auf Länge 60.
        [full-board] Fülle das Spielfeld in „Arcade“ oder „Randlos“.
        [marathon] Hol 500 Punkte in „Klassisch“.
        [globetrotter] Wachse in „Randlos“ auf Länge 20.
        [explorer] Schaffe drei Level.
        [home-time] Schaffe 24 Level.
        [rival] Besiege den Computer in „Match“.
        [champion] Besiege den Computer in „Match“ auf der Stufe „Schwer“.
        [unscrambled] Löse ein Wort.
        [quick] Löse in „Klassisch“ acht Wörter in einem Spiel.
        [perfect-ten] Löse in „Entspannt“ alle zehn Wörter.
        [hundred-words] Löse oder finde 100 Wörter.
        [tough-tiles] Löse in einem Spiel fünf Wörter der Stufe „Schwer“.
        [hunter] Erreiche die dritte Runde einer Wortjagd.
        [all-rounder] Spiele alle drei Spiele.
        [full-day] Spiele alle drei Tagesrätsel an ihrem Tag.
        [three-days] Gewinne ein Tagesrätsel an drei Tagen in Folge.
        [week] Gewinne ein Tagesrätsel an sieben Tagen in Folge.
        [curious] Probiere zehn verschiedene Modi aus.
        [challenger] Nimm eine Herausforderung an oder tritt gegen deinen Geist an.
       *[other] { $id }
    }
look-name =
    { $id ->
        [green] Grün
        [berry] Beere
        [tiger] Tiger
        [coral] Koralle
        [golden] Gold
        [lawn] Wiese
        [beach] Strand
        [space] Weltall
        [ice] Eis
        [cat] Katze
        [sandcastle] Sandburg
        [dragon] Drache
       *[other] { $id }
    }
prize-name =
    { $id ->
        [berry] Beerenschlange
        [tiger] Tigerschlange
        [coral] Korallenschlange
        [golden] Goldschlange
        [beach] Strand-Spielfeld
        [space] Weltall-Spielfeld
        [ice] Eis-Spielfeld
        [cat] Katzenbild
        [sandcastle] Sandburgbild
        [dragon] Drachenbild
       *[other] { $id }
    }
