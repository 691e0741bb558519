own-name = Español

settings-language = Idioma
setting-interface = Menús y mensajes
setting-words = Idioma de las palabras
setting-words-note = Puede ser distinto al de los menús. Las palabras con dibujos, en las opciones de cada juego, están en muchos más.
option-pictures = Palabras con dibujos
option-pictures-note = La pista de cada palabra es un dibujo.
settings-language-credits = Las traducciones y las pistas las escribió un modelo de IA, y ningún hablante nativo las ha revisado. Si encuentras un error, envíalo a quien administra este sitio o al registro de incidencias del proyecto.
settings-send-correction = Enviar una corrección

picture-of-word = Un dibujo de la palabra
picture-named = Dibujo: { $name }
keys-decoys = Hay demasiados caracteres para mostrarlos todos, así que los de la palabra están mezclados con otros para despistar.
keys-digraphs = Para una letra como { $letter }, escribe rápido sus partes.

list-language = Idioma de las palabras
list-language-note = Define las teclas, qué letras con tilde cuentan como la misma y el diccionario.

language-unknown = Recess no conoce ningún idioma con el código «{ $tag }».
language-no-words = Recess no tiene palabras para este juego en este idioma: { $language }. Una lista de palabras puede estar en cualquier idioma.
language-no-pictures = Recess no tiene palabras con dibujos en este idioma: { $language }.
language-not-included = Esta copia de Recess se creó sin este idioma: { $language }.
interface-unknown = Recess no tiene menús en un idioma con el código «{ $tag }».
interface-failed = No se pudieron cargar los menús en tu idioma: { $cause }.
