### Model-made translation of ../en/play.ftl.

side-attacker = Erasotzailea
side-defender = Defendatzailea
side-south = Hegoa
side-north = Iparra
player-computer = { $level }. maila
player-you = Zu
player-versus = { $first } – { $second }
player-name = Izena: { $side }
player-own-name = Zure izena (aukerakoa)
opponent-name = { $level ->
    [1] Pip
    [2] Dot
    [3] Bolt
    [4] Tock
    [5] Cog
    [6] Volt
    [7] Quartz
    [8] Titan
   *[9] Perfektua
}
opponent-style = { $level ->
    [1] Ahal duena hartzen du, eta ia ez du aurrera begiratzen.
    [2] Ideiak ditu, eta akats handiak egiten ditu.
    [3] Azkarra eta axolagabea: ia ez dio zure erantzunari begiratzen.
    [4] Pixka bat aurrera begiratzen du, baina maiz huts egiten du.
    [5] Sendoa. Akats nabarmena zigortu ohi du.
    [6] Hainbat jokaldi aurreikusten ditu, eta gutxiagotan huts egiten du.
    [7] Urrun ikusten du, eta gutxi okertzen da.
    [8] Milioika posizio aztertzen ditu, eta ez du ezer oparitzen.
   *[9] Jokoaren ebazpena daki. Iparra izanda eta akatsik gabe jokatuta bakarrik irabaz dakioke.
}
player-captives = { $count ->
    [one] Pieza bat harrapatuta
   *[other] { $count } pieza harrapatuta
}
player-seeds = { $seeds ->
    [one] hazi bat
   *[other] { $seeds } hazi
}

cell-empty = { $cell }, hutsik
cell-attacker = { $cell }, erasotzailea
cell-defender = { $cell }, defendatzailea
cell-citadel = { $count ->
    [0] Zitadela, hutsik
    [one] Zitadela, erasotzaile bat
   *[other] Zitadela, { $count } erasotzaile
}
cell-target = { $cell }, jokaldi zilegia
cell-repeats = { $cell }, jokaldi zilegia, partida errepikapenez amaitzen du
neutral-label = Erasotzaileak sektore neutralean: { $count }; gehienez: { $limit }
pit-label = { $pit } zuloa, { player-seeds }
pit-captures = { $pit }, { $seeds } harrapatzen ditu
pit-repeats = { $pit }, partida errepikapenez amaitzen du
store-label = { $side }: biltegia, { player-seeds }
choice-capture = Harrapatu { $victim } laukian eta gelditu { $to } laukian
choice-citadel = Harrapatu zitadelan eta gelditu { $to } laukian
choice-plain = Mugitu { $to } laukira, harrapatu gabe
choice-no-capture = Ez harrapatu
choice-sow = Erein biak
choice-split = Mugitu bat
choice-repeats = { $choice } (partida amaitzen du)

typing-label = { $game ->
    [ringo] Idatzi jokaldia, adibidez a6-a5
    [sowing] Idatzi zuloa: 4, edo 4s banatzeko
   *[oware] Idatzi zuloa, adibidez C edo c
}
typing-read = Irakurri posizioa
speech-citadel = zitadela
speech-moved = { $side } mugitu da. Abiapuntua: { $from }; helmuga: { $to }.
speech-took-piece = Harrapatutako pieza: { $cell }.
speech-sowed = { $side }: { player-seeds } ereinda, { $from } zulotik { $to } zuloraino.
speech-took-seeds = Harrapatuta: { player-seeds }. Nondik: { $pits }.
speech-pieces = { $side }: { $cells }.
speech-row = { $side }: { $pits }. Biltegia: { $store }.
speech-marked = Markatuta: { $places }.

