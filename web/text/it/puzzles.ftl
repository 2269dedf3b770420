### Model-made translation of ../en/puzzles.ftl.

puzzle-title = Problemi
puzzle-practise = Allenati su un tema
puzzle-daily = Problema del giorno
puzzle-daily-open = Risolvilo
puzzle-daily-done = Risolto ✓
puzzle-streak = { $days ->
    [one] 1 giorno finora
   *[other] { $days } giorni di fila
}
puzzle-see-all = Tutti i problemi
puzzle-grade = { $grade ->
    [1] Principiante
    [2] Facile
    [3] Medio
   *[4] Difficile
}
puzzle-progress = Risolti: { $solved } su { $total }
puzzle-mark = { $mark ->
    [flawless] Risolto al primo colpo
    [solved] Risolto
   *[tried] Tentato
}
puzzle-tile = { $mark ->
    [flawless] Problema { $number }, risolto al primo colpo
    [solved] Problema { $number }, risolto
    [tried] Problema { $number }, tentato
   *[new] Problema { $number }
}
puzzle-unknown = Questo problema non esiste
puzzle-unknown-id = Questo gioco non ha un problema «{ $id }». Forse il link è incompleto.
puzzle-unreachable = Impossibile scaricare i problemi. Controlla la connessione e riprova.
puzzle-damaged = Il sito ha inviato un file di problemi illeggibile. Ricarica la pagina o riprova più tardi.

puzzle-heading = { $game } n. { $number }
puzzle-take-citadel = { $moves ->
    [one] Prendi la cittadella in una mossa
   *[other] Prendi la cittadella in { $moves } mosse
}
puzzle-break-siege = { $moves ->
    [one] Spezza l’assedio in una mossa
   *[other] Spezza l’assedio in { $moves } mosse
}
puzzle-win-game = { $moves ->
    [one] Vinci la partita in una mossa
   *[other] Vinci la partita in { $moves } mosse
}
puzzle-win-terms = { $role ->
    [attacker] Porta dentro due attaccanti, al sicuro da ogni difesa. Vale anche ogni altra vittoria.
    [defender] Lascia meno di due attaccanti, comunque giochino. Vale anche ogni altra vittoria.
    [sowing] Chiudi la partita con più semi di Nord, comunque giochi.
   *[oware] Arriva a 25 semi o chiudi in vantaggio, comunque giochi Nord.
}
puzzle-hold = Trova l’unica difesa
puzzle-hold-terms = { $moves ->
    [one] Dopo ogni altra mossa, l’avversario vince subito.
   *[other] Dopo ogni altra mossa, l’avversario può forzare la vittoria entro { $moves } mosse.
}
puzzle-gain-pieces = { $moves ->
    [one] { $count ->
        [one] Guadagna una pedina in una mossa
       *[other] Guadagna { $count } pedine in una mossa
    }
   *[other] { $count ->
        [one] Guadagna una pedina in { $moves } mosse
       *[other] Guadagna { $count } pedine in { $moves } mosse
    }
}
puzzle-gain-seeds = { $moves ->
    [one] Guadagna { $count } semi in una mossa
   *[other] Guadagna { $count } semi in { $moves } mosse
}
puzzle-gain-terms = Conta ciò che mangi, meno ciò che mangia l’avversario, inclusa la risposta alla tua ultima mossa.

puzzle-you-play = { $role ->
    [attacker] Sei l’attaccante
    [defender] Sei il difensore
   *[other] Giochi come Sud
}
puzzle-right = { $moves ->
    [one] Giusto! Ancora una mossa
   *[other] Giusto! Ancora { $moves } mosse
}
puzzle-wrong = Non è la mossa giusta
puzzle-solved = Risolto!
puzzle-revealed = La soluzione

puzzle-begin = { $game ->
    [ringo] Scegli una pedina per vederne le mosse.
   *[other] Scegli una buca accesa per seminare.
}
puzzle-traditional = Regole tradizionali: mangiare non è obbligatorio.
puzzle-captures = { $role ->
    [attacker] L’attaccante mangia.
   *[defender] Il difensore mangia.
}
puzzle-enters = Un attaccante entra nella cittadella.
puzzle-storms = Un attaccante salta nella cittadella, mangiando un difensore.
puzzle-leaps-citadel = Un difensore salta la cittadella e mangia al suo interno.
puzzle-sows = { $name } mangia { $count } semi.
puzzle-splits = { $count ->
    [0] { $name } divide una coppia.
   *[other] { $name } divide una coppia e mangia { $count } semi.
}
puzzle-grand-slam = { $name } fa un grande slam, che non mangia nulla.

