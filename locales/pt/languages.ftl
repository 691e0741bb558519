own-name = Português

settings-language = Idioma
setting-interface = Menus e mensagens
setting-words = Idioma das palavras
setting-words-note = Não precisa ser o mesmo dos menus. As palavras com figuras, nas opções de cada jogo, existem em muitos outros.
option-pictures = Palavras com figuras
option-pictures-note = A dica de cada palavra é uma figura.
settings-language-credits = As traduções e as dicas foram escritas por um modelo de IA, e nenhum falante nativo as revisou. Se encontrar um erro, envie para quem cuida deste site ou para a página de problemas do projeto.
settings-send-correction = Enviar uma correção

picture-of-word = Uma figura da palavra
picture-named = Figura: { $name }
keys-decoys = São caracteres demais para mostrar todos, então os da palavra estão misturados com outros, para despistar.
keys-digraphs = Para uma letra como { $letter }, digite as partes dela bem rápido.

list-language = Idioma das palavras
list-language-note = Ele define as teclas, quais letras com acento contam como a mesma e o dicionário.

language-unknown = O Recess não conhece nenhum idioma com o código “{ $tag }”.
language-no-words = O Recess não tem palavras para este jogo neste idioma: { $language }. Uma lista de palavras pode estar em qualquer idioma.
language-no-pictures = O Recess não tem palavras com figuras neste idioma: { $language }.
language-not-included = Esta cópia do Recess foi feita sem este idioma: { $language }.
interface-unknown = O Recess não tem menus em um idioma com o código “{ $tag }”.
interface-failed = Não foi possível carregar os menus no seu idioma: { $cause }.
