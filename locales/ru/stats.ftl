stats-none-title = Игр пока нет
stats-none = Закончи игру, и здесь появятся её счёт, повтор и твои серии.
stats-pick-a-game = Выбрать игру
stats-player = Игрок
stats-everyone = Все
stats-unnamed = Без имени

stats-overview = Коротко
stats-games = Игры
stats-won = Победы
stats-days-in-a-row = Дней подряд
stats-most-in-a-row = Максимум подряд
calendar-label =
    Календарь: { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    } с играми за { $weeks ->
        [one] последнюю { $weeks } неделю
        [few] последние { $weeks } недели
        [many] последние { $weeks } недель
       *[other] последние { $weeks } недели
    }
calendar-day =
    { $games ->
        [one] { $date }: { $games } игра
        [few] { $date }: { $games } игры
        [many] { $date }: { $games } игр
       *[other] { $date }: { $games } игры
    }

stats-top-ten = Топ-10
stats-board = Игра и режим
stats-played = Сыграно
stats-average = В среднем
stats-win-rate = Доля побед
stats-win-streak = Серия побед
stats-best-streak = Лучшая серия
stats-play-this = Сыграть
stats-race-the-best = Гонка с рекордом
stats-bests = Личные рекорды
stats-watch =
    { $score ->
        [one] Смотреть повтор: { $title }, { $score } очко
        [few] Смотреть повтор: { $title }, { $score } очка
        [many] Смотреть повтор: { $title }, { $score } очков
       *[other] Смотреть повтор: { $title }, { $score } очка
    }
chart-title =
    { $games ->
        [1] Как менялся счёт
       *[other]
            { $games ->
                [one] Как менялся счёт: в столбике { $games } игра
                [few] Как менялся счёт: в столбике { $games } игры
                [many] Как менялся счёт: в столбике { $games } игр
               *[other] Как менялся счёт: в столбике { $games } игры
            }
    }
chart-label = { $title }: от { $first } ({ $from }) до { $last } ({ $to })
chart-top = Рекорд { $score }

stats-history = История
stats-result-won = Победа
stats-show-more = Показать ещё
mark-assisted = С помощью
mark-seeded = Заданный расклад
mark-custom = Свои слова
mark-challenge = Известный расклад
mark-archive = Из архива
mark-shared = Несколько игроков

data-title = Твои данные
data-lead = Всё хранится в этом браузере, а он может стереть данные сайта, на который давно не заходили: Safari делает это через семь дней. Экспортируй их, чтобы сберечь или перенести на другое устройство. Импорт добавляет данные к тем, что уже есть.
data-export = Экспорт всего
data-import = Импорт файла
data-csv = История в CSV
import-done =
    Импортировано: { $games ->
        [one] { $games } игра
        [few] { $games } игры
        [many] { $games } игр
       *[other] { $games } игры
    } и { $others ->
        [one] { $others } другая запись
        [few] { $others } другие записи
        [many] { $others } других записей
       *[other] { $others } другие записи
    }.
import-nothing-new = Всё из этого файла здесь уже есть.
import-left-out =
    { $count ->
        [one] Не хватило места для { $count } повтора.
        [few] Не хватило места для { $count } повторов.
        [many] Не хватило места для { $count } повторов.
       *[other] Не хватило места для { $count } повторов.
    }
import-replaced = В файле пройдено больше, поэтому здешние игры заменены играми из него: { $games }.
import-games-left-out = Не взято из файла, потому что здесь пройдено не меньше: { $games }.
import-linked-game = игра по ссылке
import-more-games = ещё { $count }
import-settings-left-out =
    { $count ->
        [one] { $count } настройка отличается и останется такой, как здесь.
        [few] { $count } настройки отличаются и останутся такими, как здесь.
        [many] { $count } настроек отличаются и останутся такими, как здесь.
       *[other] { $count } настройки отличаются и останутся такими, как здесь.
    }
import-not-an-export = Этот файл — не экспорт из Recess.
import-no-room = В хранилище браузера не хватает места для всего, что есть в этом файле.
import-unchanged = Ничего не изменилось.
erase = Стереть всё
erase-question = Стереть всё?
erase-warning = Твои результаты, повторы, серии, списки слов и настройки исчезнут из этого браузера. Вернуть их можно будет только из файла экспорта.
erase-refuse = Оставить данные
erase-confirm = Да, стереть
erase-done = Всё стёрто.

csv-day = День
csv-ended = Окончание (UTC)
csv-game = Игра
csv-mode = Режим
csv-player = Игрок
csv-score = Счёт
csv-outcome = Итог
csv-won = победа
csv-lost = поражение
csv-played = сыграно
csv-seconds = Секунды
csv-detail = Подробности
csv-marks = Пометки
history-unreadable = Самые старые игры хранятся в базе данных браузера, а её сейчас не удаётся прочитать. Здесь они не учтены.
