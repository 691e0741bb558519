snake = Змейка
snake-tagline = Ешь, расти и береги хвост.

snake-classic-explanation = Ты растёшь на ходу, и каждый шаг даёт очко. Успей к яблокам, пока они не исчезли.
snake-arcade = Аркада
snake-arcade-explanation = Ешь яблоки, расти и заполни поле, чтобы победить. Золотые яблоки не ждут.
snake-wrap = Без границ
snake-wrap-explanation = Ешь яблоки и расти. Края открыты: уползёшь за один — появишься с другого.
snake-levels = Уровни
snake-levels-explanation = Съешь нужное число яблок, чтобы пройти лабиринт. Чем короче путь, тем больше звёзд.
snake-versus = Поединок
snake-versus-explanation = Продержись дольше других змеек: их может быть до трёх, и каждой управляет друг или компьютер. Игра до пяти побед.
snake-words = Словесная змейка
twists = Причуды
snake-watch = Просмотр
snake-words-explanation = Ешь буквы каждого слова по порядку. Неверная буква отнимает очки, зато врезаться невозможно.
snake-watch-explanation = Автопилот заполняет поле и показывает свой план. Поверни, чтобы взять управление.
snake-daily-explanation = Один лабиринт в день, общий для всех. Съешь 20 яблок с одной попытки, чтобы победить.
snake-classic-line = Расти и не останавливайся.
snake-arcade-line = Ешь яблоки. Заполни поле.
snake-wrap-line = Уползай за край и возвращайся.
snake-levels-line = 48 лабиринтов по три звезды.
snake-versus-line = До четырёх змеек: друзья или компьютер.
snake-watch-line = Смотри, как играет автопилот.
snake-daily-line = Лабиринт дня, одна попытка.

snake-board = Поле
snake-dimensions = { $columns }×{ $rows }
snake-size-small = Малое { $dimensions }
snake-size-medium = Среднее { $dimensions }
snake-size-large = Большое { $dimensions }
snake-size-tall = Высокое { $dimensions }
snake-speed-slowest = Еле-еле
snake-speed-slow = Медленно
snake-speed-medium = Средне
snake-speed-fast = Быстро
snake-speed-fastest = Вихрем
snake-against = Соперник
snake-against-friend = Друг
snake-against-easy = Слабый компьютер
snake-against-normal = Средний компьютер
snake-against-hard = Сильный компьютер
snake-rival-easy = Слабый соперник
snake-rival-normal = Средний соперник
snake-rival-hard = Сильный соперник

snake-levels-title = Уровни «Змейки»
snake-level-map = Карта уровней
snake-choose-level = Выбери уровень на карте
snake-star-count =
    { $most ->
        [one] { $stars } из { $most } звезды
        [few] { $stars } из { $most } звёзд
        [many] { $stars } из { $most } звёзд
       *[other] { $stars } из { $most } звёзд
    }
snake-level-number = Уровень { $level }
snake-level-title = Уровень { $level }: { $name }
snake-level-name =
    { $level ->
        [1] Четыре камня
        [2] Улыбочку!
        [3] Футбол
        [4] Вокруг дома
        [5] Четыре квадрата
        [6] Напрямик
        [7] Классики
        [8] По соседству
        [9] Воздушный змей
        [10] Вертушка
        [11] Очки учителя
        [12] Найди парту
        [13] По лестнице
        [14] На волнах
        [15] Бабочка
        [16] Замок из песка
        [17] Весёлые старты
        [18] В другой класс
        [19] Кирпичная стена
        [20] Гонка улиток
        [21] В яблочко
        [22] День науки
        [23] Библиотека
        [24] Пора домой
        [25] Стройка
        [26] По кирпичику
        [27] Кроличьи норы
        [28] Два двора
        [29] Кругом!
        [30] Задом наперёд
        [31] Салочки
        [32] Пастушок
        [33] Бюро находок
        [34] Завхоз
        [35] Уборка
        [36] Кладовка
        [37] Прогулка в лесу
        [38] Грибная поляна
        [39] Море волнуется
        [40] Музей
        [41] Отбой
        [42] Страшилка
        [43] Повторюшка
        [44] Комната смеха
        [45] Чехарда
        [46] Игра в ниточку
        [47] Тихий час
        [48] Последний звонок
       *[other] Уровень { $level }
    }

snake-race-the-ghost = Обгони призрака
snake-you-are-green = Твоя змейка — зелёная, слева.
snake-you-are-green-above = Твоя змейка — зелёная, сверху.
snake-steer-keys = Управляй стрелками или клавишами W, A, S и D.
snake-steer-touch = Проводи пальцем в любом месте, чтобы повернуть.
snake-steer-two-keys = Зелёной управляют клавишами W, A, S и D, а синей — стрелками.
snake-steer-two-touch = За зелёную проводи пальцем в левой части экрана, за синюю — в правой.
snake-step-keys = Каждая стрелка — один шаг. Пробел повторяет, что вокруг.
snake-step-touch = Каждая стрелка или движение пальцем — один шаг.

snake-board-label =
    Поле: { $rows ->
        [one] { $rows } строка
        [few] { $rows } строки
        [many] { $rows } строк
       *[other] { $rows } строки
    } и { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
        [many] { $columns } столбцов
       *[other] { $columns } столбца
    }
