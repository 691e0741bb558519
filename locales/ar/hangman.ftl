hangman = الرجل المشنوق
hangman-tagline = لنخمّن الكلمة حرفًا حرفًا.

hangman-classic-explanation = عليك إيجاد كل الحروف قبل أن تنفد الأخطاء المسموح بها.
hangman-streak = السلسلة
hangman-streak-explanation = كلمة بعد كلمة، والصعوبة تزداد، حتى أول خسارة.
hangman-duel = المبارزة
hangman-duel-explanation = النقطة لمن يخمّن إذا عرف الكلمة، وإلا فلمن اختارها.
hangman-evil = الماكر
hangman-evil-explanation = تتغير الكلمة لتهرب منك، لكنها لا تكذب أبدًا. عليك محاصرتها.
hangman-reverse = بالعكس
hangman-reverse-explanation = عليك اختيار كلمة، وعليّ تخمينها. لك نقاط عن كل حرف أخطئ فيه.
hangman-daily-explanation = كلمة واحدة كل يوم، هي نفسها للجميع.

hangman-controls = يمكنك كتابة الحروف أو لمسها لتخمين كل كلمة.
hangman-picture = صورة تبيّن الأخطاء: { $bad } من { $allowed }
hangman-bad-guesses = الأخطاء
hangman-left = الباقي
hangman-guessed = جرّبت:
hangman-streak-length = السلسلة { $count }
costs-guesses =
    { $count ->
        [zero] −{ $count } محاولة
        [one] −{ $count } محاولة
        [two] −{ $count } محاولة
        [few] −{ $count } محاولات
        [many] −{ $count } محاولة
       *[other] −{ $count } محاولة
    }

hangman-length =
    { $count ->
        [zero] في الكلمة { $count } حرف.
        [one] في الكلمة حرف واحد.
        [two] في الكلمة حرفان.
        [few] في الكلمة { $count } أحرف.
        [many] في الكلمة { $count } حرفًا.
       *[other] في الكلمة { $count } حرف.
    }
hangman-resumed =
    { $left ->
        [zero] لنتابع اللعب. بقي لك { $left } خطأ.
        [one] لنتابع اللعب. بقي لك خطأ واحد.
        [two] لنتابع اللعب. بقي لك خطآن.
        [few] لنتابع اللعب. بقي لك { $left } أخطاء.
        [many] لنتابع اللعب. بقي لك { $left } خطأً.
       *[other] لنتابع اللعب. بقي لك { $left } خطأ.
    }
hangman-topic = الموضوع: { $topic }.
hangman-hit =
    { $times ->
        [zero] نعم، الحرف { $letter } موجود في الكلمة { $times } مرة.
        [one] نعم، الحرف { $letter } موجود في الكلمة مرة واحدة.
        [two] نعم، الحرف { $letter } موجود في الكلمة مرتين.
        [few] نعم، الحرف { $letter } موجود في الكلمة { $times } مرات.
        [many] نعم، الحرف { $letter } موجود في الكلمة { $times } مرة.
       *[other] نعم، الحرف { $letter } موجود في الكلمة { $times } مرة.
    }
hangman-miss = لا، الحرف { $letter } ليس في الكلمة.
hangman-clue-bought = حُسب التلميح خطأً واحدًا.
hangman-state = { $state }. الأخطاء الباقية: { $left }.
hangman-won = فزت. الكلمة هي { $word }.
hangman-lost = خسرت. كانت الكلمة { $word }.
hangman-time-up = انتهى الوقت.
hangman-answer-said = كانت الكلمة { $word }.

hangman-repeated = جرّبت الحرف { $letter } من قبل. لم يُخصم شيء.
hangman-only-letters = الحروف وحدها تُحسب. لم يُخصم شيء.
hangman-last-guess = لا يمكن أن يأخذ التلميح محاولتك الأخيرة.
hangman-finished = انتهت هذه الكلمة.
hangman-contradiction = هذه الكلمة لا تطابق ما ظهر.
hangman-unfinished = عليك إنهاء هذه الكلمة أولًا.
hangman-evil-no-clues = الخصم الماكر لا يعطي تلميحات.

hangman-answer = كانت الكلمة { $word }
hangman-flawless = بلا أخطاء! +{ $points }
hangman-just-in-time = في آخر لحظة! +{ $points }
hangman-got-it = عرفتها! +{ $points }
hangman-so-close = اقتربت كثيرًا!
hangman-tricky = كانت كلمة محيّرة
hangman-tally = عرفت { $won } من { $met }
hangman-streak-over =
    { $count ->
        [zero] انتهت السلسلة: { $count } كلمة
        [one] انتهت السلسلة: كلمة واحدة
        [two] انتهت السلسلة: كلمتان
        [few] انتهت السلسلة: { $count } كلمات
        [many] انتهت السلسلة: { $count } كلمة
       *[other] انتهت السلسلة: { $count } كلمة
    }
