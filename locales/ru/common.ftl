page-title = { $title } · Recess
home = Главная
back = Назад
close = Закрыть
cancel = Отмена
save = Сохранить
edit = Изменить
copy = Копировать
delete = Удалить
share = Поделиться
undo = Отменить
undone = Отменено.
not-undone = Не отменено: с тех пор это изменилось.
dismiss = Скрыть
play = Играть
pause = Пауза
resume = Продолжить
speed = Скорость
speed-times = { $times }×
percent = { $share }%
part-of-whole = { $part } из { $whole }
fraction = { $part }/{ $whole }
word-count =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
        [many] { $count } слов
       *[other] { $count } слова
    }
letter-count =
    { $count ->
        [one] { $count } буква
        [few] { $count } буквы
        [many] { $count } букв
       *[other] { $count } буквы
    }

verdict-right = верно
verdict-wrong = неверно
verdict-missed = не угадано

home-tagline = Три быстрые игры. Без рекламы и регистрации.
home-games = Игры
home-dailies = Задания на сегодня
home-more = Ещё
home-stats = Статистика
home-continue = Продолжить
home-teachers = Учителям
home-teachers-line = Списки слов, рабочие листы, результаты
home-daily = { $game }, задание дня: { $state }
home-daily-to-play = не начато
home-daily-begun = начато
home-daily-done = сыграно
home-daily-streak = { $days } подряд

load-failed = Часть Recess не загрузилась: { $cause }. Проверь подключение.
try-again = Ещё раз

storage = Хранилище
storage-blocked = Этот браузер не даёт хранить данные, поэтому ничего не сохранится.
storage-full = Хранилище заполнено, поэтому всё новое пропадёт, когда страница закроется.
storage-newer = Здесь есть данные более новой версии Recess, поэтому не все изменения сохранятся. Обнови страницу.
storage-set-aside = Часть данных повреждена и отложена: { $things }. Они войдут в экспорт.
stored-things =
    { $kind ->
        [result]
            { $count ->
                [one] { $count } результат
                [few] { $count } результата
                [many] { $count } результатов
               *[other] { $count } результата
            }
        [replay]
            { $count ->
                [one] { $count } повтор
                [few] { $count } повтора
                [many] { $count } повторов
               *[other] { $count } повтора
            }
        [list]
            { $count ->
                [one] { $count } список слов
                [few] { $count } списка слов
                [many] { $count } списков слов
               *[other] { $count } списка слов
            }
        [game]
            { $count ->
                [one] { $count } сохранённая игра
                [few] { $count } сохранённые игры
                [many] { $count } сохранённых игр
               *[other] { $count } сохранённые игры
            }
       *[other]
            { $count ->
                [one] { $count } небольшая запись
                [few] { $count } небольшие записи
                [many] { $count } небольших записей
               *[other] { $count } небольшие записи
            }
    }
export-your-data = Экспортировать данные

share-named = { $label }: поделиться
copy-named = { $label }: копировать
copied = Скопировано.
copy-by-hand = Выделено: осталось скопировать вручную.
link-advice = Чтобы открыть эту ссылку на другом устройстве, нужна своя копия recess.html: ссылку вставляют в «Настройках». Ещё можно { $link }.
link-advice-link = указать адрес сайта

steering = Управление
arrow-up = вверх
arrow-right = вправо
arrow-down = вниз
arrow-left = влево

difficulty-easy = Легко
difficulty-normal = Средне
difficulty-hard = Трудно
category-name =
    { $id ->
        [animals] Животные
        [arts-and-crafts] Творчество
        [birds] Птицы
        [body] Тело
        [bugs] Букашки
        [buildings-and-places] Здания и места
        [clothes] Одежда
        [countries] Страны
        [fairy-tales] Сказки
        [family-and-friends] Семья и друзья
        [feelings] Чувства
        [food-and-drink] Еда и напитки
        [fruit-and-vegetables] Фрукты и овощи
        [home] Дом
        [jobs] Профессии
        [kitchen] Кухня
        [landscape] Природа
        [music] Музыка
        [numbers-and-shapes] Числа и фигуры
        [plants] Растения
        [school] Школа
        [science] Наука
        [sea-life] Подводный мир
        [space] Космос
        [sports] Спорт
        [technology] Техника
        [tools] Инструменты
        [toys-and-games] Игры и игрушки
        [transport] Транспорт
        [weather] Погода
       *[other] { $id }
    }

lists-title = Списки слов
list-title = Список слов
on-the-projector = На проекторе
results-title = Результаты класса
stats-title = Твоя статистика
badges-title = Значки
linked-list-title = Как устроена змейка
settings-title = Настройки
spell = Орфография
spell-step =
    { $id ->
        [look] Спиши
        [build] Собери
        [fill] Вставь
        [recall] Вспомни
        [test] Диктант
       *[ladder] Вся лесенка
    }
say = Слушать
not-found-title = Ссылка не открывается
back-to-games = Назад к играм
no-such-words = Таких слов нет.
missing-game = Этой игры нет в истории браузера. Чтобы отправить игру другу, нужна ссылка с вызовом.
missing-replay = Повтор этой игры удалён, чтобы освободить место. Её результат остался в истории.
fetch-network = связь прервалась
fetch-status = сервер ответил ошибкой { $status }
fetch-damaged = файл пришёл повреждённым
