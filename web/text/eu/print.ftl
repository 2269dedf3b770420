### Model-made translation of ../en/print.ftl.

print-title = Inprimatu taula
print-classroom = Ikasgela
print-button = Inprimatu
print-size = Taularen tamaina
print-small = Orri bat
print-large = Bi orri
print-small-note = { $game ->
    [ringo] Taula 19 cm zabal da, babarrun edo botoi txikietarako. Txanponek bi orri behar dituzte. Inprimatu A4 paperean, benetako tamainan.
   *[other] Taula 26 cm luze da, babarrunetarako. Inprimatu A4 paperean, benetako tamainan.
}
print-large-note = { $game ->
    [ringo] Taula 26 cm zabal da, txanponak sartzeko modukoa. Inprimatu A4 paperean, benetako tamainan.
   *[other] Taula 53 cm luze da, esku osoa sartzeko modukoa. Inprimatu A4 paperean, benetako tamainan.
}
print-join = Moztu erdi bat marra etenetik, eta itsatsi bestearen gainean.
print-rules = { $game }: arauak
print-pieces = { $game ->
    [ringo] Zazpi pieza ilun eta lau argi behar dituzue, edo bi motatako txanponak. Alde bakoitza bere marka txikietan hasten da; erasotzaileak, ertzean.
   *[other] 48 babarrun behar dituzue, launa hamabi zuloetan. Eseri alde luzeetan, eta erein gezien noranzkoan.
}

print-make = Egin benetako taula bat
print-make-plank = Hartu zurezko edo poliestirenozko ohol bat (80 × 18 cm).
print-make-pits = Egin 7 zentimetroko diametroa duten hamabi zulo, seinako bi ilaratan.
print-make-stores = Egin zulo handiago bat mutur bakoitzean, biltegietarako.
print-make-seeds = Jarri 48 puxtarri edo babarrun, lau zulo bakoitzean, eta jokatu.
print-make-plan = Oholaren planoa, zulo eta biltegiekin
print-centimetres = { $length } cm

## The classroom

print-sheet = Zer behar duzun
print-sheet-board = Taula
print-sheet-link = Gelako esteka
print-opens = Estekak hau irekitzen du
print-link-note = Irekitzen duten guztiek ezarpen hauek izango dituzte, euskaraz. Beste hizkuntza baterako, aldatu orri honena.
print-grade = Zailtasuna
print-set = Orria
print-puzzles-note = A4 orri bi: problemak eta erantzunak.
print-traditional = Problema hauetan arau tradizionalak daude: ez dago harrapatu beharrik.
print-name = Izena
print-answers = Erantzunak
print-first-move = Lehen jokaldia
print-rules-note = A4 orri bat, lehen partida hasten duen QR kodearekin.
print-scan = Eskaneatu eta jokatu
print-marks = { $game ->
    [ringo] Puntua: jokaldia. Gurutzea: harrapaketa. Gezia: jauzia.
   *[other] Zirkulu lodia: jokatutako zuloa. +1: ereindako hazia. Marra etena: harrapaketa.
}

## The rules in pictures, which must fit one A4 page

ringo-brief-board = Zazpi erasotzaile ilunek bi pieza sartu nahi dituzte erdiko zitadelan. Lau defendatzaile argik geldiarazten dituzte. Erasotzailea hasten da.
ringo-brief-attackers = Urrats bat barrurantz edo albora. Inoiz ez kanporantz.
ringo-brief-defenders = Nahi adina koroa librean, edo urrats bat barrura edo kanpora. Inoiz ez zitadelara.
ringo-brief-captures = Joan etsai baten laukira, edo egin jauzi atzeko lauki hutsera. Defendatzaileak, ahal badu, harrapatu behar du. (Arau tradizionaletan, ez.)
ringo-brief-neutral = Hemen inork ez du harrapatzen, ezta harrapatua izaten ere, eta irristatze oro hemen gelditzen da. Defendatzaileak adina erasotzaile sar daitezke.
ringo-brief-citadel = 1. koroako defendatzaileak parez pareko lauki hutsera jauzi egin dezake, eta barruko erasotzaile bat harrapatu.
ringo-brief-end = Erasotzaileak zitadelan bi izanda irabazten du, bat berehala harrapatu ezean. Defendatzaileak, sei harrapatuta. Mugitu ezin denak galdu egiten du.
sowing-brief-board = Jarri lau hazi zulo bakoitzean. Bakoitzak sei zuloko ilara bat eta biltegi bat ditu. Hegoa hasten da.
sowing-brief-sow = Hartu zure zulo bateko hazi guztiak. Utzi bana hurrengo zuloetan, erlojuaren kontra, eta bat ere ez biltegietan. Ilara hutsik baduzu, pasatu txanda.
sowing-brief-captures = Azken haziak bi edo hiru egiten ditu? Hartu, baita erein dituzun eta orain bi edo hiru dituzten beste zulo guztiak ere, edozein ilaratan.
sowing-brief-pairs = Bi hazi zehazki dituen zulo batetik, bakarra eraman dezakezu hurrengora. Horrek ere harrapa dezake.
sowing-brief-end = Gelditu bi hazi edo gutxiago geratzean. Denak zure ilaran badaude, zureak dira. Hazi gehien dituenak irabazten du.
oware-brief-sow = Hartu zure zulo bateko hazi guztiak, eta utzi bana hurrengo zuloetan, erlojuaren kontra. Saltatu biltegiak eta hustu duzun zuloa.
oware-brief-captures = Azken haziak bi edo hiru egiten ditu beste ilaran? Hartu, baita hango aurreko zuloak ere, bi edo hiru dituzten bitartean. Hango hazi guztiak hartuko lituzkeen jokaldiak ez du ezer hartzen.
oware-brief-feed = Beste ilara hutsik badago, hara haziak eramaten dituen jokaldia egin behar duzu.
oware-brief-end = 25 hazik irabazten dute. Norbaitek jokatu ezin badu, edo haziak biraka besterik ez badabiltza, bakoitzak bere ilara hartzen du.
