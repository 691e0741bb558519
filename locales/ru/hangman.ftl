hangman = Виселица
hangman-tagline = Угадай слово по буквам.

hangman-classic-explanation = Найди все буквы, пока не кончился запас ошибок.
hangman-streak = Серия
hangman-streak-explanation = Слово за словом, всё труднее — до первого проигрыша.
hangman-duel = Дуэль
hangman-duel-explanation = Слово угадано — очко отгадчику, нет — тому, кто загадал.
hangman-evil = Хитрец
hangman-evil-explanation = Слово меняется и ускользает, но никогда не врёт. Загони его в угол.
hangman-reverse = Наоборот
hangman-reverse-explanation = Загадай слово, а я угадаю. За каждую мою ошибку ты получаешь очки.
hangman-daily-explanation = Одно слово в день, общее для всех.

hangman-controls = Печатай или нажимай буквы, чтобы угадать слово.
hangman-picture = Картинка: ошибок { $bad } из { $allowed }
hangman-bad-guesses = Ошибки
hangman-left = Запас
hangman-guessed = Уже были:
hangman-streak-length = Серия { $count }
costs-guesses =
    { $count ->
        [one] +{ $count } ошибка
        [few] +{ $count } ошибки
        [many] +{ $count } ошибок
       *[other] +{ $count } ошибки
    }

hangman-length =
    { $count ->
        [one] В слове { $count } буква.
        [few] В слове { $count } буквы.
        [many] В слове { $count } букв.
       *[other] В слове { $count } буквы.
    }
hangman-resumed =
    { $left ->
        [one] Играем дальше. В запасе { $left } ошибка.
        [few] Играем дальше. В запасе { $left } ошибки.
        [many] Играем дальше. В запасе { $left } ошибок.
       *[other] Играем дальше. В запасе { $left } ошибки.
    }
hangman-topic = Тема: { $topic }.
hangman-hit =
    { $times ->
        [1] Да, в слове есть буква { $letter }.
        [one] Да, буква { $letter } встречается { $times } раз.
        [few] Да, буква { $letter } встречается { $times } раза.
        [many] Да, буква { $letter } встречается { $times } раз.
       *[other] Да, буква { $letter } встречается { $times } раза.
    }
hangman-miss = Нет, буквы { $letter } в слове нет.
hangman-clue-bought = Подсказка стоила одну ошибку.
hangman-state = { $state }. Ошибок в запасе: { $left }.
hangman-won = Победа! Это слово — { $word }.
hangman-lost = Не получилось. Было загадано слово { $word }.
hangman-time-up = Время вышло.
hangman-answer-said = Было загадано слово { $word }.

hangman-repeated = Буква { $letter } уже была. Это не ошибка.
hangman-only-letters = Считаются только буквы. Это не ошибка.
hangman-last-guess = Последнюю попытку нельзя отдать за подсказку.
hangman-finished = Это слово уже сыграно.
hangman-contradiction = Это слово не подходит к тому, что уже открыто.
hangman-unfinished = Сначала закончи это слово.
hangman-evil-no-clues = Хитрец не даёт подсказок.

hangman-answer = Было загадано слово { $word }
hangman-flawless = Без ошибок! +{ $points }
hangman-just-in-time = В последний миг! +{ $points }
hangman-got-it = Угадано! +{ $points }
hangman-so-close = Ещё бы чуть-чуть!
hangman-tricky = Непростое было слово
hangman-tally = Угадано { $won } из { $met }
hangman-streak-over =
    { $count ->
        [one] Серия окончена: { $count } слово
        [few] Серия окончена: { $count } слова
        [many] Серия окончена: { $count } слов
       *[other] Серия окончена: { $count } слова
    }
hangman-next-word = Дальше
hangman-another-word = Ещё слово
hangman-new-streak = Новая серия

