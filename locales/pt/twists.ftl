twists-line = Doze regras malucas para misturar.
twists-choose = Misture as variações que quiser
twists-at-once = Maçãs por vez
twists-surprise = Surpresa
twists-week = Mistura da semana
twists-only-apples = Há várias maçãs ao mesmo tempo. Coma para crescer e encha o tabuleiro.
twists-many = { $count } variações de uma vez! As figuras estão embaixo do tabuleiro, e as regras, nas opções.
edges = Bordas
edges-closed = Fechadas
edges-open = Abertas
twist-name =
    { $twist ->
        [walls] Muros
        [portals] Portais
        [flip] Inversão
        [runaway] Fuga
        [keys] Chaves
        [boxes] Caixas
        [poison] Veneno
        [statues] Estátuas
        [dark] Escuro
        [mirror] Espelho
        [gaps] Brechas
       *[peaceful] Sossego
    }
twist-help =
    { $twist ->
        [walls] Cada maçã levanta um muro.
        [portals] Entre por uma maçã e saia pela gêmea dela.
        [flip] A cada maçã, sua cabeça e sua cauda trocam de lugar.
        [runaway] As maçãs têm pernas.
        [keys] Pegue a chave para abrir a gaiola.
        [boxes] Empurre a caixa até o alvo para abrir a gaiola.
        [poison] Um cogumelo venenoso custa uma maçã.
        [statues] Cada maçã deixa uma cópia sua feita de pedra.
        [dark] Você só vê o que a sua lanterna ilumina.
        [mirror] Seu reflexo come por você. Não encoste nele.
        [gaps] Atravesse seu próprio corpo pelas brechas.
       *[peaceful] Não tem como bater. É só comer as maçãs.
    }
twist-news =
    { $news ->
        [jumped] Pelo portal!
        [flipped] Meia-volta!
        [bolted] Ela está fugindo!
        [key] Você pegou a chave.
        [pushed] Empurrou.
        [delivered] A caixa está no lugar.
        [broke] A caixa quebrou. Aqui vai outra.
        [poisoned] Eca! Uma maçã a menos.
        [petrified] Uma estátua surge atrás de você.
        [flared] Sua lanterna brilha mais.
        [reflection] Seu reflexo comeu a maçã.
        [crossed] Atravessou.
       *[bumped] Opa! Vire para continuar.
    }

twist-thing =
    { $thing ->
        [apple] Maçã
        [portal] Maçã-portal
        [cage] Maçã na gaiola
        [key] Chave
        [box] Caixa
        [toadstool] Cogumelo venenoso
        [statue] Estátua
        [reflection] Reflexo
        [darkness] Escuridão
        [new-wall] Muro novo
        [wall] Muro
        [edge] Borda
       *[body] Seu corpo
    }
twist-push =
    { $way ->
        [up] Lugar para empurrar a caixa para cima (mais { $pushes })
        [right] Lugar para empurrar a caixa para a direita (mais { $pushes })
        [down] Lugar para empurrar a caixa para baixo (mais { $pushes })
       *[left] Lugar para empurrar a caixa para a esquerda (mais { $pushes })
    }
outlook-thing = { $thing }: { $way }.
outlook-here = { $thing }: aqui.
twist-run-next = a um passo, { $thing }
twist-run =
    { $clear ->
        [one] { $clear } livre, depois { $thing }
       *[other] { $clear } livres, depois { $thing }
    }
twist-run-jump =
    { $clear ->
        [one] { $clear } livre com um salto no passo { $step }, depois { $thing }
       *[other] { $clear } livres com um salto no passo { $step }, depois { $thing }
    }
words-no-letter = nenhuma letra

snake-twists-ahead = Esse foi o último labirinto comum. Os próximos têm variações.
snake-grand-finale = Enfim, férias!

snake-seat-first = Cobrinha verde
snake-seat-third = Terceira cobrinha
snake-seat-fourth = Quarta cobrinha
snake-seat-person = Uma pessoa
snake-seat-nobody = Nenhuma
snake-steers-with =
    { $person ->
        [1] { $side }: W, A, S, D.
        [2] { $side }: as setas.
        [3] { $side }: I, J, K, L.
       *[other] { $side }: T, F, G, H.
    }
snake-steer-pads = Cada pessoa tem seus botões de setas.
snake-steer-gamepads = Controles de videogame também funcionam, um por pessoa.

snake-words-line = Coma uma palavra, letra por letra.
words-word = Palavra
words-slips = Erros
words-look = Olhe e memorize: { $word }
words-right = { $letter }, isso!
words-wrong = Não é { $letter }.
words-spelled = { $word }!
words-done = Você comeu todas as palavras!
words-flawless = { $count } de { $words } sem errar
words-tricky = Vale revisar: { $words }.
