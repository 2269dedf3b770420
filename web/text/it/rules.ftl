### Model-made translation of ../en/rules.ftl.

rules-reading = Nostra lettura
rules-reading-means = La descrizione tradizionale si può intendere in più modi, e questo è quello che abbiamo scelto.
rules-house = Regola della casa
rules-house-means = L’abbiamo aggiunta noi, perché ogni posizione abbia una mossa e ogni partita una fine.
rules-are-balanced = Queste sono le regole equilibrate. Nel gioco tradizionale nessuno è obbligato a mangiare, il che favorisce il difensore; perciò c’è una regola in più:
rules-are-traditional = Queste sono le regole tradizionali, in cui nessuno è obbligato a mangiare. Favoriscono il difensore: per questo, con le regole equilibrate, il difensore che può mangiare deve farlo.
rules-have-options = Queste regole differiscono da quelle tradizionali:
rules-play = Gioca
rules-lesson = Segui il corso
rules-print = Stampa un tavoliere
rules-pits-early = Se abbandoni o esaurisci il tempo, l’avversario prende tutti i semi ancora in gioco; non puoi abbandonare se così non perderesti. Se vi fermate di comune accordo, ognuno prende i semi della propria fila.

ringo-heading-board = L’assedio
ringo-about = Ringo è un gioco d’assedio tedesco, qui nella forma descritta da R. C. Bell in Discovering Old Board Games (1973).
ringo-cells = Sei anelli, divisi in otto settori, circondano una cittadella. Il settore blu, n, è neutrale. Nelle mosse scritte ogni casella prende nome da settore e anello: da a1, accanto alla cittadella, a n6, sul bordo.
ringo-goal = Sette attaccanti scuri partono dal bordo e cercano di entrare in due nella cittadella. Quattro difensori chiari partono dall’anello più interno e cercano di impedirlo. Comincia l’attaccante; si fa una mossa a turno, senza mai passare.
ringo-diagram-start = La posizione iniziale. Comincia l’attaccante.

ringo-heading-attackers = Come muovono gli attaccanti
ringo-attacker-step = Un attaccante fa un passo su una casella vuota: verso il centro, o lungo il suo anello nei due sensi. Non torna mai verso l’esterno, nemmeno per mangiare.
ringo-attacker-enters = Da ogni casella dell’anello 1 può entrare nella cittadella, da cui non si muove più.
ringo-diagram-attacker = Questo attaccante ha tre passi possibili.

ringo-heading-defenders = Come muovono i difensori
ringo-defender-slide = Un difensore scorre quanto vuole lungo il suo anello, finché la via è libera, o fa un passo verso l’interno o l’esterno. Non entra mai nella cittadella.
ringo-diagram-defender = Questo difensore controlla tutto il suo anello.

ringo-heading-captures = Come si mangia
ringo-capture-one = Si mangia al massimo una pedina per mossa.
ringo-capture-choice = Mangiare non è mai obbligatorio.
ringo-displace = Puoi scalzare un nemico: lo mangi occupando la sua casella.
ringo-displace-far = Vale per ogni casella su cui potresti muovere: un difensore può quindi mangiare anche dopo un lungo scorrimento.
ringo-leap = Oppure puoi saltare un nemico adiacente, in una direzione permessa alla tua pedina, fino alla casella vuota subito dietro. Lungo un anello, e solo lì, un difensore può prendere la rincorsa su caselle vuote.
ringo-diagram-captures = Il difensore può scalzare l’attaccante sul suo anello, o saltarlo e arrivare sulla casella dietro.

ringo-heading-neutral = Il settore neutrale
ringo-neutral-safe = Qui non si combatte. Una pedina nel settore neutrale non si può scalzare né saltare, e non può mangiare, nemmeno uscendone. Un salto può però finire qui.
ringo-neutral-stop = Nessuna mossa lo attraversa. Chi vi arriva scorrendo si ferma, e potrà ripartire nei due sensi in un turno successivo.
ringo-neutral-limit = Ospita al massimo tanti attaccanti quanti sono i difensori in gioco.
ringo-neutral-entry = Il limite si controlla solo quando un attaccante entra, dopo la sua eventuale presa. Se cade un difensore, nessuno deve uscire.
ringo-diagram-neutral = Il difensore scorre solo fino al settore neutrale. L’attaccante in quel settore è al sicuro.

ringo-heading-citadel = La cittadella
ringo-citadel-leap-in = Un attaccante sull’anello 2 può saltare un difensore sull’anello 1 e arrivare nella cittadella.
ringo-citadel-leap-occupied = Può farlo anche se dentro c’è già un altro attaccante.
ringo-citadel-leap-over = Un difensore può saltare la cittadella e mangiare un attaccante al suo interno.
ringo-citadel-opposite = Il salto va dall’anello 1 alla casella opposta dello stesso anello, che deve essere vuota.
ringo-diagram-citadel = Due attaccanti sono dentro, ma il difensore può ancora spezzare la coppia.

ringo-heading-end = La vittoria
ringo-win-attacker = L’attaccante vince con due pedine nella cittadella che non possono essere attaccate.
ringo-win-last-chance = Se il difensore può saltare subito la cittadella, la partita continua; ogni altra risposta perde.
ringo-win-defender = Il difensore vince mangiando sei attaccanti, perché uno solo non può fare coppia.
ringo-win-stuck = Se l’attaccante non ha mosse possibili, perde.
ringo-win-house = Lo stesso vale per il difensore senza mosse o senza pedine.
ringo-draw = È patta quando una posizione compare per la terza volta con lo stesso giocatore di turno, o dopo 50 mosse a testa senza prese né passi di un attaccante verso il centro.
ringo-early = Chi abbandona o esaurisce il tempo perde. Si può anche concordare la patta.

