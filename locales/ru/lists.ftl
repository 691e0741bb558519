list-missing = Этого списка нет в браузере. Чтобы отправить список, нажмите рядом с ним «Поделиться».
lists-keep-safe = Списки хранятся в этом браузере, а Safari удаляет их, если не заходить семь дней. { $link } — надёжный способ их сберечь.

editor-title = Создать список
editor-words = Слова, по желанию с подсказками
editor-example =
    планета - Вращается вокруг звезды
    комета - Ледяной шар с хвостом
    чёрная дыра
editor-choose-file = Выбрать файл
editor-drop-file = или перетащите его сюда: .xlsx, .csv, .tsv или .txt
editor-name = Название списка
editor-new-list = Новый список
editor-save-as-new = Сохранить как новый
editor-replace = Заменить «{ $name }»
editor-too-long = Текст слишком длинный, чтобы показать его здесь. Его слова видны в предпросмотре, и их можно сохранить.
editor-not-kept = Текст слишком длинный для черновика. Сохраните его, прежде чем уйти или обновить страницу.
editor-no-words = Сначала добавьте хотя бы одно слово.
list-default-name = Мои слова

saved-lists-title = Ваши списки
list-saved = Список «{ $name }» сохранён.
list-saved-beside = { $news } Прежний список изменили в другой вкладке, поэтому создан новый.
list-not-stored = Список «{ $name }» не удалось сохранить, и он пропадёт, когда страница закроется. Освободите место или сохраните его в файл.
list-editing = Вы редактируете список «{ $name }».
list-copied = Список «{ $name }» скопирован.
list-copy-name = { $name } (копия)
list-deleted = Список «{ $name }» удалён.
list-started = Начат новый список.
list-file-read = Файл { $file } прочитан.
list-pasted = Вставленный текст прочитан.

list-too-large = Здесь больше { $megabytes } МБ. Вставьте только слова и подсказки к ним.
list-file-no-words = В файле { $file } нет слов.
list-paste-no-words = Во вставленном тексте нет слов.
list-too-many =
    { $most ->
        [one] В этом списке больше { $most } слова. Разделите его на списки покороче.
        [few] В этом списке больше { $most } слов. Разделите его на списки покороче.
        [many] В этом списке больше { $most } слов. Разделите его на списки покороче.
       *[other] В этом списке больше { $most } слов. Разделите его на списки покороче.
    }
list-document = Recess не может прочитать эту таблицу, документ или PDF. Откройте файл, скопируйте слова и вставьте их сюда.
list-not-text = Это не текстовый файл. Выберите файл .xlsx, .csv, .tsv или .txt либо вставьте слова сюда.

preview = Предпросмотр
preview-empty = Здесь появятся ваши слова
preview-tally =
    { $count ->
        [one] { $count } слово, пропущено: { $skipped }
        [few] { $count } слова, пропущено: { $skipped }
        [many] { $count } слов, пропущено: { $skipped }
       *[other] { $count } слова, пропущено: { $skipped }
    }
preview-unmixable =
    { $count ->
        [1] Слово { $words } нельзя перемешать, поэтому в «Анаграммах» и на рабочем листе оно останется как есть.
       *[other] Слова { $words } нельзя перемешать, поэтому в «Анаграммах» и на рабочем листе они останутся как есть.
    }
skipped = Пропущено
skipped-title = Строка { $line }, «{ $text }», — это название.
skipped-heading = Строка { $line }, «{ $text }», — это заголовок.
skipped-note = Строка { $line }, «{ $text }», — это примечание.
skipped-repeat = Строка { $line }, «{ $text }», повторяет слово из строки { $first }.
skipped-no-word = В строке { $line }, «{ $text }», нет слова.
skipped-no-letters = В строке { $line }, «{ $text }», слово без букв.
skipped-long-word =
    { $most ->
        [one] В строке { $line }, «{ $text }», слово длиннее { $most } символа.
        [few] В строке { $line }, «{ $text }», слово длиннее { $most } символов.
        [many] В строке { $line }, «{ $text }», слово длиннее { $most } символов.
       *[other] В строке { $line }, «{ $text }», слово длиннее { $most } символов.
    }
skipped-long-clue =
    { $most ->
        [one] В строке { $line }, «{ $text }», подсказка длиннее { $most } символа.
        [few] В строке { $line }, «{ $text }», подсказка длиннее { $most } символов.
        [many] В строке { $line }, «{ $text }», подсказка длиннее { $most } символов.
       *[other] В строке { $line }, «{ $text }», подсказка длиннее { $most } символов.
    }
skipped-lost-letter = В строке { $line }, «{ $text }», при сохранении файла потерялась буква.
skipped-more = И ещё { $count }.

