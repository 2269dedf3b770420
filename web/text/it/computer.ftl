computer-not-loaded = Impossibile scaricare il computer
computer-needs-network = La prima volta serve una connessione. La partita è al sicuro.
computer-take-back-for-tick = Ritira (senza spunta)
computer-was-hurried = { $name } era a corto di tempo: questa vittoria non vale la spunta.
computer-perfect-ringo = Gioca secondo la dimostrazione del gioco tradizionale, e sul tavoliere non si può battere. Una patta vale la spunta.
computer-cannot-lose = È dimostrato che non mi si può battere. Al massimo puoi pattare.
computer-held = Hai pattato con Perfetto. Nessuno può fare di meglio.
computer-held-with-help = Patta senza aiuti né annullamenti per avere la spunta.
