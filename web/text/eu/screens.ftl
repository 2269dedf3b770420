### Model-made translation of ../en/screens.ftl.

page-title = Siege & Sow
page-home = Hasiera
page-confirm = Ukitu berriro mugitzeko
page-back = Atzera
page-close = Itxi
page-rules = Arauak
page-analysis = Analisia
page-board = Taula: { $game }
page-unknown = Ez dago horrelako orririk
page-loading = Kargatzen…
page-language = Hizkuntza
page-choose-game = Aukeratu joko bat

game-name = { $game ->
    [ringo] Ringo
    [sowing] Ereintza
   *[oware] Oware
}
game-pitch = { $game ->
    [ringo] Setio biribila. Zazpi erasotzaile, lau defendatzaile bizkorren aurka.
    [sowing] Afrikako mankala bat. Banatu bikoteak, eta bildu uzta bide osoan.
   *[oware] Txapelketetako mankala, awalé edo wari ere deitua. Bildu 25 hazi.
}
option-name = { $option ->
    [sanctuary] Babeslekua
    [must-capture] Harrapatu beharra
    [safe-pair] Bikote segurua
    [short-reach] Irismen laburra
    [must-split] Banatu beharra
   *[play-out] Azkeneraino
}
option-effect = { $option ->
    [sanctuary] Defendatzaileek ezin dute zitadelaren gainetik jauzi egin; barruko erasotzailea salbu dago.
    [must-capture] Defendatzaileak, ahal badu, harrapatu egin behar du; erasotzailea libre da aukeratzeko.
    [safe-pair] Zitadelan sartzen den bigarren erasotzaileak berehala irabazten du, azken jauzirako aukerarik gabe.
    [short-reach] Defendatzaileak ondoko erasotzailea baino ezin du ordezkatu, baina jauzi luzeari eusten dio.
    [must-split] Bikote bateko haziak banaka baino ezin dira mugitu.
   *[play-out] Ilara bakoitzean azken hazi bat badago, jokoak jarraitu egiten du, harrapatu edo ilara berean elkartu arte.
}

home-tagline = Antzinako hiru taula-joko, konturik gabe.
home-first-visit = Ikasi bat bost minutuan.
home-learn = Ikasi
home-puzzles = Problemak
home-computer = Makinaren aurka
home-play = Jokatu: { $name }
home-friend = Lagun batekin
home-here = Gailu honetan
home-online-note = Bidali esteka bat. Jokatu zuzenean, edo egunean jokaldi bat.
home-options = Aukerak
home-continue = Jarraitu
home-progress = Aurrerapena
home-progress-note = Zer landu
home-practice = Gaurko saioa
home-due = { $count ->
    [one] Akats 1 zuzentzeko
   *[other] { $count } akats zuzentzeko
}
home-due-and-puzzle = { $count ->
    [one] Akats 1, problema 1
   *[other] { $count } akats, problema 1
}
home-streak = { $days ->
    [0] Hasi bolada bat
    [one] Egun 1 oraingoz
   *[other] { $days } egun jarraian
}
home-back-up = Esportatu babeskopia
home-teachers = Irakasleentzat
home-offline = Konexiorik gabe ere badabil

setup-opponent = Aurkaria
setup-computer = Makina
setup-friend = Lagun bat
setup-where = Non dago zure laguna?
setup-same-screen = Hemen
setup-online = Linean
setup-by-link = Estekaz
setup-watch = Ikusi
setup-watch-note = Makinaren bi mailak elkarren aurka jokatzen dute.
setup-facing-note = Tableta bion artean badago: bakoitzak bere aldetik irakurtzen du.
setup-by-link-note = Egin jokaldi bat eta bidali esteka. Zure lagunak beste batekin erantzungo dizu.
setup-online-note = Jokaldiak eta izenak zifratuta doaz, beste batzuen errepikagailuen bidez. Errepikagailuak zure IP helbidea ikusten du, eta noiz jokatzen duzun.
setup-level = Maila
setup-beaten = garaitua
setup-level-of = Maila: { $side }
setup-side = Zure aldea
setup-attack-or-defend = Eraso ala defendatu?
setup-attack = Eraso
setup-defend = Defendatu
setup-moves-first = lehenik jokatzen du
setup-moves-second = bigarren jokatzen du
setup-unbeatable = Alde honetatik ezin da Perfektua garaitu, oso ondo jokatuta ere.
setup-more = Gehiago
setup-preset = Arauak
setup-balanced = Orekatuak
setup-traditional = Tradizionalak
setup-balance-note = Arau tradizionalak defendatzailearen aldekoak dira. Orekatuek «Harrapatu beharra» gehitzen dute, erasotzaileak ere aukera izan dezan.
setup-series = Serieko partidak
setup-games = { $games } partida
setup-series-note = Txandaka hasten da, eta guztira hazi gehien biltzen dituenak irabazten du.
setup-clock = Erlojuak
setup-no-clock = Ez
setup-custom-clock = Beste bat
setup-minutes = Minutuak bakoitzak
setup-increment = Segundoak jokaldiko
setup-whole-number = Idatzi zenbaki oso bat, { $least } eta { $most } artekoa.
setup-clock-note = Jokalari bakoitzaren minutuak, gehi jokaldi bakoitzeko irabazitako segundoak.
setup-start = Hasi
setup-invite = Gonbidatu laguna
setup-no-relays = Hemen ezin da linean jokatu. Estekaz joka dezakezu, hala ere.

