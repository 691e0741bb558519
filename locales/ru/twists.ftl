twists-line = Двенадцать причуд. Смешивай любые.
twists-choose = Смешивай любые причуды
twists-at-once = Яблок на поле
twists-surprise = Удиви меня
twists-week = Микс недели
twists-only-apples = На поле сразу несколько яблок. Ешь их, расти и заполни поле.
twists-many =
    { $count ->
        [one] Сразу { $count } причуда! Их картинки — под полем, а правила — в параметрах.
        [few] Сразу { $count } причуды! Их картинки — под полем, а правила — в параметрах.
        [many] Сразу { $count } причуд! Их картинки — под полем, а правила — в параметрах.
       *[other] Сразу { $count } причуды! Их картинки — под полем, а правила — в параметрах.
    }
edges = Края
edges-closed = Закрыты
edges-open = Открыты
twist-name =
    { $twist ->
        [walls] Стены
        [portals] Порталы
        [flip] Перевёртыш
        [runaway] Беглецы
        [keys] Ключи
        [boxes] Ящики
        [poison] Яд
        [statues] Статуи
        [dark] Темнота
        [mirror] Зеркало
        [gaps] Просветы
       *[peaceful] Без аварий
    }
twist-help =
    { $twist ->
        [walls] После каждого яблока вырастает стена.
        [portals] Заползи в одно яблоко — и выползешь из его двойника.
        [flip] Каждое яблоко меняет местами голову и хвост.
        [runaway] У яблок выросли ножки.
        [keys] Добудь ключ, чтобы открыть клетку с яблоком.
        [boxes] Дотолкай ящик до метки, чтобы открыть клетку с яблоком.
        [poison] Поганка отнимает одно яблоко.
        [statues] После каждого яблока остаётся твоя каменная копия.
        [dark] Видно только то, что освещает твой фонарик.
        [mirror] Твоё отражение ест за тебя. Не касайся его.
        [gaps] Проползай сквозь просветы в своём теле.
       *[peaceful] Врезаться невозможно. Просто ешь яблоки.
    }
twist-news =
    { $news ->
        [jumped] Сквозь портал!
        [flipped] Разворот!
        [bolted] Оно убегает!
        [key] Ключ у тебя.
        [pushed] Ящик сдвинут.
        [delivered] Ящик на месте.
        [broke] Ящик сломался. Вот другой.
        [poisoned] Фу! Минус яблоко.
        [petrified] Позади появляется статуя.
        [flared] Фонарик вспыхнул.
        [reflection] Его съело отражение.
        [crossed] Сквозь просвет!
       *[bumped] Бум! Поверни и ползи дальше.
    }

twist-thing =
    { $thing ->
        [apple] Яблоко
        [portal] Яблоко-портал
        [cage] Яблоко в клетке
        [key] Ключ
        [box] Ящик
        [toadstool] Поганка
        [statue] Статуя
        [reflection] Отражение
        [darkness] Темнота
        [new-wall] Новая стена
        [wall] Стена
        [edge] Край
       *[body] Твоё тело
    }
twist-push =
    { $way ->
        [up] Место, откуда толкать ящик вверх (осталось толчков: { $pushes })
        [right] Место, откуда толкать ящик вправо (осталось толчков: { $pushes })
        [down] Место, откуда толкать ящик вниз (осталось толчков: { $pushes })
       *[left] Место, откуда толкать ящик влево (осталось толчков: { $pushes })
    }
outlook-thing = { $thing }: { $way }.
outlook-here = { $thing }: здесь.
twist-run-next = сразу { $thing }
twist-run = свободно { $clear }, потом { $thing }
twist-run-jump = свободно { $clear } с прыжком на шаге { $step }, потом { $thing }
words-no-letter = букв нет

snake-twists-ahead = Это был последний обычный лабиринт. Дальше — с причудами.
snake-grand-finale = Ура, каникулы!

snake-seat-first = Зелёная змейка
snake-seat-third = Третья змейка
snake-seat-fourth = Четвёртая змейка
snake-seat-person = Человек
snake-seat-nobody = Нет
snake-steers-with =
    { $person ->
        [1] { $side }: W, A, S, D.
        [2] { $side }: стрелки.
        [3] { $side }: I, J, K, L.
       *[other] { $side }: T, F, G, H.
    }
snake-steer-pads = У каждого игрока свои кнопки со стрелками.
snake-steer-gamepads = Подойдут и геймпады, по одному на игрока.

snake-words-line = Съешь слово буква за буквой.
words-word = Слово
words-slips = Ошибки
words-look = Посмотри и запомни: { $word }
words-right = { $letter } — верно!
words-wrong = Не { $letter }.
words-spelled = { $word }!
words-done = Все слова съедены!
words-flawless = { $count } из { $words } без ошибок
words-tricky = Стоит повторить: { $words }.
