progress-empty-title = Noraino iritsiko zara?
progress-empty = Ordenagailuaren aurka { $games } partida jokatu ondoren, hemen ikusiko duzu zer indar duzun, hobetzen ari zaren eta zer landu behar duzun.
progress-unreadable = Ezin dira gordetako partidak irakurri, nabigatzaile honen biltegiratzea blokeatuta dagoelako.
progress-strength = Zure indarra
progress-attacking = Zure indarra erasoan
progress-defending = Zure indarra defentsan
progress-more-games = { $games ->
    [one] Partida bat falta da ikusteko
   *[other] { $games } partida falta dira ikusteko
}
progress-what-counts = Ordenagailuaren aurka aholkurik eta desegiterik gabe amaitutako partidek balio dute.
progress-sides-apart = Erasoa eta defentsa bereiz zenbatzen dira.
progress-below = Oraindik { $name } baino ahulago
progress-match = { $name } bezain indartsu
progress-between = { $lower } eta { $upper } artean
progress-above = { $name } baino indartsuago
progress-no-win = Grafikoa lehen garaipenarekin edo berdinketarekin hasiko da.
progress-games = { $games } partida
progress-chart = Zure indarra denboran zehar. { $date }: { $then }. Orain: { $now }.
progress-ladder = Aurkariak
progress-beaten = { $beaten }/{ $total } garaituta
progress-mistake = Zure akats ohikoena
progress-mistake-kind = { $kind ->
    [allowed-win] Aurkariari garaipen behartua uztea
    [missed-win] Garaipen behartua ez ikustea
    [opened-citadel] Zitadela irekita uztea
    [allowed-capture] Harrapatzen uztea
    [missed-capture] Harrapaketa ez ikustea
    [lost-later] Mehatxu motela ez ikustea
   *[drifted] Posizioa okertzen uztea
}
progress-mistake-share = Azken { $total } akatsetatik { $count }
progress-lesson = Ikasgaia
progress-themes = Problemak gaika
