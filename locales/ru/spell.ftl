spell-explanation = Напиши слово верно — и оно поднимется на ступеньку. Доведи все слова до звезды!
spell-explanation-test = На каждое слово — одна попытка. Результат узнаешь в конце.
spell-rounds = по десять за раз
spell-no-voice = На устройстве нет голоса для этого языка: { $language }. Зато ты увидишь подсказку, картинку или ненадолго само слово.
spell-reverse = Наоборот
spell-choose-rung = Выбери ступеньку
spell-save-list = Сохранить в мои списки
spell-more-lists = Ещё списки

spell-task-look = Посмотри на слово и спиши его.
spell-task-build = Собери слово. Есть лишние фишки!
spell-task-fill = Вставь пропущенные буквы.
spell-task-recall = Посмотри, закрой и напиши.
spell-task-test = Напиши слово.
spell-ladder = Ступенька: { $rung }. Поднялось слов: { $climbed } из { $words }.
spell-field = Твой ответ
spell-look = Открыть
spell-cover = Закрыть
spell-check = Готово
spell-hand-in = Дальше
spell-pass = Не знаю
spell-unheard = Не слышу
spell-no-tile = Фишки с буквой { $letter } нет.
spell-fill-all = Сначала заполни все пропуски.
key-capital = Заглавная буква

say-again = Ещё раз
say-slowly = Медленно
say-named = Произнести: { $word }

spell-right = Верно: { $word }!
spell-streak = { $word }: { $count } подряд!
spell-correction = Пишется так: { $word }
spell-go-on = Дальше
spell-passed = нет ответа
slip-left-out = пропущена буква «{ $letter }»
slip-added = лишняя буква «{ $letter }»
slip-replaced = «{ $written }» вместо «{ $wanted }»
slip-swapped = буквы переставлены: «{ $written }» вместо «{ $wanted }»

spell-climbed = Вверх!
spell-next = Дальше: { $step }
spell-break = Или сначала поиграй с этими словами:
spell-back = Назад к орфографии
spell-round-done = Раунд { $round } из { $rounds } пройден!
spell-next-round = Новые слова
spell-all-right = Всё верно!
spell-well-done = Молодец!
spell-keep-going = Хорошая попытка!
spell-words-right = Слов без ошибок
spell-coming-back =
    { $count ->
        [one] Завтра повторим { $count } слово, в котором была ошибка.
        [few] Завтра повторим { $count } слова, в которых были ошибки.
        [many] Завтра повторим { $count } слов, в которых были ошибки.
       *[other] Завтра повторим { $count } слова, в которых были ошибки.
    }

review-title = Повторение
review-due =
    { $count ->
        [one] { $number } слово для повторения
        [few] { $number } слова для повторения
        [many] { $number } слов для повторения
       *[other] { $number } слова для повторения
    }
review-explanation =
    { $count ->
        [1] { $count } слово, одна попытка.
        [one] { $count } слово, по одной попытке на каждое. Не дольше пяти минут.
        [few] { $count } слова, по одной попытке на каждое. Не дольше пяти минут.
        [many] { $count } слов, по одной попытке на каждое. Не дольше пяти минут.
       *[other] { $count } слова, по одной попытке на каждое. Не дольше пяти минут.
    }
review-empty = Если ошибёшься в слове из списка, оно будет появляться здесь через 1, 2, 4, 8 и 16 дней, пока ты его не выучишь.
review-all-known = Ты знаешь все слова, в которых раньше были ошибки.
review-next = Следующие слова ждут тебя { $date }
review-new = Новые
review-learning = Учу
review-known = Знаю

shelf-own = Твои слова
shelf-name =
    { $id ->
        [pictures] Первые английские слова с картинками
        [england] Слова для школ Англии, 1–6 классы
        [dolch] Частые английские слова по Долчу
        [everyday-1] Английский на каждый день: начальный уровень
        [everyday-2] Английский на каждый день: базовый уровень
        [everyday-3] Английский на каждый день: средний уровень
       *[patterns] Правила английской орфографии
    }
shelves-credits = Слова для школ Англии взяты из национальной учебной программы Министерства образования (Department for Education) по лицензии Open Government Licence v3.0. Частые слова отобрал Эдвард Долч. Остальные списки и все предложения написаны моделью ИИ.

settings-reading = Чтение
aids = Помощь в чтении
aid-small = Строчные буквы
aid-picture = Большая картинка
aid-abc = Клавиши по алфавиту
aid-spacing = Широкие интервалы
aid-plain = Однотонный фон
aid-typeface = Разборчивый шрифт

term-ladder = Лесенка орфографии
term-test = Словарный диктант
term-capitals = Заглавные буквы
term-must-be-right = Учитываются
term-do-not-count = Не учитываются
direction = Ученики пишут
direction-words = Слова, например { $word }
direction-clues = Подсказки, например { $word }
direction-language = Язык подсказок
verdict-with-help = с помощью
pupil-right = верно: { $count }
pupil-with-help = с помощью: { $count }
results-looked = слова были показаны
results-note-spelling = Сначала идут самые трудные слова, и у каждого — то, что написал ученик. Маленькая цифра — число неверных попыток на нижних ступеньках.
csv-prompt = Диктовка
csv-written = { $word }: написано
