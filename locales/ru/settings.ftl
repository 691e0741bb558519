settings-look = Вид и звук
settings-controls = Управление
settings-credits = Твои настройки остаются в этом браузере. Английские слова взяты из { $source } (Кевин Аткинсон и другие); источники других языков и картинок названы в «Лицензиях».
settings-word-source = SCOWL
settings-licences = Лицензии

switch-off = Выкл.
switch-on = Вкл.
match-device = Как в системе
setting-theme = Оформление
theme-light = Светлое
theme-dark = Тёмное
setting-sound = Звук
setting-motion = Анимация
motion-full = Полная
motion-reduced = Спокойная
setting-stretch = Время в играх со словами
setting-stretch-note = Если времени больше, очки считаются как при обычном. У таких игр пометка «С помощью».
stretch-times =
    { $times ->
        [1] Обычное
        [2] Вдвое дольше
       *[other] { $times }×
    }
setting-by-move = Змейка по шагам
setting-by-move-note = На каждое нажатие змейка делает один шаг и сообщает, что впереди и где яблоко. У таких игр пометка «С помощью».
setting-keys = Раскладка
keys-qwerty = QWERTY
keys-azerty = AZERTY
keys-qwertz = QWERTZ
keys-alphabetical = А–Я
setting-pad = Экранные стрелки в «Змейке»
setting-letters = Клавиши с буквами работают
reach-screen = Везде в игре
reach-focus = Только на слове или поле
setting-picture = Картинка в «Виселице»
picture-gallows = Виселица
picture-balloons = Шарики
picture-snowman = Снеговик
setting-allowance = Запас ошибок

links = Ссылки
links-open-one = Открыть ссылку из другой копии
links-open = Открыть
links-not-ours = Это не ссылка Recess: в ней нет знака #.
links-site = Адрес сайта Recess для твоих ссылок
links-bad-site = Адрес сайта начинается с https://.
setting-vibration = Вибрация в «Змейке»
setting-skin = Змейка
setting-ground = Цвета поля
setting-more-looks = Получай значки и открывай новые облики
