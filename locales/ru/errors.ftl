address-unknown-page = Страницы «{ $page }» не существует.
address-unreadable = Адрес повреждён: параметр { $name } не читается. Возможно, адрес обрезан.
address-word-no-letters = В слове «{ $word }» из адреса нет букв.
address-word-too-long =
    { $most ->
        [one] Слово «{ $word }» в адресе длиннее { $most } символа.
        [few] Слово «{ $word }» в адресе длиннее { $most } символов.
        [many] Слово «{ $word }» в адресе длиннее { $most } символов.
       *[other] Слово «{ $word }» в адресе длиннее { $most } символов.
    }
address-not-one-of = В адресе параметр { $name } равен «{ $value }», а нужно одно из значений: { $ids }.
address-not-a-number = В адресе параметр { $name } равен «{ $value }», а нужно число от 1 до { $most }.
address-not-a-date = В адресе параметр { $name } равен «{ $value }», а нужна дата, например 2026-12-25.
address-not-a-seed = В адресе параметр { $name } равен «{ $value }», а нужно целое число меньше 4294967296.
address-not-words =
    { $most ->
        [one] В адресе параметр { $name } равен «{ $value }», а нужно от 1 до { $most } слова через запятую.
        [few] В адресе параметр { $name } равен «{ $value }», а нужно от 1 до { $most } слов через запятую.
        [many] В адресе параметр { $name } равен «{ $value }», а нужно от 1 до { $most } слов через запятую.
       *[other] В адресе параметр { $name } равен «{ $value }», а нужно от 1 до { $most } слов через запятую.
    }

link-cut-short = Эта ссылка обрезана. Попроси прислать её целиком.
link-damaged = Эта ссылка повреждена. Попроси прислать её заново.
link-newer = Эта ссылка создана в более новой версии Recess. Обнови страницу и попробуй ещё раз.
link-past-limit = Эта ссылка превышает предел: { $limit }.
line-link-cut-short = Ссылка в строке { $line } обрезана. Попросите прислать её целиком.
line-link-damaged = Ссылка в строке { $line } повреждена. Попросите прислать её заново.
line-link-newer = Ссылка в строке { $line } создана в более новой версии Recess. Обновите страницу и попробуйте ещё раз.
line-link-past-limit = Ссылка в строке { $line } превышает предел: { $limit }.
file-cut-short = Этот файл обрезан. Нужно попросить прислать его целиком.
file-damaged = Этот файл повреждён. Нужно попросить прислать его заново.
file-newer = Этот файл создан в более новой версии Recess. Нужно обновить страницу и попробовать ещё раз.
file-past-limit = Этот файл превышает предел: { $limit }.
file-unreadable = Не удалось прочитать файл. Нужно выбрать его ещё раз.

limit-anagrams =
    { $count ->
        [one] { $count } анаграмма одного слова
        [few] { $count } анаграммы одного слова
        [many] { $count } анаграмм одного слова
       *[other] { $count } анаграммы одного слова
    }
limit-cells =
    { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
        [many] { $count } клеток
       *[other] { $count } клетки
    }
limit-side =
    { $count ->
        [one] { $count } клетка по одной стороне
        [few] { $count } клетки по одной стороне
        [many] { $count } клеток по одной стороне
       *[other] { $count } клетки по одной стороне
    }
limit-characters =
    { $count ->
        [one] { $count } символ
        [few] { $count } символа
        [many] { $count } символов
       *[other] { $count } символа
    }
limit-text =
    { $count ->
        [one] { $count } символ в одном тексте
        [few] { $count } символа в одном тексте
        [many] { $count } символов в одном тексте
       *[other] { $count } символа в одном тексте
    }
limit-levels =
    { $count ->
        [one] { $count } уровень в наборе
        [few] { $count } уровня в наборе
        [many] { $count } уровней в наборе
       *[other] { $count } уровня в наборе
    }
limit-megabytes = { $count } МБ
limit-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } хода
    }
limit-hunt-moves =
    { $count ->
        [one] { $count } ход за охоту
        [few] { $count } хода за охоту
        [many] { $count } ходов за охоту
       *[other] { $count } хода за охоту
    }
limit-portals =
    { $count ->
        [one] { $count } пара порталов
        [few] { $count } пары порталов
        [many] { $count } пар порталов
       *[other] { $count } пары порталов
    }
limit-rounds =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
        [many] { $count } раундов
       *[other] { $count } раунда
    }
limit-snakes =
    { $count ->
        [one] { $count } змейка
        [few] { $count } змейки
        [many] { $count } змеек
       *[other] { $count } змейки
    }
limit-steps =
    { $count ->
        [one] { $count } шаг
        [few] { $count } шага
        [many] { $count } шагов
       *[other] { $count } шага
    }
limit-values =
    { $count ->
        [one] { $count } сохранённое значение
        [few] { $count } сохранённых значения
        [many] { $count } сохранённых значений
       *[other] { $count } сохранённых значения
    }
limit-tiles =
    { $count ->
        [one] { $count } фишка в слове
        [few] { $count } фишки в слове
        [many] { $count } фишек в слове
       *[other] { $count } фишки в слове
    }
limit-round-words =
    { $count ->
        [one] { $count } слово в раунде
        [few] { $count } слова в раунде
        [many] { $count } слов в раунде
       *[other] { $count } слова в раунде
    }
