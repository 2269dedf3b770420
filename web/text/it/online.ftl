### Model-made translation of ../en/online.ftl.

online-invitation = Invito
online-invited = Hai un invito a giocare
online-invited-by = { $name } ti invita a giocare
online-no-clock = Senza orologio: minuti o giorni.
online-clock = { $minutes } min a testa, più { $seconds } s a mossa.
online-series = Partite nella serie: { $games }.
online-join = Partecipa
online-strange-relays = Partecipando ti colleghi anche a relay che questo sito non elenca: { $relays }
online-invite-note = Invia questo link o mostra il codice. Chi entra per primo gioca, gli altri guardano.
online-qr = Il link come codice QR
online-asking = Ingresso nella partita
online-asking-note = La partita comincia appena l’altro giocatore ha questo sito aperto. Puoi uscire e tornare dalla pagina iniziale.
online-stop-waiting = Smetti di aspettare

online-here = in linea
online-away = assente
online-watching = I due posti sono occupati, quindi stai guardando.
online-ended = Partita finita
online-your-move = Tocca a te contro { $name }
online-latest-game = All’ultima partita
online-share = Chi apre questo link può seguire la partita in diretta.
online-sending = Invio della mossa…
online-sent = La tua mossa è stata inviata.
online-seen = { $name } ha ricevuto la tua mossa.
online-unsent = Invio in sospeso. Resta tutto su questo dispositivo.
online-take-back = Ritira
online-say = Messaggio
online-say-title = Di’ qualcosa
online-phrase = { $phrase ->
    [hello] Ciao!
    [luck] Buona fortuna!
    [nice] Bella mossa!
    [oops] Ops!
    [later] A dopo
    [thanks] Grazie!
   *[goodgame] Bella partita!
}

online-offer-draw = { $game ->
    [ringo] Proponi la patta
   *[other] Proponi di fermarvi
}
online-draw-offered = { $game ->
    [ringo] Hai proposto la patta.
   *[other] Hai proposto di fermarvi.
}
online-offers-draw = { $game ->
    [ringo] { $name } propone la patta
   *[other] { $name } propone di fermarsi
}
online-takeback-asked = Hai chiesto di ritirare la tua mossa.
online-asks-takeback = { $name } chiede di ritirare una mossa
online-accept = Accetta
online-decline = Rifiuta
online-declined = { $name } ha rifiutato.
online-out-of-time = { $name } ha finito il tempo
online-claim = Chiudi per tempo
online-again-asked = { $name } deve ancora accettare.
online-again-offered = { $next ->
    [series] { $name } aspetta la prossima partita.
   *[rematch] { $name } vorrebbe la rivincita.
}

online-other-device = Gioca su un altro dispositivo
online-other-device-note = Apri questo link sull’altro dispositivo. Tienilo per te: chi lo ha può giocare al tuo posto.
online-elsewhere = Il tuo posto è su un altro dispositivo
online-elsewhere-note = Apri lì la partita e scegli «{ online-other-device }» nel menu.
online-cut-off = Nessun relay risponde. Riprovo…
online-by-link = Continua via link
online-by-link-note = D’ora in poi vi invierete un link dopo ogni mossa, senza orologi. Questa partita non potrà tornare online.
online-newer = L’altro giocatore ha una versione più recente del sito. Aggiorna per continuare.
online-reload = Ricarica
online-unsaved = Questo browser non può salvare la partita. Tieni aperta questa scheda.
