page-name = Recess
home-title = Recess: الرجل المشنوق والثعبان وترتيب الحروف
page-description = ثلاث ألعاب سريعة في صفحة واحدة. بلا إعلانات ولا حسابات ولا تتبّع.
page-install-description = الرجل المشنوق والثعبان وترتيب الحروف. بلا إعلانات ولا حسابات ولا تتبّع.
page-loading = جارٍ التحميل…
page-needs-javascript = يحتاج Recess إلى JavaScript وWebAssembly. يُرجى تفعيل JavaScript، ثم إعادة تحميل الصفحة.

page-failure-heading = يا للأسف!
page-failure-unsupported = يحتاج Recess إلى تفعيل WebAssembly، في Chrome 111 أو Safari 16.2 أو Firefox 125 أو أحدث.
page-failure-not-loaded = تعذّر تحميل Recess. يُرجى التحقق من الاتصال، ثم إعادة تحميل الصفحة.
page-failure-crashed = حدث خطأ وتوقف Recess. يمكنك إعادة تحميل الصفحة لمتابعة اللعب.
page-failure-reload = إعادة التحميل

page-moved-label = هذا العنوان
page-moved = انتقل Recess، ولن تتلقى هذه النسخة أي تحديثات. نتائجك وقوائمك لا تنتقل وحدها.
page-redirected = يبدو أن Recess قد انتقل، ولن تتلقى هذه النسخة أي تحديثات. نتائجك وقوائمك لا تنتقل وحدها.
page-gone = لم يعد Recess في هذا العنوان. تعمل هذه النسخة إلى أن يمسحها متصفحك.
page-moved-export = تصدير بياناتك
page-moved-address = العنوان الجديد:
page-moved-follow = إلى أين يقود هذا العنوان؟
page-moved-dismiss = إخفاء

page-licences-title = تراخيص Recess وما فيه من كلمات وشيفرة برمجية
page-licences-words = قوائم الكلمات، من SCOWL
page-licences-language-names = الأبجديات والكلمات المصوّرة وأسماء اللغات، من Unicode Common Locale Data Repository
page-licences-other-words = قوائم كلمات اللغات الأخرى
page-licences-pictures = الصور، من مجموعة Fluent Emoji لشركة Microsoft
page-licences-lists = قوائم الإملاء الجاهزة
page-licences-typeface = خط Andika
page-licences-rust = المكتبة القياسية للغة Rust
page-licences-standard = حقوق النشر للمؤلفين المذكورين أعلاه، وهم يتيحون عملهم بهذه الشروط.
