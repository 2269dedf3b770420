### Model-made translation of ../en/online.ftl.

online-invitation = Gonbidapena
online-invited = Lagun batek jokatzera gonbidatu zaitu
online-invited-by = Jokatzeko gonbidapena: { $name }
online-no-clock = Erlojurik gabe: minutuak edo egunak.
online-clock = { $minutes } min bakoitzak, gehi { $seconds } s jokaldiko.
online-series = Serieko partidak: { $games }.
online-join = Sartu
online-strange-relays = Sartzean, gune honen zerrendan ez dauden errepikagailuetara ere konektatuko zara: { $relays }
online-invite-note = Bidali esteka hau, edo erakutsi kodea. Sartzen den lehenak jokatuko du; gainerakoek begiratu.
online-qr = Esteka, QR kode gisa
online-asking = Partidan sartzen
online-asking-note = Zure lagunak gune hau irekitzean hasiko da partida. Alde egin dezakezu, eta hasierako pantailatik itzuli.
online-stop-waiting = Utzi itxaroteari
online-not-answered = Erantzunik ez
online-withdraw = Kendu gonbidapena
online-withdrawn = Gonbidapen hau kendu egin da
online-rival = Norbaitek zuk baino lehen eskatu du toki hau. Lortzen badu, begiratu ahal izango duzu.
online-early-sent = Zure jokaldia bidali da. Joan eta itzul zaitezke.
online-seat-taken = Beste norbaitek hartu du tokia.
online-copy-kept = Zure jokaldia hemen dago: «{ games-title }».

online-here = hemen
online-away = kanpoan
online-watching = Bi tokiak hartuta daude; beraz, begira zaude.
online-latest-game = Azken partidara
online-share = Esteka hau irekitzen duenak partida zuzenean ikus dezake.
online-sending = Zure jokaldia bidaltzen…
online-sent = Zure jokaldia bidali da.
online-seen = { $name }: zure jokaldia jaso du.
online-unsent = Oraindik bidali gabe. Gailu honetan gordeta dago.
online-take-back = Atzera bota
online-say = Esan
online-say-title = Esan zerbait
online-phrase = { $phrase ->
    [hello] Kaixo!
    [luck] Zorte on!
    [nice] Jokaldi ona!
    [oops] Ene!
    [later] Gero arte
    [thanks] Eskerrik asko!
   *[goodgame] Partida ona!
}

online-offer-draw = { $game ->
    [ringo] Eskaini berdinketa
   *[other] Eskaini hemen amaitzea
}
online-draw-offered = { $game ->
    [ringo] Berdinketa eskaini duzu.
   *[other] Amaitzea eskaini duzu.
}
online-offers-draw = { $game ->
    [ringo] { $name }: berdinketa eskaini du
   *[other] { $name }: amaitzea eskaini du
}
online-takeback-asked = Zure jokaldia atzera botatzea eskatu duzu.
online-asks-takeback = { $name }: jokaldia atzera bota nahi du
online-accept = Onartu
online-decline = Baztertu
online-declined = { $name }: ezetz esan du.
online-out-of-time = { $name }: denbora amaitu zaio
online-claim = Amaitu denboragatik
online-again-asked = { $name }: haren baiezkoaren zain.
online-again-offered = { $next ->
    [series] { $name } prest dago hurrengo partidarako.
   *[rematch] { $name }: errebantxa nahi du.
}

online-other-device = Jokatu beste gailu batean
online-other-device-note = Ireki esteka hau zure beste gailuan. Gorde zuretzat: duenak zure izenean joka dezake.
online-elsewhere = Zure tokia beste gailu batean dago
online-elsewhere-note = Ireki partida han, eta aukeratu «{ online-other-device }» menuan.
online-cut-off = Errepikagailuek ez dute erantzuten. Saiatzen…
online-offline = Gailu hau konexiorik gabe dago.
online-by-link = Jarraitu estekaz
online-by-link-note = Hemendik aurrera, jokaldi bakoitzaren ondoren esteka bat bidaliko duzue, erlojurik gabe. Partida hau ezin izango da linera itzuli.
online-newer = Zure lagunak gune honen bertsio berriagoa du. Eguneratu jarraitzeko.
online-reload = Birkargatu
online-unsaved = Nabigatzaile honek ezin du partida gorde. Utzi fitxa hau irekita.

online-news = { $news ->
    [turn] { status-your-move }
    [offer] Eskaintza bat
    [begun] Partida hasita
    [next] { series-next }
    [rematch] Errebantxa eskainita
    [ended] Partida amaituta
    [taken] Tokia hartuta
   *[withdrawn] Kenduta
}
online-alert = { $news ->
    [turn] Zure txanda, aurkaria: { $name }
    [offer] { $name }: zure erantzunaren zain
    [begun] Partida hasi da, aurkaria: { $name }
    [next] { $name } prest dago hurrengo partidarako
    [rematch] { $name }: errebantxa nahi du
    [ended] Partida amaitu da, aurkaria: { $name }
    [taken] { online-seat-taken }
   *[withdrawn] { online-withdrawn }
}
online-notify = Jakinarazi nire txanda
online-notify-note = Gune hau fitxa batean irekita dagoen bitartean.
online-notify-blocked = Nabigatzaileak gune honen jakinarazpenak blokeatzen ditu.
