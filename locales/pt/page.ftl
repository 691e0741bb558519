page-name = Recess
home-title = Recess: Forca, Cobrinha e Anagramas
page-description = Três jogos rápidos em uma página. Sem anúncios, cadastro nem rastreamento.
page-install-description = Forca, Cobrinha e Anagramas. Sem anúncios, cadastro nem rastreamento.
page-loading = Carregando…
page-needs-javascript = O Recess precisa de JavaScript e WebAssembly. Ative o JavaScript e recarregue a página.

page-failure-heading = Ah, não!
page-failure-unsupported = O Recess precisa do WebAssembly ativado, no Chrome 111, Safari 16.2, Firefox 125 ou mais recentes.
page-failure-not-loaded = Não foi possível carregar o Recess. Verifique sua conexão e recarregue a página.
page-failure-crashed = Algo deu errado, e o Recess parou. Recarregue para continuar jogando.
page-failure-reload = Recarregar

page-moved-label = Este endereço
page-moved = O Recess mudou de endereço, e esta cópia não recebe atualizações. Seus resultados e listas não vão para lá sozinhos.
page-redirected = Parece que o Recess mudou de endereço, e esta cópia não recebe atualizações. Seus resultados e listas não vão para lá sozinhos.
page-gone = O Recess não está mais neste endereço. Esta cópia só funciona até o seu navegador apagá-la.
page-moved-export = Exporte seus dados
page-moved-address = Novo endereço:
page-moved-follow = Ver aonde este endereço leva
page-moved-dismiss = Dispensar

page-licences-title = As licenças do Recess e das palavras e do código que ele contém
page-licences-words = As listas de palavras, do SCOWL
page-licences-language-names = Alfabetos, palavras com figuras e nomes de idiomas, do Unicode Common Locale Data Repository
page-licences-other-words = As listas de palavras de outros idiomas
page-licences-pictures = As figuras, do Fluent Emoji da Microsoft
page-licences-lists = As listas prontas de ortografia
page-licences-typeface = A fonte Andika
page-licences-rust = A biblioteca padrão do Rust
page-licences-standard = Os direitos autorais pertencem aos autores citados acima, que oferecem sua obra nestes termos.
