### Model-made translation of ../en/learn.ftl.

learn-title = Ikasi jokatzen
learn-unsaved = Nabigatzaile honek ezin du zure aurrerapena gorde.
learn-about = Ikastaro batek bost bat minutu irauten du, eta jokaldiak zuk zeuk egiten dituzu.
learn-tally = Egindako urratsak: { $done }/{ $total }
learn-steps-left = { $count ->
    [one] Egin falta den urratsa
   *[other] Egin falta diren { $count } urratsak
}
learn-start = Hasi ikastaroa
learn-continue = Jarraitu ikastaroa
learn-restart = Egin berriro
learn-contents = Atalak
learn-contents-at = Atalak. Uneko urratsa: { $number }/{ $total }.
learn-finished = Amaituta
learn-course-basics = Oinarriak
learn-course-details = 2. zatia: kasu bakanak eta aholkuak

learn-chapter-moves = Helburua eta jokaldiak
learn-chapter-captures = Harrapaketak
learn-chapter-neutral = Sektore neutrala
learn-chapter-citadel = Zitadela
learn-chapter-leaps = Beste bi jauzi
learn-chapter-illegal = Sei jokaldi debekatu
learn-chapter-strategy = Lehen estrategia
learn-chapter-sanctuary = Babeslekua
learn-chapter-first-moves = Lehen jokaldiak
learn-chapter-pairs = Bikotea banatzea
learn-chapter-end = Amaiera eta serieak
learn-chapter-sowing = Erein eta harrapatu
learn-chapter-feeding = Elikatzea eta grand slam
learn-chapter-large-pit = Zulo bete bat
learn-chapter-game = Zure lehen partida
learn-chapter-next-game = Zure hurrengo partida

learn-next = Hurrengoa
learn-again = Beste behin
learn-retry = Saiatu berriro
learn-skip = Utzi
learn-more = Ikasi gehiago
learn-play = Jokatu 1. mailan

learn-done = Ederki
learn-refused = Debekatuta, hain zuzen
learn-missed = Ez da hori
learn-hint-cells = Aukeratu markatutako pieza, eta gero markatutako beste laukia.
learn-other-move = Jokaldi hori zilegi da, baina urrats honek beste bat eskatzen du.
learn-legal-move = Jokaldi hori zilegi da. Oraingoan, probatu debekatutakoa: aukeratu markatutako pieza, eta gero markatutako beste laukia.
learn-no-piece-taken = Jokaldi horrek ez du ezer harrapatzen. Pieza bat aukeratzean, taulak erakusten du zer harrapa dezakeen.
learn-no-seeds-taken = Azken haziarekin, zuloko kopurua { $count } da; beraz, ez da ezer harrapatzen. 2 edo 3 izan behar du.
learn-fewer-seeds = Horrek { $seeds } hazi harrapatzen ditu, baina beste jokaldi batek gehiago.
learn-goes-on = Bi hazi baino gehiago geratzen dira zuloetan; beraz, partida ez da amaitu.
learn-own-row = Azken hazia zure ilaran erori da, eta hor ez duzu inoiz harrapatzen.

learn-ringo-goal = Erasotzaile ilunek erdiko zitadelan bi pieza sartuta irabazten dute. Bat barruan dago jada: aukeratu markatutako erasotzailea, eta gero zitadela.
learn-ringo-goal-done = Bi erasotzailek zitadela hartu eta irabazi dute. Defendatzaile argien lana hori eragoztea da.

learn-ringo-step = Honela hasten da partida. Erasotzaileak urrats bat egiten du, barrurantz edo bere koroan zehar. Mugitu edozein erasotzaile barrurantz.
learn-ringo-step-done = Erasotzaileak ez dira inoiz kanporantz itzultzen: barruranzko urrats bakoitza behin betikoa da.
learn-ringo-step-sideways = Koroa berean geratu zara. Zilegi da, baina orain jo erdigunerantz.

learn-ringo-slide = Orain defendatzailea zara. Defendatzailea koroa bat barrurantz edo kanporantz mugitzen da, edo nahi adina irristatzen da bere koroan. Irristatu markatutako pieza markatutako laukira.
learn-ringo-slide-done = Defendatzaileak bizkorrak dira, baina ez dira inoiz zitadelan sartzen.

learn-ringo-displace = Bi aldeek harrapa dezakete etsai baten laukira mugituz, hura ordezkatuta. Erasotzailea zara: harrapatu markatutako defendatzailea.
learn-ringo-displace-done = Jokaldi batek pieza bat harrapatzen du gehienez.

