scramble = Анаграммы
scramble-short = Анаграммы
scramble-tagline = Расставь фишки по порядку.

scramble-classic-explanation = Собери как можно больше слов за 60 секунд. Чем раньше буква, тем больше очков, а неверная стоит 2 секунды.
scramble-classic-untimed = Без таймера слово приносит 100 очков: минус 10 за неверную букву и 20 за открытую букву или подсказку.
scramble-relaxed = Без спешки
scramble-relaxed-explanation = Десять слов без таймера. Каждое приносит 100 очков: минус 10 за неверную букву и 20 за открытую букву или подсказку.
scramble-daily-explanation = Пять слов, общих для всех, и 90 секунд. Собери все слова, чтобы победить.
scramble-daily-untimed = Пять слов, общих для всех. Собери все, чтобы победить.
hunt = Охота
hunt-explanation = Составляй из фишек слова от трёх букв. Слово из всех фишек открывает следующий раунд.

scramble-controls = Печатай слово или нажимай на фишки.
scramble-word-number = Слово { $number }
scramble-wrong-letters = Неверные буквы:
scramble-hint = Буква
scramble-skip = Пропуск
shuffle = Смешать
costs-seconds = −{ $count } с
costs-points = −{ $count }

scramble-begin = Введи или нажми первую букву.
scramble-go-on = Введи или нажми следующую букву.
tiles-are = Фишки: { $tiles }
tiles-and-clue = Фишки: { $tiles }. Подсказка: { $clue }
scramble-placed =
    { $points ->
        [0] { $letter } — верно.
       *[other] { $letter } — верно. +{ $points }
    }
scramble-solved =
    { $cheer ->
        [1] Молодец! Это { $word }. +{ $points }
        [2] Отлично! Это { $word }. +{ $points }
        [3] Здорово! Это { $word }. +{ $points }
        [4] Блестяще! Это { $word }. +{ $points }
       *[0] Так держать! Это { $word }. +{ $points }
    }
scramble-wrong = { $letter } сюда не подходит.
scramble-took-back = Буква { $letter } убрана.
scramble-hinted = Открыта буква { $letter } на месте { $place }. Введи остальные.
scramble-clue-bought = Вот твоя подсказка.
scramble-skipped = Слово { $word } пропущено.
shuffled = Фишки перемешаны.
scramble-seconds-lost =
    { $count ->
        [one] −{ $count } секунда.
        [few] −{ $count } секунды.
        [many] −{ $count } секунд.
       *[other] −{ $count } секунды.
    }
scramble-time-up = Время вышло: это было слово { $word }.

scramble-repeated = Буква { $letter } здесь уже была. Это не ошибка.
scramble-already-there = Буква { $letter } уже на месте. Это не ошибка.
scramble-nothing-typed = Убирать пока нечего.
scramble-last-letter = Последнюю букву открыть нельзя.
scramble-tile-placed = Эта фишка уже на месте.

scramble-all-done = Готово!
scramble-words-solved =
    { $count ->
        [one] Собрано { $count } слово
        [few] Собрано { $count } слова
        [many] Собрано { $count } слов
       *[other] Собрано { $count } слова
    }
the-words = Слова
words-solved = Собраны
words-found = Найдены
words-missed = Упущены
points-gained = +{ $points }
scramble-solved-as = как { $word } +{ $points }
scramble-word-time =
    { $lost ->
        [0] { NUMBER($seconds, minimumFractionDigits: 1) } с
       *[other] { NUMBER($seconds, minimumFractionDigits: 1) } с + { $lost } с штрафа
    }
scramble-other-answers = Из этих фишек ещё можно собрать: { $words }.

hunt-clock = Таймер
hunt-timed = Две минуты на раунд
hunt-controls = Напечатай или собери слово и нажми «Готово».
hunt-poor-rack = Для охоты нужны слова из шести или семи букв, из которых выходит восемь известных слов, а «{ $word }» не такое.
hunt-round-of = Раунд { $round } из { $rounds }
hunt-found-of = Найдено { $found } из { $words }
hunt-bonus-count =
    { $count ->
        [one] { $count } бонус
        [few] { $count } бонуса
        [many] { $count } бонусов
       *[other] { $count } бонуса
    }
hunt-slots = Какие слова найти
hunt-begin = Собери слово и нажми «Готово».
hunt-your-word = Твоё слово: { $word }
hunt-no-free-tile = Свободной буквы { $letter } нет.
hunt-submit = Готово
hunt-move-on = Дальше
hunt-give-up = Сдаться
hunt-give-up-warning = Если сдаться, охота закончится. Точно? Тогда нажми ещё раз.
hunt-found = Найдено слово { $word }. +{ $points }
hunt-found-bonus = Бонусное слово: { $word }! +{ $points }
hunt-found-full = { $word } — слово из всех фишек! +{ $points }
hunt-looking-up = Ищем { $word } в словаре…
hunt-no-dictionary = Словарь не загрузился: { $cause }. Твоё слово подождёт.
hunt-not-a-word = Этого слова нет в нашем словаре.
hunt-too-short = В слове должно быть хотя бы три буквы.
hunt-other-tiles = Для этого слова не хватает фишек.
hunt-repeated = Это слово уже найдено.
hunt-not-common = Это слово не из самых известных.
hunt-round-over = Этот раунд окончен.
hunt-round-unfinished = Сначала закончи этот раунд.
hunt-round-cleared = Раунд { $round } пройден
hunt-won = Все раунды пройдены!
hunt-lost = Охота окончена
hunt-score-so-far = Текущий счёт
hunt-words-found =
    { $count ->
        [one] Найдено { $count } слово
        [few] Найдено { $count } слова
        [many] Найдено { $count } слов
       *[other] Найдено { $count } слова
    }
hunt-next-round = Новый раунд
hunt-result = Раунд { $round } · найдено { $found }

scramble-classic-line = Собирай слова на время.
scramble-relaxed-line = Десять слов, спешить некуда.
scramble-hunt-line = Найди все слова в фишках.
scramble-daily-line = Слова дня, одна попытка.
