### Model-made translation of ../en/print.ftl.

print-title = Stampa un tavoliere
print-classroom = In classe
print-button = Stampa
print-size = Dimensioni del tavoliere
print-small = Un foglio
print-large = Due fogli
print-small-note = { $game ->
    [ringo] Il tavoliere è largo 19 cm, per fagioli o bottoncini. Per le monete servono due fogli. Stampa su A4, a grandezza reale.
   *[other] Il tavoliere è lungo 26 cm, per i fagioli. Stampa su A4, a grandezza reale.
}
print-large-note = { $game ->
    [ringo] Il tavoliere è largo 26 cm, con spazio per le monete. Stampa su A4, a grandezza reale.
   *[other] Il tavoliere è lungo 53 cm, con spazio per tutta la mano. Stampa su A4, a grandezza reale.
}
print-join = Taglia una metà lungo il tratteggio e fissala all’altra con il nastro adesivo.
print-rules = { $game }: le regole
print-pieces = { $game ->
    [ringo] Servono sette pedine scure e quattro chiare, o due tipi di monete. Ogni lato parte dai suoi piccoli segni, gli attaccanti sul bordo.
   *[other] Servono 48 fagioli, quattro in ognuna delle dodici buche. Sedetevi ai lati lunghi e seminate nel senso delle frecce.
}

print-make = Costruisci un vero tavoliere
print-make-plank = Prendi una tavola di legno o polistirolo di 80 × 18 cm.
print-make-pits = Scava dodici buche larghe 7 cm, in due file da sei.
print-make-stores = Scava una buca più grande a ogni estremità, per i depositi.
print-make-seeds = Metti 48 biglie o fagioli, quattro per buca, e gioca.
print-make-plan = Schema della tavola, con buche e depositi
print-centimetres = { $length } cm

## The classroom

print-sheet = Che cosa ti serve
print-sheet-board = Tavoliere
print-sheet-link = Link di classe
print-opens = Il link apre
print-link-note = Chi lo apre trova queste impostazioni, in italiano. Per un’altra lingua, cambia quella di questa pagina.
print-grade = Difficoltà
print-set = Foglio
print-puzzles-note = Due pagine A4: i problemi e le soluzioni.
print-traditional = In questi problemi valgono le regole tradizionali: nessuno è obbligato a mangiare.
print-name = Nome
print-answers = Soluzioni
print-first-move = Prima mossa
print-rules-note = Una pagina A4, con un codice QR che avvia una prima partita.
print-scan = Inquadra per giocare
print-marks = { $game ->
    [ringo] Punto: una mossa. Croce: una presa. Freccia: un salto.
   *[other] Cerchio spesso: la buca giocata. +1: un seme che cade. Tratteggio: una presa.
}

## The rules in pictures, which must fit one A4 page

ringo-brief-board = Sette attaccanti scuri vogliono portare due pedine nella cittadella, al centro. Quattro difensori chiari li fermano. Comincia l’attaccante.
ringo-brief-attackers = Un passo verso il centro o di lato. Mai verso l’esterno.
ringo-brief-defenders = Quanto vuole lungo l’anello libero, o un passo in dentro o in fuori. Mai nella cittadella.
ringo-brief-captures = Vai su un nemico, o saltalo fino alla casella vuota dietro. Il difensore che può mangiare deve farlo. (Nelle regole tradizionali no.)
ringo-brief-neutral = Qui nessuno mangia né è mangiato, e chi scorre si ferma. Non vi entrano più attaccanti di quanti sono i difensori.
ringo-brief-citadel = Un difensore sull’anello 1 può saltare sulla casella vuota di fronte e mangiare un attaccante all’interno.
ringo-brief-end = L’attaccante vince con due pedine nella cittadella, se una non è subito mangiata. Il difensore vince mangiandone sei. Chi non può muovere perde.
sowing-brief-board = Metti quattro semi in ogni buca. Ognuno ha una fila di sei buche e un deposito. Comincia Sud.
sowing-brief-sow = Prendi tutti i semi di una tua buca. Lasciane uno in ogni buca seguente, in senso antiorario, nessuno nei depositi. Con la fila vuota, passi.
sowing-brief-captures = L’ultimo seme fa due o tre? Prendili, e con loro ogni altra buca seminata che ora ne ha due o tre, in entrambe le file.
sowing-brief-pairs = Da una buca con due semi esatti puoi spostarne uno solo nella successiva. Anche così si mangia.
sowing-brief-end = Ci si ferma quando restano due semi o meno. Se sono tutti nella tua fila, sono tuoi. Vince chi ha più semi.
oware-brief-sow = Prendi tutti i semi di una tua buca e lasciane uno in ogni buca seguente, in senso antiorario. Escludi i depositi e la buca svuotata.
oware-brief-captures = L’ultimo seme fa due o tre nell’altra fila? Prendili, poi le buche precedenti di quella fila finché ne hanno due o tre. Una mossa che vi prenderebbe tutto non prende nulla.
oware-brief-feed = Se l’altra fila è vuota, devi fare una mossa che vi porti dei semi.
oware-brief-end = Con 25 semi si vince. Se un giocatore non può muovere, o i semi girano a vuoto, ognuno prende la propria fila.