question-opening = В начале списка —
question-lines = Две строки подряд — это
question-notes = Строка, не похожая на другие, — это
question-cells = Строка из нескольких частей — это
question-spaces = Строка с пробелами — это
question-label = Строка с двоеточием или тире — это
question-words = Где слова
question-clues = Где подсказки
question-capital = Заглавная для i — это
answer-word-to-play = Слово для игры
answer-heading = Название или заголовок
answer-note = Ненужное примечание
answer-two-words = Два слова для игры
answer-word-and-clue = Слово и подсказка к нему
answer-several-words = Несколько слов
answer-one-phrase = Одна фраза
answer-title-then-words = Название, затем слова
answer-word-then-clue = Слово, затем подсказка
answer-clue-then-word = Подсказка, затем слово
answer-column = В столбце, который начинается с «{ $start }»
answer-no-column = Такого столбца нет
answer-plain-capital = I, как в английском
answer-dotted-capital = İ, как в турецком
encoding-question = Если буквы выглядят неверно, смените кодировку
encoding-none = Выберите кодировку
encoding-name =
    { $encoding ->
        [windows-1252] Западноевропейская ({ $encoding })
        [macintosh] Западноевропейская, Mac ({ $encoding })
        [windows-1250] Центральноевропейская ({ $encoding })
        [ISO-8859-2] Центральноевропейская ({ $encoding })
        [windows-1257] Балтийская ({ $encoding })
        [ISO-8859-4] Балтийская ({ $encoding })
        [ISO-8859-13] Балтийская ({ $encoding })
        [windows-1251] Кириллица ({ $encoding })
        [x-mac-cyrillic] Кириллица, Mac ({ $encoding })
        [KOI8-U] Кириллица ({ $encoding })
        [IBM866] Кириллица ({ $encoding })
        [ISO-8859-5] Кириллица ({ $encoding })
        [windows-1253] Греческая ({ $encoding })
        [ISO-8859-7] Греческая ({ $encoding })
        [windows-1254] Турецкая ({ $encoding })
        [windows-1255] Иврит ({ $encoding })
        [ISO-8859-8] Иврит ({ $encoding })
        [windows-1256] Арабская ({ $encoding })
        [ISO-8859-6] Арабская ({ $encoding })
        [windows-1258] Вьетнамская ({ $encoding })
        [windows-874] Тайская ({ $encoding })
        [Shift_JIS] Японская ({ $encoding })
        [EUC-JP] Японская ({ $encoding })
        [EUC-KR] Корейская ({ $encoding })
        [GBK] Китайская упрощённая ({ $encoding })
        [Big5] Китайская традиционная ({ $encoding })
       *[other] Юникод ({ $encoding })
    }

share-list = Поделиться списком
handout-link = Ссылка для учеников
handout-try = Попробовать как ученик
handout-code = Ссылка в виде QR-кода
handout-dense = Код получился мелким. Классу лучше показать его на весь экран.
handout-enlarge = Показать код на весь экран
handout-large-code = Код на весь экран
handout-no-code = Список слишком длинный для QR-кода, но ссылка работает.
handout-long-link = Ссылка слишком длинная для Google Класса: он принимает около 2000 символов. Выложите там список файлом, а ученики откроют его в разделе «Списки слов».
handout-no-link = Список слишком длинный для ссылки. Ученики могут открыть его как файл в разделе «Списки слов».
handout-drop-clues = Убрать подсказки
handout-keep-clues = Вернуть подсказки
handout-save = Сохранить в файл
term-game = Игра
term-clock = Время на слово
term-seconds = { $count } с
term-minutes = { $count } мин
term-picture = Картинка
term-clues = Подсказки
term-clues-shown = Видны
term-clues-bought = По запросу, со штрафом
term-clues-left-out = Убраны
term-order = Порядок
term-order-listed = По списку
term-order-shuffled = Вразброс
term-anagrams = Другое слово из тех же фишек
term-anagrams-count = Считается
term-anagrams-refused = Не считается
term-accents = Надстрочные знаки
term-accents-forgiven = E открывает и É
term-accents-matched = Должны совпадать

pupil-hand-in = Введи своё имя. Потом покажи учителю код или отправь ссылку.
pupil-link = Ссылка для учителя
pupil-name-first = Сначала введи своё имя.
pupil-practise = Работа над ошибками
pupil-practice-mark = (тренировка)

waiting-title = Неотправленные результаты
waiting-count =
    { $count ->
        [one] Ждёт отправки { $count } прежний результат
        [few] Ждут отправки { $count } прежних результата
        [many] Ждут отправки { $count } прежних результатов
       *[other] Ждут отправки { $count } прежних результата
    }
waiting-sent = { $name }: ссылка скопирована или отправлена.
waiting-dismissed = { $name }: результат скрыт.

team-count =
    { $count ->
        [one] { $count } команда
        [few] { $count } команды
        [many] { $count } команд
       *[other] { $count } команды
    }
projector-bad-teams = На проекторе играют две, три или четыре команды.
scoreboard = Табло
full-screen = На весь экран
team-name =
    { $team ->
        [1] Лисы
        [2] Киты
        [3] Лягушки
       *[4] Совы
    }
team-to-play = Ходят { $team }
team-wins = Победили { $team }!
teams-tie = { $teams } сыграли вничью!

on-paper = На бумаге
worksheet-and-key = Рабочий лист и ответы
worksheet-print = Печать
worksheet-mix = Перемешать
worksheet-back = К спискам
worksheet-name = Имя
worksheet-date = Дата
worksheet-task = Расставь буквы по порядку, чтобы получились слова.
worksheet-key-of = Ответы: { $list }
worksheet-or = или { $word }

results-paste = Вставьте ссылки учеников. Посторонний текст между ними не помешает.
results-found =
    { $count ->
        [one] Найден { $count } результат, проверен по повтору.
        [few] Найдено { $count } результата, все проверены по повтору.
        [many] Найдено { $count } результатов, все проверены по повтору.
       *[other] Найдено { $count } результата, все проверены по повтору.
    }
results-no-link = В этом тексте нет ссылки с результатом. Ученик получает её в конце игры под надписью «Ссылка для учителя», и в ней есть «#/result/».
results-pupil = Ученик
results-right = Верно
results-got-it = Справились
results-no-name = Без имени
results-more-time = больше времени
results-note = Сначала идут самые трудные слова. Маленькая цифра — число неверных и открытых букв. Если их много, слово получает пометку «с помощью», а не «верно».
results-export = Экспорт в CSV
results-file = { $list } — результаты.csv
csv-list = Список
csv-clock = Таймер
csv-clock-assisted = с помощью
csv-clock-as-set = как задано
csv-out-of = Из
csv-slips = Ошибки
