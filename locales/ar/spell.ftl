spell-explanation = كل كلمة صحيحة تصعد درجة. لنصعد بها كلها إلى النجمة!
spell-explanation-test = محاولة واحدة لكل كلمة. تظهر نتيجتك في النهاية.
spell-rounds = عشر في كل جولة
spell-no-voice = ليس في هذا الجهاز صوت لهذه اللغة: { $language }. بدلًا منه يظهر لك تلميح أو صورة، أو تظهر الكلمة للحظات.
spell-reverse = بالعكس
spell-choose-rung = اختيار درجة
spell-save-list = حفظ في قوائمي
spell-more-lists = قوائم أخرى

spell-task-look = أنظر إلى الكلمة وأنسخها.
spell-task-build = أركّب الكلمة. بعض القطع زائدة!
spell-task-fill = أكمل الحروف الناقصة.
spell-task-recall = أنظر إلى الكلمة، ثم أغطيها وأكتبها.
spell-task-test = أكتب الكلمة.
spell-ladder = الدرجة: { $rung }. الكلمات التي تجاوزتها: { $climbed } من { $words }.
spell-field = إجابتك
spell-look = إظهار
spell-cover = تغطية
spell-check = تحقق
spell-hand-in = التالي
spell-pass = لا أعرف
spell-unheard = لا أسمعها
spell-no-tile = لا توجد قطعة للحرف { $letter }.
spell-fill-all = عليك ملء كل الفراغات أولًا.
key-capital = حرف كبير

say-again = مرة أخرى
say-slowly = أبطأ
say-named = نطق { $word }

spell-right = صحيح: { $word }!
spell-streak = { $word }: { $count } على التوالي!
spell-correction = تُكتب هكذا: { $word }
spell-go-on = متابعة
spell-passed = بلا محاولة
slip-left-out = الحرف «{ $letter }» ناقص
slip-added = الحرف «{ $letter }» زائد
slip-replaced = «{ $written }» بدلًا من «{ $wanted }»
slip-swapped = ترتيب معكوس: «{ $written }» بدلًا من «{ $wanted }»

spell-climbed = إلى الأعلى!
spell-next = التالي: { $step }
spell-break = أو يمكنك اللعب بهذه الكلمات أولًا:
spell-back = العودة إلى الإملاء
spell-round-done = انتهت الجولة { $round } من { $rounds }!
spell-next-round = الكلمات التالية
spell-all-right = كل الكلمات صحيحة!
spell-well-done = أحسنت!
spell-keep-going = محاولة جيدة!
spell-words-right = الكلمات الصحيحة
spell-coming-back =
    { $count ->
        [zero] تعود غدًا { $count } كلمة فاتتك.
        [one] تعود غدًا الكلمة التي فاتتك.
        [two] تعود غدًا الكلمتان اللتان فاتتاك.
        [few] تعود غدًا { $count } كلمات فاتتك.
        [many] تعود غدًا { $count } كلمة فاتتك.
       *[other] تعود غدًا { $count } كلمة فاتتك.
    }

review-title = المراجعة
review-due =
    { $count ->
        [zero] { $number } كلمة للمراجعة
        [one] كلمات للمراجعة: { $number }
        [two] كلمات للمراجعة: { $number }
        [few] { $number } كلمات للمراجعة
        [many] { $number } كلمة للمراجعة
       *[other] { $number } كلمة للمراجعة
    }
review-explanation =
    { $count ->
        [zero] { $count } كلمة، ولكل كلمة محاولة واحدة، في خمس دقائق على الأكثر.
        [one] كلمة واحدة، ولها محاولة واحدة.
        [two] كلمتان، ولكل كلمة محاولة واحدة، في خمس دقائق على الأكثر.
        [few] { $count } كلمات، ولكل كلمة محاولة واحدة، في خمس دقائق على الأكثر.
        [many] { $count } كلمة، ولكل كلمة محاولة واحدة، في خمس دقائق على الأكثر.
       *[other] { $count } كلمة، ولكل كلمة محاولة واحدة، في خمس دقائق على الأكثر.
    }
review-empty = الكلمة التي تفوتك في قائمة تعود هنا بعد يوم، ثم يومين، ثم 4 أيام، ثم 8 أيام، ثم 16 يومًا، حتى تثبت في ذاكرتك.
review-all-known = أتقنت كل الكلمات التي فاتتك من قبل.
review-next = موعد الكلمات التالية: { $date }.
review-new = جديدة
review-learning = أتعلّمها
review-known = أعرفها

shelf-own = كلماتك الخاصة
shelf-name =
    { $id ->
        [pictures] كلماتي الإنجليزية الأولى، بالصور
        [england] قوائم إنجلترا المدرسية، للصفوف من 1 إلى 6
        [dolch] كلمات دولتش البصرية بالإنجليزية
        [everyday-1] الإنجليزية اليومية: المستوى المبتدئ
        [everyday-2] الإنجليزية اليومية: المستوى الأساسي
        [everyday-3] الإنجليزية اليومية: المستوى المتوسط
       *[patterns] أنماط الإملاء في الإنجليزية
    }
shelves-credits = قوائم إنجلترا مأخوذة من المنهج الوطني لوزارة التعليم فيها، بموجب ترخيص ⁦Open Government Licence v3.0⁩. الكلمات البصرية اختارها إدوارد دولتش. أما بقية القوائم وكل الجمل فكتبها نموذج ذكاء اصطناعي.

settings-reading = القراءة
aids = مساعدة في القراءة
aid-small = حروف صغيرة
aid-picture = صورة كبيرة
aid-abc = مفاتيح بترتيب الحروف
aid-spacing = تباعد أوسع
aid-plain = خلفية بسيطة
aid-typeface = خط سهل القراءة

term-ladder = سلّم الإملاء
term-test = اختبار إملاء
term-capitals = الحروف الكبيرة
term-must-be-right = يجب أن تتطابق
term-do-not-count = لا تُحسب
direction = يكتب التلاميذ
direction-words = الكلمات، مثل { $word }
direction-clues = التلميحات، مثل { $word }
direction-language = لغة التلميحات
verdict-with-help = بمساعدة
pupil-right = الصحيح: { $count }
pupil-with-help = بمساعدة: { $count }
results-looked = بعد رؤية الكلمات
results-note-spelling = أصعب الكلمات تأتي أولًا، ومع كل كلمة ما كتبه التلميذ. الرقم الصغير هو عدد المحاولات الخاطئة في درجات السلّم السابقة.
csv-prompt = طريقة الإملاء
csv-written = { $word }: المكتوب
