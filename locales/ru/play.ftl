score = Счёт
sound-turn-on = Включить звук
sound-turn-off = Выключить звук
options = Параметры
options-of = Параметры: { $mode }
options-title = Настрой следующую игру
options-goes-on = Текущая игра продолжится. Чтобы бросить её, нажми паузу и выбери «Новая игра».
option-mode = Режим
option-difficulty = Сложность
option-category = Тема
any-topic = Любая тема
custom-words = Свои
no-clock = Без таймера
mode-classic = Классика
mode-daily = Задание дня

ready = Начнём?
start = Старт
lesson-untimed =
    { $count ->
        [one] { $count } слово, без таймера.
        [few] { $count } слова, без таймера.
        [many] { $count } слов, без таймера.
       *[other] { $count } слова, без таймера.
    }
lesson-timed =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слова
    }, на каждое — { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }.
your-pace = Твой темп
pace-more-time = Больше времени
pace-move-by-move = По шагам
pace-change = Сменить темп
pace-note-longer =
    { $times ->
        [one] У тебя времени в { $times } раз больше.
        [few] У тебя времени в { $times } раза больше.
        [many] У тебя времени в { $times } раз больше.
       *[other] У тебя времени в { $times } раза больше.
    }
pace-note-endless = У тебя таймера нет.
paused = Пауза
paused-note = Не спеши. Игра подождёт.
paused-unsaved = Игра автопилота не сохраняется: если уйти, она закончится.
given-up = Та игра брошена.
new-game = Новая игра
start-over = Заново
modes = Режимы
modes-of = Режимы: { $game }

seconds-left = Осталось секунд
ten-seconds-left = Десять секунд или меньше.
thirty-seconds-left = Тридцать секунд или меньше.
time-up = Время вышло!
word-of-words = Слово { $number } из { $words }
words-of-words =
    { $met ->
        [one] { $won } из { $met } слова
        [few] { $won } из { $met } слов
        [many] { $won } из { $met } слов
       *[other] { $won } из { $met } слов
    }
type-a-letter = Введи букву
letters = Буквы
tiles = Фишки
word-so-far = Слово сейчас: { $letters }
spoken-blank = пусто
spoken-space = пробел
key-right = { $face }, верно
key-wrong = { $face }, неверно
tile-used = { $face }, занята
other-alphabet = Буквы { $letter } нет в алфавите этого слова. Это не ошибка.
clue = Подсказка
clue-none = У этого слова нет подсказки. Штрафа нет.
clue-taken = Подсказка у тебя уже есть.
clue-fetching = Подсказка загружается…
clue-failed = Подсказка не загрузилась: { $cause }. Попробуй ещё раз.

key-space = Пробел
key-enter = Enter
key-backspace = Backspace

final-score = Итоговый счёт
result-list = Список слов «{ $name }»
result-given-up = игра брошена
play-again = Играть ещё
play-on = Играть дальше
retry = Ещё раз
more = Ещё
sound-offer = Со звуком
more-dailies = Ещё задания
play-todays-puzzle = Сыграть задание дня
your-name = Твоё имя
share-no-spoilers = Поделиться без ответов
rank-first-game = Твоя первая игра здесь
rank-first-score = 1-е место: твой первый результат
rank-record = Новый рекорд! 1-е место из { $of }
rank-personal-best = Личный рекорд! { $rank }-е место из { $of }
rank-place = { $rank }-е место из { $of }
rank-assisted-best = Твоя лучшая игра с пометкой «С помощью»!
rank-streak = серия { $days }
unranked-assisted = Вне рейтинга: с помощью
unranked-seeded = Вне рейтинга: заданный расклад
unranked-custom = Вне рейтинга: свои слова
unranked-challenge = Вне рейтинга: известный расклад
unranked-archive = Вне рейтинга: из архива
unranked-shared = Вне рейтинга: несколько игроков

challenge-title = Вызов
challenge-a-friend = Бросить вызов другу
your-friend = Твой друг
your-ghost = Твой призрак
you = Ты
contest-won =
    { $kind ->
        [ghost] Победа над призраком!
        [nameless] Победа над другом!
       *[named] Победа! { $rival } позади!
    }
contest-drawn = Ничья!
contest-lost = На этот раз побеждает { $rival }
target-scored = { $sender }: счёт { $score }
target-assisted = с помощью
target-checked = проверено по повтору
target-unchecked = не проверено
target-beaten = У тебя на { $margin } больше!
target-equalled = Счёт равный!
target-missed = У тебя на { $margin } меньше
race = Гонка
race-no-ghost = У этой игры нет призрака для гонки.

replay = Повтор
replay-of = Повтор: { $game }
replay-position = Позиция
replay-time = { $now } / { $length }
replay-speed = Скорость { $speed }
speed-half = ½×
