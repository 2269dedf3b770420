### Model-made translation of ../en/puzzles.ftl.

puzzle-title = Problemi
puzzle-today = Oggi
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
    [ringo] Scegli una pedina per vederne le mosse. Valgono le regole tradizionali: nessuno è obbligato a mangiare.
   *[other] Scegli una buca accesa per seminare.
}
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
