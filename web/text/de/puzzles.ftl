### Model-made translation of ../en/puzzles.ftl.

puzzle-title = Aufgaben
puzzle-practise = Ein Thema üben
puzzle-daily = Aufgabe des Tages
puzzle-daily-open = Lösen
puzzle-daily-done = Gelöst ✓
puzzle-streak = { $days ->
    [one] Bisher 1 Tag
   *[other] { $days } Tage in Folge
}
puzzle-see-all = Alle Aufgaben
puzzle-grade = { $grade ->
    [1] Einstieg
    [2] Leicht
    [3] Mittel
   *[4] Schwer
}
puzzle-progress = { $solved } von { $total } gelöst
puzzle-mark = { $mark ->
    [flawless] Auf Anhieb gelöst
    [solved] Gelöst
   *[tried] Versucht
}
puzzle-tile = { $mark ->
    [flawless] Aufgabe { $number }, auf Anhieb gelöst
    [solved] Aufgabe { $number }, gelöst
    [tried] Aufgabe { $number }, versucht
   *[new] Aufgabe { $number }
}
puzzle-unknown = Diese Aufgabe gibt es nicht
puzzle-unknown-id = Zu diesem Spiel gibt es keine Aufgabe „{ $id }“. Vielleicht ist der Link unvollständig.
puzzle-unreachable = Die Aufgaben ließen sich nicht laden. Prüfe die Verbindung und versuch es noch einmal.
puzzle-damaged = Die Website hat eine unlesbare Aufgabendatei geliefert. Lade die Seite neu oder versuch es später noch einmal.

puzzle-heading = { $game } Nr. { $number }
puzzle-take-citadel = { $moves ->
    [one] Erobere die Zitadelle in einem Zug
   *[other] Erobere die Zitadelle in { $moves } Zügen
}
puzzle-break-siege = { $moves ->
    [one] Brich die Belagerung in einem Zug
   *[other] Brich die Belagerung in { $moves } Zügen
}
puzzle-win-game = { $moves ->
    [one] Gewinne in einem Zug
   *[other] Gewinne in { $moves } Zügen
}
puzzle-win-terms = { $role ->
    [attacker] Bring zwei Angreifer sicher hinein, gegen jede Abwehr. Jeder andere Sieg zählt auch.
    [defender] Lass höchstens einen Angreifer übrig, gegen jede Antwort. Jeder andere Sieg zählt auch.
    [sowing] Beende die Partie mit mehr Samen als Nord, egal, was Nord spielt.
   *[oware] Erreiche 25 Samen oder beende die Partie in Führung, egal, was Nord spielt.
}
puzzle-hold = Finde die einzige Rettung
puzzle-hold-terms = { $moves ->
    [one] Nach jedem anderen Zug gewinnt dein Gegner sofort.
   *[other] Nach jedem anderen Zug kann dein Gegner binnen { $moves } Zügen den Sieg erzwingen.
}
puzzle-gain-pieces = { $moves ->
    [one] { $count ->
        [one] Gewinne einen Stein in einem Zug
       *[other] Gewinne { $count } Steine in einem Zug
    }
   *[other] { $count ->
        [one] Gewinne einen Stein in { $moves } Zügen
       *[other] Gewinne { $count } Steine in { $moves } Zügen
    }
}
puzzle-gain-seeds = { $moves ->
    [one] Gewinne { $count } Samen in einem Zug
   *[other] Gewinne { $count } Samen in { $moves } Zügen
}
puzzle-gain-terms = Es zählt, was du mehr schlägst als dein Gegner, samt der Antwort auf deinen letzten Zug.

puzzle-you-play = { $role ->
    [attacker] Du spielst den Angreifer
    [defender] Du spielst den Verteidiger
   *[other] Du spielst Süd
}
puzzle-right = { $moves ->
    [one] Richtig! Noch ein Zug
   *[other] Richtig! Noch { $moves } Züge
}
puzzle-wrong = Das ist nicht die Lösung
puzzle-solved = Gelöst!
puzzle-revealed = Die Lösung

puzzle-begin = { $game ->
    [ringo] Wähle einen Stein, um seine Züge zu sehen.
   *[other] Wähle eine leuchtende Mulde, um ihre Samen zu säen.
}
puzzle-traditional = Traditionelle Regeln: kein Schlagzwang.
puzzle-captures = { $role ->
    [attacker] Der Angreifer schlägt.
   *[defender] Der Verteidiger schlägt.
}
puzzle-enters = Ein Angreifer betritt die Zitadelle.
puzzle-storms = Ein Angreifer springt in die Zitadelle und schlägt dabei.
puzzle-leaps-citadel = Ein Verteidiger überspringt die Zitadelle und schlägt darin.
puzzle-sows = { $name } schlägt { $count } Samen.
puzzle-splits = { $count ->
    [0] { $name } teilt ein Paar.
   *[other] { $name } teilt ein Paar und schlägt { $count } Samen.
}
puzzle-grand-slam = { $name } spielt einen Grand Slam, der nichts schlägt.

