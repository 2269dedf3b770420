### Model-made translation of ../en/puzzles.ftl.

puzzle-title = Problemak
puzzle-practise = Landu gai bat
puzzle-daily = Eguneko problema
puzzle-daily-open = Ebatzi
puzzle-daily-done = Ebatzita ✓
puzzle-streak = { $days ->
    [one] Bolada: egun 1
   *[other] { $days } egun jarraian
}
puzzle-see-all = Problema guztiak
puzzle-grade = { $grade ->
    [1] Hasiberria
    [2] Erraza
    [3] Ertaina
   *[4] Zaila
}
puzzle-progress = { $solved }/{ $total } ebatzita
puzzle-mark = { $mark ->
    [flawless] Lehen saiakeran ebatzita
    [solved] Ebatzita
   *[tried] Saiatuta
}
puzzle-tile = { $mark ->
    [flawless] { $number }. problema, lehen saiakeran ebatzita
    [solved] { $number }. problema, ebatzita
    [tried] { $number }. problema, saiatuta
   *[new] { $number }. problema
}
puzzle-unknown = Ez dago horrelako problemarik
puzzle-unknown-id = Joko honek ez du «{ $id }» problemarik. Baliteke esteka moztuta egotea.
puzzle-unreachable = Ezin izan dira problemak eskuratu. Egiaztatu konexioa, eta saiatu berriro.
puzzle-damaged = Webguneak bidalitako problema-fitxategia ezin da irakurri. Kargatu orria berriro, edo saiatu geroago.

puzzle-heading = { $game }, { $number }. zk.
puzzle-take-citadel = { $moves ->
    [one] Hartu zitadela jokaldi batean
   *[other] Hartu zitadela { $moves } jokalditan
}
puzzle-break-siege = { $moves ->
    [one] Hautsi setioa jokaldi batean
   *[other] Hautsi setioa { $moves } jokalditan
}
puzzle-win-game = { $moves ->
    [one] Irabazi partida jokaldi batean
   *[other] Irabazi partida { $moves } jokalditan
}
puzzle-win-terms = { $role ->
    [attacker] Sartu bi erasotzaile salbu, edozein defentsaren aurka. Beste edozein garaipenek ere balio du.
    [defender] Utzi erasotzaile bat gehienez, edozer eginda ere. Beste edozein garaipenek ere balio du.
    [sowing] Amaitu partida Iparrak baino hazi gehiagorekin, hark edozer jokatuta ere.
   *[oware] Bildu 25 hazi, edo amaitu partida aurretik zaudela, Iparrak edozer jokatuta ere.
}
puzzle-hold = Bilatu defentsa bakarra
puzzle-hold-terms = { $moves ->
    [one] Beste edozein jokaldiren ondoren, aurkariak berehala irabazten du.
   *[other] Beste edozein jokaldiren ondoren, aurkariak garaipena ziurta dezake gehienez { $moves } jokalditan.
}
puzzle-gain-pieces = { $moves ->
    [one] { $count ->
        [one] Irabazi pieza bat jokaldi batean
       *[other] Irabazi { $count } pieza jokaldi batean
    }
   *[other] { $count ->
        [one] Irabazi pieza bat { $moves } jokalditan
       *[other] Irabazi { $count } pieza { $moves } jokalditan
    }
}
puzzle-gain-seeds = { $moves ->
    [one] Irabazi { $count } hazi jokaldi batean
   *[other] Irabazi { $count } hazi { $moves } jokalditan
}
puzzle-gain-terms = Zuk harrapatutakoa ken aurkariak harrapatutakoa, zure azken jokaldiaren erantzuna barne.

puzzle-you-play = { $role ->
    [attacker] Erasotzailea zara
    [defender] Defendatzailea zara
   *[other] Hegoa zara
}
puzzle-right = { $moves ->
    [one] Ondo! Jokaldi bat falta da
   *[other] Ondo! { $moves } jokaldi falta dira
}
puzzle-wrong = Ez da hori jokaldia
puzzle-solved = Ebatzita!
puzzle-revealed = Ebazpena

puzzle-begin = { $game ->
    [ringo] Aukeratu pieza bat haren jokaldiak ikusteko.
   *[other] Aukeratu argitutako zulo bat, haziak ereiteko.
}
puzzle-traditional = Arau tradizionalak: ez dago harrapatu beharrik.
puzzle-captures = { $role ->
    [attacker] Erasotzaileak pieza bat harrapatu du.
   *[defender] Defendatzaileak pieza bat harrapatu du.
}
puzzle-enters = Erasotzaile bat zitadelan sartu da.
puzzle-storms = Erasotzaile batek zitadelara jauzi egin du, defendatzaile bat harrapatuz.
puzzle-leaps-citadel = Defendatzaile batek jauzi egin eta zitadelan harrapatu du.
puzzle-sows = { $name }: { $count } hazi harrapatu ditu.
puzzle-splits = { $count ->
    [0] { $name }: bikote bat banatu du.
   *[other] { $name }: bikote bat banatu eta { $count } hazi harrapatu ditu.
}
puzzle-grand-slam = { $name }: grand slam egin du, eta ez du ezer harrapatzen.