hangman-next-word = الكلمة التالية
hangman-another-word = كلمة أخرى
hangman-new-streak = سلسلة جديدة

duel-standing = اللاعب 1: { $first } · اللاعب 2: { $second }
duel-guessing = اللاعب { $player } يخمّن
duel-new = مبارزة جديدة
duel-ended = انتهت المبارزة السابقة بنتيجة { $first }–{ $second }.
duel-set-a-word = دور اللاعب { $player } في اختيار كلمة
duel-look-away = النظر ممنوع على اللاعب { $player }!
duel-secret = الكلمة أو العبارة السرية
duel-show-typing = إظهار ما أكتب
duel-clue = تلميح (اختياري)
duel-no-letters = هذه الكلمة ليس فيها حروف.
duel-too-long =
    { $most ->
        [zero] هذه الكلمة أطول من { $most } حرف.
        [one] هذه الكلمة أطول من حرف واحد.
        [two] هذه الكلمة أطول من حرفين.
        [few] هذه الكلمة أطول من { $most } أحرف.
        [many] هذه الكلمة أطول من { $most } حرفًا.
       *[other] هذه الكلمة أطول من { $most } حرف.
    }
duel-start = بدء التخمين
duel-send = إرسال في رابط
duel-link = رابط لهذه الكلمة
duel-point = نقطة للاعب { $player }
duel-swap = تبادل الأدوار

thinking = لحظة تفكير…
review-region = تخمينًا بعد تخمين
review-guess = التخمين
coach-title = المدرّب
coach-skill = المهارة
coach-luck = الحظ
coach-summary = بلغت فرص حروفك { $share }% من فرص أفضل الحروف، ولو أُتيحت الفرص نفسها لمئة لاعب لأصاب { $worse } منهم أقل مما أصبت.
coach-summary-with-clue = بلغت فرص حروفك { $share }% من فرص أفضل الحروف. وقبل التلميح، لو أُتيحت الفرص نفسها لمئة لاعب لأصاب { $worse } منهم أقل مما أصبت.
coach-summary-after-clue = بلغت فرص حروفك { $share }% من فرص أفضل الحروف.
coach-clue-credit = لا يستطيع المدرّب قراءة التلميح، فكل حرف صحيح بعده يُحسب كاملًا لمهارتك.
coach-possible = الكلمات الممكنة
coach-chance = الفرصة
coach-best = أفضل حرف
coach-yours = حرفك!
coach-method-topic = لا يرى المدرّب إلا ما رأيت، ويعدّ الكلمات من بين إجاباتنا في موضوع «{ $topic }».
coach-method-answers = لا يرى المدرّب إلا ما رأيت، ويعدّ الكلمات من بين إجاباتنا كلها.
coach-method-dictionary = لا يرى المدرّب إلا ما رأيت، ويعدّ الكلمات في القاموس كله.
coach-method-best = أفضل حرف عنده هو الذي يخسر أقل عدد من الكلمات في النهاية، وليس دائمًا الأكثر احتمالًا.
coach-not-plain = لا يعرف المدرّب إلا الكلمات المفردة، في اللغات التي لدى Recess إجابات بها.
coach-unknown = المدرّب لا يعرف هذه الكلمة.
coach-no-guesses = لا توجد تخمينات لمراجعتها.
confession-title = كيف راوغ
confession-summary =
    { $count ->
        [zero] بدأ بكلمة { $word }، ولم يغيّرها.
        [one] بدأ بكلمة { $word }، وغيّر كلمته مرة واحدة.
        [two] بدأ بكلمة { $word }، وغيّر كلمته مرتين.
        [few] بدأ بكلمة { $word }، وغيّر كلمته { $count } مرات.
        [many] بدأ بكلمة { $word }، وغيّر كلمته { $count } مرة.
       *[other] بدأ بكلمة { $word }، وغيّر كلمته { $count } مرة.
    }
confession-words-left = الكلمات الباقية
confession-deed = ماذا فعل
confession-narrowed = { $before } ← { $after }
confession-dropped = ترك { $dropped } واختار { $held }
confession-kept = أبقى { $held }

