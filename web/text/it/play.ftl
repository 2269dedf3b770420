### Model-made translation of ../en/play.ftl.

side-attacker = Attaccante
side-defender = Difensore
side-south = Sud
side-north = Nord
player-computer = Livello { $level }
player-you = Tu
player-versus = { $first } – { $second }
player-name = Nome ({ $side })
player-own-name = Il tuo nome (facoltativo)
opponent-name = { $level ->
    [1] Pip
    [2] Dot
    [3] Bolt
    [4] Tock
    [5] Cog
    [6] Volt
    [7] Quartz
    [8] Titan
   *[9] Perfetto
}
opponent-style = { $level ->
    [1] Prende quello che può e guarda appena avanti.
    [2] Ha delle idee, e fa errori enormi.
    [3] Svelto e sbadato: bada appena alla tua risposta.
    [4] Guarda un po’ avanti, ma sbaglia ancora spesso.
    [5] Solido. Di solito punisce un errore evidente.
    [6] Prevede diverse mosse e sbaglia meno.
    [7] Vede lontano e sbaglia di poco.
    [8] Valuta milioni di posizioni e non regala nulla.
   *[9] Conosce la soluzione del gioco. Lo batte solo un gioco perfetto come Nord.
}
player-captives = { $count ->
    [one] { $count } pedina mangiata
   *[other] { $count } pedine mangiate
}
player-seeds = { $seeds ->
    [one] { $seeds } seme
   *[other] { $seeds } semi
}

cell-empty = { $cell }, vuota
cell-attacker = { $cell }, attaccante
cell-defender = { $cell }, difensore
cell-citadel = { $count ->
    [0] Cittadella, vuota
    [one] Cittadella, { $count } attaccante
   *[other] Cittadella, { $count } attaccanti
}
cell-target = { $cell }, mossa possibile
cell-repeats = { $cell }, mossa possibile, chiude la partita per ripetizione
neutral-label = Attaccanti nel settore neutrale: { $count }, su un massimo di { $limit }
pit-label = Buca { $pit }, { player-seeds }
pit-captures = { $pit }, ne mangia { $seeds }
pit-repeats = { $pit }, chiude la partita per ripetizione
store-label = Deposito di { $side }, { player-seeds }
choice-capture = Mangia in { $victim } e arriva in { $to }
choice-citadel = Mangia nella cittadella e arriva in { $to }
choice-plain = Vai in { $to } senza mangiare
choice-no-capture = Non mangiare
choice-sow = Tutti e due
choice-split = Uno solo
choice-repeats = { $choice } (chiude la partita)

typing-label = { $game ->
    [ringo] Scrivi una mossa, come a6-a5
    [sowing] Scrivi una buca: 4, o 4s per dividere
   *[oware] Scrivi una buca, come C o c
}
typing-read = Leggi la posizione
speech-citadel = cittadella
speech-moved = { $side } muove. Partenza: { $from }, arrivo: { $to }.
speech-took-piece = Pedina mangiata: { $cell }.
speech-sowed = { $side } semina { player-seeds } dalla buca { $from } alla buca { $to }.
speech-took-seeds = Mangia { player-seeds } in { $pits }.
speech-pieces = { $side }: { $cells }.
speech-row = { $side }: { $pits }. Deposito: { $store }.
speech-marked = In evidenza: { $places }.

