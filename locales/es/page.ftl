page-name = Recess
home-title = Recess: Ahorcado, Serpiente y Anagramas
page-description = Tres juegos rápidos en una página. Sin anuncios, cuentas ni rastreo.
page-install-description = Ahorcado, Serpiente y Anagramas. Sin anuncios, cuentas ni rastreo.
page-loading = Cargando…
page-needs-javascript = Recess necesita JavaScript y WebAssembly. Activa JavaScript y recarga la página.

page-failure-heading = ¡Ay, no!
page-failure-unsupported = Recess necesita WebAssembly activado, en Chrome 111, Safari 16.2, Firefox 125 o posteriores.
page-failure-not-loaded = No se pudo cargar Recess. Revisa tu conexión y recarga la página.
page-failure-crashed = Algo salió mal y Recess se detuvo. Recarga para seguir jugando.
page-failure-reload = Recargar

page-moved-label = Esta dirección
page-moved = Recess se mudó y esta copia ya no se actualiza. Tus resultados y listas no se mudan solos.
page-redirected = Parece que Recess se mudó, y esta copia ya no se actualiza. Tus resultados y listas no se mudan solos.
page-gone = Recess ya no está en esta dirección. Esta copia solo funcionará hasta que tu navegador la borre.
page-moved-export = Exporta tus datos
page-moved-address = Nueva dirección:
page-moved-follow = Ver adónde lleva esta dirección
page-moved-dismiss = Descartar

page-licences-title = Las licencias de Recess y de las palabras y el código que contiene
page-licences-words = Las listas de palabras, de SCOWL
page-licences-language-names = Alfabetos, palabras con dibujos y nombres de idiomas, del Unicode Common Locale Data Repository
page-licences-other-words = Las listas de palabras de otros idiomas
page-licences-pictures = Los dibujos, de Fluent Emoji de Microsoft
page-licences-lists = Las listas de ortografía ya preparadas
page-licences-typeface = La tipografía Andika
page-licences-rust = La biblioteca estándar de Rust
page-licences-standard = Los derechos de autor pertenecen a los autores mencionados arriba, que ofrecen su obra en estos términos.
