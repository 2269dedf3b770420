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
learn-hint-cells = Scegli { $from }, poi { $to }.
learn-hint-citadel = Scegli { $from }, poi la cittadella.
learn-other-move = La mossa è valida, ma qui ne serve un’altra.
learn-legal-move = Questa mossa è permessa. Stavolta prova quella vietata: scegli la pedina segnata, poi l’altra casella segnata.
learn-no-piece-taken = Questa mossa non mangia nulla. Quando scegli una pedina, una croce rossa indica che cosa può mangiare.
learn-no-seeds-taken = L’ultimo seme ha portato la buca { $pit } a quota { $count }, quindi non mangi nulla. Deve portarla a 2 o 3.
learn-fewer-seeds = Così mangi { $seeds } semi, ma un’altra mossa ne mangia di più.
learn-goes-on = Nelle buche restano più di due semi, quindi la partita non è finita.
learn-own-row = L’ultimo seme è caduto nella tua fila, dove non mangi mai.

learn-ringo-goal = Gli attaccanti, scuri, vincono con due pedine nella cittadella al centro. Una è già dentro: scegli l’attaccante segnato in c1, poi la cittadella.
learn-ringo-goal-done = Due attaccanti tengono la cittadella e vincono. I difensori, chiari, sono lì per impedirlo.

learn-ringo-step = La partita comincia così. Un attaccante fa un passo, verso il centro o lungo il suo anello. Muovine uno qualsiasi verso il centro.
learn-ringo-step-done = Gli attaccanti non tornano mai verso l’esterno. Una casella prende nome dalla lettera del settore e dall’anello, contato dal centro: ora sei sull’anello 5.
learn-ringo-step-sideways = Questo passo resta sullo stesso anello. È valido, ma ora punta al centro.

learn-ringo-slide = Ora difendi tu. Un difensore fa un passo verso l’interno o l’esterno, oppure scorre quanto vuole lungo il suo anello. Scorri da b3 a f3.
learn-ringo-slide-done = I difensori sono veloci, ma non entrano mai nella cittadella.

learn-ringo-displace = Entrambi i lati possono mangiare un nemico scalzandolo, cioè occupando la sua casella. Sei l’attaccante: mangia il difensore in d3.
learn-ringo-displace-done = Si mangia al massimo una pedina per mossa.

learn-ringo-sixth = Un difensore può scalzare anche alla fine di uno scorrimento. Restano solo due attaccanti: mangiane uno.
learn-ringo-sixth-done = Un attaccante da solo non può vincere, perciò alla sesta presa vince il difensore.

learn-ringo-leap = Entrambi i lati possono anche mangiare saltando un nemico adiacente, fino alla casella vuota dietro di lui. Salta da c5 a c3.
learn-ringo-leap-done = Hai mangiato e guadagnato due anelli in un colpo solo.
learn-ringo-leap-displaced = Scalzando resti sull’anello 4, dove un altro difensore ti mangia a sua volta. Salta invece sulla casella dietro.

learn-ringo-long-leap = Lungo un anello, un difensore può prendere la rincorsa: è il salto lungo. Salta da b3 a f3, sopra l’attaccante in e3.
learn-ringo-long-leap-done = Ora sei fuori dalla portata dell’attaccante in e4.
learn-ringo-long-leap-displaced = Così ti fermi in e3, dove ti mangia l’attaccante di e4. Salta una casella più in là, in f3.

learn-ringo-shelter = Nel settore neutrale, quello blu, nessuno può essere mangiato. Un difensore minaccia il tuo attaccante in a4: mettilo al sicuro.
learn-ringo-shelter-done = Lì è al sicuro, ma da lì non può nemmeno mangiare.
learn-ringo-shelter-caught = Un difensore può ancora raggiungere quell’attaccante. Solo il settore neutrale è sicuro.

learn-ringo-limit = Il settore neutrale ospita solo tanti attaccanti quanti sono i difensori: qui, due. Prova a farne entrare un terzo, da g2 a n2.
learn-ringo-limit-done = L’indicatore in alto a destra mostra quanto è pieno.

learn-ringo-leap-in = Un attaccante sull’anello 2 può saltare un difensore sull’anello 1 e arrivare nella cittadella. Fallo da d2.
learn-ringo-leap-in-done = Un attaccante nella cittadella non si muove più.
learn-ringo-leap-in-short = Così mangi il difensore, ma ti fermi troppo presto. Saltalo ed entra nella cittadella.

