address-unknown-page = لا توجد صفحة باسم «{ $page }».
address-unreadable = العنوان تالف: تتعذّر قراءة { $name } فيه. ربما وصل ناقصًا.
address-word-no-letters = الكلمة «{ $word }» في العنوان ليس فيها حروف.
address-word-too-long =
    { $most ->
        [zero] الكلمة «{ $word }» في العنوان أطول من { $most } حرف.
        [one] الكلمة «{ $word }» في العنوان أطول من حرف واحد.
        [two] الكلمة «{ $word }» في العنوان أطول من حرفين.
        [few] الكلمة «{ $word }» في العنوان أطول من { $most } أحرف.
        [many] الكلمة «{ $word }» في العنوان أطول من { $most } حرفًا.
       *[other] الكلمة «{ $word }» في العنوان أطول من { $most } حرف.
    }
address-not-one-of = قيمة { $name } في العنوان هي «{ $value }»، ويجب أن تكون إحدى هذه القيم: { $ids }.
address-not-a-number = قيمة { $name } في العنوان هي «{ $value }»، ويجب أن تكون عددًا من 1 إلى { $most }.
address-not-a-date = قيمة { $name } في العنوان هي «{ $value }»، ويجب أن تكون تاريخًا مثل ⁦2026-12-25⁩.
address-not-a-seed = قيمة { $name } في العنوان هي «{ $value }»، ويجب أن تكون عددًا صحيحًا أصغر من 4294967296.
address-not-words = قيمة { $name } في العنوان هي «{ $value }»، ويجب أن تكون كلمات بينها فواصل، عددها من 1 إلى { $most }.

link-cut-short = هذا الرابط ناقص. يُرجى طلبه كاملًا من جديد.
link-damaged = هذا الرابط تالف. يُرجى طلب نسخة جديدة.
link-newer = أُنشئ هذا الرابط بإصدار أحدث من Recess. يُرجى إعادة تحميل الصفحة للتحديث، ثم المحاولة من جديد.
link-past-limit = هذا الرابط يتجاوز الحد الأقصى، وهو { $limit }.
line-link-cut-short = الرابط في السطر { $line } ناقص. يُرجى طلبه كاملًا من جديد.
line-link-damaged = الرابط في السطر { $line } تالف. يُرجى طلب نسخة جديدة.
line-link-newer = أُنشئ الرابط في السطر { $line } بإصدار أحدث من Recess. يُرجى إعادة تحميل الصفحة للتحديث، ثم المحاولة من جديد.
line-link-past-limit = الرابط في السطر { $line } يتجاوز الحد الأقصى، وهو { $limit }.
file-cut-short = هذا الملف ناقص. يُرجى طلبه كاملًا من جديد.
file-damaged = هذا الملف تالف. يُرجى طلب نسخة جديدة.
file-newer = أُنشئ هذا الملف بإصدار أحدث من Recess. يُرجى إعادة تحميل الصفحة للتحديث، ثم المحاولة من جديد.
file-past-limit = هذا الملف يتجاوز الحد الأقصى، وهو { $limit }.
file-unreadable = تعذّرت قراءة هذا الملف. يُرجى اختياره من جديد.

limit-anagrams =
    { $count ->
        [zero] { $count } كلمة من حروف الكلمة نفسها
        [one] كلمة واحدة من حروف الكلمة نفسها
        [two] كلمتان من حروف الكلمة نفسها
        [few] { $count } كلمات من حروف الكلمة نفسها
        [many] { $count } كلمة من حروف الكلمة نفسها
       *[other] { $count } كلمة من حروف الكلمة نفسها
    }
limit-cells =
    { $count ->
        [zero] { $count } خانة
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    }
limit-side =
    { $count ->
        [zero] { $count } خانة في الضلع
        [one] خانة واحدة في الضلع
        [two] خانتان في الضلع
        [few] { $count } خانات في الضلع
        [many] { $count } خانة في الضلع
       *[other] { $count } خانة في الضلع
    }
limit-characters =
    { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }
limit-text =
    { $count ->
        [zero] { $count } حرف في النص الواحد
        [one] حرف واحد في النص الواحد
        [two] حرفان في النص الواحد
        [few] { $count } أحرف في النص الواحد
        [many] { $count } حرفًا في النص الواحد
       *[other] { $count } حرف في النص الواحد
    }
limit-levels =
    { $count ->
        [zero] { $count } مرحلة في المجموعة
        [one] مرحلة واحدة في المجموعة
        [two] مرحلتان في المجموعة
        [few] { $count } مراحل في المجموعة
        [many] { $count } مرحلة في المجموعة
       *[other] { $count } مرحلة في المجموعة
    }
limit-megabytes = { $count } ميغابايت
limit-moves =
    { $count ->
        [zero] { $count } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }
limit-hunt-moves =
    { $count ->
        [zero] { $count } حركة في الصيد الواحد
        [one] حركة واحدة في الصيد الواحد
        [two] حركتان في الصيد الواحد
        [few] { $count } حركات في الصيد الواحد
        [many] { $count } حركة في الصيد الواحد
       *[other] { $count } حركة في الصيد الواحد
    }
limit-portals =
    { $count ->
        [zero] { $count } زوج من البوابات
        [one] زوج واحد من البوابات
        [two] زوجان من البوابات
        [few] { $count } أزواج من البوابات
        [many] { $count } زوجًا من البوابات
       *[other] { $count } زوج من البوابات
    }
limit-rounds =
    { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }
limit-snakes =
    { $count ->
        [zero] { $count } ثعبان
        [one] ثعبان واحد
        [two] ثعبانان
        [few] { $count } ثعابين
        [many] { $count } ثعبانًا
       *[other] { $count } ثعبان
    }
limit-steps =
    { $count ->
        [zero] { $count } خطوة
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $count } خطوات
        [many] { $count } خطوة
       *[other] { $count } خطوة
    }
limit-values =
    { $count ->
        [zero] { $count } قيمة محفوظة
        [one] قيمة محفوظة واحدة
        [two] قيمتان محفوظتان
        [few] { $count } قيم محفوظة
        [many] { $count } قيمة محفوظة
       *[other] { $count } قيمة محفوظة
    }
limit-tiles =
    { $count ->
        [zero] { $count } قطعة في الكلمة
        [one] قطعة واحدة في الكلمة
        [two] قطعتان في الكلمة
        [few] { $count } قطع في الكلمة
        [many] { $count } قطعة في الكلمة
       *[other] { $count } قطعة في الكلمة
    }
limit-round-words =
    { $count ->
        [zero] { $count } كلمة في الجولة
        [one] كلمة واحدة في الجولة
        [two] كلمتان في الجولة
        [few] { $count } كلمات في الجولة
        [many] { $count } كلمة في الجولة
       *[other] { $count } كلمة في الجولة
    }
