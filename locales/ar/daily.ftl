daily-title = الألغاز اليومية
daily-puzzles = ألغاز هذا اليوم
daily-today = اليوم، { $date }
daily-midnight = تصل ألغاز جديدة عند منتصف الليل.
daily-past-note = لا يُحسب اللغز في السلسلة إلا في يومه، أو خلال ثلاث ساعات من بدئه في ذلك اليوم.
daily-not-out = لغز { $date } لم يصدر بعد: تاريخ اليوم { $today }.
daily-won = فزت · { $score }
daily-played = لعبت · { $score }
daily-streak = السلسلة { $current } · الأفضل { $best }

daily-archive = الأرشيف
daily-earlier-month = الشهر السابق
daily-later-month = الشهر التالي
daily-day = { $date }: لعبت { $played } من { $puzzles }

daily-share = مشاركة دون كشف الحل
daily-share-heading = Recess { $day }
daily-share-result = { $game } { $squares } { $score }
daily-share-streak =
    { $days ->
        [zero] { $game } { $squares } { $score } 🔥{ $days } يوم
        [one] { $game } { $squares } { $score } 🔥يوم واحد
        [two] { $game } { $squares } { $score } 🔥يومان
        [few] { $game } { $squares } { $score } 🔥{ $days } أيام
        [many] { $game } { $squares } { $score } 🔥{ $days } يومًا
       *[other] { $game } { $squares } { $score } 🔥{ $days } يوم
    }
