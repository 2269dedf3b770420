site-title = Siege & Sow: Mancala, Oware und Ringo
site-description = Spiele Oware (Awalé, Wari), ein zweites Mancala und das Belagerungsspiel Ringo, gegen den Computer oder mit Freunden. Kostenlos, mit Kursen und Aufgaben, und ohne Konto.
site-game-title = { $game ->
    [ringo] Ringo, das Belagerungsspiel: Regeln und kostenlos spielen
    [sowing] Saatspiel, ein afrikanisches Mancala: Regeln und kostenlos spielen
   *[oware] Oware (Awalé, Wari): Regeln und kostenlos spielen
}
site-game-description = Lies die Regeln, und spiele dann gegen den Computer oder mit Freunden. Kostenlos und ohne Konto.
site-no-script = Aktiviere JavaScript, um zu spielen.
