### Model-made translation of ../en/strategy.ftl.

learn-course-strategy = Estrategia
learn-chapter-counting = Zenbatzea
learn-chapter-weak-pits = Zulo ahulak
learn-chapter-starving = Gosea eta tempoa
learn-chapter-openings = Irekierak
learn-chapter-when-to-split = Noiz banatu
learn-chapter-in-pairs = Binaka erasotzea
learn-chapter-inner-rings = Barruko koroak
learn-chapter-endings = Oinarrizko finalak
learn-new-game = Partida berria
learn-strategy-end = Ikastaroa amaitu da. Ikusi ideia hauek partida iruzkindu batean, edo probatu zure partida batean.

learn-miscounted = Azken hazia { $pit } zuloan erori da, eta ez du ezer harrapatzen. Zenbatu berriro.
learn-north-captures = Horrela Iparrak harrapa dezake. Zenbatu non amaituko litzatekeen haren jokaldi bakoitza.
learn-win-gone = Jokaldi horren ondoren, ezin duzu garaipena ziurtatu.

learn-ringo-hit-and-hide = Jauzi bat sektore neutralean amai daiteke, eta han inork ezin zaitu harrapatu. Erasotzailea zara: harrapatu defendatzaile bat ezer galdu gabe.
learn-ringo-hit-and-hide-done = a2 laukiko defendatzaileak a3 babesten zuen, baina n3 laukian ezin du ezer egin.
learn-ringo-hit-and-hide-caught = a2 laukiko defendatzaileak harrapatzen zaitu; beraz, trukea baino ez da. Egin jauzi.
learn-ringo-safe-road = Sektore neutrala bide segurua da zitadelaraino. Eraman bi erasotzaileak 1. koroara inor sartu aurretik, eta irabazi.
learn-ringo-safe-road-done = Defendatzaileak ezin du ezer egin n1 laukian, eta bi erasotzaileak bata bestearen atzetik sartzen dira.
learn-ringo-cover = Elkarren ondoan dauden bi erasotzailek elkar babesten dute, eta ez dute jauzirako lekurik uzten. Zaindariak f1 mehatxatzen du: ekarri haren kidea.
learn-ringo-cover-done = Zaindariak bietako bat harrapatzen badu, besteak bera harrapatzen du. Defendatzailerik gabe, zuk irabazten duzu.
learn-ringo-cover-alone = Zaindariak ezer galdu gabe harrapatzen du. Jarri zure bi erasotzaileak elkarren ondoan, 1. koroan.
learn-ringo-ambush = c1 laukitik zitadelaren gainetik jauzi egiten duen zaindaria g1 laukira iristen da. Eraman erasotzaile bat zitadelarantz, kideak lauki hori zaintzen duen bitartean.
learn-ringo-ambush-done = Zaindariak jauzi egin behar du, eta g2 laukiko erasotzailearen aurrean geratzen da.
learn-ringo-race = Orain defendatzailea zara. Irristatzea azkarra da, baina koroaz aldatzea motela: zenbatu 1. koroarainoko urratsak. Erasotzaileak bi jokaldi behar ditu sartzeko.
learn-ringo-race-done = Doi-doi iristen zara 1. koroara, zitadelaren gainetik jauzi egiteko. Erasotzaile bakarra geratzen da; beraz, zuk irabazten duzu.
learn-ringo-too-late = Jokaldi horren ondoren, erasotzaileak garaipena ziurta dezake. Zaindari batek salbu eta garaiz iritsi behar du 1. koroara.
learn-ringo-hold = 1. koroari eustea harrapatzea baino garrantzitsuagoa izan daiteke, eta hemen ez duzu harrapatu beharrik. Bilatu galtzen ez duen jokaldi bakarra.
learn-ringo-hold-done = 1. koroatik, zaindari bakar batek hiru erasotzaileei eusten die: jokorik onenarekin, berdinketa da.
learn-ringo-hold-taken = Zure azken defendatzailea harrapatu dute, eta galdu egin duzu. Ez hurbildu erasotzaileengana.
learn-ringo-two-on-one = Bi erasotzailek defendatzaile bati irabazten diote, 1. koroatik kanpo uzten badute. Erasotzailea zara: bietako zeinek sartu behar du lehenik?
learn-ringo-two-on-one-done = d1 laukiko erasotzailea c1 zaintzen geratzen da: hori da defendatzaileak barrurantz duen bide bakarra.
learn-ringo-two-on-two = Bi biren aurka, defendatzaileak irabazi ohi du, harrapaketa bat aski baita. Defendatzailea zara: aukeratu 1. koroarako bide segurua duen pieza.
learn-ringo-two-on-two-done = f1 laukiaren ondoan ez dago erasotzailerik; beraz, zure zaindaria salbu iristen da, eta bikotea hausten du.
learn-ringo-three-on-one = Hiru erasotzailek ere kontuz ibili behar dute defendatzaile baten aurka. g1 laukikoa arriskuan dago: eraman lagungarri izango den lekura, eta irabazi.
learn-ringo-three-on-one-done = Zitadelak eta f1 laukiak irabazten dute. n1 laukian ezkutatuz gero, galdu egingo zenuke: handik erasotzaileak ezin du zaindaria harrapatu.

