score = النقاط
sound-turn-on = تشغيل الصوت
sound-turn-off = كتم الصوت
options = الخيارات
options-of = الخيارات: { $mode }
options-title = إعداد لعبتك التالية
options-goes-on = ستستمر لعبتك الحالية. للانسحاب منها، يمكنك إيقافها مؤقتًا واختيار «لعبة جديدة».
option-mode = النمط
option-difficulty = الصعوبة
option-category = الموضوع
any-topic = أي موضوع
custom-words = مخصصة
no-clock = بلا مؤقت
mode-classic = كلاسيكي
mode-daily = لغز اليوم

ready = هل نبدأ؟
start = لنبدأ
lesson-untimed =
    { $count ->
        [zero] { $count } كلمة، بلا مؤقت.
        [one] كلمة واحدة، بلا مؤقت.
        [two] كلمتان، بلا مؤقت.
        [few] { $count } كلمات، بلا مؤقت.
        [many] { $count } كلمة، بلا مؤقت.
       *[other] { $count } كلمة، بلا مؤقت.
    }
lesson-timed =
    { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }، ولكل كلمة { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.
your-pace = إيقاعك
pace-more-time = وقت أطول
pace-move-by-move = خطوة بخطوة
pace-change = تغيير الإيقاع
pace-note-longer =
    { $times ->
        [zero] لك { $times } ضعف الوقت المعتاد.
        [one] لك الوقت المعتاد.
        [two] لك ضعف الوقت المعتاد.
        [few] لك { $times } أضعاف الوقت المعتاد.
        [many] لك { $times } ضعفًا من الوقت المعتاد.
       *[other] لك { $times } ضعف الوقت المعتاد.
    }
pace-note-endless = لا يوجد مؤقت لك.
paused = استراحة
paused-note = على مهلك. لعبتك بانتظارك.
paused-unsaved = لعبة السائق الآلي لا تُحفظ، فتنتهي عند المغادرة.
given-up = انسحبت من تلك اللعبة.
new-game = لعبة جديدة
start-over = من البداية
modes = الأنماط
modes-of = الأنماط: { $game }

seconds-left = الثواني الباقية
ten-seconds-left = عشر ثوانٍ أو أقل.
thirty-seconds-left = ثلاثون ثانية أو أقل.
time-up = انتهى الوقت!
word-of-words = الكلمة { $number } من { $words }
words-of-words =
    { $met ->
        [zero] { $won } من { $met } كلمة
        [one] { $won } من كلمة واحدة
        [two] { $won } من كلمتين
        [few] { $won } من { $met } كلمات
        [many] { $won } من { $met } كلمة
       *[other] { $won } من { $met } كلمة
    }
type-a-letter = كتابة حرف
letters = الحروف
tiles = القطع
word-so-far = الكلمة حتى الآن: { $letters }
spoken-blank = فراغ
spoken-space = مسافة
key-right = { $face }، صحيح
key-wrong = { $face }، خطأ
tile-used = { $face }، مستخدم
other-alphabet = الحرف { $letter } ليس من أبجدية هذه الكلمة. لم يُخصم شيء.
clue = تلميح
clue-none = ليس لهذه الكلمة تلميح. لم يُخصم شيء.
clue-taken = التلميح لديك بالفعل.
clue-fetching = جارٍ إحضار التلميح…
clue-failed = تعذّر تحميل التلميح: { $cause }. يمكنك المحاولة من جديد.

key-space = مسافة
key-enter = Enter
key-backspace = Backspace

final-score = النتيجة النهائية
result-list = قائمة الكلمات «{ $name }»
result-given-up = انسحاب
play-again = مرة أخرى
play-on = متابعة اللعب
retry = مرة أخرى
more = المزيد
sound-offer = بالصوت؟
more-dailies = ألغاز أخرى
play-todays-puzzle = إلى لغز اليوم
your-name = اسمك
share-no-spoilers = مشاركة دون الحل
rank-first-game = أول لعبة لك هنا
rank-first-score = المركز الأول: أول نتيجة لك
rank-record = رقم قياسي جديد! المركز الأول من { $of }
rank-personal-best = أفضل نتيجة لك! المركز { $rank } من { $of }
rank-place = المركز { $rank } من { $of }
rank-assisted-best = أفضل لعبة لك بمساعدة!
rank-streak = السلسلة { $days }
unranked-assisted = خارج التصنيف: بمساعدة
unranked-seeded = خارج التصنيف: توزيع محدد
unranked-custom = خارج التصنيف: كلمات مخصصة
unranked-challenge = خارج التصنيف: توزيع معروف
unranked-archive = خارج التصنيف: من الأرشيف
unranked-shared = خارج التصنيف: عدة لاعبين

challenge-title = تحدٍّ
challenge-a-friend = تحدّي صديق
your-friend = صديقك
your-ghost = شبحك
you = أنت
contest-won =
    { $kind ->
        [ghost] فزت على شبحك!
        [nameless] فزت على صديقك!
       *[named] فزت على { $rival }!
    }
contest-drawn = تعادل!
contest-lost = الفوز هذه المرة من نصيب { $rival }
target-scored = نتيجة { $sender }: { $score }
target-assisted = بمساعدة
target-checked = تم التحقق بالإعادة
target-unchecked = دون تحقق
target-beaten = تفوقت بفارق { $margin }!
target-equalled = تعادل تام!
target-missed = نتيجتك أقل بفارق { $margin }
race = سباق
race-no-ghost = ليس لهذه اللعبة شبح للسباق.

replay = الإعادة
replay-of = الإعادة: { $game }
replay-position = الموضع
replay-time = { $now } / { $length }
replay-speed = السرعة { $speed }
speed-half = ½×
