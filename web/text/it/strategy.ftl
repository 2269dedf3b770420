### Model-made translation of ../en/strategy.ftl.

learn-course-strategy = Strategia
learn-chapter-counting = Contare
learn-chapter-weak-pits = Buche vulnerabili
learn-chapter-starving = Affamare e tempo
learn-chapter-openings = Le aperture
learn-chapter-when-to-split = Quando dividere
learn-chapter-in-pairs = Attaccare in coppia
learn-chapter-inner-rings = Gli anelli interni
learn-chapter-endings = Finali di base
learn-new-game = Nuova partita
learn-strategy-end = Il corso finisce qui. Ritrova queste idee in una partita commentata, o provale in una partita tua.

learn-miscounted = L’ultimo seme cade nella buca { $pit } e non mangia nulla. Conta di nuovo.
learn-north-captures = Così Nord può mangiare. Conta dove finirebbe ogni sua mossa.
learn-win-gone = Dopo questa mossa non puoi più forzare la vittoria.

learn-ringo-hit-and-hide = Un salto può finire nel settore neutrale, dove nessuno può mangiarti. Sei l’attaccante: guadagna un difensore senza perdere nulla.
learn-ringo-hit-and-hide-done = Il difensore in a2 copriva a3, ma non può nulla contro n3.
learn-ringo-hit-and-hide-caught = Il difensore da a2 ti mangia a sua volta: è solo un cambio. Salta, invece.
learn-ringo-safe-road = Il settore neutrale è una strada sicura fino alla cittadella. Porta entrambi gli attaccanti sull’anello 1 prima di entrare, e vinci.
learn-ringo-safe-road-done = Il difensore non può nulla contro n1, e i due attaccanti entrano uno dopo l’altro.
learn-ringo-cover = Due attaccanti affiancati si coprono a vicenda e non lasciano spazio a un salto. La guardia minaccia f1: porta avanti il compagno.
learn-ringo-cover-done = Se la guardia ne mangia uno, l’altro mangia lei. Senza più difensori, vinci tu.
learn-ringo-cover-alone = La guardia mangia senza rischi. Affianca i tuoi due attaccanti sull’anello 1.
learn-ringo-ambush = Una guardia che salta la cittadella da c1 arriva in g1. Manda un attaccante verso la cittadella, mentre il compagno sorveglia quella casella.
learn-ringo-ambush-done = La guardia deve saltare, e arriva proprio davanti all’attaccante in g2.
learn-ringo-race = Ora difendi tu. Scorrere è rapido, cambiare anello è lento: conta i passi fino all’anello 1. All’attaccante servono due mosse per entrare.
learn-ringo-race-done = Arrivi sull’anello 1 appena in tempo per saltare la cittadella. Resta un solo attaccante, quindi vinci.
learn-ringo-too-late = Dopo questa mossa l’attaccante può forzare la vittoria. Ti serve una guardia che arrivi sull’anello 1 al sicuro e in tempo.
learn-ringo-hold = Tenere l’anello 1 può contare più di una presa, e qui mangiare è facoltativo. Trova l’unica mossa che non perde.
learn-ringo-hold-done = Dall’anello 1 una sola guardia tiene a bada i tre attaccanti: con il gioco perfetto è patta.
learn-ringo-hold-taken = Il tuo ultimo difensore viene mangiato, e perdi. Resta fuori dalla portata degli attaccanti.
learn-ringo-two-on-one = Due attaccanti battono un difensore se lo tengono fuori dall’anello 1. Attacchi tu: quale dei due deve entrare per primo?
learn-ringo-two-on-one-done = L’attaccante in d1 resta a sorvegliare c1, l’unica via del difensore verso l’interno.
learn-ringo-two-on-two = In due contro due di solito vince il difensore, perché basta una presa. Difendi tu: scegli la pedina che arriva sull’anello 1 senza rischi.
learn-ringo-two-on-two-done = Nessun attaccante è accanto a f1, così la tua guardia arriva al sicuro e spezza la coppia.
learn-ringo-three-on-one = Anche in tre contro uno serve attenzione. L’attaccante in g1 è minacciato: spostalo dove resta utile, e vinci.
learn-ringo-three-on-one-done = Vincono sia la cittadella sia f1. Nascondersi in n1 addirittura perde: da lì un attaccante non può mangiare la guardia.