learn-sowing-open = Joko hau ebatzita dago: jokorik onenarekin, Hegoak bi haziko aldeaz galtzen du. Iparraren ilarara iristen diren irekierek eusten diote alde horri. Jokatu horietako bat.
learn-sowing-open-done = 3, 4, 5 eta 6 zuloak berdin onak dira. Bakoitzaren aurka, Iparraren sei erantzunetatik lauk gutxienez garaipena alferrik galtzen dute.
learn-sowing-open-short = 1 eta 2 zuloak zure ilaran geratzen dira, eta lau haziko aldeaz galtzen dute jokorik onenaren aurka.
learn-sowing-reply = Orain Iparra zara. Gogoratu erantzun bat, sei irekieren aurka irabazten baitu: zure ilarako laugarren zuloa. Erein ezazu.
learn-sowing-reply-done = Jokorik onenarekin, D zuloak beti irabazten du bi haziko aldeaz. 5 irekieraren ondoren, beste erantzun guztiek galdu egiten dute.
learn-sowing-reply-lost = Erantzun horrek galdu egiten du jokorik onenaren aurka.
learn-sowing-punish = Hegoak irekiera ahula egin du: 2. D zuloak bi haziko aldeaz irabaziko luke, baina haren ondoko zulo bat hobea da. Irabazi lauko aldeaz.
learn-sowing-punish-done = C eta E zuloek lauko aldeaz irabazten dute, baita 1 irekieraren aurka ere.
learn-sowing-punish-mild = Jokorik onenarekin, horrek bi haziko aldeaz baino ez du irabazten.
learn-sowing-split-to-take = Banatzeak bi hazi bakarti utz ditzake elkarren ondoan, eta orduan batek bestea harrapatzen du. Hegoa zara: prestatu horrelako harrapaketa bat, Iparra iristen ez den lekuan.
learn-sowing-split-to-take-done = Iparrak ezin du eragotzi, eta zure ilaran harrapatzen duzu. Beste jokaldirik ez da irabazlea.
learn-sowing-split-to-deny = Iparraren ilaran, elkarren ondoko bi hazi bakarti oparia dira. Hemen jokaldi guztiak iristen dira ilara horretara: bilatu harrapaketarik oparitzen ez duena.
learn-sowing-split-to-deny-done = Banatuz, hazi bakarra ematen duzu. Biko aldeaz irabazten du; bikote osoa ereinez, berriz, biko aldeaz galtzen da.
learn-sowing-keep-whole = Banatzeak hazi bat uzten du atzean, eta arriskuan gera daiteke. Iparraren D zuloak zure bikotea du jomugan. Banatu, ala osorik erein?
learn-sowing-keep-whole-done = Bi haziak ereinez, zuloa hustu eta irabazi egiten duzu. Banatu aurretik, ziurtatu bi zuloetako bat ere ez dagoela jomugan.

