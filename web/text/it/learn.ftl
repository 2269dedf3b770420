### Model-made translation of ../en/learn.ftl.

learn-title = Impara a giocare
learn-unsaved = Questo browser non può salvare i tuoi progressi.
learn-about = Un corso dura circa cinque minuti, e le mosse le fai tu.
learn-tally = Tappe completate: { $done } su { $total }
learn-steps-left = { $count ->
    [one] Fai la tappa rimasta
   *[other] Fai le { $count } tappe rimaste
}
learn-start = Inizia il corso
learn-continue = Continua il corso
learn-restart = Ricomincia
learn-contents = Capitoli
learn-contents-at = Capitoli. Sei alla tappa { $number }/{ $total }.
learn-finished = Completato
learn-course-basics = Le basi
learn-course-details = Parte 2: casi rari e consigli

learn-chapter-moves = Scopo e mosse
learn-chapter-captures = Come si mangia
learn-chapter-neutral = Il settore neutrale
learn-chapter-citadel = La cittadella
learn-chapter-leaps = Altri due salti
learn-chapter-illegal = Sei mosse vietate
learn-chapter-strategy = Prime strategie
learn-chapter-sanctuary = Santuario
learn-chapter-first-moves = Le prime mosse
learn-chapter-pairs = Dividere una coppia
learn-chapter-end = La fine e la serie
learn-chapter-sowing = Seminare e mangiare
learn-chapter-feeding = Nutrire e grande slam
learn-chapter-large-pit = Una buca ricca
learn-chapter-game = La tua prima partita
learn-chapter-next-game = La prossima partita

learn-next = Avanti
learn-again = Ancora
learn-retry = Riprova
learn-skip = Tralascia
learn-more = Impara ancora
learn-play = Sfida il livello 1

learn-done = Ben fatto
learn-refused = Rifiutata, com’è giusto
learn-missed = Non proprio
learn-hint-cells = Scegli la pedina segnata, poi l’altra casella segnata.
learn-other-move = La mossa è valida, ma qui ne serve un’altra.
learn-legal-move = Questa mossa è permessa. Stavolta prova quella vietata: scegli la pedina segnata, poi l’altra casella segnata.
learn-no-piece-taken = Questa mossa non mangia nulla. Quando scegli una pedina, il tavoliere mostra che cosa può mangiare.
learn-no-seeds-taken = L’ultimo seme ha portato la sua buca a quota { $count }, quindi non mangi nulla. Deve portarla a 2 o 3.
learn-fewer-seeds = Così mangi { $seeds } semi, ma un’altra mossa ne mangia di più.
learn-goes-on = Nelle buche restano più di due semi, quindi la partita non è finita.
learn-own-row = L’ultimo seme è caduto nella tua fila, dove non mangi mai.

learn-ringo-goal = Gli attaccanti, scuri, vincono con due pedine nella cittadella al centro. Una è già dentro: scegli l’attaccante segnato, poi la cittadella.
learn-ringo-goal-done = Due attaccanti tengono la cittadella e vincono. I difensori, chiari, sono lì per impedirlo.

learn-ringo-step = La partita comincia così. Un attaccante fa un passo, verso il centro o lungo il suo anello. Muovine uno qualsiasi verso il centro.
learn-ringo-step-done = Gli attaccanti non tornano mai verso l’esterno: ogni passo verso il centro è definitivo.
learn-ringo-step-sideways = Questo passo resta sullo stesso anello. È valido, ma ora punta al centro.

learn-ringo-slide = Ora difendi tu. Un difensore fa un passo verso l’interno o l’esterno, oppure scorre quanto vuole lungo il suo anello. Porta il difensore segnato sulla casella segnata.
learn-ringo-slide-done = I difensori sono veloci, ma non entrano mai nella cittadella.

learn-ringo-displace = Entrambi i lati possono mangiare un nemico scalzandolo, cioè occupando la sua casella. Sei l’attaccante: mangia il difensore segnato.
learn-ringo-displace-done = Si mangia al massimo una pedina per mossa.

