snake = الثعبان
snake-tagline = لنأكل ونكبر، وحذارِ من الذيل!

snake-classic-explanation = يكبر ثعبانك وهو يسير، ولكل خطوة نقطة. عليك الوصول إلى التفاح قبل أن يختفي.
snake-arcade = أركيد
snake-arcade-explanation = يكبر ثعبانك بأكل التفاح، ويفوز بملء اللوحة. التفاح الذهبي لا ينتظر.
snake-wrap = بلا حدود
snake-wrap-explanation = يكبر ثعبانك بأكل التفاح. الحواف مفتوحة: يخرج من جهة ويعود من الأخرى.
snake-levels = المراحل
snake-levels-explanation = عليك أكل ما يكفي من التفاح لاجتياز المتاهة. كلما قصر طريقك زادت نجومك.
snake-versus = المواجهة
snake-versus-explanation = عليك الصمود مدة أطول من الثعابين الأخرى، وهي ثلاثة على الأكثر، يقود كلًّا منها صديق أو الحاسوب. الفوز لمن يكسب خمس جولات أولًا.
snake-words = ثعبان الكلمات
twists = الحيل
snake-watch = مشاهدة
snake-words-explanation = عليك أكل حروف كل كلمة بالترتيب. الحرف الخاطئ يُنقص نقاطك، لكن لا خوف من الاصطدام.
snake-watch-explanation = يملأ السائق الآلي اللوحة ويعرض خطته. يكفي توجيه الثعبان لتولّي القيادة.
snake-daily-explanation = متاهة واحدة كل يوم، هي نفسها للجميع. عليك أكل 20 تفاحة في محاولة واحدة للفوز بلغز اليوم.
snake-classic-line = نكبر ونمضي بلا توقف.
snake-arcade-line = لنأكل التفاح ونملأ اللوحة.
snake-wrap-line = خروج من جهة، ودخول من أخرى.
snake-levels-line = 48 متاهة، لكل منها ثلاث نجوم.
snake-versus-line = حتى أربعة، مع الأصدقاء أو الحاسوب.
snake-watch-line = لنشاهد السائق الآلي يلعب.
snake-daily-line = متاهة اليوم، فرصة واحدة.

snake-board = اللوحة
snake-dimensions = { $columns }×{ $rows }
snake-size-small = صغيرة { $dimensions }
snake-size-medium = متوسطة { $dimensions }
snake-size-large = كبيرة { $dimensions }
snake-size-tall = طويلة { $dimensions }
snake-speed-slowest = الأبطأ
snake-speed-slow = بطيئة
snake-speed-medium = متوسطة
snake-speed-fast = سريعة
snake-speed-fastest = الأسرع
snake-against = ضد
snake-against-friend = صديق
snake-against-easy = حاسوب سهل
snake-against-normal = حاسوب متوسط
snake-against-hard = حاسوب صعب
snake-rival-easy = خصم سهل
snake-rival-normal = خصم متوسط
snake-rival-hard = خصم صعب

snake-levels-title = مراحل الثعبان
snake-level-map = خريطة المراحل
snake-choose-level = اختيار مرحلة على الخريطة
snake-star-count =
    { $most ->
        [zero] { $stars } من { $most } نجمة
        [one] { $stars } من نجمة واحدة
        [two] { $stars } من نجمتين
        [few] { $stars } من { $most } نجوم
        [many] { $stars } من { $most } نجمة
       *[other] { $stars } من { $most } نجمة
    }
snake-level-number = المرحلة { $level }
snake-level-title = المرحلة { $level }: { $name }
snake-level-name =
    { $level ->
        [1] أربعة أحجار
        [2] ابتسامة
        [3] كرة القدم
        [4] حول الحي
        [5] أربعة مربعات
        [6] طريق مختصر
        [7] الحجلة
        [8] عند الجيران
        [9] طائرة ورقية
        [10] مروحة الورق
        [11] نظارة المعلم
        [12] أين مقعدك؟
        [13] الطابق العلوي
        [14] أمواج
        [15] فراشة
        [16] قلعة رمل
        [17] يوم الرياضة
        [18] تبديل الصفوف
        [19] جدار الطوب
        [20] سباق الحلزون
        [21] قلب الهدف
        [22] معرض العلوم
        [23] المكتبة
        [24] إلى البيت
        [25] ورشة البناء
        [26] طوبة فوق طوبة
        [27] جحور الأرانب
        [28] ملعبان
        [29] إلى الخلف دُر
        [30] رقصة الدوران
        [31] المطاردة
        [32] الراعي والخراف
        [33] المفقودات
        [34] حارس المدرسة
        [35] وقت الترتيب
        [36] المخزن
        [37] نزهة في الطبيعة
        [38] حلقة الفطر
        [39] لعبة التماثيل
        [40] المتحف
        [41] انطفأت الأنوار
        [42] حكاية أشباح
        [43] المقلّد
        [44] قاعة المرايا
        [45] قفزة الضفدع
        [46] لعبة الخيط
        [47] وقت الهدوء
        [48] آخر يوم دراسي
       *[other] المرحلة { $level }
    }