learn-sowing-open = Questo gioco è risolto: con il gioco perfetto Sud perde di due semi. Le aperture che raggiungono la fila di Nord mantengono questo scarto. Giocane una.
learn-sowing-open-done = Le buche 3, 4, 5 e 6 si equivalgono. Contro ognuna, almeno quattro delle sei risposte di Nord buttano via la vittoria.
learn-sowing-open-short = Le buche 1 e 2 restano nella tua fila, e contro il gioco perfetto perdono di quattro semi.
learn-sowing-reply = Ora gioca come Nord. C’è una risposta da ricordare, perché vince contro tutte e sei le aperture: la quarta buca della tua fila. Seminala.
learn-sowing-reply-done = Con il gioco perfetto, D vince sempre di due semi. Dopo l’apertura 5 ogni altra risposta perde.
learn-sowing-reply-lost = Questa risposta perde contro il gioco perfetto.
learn-sowing-punish = Sud apre debolmente, con 2. D vincerebbe ancora di due semi, ma una buca vicina fa di meglio. Vinci di quattro.
learn-sowing-punish-done = C ed E vincono entrambe di quattro, anche contro l’apertura 1.
learn-sowing-punish-mild = Con il gioco perfetto, così vinci solo di due semi.
learn-sowing-split-to-take = Dividere può lasciare due semi singoli affiancati, e allora uno mangia l’altro. Sei Sud: prepara una presa così, fuori dalla portata di Nord.
learn-sowing-split-to-take-done = Nord non può intervenire, e tu mangi nella tua fila. Nessun’altra mossa vince.
learn-sowing-split-to-deny = Nella fila di Nord, due semi singoli affiancati sono un regalo. Qui ogni mossa raggiunge quella fila: trova quella che non regala prese.
learn-sowing-split-to-deny-done = Dividendo cedi un solo seme. Così vinci di due, mentre seminando tutta la coppia perdi di due.
learn-sowing-keep-whole = Dividere lascia anche indietro un seme, che può diventare un bersaglio. La buca D di Nord punta alla tua coppia. Dividi o semini tutto?
learn-sowing-keep-whole-done = Seminare entrambi i semi svuota la buca, e vince. Prima di dividere, controlla che nulla punti a una delle due buche.

learn-oware-count-lap = Un giro richiede undici semi, perché esclude la buca di partenza. Togli quindi undici da una buca ricca, e conta il resto. Trova la presa.
learn-oware-count-lap-done = 15 − 11 = 4, quindi l’ultimo seme cade in d. Quattro buche ti danno dieci semi.
learn-oware-count-reply = Conta anche la risposta dell’avversario. Qui hai due prese: scegli quella che non lascia nulla da mangiare a Nord.
learn-oware-count-reply-done = Hai mangiato solo due semi, ma ne hai lasciato uno in c, che ora non finisce più in B.
learn-oware-count-reply-greedy = Mangi tre semi, ma Nord semina c e ne mangia quattro.
learn-oware-reinforce = Nord minaccia di seminare e, mangiando in A e B. Una buca con tre semi o più è al sicuro. Trova la mossa che non lascia nulla a Nord.
learn-oware-reinforce-done = A è vuota e B ha tre semi. C e F restano deboli, ma nessuna mossa di Nord finisce lì.
learn-oware-fork = Una minaccia si para facilmente, quindi fanne due. Le buche b e f di Nord sono vulnerabili: trova la mossa tranquilla che punta a entrambe.
learn-oware-fork-done = Ora F finisce in b, e C in f. Nord può salvarne solo una, e tu mangi nell’altra.
learn-oware-fork-parried = Nord può pararla. Alle buche C e F manca un seme ciascuna.
learn-oware-ripen = La buca D potrebbe già mangiare, ma una buca ricca spesso rende di più dopo. Nord ha una sola buca da seminare. Fai crescere D senza dare semi a Nord.
learn-oware-ripen-done = Nord deve seminare a, e mette un seme in ogni sua buca vuota. Poi D ne mangia 14.
learn-oware-ripen-early = Così mangi { $seeds } semi. Una mossa più tardi ce ne sono molti di più.
learn-oware-ripen-fed = Così dai a Nord nuovi semi, e quindi più mosse tra cui scegliere. Resta nella tua fila.
learn-oware-overload = Ora la buca ricca è di Nord: c finisce in C e mangerebbe sette semi. Guastale la mira aggiungendole un seme.
learn-oware-overload-done = Con 18 semi, c arriva fino a D, che è troppo piena per essere mangiata.
learn-oware-starve = Se la fila di Nord è vuota e non puoi nutrirla, tieni tutti i tuoi semi. A Nord restano due mosse. Fa’ che nessuna tua buca arrivi alla sua fila.
learn-oware-starve-done = Nord resta senza semi, e non puoi nutrirlo. Gli ultimi quattro semi sono tuoi: vinci 25–23.
learn-oware-must-feed = Dopo dovrai nutrire Nord, e la partita continuerà. Tieni i semi singoli, e lontani da F.
learn-oware-tempo = Nel finale ogni mossa d’attesa è un tempo. Il seme di Nord lascia la sua fila in quattro mosse. Trova l’inizio che ti fa aspettare altrettanto, e affama Nord.
learn-oware-tempo-done = Muovi prima il seme più avanti, così restano separati: un mucchio si consuma in una sola mossa. Vinci 25–23.