learn-ringo-sixth = Un difensore può scalzare anche alla fine di uno scorrimento. Restano solo due attaccanti: mangiane uno.
learn-ringo-sixth-done = Un attaccante da solo non può vincere, perciò alla sesta presa vince il difensore.

learn-ringo-leap = Entrambi i lati possono anche mangiare saltando un nemico adiacente, fino alla casella vuota dietro di lui. Scegli l’attaccante segnato, poi la casella segnata.
learn-ringo-leap-done = Hai mangiato e guadagnato due anelli in un colpo solo.
learn-ringo-leap-displaced = Scalzando resti dove un altro difensore ti mangia a sua volta. Salta invece sulla casella dietro.

learn-ringo-long-leap = Lungo un anello, un difensore può prendere la rincorsa: è il salto lungo. Salta l’attaccante: scegli il difensore segnato, poi la casella segnata.
learn-ringo-long-leap-done = Ora sei fuori dalla portata dell’altro attaccante.
learn-ringo-long-leap-displaced = Così ti fermi dove ti mangia l’altro attaccante. Salta una casella più in là, su quella segnata.

learn-ringo-shelter = Nel settore neutrale, quello blu, nessuno può essere mangiato. Un difensore minaccia il tuo attaccante segnato: mettilo al sicuro.
learn-ringo-shelter-done = Lì è al sicuro, ma da lì non può nemmeno mangiare.
learn-ringo-shelter-caught = Un difensore può ancora raggiungere quell’attaccante. Solo il settore neutrale è sicuro.

learn-ringo-limit = Il settore neutrale ospita solo tanti attaccanti quanti sono i difensori: qui, due. Prova a farne entrare un terzo, da una casella segnata all’altra.
learn-ringo-limit-done = Per ogni difensore mangiato, lì c’è un posto in meno.

learn-ringo-leap-in = Un attaccante può entrare nella cittadella saltando il difensore che gli sbarra la strada. Scegli l’attaccante segnato, poi la cittadella.
learn-ringo-leap-in-done = Un attaccante nella cittadella non si muove più.
learn-ringo-leap-in-short = Così mangi il difensore, ma ti fermi troppo presto. Saltalo ed entra nella cittadella.

learn-ringo-leap-over = Entra un secondo attaccante: ultima possibilità! Dall’anello più interno un difensore può saltare la cittadella e mangiarvi. Scegli il difensore segnato, poi la casella segnata di fronte.
learn-ringo-leap-over-done = La coppia è spezzata e la partita continua. Per questo salto la casella opposta deve essere vuota.

learn-ringo-across-rings = Sei mosse sembrano possibili, ma sono vietate. Provale tutte e scopri perché. Per prima cosa, tenta un salto lungo da una casella segnata all’altra.
learn-ringo-crossing = Il giro lungo è bloccato. Prova la scorciatoia, fino alla casella segnata.
learn-ringo-crossing-done = Chi scorre deve fermarsi lì, e potrà ripartire in un turno successivo.
learn-ringo-from-neutral = Il tuo difensore è nel settore neutrale. Prova a mangiare l’attaccante segnato.
learn-ringo-onto-neutral = Ora nel settore neutrale c’è l’attaccante. Prova a scalzarlo.
learn-ringo-over-neutral = Ora attacchi tu. Prova a saltare il difensore al riparo, fino alla casella segnata.
learn-ringo-outward = C’è un difensore proprio dietro il tuo attaccante segnato. Prova a mangiarlo.

learn-ringo-gather = Gli attaccanti isolati sono facili prede: raduna i tuoi nel settore neutrale, che porta senza rischi alla cittadella. Fanne entrare un terzo.
learn-ringo-gather-done = Da qui possono entrare nella cittadella uno dopo l’altro.
learn-ringo-gather-alone = Allo scoperto, quell’attaccante è una facile preda. Portane uno nel settore neutrale.