duel-standing = Игрок 1: { $first } · Игрок 2: { $second }
duel-guessing = Угадывает игрок { $player }
duel-new = Новая дуэль
duel-ended = Прошлая дуэль закончилась со счётом { $first }:{ $second }.
duel-set-a-word = Игрок { $player }, загадай слово
duel-look-away = Игрок { $player }, не подглядывай!
duel-secret = Тайное слово или фраза
duel-show-typing = Показывать, что я пишу
duel-clue = Подсказка (если хочешь)
duel-no-letters = В этом слове нет букв.
duel-too-long =
    { $most ->
        [one] Это слово длиннее { $most } символа.
        [few] Это слово длиннее { $most } символов.
        [many] Это слово длиннее { $most } символов.
       *[other] Это слово длиннее { $most } символов.
    }
duel-start = Угадывать
duel-send = Отправить ссылкой
duel-link = Ссылка на это слово
duel-point = Очко игроку { $player }
duel-swap = Поменяться

thinking = Думаю…
review-region = Ход за ходом
review-guess = Ход
coach-title = Тренер
coach-skill = Умение
coach-luck = Удача
coach-summary =
    { $worse ->
        [one] Шансы твоих букв — { $share }% от шансов лучших. С такими же шансами { $worse } игрок из 100 угадал бы меньше тебя.
        [few] Шансы твоих букв — { $share }% от шансов лучших. С такими же шансами { $worse } игрока из 100 угадали бы меньше тебя.
        [many] Шансы твоих букв — { $share }% от шансов лучших. С такими же шансами { $worse } игроков из 100 угадали бы меньше тебя.
       *[other] Шансы твоих букв — { $share }% от шансов лучших. С такими же шансами { $worse } игрока из 100 угадали бы меньше тебя.
    }
coach-summary-with-clue =
    { $worse ->
        [one] Шансы твоих букв — { $share }% от шансов лучших. До подсказки с такими же шансами { $worse } игрок из 100 угадал бы меньше тебя.
        [few] Шансы твоих букв — { $share }% от шансов лучших. До подсказки с такими же шансами { $worse } игрока из 100 угадали бы меньше тебя.
        [many] Шансы твоих букв — { $share }% от шансов лучших. До подсказки с такими же шансами { $worse } игроков из 100 угадали бы меньше тебя.
       *[other] Шансы твоих букв — { $share }% от шансов лучших. До подсказки с такими же шансами { $worse } игрока из 100 угадали бы меньше тебя.
    }
coach-summary-after-clue = Шансы твоих букв — { $share }% от шансов лучших.
coach-clue-credit = Тренер не умеет читать подсказки, поэтому каждая верная буква после подсказки целиком идёт в твоё умение.
coach-possible = Подходит слов
coach-chance = Шанс
coach-best = Лучшая буква
coach-yours = Твоя!
coach-method-topic = Тренер видит только то, что было видно тебе, и считает наши слова на тему «{ $topic }».
coach-method-answers = Тренер видит только то, что было видно тебе, и считает все слова, которые мы загадываем.
coach-method-dictionary = Тренер видит только то, что было видно тебе, и считает слова во всём словаре.
coach-method-best = Лучшая буква для него — та, с которой в итоге проигрываешь реже всего. Это не всегда самая вероятная.
coach-not-plain = Тренер знает только отдельные слова и только на тех языках, на которых Recess загадывает.
coach-unknown = Тренер не знает этого слова.
coach-no-guesses = Ходов не было, разбирать нечего.
confession-title = Как он хитрил
confession-summary =
    { $count ->
        [one] Он начал со слова { $word } и поменял слово { $count } раз.
        [few] Он начал со слова { $word } и поменял слово { $count } раза.
        [many] Он начал со слова { $word } и поменял слово { $count } раз.
       *[other] Он начал со слова { $word } и поменял слово { $count } раза.
    }
confession-words-left = Осталось слов
confession-deed = Что он сделал
confession-narrowed = { $before } → { $after }
confession-dropped = Сменил { $dropped } на { $held }
confession-kept = Оставил { $held }

