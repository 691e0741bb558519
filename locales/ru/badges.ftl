badges-count = Получено { $earned } из { $all }
badges-general = Все три игры
badge-earned = Получен { $date }
badge-not-yet = Ещё не получен
badge-unlocks = Открывает: { $prize }
badge-use = Выбрать: { $prize }
badge-new =
    { $count ->
        [1] Новый значок: { $names }
       *[other] Новые значки: { $names }
    }
badge-unlocked = Открыто: { $prizes }
badge-name =
    { $id ->
        [first-word] Первое слово
        [three-words] Хет-трик
        [flawless] Без ошибок
        [close-call] На волоске
        [hard-words] Повелитель слов
        [streak-five] В ударе
        [streak-fifteen] Не остановить
        [outwitted] Хитрее всех
        [stumped] Крепкий орешек
        [duellist] Дуэлянт
        [snack] Перекус
        [feast] Пир горой
        [giant] Великан
        [full-board] Мест нет
        [marathon] Марафон
        [globetrotter] Вокруг света
        [explorer] Следопыт
        [home-time] Пора домой
        [rival] Славный матч
        [champion] Чемпион
        [unscrambled] Распутано
        [quick] Быстрый ум
        [perfect-ten] В десятку
        [hundred-words] Книжный червь
        [tough-tiles] Трудные фишки
        [hunter] Охотник за словами
        [all-rounder] На все руки
        [full-day] Полный день
        [three-days] Три подряд
        [week] Целая неделя
        [curious] Почемучка
        [challenger] Вызов принят
       *[other] { $id }
    }
badge-task =
    { $id ->
        [first-word] Угадай слово.
        [three-words] Угадай три слова.
        [flawless] Угадай слово без ошибок.
        [close-call] Угадай слово, сделав шесть ошибок или больше.
        [hard-words] Угадай пять слов на сложности «Трудно».
        [streak-five] Угадай пять слов в «Серии».
        [streak-fifteen] Угадай 15 слов в «Серии».
        [outwitted] Победи в режиме «Хитрец».
        [stumped] Загадай слово, которое компьютер не угадает.
        [duellist] Сыграй с другом в «Дуэль».
        [snack] Дорасти до длины 10.
        [feast] Дорасти до длины 25 в режиме «Аркада» или «Без границ».
        [giant] Дорасти до длины 60 в режиме «Аркада» или «Без границ».
        [full-board] Заполни поле в режиме «Аркада» или «Без границ».
        [marathon] Набери 500 очков в «Классике».
        [globetrotter] Дорасти до длины 20 в режиме «Без границ».
        [explorer] Пройди три уровня.
        [home-time] Пройди 24 уровня.
        [rival] Победи компьютер в «Поединке».
        [champion] Победи сильный компьютер в «Поединке».
        [unscrambled] Собери слово.
        [quick] Собери восемь слов за одну игру в «Классике».
        [perfect-ten] Собери все десять слов в режиме «Без спешки».
        [hundred-words] Собери или найди 100 слов.
        [tough-tiles] Собери пять слов за одну игру на сложности «Трудно».
        [hunter] Дойди до третьего раунда охоты.
        [all-rounder] Сыграй во все три игры.
        [full-day] Сыграй все три задания дня в день их выхода.
        [three-days] Побеждай в задании дня три дня подряд.
        [week] Побеждай в задании дня семь дней подряд.
        [curious] Попробуй десять разных режимов.
        [challenger] Прими вызов или устрой гонку со своим призраком.
       *[other] { $id }
    }
look-name =
    { $id ->
        [green] Зелёная
        [berry] Ягодная
        [tiger] Тигровая
        [coral] Коралловая
        [golden] Золотая
        [lawn] Лужайка
        [beach] Пляж
        [space] Космос
        [ice] Лёд
        [cat] Кот
        [sandcastle] Замок из песка
        [dragon] Дракон
       *[other] { $id }
    }
prize-name =
    { $id ->
        [berry] Ягодная змейка
        [tiger] Тигровая змейка
        [coral] Коралловая змейка
        [golden] Золотая змейка
        [beach] Поле «Пляж»
        [space] Поле «Космос»
        [ice] Поле «Лёд»
        [cat] Картинка «Кот»
        [sandcastle] Картинка «Замок из песка»
        [dragon] Картинка «Дракон»
       *[other] { $id }
    }