status-to-move = { $name ->
    [you] { status-your-move }
   *[other] Turno: { $name }
}
status-your-move = Tocca a te
status-thinking = { $name } sta pensando…
status-looking-back = { $name ->
    [you] Stai rivedendo: tocca a te
   *[other] Stai rivedendo. Turno: { $name }
}
status-paused = In pausa
rules-balanced = Equilibrato
status-invited = In attesa dell’altro giocatore
status-goal = { $role ->
    [attacker] Porta due pedine nella cittadella, al centro.
    [defender] Difendi il centro e mangia sei attaccanti.
    [sowing] Vince chi mangia più semi.
   *[oware] Mangia 25 semi per vincere.
}
status-own-side = { $game ->
    [ringo] { $side ->
        [0] Hai il nero.
       *[other] Hai il bianco.
    }
   *[other] Le buche accese sono tue: scegline una.
}
status-begin = { $game ->
    [ringo] Il nero vince con due pedine al centro, il bianco con sei prese.
   *[other] Scegli una buca accesa. Vince chi mangia più semi.
}
status-rules-in-brief = { $game ->
    [ringo] Gli attaccanti vanno verso il centro o di lato, e ne servono due nella cittadella. I difensori scorrono sul loro anello e devono mangiarne sei. Il settore blu è sicuro.
    [sowing] Semina uno a uno i semi di una buca, in senso antiorario. Se l’ultimo fa due o tre, prendi ogni buca seminata che ne ha due o tre.
   *[oware] Semina uno a uno i semi di una buca, in senso antiorario. Se l’ultimo fa due o tre nell’altra fila, prendili. Si vince con 25 semi.
}
status-pair = Due attaccanti nella cittadella! Il difensore deve saltarla subito, o perde.
status-choose-capture = Più prese arrivano lì. Scegli la pedina da mangiare.
status-choose-or-not = Scegli la pedina da mangiare, o vai lì senza mangiare.
status-must-capture = Un difensore che può mangiare deve farlo. Segui una freccia verde.
status-copy-from-here = Una mossa diversa da qui crea una copia della partita.
status-choose-pair = Sposti entrambi i semi o uno solo?
status-hint = Prova la mossa della freccia blu.
status-hint-sow = Prova a seminare la buca segnata.
status-hint-split = Prova a spostare un seme dalla buca segnata.
status-hint-sow-both = Prova a seminare entrambi i semi della buca segnata.
status-finding-hint = Ricerca di una buona mossa…
status-passed = { $name ->
    [you] Non hai semi e passi.
   *[other] { $name } non ha semi e passa.
}
status-grand-slam = Grande slam: la mossa che svuoterebbe tutta la fila non mangia nulla.
status-repeats = Una mossa segnata con ↻ chiude la partita per ripetizione.
status-captured = { $name ->
    [you] Hai mangiato { player-seeds }.
   *[other] { $name } ha mangiato { player-seeds }.
}
status-clock-paused = Gli orologi sono fermi fino alla prossima mossa.
status-send-link = Invia il link e apri quello che ricevi in risposta.
status-send = Invia link
status-other-seat = Sono { $side }
status-latest = Torna al gioco
status-rematch = Rivincita
status-next-opponent = Prossimo: { $name }
status-review = Revisione
status-turning-point = La svolta
engine-failed = Il computer si è fermato
engine-game-kept = Non si è caricato o non risponde. La partita è al sicuro.
engine-retry = Riprova
saving-failed = Questo browser non può salvare la partita.
saving-download = Scaricala

notice-stuck = Quella pedina non può muoversi.
notice-nothing-to-undo = Non hai mosse da annullare.
notice-neutral = Nel settore blu si è al sicuro e non si mangia. C’è posto per un attaccante per ogni difensore rimasto.
notice-ambiguous = Le mosse possibili sono più d’una. Indica anche la pedina da mangiare, come in d1xa1-n1.
notice-not-your-turn = Non è ancora il tuo turno.
notice-looking-back = Per muovere, torna all’ultima posizione.
notice-old-link = Quel link era superato: ecco la partita com’è adesso.
notice-taken-back = L’altro giocatore ha ritirato la sua ultima mossa.
notice-takeback-late = Una mossa è stata ritirata dopo la risposta, quindi resta valida.
notice-takeback-agreed = La mossa è stata ritirata.
notice-crossed = L’abbandono si è incrociato con un altro link. Ora sono una sola partita.
notice-seated = Giochi come { $side }.
notice-rewritten = Quel link cambia le mosse già giocate nella partita salvata, perciò si è aperto come copia.
notice-unreadable = La partita salvata è illeggibile. Resta com’è, e questa è una copia.
notice-copied = Stai continuando in una copia. La partita che hai lasciato resta com’era.
notice-other-tab = La partita è stata aggiornata da un’altra scheda.
notice-forked = In un’altra scheda si è giocato diversamente: questa partita continua come copia. Sono salvate entrambe.

