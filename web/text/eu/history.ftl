### Model-made translation of ../en/history.ftl.

rules-history = Historia
rules-sources = Iturriak:
ringo-history = Ringo Alemanian sortu omen zen, 1900 inguruan. Friedrich Kleissl Austriako itsas armadako ofizialak haren patentea eskatu zuen 1915ean, eta baliteke bera izatea asmatzailea. R. C. Bellek 1973an argitaratutako arauak M. C. Oswalden alemanezko testu batetik itzuliak dira. Beste bertsio batzuk ere badaude, eta batzuek bost koroa dituzte, sei izan beharrean.
sowing-history = Ez dugu iturririk aurkitu arau zehatz hauen adinaz edo jatorriaz. Mankala familiakoak dira; familia horren aztarna goiztiarren artean daude Matarako (Eritrea) eta Yehako (Etiopia) VI. edo VII. mendeko taulak. Jokalariek berekin eramaten zituzten joko horiek migratzean eta merkataritzan, baina zurezko taula gehienak galdu egin dira.
oware-history = Oware jokoaren jatorria ez da ziurra, baina Ghanako ashantiei egotzi ohi zaie. Esklaboen salerosketak Karibera eraman zuen, eta han warri esaten zaio; Boli Kostan awalé da, eta Cabo Verden, ouril. Badirudi Richard Jobson bidaiari ingelesak Gambian ikusi zuela 1620an. 2002an, John Romeinek eta Henri Balek Awari bertsio hurbila ebatzi zuten: joko perfektuarekin, berdinketa da.
