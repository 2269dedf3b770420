progress-empty-title = Fin dove arriverai?
progress-empty = Dopo { $games } partite contro il computer, qui vedi quanto sei forte, se stai migliorando e su che cosa lavorare.
progress-unreadable = Le partite salvate non si possono leggere, perché la memoria di questo browser è bloccata.
progress-strength = La tua forza
progress-attacking = La tua forza in attacco
progress-defending = La tua forza in difesa
progress-more-games = { $games ->
    [one] Ancora 1 partita per conoscerla
   *[other] Ancora { $games } partite per conoscerla
}
progress-what-counts = Una partita conta se la finisci contro il computer, senza aiuti e senza ritirare mosse.
progress-sides-apart = Attacco e difesa si contano a parte.
progress-below = Non ancora al livello di { $name }
progress-match = Al livello di { $name }
progress-between = Tra { $lower } e { $upper }
progress-above = Più forte di { $name }
progress-no-win = Il grafico comincia con la prima vittoria o patta.
progress-games = { $games } partite
progress-chart = La tua forza nel tempo. { $date }: { $then }. Ora: { $now }.
progress-ladder = Gli avversari
progress-beaten = Battuti: { $beaten } su { $total }
progress-mistake = Il tuo errore più frequente
progress-mistake-kind = { $kind ->
    [allowed-win] Concedere una vittoria forzata
    [missed-win] Mancare una vittoria forzata
    [opened-citadel] Lasciare aperta la cittadella
    [allowed-capture] Concedere una presa
    [missed-capture] Mancare una presa
    [lost-later] Non vedere una minaccia lenta
   *[drifted] Lasciar peggiorare la posizione
}
progress-mistake-share = { $count } dei tuoi ultimi { $total } errori
progress-lesson = Lezione
progress-themes = Problemi per tema
