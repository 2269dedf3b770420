site-title = Siege & Sow: mankala, Oware eta Ringo
site-description = Jokatu Owaren (awalé, wari), beste mankala batean eta Ringo setio-jokoan, ordenagailuaren edo lagun baten aurka. Doan, ikastaro eta problemekin, eta konturik gabe.
site-game-title = { $game ->
    [ringo] Ringo, setio-jokoa: arauak eta doako partidak
    [sowing] Ereintza, Afrikako mankala bat: arauak eta doako partidak
   *[oware] Oware (awalé, wari): arauak eta doako partidak
}
site-game-description = Irakurri arauak, eta jokatu ordenagailuaren edo lagun baten aurka. Doan, konturik gabe.
site-no-script = Aktibatu JavaScript jokatzeko.