reverse-think-of-a-word = Загадай слово
reverse-how-many = Сколько в нём букв?
reverse-second-digit = 1… Введи вторую цифру.
reverse-lengths = Длина твоего слова
reverse-your-word = Твоё слово
reverse-place = Место { $place }: { $letter }
reverse-place-blank = Место { $place }: пусто
reverse-my-misses = Мои ошибки
reverse-any = Есть { $letter }?
reverse-answer =
    { $count ->
        [0] Нет буквы { $letter }
        [one] Готово: { $letter } в { $count } месте
        [few] Готово: { $letter } в { $count } местах
        [many] Готово: { $letter } в { $count } местах
       *[other] Готово: { $letter } в { $count } местах
    }
reverse-keys = Цифры отмечают места. Enter — ответить, Backspace — отменить.
reverse-length =
    { $count ->
        [one] { $count } буква. Дай подумать…
        [few] { $count } буквы. Дай подумать…
        [many] { $count } букв. Дай подумать…
       *[other] { $count } буквы. Дай подумать…
    }
reverse-asked = Есть буква { $letter }? Отметь все места, где она стоит.
reverse-undone = Отменено. Есть буква { $letter }?
reverse-hit =
    { $count ->
        [one] Буква { $letter } стоит в { $count } месте.
        [few] Буква { $letter } стоит в { $count } местах.
        [many] Буква { $letter } стоит в { $count } местах.
       *[other] Буква { $letter } стоит в { $count } местах.
    }
reverse-miss = Буквы { $letter } нет: очки тебе.
reverse-marked = Место { $place } отмечено.
reverse-cleared = С места { $place } снята отметка.
reverse-bad-length =
    { $most ->
        [one] Загадай слово длиной от { $fewest } до { $most } буквы.
        [few] Загадай слово длиной от { $fewest } до { $most } букв.
        [many] Загадай слово длиной от { $fewest } до { $most } букв.
       *[other] Загадай слово длиной от { $fewest } до { $most } букв.
    }
reverse-out-of-turn = Сейчас так нельзя.
reverse-bad-letter = Букву { $letter } сейчас назвать нельзя.
reverse-not-blank = Букву можно поставить только на пустое место.
reverse-nothing-to-undo = Отменять нечего.
reverse-sure = Думаю, это { $word }
reverse-knows-answers =
    { $count ->
        [one] Я помню { $count } такое известное слово
        [few] Я помню { $count } таких известных слова
        [many] Я помню { $count } таких известных слов
       *[other] Я помню { $count } таких известных слова
    }
reverse-knows-words =
    { $count ->
        [one] В моём словаре { $count } такое слово
        [few] В моём словаре { $count } таких слова
        [many] В моём словаре { $count } таких слов
       *[other] В моём словаре { $count } таких слова
    }
reverse-knows-none = Я не знаю этого слова, но попробую
reverse-needs-dictionary = Тут нужен мой большой словарь
reverse-retry = Не загрузилось. Ещё раз
reverse-i-won = Я угадал!
reverse-your-word-is = Твоё слово — { $word }
reverse-you-won = Твоя взяла!
reverse-word-chosen = Загаданное слово
reverse-ask-word = Какое это было слово?
reverse-fits = Слово { $word } сходится со всеми твоими ответами. Отличная игра!
reverse-slips = Это не сходится с твоими ответами про { $letters }.
reverse-other-length =
    { $typed ->
        [one] В этом слове { $typed } буква, а в твоём было { $said }.
        [few] В этом слове { $typed } буквы, а в твоём было { $said }.
        [many] В этом слове { $typed } букв, а в твоём было { $said }.
       *[other] В этом слове { $typed } буквы, а в твоём было { $said }.
    }
reverse-not-plain = Введи одно слово буквами того языка, на котором идёт игра.

hangman-classic-line = Одно слово, буква за буквой.
hangman-streak-line = Сколько слов подряд?
hangman-duel-line = Загадывайте слова друг другу.
hangman-evil-line = Компьютер хитрит. Обыграй его.
hangman-reverse-line = Загадай, а компьютер угадает.
hangman-daily-line = Слово дня, одна попытка.