snake-race-the-ghost = سباق مع الشبح
snake-you-are-green = ثعبانك هو الأخضر، على اليسار.
snake-you-are-green-above = ثعبانك هو الأخضر، في الأعلى.
snake-steer-keys = التوجيه بمفاتيح الأسهم أو W وA وS وD.
snake-steer-touch = التوجيه بسحب إصبعك في أي مكان.
snake-steer-two-keys = توجيه الأخضر بالمفاتيح W وA وS وD، والأزرق بمفاتيح الأسهم.
snake-steer-two-touch = توجيه الأخضر بالسحب على يسار الشاشة، والأزرق على يمينها.
snake-step-keys = كل ضغطة على سهم خطوة واحدة. مفتاح المسافة يعيد وصف ما حولك.
snake-step-touch = كل سهم أو سحبة خطوة واحدة.

snake-board-label = اللوحة: عدد الصفوف { $rows } وعدد الأعمدة { $columns }
snake-length = الطول
snake-apples = التفاح
snake-ghost = الشبح
snake-best = الأفضل
snake-new-best = رقم قياسي!
snake-ate = تفاحة! +{ $points }
snake-ate-golden = تفاحة ذهبية! +{ $points }
snake-crashed = اصطدم الثعبان وطوله { $length }.
snake-did-it = نجحت!
snake-autopilot = السائق الآلي
snake-take-over = تولّي القيادة
snake-taken-over = القيادة لك! تحمل هذه اللعبة علامة «بمساعدة».

snake-side =
    { $side ->
        [green] الأخضر
        [blue] الأزرق
        [orange] البرتقالي
        [purple] البنفسجي
        [you] أنت (الأخضر)
       *[rival] الخصم
    }
snake-round = الجولة { $round }.
snake-draw = تعادل.
snake-you-are-out = خرج ثعبانك.
snake-all-out = خرج الجميع.
snake-longest-takes-it = الجولة لأطول ثعبان.
snake-takes-round =
    { $side ->
        [green] الجولة للأخضر.
        [blue] الجولة للأزرق.
        [orange] الجولة للبرتقالي.
        [purple] الجولة للبنفسجي.
        [you] الجولة لك.
       *[rival] الجولة للخصم.
    }
snake-wins =
    { $side ->
        [green] فاز الأخضر!
        [blue] فاز الأزرق!
        [orange] فاز البرتقالي!
        [purple] فاز البنفسجي!
        [you] فزت!
       *[rival] فاز الخصم!
    }
snake-match-score = { $first }–{ $second }
snake-round-count =
    { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }

snake-game-over = انتهت اللعبة
snake-maze-cleared = اجتزت المتاهة!
snake-you-filled = ملأت اللوحة!
snake-autopilot-filled = ملأ السائق الآلي اللوحة!
snake-apple-count =
    { $count ->
        [zero] { $count } تفاحة
        [one] تفاحة واحدة
        [two] تفاحتان
        [few] { $count } تفاحات
        [many] { $count } تفاحة
       *[other] { $count } تفاحة
    }
