### Model-made translation of ../en/examples.ftl.

example-title = Partida iruzkindua
example-move = { $number }. { $side }: { $notation }
example-next-comment = Hurrengo iruzkina

example-ringo-start = Partida hau plan bat erakusteko asmatu da: erasotzaileak bi defendatzaile trukatzen ditu, eta beste biak tranpan harrapatzen. Defendatzaileak, ahal badu, harrapatu egin behar du.
example-ringo-shelter = Erasotzaile bat sektore neutralera sartu da. Geroago zitadelara joan daiteke, eta bidean inork ezin du harrapatu.
example-ringo-offer = Defendatzaileak onartu behar duen eskaintza. Erasotzaileak bi helmugak babestu ditu: e4, f4 laukitik, eta e5, d5 laukitik.
example-ringo-trade = Bat baten truke: sei hiruren aurka. Erasotzaileak bi pieza baino ez ditu behar amaieran; beraz, trukeak egin ditzake.
example-ringo-again = Ideia bera, koroa bat barrurago. Erasotzaileak itxaron egin du, e3 laukiak d3 eta c4 laukiak d4 babestu arte.
example-ringo-two-left = Bost biren aurka. Orain bi defendatzaileak 1. koroan geratzen dira, zain.
example-ringo-gate = Babestutako erasotzailea atarian dago. Zitadelan bakarrik, laster harrapatuko lukete; beraz, laguntzaren zain geratzen da.
example-ringo-mistake = Akatsa: hiru jokalditan galtzen du. Zaindariek e1 eta c1 laukietara egingo lukete jauzi, eta erasotzaile bana dago lauki horiek zaintzen.
example-ringo-bait = Amua. Zaindarietako batek zitadelaren gainetik jauzi egin eta harrapatu behar du.
example-ringo-second-bait = Erasotzaileak zitadelara jauzi eginez harrapatzen du, eta hurrengo amu bihurtzen da. Azken zaindariak jokaldi bakarra du.
example-ringo-end = Ez da defendatzailerik geratzen; beraz, erasotzaileak irabazi du. Defendatzen duzunean, begiratu beti non amaituko litzatekeen zure jauzia.

example-sowing-start = Partida perfektua: frogatuta dago bi aldeen jokaldi guztiak onenetakoak direla. Beraz, Iparrak bi haziko aldeaz irabazten du, bidean markagailua gorabehera.
example-sowing-opening = 6 jokaldiaren ondoren, C eta D zuloek bakarrik eusten diote Iparraren garaipenari.
example-sowing-first-capture = Hegoak lau hazi hartu ditu, 6 eta C zuloetatik. Zuloek ez dute elkarren ondoan egon beharrik, ezta ilara berean ere.
example-sowing-answer = Hegoaren azken ereiteak hazi bakartiak utzi ditu 3, 4 eta 6 zuloetan. Iparrak hirurak hartu ditu.
example-sowing-long-sowing = Ereite luze batek bideko zulo txiki guztiak biltzen ditu: hamaika hazi, bi ilaretatik.
example-sowing-far-ahead = Iparra 23–4 aurretik doa, baina bi hazi gehiago baino ez ditu lortuko. Hegoa 5 zuloan aurrezten aritu da.
example-sowing-split = Banatzea, itxaroteko jokaldi gisa: 5 zuloak hamabi hazi ditu orain, eta Hegoak beste hazia du oraindik jokatzeko.
example-sowing-harvest = Uzta: hamalau hazik bira osoa eman eta hamabi harrapatu dituzte. 19–23 daude.
example-sowing-end = Iparrak bere azken bi haziak elkartu eta harrapatu ditu. Hegoak bere ilarako biak hartzen ditu, eta Iparrak 25–23 irabazi du.

example-oware-start = Makinaren maila indartsu bat da Hegoa, maila ahul baten aurka. Ikusi nola betetzen duen Hegoak zulo bat, Iparra jokaldirik gabe geratzen den bitartean.
example-oware-first-capture = Iparrak hiru hazi hartu ditu F zulotik. Baina bere b zuloak hazi bakarra du, eta Hegoaren A han amaitzen da.
example-oware-weak-pits = Iparrak ez du zenbatu. e eta f zuloak ahulak dira, elkarren ondoan, eta D zuloko zortzi haziak f zuloan amaitzen dira.
example-oware-large-pit = Hegoa 9–6 aurretik doa, eta E zuloak hamabi hazi ditu. Hemendik aurrera, Hegoak bere ilaran geratzen diren jokaldi laburrak egiten ditu.
example-oware-waiting = Iparrak ez du hazi berririk jasotzen. a zuloaz gain, hazi bakarra geratzen zaio mugitzeko.
example-oware-one-move = Hegoak irabazi du tempoaren lehia: Iparrari a jokaldia baino ez zaio geratzen.
example-oware-targets = Bost hazi bakarti ilaran, eta denak arriskuan. Hegoak bi jokalditan ziurta dezake orain garaipena.
example-oware-small-first = Zulo txikia doa lehenik, eta sei hazi hartzen ditu. Zulo betea gordeta dago oraindik.
example-oware-end = E zuloko 17 haziak bi aldiz igaro dira Iparraren ilaratik, eta hamabi harrapatu dituzte. Hegoak 27–6 irabazi du.
