settings-look = المظهر والصوت
settings-controls = التحكم
settings-credits = تبقى اختياراتك في هذا المتصفح. الكلمات الإنجليزية من { $source }، من إعداد كيفن أتكينسون وآخرين؛ ومصادر اللغات الأخرى والصور مذكورة في «التراخيص».
settings-word-source = SCOWL
settings-licences = التراخيص

switch-off = إيقاف
switch-on = تشغيل
match-device = حسب الجهاز
setting-theme = المظهر
theme-light = فاتح
theme-dark = داكن
setting-sound = الصوت
setting-motion = الحركة
motion-full = كاملة
motion-reduced = مخففة
setting-stretch = المؤقت في ألعاب الكلمات
setting-stretch-note = مع الوقت الأطول تُحسب النقاط كما في الوقت المعتاد. تحمل هذه الألعاب علامة «بمساعدة».
stretch-times =
    { $times ->
        [1] المعتاد
        [2] ضعف الوقت
       *[other] { $times }×
    }
setting-by-move = الثعبان خطوة بخطوة
setting-by-move-note = يتحرك الثعبان خطوة مع كل ضغطة، ويخبرك بما أمامه وبمكان التفاحة. تحمل هذه الألعاب علامة «بمساعدة».
setting-keys = ترتيب المفاتيح
keys-qwerty = QWERTY
keys-azerty = AZERTY
keys-qwertz = QWERTZ
keys-alphabetical = أبجدي
setting-pad = أسهم على الشاشة للثعبان
setting-letters = تعمل مفاتيح الحروف
reach-screen = في أي مكان في اللعبة
reach-focus = على الكلمة أو اللوحة فقط
setting-picture = صورة الرجل المشنوق
picture-gallows = مشنقة
picture-balloons = بالونات
picture-snowman = رجل الثلج
setting-allowance = الأخطاء المسموح بها

links = الروابط
links-open-one = فتح رابط من نسخة أخرى
links-open = فتح
links-not-ours = هذا ليس رابط Recess: ليس فيه الرمز #.
links-site = عنوان موقع Recess المستخدم في روابطك
links-bad-site = يبدأ عنوان الويب بـ ⁦https://⁩.
setting-vibration = الاهتزاز في الثعبان
setting-skin = الثعبان
setting-ground = ألوان اللوحة
setting-more-looks = الأوسمة تفتح أشكالًا أكثر
