site-title = Siege & Sow : mancala, Oware et Ringo
site-description = Jouez à l’Oware (awalé, wari), à un second mancala et au jeu de siège Ringo, contre l’ordinateur ou un ami. Gratuit, avec des cours et des problèmes, et sans compte.
site-game-title = { $game ->
    [ringo] Ringo, le jeu de siège : règles et jeu gratuit
    [sowing] Semailles, un mancala africain : règles et jeu gratuit
   *[oware] Oware (awalé, wari) : règles et jeu gratuit
}
site-game-description = Lisez les règles, puis jouez contre l’ordinateur ou un ami. Gratuit et sans compte.
site-no-script = Activez JavaScript pour jouer.
