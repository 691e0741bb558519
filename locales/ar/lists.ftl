list-missing = هذه القائمة ليست في هذا المتصفح. لإرسال قائمة، يُرجى استخدام زر «مشاركة» الخاص بها.
lists-keep-safe = تبقى القوائم في هذا المتصفح، ويحذفها Safari بعد سبعة أيام بلا زيارة. يمكنك { $link } للحفاظ عليها.

editor-title = إنشاء قائمة
editor-words = الكلمات، ومع كل كلمة تلميح إن شئت
editor-example =
    كوكب - يدور حول نجم
    مذنب - كرة من الجليد لها ذيل
    ثقب أسود
editor-choose-file = اختيار ملف
editor-drop-file = أو إفلاته هنا: XLSX أو CSV أو TSV أو TXT
editor-name = اسم القائمة
editor-new-list = قائمة جديدة
editor-save-as-new = حفظ في قائمة جديدة
editor-replace = استبدال «{ $name }»
editor-too-long = هذا النص أطول من أن يُعرض هنا. كلماته ظاهرة في المعاينة، ويمكن حفظها.
editor-not-kept = هذا النص أطول من أن يبقى مسودة. يُرجى حفظه قبل المغادرة أو إعادة التحميل.
editor-no-words = يُرجى إضافة كلمة واحدة على الأقل أولًا.
list-default-name = كلماتي

saved-lists-title = قوائمك
list-saved = حُفظت «{ $name }».
list-saved-beside = { $news } كانت القائمة قد عُدّلت في علامة تبويب أخرى، لذلك هذه قائمة جديدة.
list-not-stored = تعذّر حفظ «{ $name }»، وستضيع عند إغلاق هذه الصفحة. يُرجى توفير مساحة، أو حفظها في ملف.
list-editing = جارٍ تعديل «{ $name }».
list-copied = نُسخت «{ $name }».
list-copy-name = نسخة من { $name }
list-deleted = حُذفت «{ $name }».
list-started = بدأت قائمة جديدة.
list-file-read = قُرئ الملف { $file }.
list-pasted = قُرئ النص الملصق.

list-too-large = الحجم أكبر من { $megabytes } ميغابايت. يُرجى لصق الكلمات وتلميحاتها فقط.
list-file-no-words = لا توجد كلمات في { $file }.
list-paste-no-words = لا توجد كلمات في النص الملصق.
list-too-many =
    { $most ->
        [zero] في هذه القائمة أكثر من { $most } كلمة. يُرجى تقسيمها إلى قوائم أقصر.
        [one] في هذه القائمة أكثر من كلمة واحدة. يُرجى تقسيمها إلى قوائم أقصر.
        [two] في هذه القائمة أكثر من كلمتين. يُرجى تقسيمها إلى قوائم أقصر.
        [few] في هذه القائمة أكثر من { $most } كلمات. يُرجى تقسيمها إلى قوائم أقصر.
        [many] في هذه القائمة أكثر من { $most } كلمة. يُرجى تقسيمها إلى قوائم أقصر.
       *[other] في هذه القائمة أكثر من { $most } كلمة. يُرجى تقسيمها إلى قوائم أقصر.
    }
list-document = لا يستطيع Recess قراءة هذا الملف، وهو جدول بيانات أو مستند أو ملف PDF. يُرجى فتحه ونسخ الكلمات ولصقها هنا.
list-not-text = هذا ليس ملفًا نصيًا. يُرجى اختيار ملف XLSX أو CSV أو TSV أو TXT، أو لصق الكلمات هنا.

preview = معاينة
preview-empty = ستظهر كلماتك هنا
preview-tally =
    { $count ->
        [zero] { $count } كلمة، وتم تخطي { $skipped }
        [one] كلمة واحدة، وتم تخطي { $skipped }
        [two] كلمتان، وتم تخطي { $skipped }
        [few] { $count } كلمات، وتم تخطي { $skipped }
        [many] { $count } كلمة، وتم تخطي { $skipped }
       *[other] { $count } كلمة، وتم تخطي { $skipped }
    }
preview-unmixable =
    { $count ->
        [zero] لا يمكن خلط حروف { $words }، لذلك ستظهر كما هي في «ترتيب الحروف» وورقة العمل.
        [one] لا يمكن خلط حروف { $words }، لذلك ستظهر كما هي في «ترتيب الحروف» وورقة العمل.
        [two] لا يمكن خلط حروف { $words }، لذلك ستظهران كما هما في «ترتيب الحروف» وورقة العمل.
        [few] لا يمكن خلط حروف { $words }، لذلك ستظهر كما هي في «ترتيب الحروف» وورقة العمل.
        [many] لا يمكن خلط حروف { $words }، لذلك ستظهر كما هي في «ترتيب الحروف» وورقة العمل.
       *[other] لا يمكن خلط حروف { $words }، لذلك ستظهر كما هي في «ترتيب الحروف» وورقة العمل.
    }