puzzle-so-far = Deine Bilanz bisher: { $count }.
puzzle-won = { $role ->
    [attacker] Die Zitadelle gehört dir.
    [defender] Die Belagerung ist gebrochen.
   *[other] Du hast die Partie gewonnen.
}
puzzle-held = Die Drohung ist abgewehrt.
puzzle-gained-pieces = { $count ->
    [one] Du hast einen Stein gewonnen.
   *[other] Du hast { $count } Steine gewonnen.
}
puzzle-gained-seeds = Du hast insgesamt { $count } Samen gewonnen.
puzzle-line = Die Zugfolge: { $line }.

puzzle-lost = Nach diesem Zug ist die Partie verloren, egal, was du danach spielst.
puzzle-drawn = Die Partie endet remis.
puzzle-too-slow = { $moves ->
    [0] Du hast nicht gewonnen, und das war dein letzter Zug.
    [one] Jetzt reicht dein letzter Zug nicht mehr zum Sieg.
   *[other] Mit den übrigen { $moves } Zügen erzwingst du keinen Sieg mehr.
}
puzzle-no-gain = So gewinnst du auch im besten Fall nichts.
puzzle-only-pieces = { $count ->
    [one] So gewinnst du bestenfalls nur einen Stein.
   *[other] So gewinnst du bestenfalls nur { $count } Steine.
}
puzzle-only-seeds = { $count ->
    [one] So gewinnst du bestenfalls nur einen Samen.
   *[other] So gewinnst du bestenfalls nur { $count } Samen.
}
puzzle-costs-pieces = { $count ->
    [one] So verlierst du mindestens einen Stein.
   *[other] So verlierst du mindestens { $count } Steine.
}
puzzle-costs-seeds = { $count ->
    [one] So verlierst du mindestens einen Samen.
   *[other] So verlierst du mindestens { $count } Samen.
}

puzzle-hint-piece = Sieh dir den markierten Stein an.
puzzle-hint-pit = Sieh dir die markierte Mulde an.

puzzle-retry = Noch mal
puzzle-reveal = Lösung
puzzle-analyse = Analyse
puzzle-next = Weiter

puzzle-theme = { $theme ->
    [capture] Richtig schlagen
    [citadel] In die Zitadelle
    [citadel-leap] Über die Zitadelle
    [long-leap] Weitsprung
    [chain] Schlagkette
    [lap] Große Runde
    [split] Ein Paar teilen
    [starving] Aushungern
    [quiet-move] Stiller Zug
    [sacrifice] Opfer
    [defence] Einzige Rettung
   *[finish] Erzwungener Sieg
}
puzzle-theme-tip = { $theme ->
    [capture] Prüfe jeden Schlagzug und die Antwort darauf.
    [citadel] Finde den richtigen Weg hinein, zur rechten Zeit.
    [citadel-leap] Von Ring 1 springt ein Verteidiger über die Zitadelle.
    [long-leap] Ein Verteidiger kann erst gleiten und dann springen.
    [chain] Ein Zug kann viele Mulden auf einmal schlagen.
    [lap] Eine volle Mulde sät einmal ganz herum. Zähl nach, wo sie endet.
    [split] Ein Paar kann einen Samen weitergeben und einen behalten.
    [starving] Mit Samen in nur einer Mulde hat dein Gegner kaum eine Wahl.
    [quiet-move] Der erste Zug schlägt nichts und bereitet den nächsten vor.
    [sacrifice] Lass den Gegner zuerst mehr schlagen. Dann kommst du.
    [defence] Finde erst die Drohung, dann das Mittel dagegen.
   *[finish] Nur der Sieg zählt, egal, was er kostet.
}

puzzle-ending = Gewinne das Endspiel
puzzle-ending-heading = Endspiel Nr. { $number }
puzzle-ending-terms = Am Anfang stehst du nachweislich auf Gewinn. Spiel gegen die beste Abwehr zu Ende.
puzzle-still-won = Du stehst weiter auf Gewinn
puzzle-win-gone = Der Gewinn ist vergeben
puzzle-now-drawn = Bei bestem Spiel endet die Partie jetzt remis.
puzzle-can-win-in = { $moves ->
    [one] Du kannst mit diesem Zug gewinnen.
   *[other] Du kannst in { $moves } Zügen gewinnen.
}

puzzle-embed-note = Füge das in eine Webseite ein, damit man die Aufgabe dort lösen kann.
