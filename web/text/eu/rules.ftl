### Model-made translation of ../en/rules.ftl.

rules-reading = Gure irakurketa
rules-reading-means = Deskribapen tradizionala era batean baino gehiagotan uler daiteke, eta hau da guk aukeratu duguna.
rules-house = Etxeko araua
rules-house-means = Guk gehitu dugu, posizio orok jokaldi bat izan dezan, eta partida orok, amaiera bat.
rules-are-balanced = Hauek arau orekatuak dira. Joko tradizionalean inork ez du harrapatu beharrik, eta hori defendatzailearen alde dago; beraz, arau bat gehitzen dute:
rules-are-traditional = Hauek arau tradizionalak dira: inork ez du harrapatu beharrik. Defendatzailearen aldekoak direnez, arau orekatuetan defendatzaileak, ahal badu, harrapatu egin behar du.
rules-have-options = Arau hauek ez dira tradizionalak bezalakoak:
rules-play = Jokatu
rules-lesson = Egin ikastaroa
rules-print = Inprimatu taula
rules-pits-early = Errenditzen bazara edo denbora agortzen bazaizu, aurkariak hartzen ditu taulan geratzen diren hazi guztiak; horrela ere galduko ez bazenu, ezin zara errenditu. Amaitzea adosten baduzue, bakoitzak bere ilarako haziak hartzen ditu.

ringo-heading-board = Setioa
ringo-about = Ringo Alemaniako setio-joko bat da. Arauak R. C. Bellek «Discovering Old Board Games» liburuan (1973) jasotakoak dira.
ringo-cells = Zortzi sektoretan zatitutako sei koroak zitadela bat inguratzen dute. Sektore urdina, n, neutrala da. Idatzitako jokaldietan, lauki bakoitzak bere sektorearen eta koroaren izena du: a1 zitadelaren ondoan dago, eta n6, ertzean.
ringo-goal = Zazpi erasotzaile ilun ertzean hasten dira, eta haietako bi zitadelan sartzea dute helburu. Lau defendatzaile argi barrenengo koroan hasten dira, hori eragozteko. Erasotzailea hasten da; txanda bakoitzean jokaldi bat egiten da, eta ezin da txanda pasatu.
ringo-diagram-start = Hasiera. Erasotzaileak jokatzen du lehenik.

ringo-heading-attackers = Erasotzaileen mugimendua
ringo-attacker-step = Erasotzaileak urrats bat egiten du lauki huts batera: erdigunerantz, edo bere koroan alde batera zein bestera. Ez da inoiz kanporantz itzultzen, ezta harrapatzeko ere.
ringo-attacker-enters = Zitadelan 1. koroako edozein laukitatik sar daiteke, eta ez da handik gehiago mugitzen.
ringo-diagram-attacker = Erasotzaile honek hiru urrats ditu aukeran.

ringo-heading-defenders = Defendatzaileen mugimendua
ringo-defender-slide = Defendatzailea nahi adina irristatzen da bere koroan, bidea libre badago, edo koroa bat barrurantz edo kanporantz mugitzen da. Ezin da zitadelan sartu.
ringo-diagram-defender = Defendatzaile honek koroa osoa du mendean.

ringo-heading-captures = Harrapaketak
ringo-capture-one = Jokaldi batek pieza bat harrapatzen du gehienez.
ringo-capture-choice = Harrapatzea ez da inoiz nahitaezkoa.
ringo-displace = Etsai bat ordezkatuz harrapatzeko, mugitu haren laukira.
ringo-displace-far = Irits zaitezkeen edozein laukitan balio du; beraz, defendatzaileak luze irristatu ondoren ere harrapa dezake.
ringo-leap = Bestela, egin jauzi ondoko etsai baten gainetik, atze-atzeko lauki hutsera, zure piezak zilegi duen noranzko batean. Koroan zehar, eta hor bakarrik, defendatzaileak abiada har dezake lehenik lauki hutsetan.
ringo-diagram-captures = Defendatzaileak bere koroako erasotzailea ordezka dezake, edo haren gainetik atzeko laukira jauzi egin.