status-to-move = { $name ->
    [you] { status-your-move }
   *[other] Txanda: { $name }
}
status-your-move = Zure txanda
status-thinking = { $name } pentsatzen ari da…
status-looking-back = { $name ->
    [you] Atzera begira: zure txanda
   *[other] Atzera begira. Txanda: { $name }
}
status-paused = Etenda
rules-balanced = Orekatua
status-invited = Lagunaren zain
status-goal = { $role ->
    [attacker] Eraman bi pieza erdiko zitadelara.
    [defender] Zaindu erdigunea, eta harrapatu sei erasotzaile.
    [sowing] Irabazteko, harrapatu hazi gehien.
   *[oware] Irabazteko, harrapatu 25 hazi.
}
status-own-side = { $game ->
    [ringo] { $side ->
        [0] Beltzak dituzu.
       *[other] Zuriak dituzu.
    }
   *[other] Zulo argituak zureak dira: aukeratu bat.
}
status-begin = { $game ->
    [ringo] Beltzek bi pieza erdian jarrita irabazten dute; zuriek, sei harrapatuta.
   *[other] Aukeratu zulo argitu bat. Hazi gehien harrapatzen dituenak irabazten du.
}
status-rules-in-brief = { $game ->
    [ringo] Erasotzaileak barrura edo albora doaz, eta bi behar dituzte zitadelan. Defendatzaileak beren koroan irristatzen dira, eta sei harrapatu behar dituzte. Sektore urdina segurua da.
    [sowing] Erein zulo bateko haziak banan-banan, erlojuaren kontrako noranzkoan. Azkenak bi edo hiru egiten baditu, hartu bi edo hiru dituzten ereindako zulo guztiak.
   *[oware] Erein zulo bateko haziak banan-banan, erlojuaren kontrako noranzkoan. Azkenak beste ilaran bi edo hiru egiten baditu, hartu. 25 hazirekin irabazten da.
}
status-pair = Bi erasotzaile zitadelan! Defendatzaileak gainetik jauzi egin behar du orain, edo galdu egingo du.
status-choose-capture = Harrapaketa bat baino gehiago amaitzen da hor. Aukeratu zein pieza harrapatu.
status-choose-or-not = Aukeratu zein pieza harrapatu, edo mugitu harrapatu gabe.
status-must-capture = Defendatzaileak, ahal badu, harrapatu egin behar du. Jarraitu gezi berde bati.
status-copy-from-here = Hemen beste jokaldi bat eginez gero, partidaren kopia bat hasiko da.
status-choose-pair = Bi haziak erein, ala bakarra mugitu?
status-hint = Probatu gezi urdinaren jokaldia.
status-hint-sow = Saiatu markatutako zuloa ereiten.
status-hint-split = Saiatu markatutako zulotik hazi bakarra mugitzen.
status-hint-sow-both = Saiatu markatutako zuloko bi haziak ereiten.
status-finding-hint = Jokaldi on baten bila…
status-passed = { $name ->
    [you] Hazirik gabe zaude, eta txanda pasatzen duzu.
   *[other] { $name } hazirik gabe dago, eta txanda pasatzen du.
}
status-grand-slam = Grand slam: ilara osoa hartuko lukeen jokaldiak ez du ezer harrapatzen.
status-repeats = ↻ marka duen jokaldiak errepikapenez amaituko luke partida.
status-captured = { $name ->
    [you] { player-seeds } harrapatu dituzu.
   *[other] { $name }: { player-seeds } harrapatuta.
}
status-clock-paused = Erlojuak geldirik daude hurrengo jokaldira arte.
status-send-link = Bidali esteka, eta ireki bueltan jasotzen duzuna.
status-send = Bidali esteka
status-other-seat = { $side } naiz
status-latest = Itzuli partidara
status-rematch = Errebantxa
status-next-opponent = Hurrengoa: { $name }
status-review = Berrikusi
status-turning-point = Une erabakigarria
engine-failed = Makina gelditu egin da
engine-game-kept = Ezin izan da kargatu, edo ez du erantzun. Partida ez da galdu.
engine-retry = Berriro
saving-failed = Nabigatzaile honek ezin du partida gorde.
saving-download = Deskargatu