puzzle-so-far = Orain arteko zure saldoa: { $count }.
puzzle-won = { $role ->
    [attacker] Zitadela zurea da.
    [defender] Setioa hautsi duzu.
   *[other] Partida irabazi duzu.
}
puzzle-held = Mehatxua geldiarazi duzu.
puzzle-gained-pieces = { $count ->
    [one] Pieza bat irabazi duzu.
   *[other] { $count } pieza irabazi dituzu.
}
puzzle-gained-seeds = Guztira { $count } hazi irabazi dituzu.
puzzle-line = Jokaldiak: { $line }.

puzzle-lost = Jokaldi horren ondoren partida galduta dago, gero edozer eginda ere.
puzzle-drawn = Partida berdinduta amaitzen da.
puzzle-too-slow = { $moves ->
    [0] Ez duzu irabazi, eta hori zen zure azken jokaldia.
    [one] Orain ezin duzu irabazi geratzen den jokaldiarekin.
   *[other] Geratzen diren { $moves } jokaldietan ezin duzu garaipena ziurtatu.
}
puzzle-no-gain = Onenean ere, ez duzu ezer irabazten.
puzzle-only-pieces = { $count ->
    [one] Onenean ere, pieza bat baino ez duzu irabazten.
   *[other] Onenean ere, { $count } pieza baino ez dituzu irabazten.
}
puzzle-only-seeds = { $count ->
    [one] Onenean ere, hazi bat baino ez duzu irabazten.
   *[other] Onenean ere, { $count } hazi baino ez dituzu irabazten.
}
puzzle-costs-pieces = { $count ->
    [one] Onenean ere, pieza bat galtzen duzu.
   *[other] Onenean ere, { $count } pieza galtzen dituzu.
}
puzzle-costs-seeds = { $count ->
    [one] Onenean ere, hazi bat galtzen duzu.
   *[other] Onenean ere, { $count } hazi galtzen dituzu.
}

puzzle-hint-piece = Begiratu markatutako piezari.
puzzle-hint-pit = Begiratu markatutako zuloari.

puzzle-retry = Berriro
puzzle-reveal = Ebazpena
puzzle-analyse = Aztertu
puzzle-next = Hurrengoa

puzzle-theme = { $theme ->
    [capture] Harrapaketa egokia
    [citadel] Zitadelara sartu
    [citadel-leap] Zitadela gainetik
    [long-leap] Jauzi luzea
    [chain] Harrapaketa-katea
    [lap] Bira osoa
    [split] Bikotea banatu
    [starving] Ilara gosez utzi
    [quiet-move] Jokaldi lasaia
    [sacrifice] Sakrifizioa
    [defence] Defentsa bakarra
   *[finish] Garaipen behartua
}
puzzle-theme-tip = { $theme ->
    [capture] Aztertu harrapaketa bakoitza, eta haren erantzuna.
    [citadel] Bilatu sartzeko bide egokia, eta une egokia.
    [citadel-leap] 1. koroatik, defendatzaileak zitadela gainetik jauzi egin dezake.
    [long-leap] Defendatzailea koroan irristatu daiteke, eta gero jauzi egin.
    [chain] Jokaldi batek zulo asko batera harrapa ditzake.
    [lap] Zulo beteak bira osoa ematen du. Zenbatu non amaitzen den.
    [split] Bikoteak hazi bat aurrera bidal dezake, eta bestea gorde.
    [starving] Haziak zulo bakarrean dituela, aurkariak aukera gutxi du.
    [quiet-move] Lehen jokaldiak ez du ezer harrapatzen: hurrengoa prestatzen du.
    [sacrifice] Utzi aurkariari gehiago harrapatzen, eta gero jo.
    [defence] Bilatu lehenik mehatxua, eta gero nola gelditu.
   *[finish] Irabazteak bakarrik balio du, kosta ahala kosta.
}

puzzle-ending = Irabazi final hau
puzzle-ending-heading = { $number }. finala
puzzle-ending-terms = Frogatutako garaipen batetik abiatzen zara. Jokatu amaierara arte, defentsa onenaren aurka.
puzzle-still-won = Irabazten jarraitzen duzu
puzzle-win-gone = Garaipenak ihes egin dizu
puzzle-now-drawn = Jokorik onenarekin, partida berdinketa da orain.
puzzle-can-win-in = { $moves ->
    [one] Jokaldi honekin irabaz dezakezu.
   *[other] { $moves } jokalditan irabaz dezakezu.
}

puzzle-embed-note = Itsatsi hau web orri batean, bisitariek problema bertan ebatz dezaten.