ringo-heading-neutral = Sektore neutrala
ringo-neutral-safe = Hemen ez dago borrokarik. Sektore neutraleko pieza ezin da ordezkatu, ezin da haren gainetik jauzi egin, eta berak ere ezin du harrapatu, ezta irtetean ere. Jauzi bat bertan amai daiteke.
ringo-neutral-stop = Ezein jokaldik ez du zeharkatzen. Irristatuz iristen den pieza hor gelditzen da, eta geroagoko txanda batean jarrai dezake, edozein aldetara.
ringo-neutral-limit = Taulan dauden defendatzaileak adina erasotzaile hartzen ditu gehienez.
ringo-neutral-entry = Muga hori erasotzaile bat sartzean baino ez da egiaztatzen, haren harrapaketa kontuan hartuta. Defendatzaile bat erortzen denean, inork ez du irten beharrik.
ringo-diagram-neutral = Defendatzailea sektore neutraleraino bakarrik irristatzen da. Hango erasotzailea salbu dago.

ringo-heading-citadel = Zitadela
ringo-citadel-leap-in = Erasotzaile batek, 2. koroatik, 1. koroako defendatzaile baten gainetik jauzi egin dezake zitadelara.
ringo-citadel-leap-occupied = Barruan beste erasotzaile bat badago ere egin dezake.
ringo-citadel-leap-over = Defendatzaileak zitadelaren gainetik jauzi egin dezake, eta barruko erasotzaile bat harrapatu.
ringo-citadel-opposite = Jauzi hori 1. koroatik koroa bereko pareko laukira egiten da, eta lauki horrek hutsik egon behar du.
ringo-diagram-citadel = Bi erasotzaile barruan daude, baina defendatzaileak bikotea hauts dezake oraindik.

ringo-heading-end = Garaipena
ringo-win-attacker = Erasotzaileak irabazten du zitadelan bi pieza baditu eta ezin bazaie eraso.
ringo-win-last-chance = Defendatzaileak berehala zitadelaren gainetik jauzi egin badezake, partidak aurrera jarraitzen du; beste edozein erantzunekin galdu egiten du.
ringo-win-defender = Defendatzaileak sei erasotzaile harrapatuta irabazten du, bakar batek ezin baitu bikoterik osatu.
ringo-win-stuck = Erasotzaileak galdu egiten du jokaldirik gabe geratzen bada.
ringo-win-house = Baita defendatzaileak ere, jokaldirik edo piezarik gabe geratzen bada.
ringo-draw = Berdinketa da posizio bera hirugarrenez agertzen bada jokalari beraren txandan, edo bakoitzak 50 jokaldi egiten baditu ezer harrapatu gabe eta erasotzailerik barrurantz mugitu gabe.
ringo-early = Errenditzen denak edo denbora agortzen duenak galdu egiten du. Jokalariek berdinketa ere adostu dezakete.

sowing-heading-board = Taula
sowing-about = Afrikako joko honek Oware jokoaren antza du, baina bestela harrapatzen da, bikoteak bana daitezke eta bere erara amaitzen da.
sowing-pits = Jokalari bakoitzak sei zuloko ilara bat eta biltegi bat ditu. Idatzitako jokaldietan, Hegoaren zuloak 1–6 dira, eta Iparrarenak, A–F. Zulo bakoitzak lau hazi ditu hasieran. Hegoa hasten da, eta hazi gehien biltzen dituenak irabazten du.
sowing-diagram-start = Hasiera. Hegoak jokatzen du lehenik.

sowing-heading-sow = Ereitea
sowing-sow = Hartu zure zulo bateko hazi guztiak, eta utzi banan-banan hurrengo zuloetan, erlojuaren orratzen kontra, bi ilaretan zehar. Biltegietan ez da inoiz ereiten.
sowing-lap = Hamabi hazi edo gehiagorekin bira osoa ematen duzu, eta hustu duzun zuloan ere ereiten duzu, besteetan bezala.
sowing-pass = Zure ilara hutsik badago, txanda pasatzen duzu. Inor ez dago besteari haziak uztera behartuta.
sowing-diagram-sow = Markatutako zuloko lau haziak banan-banan erortzen dira hurrengo lau zuloetan.

sowing-heading-captures = Harrapaketak
sowing-capture = Zure azken haziarekin zuloan bi edo hiru hazi biltzen badira, harrapatu egiten dituzu. Bidean erein dituzun zuloetatik orain bi edo hiru hazi dituzten guztiak ere husten dituzu. Azken haziak beste edozein kopuru osatzen badu, ez duzu ezer harrapatzen.
sowing-capture-anywhere = Zulo horiek edozein ilaratan egon daitezke, eta ez dute elkarren ondoan egon beharrik.
sowing-diagram-capture = Azken haziak bi osatzen ditu; beraz, Hegoak zulo horretakoak eta bideko beste bitakoak hartzen ditu: zazpi hazi.