notice-stuck = Pieza hori ezin da mugitu.
notice-nothing-to-undo = Ez duzu desegiteko jokaldirik.
notice-neutral = Sektore urdinean piezak salbu daude, eta ezin dute harrapatu. Defendatzaile bakoitzeko erasotzaile bat sartzen da.
notice-ambiguous = Jokaldi bat baino gehiago izan daiteke. Adierazi zein pieza harrapatu, honela: d1xa1-n1.
notice-not-your-turn = Oraindik ez da zure txanda.
notice-looking-back = Jokatzeko, itzuli azken posiziora.
notice-old-link = Esteka hori lehenagokoa zen; hau da partidaren oraingo egoera.
notice-taken-back = Zure lagunak atzera bota du bere azken jokaldia.
notice-takeback-late = Jokaldi bat erantzuna jaso ondoren bota da atzera; beraz, balio du.
notice-takeback-agreed = Jokaldia atzera bota da.
notice-crossed = Errendizioa beste esteka batekin gurutzatu da. Orain partida bakarra dira.
notice-seated = Zure aldea: { $side }.
notice-rewritten = Esteka horrek gordetako partidaren aurreko jokaldiak aldatzen ditu; beraz, kopia gisa ireki da.
notice-unreadable = Gordetako partida ezin da irakurri. Bere horretan utzi da, eta hau kopia bat da.
notice-copied = Kopia batean ari zara jokatzen. Utzi duzun partida zegoen bezala gorde da.
notice-other-tab = Partida beste fitxa batetik eguneratu da.
notice-forked = Beste fitxa batean bestela jokatu da; beraz, partida honek kopia gisa jarraitzen du. Biak gorde dira.

result-wins = { $name ->
    [you] Zu garaile
   *[other] { $name } garaile
}
result-wins-by = { $name ->
    [you] Zu garaile: { $high }–{ $low }
   *[other] { $name } garaile: { $high }–{ $low }
}
result-you-won = Irabazi duzu!
result-you-won-by = Irabazi duzu, { $high }–{ $low }!
result-draw = Berdinketa
result-draw-at = Berdinketa: { $each }–{ $each }
result-ladder = { $name } garaitu duzu, laguntzarik gabe.
result-helped = Aholkurik eta desegiterik gabe irabazita, marka lortuko duzu.
result-kind-word = Animo! Partida bakoitzak indartsuago egiten zaitu.
ending-citadel = Bi erasotzailek zitadela hartu dute.
ending-siege-broken = Bi erasotzaile baino gutxiago geratzen dira.
ending-no-defenders = Azken defendatzailea erori da.
ending-no-move = { $name ->
    [you] { $game ->
        [ringo] Jokaldirik gabe geratu zara.
       *[other] Jokaldirik gabe geratu zara; bakoitzak bere ilarako haziak hartzen ditu.
    }
   *[other] { $game ->
        [ringo] { $name } jokaldirik gabe geratu da.
       *[other] { $name } jokaldirik gabe geratu da; bakoitzak bere ilarako haziak hartzen ditu.
    }
}
ending-last-seeds = Gehienez bi hazi geratzen dira zuloetan.
ending-majority = Biltegi batean hazien erdia baino gehiago daude.
ending-repetition = { $game ->
    [ringo] Posizio bera hiru aldiz agertu da.
    [sowing] Posizio bera hiru aldiz agertu da; bakoitzak bere ilarako haziak hartzen ditu.
   *[oware] Posizio bat errepikatu da; bakoitzak bere ilarako haziak hartzen ditu.
}
ending-quiet = { $game ->
    [ringo] Ehun jokalditan ez da harrapaketarik ez aurrerapenik izan.
   *[other] Ehun jokalditan ez da ezer harrapatu; bakoitzak bere ilarako haziak hartzen ditu.
}
ending-resigned = { $name ->
    [you] { $game ->
        [ringo] Errenditu zara.
       *[other] Errenditu zara, eta taulako haziak galdu dituzu.
    }
   *[other] { $game ->
        [ringo] { $name } errenditu da.
       *[other] { $name } errenditu da, eta taulako haziak galdu ditu.
    }
}
ending-timeout = { $name ->
    [you] { $game ->
        [ringo] Denborarik gabe geratu zara.
       *[other] Denborarik gabe geratu zara, eta taulako haziak galdu dituzu.
    }
   *[other] { $game ->
        [ringo] { $name } denborarik gabe geratu da.
       *[other] { $name } denborarik gabe geratu da, eta taulako haziak galdu ditu.
    }
}
ending-agreed = { $game ->
    [ringo] Jokalariek berdinketa adostu dute.
   *[other] Jokalariek amaitzea adostu dute; bakoitzak bere ilarako haziak hartzen ditu.
}

series-sheet = Markagailua
series-game = { $number }. partida
series-game-of = Partida: { $number }/{ $games }
series-first = Lehena jokatzen
series-total = Guztira
series-total-of = Guztira { $seeds }
series-next = Hurrengo partida
series-won = { $name ->
    [you] Seriea irabazi duzu: { $high }–{ $low }!
   *[other] { $name } garaile seriean: { $high }–{ $low }.
}
series-last-game = Azken partida: { $result }.
series-drawn = Seriea berdinduta amaitu da: { $each }–{ $each }.