reverse-think-of-a-word = عليك اختيار كلمة
reverse-how-many = كم عدد حروفها؟
reverse-second-digit = 1… والآن الرقم الثاني.
reverse-lengths = طول كلمتك
reverse-your-word = كلمتك
reverse-place = الخانة { $place }: { $letter }
reverse-place-blank = الخانة { $place }: فارغة
reverse-my-misses = أخطائي
reverse-any = هل فيها { $letter }؟
reverse-answer =
    { $count ->
        [0] ليس فيها { $letter }
        [zero] ليس فيها { $letter }
        [one] تم: { $letter } في خانة واحدة
        [two] تم: { $letter } في خانتين
        [few] تم: { $letter } في { $count } خانات
        [many] تم: { $letter } في { $count } خانة
       *[other] تم: { $letter } في { $count } خانة
    }
reverse-keys = مفاتيح الأرقام لتحديد الخانات، وEnter للإجابة، وBackspace للتراجع.
reverse-length =
    { $count ->
        [zero] { $count } حرف. لحظة لأفكر…
        [one] حرف واحد. لحظة لأفكر…
        [two] حرفان. لحظة لأفكر…
        [few] { $count } أحرف. لحظة لأفكر…
        [many] { $count } حرفًا. لحظة لأفكر…
       *[other] { $count } حرف. لحظة لأفكر…
    }
reverse-asked = هل فيها الحرف { $letter }؟ عليك تحديد كل خانة يقع فيها.
reverse-undone = تم التراجع. هل فيها الحرف { $letter }؟
reverse-hit =
    { $count ->
        [zero] يقع الحرف { $letter } في { $count } خانة.
        [one] يقع الحرف { $letter } في خانة واحدة.
        [two] يقع الحرف { $letter } في خانتين.
        [few] يقع الحرف { $letter } في { $count } خانات.
        [many] يقع الحرف { $letter } في { $count } خانة.
       *[other] يقع الحرف { $letter } في { $count } خانة.
    }
reverse-miss = ليس فيها { $letter }: النقاط لك.
reverse-marked = حُدّدت الخانة { $place }.
reverse-cleared = أُلغي تحديد الخانة { $place }.
reverse-bad-length = عليك اختيار كلمة عدد حروفها من { $fewest } إلى { $most }.
reverse-out-of-turn = ليس هذا وقته.
reverse-bad-letter = لا يمكن تخمين الحرف { $letter } الآن.
reverse-not-blank = لا يوضع الحرف إلا في خانة فارغة.
reverse-nothing-to-undo = لا يوجد ما يمكن التراجع عنه.
reverse-sure = أظنها { $word }
reverse-knows-answers =
    { $count ->
        [zero] أعرف { $count } كلمة شائعة بهذا الشكل
        [one] أعرف كلمة شائعة واحدة بهذا الشكل
        [two] أعرف كلمتين شائعتين بهذا الشكل
        [few] أعرف { $count } كلمات شائعة بهذا الشكل
        [many] أعرف { $count } كلمة شائعة بهذا الشكل
       *[other] أعرف { $count } كلمة شائعة بهذا الشكل
    }
reverse-knows-words =
    { $count ->
        [zero] في قاموسي { $count } كلمة بهذا الشكل
        [one] في قاموسي كلمة واحدة بهذا الشكل
        [two] في قاموسي كلمتان بهذا الشكل
        [few] في قاموسي { $count } كلمات بهذا الشكل
        [many] في قاموسي { $count } كلمة بهذا الشكل
       *[other] في قاموسي { $count } كلمة بهذا الشكل
    }
reverse-knows-none = لا أعرف هذه الكلمة، لكنني سأحاول
reverse-needs-dictionary = أحتاج إلى قاموسي الكبير هنا
reverse-retry = تعذّر التحميل. إعادة المحاولة
reverse-i-won = وجدتها!
reverse-your-word-is = كلمتك هي { $word }
reverse-you-won = غلبتني!
reverse-word-chosen = الكلمة التي اخترتها
reverse-ask-word = ماذا كانت كلمتك؟
reverse-fits = كلمة { $word } تطابق كل ما قلت. أحسنت!
reverse-slips = هذا لا يطابق ما قلت عن { $letters }.
reverse-other-length = عدد حروف هذه الكلمة { $typed }، لكن عدد حروف كلمتك كان { $said }.
reverse-not-plain = عليك كتابة كلمة واحدة بحروف لغة هذه اللعبة.

hangman-classic-line = كلمة واحدة، حرفًا حرفًا.
hangman-streak-line = كم كلمة على التوالي؟
hangman-duel-line = كلٌّ يختار كلمة للآخر.
hangman-evil-line = الحاسوب يغش. لنغلبه!
hangman-reverse-line = الكلمة منك، والحاسوب يخمّن.
hangman-daily-line = كلمة اليوم، فرصة واحدة.
