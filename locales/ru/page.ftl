page-name = Recess
home-title = Recess: Виселица, Змейка и Анаграммы
page-description = Три быстрые игры на одной странице. Без рекламы, регистрации и слежки.
page-install-description = Виселица, Змейка и Анаграммы. Без рекламы, регистрации и слежки.
page-loading = Загрузка…
page-needs-javascript = Для Recess нужны JavaScript и WebAssembly. Включи JavaScript и обнови страницу.

page-failure-heading = Ой!
page-failure-unsupported = Для Recess нужен включённый WebAssembly в Chrome 111, Safari 16.2, Firefox 125 или новее.
page-failure-not-loaded = Не удалось загрузить Recess. Проверь подключение и обнови страницу.
page-failure-crashed = Что-то пошло не так, и Recess не работает. Обнови страницу, чтобы играть дальше.
page-failure-reload = Обновить

page-moved-label = Этот адрес
page-moved = Сайт Recess переехал, и эта копия не обновляется. Твои результаты и списки сами не переедут.
page-redirected = Похоже, сайт Recess переехал, и эта копия не обновляется. Твои результаты и списки сами не переедут.
page-gone = По этому адресу Recess больше нет. Эта копия работает, только пока браузер её не удалит.
page-moved-export = Экспортировать данные
page-moved-address = Новый адрес:
page-moved-follow = Узнать, куда ведёт этот адрес
page-moved-dismiss = Скрыть

page-licences-title = Лицензии Recess, а также входящих в него слов и кода
page-licences-words = Списки слов из SCOWL
page-licences-language-names = Алфавиты, слова с картинками и названия языков из Unicode Common Locale Data Repository
page-licences-other-words = Списки слов других языков
page-licences-pictures = Картинки из Fluent Emoji компании Microsoft
page-licences-lists = Готовые списки слов по орфографии
page-licences-typeface = Шрифт Andika
page-licences-rust = Стандартная библиотека Rust
page-licences-standard = Авторские права принадлежат названным выше авторам, которые предоставляют свою работу на этих условиях.
