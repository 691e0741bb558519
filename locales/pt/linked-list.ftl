linked-list-lead = A cobrinha é uma { $term }: uma cadeia de nós, em que cada um guarda um valor e aponta para o próximo. As duas listas aqui são do mesmo tipo que o jogo usa.
linked-list-term = lista encadeada
node-head = cabeça
node-tail = cauda
node-head-and-tail = cabeça, cauda
node-popped = removido

word-chain-title = Uma lista de palavras
word-chain-lead = Adicionar leva um passo só, por maior que seja a lista. A busca vai da cabeça até a primeira palavra idêntica, com maiúsculas e tudo.
word-chain = As palavras, da cabeça à cauda
word-chain-to-add = Palavra para adicionar
word-chain-add = Adicionar
word-chain-to-find = Palavra para buscar
word-chain-find = Buscar
word-chain-empty = A lista está vazia. Adicione uma palavra.
word-chain-type-first = Digite uma palavra primeiro.
word-chain-added = { $word } entrou na cabeça da lista.
word-chain-found = { $word } está na posição { $position }.
word-chain-not-found =
    { $count ->
        [0] A busca passou por { $count } nós e não encontrou { $word }.
        [one] A busca passou por { $count } nó e não encontrou { $word }.
       *[other] A busca passou por { $count } nós e não encontrou { $word }.
    }

stepper-title = A lista da cobrinha
stepper-lead = Cada passo adiciona uma nova cabeça e remove a cauda. Os nós do meio nunca se mexem.
stepper-chain = As casas da cobrinha, por linha e coluna
stepper-begin = Aperte uma seta para dar um passo.
stepper-moved = { $head } entrou como cabeça, e { $tail } saiu da cauda.
stepper-ate = { $head } entrou como cabeça. Ela comeu a maçã, então a cauda fica.
stepper-no-turning-back = Uma cobrinha não anda de ré.
stepper-bitten = Ela se mordeu, então aqui está uma nova cobrinha.
stepper-full = Ela ficou sem espaço, então aqui está uma nova cobrinha.