learn-ringo-guard = In difesa, tieni una guardia sull’anello più interno: solo da lì puoi saltare la cittadella. Un secondo attaccante è alle porte: piazza subito una guardia.
learn-ringo-guard-done = Se ora entra il secondo attaccante, la tua guardia salta la cittadella e mangia.
learn-ringo-guard-lost = Senza una guardia sull’anello più interno, il secondo attaccante entra e vince.

learn-ringo-sanctuary = Un’opzione di Géoludie aiuta l’attaccante. Con Santuario nessuno può saltare la cittadella. Ignora la guardia e vinci.
learn-ringo-sanctuary-done = Senza Santuario, la guardia avrebbe spezzato la coppia.

learn-ringo-must-capture = Il difensore che può mangiare deve farlo: è ciò che le regole equilibrate aggiungono a quelle tradizionali. Difendi tu: gioca l’unica mossa permessa.
learn-ringo-must-capture-done = Quella pedina era un’esca, e l’attaccante mangia a sua volta. Per lui la presa non è mai obbligata.

learn-ringo-play = Ora sai giocare. Nella prima partita difendi, con le regole equilibrate, contro il livello più facile. Tieni una guardia sull’anello più interno!
learn-ringo-ready = Ora conosci anche i casi rari. Provali in una partita: difendi tu, con le regole equilibrate.

learn-sowing-sow = Sei Sud e hai la fila accesa. Una mossa svuota una tua buca e ne distribuisce i semi uno per uno, in senso antiorario. Semina la buca segnata.
learn-sowing-sow-done = È caduto un seme in ognuna delle quattro buche successive. Nei grandi depositi non si semina mai: lì vanno i semi mangiati.

learn-sowing-answer = Nord ha l’altra fila, e risponde da lì. Tocca di nuovo a te: semina la buca segnata.
learn-sowing-answer-done = Il tuo ultimo seme è rimasto solo nella sua buca, ed è un rischio.

learn-sowing-capture = Ora gioca per Nord. Se il tuo ultimo seme porta una buca a due o tre semi, li mangi. Trova la mossa che finisce nella buca segnata.
learn-sowing-capture-done = Due semi vanno nel deposito di Nord. Alla fine vince chi ne ha di più nel deposito.

learn-sowing-along = Quando l’ultimo seme mangia, svuoti anche ogni buca appena seminata che ora ha due o tre semi. Sei Sud: mangia nove semi.
learn-sowing-along-done = Hai mangiato in quattro buche. Possono stare in entrambe le file, anche non adiacenti.

learn-sowing-defend = Le buche con uno o due semi sono bersagli, e Nord punta a quella segnata. Trova una mossa che non gli lasci nulla da mangiare.
learn-sowing-defend-done = Una buca vuota non è un bersaglio: il seme che vi cade resta solo e non mangia nulla.
learn-sowing-defend-caught = Nord può ancora mangiare nella buca segnata. Togli di lì quel seme.

learn-sowing-pass = Non devi per forza lasciare semi all’avversario. Mangia tutti quelli di Nord.
learn-sowing-pass-done = Chi ha la fila vuota passa, quindi toccherebbe di nuovo a te.

learn-sowing-split = Da una buca con due semi esatti puoi spostarne uno solo nella buca seguente. Scegli la coppia segnata, poi scegli di spostare un solo seme.
learn-sowing-split-done = La divisione occupa tutto il turno e permette di mangiare come ogni altra mossa.
learn-sowing-split-both = Il secondo seme è finito nella buca dopo, che ora ne ha cinque: non mangi nulla. Spostane uno solo.

learn-sowing-last-two = La partita finisce quando nelle buche restano solo due semi. Se sono entrambi nella tua fila, sono tuoi. Trova la mossa vincente.
learn-sowing-last-two-done = Hai mangiato due semi e tenuto gli ultimi due: vinci 25–23.
learn-sowing-last-two-apart = Così resta un seme per fila, e non li prende nessuno: patta, 23–23.

