linked-list-lead = Die Schlange ist eine { $term }: eine Kette aus Knoten, von denen jeder einen Wert enthält und auf den nächsten zeigt. Beide Listen hier sind genau von dem Typ, den auch das Spiel benutzt.
linked-list-term = verkettete Liste
node-head = Kopf
node-tail = Schwanz
node-head-and-tail = Kopf, Schwanz
node-popped = entfernt
word-chain-title = Eine Liste mit Wörtern
word-chain-lead = Einfügen braucht nur einen Schritt, egal wie lang die Liste ist. Die Suche läuft vom Kopf bis zum ersten genauen Treffer. Auch die Groß- und Kleinschreibung muss stimmen.
word-chain = Die Wörter, vom Kopf bis zum Schwanz
word-chain-to-add = Neues Wort
word-chain-add = Einfügen
word-chain-to-find = Gesuchtes Wort
word-chain-find = Suchen
word-chain-empty = Die Liste ist leer. Füge ein Wort ein.
word-chain-type-first = Schreib zuerst ein Wort.
word-chain-added = { $word } am Kopf eingefügt.
word-chain-found = { $word } steht an Position { $position }.
word-chain-not-found =
    { $count ->
        [one] { $word } wurde nicht gefunden. { $count } Knoten wurde geprüft.
       *[other] { $word } wurde nicht gefunden. { $count } Knoten wurden geprüft.
    }
stepper-title = Die Liste der Schlange
stepper-lead = Ein Schritt fügt einen neuen Kopf ein und entfernt den Schwanz. Die Knoten dazwischen bewegen sich nie.
stepper-chain = Die Felder der Schlange, als Zeile und Spalte
stepper-begin = Drück einen Pfeil, um einen Schritt zu machen.
stepper-moved = { $head } als Kopf eingefügt und { $tail } am Schwanz entfernt.
stepper-ate = { $head } als Kopf eingefügt. Sie hat den Apfel gefressen, also bleibt der Schwanz.
stepper-no-turning-back = Eine Schlange kann nicht auf der Stelle umkehren.
stepper-bitten = Sie hat sich gebissen. Hier ist eine neue Schlange.
stepper-full = Sie hatte keinen Platz mehr. Hier ist eine neue Schlange.
