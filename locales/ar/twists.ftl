twists-line = اثنتا عشرة حيلة نمزجها كما نشاء.
twists-choose = لنمزج ما نشاء من الحيل
twists-at-once = التفاح على اللوحة
twists-surprise = مفاجأة
twists-week = مزيج الأسبوع
twists-only-apples = تظهر عدة تفاحات معًا. يكبر ثعبانك بأكلها، وعليك ملء اللوحة.
twists-many =
    { $count ->
        [zero] { $count } حيلة في آن واحد! صورها تحت اللوحة، وقواعدها في الخيارات.
        [one] حيلة واحدة في آن واحد! صورها تحت اللوحة، وقواعدها في الخيارات.
        [two] حيلتان في آن واحد! صورها تحت اللوحة، وقواعدها في الخيارات.
        [few] { $count } حيل في آن واحد! صورها تحت اللوحة، وقواعدها في الخيارات.
        [many] { $count } حيلة في آن واحد! صورها تحت اللوحة، وقواعدها في الخيارات.
       *[other] { $count } حيلة في آن واحد! صورها تحت اللوحة، وقواعدها في الخيارات.
    }
edges = الحواف
edges-closed = مغلقة
edges-open = مفتوحة
twist-name =
    { $twist ->
        [walls] الجدران
        [portals] البوابات
        [flip] بالمقلوب
        [runaway] الهروب
        [keys] المفاتيح
        [boxes] الصناديق
        [poison] السم
        [statues] التماثيل
        [dark] الظلام
        [mirror] المرآة
        [gaps] الفجوات
       *[peaceful] بأمان
    }
twist-help =
    { $twist ->
        [walls] مع كل تفاحة يرتفع جدار.
        [portals] يدخل ثعبانك في تفاحة ويخرج من توأمها.
        [flip] مع كل تفاحة يتبادل رأسك وذيلك مكانيهما.
        [runaway] للتفاح أرجل يهرب بها.
        [keys] عليك إحضار المفتاح لفتح القفص.
        [boxes] عليك دفع الصندوق إلى هدفه لفتح القفص.
        [poison] الفطر السام يُفقدك تفاحة.
        [statues] كل تفاحة تترك نسخة حجرية منك.
        [dark] لا يظهر إلا ما يضيئه فانوسك.
        [mirror] انعكاسك يأكل عنك. حذارِ من لمسه.
        [gaps] يمكنك عبور جسمك من فجواته.
       *[peaceful] لا خوف من الاصطدام. ما عليك إلا أكل التفاح.
    }
twist-news =
    { $news ->
        [jumped] عبرت البوابة!
        [flipped] انعكس الاتجاه!
        [bolted] إنها تهرب!
        [key] المفتاح معك.
        [pushed] تحرّك الصندوق.
        [delivered] الصندوق في مكانه.
        [broke] انكسر الصندوق. إليك غيره.
        [poisoned] يا للأسف! ضاعت تفاحة.
        [petrified] يتشكّل تمثال خلفك.
        [flared] توهّج فانوسك.
        [reflection] أكلها انعكاسك.
        [crossed] عبرت الفجوة.
       *[bumped] اصطدام! عليك الانعطاف للمتابعة.
    }

twist-thing =
    { $thing ->
        [apple] تفاحة
        [portal] تفاحة البوابة
        [cage] تفاحة في قفص
        [key] مفتاح
        [box] صندوق
        [toadstool] فطر سام
        [statue] تمثال
        [reflection] انعكاسك
        [darkness] ظلام
        [new-wall] جدار جديد
        [wall] جدار
        [edge] الحافة
       *[body] جسمك
    }
twist-push =
    { $way ->
        [up] موضع دفع الصندوق إلى الأعلى (الدفعات الباقية: { $pushes })
        [right] موضع دفع الصندوق إلى اليمين (الدفعات الباقية: { $pushes })
        [down] موضع دفع الصندوق إلى الأسفل (الدفعات الباقية: { $pushes })
       *[left] موضع دفع الصندوق إلى اليسار (الدفعات الباقية: { $pushes })
    }
outlook-thing = { $thing }: { $way }.
outlook-here = { $thing }: هنا.
twist-run-next = في الخانة التالية { $thing }
twist-run = مفتوح لمسافة { $clear }، ثم { $thing }
twist-run-jump = مفتوح لمسافة { $clear } مع قفزة عند الخطوة { $step }، ثم { $thing }
words-no-letter = لا يوجد حرف

snake-twists-ahead = كانت هذه آخر متاهة عادية. في المتاهات التالية حيل.
snake-grand-finale = بدأت العطلة!

snake-seat-first = الثعبان الأخضر
snake-seat-third = الثعبان الثالث
snake-seat-fourth = الثعبان الرابع
snake-seat-person = شخص
snake-seat-nobody = لا أحد
snake-steers-with =
    { $person ->
        [1] { $side }: W وA وS وD.
        [2] { $side }: مفاتيح الأسهم.
        [3] { $side }: I وJ وK وL.
       *[other] { $side }: T وF وG وH.
    }
snake-steer-pads = لكل لاعب أزرار أسهم خاصة به.
snake-steer-gamepads = تعمل أذرع التحكم أيضًا، ذراع لكل لاعب.

snake-words-line = لنأكل الكلمة حرفًا حرفًا.
words-word = الكلمة
words-slips = الأخطاء
words-look = أنظر وأتذكّر: { $word }
words-right = { $letter }، صحيح!
words-wrong = ليس { $letter }.
words-spelled = { $word }!
words-done = أكلت كل الكلمات!
words-flawless = { $count } من { $words } بلا خطأ
words-tricky = للمراجعة: { $words }.
