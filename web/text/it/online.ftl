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
online-not-answered = Nessuna risposta
online-withdraw = Ritira l’invito
online-withdrawn = Questo invito è stato ritirato
online-rival = Qualcuno ha chiesto questo posto prima di te. Se lo ottiene, potrai guardare.
online-early-sent = La tua mossa è stata inviata. Puoi uscire e tornare.
online-seat-taken = Il posto è andato a un altro.
online-copy-kept = La tua mossa resta in «{ games-title }».

online-here = in linea
online-away = assente
online-watching = I due posti sono occupati, quindi stai guardando.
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
online-offline = Questo dispositivo non è in rete.
online-by-link = Continua via link
online-by-link-note = D’ora in poi vi invierete un link dopo ogni mossa, senza orologi. Questa partita non potrà tornare online.
online-newer = L’altro giocatore ha una versione più recente del sito. Aggiorna per continuare.
online-reload = Ricarica
online-unsaved = Questo browser non può salvare la partita. Tieni aperta questa scheda.

online-news = { $news ->
    [turn] { status-your-move }
    [offer] Una proposta
    [begun] Partita iniziata
    [next] { series-next }
    [rematch] Rivincita proposta
    [ended] Partita finita
    [taken] Posto occupato
   *[withdrawn] Ritirato
}
online-alert = { $news ->
    [turn] Tocca a te contro { $name }
    [offer] { $name } aspetta la tua risposta
    [begun] La partita con { $name } è iniziata
    [next] { $name } aspetta la prossima partita
    [rematch] { $name } vorrebbe la rivincita
    [ended] La partita con { $name } è finita
    [taken] { online-seat-taken }
   *[withdrawn] { online-withdrawn }
}
online-notify = Avvisami quando tocca a me
online-notify-note = Finché questo sito è aperto in una scheda.
online-notify-blocked = Il browser blocca le notifiche di questo sito.
