computer-not-loaded = Ezin izan da makina deskargatu
computer-needs-network = Lehen aldian konexioa behar du. Partida ez da galdu.
computer-take-back-for-tick = Atzera (markarik ez)
computer-was-hurried = { $name } denboraz larri ibili da; garaipen honek ez du markarik ematen.
