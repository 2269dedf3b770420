computer-not-loaded = Impossibile scaricare il computer
computer-needs-network = La prima volta serve una connessione. La partita è al sicuro.
computer-take-back-for-tick = Ritira (senza spunta)
computer-was-hurried = { $name } era a corto di tempo: questa vittoria non vale la spunta.
