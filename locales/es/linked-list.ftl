linked-list-lead = La serpiente es una { $term }: una cadena de nodos, cada uno de los cuales guarda un valor y apunta al siguiente. Estas dos listas son del mismo tipo que usa el juego.
linked-list-term = lista enlazada
node-head = cabeza
node-tail = cola
node-head-and-tail = cabeza, cola
node-popped = quitado

word-chain-title = Una lista de palabras
word-chain-lead = Añadir es un solo paso, por larga que sea la lista. Buscar la recorre desde la cabeza hasta la primera palabra idéntica, con mayúsculas y todo.
word-chain = Las palabras, de la cabeza a la cola
word-chain-to-add = Palabra para añadir
word-chain-add = Añadir
word-chain-to-find = Palabra para buscar
word-chain-find = Buscar
word-chain-empty = La lista está vacía. Añade una palabra.
word-chain-type-first = Primero escribe una palabra.
word-chain-added = Se añadió { $word } en la cabeza.
word-chain-found = { $word } está en la posición { $position }.
word-chain-not-found =
    { $count ->
        [one] No se encontró { $word } después de mirar { $count } nodo.
       *[other] No se encontró { $word } después de mirar { $count } nodos.
    }

stepper-title = La lista de la serpiente
stepper-lead = Cada paso añade una cabeza nueva y quita la cola. Los nodos del medio nunca se mueven.
stepper-chain = Las casillas de la serpiente, por fila y columna
stepper-begin = Presiona una flecha para dar un paso.
stepper-moved = Se añadió { $head } como cabeza y se quitó { $tail } de la cola.
stepper-ate = Se añadió { $head } como cabeza. Se comió la manzana, así que la cola se queda.
stepper-no-turning-back = Una serpiente no puede dar marcha atrás.
stepper-bitten = Se mordió, así que aquí tienes otra serpiente.
stepper-full = Se quedó sin espacio, así que aquí tienes otra serpiente.
