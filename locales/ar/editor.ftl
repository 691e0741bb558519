maker-title = محرر المراحل
maker-line = لنرسم متاهة ونرسلها إلى صديق.
maker-invitation = تصميم مرحلتك
maker-first-name = مرحلتي
maker-replaced = حلّت هذه المرحلة محل مسودتك.
maker-put-aside = مسودتك السابقة الآن في «مراحلي».
maker-map = خريطة المرحلة
maker-keys = مفاتيح الأسهم للتنقل، ومفتاح المسافة للرسم، وShift مع سهم للرسم أثناء التنقل.
maker-cell = الصف { $row }، العمود { $column }: { $thing }.
maker-cell-floor = أرضية
maker-cell-portal = البوابة { $letter }
maker-cell-start =
    { $way ->
        [up] البداية، والاتجاه إلى الأعلى
        [right] البداية، والاتجاه إلى اليمين
        [down] البداية، والاتجاه إلى الأسفل
       *[left] البداية، والاتجاه إلى اليسار
    }
maker-line-begun = بدأ رسم خط.
maker-tools = الرسم
maker-tool =
    { $tool ->
        [wall] جدار
        [floor] ممحاة
        [portal] بوابة
       *[start] البداية
    }
maker-shapes = الأداة
maker-shape =
    { $shape ->
        [pen] قلم
        [line] خط
       *[fill] تعبئة
    }
maker-symmetries = التناظر
maker-symmetry =
    { $symmetry ->
        [across] يمين–يسار
        [down] أعلى–أسفل
        [both] كلاهما
       *[none] بلا تناظر
    }
maker-redo = إعادة
maker-text = على شكل نص
maker-text-help = الرمز # جدار، والنقطة أرضية. أحد الرموز ⁦^ > v <⁩ هو رأس الثعبان. الحروف من A إلى D أزواج من البوابات.
maker-settings = القواعد
maker-name = الاسم
maker-target = التفاح المطلوب
maker-columns = الأعمدة
maker-rows = الصفوف
maker-sources = بدء مرحلة أخرى
maker-built-in = مرحلة جاهزة
maker-from-built-in = البدء من تلك المرحلة
maker-from-nothing = البدء من لوحة فارغة
maker-open = فتح ملف
maker-not-a-level = الملف «{ $file }» ليس مرحلة. بقيت مسودتك كما هي.

maker-working = جارٍ البحث عن طريقة لاجتيازها…
maker-clearable = يمكن اجتياز هذه المرحلة.
maker-cleared-by-you = يمكن اجتياز هذه المرحلة: لقد اجتزتها بنفسك.
maker-unproven = لم يثبت إمكان اجتيازها: لم يُعثر على حل في خمس ثوانٍ. يمكنك إثبات ذلك باجتيازها بنفسك.
maker-play = تجربة المرحلة
maker-fill-in = سدّ الخانات
fault-too-large =
    { $most ->
        [zero] الخريطة كبيرة جدًا. الحد الأقصى لكل ضلع { $most } خانة.
        [one] الخريطة كبيرة جدًا. الحد الأقصى لكل ضلع خانة واحدة.
        [two] الخريطة كبيرة جدًا. الحد الأقصى لكل ضلع خانتان.
        [few] الخريطة كبيرة جدًا. الحد الأقصى لكل ضلع { $most } خانات.
        [many] الخريطة كبيرة جدًا. الحد الأقصى لكل ضلع { $most } خانة.
       *[other] الخريطة كبيرة جدًا. الحد الأقصى لكل ضلع { $most } خانة.
    }
fault-line = السطر «{ $line }» غير مفهوم. في كل مرحلة «⁦name:⁩» و«⁦apples:⁩»، ويمكن أن يكون فيها «⁦edges: open⁩» و«⁦twists:⁩»، وكذلك «⁦at once:⁩» مع 1 أو 3 أو 5.
fault-twist = لا توجد حيلة باسم «{ $name }». الحيل المتاحة: { $ids }.
fault-name =
    { $most ->
        [zero] تحتاج المرحلة إلى اسم («⁦name:⁩») لا يزيد على { $most } حرف.
        [one] تحتاج المرحلة إلى اسم («⁦name:⁩») لا يزيد على حرف واحد.
        [two] تحتاج المرحلة إلى اسم («⁦name:⁩») لا يزيد على حرفين.
        [few] تحتاج المرحلة إلى اسم («⁦name:⁩») لا يزيد على { $most } أحرف.
        [many] تحتاج المرحلة إلى اسم («⁦name:⁩») لا يزيد على { $most } حرفًا.
       *[other] تحتاج المرحلة إلى اسم («⁦name:⁩») لا يزيد على { $most } حرف.
    }
fault-apples = تحتاج المرحلة إلى عدد التفاحات («⁦apples:⁩»)، من 1 إلى { $most }.
fault-no-map = ليس للمرحلة خريطة.
fault-ragged = بعض صفوف الخريطة أقصر من غيرها.
fault-mark = الرمز «{ $mark }» لا معنى له على الخريطة.
fault-portal = يجب أن تكون البوابة { $letter } في خانتين بالضبط.
fault-no-start = يحتاج الثعبان إلى نقطة بداية.
fault-several-starts = توجد أكثر من نقطة بداية.
fault-no-room-behind = يحتاج الثعبان إلى خانتين فارغتين خلف رأسه.
fault-walled-off = بعض الخانات تعزلها الجدران عن الثعبان.
fault-no-way-round = لا يجد الثعبان مكانًا ليستدير.
fault-too-many-apples = لا مكان لكل هذا التفاح. الحد الأقصى { $most }.
fault-where = الموضع: الصف { $row }، العمود { $column }.

maker-link = رابط المرحلة
maker-share-later = يظهر رابط المرحلة حين يثبت إمكان اجتيازها.
maker-mend-first = عليك إصلاح المرحلة أولًا. مسودتك محفوظة كما هي.
maker-export = حفظ في ملف
maker-kept = مراحلي
maker-kept-instead = حُفظت بدل النسخة السابقة من «{ $name }».
maker-spare = مسودة
maker-in-pack = ضمن المجموعة
maker-pack-help = يمكنك تحديد عدة مراحل لإرسالها في رابط واحد.
maker-pack-limit =
    { $most ->
        [zero] تضم المجموعة { $most } مرحلة على الأكثر.
        [one] تضم المجموعة مرحلة واحدة على الأكثر.
        [two] تضم المجموعة مرحلتين على الأكثر.
        [few] تضم المجموعة { $most } مراحل على الأكثر.
        [many] تضم المجموعة { $most } مرحلة على الأكثر.
       *[other] تضم المجموعة { $most } مرحلة على الأكثر.
    }
maker-deleted = حُذفت «{ $name }».
made-pack =
    { $count ->
        [zero] مجموعة من { $count } مرحلة
        [one] مجموعة من مرحلة واحدة
        [two] مجموعة من مرحلتين
        [few] مجموعة من { $count } مراحل
        [many] مجموعة من { $count } مرحلة
       *[other] مجموعة من { $count } مرحلة
    }
made-explanation = عليك أكل ما يكفي من التفاح لاجتياز المتاهة.
made-proven = يمكن اجتياز هذه المرحلة
made-unproven = بلا إثبات
made-keep = حفظ
made-keep-all = حفظ الكل
made-kept = محفوظة في المحرر
made-not-stored = تعذّر الحفظ: ستضيع عند إغلاق هذه الصفحة
made-back = العودة إلى المحرر
made-edit = تعديل نسخة
made-steps = خطواتك: { $steps }. خطوات الإثبات: { $proof }.
