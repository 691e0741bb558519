scramble = ترتيب الحروف
scramble-short = ترتيب الحروف
scramble-tagline = لنُعِد القطع إلى ترتيبها.

scramble-classic-explanation = عليك حل أكبر عدد من الكلمات في 60 ثانية. الحروف المبكرة نقاطها أكثر، والحرف الخاطئ يخصم ثانيتين.
scramble-classic-untimed = بلا مؤقت، لكل كلمة 100 نقطة، يُخصم منها 10 للحرف الخاطئ و20 لكشف حرف أو للتلميح.
scramble-relaxed = على مهل
scramble-relaxed-explanation = عشر كلمات بلا مؤقت. لكل كلمة 100 نقطة، يُخصم منها 10 للحرف الخاطئ و20 لكشف حرف أو للتلميح.
scramble-daily-explanation = خمس كلمات في 90 ثانية، هي نفسها للجميع. عليك حلها كلها للفوز بلغز اليوم.
scramble-daily-untimed = خمس كلمات، هي نفسها للجميع. عليك حلها كلها للفوز بلغز اليوم.
hunt = صيد الكلمات
hunt-explanation = في القطع كلمات من ثلاثة أحرف أو أكثر، وعليك إيجادها. الكلمة التي تستخدم كل القطع تفتح الجولة التالية.

scramble-controls = يمكنك كتابة كل كلمة أو لمس قطعها.
scramble-word-number = الكلمة { $number }
scramble-wrong-letters = الحروف الخاطئة:
scramble-hint = كشف
scramble-skip = تخطٍّ
shuffle = خلط
costs-seconds = −{ $count } ث
costs-points = −{ $count }

scramble-begin = عليك كتابة الحرف الأول أو لمسه.
scramble-go-on = عليك كتابة الحرف التالي أو لمسه.
tiles-are = القطع: { $tiles }
tiles-and-clue = القطع: { $tiles }. التلميح: { $clue }
scramble-placed =
    { $points ->
        [0] الحرف { $letter } صحيح.
       *[other] الحرف { $letter } صحيح. +{ $points }
    }
scramble-solved =
    { $cheer ->
        [1] أحسنت! حللت كلمة { $word }. +{ $points }
        [2] رائع! حللت كلمة { $word }. +{ $points }
        [3] جميل! حللت كلمة { $word }. +{ $points }
        [4] مذهل! حللت كلمة { $word }. +{ $points }
       *[0] عمل ممتاز! حللت كلمة { $word }. +{ $points }
    }
scramble-wrong = ليس هذا مكان الحرف { $letter }.
scramble-took-back = أُزيل الحرف { $letter }.
scramble-hinted = كُشف الحرف { $letter } في الخانة { $place }، وعليك كتابة الباقي.
scramble-clue-bought = إليك التلميح.
scramble-skipped = تم تخطي { $word }.
shuffled = خُلطت القطع.
scramble-seconds-lost =
    { $count ->
        [zero] خصم { $count } ثانية.
        [one] خصم ثانية واحدة.
        [two] خصم ثانيتين.
        [few] خصم { $count } ثوانٍ.
        [many] خصم { $count } ثانية.
       *[other] خصم { $count } ثانية.
    }
scramble-time-up = انتهى الوقت: كانت الكلمة { $word }.

scramble-repeated = جرّبت الحرف { $letter } هنا من قبل. لم يُخصم شيء.
scramble-already-there = الحرف { $letter } في مكانه بالفعل. لم يُخصم شيء.
scramble-nothing-typed = لا يوجد حرف لإزالته.
scramble-last-letter = لا يمكن كشف الحرف الأخير.
scramble-tile-placed = هذه القطعة في مكانها بالفعل.

scramble-all-done = انتهينا!
scramble-words-solved =
    { $count ->
        [zero] حللت { $count } كلمة
        [one] حللت كلمة واحدة
        [two] حللت كلمتين
        [few] حللت { $count } كلمات
        [many] حللت { $count } كلمة
       *[other] حللت { $count } كلمة
    }
the-words = الكلمات
words-solved = حللتها
words-found = وجدتها
words-missed = فاتتك
points-gained = +{ $points }
scramble-solved-as = بكلمة { $word } +{ $points }
scramble-word-time =
    { $lost ->
        [0] { NUMBER($seconds, minimumFractionDigits: 1) } ث
       *[other] { NUMBER($seconds, minimumFractionDigits: 1) } ث + { $lost } ث مخصومة
    }
scramble-other-answers = تكوّن القطع أيضًا { $words }.

hunt-clock = المؤقت
hunt-timed = دقيقتان للجولة
hunt-controls = عليك كتابة كلمة أو لمس قطعها، ثم إرسالها.
hunt-poor-rack = يحتاج الصيد إلى كلمات من ستة أحرف أو سبعة تتكوّن منها ثماني كلمات شائعة، و«{ $word }» ليست كذلك.
hunt-round-of = الجولة { $round } من { $rounds }
hunt-found-of = وجدت { $found } من { $words }
hunt-bonus-count = الإضافية: { $count }
hunt-slots = الكلمات المطلوبة
hunt-begin = عليك تكوين كلمة، ثم إرسالها.
hunt-your-word = كلمتك: { $word }
hunt-no-free-tile = لا توجد قطعة متاحة للحرف { $letter }.
hunt-submit = إرسال
hunt-move-on = التالي
hunt-give-up = انسحاب
hunt-give-up-warning = الانسحاب ينهي الصيد. للتأكيد، عليك الضغط مرة أخرى.
hunt-found = وجدت { $word }. +{ $points }
hunt-found-bonus = كلمة إضافية: { $word }! +{ $points }
hunt-found-full = كلمة { $word } تستخدم كل القطع! +{ $points }
hunt-looking-up = جارٍ البحث عن { $word }…
hunt-no-dictionary = تعذّر تحميل القاموس: { $cause }. كلمتك ستنتظر.
hunt-not-a-word = هذه ليست في قائمة كلماتنا.
hunt-too-short = تحتاج الكلمة إلى ثلاثة أحرف أو أكثر.
hunt-other-tiles = بعض هذه القطع ليس هنا.
hunt-repeated = وجدت هذه الكلمة من قبل.
hunt-not-common = هذه ليست من الكلمات الشائعة.
hunt-round-over = انتهت هذه الجولة.
hunt-round-unfinished = عليك إنهاء هذه الجولة أولًا.
hunt-round-cleared = اجتزت الجولة { $round }
hunt-won = اجتزت كل الجولات!
hunt-lost = انتهى الصيد
hunt-score-so-far = النقاط حتى الآن
hunt-words-found =
    { $count ->
        [zero] وجدت { $count } كلمة
        [one] وجدت كلمة واحدة
        [two] وجدت كلمتين
        [few] وجدت { $count } كلمات
        [many] وجدت { $count } كلمة
       *[other] وجدت { $count } كلمة
    }
hunt-next-round = الجولة التالية
hunt-result = الجولة { $round } · وجدت { $found }

scramble-classic-line = حل الكلمات قبل نفاد الوقت.
scramble-relaxed-line = عشر كلمات، بلا عجلة.
scramble-hunt-line = لنجد كل كلمة في القطع.
scramble-daily-line = كلمات اليوم، فرصة واحدة.