learn-ringo-leap-over = Entra un secondo attaccante: hai un’ultima possibilità! Dall’anello 1 un difensore può saltare la cittadella e mangiare al suo interno. Salta da b1 a f1.
learn-ringo-leap-over-done = La coppia è spezzata e la partita continua. Per questo salto la casella opposta deve essere vuota.
learn-ringo-leap-over-lost = I due attaccanti sono ancora dentro, quindi perdi. Scegli b1, poi f1, poi la croce nella cittadella.

learn-ringo-across-rings = Sei mosse sembrano possibili, ma sono vietate. Provale tutte e scopri perché. Per prima cosa, tenta un salto lungo da c2 a c5.
learn-ringo-crossing = Il giro lungo è bloccato. Prova la scorciatoia, da a3 a g3.
learn-ringo-crossing-done = Chi scorre deve fermarsi lì, e potrà ripartire in un turno successivo.
learn-ringo-from-neutral = Il tuo difensore è nel settore neutrale. Da n3, prova a mangiare l’attaccante in b3.
learn-ringo-onto-neutral = Ora nel settore neutrale c’è l’attaccante. Prova a scalzarlo, da b4 a n4.
learn-ringo-over-neutral = Ora attacchi tu. Prova a saltare il difensore al riparo, da a4 a g4.
learn-ringo-outward = C’è un difensore proprio dietro il tuo attaccante. Prova a mangiarlo, da e3 a e4.

learn-ringo-gather = Gli attaccanti isolati sono facili prede: raduna i tuoi nel settore neutrale, che porta senza rischi alla cittadella. Fanne entrare un terzo.
learn-ringo-gather-done = Da qui possono entrare nella cittadella uno dopo l’altro.
learn-ringo-gather-alone = Allo scoperto, quell’attaccante è una facile preda. Portane uno nel settore neutrale.

learn-ringo-guard = In difesa, tieni una guardia sull’anello 1: solo da lì puoi saltare la cittadella. Un secondo attaccante è alle porte: piazza subito una guardia.
learn-ringo-guard-done = Se ora entra il secondo attaccante, la tua guardia salta la cittadella e mangia.
learn-ringo-guard-lost = Senza una guardia sull’anello 1, il secondo attaccante entra e vince.

learn-ringo-sanctuary = Un’opzione di Géoludie aiuta l’attaccante. Con Santuario nessuno può saltare la cittadella. Ignora la guardia e vinci.
learn-ringo-sanctuary-done = Senza Santuario, la guardia in b1 avrebbe spezzato la coppia.

learn-ringo-must-capture = Nella tua prima partita vale Presa obbligata: il difensore che può mangiare deve farlo. Difendi tu: gioca l’unica mossa permessa.
learn-ringo-must-capture-done = Quella pedina era un’esca, e l’attaccante mangia a sua volta. Per lui la presa non è mai obbligata.

learn-ringo-play = Ora sai giocare. Nella prima partita difendi, con Presa obbligata, contro il livello più facile. Tieni una guardia sull’anello 1!
learn-ringo-ready = Ora conosci anche i casi rari. Provali in una partita: difendi tu, con Presa obbligata.

learn-sowing-sow = Sei Sud e hai le buche da 1 a 6. Una mossa svuota una tua buca e ne distribuisce i semi uno per uno, in senso antiorario. Semina la buca 4.
learn-sowing-sow-done = È caduto un seme in ognuna delle buche 5, 6, A e B. Nei grandi depositi alle estremità non si semina mai: lì vanno i semi mangiati.

learn-sowing-answer = Nord ha le buche da A a F, e risponde seminando la A. Tocca di nuovo a te: semina la buca 1.
learn-sowing-answer-done = Il tuo ultimo seme è rimasto solo nella buca 4, ed è un rischio.

learn-sowing-capture = Ora gioca per Nord. Se il tuo ultimo seme porta una buca a due o tre semi, li mangi. Trova la mossa che finisce nella buca 4.
learn-sowing-capture-done = Due semi vanno nel deposito di Nord. Alla fine vince chi ne ha di più nel deposito.

learn-sowing-along = Quando l’ultimo seme mangia, svuoti anche ogni buca appena seminata che ora ha due o tre semi. Sei Sud: mangia nove semi.
learn-sowing-along-done = Hai mangiato in 4, 6, A e B. Le buche possono stare in entrambe le file, anche non adiacenti.

learn-sowing-defend = Le buche con uno o due semi sono bersagli, e Nord punta alla buca 3. Trova una mossa che non gli lasci nulla da mangiare.
learn-sowing-defend-done = Una buca vuota non è un bersaglio: il seme che vi cade resta solo e non mangia nulla.
learn-sowing-defend-caught = Nord può ancora mangiare nella buca 3. Togli di lì quel seme.

