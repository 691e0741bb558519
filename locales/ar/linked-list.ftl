linked-list-lead = الثعبان { $term }: سلسلة من العُقد، تحمل كل عقدة قيمة وتشير إلى التي تليها. والقائمتان هنا من النوع نفسه الذي تستخدمه اللعبة.
linked-list-term = قائمة مترابطة
node-head = الرأس
node-tail = الذيل
node-head-and-tail = الرأس، الذيل
node-popped = أُزيلت

word-chain-title = قائمة كلمات
word-chain-lead = الإضافة خطوة واحدة مهما طالت القائمة. أما البحث فيسير من الرأس حتى أول تطابق تام، مع التفريق بين الحروف الكبيرة والصغيرة.
word-chain = الكلمات، من الرأس إلى الذيل
word-chain-to-add = كلمة لإضافتها
word-chain-add = إضافة
word-chain-to-find = كلمة للبحث عنها
word-chain-find = بحث
word-chain-empty = القائمة فارغة. يمكنك إضافة كلمة.
word-chain-type-first = عليك كتابة كلمة أولًا.
word-chain-added = أُضيفت { $word } عند الرأس.
word-chain-found = كلمة { $word } في الموضع { $position }.
word-chain-not-found =
    { $count ->
        [zero] لم يُعثر على { $word } بعد فحص { $count } عقدة.
        [one] لم يُعثر على { $word } بعد فحص عقدة واحدة.
        [two] لم يُعثر على { $word } بعد فحص عقدتين.
        [few] لم يُعثر على { $word } بعد فحص { $count } عُقد.
        [many] لم يُعثر على { $word } بعد فحص { $count } عقدة.
       *[other] لم يُعثر على { $word } بعد فحص { $count } عقدة.
    }

stepper-title = قائمة الثعبان
stepper-lead = كل خطوة تضيف رأسًا جديدًا وتزيل الذيل. أما العُقد التي بينهما فلا تتحرك أبدًا.
stepper-chain = خانات الثعبان، بالصف والعمود
stepper-begin = ضغطة على سهم تحرّك الثعبان خطوة واحدة.
stepper-moved = أُضيفت { $head } رأسًا، وأُزيلت { $tail } من الذيل.
stepper-ate = أُضيفت { $head } رأسًا. أكل الثعبان التفاحة، فبقي الذيل.
stepper-no-turning-back = لا يستطيع الثعبان أن يرجع إلى الخلف.
stepper-bitten = عضّ نفسه، فإليك ثعبانًا جديدًا.
stepper-full = ضاق به المكان، فإليك ثعبانًا جديدًا.