control-undo = Desegin
control-redo = Berregin
control-hint = Aholkua
control-pause = Eten
control-resume = Jarraitu
control-turn = Biratu
control-end = Amaitu
moves-title = Jokaldiak
moves-pass = paso
moves-first = Hasierako posizioa
moves-previous = Aurreko jokaldia
moves-next = Hurrengo jokaldia
moves-last = Azken jokaldia
menu-title = Menua
menu-new-game = Partida berria
menu-facing = Aurrez aurre
menu-side-by-side = Elkarren ondoan
end-title = Amaitu partida
end-resign = Errenditu
end-resigns = { $name } errenditzen da
end-agree = Amaitzea adostu dugu
share-title = Partekatu
share-your-move = Zure lagunak bere aldetik ikusiko du partida, eta esteka batekin erantzun ahal izango du.
share-this-game = Esteka honek orain arteko partida osoa dauka.
share-this-analysis = Esteka honek analisia irekitzen du jokaldi honetan, aldaera eta iruzkinekin.
share-this-puzzle = Esteka honek problema hasieratik irekitzen du, erantzunik gabe.
share-too-long = Honek { $limit } karaktere baino gehiagoko esteka beharko luke, eta txatek eta postak moztu ohi dituzte. Bidali fitxategia horren ordez.
share-as = Nola partekatu
share-picture = Irudia
share-record = Erregistroa
share-embed = Txertatu
share-embed-note = Itsatsi hau web orri batean, taula eta jokaldiak bertan erakusteko.
share-copy-code = Kopiatu kodea
share-code-copied = Kodea kopiatu da.
share-no-picture = Ezin izan da irudia sortu. Kargatu berriro orria.
embed-open = Ireki orri osoan
share-link = Esteka
share-send = Bidali…
share-copy = Kopiatu esteka
share-link-copied = Esteka kopiatu da.
share-record-copied = Erregistroa kopiatu da.
share-cannot-copy = Nabigatzaile honek ez du hemendik kopiatzen uzten.
share-download = Deskargatu erregistroa
share-copy-record = Kopiatu erregistroa

refusal-game-over = Partida amaituta dago.
refusal-notation = Hori ez da jokaldi bat joko honen notazioan.
refusal-needless-resignation = Errendituta ere galduko ez lukeena ezin da errenditu.
refusal-no-piece = Lauki horretan ez dago zure piezarik.
refusal-not-your-piece = Pieza hori aurkariarena da.
refusal-settled = Zitadelan dagoen erasotzailea ez da gehiago mugitzen.
refusal-no-path = Piezak beren koroan edo beren sektorean mugitzen dira, inoiz ez diagonalean.
refusal-occupied = Helmugako laukia beteta dago.
refusal-blocked = Beste pieza bat dago bidean.
refusal-no-victim = Lauki horretan ez dago harrapatzeko etsairik.
refusal-lands-elsewhere = Jauzia gainditutako piezaren atze-atzean amaitzen da.
refusal-attacker-steps = Erasotzailea lauki bakarra mugitzen da aldiko.
refusal-one-ring = Defendatzailea ondoko koroara baino ezin da pasatu.
refusal-defender-into-citadel = Defendatzailea ez da inoiz zitadelan sartzen.
refusal-long-leap = Jauzi luzea koroan zehar egiten da, inoiz ez koroa batetik bestera.
refusal-crosses-neutral = Ezein jokaldik ezin du sektore neutrala zeharkatu.
refusal-captures-from-neutral = Sektore neutraletik irtetean ezin da harrapatu.
refusal-displaces-neutral = Sektore neutraleko pieza salbu dago, eta ezin da ordezkatu.
refusal-jumps-neutral = Ezin da sektore neutraleko pieza baten gainetik jauzi egin.
refusal-outward = Erasotzailea ez da inoiz kanporantz mugitzen, ezta harrapatzeko ere.
refusal-neutral-full = Sektore neutrala beteta dago: defendatzaileak adina erasotzaile hartzen ditu gehienez.
refusal-citadel-leap = Zitadela okupatuaren gainetik 1. koroako defendatzaileak soilik egin dezake jauzi, pareko laukira.
refusal-sanctuary = «Babeslekua» aukerarekin, inork ez du zitadelaren gainetik jauzi egiten.
refusal-must-capture = Arau hauekin, harrapa dezakeen defendatzaileak harrapatu egin behar du.
refusal-short-reach = «Irismen laburra» aukerarekin, defendatzaileak ondoko erasotzailea baino ezin du ordezkatu.
refusal-not-your-pit = Zulo hori aurkariarena da.
refusal-empty-pit = Zulo hori hutsik dago.
refusal-not-a-pair = Zehazki bi hazi dituen zuloa baino ezin da banatu.
refusal-must-split = «Banatu beharra» aukerarekin, bikoteko haziak banaka mugitzen dira.
refusal-cannot-pass = Ilara hutsik duenak bakarrik pasatzen du txanda.
refusal-must-feed = Beste ilara hutsik dago; zure jokaldiak haraino iritsi behar du.

