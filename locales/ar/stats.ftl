stats-none-title = لا ألعاب بعد
stats-none = بعد إنهاء لعبة، تظهر هنا نتيجتها وإعادتها وسلاسلك.
stats-pick-a-game = اختيار لعبة
stats-player = اللاعب
stats-everyone = الجميع
stats-unnamed = بلا اسم

stats-overview = نظرة سريعة
stats-games = الألعاب
stats-won = مرات الفوز
stats-days-in-a-row = أيام متتالية
stats-most-in-a-row = أطول تتابع
calendar-label =
    تقويم: لعبت في { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } خلال آخر { $weeks ->
        [zero] { $weeks } أسبوع
        [one] أسبوع
        [two] أسبوعين
        [few] { $weeks } أسابيع
        [many] { $weeks } أسبوعًا
       *[other] { $weeks } أسبوع
    }
calendar-day =
    { $games ->
        [zero] { $date }: { $games } لعبة
        [one] { $date }: لعبة واحدة
        [two] { $date }: لعبتان
        [few] { $date }: { $games } ألعاب
        [many] { $date }: { $games } لعبة
       *[other] { $date }: { $games } لعبة
    }

stats-top-ten = أفضل عشر نتائج
stats-board = اللعبة والنمط
stats-played = مرات اللعب
stats-average = المتوسط
stats-win-rate = نسبة الفوز
stats-win-streak = سلسلة الفوز
stats-best-streak = أفضل سلسلة
stats-play-this = هيا نلعب
stats-race-the-best = سباق مع الأفضل
stats-bests = أفضل نتائجك
stats-watch =
    { $score ->
        [zero] مشاهدة الإعادة: { $title }، { $score } نقطة
        [one] مشاهدة الإعادة: { $title }، نقطة واحدة
        [two] مشاهدة الإعادة: { $title }، نقطتان
        [few] مشاهدة الإعادة: { $title }، { $score } نقاط
        [many] مشاهدة الإعادة: { $title }، { $score } نقطة
       *[other] مشاهدة الإعادة: { $title }، { $score } نقطة
    }
chart-title =
    { $games ->
        [1] النقاط مع الوقت
       *[other]
            { $games ->
                [zero] النقاط مع الوقت، { $games } لعبة في كل عمود
                [one] النقاط مع الوقت، لعبة واحدة في كل عمود
                [two] النقاط مع الوقت، لعبتان في كل عمود
                [few] النقاط مع الوقت، { $games } ألعاب في كل عمود
                [many] النقاط مع الوقت، { $games } لعبة في كل عمود
               *[other] النقاط مع الوقت، { $games } لعبة في كل عمود
            }
    }
chart-label = { $title }: من { $first } في { $from } إلى { $last } في { $to }
chart-top = الأعلى { $score }

stats-history = السجل
stats-result-won = فوز
stats-show-more = عرض المزيد
mark-assisted = بمساعدة
mark-seeded = توزيع محدد
mark-custom = كلمات مخصصة
mark-challenge = توزيع معروف
mark-archive = من الأرشيف
mark-shared = عدة لاعبين

data-title = بياناتك
data-lead = كلها محفوظة في هذا المتصفح، وقد يمسح بيانات المواقع غير المستخدمة: يفعل Safari ذلك بعد سبعة أيام. يمكنك تصديرها للحفاظ عليها أو لنقلها إلى جهاز آخر. والاستيراد يضيف إلى ما هو موجود هنا.
data-export = تصدير الكل
data-import = استيراد ملف
data-csv = السجل بصيغة CSV
import-done =
    تم استيراد { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    } و{ $others ->
        [zero] { $others } عنصر آخر
        [one] عنصر آخر
        [two] عنصرين آخرين
        [few] { $others } عناصر أخرى
        [many] { $others } عنصرًا آخر
       *[other] { $others } عنصر آخر
    }.
import-nothing-new = كل ما في هذا الملف موجود هنا بالفعل.
import-left-out =
    { $count ->
        [zero] لم تكفِ المساحة لحفظ { $count } إعادة.
        [one] لم تكفِ المساحة لحفظ إعادة واحدة.
        [two] لم تكفِ المساحة لحفظ إعادتين.
        [few] لم تكفِ المساحة لحفظ { $count } إعادات.
        [many] لم تكفِ المساحة لحفظ { $count } إعادة.
       *[other] لم تكفِ المساحة لحفظ { $count } إعادة.
    }
import-replaced = كان التقدم في الملف أكبر في { $games }، فحلّ ما فيه محل ما كان هنا.
import-games-left-out = لم يُستورد من الملف لأن التقدم هنا مثله أو أكبر: { $games }.
import-linked-game = لعبة من رابط
import-more-games = { $count } غيرها
import-settings-left-out =
    { $count ->
        [zero] بقي { $count } إعداد مختلف كما هو هنا.
        [one] بقي إعداد مختلف واحد كما هو هنا.
        [two] بقي إعدادان مختلفان كما هما هنا.
        [few] بقيت { $count } إعدادات مختلفة كما هي هنا.
        [many] بقي { $count } إعدادًا مختلفًا كما هو هنا.
       *[other] بقي { $count } إعداد مختلف كما هو هنا.
    }
import-not-an-export = هذا ليس ملف تصدير من Recess.
import-no-room = مساحة التخزين في هذا المتصفح لا تتسع لكل ما في هذا الملف.
import-unchanged = لم يتغير شيء.
erase = مسح كل شيء
erase-question = هل نمسح كل شيء؟
erase-warning = ستُحذف من هذا المتصفح نتائجك وإعاداتك وسلاسلك وقوائم كلماتك وإعداداتك. ولا يمكن استرجاعها إلا من ملف تصدير.
erase-refuse = إبقاء بياناتي
erase-confirm = مسح الكل
erase-done = مُسح كل شيء.

csv-day = اليوم
csv-ended = وقت الانتهاء (UTC)
csv-game = اللعبة
csv-mode = النمط
csv-player = اللاعب
csv-score = النقاط
csv-outcome = النتيجة
csv-won = فوز
csv-lost = خسارة
csv-played = لُعبت
csv-seconds = الثواني
csv-detail = التفاصيل
csv-marks = العلامات
history-unreadable = أقدم ألعابك في قاعدة بيانات هذا المتصفح، ولا يمكن قراءتها الآن، لذلك لم تُحسب هنا.
