### Model-made translation of ../en/analysis.ftl.

analysis-begin = Muovi per entrambi i lati. Una mossa diversa da una posizione precedente apre una variante.
analysis-engine = Motore
analysis-depth = profondità { $depth }
analysis-proved = dimostrato
analysis-bar = { $name ->
    [you] Le tue probabilità di vittoria
   *[other] Probabilità di vittoria ({ $name })
}
analysis-lines = { $name ->
    [you] Le tue linee migliori
   *[other] Linee migliori ({ $name })
}
analysis-resume = Guarda oltre
analysis-comment = Commento
analysis-comment-done = Fatto
analysis-promote = Rendi linea principale
analysis-delete = Elimina da questa mossa
analysis-deleted = Mosse eliminate.
analysis-too-deep = Le varianti si possono annidare al massimo per { $depth } livelli.

value-decimal = { $whole },{ $tenths }
value-chance = { $percent }%
value-win = vince in { $moves }
value-loss = perde in { $moves }
value-win-short = V{ $moves }
value-loss-short = P{ $moves }
value-draw = patta
value-proved-win = vince di { $seeds }
value-proved-loss = perde di { $seeds }

standing-win = { $name ->
    [you] Vinci in { $moves }
   *[other] { $name } vince in { $moves }
}
standing-draw = Patta con il gioco migliore
standing-proved = { $name ->
    [you] Con il gioco migliore vinci di { $seeds } semi
   *[other] Con il gioco migliore { $name } vince di { $seeds } semi
}
standing-even = La partita è in equilibrio
standing-seeds = { $name ->
    [you] Previsione: chiudi a +{ $seeds } semi
   *[other] Previsione: { $name } chiude a +{ $seeds } semi
}
standing-seeds-even = Previsione: finisce in parità
standing-chance = { $name ->
    [you] Le tue probabilità: { $percent }%
   *[other] { $name }: { $percent }% di probabilità
}

review-cancel = Annulla
review-close = Chiudi la revisione
review-next = Prossimo errore
review-progress = Revisione: { $percent }%
review-graph = { $name ->
    [you] Le tue probabilità di vittoria, mossa per mossa
   *[other] Probabilità di vittoria ({ $name }), mossa per mossa
}
review-verdict = { $grade ->
    [inaccuracy] { $mv } Imprecisione.
    [mistake] { $mv } Errore.
   *[blunder] { $mv } Errore grave.
}
review-count = { $grade ->
    [inaccuracy] Imprecisioni: { $count }
    [mistake] Errori: { $count }
   *[blunder] Errori gravi: { $count }
}
review-no-mistakes = Nessun errore
review-loss = Le probabilità calano da { $from }% a { $to }%.
review-proved-loss = Dimostrato: { $from } diventa { $to }.
review-result-win = una vittoria di { $seeds }
review-result-draw = una patta
review-result-loss = una sconfitta di { $seeds }
review-result-forced-win = una vittoria forzata
review-result-forced-loss = una sconfitta forzata
review-better = Meglio
review-reply = Risposta
review-practise = Riprova
review-practise-side = { $name ->
    [you] Correggi le tue mosse
   *[other] Riprova come { $name }
}

story-title = Momenti chiave
story-seeking = Ricerca dei momenti chiave…
story-nothing = In questa partita nessuna mossa spicca.
story-heading = { $kind ->
    [inaccuracy] Imprecisione alla mossa { $number }
    [mistake] Errore alla mossa { $number }
    [blunder] Errore grave alla mossa { $number }
   *[best] Bella idea alla mossa { $number }
}
story-number = Momento { $number } di { $count }
story-previous = Momento precedente
story-next = Momento successivo
story-part-played = Giocata
story-part-rival = Seconda scelta
story-played = { $name ->
    [you] Hai giocato { $mv }.
   *[other] { $name } ha giocato { $mv }.
}
story-better = Era meglio { $mv }.
story-resists = Oppone più resistenza.
story-found = { $name ->
    [you] Hai trovato { $mv }, l’unica mossa buona.
   *[other] { $name } ha trovato { $mv }, l’unica mossa buona.
}
story-rival = Nemmeno { $mv } sarebbe bastata.
story-try = Prova tu
story-full-review = Tutte le mosse
story-done = Fine

cause-ends-game = Chiude la partita quando si poteva ottenere di più.
cause-allows-win = { $name ->
    [you] { $moves ->
        [one] Ora puoi vincere subito.
       *[other] Ora puoi vincere in { $moves } mosse.
    }
   *[other] { $moves ->
        [one] Ora { $name } può vincere subito.
       *[other] Ora { $name } può vincere in { $moves } mosse.
    }
}
cause-misses-win = { $moves ->
    [one] Così sfuma una vittoria in una mossa.
   *[other] Così sfuma una vittoria in { $moves } mosse.
}
cause-leaves-citadel = Lascia la cittadella senza guardia.
cause-opens-citadel = Lascia entrare un attaccante nella cittadella.
cause-allows-leap = Concede una presa nella cittadella.
cause-allows-capture = { $name ->
    [you] Ora puoi mangiare in { $cell }.
   *[other] Ora { $name } può mangiare in { $cell }.
}
cause-misses-leap = Così sfuma una presa nella cittadella.
cause-misses-capture = Così sfuma una presa in { $cell }.
cause-loses-piece = Costa una pedina entro tre mosse.
cause-allows-seeds = { $name ->
    [you] Ora puoi mangiare { player-seeds }.
   *[other] Ora { $name } può mangiare { player-seeds }.
}
cause-misses-seeds = Così sfuma una presa di { player-seeds }.
cause-loses-seeds = Costa { player-seeds } entro tre mosse.
cause-costs-seeds = Con il gioco migliore lo scarto finale peggiora di { player-seeds }.
cause-costs-about = Lo scarto finale peggiora di circa { player-seeds }.
cause-drifts = { $name ->
    [you] Non si perde nulla subito, ma ora hai vita più facile.
   *[other] Non si perde nulla subito, ma ora { $name } ha vita più facile.
}

exercise-number = Errore { $number } di { $count }
exercise-find = { $name ->
    [you] Trova una mossa migliore
   *[other] { $name }: trova una mossa migliore
}
exercise-find-again = Ritrova la mossa
exercise-played = In partita si è giocato { $mv }
exercise-checking = Verifica della mossa…
exercise-wrong = C’è di meglio
exercise-right = Ottima mossa
exercise-same = È proprio la scelta del motore.
exercise-as-good = Vale all’incirca quanto { $mv }, la scelta del motore.
exercise-answer = Il motore gioca { $mv }
exercise-show = Mostra
exercise-skip = Tralascia
exercise-next = Avanti
exercise-leave = Alla revisione

editor-title = Imposta una posizione
editor-tool = Un clic sul tavoliere
editor-add-seed = Metti un seme
editor-remove = Togli
editor-pit = Semi nella buca { $pit }
editor-store = Semi nel deposito di { $side }
editor-store-short = Deposito
editor-turn = Turno
editor-clear = Svuota tutto
editor-game = Gioco
editor-notation = La posizione in notazione
editor-no-spare-seed = Tutti i 48 semi sono nelle buche. Prima togline uno.
editor-finished = Qui la partita è finita. { $reason }
editor-analyse = Analizza
editor-play = Gioca da qui
