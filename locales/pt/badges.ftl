badges-count = Você tem { $earned } de { $all }
badges-general = Os três jogos
badge-earned = Conquistada: { $date }
badge-not-yet = Ainda não conquistada
badge-unlocks = Libera: { $prize }
badge-use = Usar { $prize }
badge-new =
    { $count ->
        [one] Nova medalha: { $names }
       *[other] Novas medalhas: { $names }
    }
badge-unlocked = Você liberou: { $prizes }
badge-name =
    { $id ->
        [first-word] Primeira palavra
        [three-words] Trinca
        [flawless] Impecável
        [close-call] Por um triz
        [hard-words] Palavras mágicas
        [streak-five] No embalo
        [streak-fifteen] Ninguém segura
        [outwitted] Pura esperteza
        [stumped] Sem resposta
        [duellist] Duelista
        [snack] Hora do lanche
        [feast] Banquete
        [giant] Gigante
        [full-board] Não cabe mais
        [marathon] Maratona
        [globetrotter] Volta ao mundo
        [explorer] Expedição
        [home-time] Hora da saída
        [rival] Bom jogo
        [champion] No pódio
        [unscrambled] Sem nó
        [quick] Mente veloz
        [perfect-ten] Nota dez
        [hundred-words] Devora-livros
        [tough-tiles] Peças difíceis
        [hunter] Faro de detetive
        [all-rounder] Craque em tudo
        [full-day] Dia completo
        [three-days] Três seguidos
        [week] Semana inteira
        [curious] Curiosidade
        [challenger] Valente
       *[other] { $id }
    }
badge-task =
    { $id ->
        [first-word] Adivinhe uma palavra.
        [three-words] Adivinhe três palavras.
        [flawless] Adivinhe uma palavra sem errar.
        [close-call] Adivinhe uma palavra depois de seis erros ou mais.
        [hard-words] Adivinhe cinco palavras no Difícil.
        [streak-five] Chegue a cinco palavras no modo Sequência.
        [streak-fifteen] Chegue a 15 palavras no modo Sequência.
        [outwitted] Vença no modo Trapaça.
        [stumped] Pense em uma palavra que o computador não consiga adivinhar.
        [duellist] Jogue um duelo com alguém.
        [snack] Cresça até o tamanho 10.
        [feast] Cresça até o tamanho 25 no Arcade ou no Sem bordas.
        [giant] Cresça até o tamanho 60 no Arcade ou no Sem bordas.
        [full-board] Encha o tabuleiro no Arcade ou no Sem bordas.
        [marathon] Faça 500 pontos no Clássico.
        [globetrotter] Cresça até o tamanho 20 no Sem bordas.
        [explorer] Complete três fases.
        [home-time] Complete 24 fases.
        [rival] Vença o computador no Versus.
        [champion] Vença o computador difícil no Versus.
        [unscrambled] Resolva uma palavra.
        [quick] Resolva oito palavras em uma partida do Clássico.
        [perfect-ten] Resolva as dez palavras no Sem pressa.
        [hundred-words] Resolva ou encontre 100 palavras.
        [tough-tiles] Resolva cinco palavras em uma partida no Difícil.
        [hunter] Chegue à terceira rodada de uma caçada.
        [all-rounder] Jogue os três jogos.
        [full-day] Jogue os três desafios diários no dia deles.
        [three-days] Vença um desafio diário por três dias seguidos.
        [week] Vença um desafio diário por sete dias seguidos.
        [curious] Experimente dez modos diferentes.
        [challenger] Aceite uma disputa ou corra contra seu fantasma.
       *[other] { $id }
    }
look-name =
    { $id ->
        [green] Verde
        [berry] Amora
        [tiger] Tigre
        [coral] Coral
        [golden] Dourada
        [lawn] Gramado
        [beach] Praia
        [space] Espaço
        [ice] Gelo
        [cat] Gato
        [sandcastle] Castelo de areia
        [dragon] Dragão
       *[other] { $id }
    }
prize-name =
    { $id ->
        [berry] Cobrinha amora
        [tiger] Cobrinha tigre
        [coral] Cobrinha coral
        [golden] Cobrinha dourada
        [beach] Tabuleiro de praia
        [space] Tabuleiro espacial
        [ice] Tabuleiro de gelo
        [cat] Desenho do gato
        [sandcastle] Desenho do castelo
        [dragon] Desenho do dragão
       *[other] { $id }
    }
