linked-list-lead = Змейка — это { $term }: цепочка узлов, каждый из которых хранит значение и указывает на следующий. Оба списка здесь того же типа, что и в самой игре.
linked-list-term = связный список
node-head = голова
node-tail = хвост
node-head-and-tail = голова, хвост
node-popped = убран

word-chain-title = Список слов
word-chain-lead = Добавление — один шаг, каким бы длинным ни был список. Поиск идёт от головы до первого точного совпадения, с учётом заглавных букв.
word-chain = Слова от головы до хвоста
word-chain-to-add = Какое слово добавить
word-chain-add = Добавить
word-chain-to-find = Какое слово найти
word-chain-find = Найти
word-chain-empty = Список пуст. Добавь слово.
word-chain-type-first = Сначала введи слово.
word-chain-added = Слово { $word } добавлено в голову списка.
word-chain-found = Слово { $word } стоит на месте { $position }.
word-chain-not-found =
    { $count ->
        [one] Слово { $word } не найдено: просмотрен { $count } узел.
        [few] Слово { $word } не найдено: просмотрено { $count } узла.
        [many] Слово { $word } не найдено: просмотрено { $count } узлов.
       *[other] Слово { $word } не найдено: просмотрено { $count } узла.
    }

stepper-title = Список змейки
stepper-lead = Шаг добавляет новую голову и убирает хвост. Узлы между ними не двигаются.
stepper-chain = Клетки змейки: строка и столбец
stepper-begin = Нажми стрелку, чтобы сделать шаг.
stepper-moved = Клетка { $head } стала головой, а клетка { $tail } убрана из хвоста.
stepper-ate = Клетка { $head } стала головой. Змейка съела яблоко, поэтому хвост остаётся.
stepper-no-turning-back = Змейка не может повернуть назад.
stepper-bitten = Змейка укусила себя, так что вот новая.
stepper-full = Змейке не хватило места, так что вот новая.