learn-oware-count-lap = Bira batek hamaika hazi behar ditu, abiapuntuko zuloa saltatzen baitu. Beraz, kendu hamaika zulo beteari, eta zenbatu gainerakoak. Bilatu harrapaketa.
learn-oware-count-lap-done = 15 − 11 = 4; beraz, azken hazia d zuloan erori da. Lau zulok hamar hazi eman dizkizute.
learn-oware-count-reply = Zenbatu aurkariaren erantzuna ere. Hemen bi harrapaketa dituzu: aukeratu Iparrari ezer harrapatzen uzten ez diona.
learn-oware-count-reply-done = Bi hazi baino ez dituzu hartu, baina bat c zuloan utzi duzu, eta hura ez da jada B zuloan amaitzen.
learn-oware-count-reply-greedy = Hiru hazi hartzen dituzu, baina Iparrak c erein eta lau hartzen ditu.
learn-oware-reinforce = Iparrak e erein eta A eta B zuloak hartzeko mehatxua egiten du. Hiru hazi edo gehiago dituen zuloa ezin da harrapatu. Bilatu Iparrari ezer uzten ez dion jokaldia.
learn-oware-reinforce-done = A hutsik dago, eta B zuloak hiru hazi ditu. C eta F ahulak dira oraindik, baina Iparraren jokaldirik ez da han amaitzen.
learn-oware-fork = Mehatxu bati erraz egiten zaio aurre; egin bi, beraz. Iparraren b eta f zuloak ahulak dira: bilatu biak jomugan jartzen dituen jokaldi lasaia.
learn-oware-fork-done = Orain F b zuloan amaitzen da, eta C, f zuloan. Iparrak bat baino ezin du salbatu, eta zuk bestea hartzen duzu.
learn-oware-fork-parried = Iparrak aurre egin diezaioke horri. C eta F zuloek hazi bana gehiago behar dute.
learn-oware-ripen = D zuloak orain harrapa lezake, baina zulo beteak gehiago ematen du askotan geroago. Iparrak zulo bakarra du ereiteko. Bete D, Iparrari hazirik eman gabe.
learn-oware-ripen-done = Iparrak a erein behar du, eta hazi bana uzten du bere zulo hutsetan. Gero, D zuloak 14 harrapatzen ditu.
learn-oware-ripen-early = Horrek { $seeds } hazi harrapatzen ditu. Jokaldi bat geroago, askoz gehiago lor daitezke.
learn-oware-ripen-fed = Horrek hazi berriak ematen dizkio Iparrari, eta, haiekin, aukerak. Geratu zure ilaran.
learn-oware-overload = Orain Iparrak du zulo betea: c zuloa C zuloan amaitzen da, eta zazpi hazi hartuko lituzke. Desbideratu, hazi bat gehituta.
learn-oware-overload-done = 18 hazirekin, c zuloa D zuloraino iristen da, eta hura beteegia dago harrapatzeko.
learn-oware-starve = Iparraren ilara hutsik badago eta ezin baduzu elikatu, zure hazi guztiak zuretzat dira. Iparrari bi jokaldi geratzen zaizkio. Ez dadila zure zulorik iritsi haren ilarara.
learn-oware-starve-done = Iparra hazirik gabe geratzen da, eta ezin duzu elikatu. Azken lau haziak zureak dira: 25–23 irabazten duzu.
learn-oware-must-feed = Horren ondoren Iparra elikatu beharko duzu, eta partidak aurrera jarraituko du. Utzi haziak banaka, eta F zulotik urrun.
learn-oware-tempo = Finalean, itxaroteko jokaldi bakoitza tempo bat da. Iparraren haziak lau jokaldi behar ditu ilaratik irteteko. Bilatu beste hainbeste itxaroten uzten dizun hasiera, eta utzi Iparra gosez.
learn-oware-tempo-done = Mugitu aurreko hazia lehenik, bereizita gera daitezen: pila bat jokaldi bakarrean agortzen da. 25–23 irabazten duzu.
