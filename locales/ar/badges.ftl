badges-count = حصلت على { $earned } من { $all }
badges-general = الألعاب الثلاث
badge-earned = حصلت عليه في { $date }
badge-not-yet = ما زال بانتظارك
badge-unlocks = يفتح: { $prize }
badge-use = استخدام { $prize }
badge-new =
    { $count ->
        [zero] أوسمة جديدة: { $names }
        [one] وسام جديد: { $names }
        [two] وسامان جديدان: { $names }
        [few] أوسمة جديدة: { $names }
        [many] أوسمة جديدة: { $names }
       *[other] أوسمة جديدة: { $names }
    }
badge-unlocked = أصبح لديك: { $prizes }
badge-name =
    { $id ->
        [first-word] أول كلمة
        [three-words] ثلاثية
        [flawless] بلا أخطاء
        [close-call] في آخر لحظة
        [hard-words] سحر الكلمات
        [streak-five] فوز بعد فوز
        [streak-fifteen] بلا توقف
        [outwitted] أذكى من الماكر
        [stumped] لغز محيّر
        [duellist] روح المبارزة
        [snack] وجبة خفيفة
        [feast] وليمة
        [giant] عملاق
        [full-board] امتلأ المكان
        [marathon] ماراثون
        [globetrotter] حول العالم
        [explorer] استكشاف
        [home-time] إلى البيت
        [rival] مباراة رائعة
        [champion] بطولة
        [unscrambled] انحلّت العقدة
        [quick] سرعة البديهة
        [perfect-ten] عشرة على عشرة
        [hundred-words] دودة الكتب
        [tough-tiles] قطع صعبة
        [hunter] صيد ثمين
        [all-rounder] مواهب متعددة
        [full-day] يوم كامل
        [three-days] ثلاثة أيام متتالية
        [week] أسبوع كامل
        [curious] حب الاستطلاع
        [challenger] روح التحدي
       *[other] { $id }
    }
badge-task =
    { $id ->
        [first-word] تخمين كلمة.
        [three-words] تخمين ثلاث كلمات.
        [flawless] تخمين كلمة بلا أي خطأ.
        [close-call] تخمين كلمة بعد ستة أخطاء أو أكثر.
        [hard-words] تخمين خمس كلمات صعبة.
        [streak-five] الوصول إلى خمس كلمات في «السلسلة».
        [streak-fifteen] الوصول إلى 15 كلمة في «السلسلة».
        [outwitted] الفوز في نمط «الماكر».
        [stumped] اختيار كلمة يعجز الحاسوب عن تخمينها.
        [duellist] لعب مبارزة مع صديق.
        [snack] الوصول إلى الطول 10.
        [feast] الوصول إلى الطول 25 في «أركيد» أو «بلا حدود».
        [giant] الوصول إلى الطول 60 في «أركيد» أو «بلا حدود».
        [full-board] ملء اللوحة في «أركيد» أو «بلا حدود».
        [marathon] جمع 500 نقطة في نمط «كلاسيكي».
        [globetrotter] الوصول إلى الطول 20 في «بلا حدود».
        [explorer] اجتياز ثلاث مراحل.
        [home-time] اجتياز 24 مرحلة.
        [rival] الفوز على الحاسوب في «المواجهة».
        [champion] الفوز على الحاسوب الصعب في «المواجهة».
        [unscrambled] حل كلمة.
        [quick] حل ثماني كلمات في لعبة واحدة من نمط «كلاسيكي».
        [perfect-ten] حل الكلمات العشر كلها في «على مهل».
        [hundred-words] حل 100 كلمة أو العثور عليها.
        [tough-tiles] حل خمس كلمات صعبة في لعبة واحدة.
        [hunter] الوصول إلى الجولة الثالثة في «صيد الكلمات».
        [all-rounder] لعب الألعاب الثلاث كلها.
        [full-day] لعب الألغاز اليومية الثلاثة في يومها.
        [three-days] الفوز بلغز يومي ثلاثة أيام متتالية.
        [week] الفوز بلغز يومي سبعة أيام متتالية.
        [curious] تجربة عشرة أنماط مختلفة.
        [challenger] قبول تحدٍّ، أو سباق مع شبحك.
       *[other] { $id }
    }
look-name =
    { $id ->
        [green] أخضر
        [berry] توتي
        [tiger] نمري
        [coral] مرجاني
        [golden] ذهبي
        [lawn] عشب
        [beach] شاطئ
        [space] فضاء
        [ice] جليد
        [cat] قطة
        [sandcastle] قلعة رمل
        [dragon] تنين
       *[other] { $id }
    }
prize-name =
    { $id ->
        [berry] الثعبان التوتي
        [tiger] الثعبان النمري
        [coral] الثعبان المرجاني
        [golden] الثعبان الذهبي
        [beach] لوحة الشاطئ
        [space] لوحة الفضاء
        [ice] لوحة الجليد
        [cat] صورة القطة
        [sandcastle] صورة قلعة الرمل
        [dragon] صورة التنين
       *[other] { $id }
    }
