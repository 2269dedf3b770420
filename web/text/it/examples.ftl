### Model-made translation of ../en/examples.ftl.

example-title = Partita commentata
example-move = { $number }. { $side }: { $notation }
example-next-comment = Prossimo commento

example-ringo-start = Questa partita è composta per mostrare un piano: l’attaccante cambia due difensori, poi intrappola gli altri due. Il difensore deve mangiare ogni volta che può.
example-ringo-shelter = Un attaccante entra nel settore neutrale. Più tardi potrà andare alla cittadella senza essere mangiato per strada.
example-ringo-offer = Un’offerta che il difensore deve accettare. L’attaccante copre entrambe le caselle d’arrivo: e4 da f4, ed e5 da d5.
example-ringo-trade = Uno per uno, e restano sei contro tre. Alla fine all’attaccante bastano due pedine, quindi può permettersi i cambi.
example-ringo-again = La stessa idea, un anello più all’interno. L’attaccante ha aspettato che e3 coprisse d3, e c4 coprisse d4.
example-ringo-two-left = Cinque contro due. Ora i due difensori restano sull’anello 1, in attesa.
example-ringo-gate = L’attaccante al riparo è alle porte. Da solo nella cittadella verrebbe presto mangiato, quindi aspetta rinforzi.
example-ringo-mistake = Un errore, che perde in tre mosse. Le guardie salterebbero in e1 e c1, e un attaccante sorveglia ognuna di quelle caselle.
example-ringo-bait = L’esca. Una delle guardie deve saltare la cittadella e mangiare.
example-ringo-second-bait = L’attaccante mangia saltando nella cittadella, e diventa la nuova esca. L’ultima guardia ha una sola mossa.
example-ringo-end = Non restano difensori, quindi vince l’attaccante. In difesa, guarda sempre dove finirebbe il tuo salto.

example-sowing-start = Una partita perfetta: è dimostrato che ogni mossa dei due lati è tra le migliori. Nord vince quindi di due semi, comunque oscilli il punteggio.
example-sowing-opening = Dopo 6, solo C e D conservano la vittoria di Nord.
example-sowing-first-capture = Sud mangia quattro semi, in 6 e in C. Non serve che le buche siano vicine, né nella stessa fila.
example-sowing-answer = L’ultima semina di Sud ha lasciato semi singoli in 3, 4 e 6. Nord mangia in tutte e tre le buche.
example-sowing-long-sowing = Una semina lunga raccoglie ogni buca piccola sul percorso: undici semi, da entrambe le file.
example-sowing-far-ahead = Nord conduce 23–4, eppure avrà solo altri due semi. Sud ha messo da parte nella buca 5.
example-sowing-split = Dividere per aspettare: la buca 5 sale a dodici, e a Sud resta l’altro seme da giocare.
example-sowing-harvest = Il raccolto: quattordici semi fanno tutto il giro e ne mangiano dodici. Siamo 19–23.
example-sowing-end = Nord riunisce i suoi ultimi due semi e li mangia. Sud tiene i due della sua fila, e Nord vince 25–23.

example-oware-start = Un livello forte del computer gioca come Sud, contro uno debole. Guarda come Sud fa crescere una buca mentre Nord esaurisce le mosse.
example-oware-first-capture = Nord mangia tre semi in F. Ma la sua buca b ha un solo seme, e la A di Sud finisce lì.
example-oware-weak-pits = Nord non ha contato. Le buche vicine e ed f sono vulnerabili, e gli otto semi di D finiscono in f.
example-oware-large-pit = Sud conduce 9–6, ed E è arrivata a dodici semi. D’ora in poi Sud fa mosse corte, che restano nella sua fila.
example-oware-waiting = Nord non riceve nuovi semi. A parte la buca a, gliene resta uno solo da muovere.
example-oware-one-move = Sud ha vinto la lotta per il tempo: a Nord resta solo la mossa a.
example-oware-targets = Cinque semi singoli in fila, e ognuno è un bersaglio. Ora Sud può forzare la vittoria in due mosse.
example-oware-small-first = Prima la buca piccola, che mangia sei semi. Quella ricca resta di riserva.
example-oware-end = I 17 semi di E passano due volte per la fila di Nord e ne mangiano dodici. Sud vince 27–6.