sowing-heading-pairs = Bikotea banatzea
sowing-split = Zure zulo batek zehazki bi hazi baditu, bietako bat bakarrik mugi dezakezu hurrengo zulora.
sowing-split-choice = Aukerakoa da, txanda osoa hartzen du, eta beste edozein jokaldik bezala harrapatzen du.
sowing-diagram-split = Markatutako bikotetik hazi bat mugituta, bi biltzen dira hurrengo zuloan, eta harrapatu egiten dira.

sowing-heading-end = Amaiera
sowing-last-two = Partida amaitu egiten da zuloetan bi hazi baino geratzen ez direnean. Biak ilara berean badaude, ilararen jabearentzat dira. 24 hazitik gora biltzeak ez du partida amaitzen.
sowing-last-apart = Jokoa berehala gelditzen da; beraz, ilara bakoitzean hazi bat badago, ez dira inorentzat.
sowing-last-one = Hazi bakarra uzten duen edo bat ere uzten ez duen harrapaketak ere partida amaitzen du; azken hazia bere ilararen jabearentzat da.
sowing-endless = Posizio bera hirugarrenez agertzen bada jokalari beraren txandan, edo 100 jokalditan jarraian ezer harrapatzen ez bada, bakoitzak bere ilarako haziak hartzen ditu.

sowing-heading-series = Seriea
sowing-series = Hainbat partida norgehiagoka bakar gisa joka daitezke. Guztira hazi gehien biltzen dituenak irabazten du, bakoitzak zenbat partida irabazi dituen kontuan hartu gabe.
sowing-series-turns = Jokalariek txandaka hasten dituzte partidak.
sowing-heading-solved = Jokorik onenarekin
sowing-solved = Makina batek ebatzi ditu arau hauek: inork huts egiten ez badu, bigarren jokatzen duenak bi haziko aldeaz irabazten du. Aukeretako batekin, edo biekin, berdinketa da.

oware-heading-board = Taula
oware-about = Oware Abapa txapelketetan jokatzen den bertsioa da. A–F zuloak Hegoarenak dira, eta a–f zuloak, Iparrarenak. Zulo bakoitzak lau hazi ditu hasieran. Hegoa hasten da, eta 25 hazi harrapatzen dituenak irabazten du.
oware-diagram-start = Hasiera. Hegoak jokatzen du lehenik.

oware-heading-sow = Ereitea
oware-sow = Hartu zure zulo bateko hazi guztiak, eta utzi banan-banan, erlojuaren orratzen kontra. Bira osoa ematen baduzu, abiapuntuko zuloa saltatzen da. Bikoteak ez dira inoiz banatzen, eta inork ez du txanda pasatzen.
oware-diagram-lap = Hamahiru hazik bira ematen diote taulari, eta haien zuloa hutsik geratzen da.

oware-heading-captures = Harrapaketak
oware-capture = Zure azken haziarekin beste ilarako zulo batean bi edo hiru hazi biltzen badira, harrapatu egiten dituzu. Gero, begiratu aurreko zuloari, eta jarraitu harrapatzen ilara horretan bi edo hiru hazi aurkitzen dituzun bitartean.
oware-slam = Aurkariaren hazi guztiak hartuko lituzkeen jokaldiari grand slam esaten zaio. Egin dezakezu, baina ez du ezer harrapatzen.
oware-diagram-capture = Hegoak ereindako azken bi zuloetakoak hartzen ditu. Aurrekoa sei hazira iristen da, eta katea eteten du.

oware-heading-feed = Elikatzea
oware-feed = Beste ilara hutsik dagoenean, bertan haziak uzten dituen jokaldi bat egin behar duzu.
oware-diagram-feed = Hegoaren bi zulotako haziak Iparraren ilarara iristen dira. Hirugarrenekoak ez, eta ezin dira erein.

oware-heading-end = Amaiera
oware-end = Partida amaitu egiten da biltegi batek 25 hazi dituen bezain laster. Jokalari batek jokaldirik ez duenean ere amaitzen da, edo haziak biraka dabiltzanean eta biek amaitzea adosten dutenean; orduan, bakoitzak bere ilarako haziak hartzen ditu.
oware-repetition = Hemen, Owareko beste programetan bezala, posizio bat errepikatzeak modu berean amaitzen du partida, ados jarri beharrik gabe.
oware-early = Errenditzen bazara edo denbora agortzen bazaizu, aurkariak hartzen ditu taulan geratzen diren hazi guztiak; horrela ere galduko ez bazenu, ezin zara errenditu.