settings-title = Ezarpenak
settings-name = { $setting ->
    [theme] Itxura
    [speed] Animazioa
    [sound] Soinua
    [coordinates] Koordenatuak
    [confirm] Berretsi ukituz
   *[strict] Partida zorrotza
}
settings-effect = { $setting ->
    [sound] Klik leun bat hazi eta pieza bakoitzeko, eta txirrin bat linean zure txanda denean.
    [coordinates] Laukien eta zuloen izenak, taulan.
    [confirm] Hatzez egindako jokaldia bigarren ukituaren zain geratzen da.
   *[strict] Ez desegiterik, ez aholkurik, ez analisirik partida amaitu arte.
}
settings-theme = { $value ->
    [light] Argia
    [dark] Iluna
   *[system] Automatikoa
}
settings-speed = { $value ->
    [slow] Motela
    [fast] Azkarra
    [none] Ez
   *[normal] Normala
}

link-damaged = Esteka hau hondatuta dago
link-too-long = { $limit } karaktere baino gehiago ditu, eta ezein partidak ez du hainbeste behar.
link-cut-short = Amaiera falta zaio, eta baliteke jokaldi batzuk falta izatea. Eskatu berriro, edo kopiatu osorik.
link-no-rules = Ez du esaten zein joko den: «rules» zatia falta zaio.
link-unknown-game = Arauetan «{ $name }» ageri da, eta hori ez da hemengo jokoetako bat.
link-unknown-option = Arauetan «{ $name }» ageri da, eta hori ez da joko honen aukeretako bat.
link-position = Posizioa ez da baliozkoa. { $reason }
link-move = { $number }. jokaldia, «{ $text }», ezin da egin. { $reason }
link-field = «{ $name }» zatia ezin da «{ $value }» izan.
link-salvage = { $moves ->
    [0] Ireki partida hasieran
   *[other] Ireki partida { $moves }. jokaldira arte
}
invalid-ringo = Posizio batek zortzi laukiko sei koroa, zitadelako erasotzaileak eta txanda norena den adierazi behar ditu.
invalid-attackers = { $count } erasotzaile daude, eta gehienez 7 onartzen dira.
invalid-defenders = { $count } defendatzaile daude, eta gehienez 4 onartzen dira.
invalid-citadel = Zitadelan { $count } erasotzaile daude, eta bi baino ez dira sartzen.
invalid-pits = Posizio batek hamabi zulo, bi biltegi eta txanda norena den adierazi behar ditu.
invalid-seeds = Hazien batura { $count } da, ez 48.

games-title = Partidak
games-none = Oraindik ez dago ezer. Partidak jokatu ahala gordetzen dira, eta erregistro-fitxategi bat ere jaregin edo itsats dezakezu orri honetan.
games-none-found = Ez dago bat datorren partidarik.
games-count = { $count ->
    [one] Partida bat dago gordeta nabigatzaile honetan.
   *[other] { $count } partida daude gordeta nabigatzaile honetan.
}
games-back-up = { games-count } Nabigatzaileak ez du bermatzen datuei eutsiko dienik; beraz, esportatu babeskopia bat noizean behin.
games-with-progress = Esportazioak zure aurrerapena ere jasotzen du.
games-safari = Nabigatzaile honek gordetako partidak ezabatzen ditu zazpi egun bisitarik gabe igaro ondoren.
games-safari-advice = { games-count } { games-safari } Esportatu babeskopia. Hasierako pantailako aplikazioak partidak gordetzen ditu, baina hutsik hasten da: inportatu kopia han.
games-own-storage = Aplikazio honek Safaritik aparte gordetzen ditu partidak. Zureak ekartzeko, esportatu Safarin eta inportatu hemen.
games-unavailable = Nabigatzaile honen memoria blokeatuta edo beteta dago, eta ezin da partidarik gorde. Hala ere, joka dezakezu, eta partida bere menutik deskargatu.
games-unexported = { $count ->
    [one] Sarrera bat ezin izan da irakurri, eta ez da esportatu. Bere errenkadatik deskarga dezakezu.
   *[other] { $count } sarrera ezin izan dira irakurri, eta ez dira esportatu. Beren errenkadetatik deskarga ditzakezu.
}
games-import = Inportatu
games-paste = Itsatsi
games-export = Esportatu dena
games-record = Erregistroa
games-copy = Kopia
games-stated-result = Erregistroaren arabera: { $result }
games-commented = Iruzkinekin
games-search = Bilatu izenaren arabera
games-filter = { $by ->
    [game] Jokoa
    [opponent] Aurkaria
   *[result] Emaitza
}
games-filter-value = { $value ->
    [computer] { setup-computer }
    [screen] { home-here }
    [online] { setup-online }
    [link] { setup-by-link }
    [watch] { setup-watch }
    [analysis] { page-analysis }
    [unfinished] Amaitu gabe
    [finished] Amaituak
    [won] Irabaziak
    [lost] Galduak
    [drawn] Berdinduak
   *[all] Denak
}
games-rename = Aldatu izena
games-name = Partidaren izena
games-save = Gorde
games-download = Deskargatu
games-delete = Ezabatu
games-deleted = «{ $name }» ezabatu da
games-deleted-lately = Azken ezabatuak
games-deleted-kept = Ezabatutako partidak { $days } egunez gordetzen dira hemen.
games-restore = Berreskuratu
games-forget = Ezabatu betiko
games-forget-sure = Bai, ezabatu
games-more = Erakutsi gehiago
games-damaged = Hondatutako partida
games-newer = Bertsio berriago bateko partida
games-kept = Ezin da hemen ireki, eta bere horretan gordeko da ({ $id }).

