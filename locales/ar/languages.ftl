own-name = العربية

settings-language = اللغة
setting-interface = الواجهة والرسائل
setting-words = لغة الكلمات
setting-words-note = يمكن أن تختلف عن لغة الواجهة. والكلمات المصوّرة، في خيارات اللعبة، متاحة بلغات أكثر بكثير.
option-pictures = كلمات مصوّرة
option-pictures-note = تلميح كل كلمة صورة.
settings-language-credits = الترجمات والتلميحات كتبها نموذج ذكاء اصطناعي، ولم يراجعها أحد من أهل اللغة. إن وجدت خطأً، فيُرجى إرساله إلى من يدير هذا الموقع، أو إلى صفحة مشكلات المشروع.
settings-send-correction = إرسال تصحيح

picture-of-word = صورة للكلمة
picture-named = صورة: { $name }
keys-decoys = الرموز أكثر من أن تُعرض كلها، لذلك تظهر رموز الكلمة بين رموز أخرى للتمويه.
keys-digraphs = لإدخال حرف مثل { $letter }، عليك كتابة أجزائه بسرعة.

list-language = لغة الكلمات
list-language-note = تحدد المفاتيح، والقاموس، وأي الحروف ذات العلامات تُعدّ حرفًا واحدًا.

language-unknown = لا يعرف Recess لغة رمزها «{ $tag }».
language-no-words = ليس في Recess كلمات لهذه اللعبة بهذه اللغة: { $language }. أما قائمة الكلمات فيمكن أن تكون بأي لغة.
language-no-pictures = ليس في Recess كلمات مصوّرة بهذه اللغة: { $language }.
language-not-included = أُعدّت هذه النسخة من Recess دون هذه اللغة: { $language }.
interface-unknown = ليس في Recess واجهة بلغة رمزها «{ $tag }».
interface-failed = تعذّر تحميل الواجهة بلغتك: { $cause }.