skipped = ما تم تخطيه
skipped-title = السطر { $line }، «{ $text }»، هو اسم القائمة.
skipped-heading = السطر { $line }، «{ $text }»، عنوان.
skipped-note = السطر { $line }، «{ $text }»، ملاحظة.
skipped-repeat = السطر { $line }، «{ $text }»، يكرر كلمة من السطر { $first }.
skipped-no-word = السطر { $line }، «{ $text }»، ليس فيه كلمة.
skipped-no-letters = السطر { $line }، «{ $text }»، فيه كلمة بلا حروف.
skipped-long-word =
    { $most ->
        [zero] السطر { $line }، «{ $text }»، فيه كلمة أطول من { $most } حرف.
        [one] السطر { $line }، «{ $text }»، فيه كلمة أطول من حرف واحد.
        [two] السطر { $line }، «{ $text }»، فيه كلمة أطول من حرفين.
        [few] السطر { $line }، «{ $text }»، فيه كلمة أطول من { $most } أحرف.
        [many] السطر { $line }، «{ $text }»، فيه كلمة أطول من { $most } حرفًا.
       *[other] السطر { $line }، «{ $text }»، فيه كلمة أطول من { $most } حرف.
    }
skipped-long-clue =
    { $most ->
        [zero] السطر { $line }، «{ $text }»، فيه تلميح أطول من { $most } حرف.
        [one] السطر { $line }، «{ $text }»، فيه تلميح أطول من حرف واحد.
        [two] السطر { $line }، «{ $text }»، فيه تلميح أطول من حرفين.
        [few] السطر { $line }، «{ $text }»، فيه تلميح أطول من { $most } أحرف.
        [many] السطر { $line }، «{ $text }»، فيه تلميح أطول من { $most } حرفًا.
       *[other] السطر { $line }، «{ $text }»، فيه تلميح أطول من { $most } حرف.
    }
skipped-lost-letter = السطر { $line }، «{ $text }»، فيه حرف ضاع عند حفظ الملف.
skipped-more = و{ $count } غيرها.

question-opening = أول ما في القائمة
question-lines = السطران المتتاليان هما
question-notes = السطر المختلف عن غيره هو
question-cells = السطر المكوّن من عدة أجزاء هو
question-spaces = السطر الذي فيه مسافات هو
question-label = السطر الذي فيه نقطتان أو شرطة هو
question-words = مكان الكلمات
question-clues = مكان التلميحات
question-capital = الحرف الكبير من i هو
answer-word-to-play = كلمة للعب
answer-heading = اسم القائمة أو عنوان
answer-note = ملاحظة تُستبعد
answer-two-words = كلمتان للعب
answer-word-and-clue = كلمة وتلميحها
answer-several-words = عدة كلمات
answer-one-phrase = عبارة واحدة
answer-title-then-words = اسم القائمة، ثم كلمات
answer-word-then-clue = كلمة، ثم تلميحها
answer-clue-then-word = تلميح، ثم كلمته
answer-column = العمود الذي أوله «{ $start }»
answer-no-column = لا يوجد عمود
answer-plain-capital = I، كما في الإنجليزية
answer-dotted-capital = İ، كما في التركية
encoding-question = إن بدت الحروف غريبة، فيمكن قراءة الملف بترميز
encoding-none = اختيار ترميز
encoding-name =
    { $encoding ->
        [windows-1252] أوروبي غربي ({ $encoding })
        [macintosh] أوروبي غربي، ماك ({ $encoding })
        [windows-1250] أوروبي أوسط ({ $encoding })
        [ISO-8859-2] أوروبي أوسط ({ $encoding })
        [windows-1257] بلطيقي ({ $encoding })
        [ISO-8859-4] بلطيقي ({ $encoding })
        [ISO-8859-13] بلطيقي ({ $encoding })
        [windows-1251] سيريلي ({ $encoding })
        [x-mac-cyrillic] سيريلي، ماك ({ $encoding })
        [KOI8-U] سيريلي ({ $encoding })
        [IBM866] سيريلي ({ $encoding })
        [ISO-8859-5] سيريلي ({ $encoding })
        [windows-1253] يوناني ({ $encoding })
        [ISO-8859-7] يوناني ({ $encoding })
        [windows-1254] تركي ({ $encoding })
        [windows-1255] عبري ({ $encoding })
        [ISO-8859-8] عبري ({ $encoding })
        [windows-1256] عربي ({ $encoding })
        [ISO-8859-6] عربي ({ $encoding })
        [windows-1258] فيتنامي ({ $encoding })
        [windows-874] تايلاندي ({ $encoding })
        [Shift_JIS] ياباني ({ $encoding })
        [EUC-JP] ياباني ({ $encoding })
        [EUC-KR] كوري ({ $encoding })
        [GBK] صيني مبسط ({ $encoding })
        [Big5] صيني تقليدي ({ $encoding })
       *[other] يونيكود ({ $encoding })
    }