snake-length = Длина
snake-apples = Яблоки
snake-ghost = Призрак
snake-best = Рекорд
snake-new-best = Новый рекорд!
snake-ate = Яблоко! +{ $points }
snake-ate-golden = Золотое яблоко! +{ $points }
snake-crashed = Змейка врезалась. Длина: { $length }.
snake-did-it = Получилось!
snake-autopilot = Автопилот
snake-take-over = Управлять
snake-taken-over = Теперь ты! У этой игры будет пометка «С помощью».

snake-side =
    { $side ->
        [green] Зелёная
        [blue] Синяя
        [orange] Оранжевая
        [purple] Фиолетовая
        [you] Ты (зелёная)
       *[rival] Соперник
    }
snake-round = Раунд { $round }.
snake-draw = Ничья.
snake-you-are-out = Твоя змейка выбыла.
snake-all-out = Вы все выбыли.
snake-longest-takes-it = Раунд достанется самой длинной.
snake-takes-round =
    { $side ->
        [green] Раунд за зелёной.
        [blue] Раунд за синей.
        [orange] Раунд за оранжевой.
        [purple] Раунд за фиолетовой.
        [you] Раунд за тобой.
       *[rival] Раунд за соперником.
    }
snake-wins =
    { $side ->
        [green] Победила зелёная!
        [blue] Победила синяя!
        [orange] Победила оранжевая!
        [purple] Победила фиолетовая!
        [you] Победа за тобой!
       *[rival] Победил соперник!
    }
snake-match-score = { $first }:{ $second }
snake-round-count =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
        [many] { $count } раундов
       *[other] { $count } раунда
    }

snake-game-over = Игра окончена
snake-maze-cleared = Лабиринт пройден!
snake-you-filled = Поле заполнено!
snake-autopilot-filled = Автопилот заполнил поле!
snake-apple-count =
    { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
        [many] { $count } яблок
       *[other] { $count } яблока
    }
snake-final-length = длина { $length }
snake-level-cleared = Уровень { $level } пройден!
snake-stars = { $stars } из 3 звёзд
snake-star-limits =
    { $steps ->
        [one] У тебя { $steps } шаг. На три звезды нужно не больше { $three }, на две — не больше { $two }.
        [few] У тебя { $steps } шага. На три звезды нужно не больше { $three }, на две — не больше { $two }.
        [many] У тебя { $steps } шагов. На три звезды нужно не больше { $three }, на две — не больше { $two }.
       *[other] У тебя { $steps } шага. На три звезды нужно не больше { $three }, на две — не больше { $two }.
    }
snake-next-level = Дальше
snake-finale = Наконец-то дома!
snake-all-cleared = Все лабиринты пройдены.
snake-some-left = Это был последний лабиринт. Но на карте ещё есть непройденные.
snake-result-length = Длина { $length }
snake-result-rounds = Зелёная { $green }, синяя { $blue }
snake-side-rounds = { $side }: { $rounds }

snake-steer-to-go-on = Выбери, куда ползти дальше.
snake-no-turning-back = Назад повернуть нельзя.
outlook-no-apple = Яблока пока нет.
outlook-apple =
    { $kind ->
        [golden] Золотое: { $way }.
       *[plain] Яблоко: { $way }.
    }
outlook-passing-apple =
    { $kind ->
        [golden]
            { $steps ->
                [one] Золотое: { $way }, исчезнет через { $steps } шаг.
                [few] Золотое: { $way }, исчезнет через { $steps } шага.
                [many] Золотое: { $way }, исчезнет через { $steps } шагов.
               *[other] Золотое: { $way }, исчезнет через { $steps } шага.
            }
       *[plain]
            { $steps ->
                [one] Яблоко: { $way }, исчезнет через { $steps } шаг.
                [few] Яблоко: { $way }, исчезнет через { $steps } шага.
                [many] Яблоко: { $way }, исчезнет через { $steps } шагов.
               *[other] Яблоко: { $way }, исчезнет через { $steps } шага.
            }
    }
outlook-leg =
    { $way ->
        [up] { $cells } вверх
        [right] { $cells } вправо
        [down] { $cells } вниз
       *[left] { $cells } влево
    }
outlook-ahead =
    { $way ->
        [up] Ползёшь вверх: { $run }.
        [right] Ползёшь вправо: { $run }.
        [down] Ползёшь вниз: { $run }.
       *[left] Ползёшь влево: { $run }.
    }
outlook-side =
    { $way ->
        [up] Вверх: { $run }.
        [right] Вправо: { $run }.
        [down] Вниз: { $run }.
       *[left] Влево: { $run }.
    }
outlook-blocked =
    { $obstacle ->
        [edge] мешает край
        [wall] мешает стена
        [body] мешает твоё тело
       *[rival] мешает соперник
    }
outlook-clear =
    { $obstacle ->
        [edge] свободно { $clear }, потом край
        [wall] свободно { $clear }, потом стена
        [body] свободно { $clear }, потом твоё тело
       *[rival] свободно { $clear }, потом соперник
    }
outlook-jump =
    { $obstacle ->
        [edge] свободно { $clear } с прыжком на шаге { $step }, потом край
        [wall] свободно { $clear } с прыжком на шаге { $step }, потом стена
        [body] свободно { $clear } с прыжком на шаге { $step }, потом твоё тело
       *[rival] свободно { $clear } с прыжком на шаге { $step }, потом соперник
    }