learn-sowing-pass = Non devi per forza lasciare semi all’avversario. Mangia tutti quelli di Nord.
learn-sowing-pass-done = Chi ha la fila vuota passa, quindi toccherebbe di nuovo a te.

learn-sowing-split = Da una buca con due semi esatti puoi spostarne uno solo nella buca seguente. Dividi la coppia della buca 6 e mangia.
learn-sowing-split-done = La divisione occupa tutto il turno e permette di mangiare come ogni altra mossa.
learn-sowing-split-both = Il secondo seme è finito in B, che ora ne ha cinque: non mangi nulla. Spostane uno solo.

learn-sowing-last-two = La partita finisce quando nelle buche restano solo due semi. Se sono entrambi nella tua fila, sono tuoi. Trova la mossa vincente.
learn-sowing-last-two-done = Hai mangiato due semi e tenuto gli ultimi due: vinci 25–23.
learn-sowing-last-two-apart = Così resta un seme per fila, e non li prende nessuno: patta, 23–23.

learn-sowing-series = Una serie di partite la vince chi totalizza più semi. Hai perso 20–28 la prima di due partite: chiudi questa con almeno 29 semi.
learn-sowing-series-done = Con l’ultimo seme nella tua fila, vinci la partita 29–19 e la serie 49–47.
learn-sowing-series-narrow = Vinci questa partita 27–21, ma perdi la serie 47–49. Ogni seme conta.

learn-sowing-play = Ora puoi giocare come Sud contro il livello più facile. Prima di ogni mossa, conta dove cadrà il tuo ultimo seme.

learn-oware-sow = Vince chi mangia più semi. Sei Sud, con le buche da A a F. Scegline una: i suoi semi cadono uno per uno nelle successive, in senso antiorario. Raggiungi la fila di Nord.
learn-oware-sow-done = Questo è seminare, e si semina a turno. Nei grandi depositi alle estremità non si semina mai: lì vanno i semi mangiati.
learn-oware-sow-short = Quei semi sono rimasti tutti nella tua fila. Scegli una buca più vicina a F.

learn-oware-capture = Se il tuo ultimo seme cade nella fila di Nord e porta quella buca a due o tre semi, li mangi. Conta, e trova la presa.
learn-oware-capture-done = I due semi della buca b vanno nel tuo deposito. Nord mangia allo stesso modo, quindi le tue buche con uno o due semi sono bersagli.

learn-oware-run = Dopo una presa, vai a ritroso: mangi anche nelle buche precedenti di quella fila, finché hanno due o tre semi. Mangia sette semi.
learn-oware-run-done = Hai mangiato nelle buche e, d, c. I cinque semi in b interrompono la catena, così i tre della buca a restano.

learn-oware-majority = La partita finisce appena un deposito contiene 25 dei 48 semi. Tu ne hai 22: vinci subito.
learn-oware-majority-done = Con più della metà dei semi, nessuno può più raggiungerti.

learn-oware-feed = Nord gioca il suo ultimo seme. Quando l’altra fila è vuota devi nutrirla: gioca una mossa che raggiunga la fila di Nord.
learn-oware-feed-done = Nord può continuare. Se nessuna mossa avesse potuto nutrirlo, la partita sarebbe finita e avresti tenuto i semi della tua fila.

learn-oware-slam = Una mossa che mangerebbe tutti i semi dell’avversario è un grande slam. Semina la buca F e guarda che succede.
learn-oware-slam-done = Le buche a e b hanno due e tre semi, che però restano lì. Il grande slam è permesso, ma non mangia nulla.

learn-oware-spare = Ecco di nuovo la stessa posizione. Trova una mossa che mangi davvero.
learn-oware-spare-done = Hai lasciato a Nord di che giocare, quindi la presa vale.
learn-oware-spare-slam = È di nuovo il grande slam. Punta solo alla buca a.

learn-oware-build = Una buca con dodici semi o più fa tutto il giro del tavoliere, così anche le buche vuote possono arrivare a due. Fai crescere la buca F: aggiungi un seme.
learn-oware-build-done = Con 14 semi, ora F passa due volte per le buche a, b e c.
learn-oware-build-early = Così mangi { $seeds } semi. Con un seme in più, F arriverebbe anche in c.
learn-oware-build-short = Questa mossa non arriva in F. Conta i semi e le buche.

learn-oware-harvest = Nord muove, ma lascia quasi vuote le buche a, b e c. È l’ora del raccolto: mangia sette semi.
learn-oware-harvest-done = La buca F è ancora vuota, perché un giro completo esclude la buca di partenza.

learn-oware-play = Ora puoi giocare come Sud contro il livello più facile. Tieni d’occhio le tue buche con uno o due semi, e arriva a 25 prima di Nord.
