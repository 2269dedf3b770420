### Model-made translation of ../en/print.ftl.

print-title = Stampa un tavoliere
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
    [ringo] Servono sette pedine scure e quattro chiare, o due tipi di monete. Gli attaccanti partono sui punti, i difensori sui cerchietti.
   *[other] Servono 48 fagioli, quattro in ognuna delle dodici buche. Sedetevi ai lati lunghi e seminate nel senso delle frecce.
}

print-make = Costruisci un vero tavoliere
print-make-plank = Prendi una tavola di legno o polistirolo di 80 × 18 cm.
print-make-pits = Scava dodici buche larghe 7 cm, in due file da sei.
print-make-stores = Scava una buca più grande a ogni estremità, per i depositi.
print-make-seeds = Metti 48 biglie o fagioli, quattro per buca, e gioca.
print-make-plan = Schema della tavola, con buche e depositi
print-centimetres = { $length } cm
