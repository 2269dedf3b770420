progress-empty-title = Wie weit kommst du?
progress-empty = Nach { $games } Partien gegen den Computer siehst du hier, wie stark du bist, ob du besser wirst und woran du arbeiten kannst.
progress-unreadable = Die gespeicherten Partien sind nicht lesbar, weil der Speicher dieses Browsers gesperrt ist.
progress-strength = Deine Spielstärke
progress-attacking = Deine Stärke im Angriff
progress-defending = Deine Stärke in der Verteidigung
progress-more-games = { $games ->
    [one] Es fehlt noch eine Partie
   *[other] Es fehlen noch { $games } Partien
}
progress-what-counts = Eine Partie zählt, wenn du sie gegen den Computer ohne Tipp und Rücknahme zu Ende spielst.
progress-sides-apart = Angriff und Verteidigung zählen getrennt.
progress-below = Noch nicht so stark wie { $name }
progress-match = So stark wie { $name }
progress-between = Zwischen { $lower } und { $upper }
progress-above = Stärker als { $name }
progress-no-win = Deine Kurve beginnt mit dem ersten Sieg oder Remis.
progress-games = { $games } Partien
progress-chart = Deine Spielstärke im Lauf der Zeit. { $date }: { $then }. Jetzt: { $now }.
progress-ladder = Die Gegner
progress-beaten = { $beaten } von { $total } besiegt
progress-mistake = Dein häufigster Fehler
progress-mistake-kind = { $kind ->
    [allowed-win] Erzwungenen Sieg zugelassen
    [missed-win] Erzwungenen Sieg verpasst
    [opened-citadel] Zitadelle offen gelassen
    [allowed-capture] Schlagzug zugelassen
    [missed-capture] Schlagzug übersehen
    [lost-later] Spätere Drohung übersehen
   *[drifted] Stellung verschlechtert
}
progress-mistake-share = { $count } deiner letzten { $total } Fehler
progress-lesson = Lektion
progress-themes = Aufgaben nach Thema
