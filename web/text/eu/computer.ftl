computer-not-loaded = Ezin izan da makina deskargatu
computer-needs-network = Lehen aldian konexioa behar du. Partida ez da galdu.
computer-take-back-for-tick = Atzera (markarik ez)
computer-was-hurried = { $name } denboraz larri ibili da; garaipen honek ez du markarik ematen.
computer-perfect-ringo = Joko tradizionalaren frogaren arabera jokatzen du, eta taulan ezin da garaitu. Berdinketak marka ematen du.
computer-cannot-lose = Frogatuta dago ezin nauzula garaitu. Berdinketa da lor dezakezun onena.
computer-held = Perfektuarekin berdindu duzu. Inork ezin du hobeto egin.
computer-held-with-help = Aholkurik eta desegiterik gabe berdinduta, marka lortuko duzu.