learn-sowing-series = Una serie di partite la vince chi totalizza più semi. Hai perso 20–28 la prima di due partite: chiudi questa con almeno 29 semi.
learn-sowing-series-done = Con l’ultimo seme nella tua fila, vinci la partita 29–19 e la serie 49–47.
learn-sowing-series-narrow = Vinci questa partita 27–21, ma perdi la serie 47–49. Ogni seme conta.

learn-sowing-play = Ora puoi giocare come Sud contro il livello più facile. Prima di ogni mossa, conta dove cadrà il tuo ultimo seme.

learn-oware-sow = Vince chi mangia più semi. Sei Sud, con le buche accese. Scegline una: i suoi semi cadono uno per uno nelle successive, in senso antiorario. Raggiungi la fila di Nord.
learn-oware-sow-done = Questo è seminare, e si semina a turno. Nei grandi depositi non si semina mai: lì vanno i semi mangiati.
learn-oware-sow-short = Quei semi sono rimasti tutti nella tua fila. Scegli una buca più avanti.

learn-oware-capture = Se il tuo ultimo seme cade nella fila di Nord e porta quella buca a due o tre semi, li mangi. Conta, e trova la presa.
learn-oware-capture-done = I due semi vanno nel tuo deposito. Nord mangia allo stesso modo, quindi le tue buche con uno o due semi sono bersagli.

learn-oware-run = Dopo una presa, vai a ritroso: mangi anche nelle buche precedenti di quella fila, finché hanno due o tre semi. Mangia sette semi.
learn-oware-run-done = Hai mangiato in tre buche di fila. I cinque semi della buca prima interrompono la catena, e quella oltre è salva.

learn-oware-majority = La partita finisce appena un deposito contiene 25 dei 48 semi. Tu ne hai 22: vinci subito.
learn-oware-majority-done = Con più della metà dei semi, nessuno può più raggiungerti.

learn-oware-feed = Nord gioca il suo ultimo seme. Quando l’altra fila è vuota devi nutrirla: gioca una mossa che raggiunga la fila di Nord.
learn-oware-feed-done = Nord può continuare. Se nessuna mossa avesse potuto nutrirlo, la partita sarebbe finita e avresti tenuto i semi della tua fila.

learn-oware-slam = Una mossa che mangerebbe tutti i semi dell’avversario è un grande slam. Semina la buca segnata e guarda che succede.
learn-oware-slam-done = Le buche di Nord hanno due e tre semi, che però restano lì. Il grande slam è permesso, ma non mangia nulla.

learn-oware-spare = Ecco di nuovo la stessa posizione. Trova una mossa che mangi davvero.
learn-oware-spare-done = Hai lasciato a Nord di che giocare, quindi la presa vale.
learn-oware-spare-slam = È di nuovo il grande slam. Punta solo alla prima buca di Nord.

learn-oware-build = Una buca con dodici semi o più fa tutto il giro del tavoliere, così anche le buche vuote possono arrivare a due. Fai crescere la buca segnata: aggiungi un seme.
learn-oware-build-done = Con 14 semi, ora quella buca passa due volte per le prime tre buche di Nord.
learn-oware-build-early = Così mangi { $seeds } semi. Con un seme in più, la buca segnata arriverebbe una buca più in là.
learn-oware-build-short = Questa mossa non arriva alla buca segnata. Conta i semi e le buche.

learn-oware-harvest = Nord muove, ma lascia quasi vuote le buche segnate. È l’ora del raccolto: mangia sette semi.
learn-oware-harvest-done = La buca grande è ancora vuota, perché un giro completo esclude la buca di partenza.

learn-oware-play = Ora puoi giocare come Sud contro il livello più facile. Tieni d’occhio le tue buche con uno o due semi, e arriva a 25 prima di Nord.