result-wins = { $name ->
    [you] Vinci tu
   *[other] { $name } vince
}
result-wins-by = { $name ->
    [you] Vinci tu { $high }–{ $low }
   *[other] { $name } vince { $high }–{ $low }
}
result-you-won = Hai vinto!
result-you-won-by = Hai vinto { $high }–{ $low }!
result-draw = Patta
result-draw-at = Patta, { $each }–{ $each }
result-ladder = Hai battuto { $name } senza aiuti.
result-helped = Vinci senza aiuti né annullamenti per avere la spunta.
result-kind-word = Bel tentativo! Ogni partita ti fa crescere.
ending-citadel = Due attaccanti tengono la cittadella.
ending-siege-broken = Restano meno di due attaccanti.
ending-no-defenders = L’ultimo difensore è caduto.
ending-no-move = { $name ->
    [you] { $game ->
        [ringo] Non hai mosse possibili.
       *[other] Non hai mosse possibili: ognuno prende i semi della propria fila.
    }
   *[other] { $game ->
        [ringo] { $name } non ha mosse possibili.
       *[other] { $name } non ha mosse possibili: ognuno prende i semi della propria fila.
    }
}
ending-last-seeds = Nelle buche restano al massimo due semi.
ending-majority = Un deposito contiene più della metà dei semi.
ending-repetition = { $game ->
    [ringo] La stessa posizione è comparsa tre volte.
    [sowing] La stessa posizione è comparsa tre volte: ognuno prende i semi della propria fila.
   *[oware] Una posizione si è ripetuta: ognuno prende i semi della propria fila.
}
ending-quiet = { $game ->
    [ringo] Cento mosse senza prese né avanzate.
   *[other] Cento mosse senza prese: ognuno prende i semi della propria fila.
}
ending-resigned = { $name ->
    [you] { $game ->
        [ringo] Hai abbandonato.
       *[other] Hai abbandonato e cedi i semi ancora in gioco.
    }
   *[other] { $game ->
        [ringo] { $name } ha abbandonato.
       *[other] { $name } ha abbandonato e cede i semi ancora in gioco.
    }
}
ending-timeout = { $name ->
    [you] { $game ->
        [ringo] Hai esaurito il tempo.
       *[other] Hai esaurito il tempo e cedi i semi ancora in gioco.
    }
   *[other] { $game ->
        [ringo] { $name } ha esaurito il tempo.
       *[other] { $name } ha esaurito il tempo e cede i semi ancora in gioco.
    }
}
ending-agreed = { $game ->
    [ringo] I giocatori hanno concordato la patta.
   *[other] I giocatori hanno deciso di fermarsi: ognuno prende i semi della propria fila.
}

series-sheet = Segnapunti
series-game = Partita { $number }
series-game-of = Partita { $number } di { $games }
series-first = Muove per primo
series-total = Totale
series-total-of = Totale { $seeds }
series-next = Prossima partita
series-won = { $name ->
    [you] Hai vinto la serie { $high }–{ $low }!
   *[other] { $name } vince la serie { $high }–{ $low }.
}
series-last-game = Ultima partita: { $result }.
series-drawn = La serie finisce pari, { $each }–{ $each }.

control-undo = Annulla
control-redo = Rifai
control-hint = Aiuto
control-pause = Pausa
control-resume = Riprendi
control-turn = Ruota
control-end = Termina
moves-title = Mosse
moves-pass = passa
moves-first = Posizione iniziale
moves-previous = Mossa precedente
moves-next = Mossa successiva
moves-last = Ultima mossa
menu-title = Menu
menu-new-game = Nuova partita
menu-facing = Faccia a faccia
menu-side-by-side = Fianco a fianco
end-title = Termina la partita
end-resign = Abbandona
end-resigns = { $name } abbandona
end-agree = Ci fermiamo qui
share-title = Condividi
share-your-move = Chi lo riceve vedrà la partita dal proprio lato e potrà rispondere con un link.
share-this-game = Questo link contiene tutta la partita fin qui.
share-this-analysis = Questo link apre l’analisi a questa mossa, con varianti e commenti.
share-this-puzzle = Questo link apre il problema dall’inizio, senza la soluzione.
share-too-long = Servirebbe un link di oltre { $limit } caratteri, che chat ed email spesso tagliano. Invia invece il file.
share-as = Condividi come
share-picture = Immagine
share-record = Partita
share-embed = Incorpora
share-embed-note = Incollalo in una pagina web per mostrarvi il tavoliere e le sue mosse.
share-copy-code = Copia il codice
share-code-copied = Il codice è stato copiato.
share-no-picture = Impossibile creare l’immagine. Ricarica la pagina.
embed-open = Apri nella pagina completa
share-link = Link
share-send = Invia…
share-copy = Copia link
share-link-copied = Link copiato.
share-record-copied = Trascrizione copiata.
share-cannot-copy = Questo browser non permette di copiare da qui.
share-download = Scarica la partita
share-copy-record = Copia la partita