coach-on = Piztu entrenatzailea
coach-off = Itzali entrenatzailea
coach-take-back = Atzera bota
coach-allowed-win = Zure jokaldiaren ondoren, irabazteko bidean naiz.
coach-escaped-loss = Kontuz: irabazteko moduan egon naiz.
coach-allowed = { $kind ->
    [citadel] Horrela, zitadelaren gainetik jauzi egin ahal izan dut.
    [seeds] Horrela, { player-seeds } hartzeko gai izan naiz.
   *[other] Horrela, pieza bat harrapatu ahal izan dut.
}
coach-escaped = { $kind ->
    [citadel] Kontuz: zitadelaren gainetik jauzi egiteko moduan nengoen.
    [seeds] Kontuz: { player-seeds } hartzeko moduan nengoen.
   *[other] Kontuz: markatutako laukian harrapatzeko moduan nengoen.
}
coach-can-win = Orain irabaz dezakezu! Begiratu marka urdinari.
coach-threatens-win = Kontuz: hurrengo jokaldian irabazteko moduan nago.
coach-they-took = { $kind ->
    [citadel] Zitadelaren gainetik jauzi egin, eta barruko pieza harrapatu dizut.
    [seeds] Nire azken haziak { $made } egin ditu: { player-seeds } harrapatu ditut.
    [leap] Zure pieza gainetik jauzi eginez harrapatu dut.
   *[other] Zure pieza haren laukira sartuz harrapatu dut.
}
coach-you-took = { $kind ->
    [citadel] Jauziarekin zitadelako nire erasotzailea harrapatu duzu.
    [seeds] Zure azken haziak { $made } egin ditu: { player-seeds } harrapatu dituzu.
   *[other] Nire pieza bat harrapatu duzu.
}
coach-can-take = { $kind ->
    [seeds] Markatutako zulotik { player-seeds } harrapa ditzakezu.
   *[other] Markatutako zure piezak harrapa dezake.
}
coach-threatens = { $kind ->
    [citadel] Zitadelako zure pieza harrapatzeko moduan nago.
    [seeds] Bide gorritik { player-seeds } hartzeko moduan nago.
   *[other] Zirkulu gorriko pieza mehatxatzen ari naiz.
}
coach-one-inside = { $role ->
    [attacker] Pieza bat zitadelan duzu. Ekarri orain bigarrena.
   *[defender] Erasotzaile bat zitadelan dago. Ez utzi bigarrenari sartzen!
}
coach-two-left = { $role ->
    [attacker] Bi pieza baino ez dituzu, eta biak behar dituzu.
   *[defender] Bi erasotzaile baino ez dira geratzen. Harrapatu bat, eta irabazi!
}
coach-needs = { $name ->
    [you] Irabazteko falta zaizuna: { player-seeds }.
   *[other] Irabaztear nago: { player-seeds } falta.
}
coach-seeds-left = Amaiera hurbil dago: { player-seeds } bakarrik jokoan.
coach-how-to-capture = { $game ->
    [ringo] Pieza bat harrapatzeko, sartu haren laukian edo egin jauzi gainetik.
    [sowing] Azken haziak zulo batean bi edo hiru egiten dituenean harrapatzen duzu.
   *[oware] Azken haziak beste ilaran bi edo hiru egiten dituenean harrapatzen duzu.
}
coach-how-to-preview = Eutsi zulo bati, edo seinalatu, haziak non eroriko diren ikusteko.
