page-title = { $title } · Recess
home = الرئيسية
back = رجوع
close = إغلاق
cancel = إلغاء
save = حفظ
edit = تعديل
copy = نسخ
delete = حذف
share = مشاركة
undo = تراجع
undone = تم التراجع.
not-undone = لم يتم التراجع، لأنه تغيّر بعد ذلك.
dismiss = إخفاء
play = لعب
pause = إيقاف مؤقت
resume = متابعة
speed = السرعة
speed-times = { $times }×
percent = { $share }%
part-of-whole = { $part } من { $whole }
fraction = { $part }/{ $whole }
word-count =
    { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
letter-count =
    { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }

verdict-right = صحيح
verdict-wrong = خطأ
verdict-missed = لم تُحل

home-tagline = ثلاث ألعاب سريعة. بلا إعلانات ولا حسابات.
home-games = الألعاب
home-dailies = ألغاز اليوم
home-more = المزيد
home-stats = الإحصاءات
home-continue = متابعة
home-teachers = للمعلمين
home-teachers-line = قوائم كلمات وأوراق عمل ونتائج
home-daily = لغز اليوم في { $game }: { $state }
home-daily-to-play = بانتظارك
home-daily-begun = بدأ
home-daily-done = انتهى
home-daily-streak = { $days } على التوالي

load-failed = تعذّر تحميل جزء من Recess: { $cause }. يُرجى التحقق من الاتصال.
try-again = إعادة المحاولة

storage = التخزين
storage-blocked = هذا المتصفح يمنع التخزين، فلن يُحفظ شيء.
storage-full = مساحة التخزين ممتلئة، فلن يبقى الجديد بعد إغلاق هذه الصفحة.
storage-newer = حفظ إصدار أحدث من Recess بياناته هنا، فلا يمكن حفظ بعض التغييرات. يُرجى إعادة تحميل الصفحة للتحديث.
storage-set-aside = تلفت بعض البيانات المحفوظة ووُضعت جانبًا: { $things }. ستكون ضمن ملف التصدير.
stored-things =
    { $kind ->
        [result]
            { $count ->
                [zero] { $count } نتيجة
                [one] نتيجة واحدة
                [two] نتيجتان
                [few] { $count } نتائج
                [many] { $count } نتيجة
               *[other] { $count } نتيجة
            }
        [replay]
            { $count ->
                [zero] { $count } إعادة
                [one] إعادة واحدة
                [two] إعادتان
                [few] { $count } إعادات
                [many] { $count } إعادة
               *[other] { $count } إعادة
            }
        [list]
            { $count ->
                [zero] { $count } قائمة كلمات
                [one] قائمة كلمات واحدة
                [two] قائمتا كلمات
                [few] { $count } قوائم كلمات
                [many] { $count } قائمة كلمات
               *[other] { $count } قائمة كلمات
            }
        [game]
            { $count ->
                [zero] { $count } لعبة محفوظة
                [one] لعبة محفوظة واحدة
                [two] لعبتان محفوظتان
                [few] { $count } ألعاب محفوظة
                [many] { $count } لعبة محفوظة
               *[other] { $count } لعبة محفوظة
            }
       *[other]
            { $count ->
                [zero] { $count } عنصر صغير
                [one] عنصر صغير واحد
                [two] عنصران صغيران
                [few] { $count } عناصر صغيرة
                [many] { $count } عنصرًا صغيرًا
               *[other] { $count } عنصر صغير
            }
    }
export-your-data = تصدير بياناتك

share-named = { $label }: مشاركة
copy-named = { $label }: نسخ
copied = تم النسخ.
copy-by-hand = النص محدد: يمكنك نسخه يدويًا.
link-advice = لفتح هذا الرابط في مكان آخر، تلزم نسخة من recess.html يُلصق الرابط في إعداداتها. أو يمكنك { $link }.
link-advice-link = تحديد عنوان ويب

steering = التوجيه
arrow-up = أعلى
arrow-right = يمين
arrow-down = أسفل
arrow-left = يسار

difficulty-easy = سهل
difficulty-normal = متوسط
difficulty-hard = صعب
category-name =
    { $id ->
        [animals] الحيوانات
        [arts-and-crafts] الفنون والأشغال
        [birds] الطيور
        [body] الجسم
        [bugs] الحشرات
        [buildings-and-places] المباني والأماكن
        [clothes] الملابس
        [countries] البلدان
        [fairy-tales] الحكايات
        [family-and-friends] العائلة والأصدقاء
        [feelings] المشاعر
        [food-and-drink] الطعام والشراب
        [fruit-and-vegetables] الفواكه والخضار
        [home] البيت
        [jobs] المهن
        [kitchen] المطبخ
        [landscape] الطبيعة
        [music] الموسيقى
        [numbers-and-shapes] الأعداد والأشكال
        [plants] النباتات
        [school] المدرسة
        [science] العلوم
        [sea-life] عالم البحار
        [space] الفضاء
        [sports] الرياضة
        [technology] التقنية
        [tools] الأدوات
        [toys-and-games] الدمى والألعاب
        [transport] المواصلات
        [weather] الطقس
       *[other] { $id }
    }

lists-title = قوائم الكلمات
list-title = قائمة كلمات
on-the-projector = على جهاز العرض
results-title = نتائج الصف
stats-title = إحصاءاتك
badges-title = الأوسمة
linked-list-title = كيف يعمل الثعبان
settings-title = الإعدادات
spell = الإملاء
spell-step =
    { $id ->
        [look] أنظر
        [build] أركّب
        [fill] أكمل
        [recall] أتذكّر
        [test] اختبار
       *[ladder] كل السلّم
    }
say = استماع
not-found-title = هذا الرابط لا يفتح
back-to-games = العودة إلى الألعاب
no-such-words = لا توجد كلمات كهذه.
missing-game = هذه اللعبة ليست في سجل هذا المتصفح. لإرسال لعبة إلى صديق، يمكنك استخدام رابط التحدي الخاص بها.
missing-replay = حُذفت إعادة هذه اللعبة لتوفير مساحة. ما زالت نتيجتها في سجلك.
fetch-network = فشل الاتصال
fetch-status = ردّ الخادم بالخطأ { $status }
fetch-damaged = وصل الملف تالفًا