refusal-game-over = La partita è già finita.
refusal-notation = Non è una mossa nella notazione di questo gioco.
refusal-needless-resignation = Non può abbandonare chi, abbandonando, non perderebbe.
refusal-no-piece = Su quella casella non c’è una tua pedina.
refusal-not-your-piece = Quella pedina è dell’avversario.
refusal-settled = Un attaccante nella cittadella non si muove più.
refusal-no-path = Le pedine si muovono lungo l’anello o nel proprio settore, mai in diagonale.
refusal-occupied = La casella d’arrivo è occupata.
refusal-blocked = Un’altra pedina sbarra la strada.
refusal-no-victim = Su quella casella non c’è un nemico da mangiare.
refusal-lands-elsewhere = Un salto finisce subito dietro la pedina saltata.
refusal-attacker-steps = Un attaccante si muove di una sola casella alla volta.
refusal-one-ring = Un difensore cambia anello un solo passo alla volta.
refusal-defender-into-citadel = Un difensore non entra mai nella cittadella.
refusal-long-leap = Il salto lungo segue un anello: non va mai da un anello all’altro.
refusal-crosses-neutral = Nessuna mossa può attraversare il settore neutrale.
refusal-captures-from-neutral = Una pedina non può mangiare mentre esce dal settore neutrale.
refusal-displaces-neutral = Una pedina nel settore neutrale è al sicuro e non si può scalzare.
refusal-jumps-neutral = Una pedina nel settore neutrale non si può saltare.
refusal-outward = Un attaccante non muove né mangia mai verso l’esterno.
refusal-neutral-full = Il settore neutrale è pieno: non ospita più attaccanti di quanti sono i difensori.
refusal-citadel-leap = Solo un difensore sull’anello 1 può saltare la cittadella occupata, fino alla casella opposta.
refusal-sanctuary = Con l’opzione Santuario nessuno salta la cittadella.
refusal-must-capture = Con queste regole, un difensore che può mangiare deve farlo.
refusal-short-reach = Con Corto raggio un difensore scalza solo un attaccante adiacente.
refusal-not-your-pit = Quella buca è dell’avversario.
refusal-empty-pit = Quella buca è vuota.
refusal-not-a-pair = Si può dividere solo una buca con due semi esatti.
refusal-must-split = Con Divisione obbligata una coppia si sposta un seme alla volta.
refusal-cannot-pass = Passa solo chi ha la fila vuota.
refusal-must-feed = L’altra fila è vuota: la tua mossa deve raggiungerla.

coach-on = Attiva l’allenatore
coach-off = Disattiva l’allenatore
coach-take-back = Ritira
coach-allowed-win = La tua mossa mi ha aperto la via della vittoria.
coach-escaped-loss = Attenzione: avevo modo di vincere.
coach-allowed = { $kind ->
    [citadel] Così ho potuto saltare la cittadella.
    [seeds] Così ho potuto mangiare { player-seeds }.
   *[other] Così ho potuto mangiare una pedina.
}
coach-escaped = { $kind ->
    [citadel] Attenzione: potevo saltare la cittadella.
    [seeds] Attenzione: potevo mangiare { player-seeds }.
   *[other] Attenzione: potevo mangiare nella casella segnata.
}
coach-can-win = Puoi vincere subito! Guarda il segno blu.
coach-threatens-win = Attenzione: minaccio di vincere alla prossima mossa.
coach-they-took = { $kind ->
    [citadel] Ho saltato la cittadella e mangiato la tua pedina.
    [seeds] Il mio ultimo seme ha fatto { $made }: mangio { player-seeds }.
    [leap] Ho mangiato la tua pedina saltandola.
   *[other] Ho mangiato la tua pedina prendendone il posto.
}
coach-you-took = { $kind ->
    [citadel] Con il salto hai mangiato il mio attaccante nella cittadella.
    [seeds] Il tuo ultimo seme ha fatto { $made }: mangi { player-seeds }.
   *[other] Hai mangiato una mia pedina.
}
coach-can-take = { $kind ->
    [seeds] Dalla buca segnata puoi mangiare { player-seeds }.
   *[other] La tua pedina segnata può mangiare.
}
coach-threatens = { $kind ->
    [citadel] Minaccio di saltare la cittadella e mangiare la tua pedina.
    [seeds] Minaccio di mangiare { player-seeds } lungo il percorso rosso.
   *[other] Minaccio la pedina nel cerchio rosso.
}
coach-one-inside = { $role ->
    [attacker] Una tua pedina è nella cittadella. Ora portane un’altra.
   *[defender] Un attaccante è nella cittadella. Non farne entrare un altro!
}
coach-two-left = { $role ->
    [attacker] Ti restano solo due pedine, e servono entrambe.
   *[defender] Restano solo due attaccanti. Ancora una presa e vinci!
}
coach-needs = { $name ->
    [you] Per vincere ti basta prendere { player-seeds }.
   *[other] Per vincere mi basta prendere { player-seeds }.
}
coach-seeds-left = La fine è vicina: solo { player-seeds } ancora in gioco.
coach-how-to-capture = { $game ->
    [ringo] Per mangiare una pedina, prendine il posto o saltala.
    [sowing] Mangi quando il tuo ultimo seme fa due o tre in una buca.
   *[oware] Mangi quando il tuo ultimo seme fa due o tre nell’altra fila.
}
coach-how-to-preview = Tieni premuta o indica una buca per vedere dove cadranno i semi.
