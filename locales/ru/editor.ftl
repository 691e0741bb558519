maker-title = Редактор уровней
maker-line = Нарисуй лабиринт и отправь другу.
maker-invitation = Создать свой уровень
maker-first-name = Мой уровень
maker-replaced = Этот уровень заменил твой черновик.
maker-put-aside = Твой прежний черновик теперь в разделе «Мои уровни».
maker-map = Карта уровня
maker-keys = Стрелки двигают курсор, пробел рисует, а Shift со стрелкой рисует на ходу.
maker-cell = Строка { $row }, столбец { $column }: { $thing }.
maker-cell-floor = Пол
maker-cell-portal = Портал { $letter }
maker-cell-start =
    { $way ->
        [up] Старт, головой вверх
        [right] Старт, головой вправо
        [down] Старт, головой вниз
       *[left] Старт, головой влево
    }
maker-line-begun = Линия начата.
maker-tools = Рисовать
maker-tool =
    { $tool ->
        [wall] Стена
        [floor] Ластик
        [portal] Портал
       *[start] Старт
    }
maker-shapes = Инструмент
maker-shape =
    { $shape ->
        [pen] Карандаш
        [line] Линия
       *[fill] Заливка
    }
maker-symmetries = Симметрия
maker-symmetry =
    { $symmetry ->
        [across] Лево–право
        [down] Верх–низ
        [both] Обе
       *[none] Нет
    }
maker-redo = Вернуть
maker-text = В виде текста
maker-text-help = Знак # — стена, точка — пол. Один из знаков ^ > v < — голова змейки. Латинские буквы от A до D — пары порталов.
maker-settings = Правила
maker-name = Название
maker-target = Яблок для победы
maker-columns = Столбцы
maker-rows = Строки
maker-sources = Начать другой уровень
maker-built-in = Готовый уровень
maker-from-built-in = Взять его за основу
maker-from-nothing = Начать с пустого поля
maker-open = Открыть файл
maker-not-a-level = Файл «{ $file }» — не уровень. Твой черновик не изменился.

maker-working = Ищем, как его пройти…
maker-clearable = Этот уровень можно пройти.
maker-cleared-by-you = Этот уровень можно пройти: у тебя получилось.
maker-unproven = Не проверен: за пять секунд путь не нашёлся. Пройди уровень и докажи, что это возможно.
maker-play = Сыграть
maker-fill-in = Застроить их
fault-too-large =
    { $most ->
        [one] Карта слишком большая. По каждой стороне может быть не больше { $most } клетки.
        [few] Карта слишком большая. По каждой стороне может быть не больше { $most } клеток.
        [many] Карта слишком большая. По каждой стороне может быть не больше { $most } клеток.
       *[other] Карта слишком большая. По каждой стороне может быть не больше { $most } клеток.
    }
fault-line = Строка «{ $line }» непонятна. В уровне должны быть «name:» и «apples:», а ещё могут быть «edges: open», «twists:» и «at once:» с числом 1, 3 или 5.
fault-twist = Причуды «{ $name }» нет. Есть такие: { $ids }.
fault-name =
    { $most ->
        [one] Уровню нужно название («name:») не длиннее { $most } символа.
        [few] Уровню нужно название («name:») не длиннее { $most } символов.
        [many] Уровню нужно название («name:») не длиннее { $most } символов.
       *[other] Уровню нужно название («name:») не длиннее { $most } символов.
    }
fault-apples = Уровню нужно число яблок («apples:») от 1 до { $most }.
fault-no-map = У уровня нет карты.
fault-ragged = Одни строки карты короче других.
fault-mark = Знак «{ $mark }» на карте ничего не значит.
fault-portal = Портал { $letter } должен стоять ровно в двух клетках.
fault-no-start = Змейке нужен старт.
fault-several-starts = Старт должен быть только один.
fault-no-room-behind = Позади головы змейки нужны две свободные клетки.
fault-walled-off = Некоторые клетки отгорожены от змейки стенами.
fault-no-way-round = Змейке негде развернуться.
fault-too-many-apples = Столько яблок не поместится. Можно не больше { $most }.
fault-where = Смотри строку { $row }, столбец { $column }.

maker-link = Ссылка на уровень
maker-share-later = Ссылка появится, когда уровень будет проверен.
maker-mend-first = Сначала исправь уровень. Твой черновик никуда не денется.
maker-export = Сохранить в файл
maker-kept = Мои уровни
maker-kept-instead = Сохранено вместо прежней версии уровня «{ $name }».
maker-spare = Черновик
maker-in-pack = В наборе
maker-pack-help = Отметь несколько уровней, чтобы отправить их одной ссылкой.
maker-pack-limit =
    { $most ->
        [one] В наборе может быть не больше { $most } уровня.
        [few] В наборе может быть не больше { $most } уровней.
        [many] В наборе может быть не больше { $most } уровней.
       *[other] В наборе может быть не больше { $most } уровней.
    }
maker-deleted = Уровень «{ $name }» удалён.
made-pack =
    { $count ->
        [one] Набор из { $count } уровня
        [few] Набор из { $count } уровней
        [many] Набор из { $count } уровней
       *[other] Набор из { $count } уровней
    }
made-explanation = Съешь нужное число яблок, чтобы пройти лабиринт.
made-proven = Этот уровень можно пройти
made-unproven = Не проверен
made-keep = Сохранить
made-keep-all = Сохранить все
made-kept = Сохранено в редакторе
made-not-stored = Не сохранено: пропадёт, когда страница закроется
made-back = Назад в редактор
made-edit = Изменить копию
made-steps = Шагов у тебя: { $steps }. При проверке: { $proof }.