share-list = مشاركة هذه القائمة
handout-link = الرابط لتلاميذك
handout-try = تجربتها كتلميذ
handout-code = الرابط في رمز QR
handout-dense = هذا الرمز كثيف. الأفضل عرضه على الصف بملء الشاشة.
handout-enlarge = عرض الرمز بملء الشاشة
handout-large-code = الرمز بملء الشاشة
handout-no-code = هذه القائمة أطول من أن يتسع لها رمز QR، لكن رابطها يعمل.
handout-long-link = هذا الرابط أطول مما يقبله Google Classroom، وهو نحو 2000 حرف. يمكنك نشر القائمة هناك في ملف يفتحه التلاميذ من «قوائم الكلمات».
handout-no-link = هذه القائمة أطول من أن يتسع لها رابط. يمكن للتلاميذ فتح ملفها من «قوائم الكلمات».
handout-drop-clues = استبعاد التلميحات
handout-keep-clues = إرجاع التلميحات
handout-save = حفظ في ملف
term-game = اللعبة
term-clock = وقت كل كلمة
term-seconds = { $count } ث
term-minutes = { $count } د
term-picture = الصورة
term-clues = التلميحات
term-clues-shown = ظاهرة
term-clues-bought = عند الطلب، مع خصم
term-clues-left-out = مستبعدة
term-order = الترتيب
term-order-listed = كما في القائمة
term-order-shuffled = عشوائي
term-anagrams = كلمة أخرى من القطع نفسها
term-anagrams-count = تُحسب
term-anagrams-refused = لا تُحسب
term-accents = علامات الحروف
term-accents-forgiven = الحرف E يكشف É أيضًا
term-accents-matched = يجب أن تتطابق

pupil-hand-in = عليك كتابة اسمك، ثم عرض الرمز على معلمك أو إرسال الرابط.
pupil-link = رابط لمعلمي
pupil-name-first = عليك كتابة اسمك أولًا.
pupil-practise = التدرّب على ما فاتني
pupil-practice-mark = (تدريب)

waiting-title = نتائج تنتظر الإرسال
waiting-count =
    { $count ->
        [zero] { $count } نتيجة سابقة في الانتظار
        [one] نتيجة سابقة واحدة في الانتظار
        [two] نتيجتان سابقتان في الانتظار
        [few] { $count } نتائج سابقة في الانتظار
        [many] { $count } نتيجة سابقة في الانتظار
       *[other] { $count } نتيجة سابقة في الانتظار
    }
waiting-sent = نُسخ رابط { $name } أو أُرسل.
waiting-dismissed = أُخفيت نتيجة { $name }.

team-count =
    { $count ->
        [zero] { $count } فريق
        [one] فريق واحد
        [two] فريقان
        [few] { $count } فرق
        [many] { $count } فريقًا
       *[other] { $count } فريق
    }
projector-bad-teams = يلعب على جهاز العرض فريقان أو ثلاثة أو أربعة.
scoreboard = لوحة النتائج
full-screen = ملء الشاشة
team-name =
    { $team ->
        [1] الثعالب
        [2] الحيتان
        [3] الضفادع
       *[4] البوم
    }
team-to-play = دور { $team }
team-wins = فاز فريق { $team }!
teams-tie = تعادل بين { $teams }!

on-paper = على الورق
worksheet-and-key = ورقة العمل والإجابات
worksheet-print = طباعة
worksheet-mix = خلط من جديد
worksheet-back = إلى القوائم
worksheet-name = الاسم
worksheet-date = التاريخ
worksheet-task = أرتّب الحروف لأكوّن كل كلمة.
worksheet-key-of = الإجابات: { $list }
worksheet-or = أو { $word }

results-paste = يُرجى لصق روابط تلاميذك. لا يضر وجود نص آخر بينها.
results-found =
    { $count ->
        [zero] عُثر على { $count } نتيجة، وتم التحقق بالإعادة.
        [one] عُثر على نتيجة واحدة، وتم التحقق بالإعادة.
        [two] عُثر على نتيجتين، وتم التحقق بالإعادة.
        [few] عُثر على { $count } نتائج، وتم التحقق بالإعادة.
        [many] عُثر على { $count } نتيجة، وتم التحقق بالإعادة.
       *[other] عُثر على { $count } نتيجة، وتم التحقق بالإعادة.
    }
results-no-link = لا يوجد رابط نتيجة في هذا النص. يحصل التلميذ عليه من «رابط لمعلمي» في بطاقته الأخيرة، وفيه «⁦#/result/⁩».
results-pupil = التلميذ
results-right = الصحيح
results-got-it = من عرفوها
results-no-name = بلا اسم
results-more-time = وقت أطول
results-note = أصعب الكلمات تأتي أولًا. الرقم الصغير هو عدد الحروف الخاطئة والحروف المكشوفة. إن كثرت، حُسبت الكلمة «بمساعدة»، لا صحيحة.
results-export = تصدير CSV
results-file = نتائج { $list }.csv
csv-list = القائمة
csv-clock = المؤقت
csv-clock-assisted = بمساعدة
csv-clock-as-set = كما حُدّد
csv-out-of = من أصل
csv-slips = الأخطاء
