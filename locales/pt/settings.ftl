settings-look = Visual e som
settings-controls = Controles
settings-credits = Suas escolhas ficam neste navegador. As palavras em inglês vêm do { $source }, de Kevin Atkinson e outros; em Licenças estão os créditos dos outros idiomas e das figuras.
settings-word-source = SCOWL
settings-licences = Licenças

switch-off = Não
switch-on = Sim
match-device = Automático
setting-theme = Tema
theme-light = Claro
theme-dark = Escuro
setting-sound = Som
setting-motion = Movimento
motion-full = Completo
motion-reduced = Reduzido
setting-stretch = Relógio nos jogos de palavras
setting-stretch-note = Com mais tempo, os pontos contam como no relógio normal. Essas partidas são marcadas como facilitadas.
stretch-times =
    { $times ->
        [1] Normal
        [2] { $times }× o tempo
       *[other] { $times }×
    }
setting-by-move = Cobrinha passo a passo
setting-by-move-note = A cobrinha dá um passo a cada tecla e diz o que há pela frente e onde está a maçã. Essas partidas são marcadas como facilitadas.
setting-keys = Teclado
keys-qwerty = QWERTY
keys-azerty = AZERTY
keys-qwertz = QWERTZ
keys-alphabetical = A-Z
setting-pad = Setas na tela para a Cobrinha
setting-letters = As teclas de letras funcionam
reach-screen = No jogo todo
reach-focus = Só na palavra ou no tabuleiro
setting-picture = Desenho da Forca
picture-gallows = Forca
picture-balloons = Balões
picture-snowman = Boneco de neve
setting-allowance = Erros permitidos

links = Links
links-open-one = Abrir um link de outra cópia
links-open = Abrir
links-not-ours = Esse não é um link do Recess: ele não tem #.
links-site = O endereço de um site do Recess, para os links que você criar
links-bad-site = Um endereço da web começa com https://.
setting-vibration = Vibração na Cobrinha
setting-skin = Cobrinha
setting-ground = Cores do tabuleiro
setting-more-looks = Ganhe mais visuais com as medalhas
