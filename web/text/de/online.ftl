### Model-made translation of ../en/online.ftl.

online-invitation = Einladung
online-invited = Du bist zu einer Partie eingeladen
online-invited-by = { $name } lädt dich zu einer Partie ein
online-no-clock = Ohne Uhr: Lasst euch Minuten oder Tage Zeit.
online-clock = Je { $minutes } Min., dazu { $seconds } Sek. pro Zug.
online-series = Partien in der Serie: { $games }.
online-join = Mitspielen
online-strange-relays = Wenn du mitspielst, wirst du auch mit Relays verbunden, die diese Seite nicht führt: { $relays }
online-invite-note = Sende diesen Link oder zeig den Code. Wer zuerst beitritt, spielt; alle weiteren schauen zu.
online-qr = Der Link als QR-Code
online-asking = Du trittst der Partie bei
online-asking-note = Die Partie beginnt, sobald dein Gegenüber diese Seite offen hat. Du kannst gehen und über die Startseite zurückkehren.
online-stop-waiting = Nicht mehr warten
online-not-answered = Keine Antwort
online-withdraw = Einladung zurückziehen
online-withdrawn = Diese Einladung wurde zurückgezogen
online-rival = Jemand hat vor dir um diesen Platz gebeten. Geht er dorthin, kannst du zuschauen.
online-early-sent = Dein Zug ist gesendet. Du kannst später wiederkommen.
online-seat-taken = Jemand anderes hat den Platz.
online-copy-kept = Dein Zug bleibt in „{ games-title }“.

online-here = da
online-away = abwesend
online-watching = Beide Plätze sind besetzt, also schaust du zu.
online-latest-game = Zur neuesten Partie
online-share = Wer diesen Link öffnet, kann der laufenden Partie zuschauen.
online-sending = Dein Zug wird gesendet …
online-sent = Dein Zug ist gesendet.
online-seen = { $name } hat deinen Zug erhalten.
online-unsent = Noch nicht gesendet, aber auf diesem Gerät gespeichert.
online-take-back = Zurücknehmen
online-say = Sagen
online-say-title = Etwas sagen
online-phrase = { $phrase ->
    [hello] Hallo!
    [luck] Viel Glück!
    [nice] Schöner Zug!
    [oops] Hoppla!
    [later] Bis später
    [thanks] Danke!
   *[goodgame] Gute Partie!
}

online-offer-draw = { $game ->
    [ringo] Remis anbieten
   *[other] Aufhören anbieten
}
online-draw-offered = { $game ->
    [ringo] Du hast Remis angeboten.
   *[other] Du hast angeboten aufzuhören.
}
online-offers-draw = { $game ->
    [ringo] { $name } bietet Remis an
   *[other] { $name } bietet an aufzuhören
}
online-takeback-asked = Du hast gebeten, deinen Zug zurückzunehmen.
online-asks-takeback = { $name } möchte einen Zug zurücknehmen
online-accept = Annehmen
online-decline = Ablehnen
online-declined = { $name } hat abgelehnt.
online-out-of-time = { $name } hat keine Zeit mehr
online-claim = Auf Zeit beenden
online-again-asked = { $name } muss noch zustimmen.
online-again-offered = { $next ->
    [series] { $name } ist bereit für die nächste Partie.
   *[rematch] { $name } möchte eine Revanche.
}

online-other-device = Auf anderem Gerät spielen
online-other-device-note = Öffne diesen Link auf deinem anderen Gerät. Behalte ihn für dich: Wer ihn hat, kann an deiner Stelle spielen.
online-elsewhere = Dein Platz ist auf einem anderen Gerät
online-elsewhere-note = Öffne die Partie dort und wähle im Menü „{ online-other-device }“.
online-cut-off = Kein Relay antwortet. Neuer Versuch läuft …
online-offline = Dieses Gerät ist offline.
online-by-link = Per Link weiter
online-by-link-note = Von nun an sendet ihr nach jedem Zug einen Link, ohne Uhren. Online lässt sich diese Partie dann nicht mehr fortsetzen.
online-newer = Dein Gegenüber hat eine neuere Version dieser Seite. Aktualisiere, um weiterzuspielen.
online-reload = Neu laden
online-unsaved = Dieser Browser kann die Partie nicht speichern. Lass diesen Tab offen.

online-news = { $news ->
    [turn] { status-your-move }
    [offer] Ein Angebot
    [begun] Partie begonnen
    [next] { series-next }
    [rematch] Revanche angeboten
    [ended] Partie beendet
    [taken] Platz besetzt
   *[withdrawn] Zurückgezogen
}
online-alert = { $news ->
    [turn] Du bist am Zug gegen { $name }
    [offer] { $name } wartet auf deine Antwort
    [begun] Deine Partie gegen { $name } hat begonnen
    [next] { $name } ist bereit für die nächste Partie
    [rematch] { $name } möchte eine Revanche
    [ended] Deine Partie gegen { $name } ist beendet
    [taken] { online-seat-taken }
   *[withdrawn] { online-withdrawn }
}
online-notify = Benachrichtigen, wenn ich am Zug bin
online-notify-note = Solange diese Seite in einem Tab offen ist.
online-notify-blocked = Dein Browser blockiert Benachrichtigungen dieser Seite.