puzzle-so-far = Finora il tuo saldo è { $count }.
puzzle-won = { $role ->
    [attacker] La cittadella è tua.
    [defender] L’assedio è spezzato.
   *[other] Hai vinto la partita.
}
puzzle-held = La minaccia è sventata.
puzzle-gained-pieces = { $count ->
    [one] Hai guadagnato una pedina.
   *[other] Hai guadagnato { $count } pedine.
}
puzzle-gained-seeds = In tutto hai guadagnato { $count } semi.
puzzle-line = Le mosse: { $line }.

puzzle-lost = Dopo questa mossa la partita è persa, comunque tu continui.
puzzle-drawn = La partita finisce patta.
puzzle-too-slow = { $moves ->
    [0] Non hai vinto, ed era la tua ultima mossa.
    [one] Ora non puoi vincere con l’unica mossa rimasta.
   *[other] Ora non puoi forzare la vittoria nelle { $moves } mosse rimaste.
}
puzzle-no-gain = Ora, al meglio, non guadagni nulla.
puzzle-only-pieces = { $count ->
    [one] Ora, al meglio, guadagni solo una pedina.
   *[other] Ora, al meglio, guadagni solo { $count } pedine.
}
puzzle-only-seeds = { $count ->
    [one] Ora, al meglio, guadagni solo un seme.
   *[other] Ora, al meglio, guadagni solo { $count } semi.
}
puzzle-costs-pieces = { $count ->
    [one] Ora, al meglio, perdi una pedina.
   *[other] Ora, al meglio, perdi { $count } pedine.
}
puzzle-costs-seeds = { $count ->
    [one] Ora, al meglio, perdi un seme.
   *[other] Ora, al meglio, perdi { $count } semi.
}

puzzle-hint-piece = Guarda la pedina segnata.
puzzle-hint-pit = Guarda la buca segnata.

puzzle-retry = Riprova
puzzle-reveal = Soluzione
puzzle-analyse = Analizza
puzzle-next = Avanti

puzzle-theme = { $theme ->
    [capture] La presa giusta
    [citadel] Nella cittadella
    [citadel-leap] Oltre la cittadella
    [long-leap] Salto lungo
    [chain] Catena di prese
    [lap] Giro completo
    [split] Dividere una coppia
    [starving] Affamare una fila
    [quiet-move] Mossa tranquilla
    [sacrifice] Sacrificio
    [defence] L’unica difesa
   *[finish] Vittoria forzata
}
puzzle-theme-tip = { $theme ->
    [capture] Guarda ogni presa, e la risposta che permette.
    [citadel] Trova la via giusta per entrare, e il momento giusto.
    [citadel-leap] Dall’anello 1 un difensore può saltare la cittadella.
    [long-leap] Un difensore può scorrere sul suo anello e poi saltare.
    [chain] Una sola mossa può prendere molte buche insieme.
    [lap] Una buca ricca fa tutto il giro. Conta dove finisce.
    [split] Una coppia può far avanzare un seme e tenere l’altro.
    [starving] Con i semi in una sola buca, l’avversario ha poca scelta.
    [quiet-move] La prima mossa non mangia nulla e prepara la seconda.
    [sacrifice] Lascia che l’avversario mangi di più, poi colpisci.
    [defence] Trova prima la minaccia, poi ciò che la ferma.
   *[finish] Conta solo vincere, a qualunque costo.
}

puzzle-ending = Vinci questo finale
puzzle-ending-heading = Finale n. { $number }
puzzle-ending-terms = Parti da una vittoria dimostrata. Gioca fino in fondo contro la difesa migliore.
puzzle-still-won = Stai ancora vincendo
puzzle-win-gone = La vittoria è sfumata
puzzle-now-drawn = Con il gioco migliore ora la partita è patta.
puzzle-can-win-in = { $moves ->
    [one] Puoi vincere con questa mossa.
   *[other] Puoi vincere in { $moves } mosse.
}

puzzle-embed-note = Incollalo in una pagina web, e chi la visita potrà risolvere lì il problema.