learn-ringo-sixth = Defendatzaileak irristatu eta jokaldi berean ordezka dezake etsaia. Bi erasotzaile baino ez dira geratzen: harrapatu bietako bat.
learn-ringo-sixth-done = Erasotzaile bakar batek ezin du irabazi; beraz, defendatzaileak seigarren harrapaketarekin irabazten du.

learn-ringo-leap = Bi aldeek jauzi eginez ere harrapa dezakete: ondoko etsai baten gainetik, atzeko lauki hutsera. Aukeratu markatutako erasotzailea, eta gero markatutako laukia.
learn-ringo-leap-done = Pieza harrapatu duzu, eta bi koroa aurreratu dituzu kolpe batez.
learn-ringo-leap-displaced = Ordezkatuz gero, beste defendatzaile batek harrapatuko zaitu. Hobe duzu atzeko laukira jauzi egin.

learn-ringo-long-leap = Koroan zehar, defendatzaileak abiada har dezake lehenik: hori da jauzi luzea. Aukeratu markatutako defendatzailea, eta gero markatutako laukia.
learn-ringo-long-leap-done = Hor, beste erasotzaileak ezin zaitu harrapatu.
learn-ringo-long-leap-displaced = Lehenegi gelditu zara, eta beste erasotzaileak harrapatuko zaitu. Egin jauzi lauki bat harago, markatutakora.

learn-ringo-shelter = Sektore neutral urdinean ezin da inor harrapatu. Defendatzaile bat markatutako zure erasotzailea mehatxatzen ari da: jarri salbu.
learn-ringo-shelter-done = Hor salbu dago, baina hortik berak ere ezin du harrapatu.
learn-ringo-shelter-caught = Defendatzaile batek oraindik harrapa dezake erasotzaile hori. Sektore neutrala baino ez da segurua.

learn-ringo-limit = Sektore neutralak defendatzaileak adina erasotzaile baino ez ditu hartzen: hemen, bi. Saiatu hirugarren bat sartzen, markatutako lauki batetik bestera.
learn-ringo-limit-done = Defendatzaile bat harrapatzen den bakoitzean, leku bat gutxiago dago han.

learn-ringo-leap-in = Erasotzailea zitadelan sar daiteke bidean duen defendatzailearen gainetik jauzi eginez. Aukeratu markatutako erasotzailea, eta gero zitadela.
learn-ringo-leap-in-done = Zitadelan dagoen erasotzailea ez da gehiago mugitzen.
learn-ringo-leap-in-short = Defendatzailea harrapatu duzu, baina atarian geratu zara. Egin jauzi haren gainetik, zitadelara.

learn-ringo-leap-over = Bigarren erasotzailea sartu da: azken aukera! Barruko koroatik, defendatzaileak zitadelaren gainetik jauzi egin eta bertan harrapa dezake. Aukeratu markatutako pieza, eta gero pareko laukia.
learn-ringo-leap-over-done = Bikotea hautsi duzu, eta partidak aurrera jarraitzen du. Jauzi horretarako, pareko laukiak hutsik egon behar du.

learn-ringo-across-rings = Sei jokaldik zilegi dirudite, baina debekatuta daude. Probatu banan-banan, eta ikusi zergatik. Lehenik, saiatu jauzi luzea egiten markatutako lauki batetik bestera.
learn-ringo-crossing = Bide luzea itxita dago. Probatu lasterbidea, markatutako laukiraino.
learn-ringo-crossing-done = Irristatzen den piezak hor gelditu behar du, eta geroagoko txanda batean jarrai dezake.
learn-ringo-from-neutral = Zure defendatzailea sektore neutralean dago. Saiatu markatutako erasotzailea harrapatzen.
learn-ringo-onto-neutral = Orain erasotzailea dago sektore neutralean. Saiatu hura ordezkatzen.
learn-ringo-over-neutral = Orain erasotzailea zara. Saiatu babestutako defendatzailearen gainetik jauzi egiten, markatutako laukira.
learn-ringo-outward = Defendatzaile bat dago markatutako erasotzailearen atze-atzean. Saiatu harrapatzen.

learn-ringo-gather = Bakarrik doazen erasotzaileak erraz erortzen dira. Bildu zureak sektore neutralean: zitadelarako bide segurua da. Sartu hirugarren bat.
learn-ringo-gather-done = Hemendik, bata bestearen atzetik sar daitezke zitadelan.
learn-ringo-gather-alone = Babesik gabe, erasotzaile hori erraz eroriko da. Sartu bat sektore neutralean.

learn-ringo-guard = Defendatzen ari zarenean, izan zaindari bat barruko koroan: hortik bakarrik egin dezakezu jauzi zitadelaren gainetik. Bigarren erasotzailea atarian dago: jarri zaindaria orain.
learn-ringo-guard-done = Bigarren erasotzailea orain sartzen bada, zure zaindariak zitadelaren gainetik jauzi egin eta harrapatu egingo du.
learn-ringo-guard-lost = Zaindaririk ez badago barruko koroan, bigarren erasotzaileak lasai sartu eta irabazi egiten du.