import-title = Erregistroak irekitzea
import-reading = Irakurtzen
import-stop = Gelditu
import-open = Ireki partida
import-show = Ikusi nire partidak
import-added = { $count ->
    [one] Partida bat gorde da.
   *[other] { $count } partida gorde dira.
}
import-merged = { $count ->
    [one] Gordetako partida bat eguneratu da.
   *[other] Gordetako { $count } partida eguneratu dira.
}
import-copied = { $count ->
    [one] Partida bat bestela joan da hemen, eta kopia gisa gorde da.
   *[other] { $count } partida bestela joan dira hemen, eta kopia gisa gorde dira.
}
import-known = { $count ->
    [one] Partida bat lehendik zegoen hemen.
   *[other] { $count } partida lehendik zeuden hemen.
}
import-unsaved = { $count ->
    [one] Partida bat irakurri da, baina nabigatzaile honek ezin du gorde.
   *[other] { $count } partida irakurri dira, baina nabigatzaile honek ezin ditu gorde.
}
import-refused = { $count ->
    [one] Erregistro bat baztertu da.
   *[other] { $count } erregistro baztertu dira.
}
import-progress-merged = Zure aurrerapena eguneratu da.
import-progress-known = Zure aurrerapena lehendik zegoen hemen.
import-progress-damaged = Gordetako aurrerapenaren zati bat hondatuta dago edo bertsio berriago batekoa da, eta kanpoan utzi da. Hemen ez da ezer galdu.
record-remark = { $place }: { $reason }
record-line = { $line }. lerroa
record-move = { $number }. jokaldia
record-quote = «{ $text }»
record-too-large = { $megabytes } MB baino handiagoa da, eta hori da erregistro-fitxategien muga.
record-unreadable = Nabigatzaileak ezin izan du fitxategi hau irakurri.
record-too-deep = Aldaerak { $depth } maila baino gehiagotan daude habiaratuta.
record-no-game = Ez da partidarik aurkitu: erregistro batek etiketak edo jokaldiak izaten ditu, UTF-8 kodeketan.
record-unclosed = Etiketa, iruzkin edo aldaera hau itxi gabe dago.
record-stray-bracket = Aldaera bat ordezten duen jokaldiaren ondoren irekitzen da, eta behin bakarrik ixten da.
record-conflicting-tag = Etiketa honek beste balio bat du lehendik.
record-unknown-variant = Jokoa ezezaguna da: Variant etiketak Ringo, Sowing edo Oware Abapa izan behar du.
record-unknown-option = Joko honek ez du horrelako aukerarik.
record-pit-number = Idatzi Owareko zuloak letraz: A–F Hegoarenak, eta a–f Iparrarenak. Ereintzan 1–6 eta A–F dira.
record-ambiguous = Jokaldi bat baino gehiago izan daiteke. Idatzi hauetako bat: { $moves }.
record-text-skipped = Testu hau ez da partida baten zatia, eta kanpoan utzi da.
record-moves-after-end = Partida amaitu ondorengo jokaldiak kanpoan utzi dira.
record-result-differs = Jokaldiek ez dute emaitza hori ematen.
record-end-assumed = Jokaldiak ez dira amaierara iristen; beraz, partida lehenago amaitu zela ulertu da.
record-not-utf = Karaktere batzuk galdu dira, fitxategia ez baitago UTF-8 kodeketan.
