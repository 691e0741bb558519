own-name = Русский

settings-language = Язык
setting-interface = Меню и сообщения
setting-words = Язык слов
setting-words-note = Он может отличаться от языка меню. У слов с картинками (в параметрах игры) языков гораздо больше.
option-pictures = Слова с картинками
option-pictures-note = Подсказка к каждому слову — картинка.
settings-language-credits = Переводы и подсказки написаны нейросетью, и носители языка их не проверяли. Если найдёшь ошибку, сообщи о ней владельцу сайта или в трекер задач проекта.
settings-send-correction = Сообщить об ошибке

picture-of-word = Картинка к слову
picture-named = Картинка: { $name }
keys-decoys = Знаков слишком много, чтобы показать все, поэтому нужные спрятаны среди лишних.
keys-digraphs = Чтобы ввести такую букву, как { $letter }, быстро набери её части.

list-language = Язык слов
list-language-note = От него зависят клавиши, словарь и то, какие буквы с надстрочными знаками считаются одной.

language-unknown = Recess не знает языка с кодом «{ $tag }».
language-no-words = В Recess нет слов для этой игры на этом языке: { $language }. Список слов может быть на любом языке.
language-no-pictures = В Recess нет слов с картинками на этом языке: { $language }.
language-not-included = Эта копия Recess собрана без этого языка: { $language }.
interface-unknown = В Recess нет меню на языке с кодом «{ $tag }».
interface-failed = Не удалось загрузить меню на твоём языке: { $cause }.