learn-ringo-sanctuary = Géoludie-ren aukera batek erasotzaileari laguntzen dio. «Babeslekua» aukerarekin, inork ezin du zitadelaren gainetik jauzi egin. Ez egin kasurik zaindariari, eta irabazi.
learn-ringo-sanctuary-done = «Babeslekua» aukerarik gabe, zaindariak bikotea hautsiko zukeen.

learn-ringo-must-capture = Defendatzaileak, ahal badu, harrapatu egin behar du: hori gehitzen diete arau orekatuek tradizionalei. Defendatzailea zara: egin zilegi den jokaldi bakarra.
learn-ringo-must-capture-done = Pieza hori amua zen, eta orain erasotzaileak harrapatzen zaitu. Erasotzailea ez dago inoiz harrapatzera behartuta.

learn-ringo-play = Prest zaude. Lehen partidan defendatzailea izango zara, arau orekatuekin, mailarik errazenaren aurka. Izan beti zaindari bat barruko koroan!
learn-ringo-ready = Orain kasu bakanak ere ezagutzen dituzu. Probatu partida batean: defendatzailea izango zara, arau orekatuekin.

learn-sowing-sow = Hegoa zara, eta argitutako ilara zurea da. Jokaldi bakoitzean zure zulo bat hustu eta haziak banan-banan ereiten dituzu, erlojuaren orratzen kontra. Erein markatutako zuloa.
learn-sowing-sow-done = Hazi bana erori da hurrengo lau zuloetan. Biltegi handietan ez da inoiz ereiten: harrapatutakoa gordetzeko dira.

learn-sowing-answer = Beste ilara Iparrarena da, eta handik erantzun du. Zure txanda da berriro: erein markatutako zuloa.
learn-sowing-answer-done = Zure azken hazia bakarrik geratu da bere zuloan, eta hori arriskutsua da.

learn-sowing-capture = Orain Iparra zara. Zure azken haziarekin zulo batean bi edo hiru hazi biltzen badira, harrapatu egiten dituzu. Bilatu markatutako zuloan amaitzen den jokaldia.
learn-sowing-capture-done = Bi hazi Iparraren biltegira doaz. Amaieran hazi gehien dituenak irabazten du.

learn-sowing-along = Azken haziak harrapatzen duenean, bidean ereindako zuloetatik orain bi edo hiru hazi dituzten guztiak ere husten dituzu. Hegoa zara: harrapatu bederatzi hazi.
learn-sowing-along-done = Lau zulotakoak hartu dituzu. Zuloak edozein ilaratan egon daitezke, eta ez dute elkarren ondoan egon beharrik.

learn-sowing-defend = Hazi bat edo bi dituzten zuloak arriskuan daude, eta Iparrak markatutakoa du jomugan. Bilatu Iparrari ezer harrapatzen utziko ez dion jokaldia.
learn-sowing-defend-done = Zulo hutsa ez dago arriskuan: bertan erortzen den hazi bakarrak ez du ezer harrapatzen.
learn-sowing-defend-caught = Iparrak oraindik harrapa dezake markatutako zuloan. Kendu hazi hori hortik.

learn-sowing-pass = Ez duzu aurkariari hazirik utzi beharrik. Harrapatu Iparrak dituen guztiak.
learn-sowing-pass-done = Ilara hutsik duenak txanda pasatzen du; beraz, zuri tokatuko litzaizuke berriro.

learn-sowing-split = Zehazki bi hazi dituen zulo batetik, bat bakarrik mugi dezakezu hurrengo zulora. Aukeratu markatutako bikotea, eta gero hazi bakarra mugitzea.
learn-sowing-split-done = Banatzeak txanda osoa hartzen du, eta beste edozein jokaldik bezala harrapatzen du.
learn-sowing-split-both = Bigarren hazia hurrengo zulora iritsi da, eta bost bildu dira; beraz, ez da ezer harrapatzen. Mugitu bakarra.

learn-sowing-last-two = Partida amaitu egiten da zuloetan bi hazi baino geratzen ez direnean. Biak zure ilaran badaude, zureak dira. Bilatu jokaldi irabazlea.
learn-sowing-last-two-done = Bi hazi harrapatu dituzu, eta azken biak ere zuretzat dira: 25–23 irabazi duzu.
learn-sowing-last-two-apart = Horrela hazi bana geratzen da bi ilaretan, eta ez dira inorentzat: berdinketa, 23–23.

