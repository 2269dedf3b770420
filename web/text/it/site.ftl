site-title = Siege & Sow: mancala, Oware e Ringo
site-description = Gioca a Oware (awalé, wari), a un secondo mancala e al gioco d’assedio Ringo, contro il computer o un amico. Gratis, con lezioni e problemi, e senza account.
site-game-title = { $game ->
    [ringo] Ringo, il gioco d’assedio: regole e partite gratis
    [sowing] Semina, un mancala africano: regole e partite gratis
   *[oware] Oware (awalé, wari): regole e partite gratis
}
site-game-description = Leggi le regole, poi gioca contro il computer o un amico. Gratis, senza account.
site-no-script = Attiva JavaScript per giocare.