snake-final-length = الطول { $length }
snake-level-cleared = اجتزت المرحلة { $level }!
snake-stars = { $stars } من 3 نجوم
snake-star-limits =
    { $steps ->
        [zero] قطعت { $steps } خطوة. الحد الأقصى لثلاث نجوم { $three }، ولنجمتين { $two }.
        [one] قطعت خطوة واحدة. الحد الأقصى لثلاث نجوم { $three }، ولنجمتين { $two }.
        [two] قطعت خطوتين. الحد الأقصى لثلاث نجوم { $three }، ولنجمتين { $two }.
        [few] قطعت { $steps } خطوات. الحد الأقصى لثلاث نجوم { $three }، ولنجمتين { $two }.
        [many] قطعت { $steps } خطوة. الحد الأقصى لثلاث نجوم { $three }، ولنجمتين { $two }.
       *[other] قطعت { $steps } خطوة. الحد الأقصى لثلاث نجوم { $three }، ولنجمتين { $two }.
    }
snake-next-level = المرحلة التالية
snake-finale = وصلنا إلى البيت أخيرًا!
snake-all-cleared = اجتزت كل المتاهات.
snake-some-left = كانت هذه آخر متاهة. وما زالت متاهات أخرى بانتظارك على الخريطة.
snake-result-length = الطول { $length }
snake-result-rounds = الأخضر { $green }، الأزرق { $blue }
snake-side-rounds = { $side }: { $rounds }

snake-steer-to-go-on = عليك توجيه الثعبان للمتابعة.
snake-no-turning-back = لا يمكنك الرجوع إلى الخلف.
outlook-no-apple = لا توجد تفاحة بعد.
outlook-apple =
    { $kind ->
        [golden] الذهبية: { $way }.
       *[plain] التفاحة: { $way }.
    }
outlook-passing-apple =
    { $kind ->
        [golden]
            { $steps ->
                [zero] الذهبية: { $way }، وتختفي بعد { $steps } خطوة.
                [one] الذهبية: { $way }، وتختفي بعد خطوة واحدة.
                [two] الذهبية: { $way }، وتختفي بعد خطوتين.
                [few] الذهبية: { $way }، وتختفي بعد { $steps } خطوات.
                [many] الذهبية: { $way }، وتختفي بعد { $steps } خطوة.
               *[other] الذهبية: { $way }، وتختفي بعد { $steps } خطوة.
            }
       *[plain]
            { $steps ->
                [zero] التفاحة: { $way }، وتختفي بعد { $steps } خطوة.
                [one] التفاحة: { $way }، وتختفي بعد خطوة واحدة.
                [two] التفاحة: { $way }، وتختفي بعد خطوتين.
                [few] التفاحة: { $way }، وتختفي بعد { $steps } خطوات.
                [many] التفاحة: { $way }، وتختفي بعد { $steps } خطوة.
               *[other] التفاحة: { $way }، وتختفي بعد { $steps } خطوة.
            }
    }
outlook-leg =
    { $way ->
        [up] { $cells } إلى الأعلى
        [right] { $cells } إلى اليمين
        [down] { $cells } إلى الأسفل
       *[left] { $cells } إلى اليسار
    }
outlook-ahead =
    { $way ->
        [up] اتجاهك إلى الأعلى: { $run }.
        [right] اتجاهك إلى اليمين: { $run }.
        [down] اتجاهك إلى الأسفل: { $run }.
       *[left] اتجاهك إلى اليسار: { $run }.
    }
outlook-side =
    { $way ->
        [up] الأعلى: { $run }.
        [right] اليمين: { $run }.
        [down] الأسفل: { $run }.
       *[left] اليسار: { $run }.
    }
outlook-blocked =
    { $obstacle ->
        [edge] مسدود بالحافة
        [wall] مسدود بجدار
        [body] مسدود بجسمك
       *[rival] مسدود بالخصم
    }
outlook-clear =
    { $obstacle ->
        [edge] مفتوح لمسافة { $clear }، ثم الحافة
        [wall] مفتوح لمسافة { $clear }، ثم جدار
        [body] مفتوح لمسافة { $clear }، ثم جسمك
       *[rival] مفتوح لمسافة { $clear }، ثم الخصم
    }
outlook-jump =
    { $obstacle ->
        [edge] مفتوح لمسافة { $clear } مع قفزة عند الخطوة { $step }، ثم الحافة
        [wall] مفتوح لمسافة { $clear } مع قفزة عند الخطوة { $step }، ثم جدار
        [body] مفتوح لمسافة { $clear } مع قفزة عند الخطوة { $step }، ثم جسمك
       *[rival] مفتوح لمسافة { $clear } مع قفزة عند الخطوة { $step }، ثم الخصم
    }