learn-sowing-series = Seriea guztira hazi gehien biltzen dituenak irabazten du. Bi partidetako lehena 20–28 galdu duzu; beraz, amaitu hau gutxienez 29 hazirekin.
learn-sowing-series-done = Azken hazia zure ilaran dagoenez, partida 29–19 irabazi duzu, eta seriea, 49–47.
learn-sowing-series-narrow = Partida hau 27–21 irabazi duzu, baina seriea 47–49 galdu duzu. Hazi bakoitzak du garrantzia.

learn-sowing-play = Prest zaude: Hegoa izango zara, mailarik errazenaren aurka. Jokaldi bakoitzaren aurretik, zenbatu non eroriko den azken hazia.

learn-oware-sow = Hazi gehien harrapatzen dituenak irabazten du. Hegoa zara, argitutako zuloekin. Aukeratu bat: haziak banan-banan erortzen dira hurrengoetan, erlojuaren orratzen kontra. Iritsi Iparraren ilarara.
learn-oware-sow-done = Hori da ereitea, eta txandaka egiten da. Biltegi handietan ez da inoiz ereiten: harrapatutakoa gordetzeko dira.
learn-oware-sow-short = Hazi horiek guztiak zure ilaran geratu dira. Aukeratu aurrerago dagoen bat.

learn-oware-capture = Zure azken hazia Iparraren ilaran erori eta zulo horretan bi edo hiru hazi biltzen badira, harrapatu egiten dituzu. Zenbatu, eta bilatu harrapaketa.
learn-oware-capture-done = Bi haziak zure biltegira doaz. Iparrak ere horrela harrapatzen du; beraz, hazi bat edo bi dituzten zure zuloak arriskuan daude.

learn-oware-run = Harrapatu ondoren, jo atzerantz: aurreko zuloak ere husten dituzu, ilara horretan bi edo hiru hazi dituzten bitartean. Harrapatu zazpi hazi.
learn-oware-run-done = Jarraian dauden hiru zulotakoak hartu dituzu. Aurreko zuloko bost haziek katea eten dute; beraz, haragokoa salbu dago.

learn-oware-majority = Partida amaitu egiten da biltegi batek 48 hazietatik 25 dituen bezain laster. Zuk 22 dituzu: irabazi orain.
learn-oware-majority-done = Hazien erdia baino gehiago dituzunez, aurkariak ezin dizu aurrea hartu.

learn-oware-feed = Iparrak bere azken hazia erein du. Beste ilara hutsik dagoenean, elikatu egin behar duzu: egin Iparraren ilarara iristen den jokaldi bat.
learn-oware-feed-done = Iparrak jokatzen jarrai dezake. Elikatzeko jokaldirik izan ez bazenu, partida amaituko zatekeen, eta zure ilarako haziak zuretzat izango ziratekeen.

learn-oware-slam = Aurkariaren hazi guztiak harrapatuko lituzkeen jokaldiari grand slam esaten zaio. Erein markatutako zuloa, eta ikusi zer gertatzen den.
learn-oware-slam-done = Iparraren zuloek bi eta hiru hazi dituzte, baina haziak bertan geratzen dira. Grand slam jokaldia zilegi da, baina ez du ezer harrapatzen.

learn-oware-spare = Hona hemen posizio bera berriro. Bilatu benetan harrapatzen duen jokaldi bat.
learn-oware-spare-done = Iparrari jokatzeko zerbait utzi diozu; beraz, harrapaketak balio du.
learn-oware-spare-slam = Hori grand slam jokaldia da berriro. Jo Iparraren lehen zulora bakarrik.

learn-oware-build = Hamabi hazi edo gehiago dituen zuloak bira osoa ematen dio taulari; horrela, zulo hutsetan ere bi hazi bil daitezke. Bete markatutako zuloa: gehitu hazi bat.
learn-oware-build-done = Orain, 14 hazirekin, zulo hori bi aldiz iristen da Iparraren lehen hiru zuloetara.
learn-oware-build-early = Horrek { $seeds } hazi harrapatzen ditu. Hazi bat gehiagorekin, markatutako zuloa zulo bat harago iritsiko litzateke.
learn-oware-build-short = Jokaldi hori ez da markatutako zulora iristen. Zenbatu haziak eta zuloak.

learn-oware-harvest = Iparrak jokatu du, baina markatutako zuloak ia hutsik utzi ditu. Uzta biltzeko garaia da: harrapatu zazpi hazi.
learn-oware-harvest-done = Zulo handia hutsik dago oraindik, bira osoa ematean abiapuntuko zuloa saltatzen delako.

learn-oware-play = Prest zaude: Hegoa izango zara, mailarik errazenaren aurka. Zaindu hazi bat edo bi dituzten zure zuloak, eta bildu 25 hazi aurkariak baino lehen.