sowing-heading-board = Il tavoliere
sowing-about = Questo gioco africano somiglia all’Oware, ma si mangia in un altro modo, si possono dividere le coppie e il finale è diverso.
sowing-pits = Ognuno ha una fila di sei buche e un deposito. Nelle mosse scritte le buche di Sud vanno da 1 a 6, quelle di Nord da A a F. Si parte con quattro semi per buca, comincia Sud e vince chi mette più semi nel deposito.
sowing-diagram-start = La posizione iniziale. Comincia Sud.

sowing-heading-sow = La semina
sowing-sow = Prendi tutti i semi di una tua buca e lasciali cadere uno per uno nelle buche seguenti, in senso antiorario, lungo le due file. Nei depositi non si semina mai.
sowing-lap = Con dodici semi o più fai il giro completo, e semini anche nella buca che hai svuotato.
sowing-pass = Se la tua fila è vuota, passi. Nessuno è tenuto a lasciare semi all’altro.
sowing-diagram-sow = I quattro semi della buca segnata cadono uno alla volta nelle quattro buche successive.

sowing-heading-captures = Come si mangia
sowing-capture = Se il tuo ultimo seme porta la sua buca a due o tre semi, li mangi. Mangi anche quelli di ogni altra buca appena seminata che ora ne ha due o tre. Se l’ultimo seme forma un altro numero, non mangi nulla.
sowing-capture-anywhere = Le buche possono stare in entrambe le file, anche non adiacenti.
sowing-diagram-capture = L’ultimo seme porta la buca a due: Sud mangia lì e in altre due buche lungo il percorso, sette semi in tutto.

sowing-heading-pairs = Dividere una coppia
sowing-split = Da una tua buca con due semi esatti puoi spostarne uno solo nella buca seguente.
sowing-split-choice = È una libera scelta, occupa tutto il turno e permette di mangiare come ogni altra mossa.
sowing-diagram-split = Un seme spostato dalla coppia segnata porta la buca successiva a due semi, che vengono mangiati.

sowing-heading-end = La fine
sowing-last-two = La partita finisce quando nelle buche restano solo due semi. Se sono nella stessa fila, vanno al suo proprietario. Superare i 24 semi non chiude la partita.
sowing-last-apart = Ci si ferma subito: con un seme per fila, non li prende nessuno.
sowing-last-one = Anche una presa che lascia un seme o nessuno chiude la partita; l’ultimo seme va al proprietario della sua fila.
sowing-endless = Se una posizione compare per la terza volta con lo stesso giocatore di turno, o passano 100 mosse di seguito senza prese, ognuno prende i semi della propria fila.

sowing-heading-series = La serie
sowing-series = Più partite possono formare un’unica sfida. Vince chi totalizza più semi, non importa quante partite abbia vinto.
sowing-series-turns = I giocatori cominciano a turno.
sowing-heading-solved = Con il gioco perfetto
sowing-solved = Un computer ha risolto queste regole: se nessuno sbaglia, chi muove per secondo vince di due semi. Con una delle opzioni, o con entrambe, finisce in parità.

oware-heading-board = Il tavoliere
oware-about = L’Oware Abapa è la versione che si gioca nei tornei. Sud ha le buche A–F, Nord le buche a–f. Si parte con quattro semi per buca, comincia Sud e vince chi mangia 25 semi.
oware-diagram-start = La posizione iniziale. Comincia Sud.

oware-heading-sow = La semina
oware-sow = Prendi tutti i semi di una tua buca e lasciali cadere uno per uno, in senso antiorario. Se fai il giro completo, non semini nella buca di partenza. Le coppie non si dividono e non si passa mai.
oware-diagram-lap = Tredici semi fanno il giro del tavoliere, e la loro buca resta vuota.

oware-heading-captures = Come si mangia
oware-capture = Se il tuo ultimo seme porta una buca avversaria a due o tre semi, li mangi. Poi guarda la buca precedente, e continua a mangiare finché in quella fila ne trovi due o tre.
oware-slam = Una mossa che mangerebbe tutti i semi dell’avversario è un grande slam. Puoi giocarla, ma non mangi nulla.
oware-diagram-capture = Sud mangia nelle ultime due buche seminate. Quella prima arriva a sei semi, e interrompe la catena.

oware-heading-feed = Nutrire l’avversario
oware-feed = Quando l’altra fila è vuota, devi giocare una mossa che vi porti dei semi.
oware-diagram-feed = Due buche di Sud raggiungono la fila di Nord. La terza no, e non si può giocare.

oware-heading-end = La fine
oware-end = La partita finisce appena un deposito arriva a 25 semi. Finisce anche quando chi è di turno non ha mosse, o quando i semi girano a vuoto e i giocatori decidono di fermarsi; allora ognuno prende i semi della propria fila.
oware-repetition = Qui, come negli altri programmi di Oware, una posizione che si ripete chiude la partita allo stesso modo, senza bisogno di accordo.
oware-early = Se abbandoni o esaurisci il tempo, l’avversario prende tutti i semi ancora in gioco; non puoi abbandonare se così non perderesti.
