### Model-made translation of ../en/analysis.ftl.

analysis-begin = Zieh für beide Seiten. Ein anderer Zug in einer früheren Stellung beginnt eine Variante.
analysis-engine = Engine
analysis-depth = Tiefe { $depth }
analysis-proved = bewiesen
analysis-bar = { $name ->
    [you] Deine Gewinnchancen
   *[other] Gewinnchancen für { $name }
}
analysis-lines = { $name ->
    [you] Deine besten Varianten
   *[other] Beste Varianten für { $name }
}
analysis-resume = Weiter analysieren
analysis-comment = Kommentar
analysis-comment-done = Fertig
analysis-promote = Zur Hauptvariante machen
analysis-delete = Ab diesem Zug löschen
analysis-deleted = Die Züge wurden gelöscht.
analysis-too-deep = Varianten lassen sich höchstens { $depth } Ebenen tief verschachteln.

value-decimal = { $whole },{ $tenths }
value-chance = { $percent }%
value-win = gewinnt in { $moves }
value-loss = verliert in { $moves }
value-win-short = G{ $moves }
value-loss-short = V{ $moves }
value-draw = remis
value-proved-win = gewinnt mit +{ $seeds }
value-proved-loss = verliert mit −{ $seeds }

standing-win = { $name ->
    [you] { $moves ->
        [one] Du gewinnst in einem Zug
       *[other] Du gewinnst in { $moves } Zügen
    }
   *[other] { $moves ->
        [one] { $name } gewinnt in einem Zug
       *[other] { $name } gewinnt in { $moves } Zügen
    }
}
standing-draw = Remis bei bestem Spiel
standing-proved = { $name ->
    [you] Bei bestem Spiel gewinnst du mit { $seeds } Samen Vorsprung
   *[other] Bei bestem Spiel gewinnt { $name } mit { $seeds } Samen Vorsprung
}
standing-even = Die Partie ist ausgeglichen
standing-seeds = { $name ->
    [you] Prognose: Du liegst am Ende { $seeds } Samen vorn
   *[other] Prognose: { $name } liegt am Ende { $seeds } Samen vorn
}
standing-seeds-even = Prognose: Gleichstand am Ende
standing-chance = { $name ->
    [you] Deine Chancen: { $percent } %
   *[other] Chancen für { $name }: { $percent } %
}

review-cancel = Abbrechen
review-close = Auswertung schließen
review-next = Nächster Fehler
review-progress = { $percent } % ausgewertet
review-graph = { $name ->
    [you] Deine Gewinnchancen, Zug für Zug
   *[other] Gewinnchancen für { $name }, Zug für Zug
}
review-verdict = { $grade ->
    [inaccuracy] { $mv } Ungenauigkeit.
    [mistake] { $mv } Fehler.
   *[blunder] { $mv } Patzer.
}
review-count = { $grade ->
    [inaccuracy] Ungenauigkeiten: { $count }
    [mistake] Fehler: { $count }
   *[blunder] Patzer: { $count }
}
review-no-mistakes = Keine Fehler
review-loss = Die Chancen sinken von { $from } % auf { $to } %.
review-proved-loss = Bewiesen: vorher { $from }, jetzt { $to }.
review-result-win = Sieg mit +{ $seeds }
review-result-draw = Remis
review-result-loss = Niederlage mit −{ $seeds }
review-result-forced-win = erzwungener Sieg
review-result-forced-loss = erzwungene Niederlage
review-better = Besser
review-reply = Antwort
review-practise = Noch mal
review-practise-side = { $name ->
    [you] Noch mal mit deinen Zügen
   *[other] Noch mal als { $name }
}

story-title = Schlüsselmomente
story-seeking = Schlüsselmomente werden gesucht …
story-nothing = In dieser Partie sticht kein Zug heraus.
story-heading = { $kind ->
    [inaccuracy] Ungenauigkeit im { $number }. Zug
    [mistake] Fehler im { $number }. Zug
    [blunder] Patzer im { $number }. Zug
   *[best] Starker { $number }. Zug
}
story-number = Moment { $number } von { $count }
story-previous = Voriger Moment
story-next = Nächster Moment
story-part-played = Gespielt
story-part-rival = Zweitbester
story-played = { $name ->
    [you] Du hast { $mv } gespielt.
   *[other] { $name } hat { $mv } gespielt.
}
story-better = Besser war { $mv }.
story-resists = Das leistet mehr Widerstand.
story-found = { $name ->
    [you] Du hast { $mv } gefunden, den einzigen guten Zug.
   *[other] { $name } hat { $mv } gefunden, den einzigen guten Zug.
}
story-rival = Selbst { $mv } hätte nicht gereicht.
story-try = Probieren
story-full-review = Alle Züge
story-done = Fertig

cause-ends-game = Das beendet die Partie, obwohl mehr drin war.
cause-allows-win = { $name ->
    [you] { $moves ->
        [one] Danach kannst du sofort gewinnen.
       *[other] Danach kannst du in { $moves } Zügen gewinnen.
    }
   *[other] { $moves ->
        [one] Danach kann { $name } sofort gewinnen.
       *[other] Danach kann { $name } in { $moves } Zügen gewinnen.
    }
}
cause-misses-win = { $moves ->
    [one] Das vergibt einen Sieg in einem Zug.
   *[other] Das vergibt einen Sieg in { $moves } Zügen.
}
cause-leaves-citadel = Das lässt die Zitadelle unbewacht.
cause-opens-citadel = Das lässt einen Angreifer in die Zitadelle.
cause-allows-leap = Danach kann in der Zitadelle geschlagen werden.
cause-allows-capture = { $name ->
    [you] Danach kannst du auf { $cell } schlagen.
   *[other] Danach kann { $name } auf { $cell } schlagen.
}
cause-misses-leap = Das vergibt die Chance, in der Zitadelle zu schlagen.
cause-misses-capture = Das vergibt die Chance, auf { $cell } zu schlagen.
cause-loses-piece = Das kostet binnen drei Zügen einen Stein.
cause-allows-seeds = { $name ->
    [you] Danach kannst du { player-seeds } schlagen.
   *[other] Danach kann { $name } { player-seeds } schlagen.
}
cause-misses-seeds = Das vergibt die Chance, { player-seeds } zu schlagen.
cause-loses-seeds = Das kostet binnen drei Zügen { player-seeds }.
cause-costs-seeds = Bei bestem Spiel fällt der Endabstand um { player-seeds } schlechter aus.
cause-costs-about = Der Endabstand fällt um etwa { player-seeds } schlechter aus.
cause-drifts = { $name ->
    [you] Noch geht nichts verloren, aber du hast es jetzt leichter.
   *[other] Noch geht nichts verloren, aber { $name } hat es jetzt leichter.
}

exercise-number = Fehler { $number } von { $count }
exercise-find = { $name ->
    [you] Finde einen besseren Zug
   *[other] Finde einen besseren Zug für { $name }
}
exercise-find-again = Finde den Zug noch einmal
exercise-played = Gespielt wurde { $mv }
exercise-checking = Dein Zug wird geprüft …
exercise-wrong = Es geht besser
exercise-right = Gut gesehen
exercise-same = So zieht auch die Engine.
exercise-as-good = Das ist etwa so gut wie der Engine-Zug { $mv }.
exercise-answer = Die Engine spielt { $mv }
exercise-show = Lösung
exercise-skip = Auslassen
exercise-next = Weiter
exercise-leave = Zur Auswertung

editor-title = Stellung aufbauen
editor-tool = Ein Klick aufs Brett
editor-add-seed = Samen dazu
editor-remove = Entfernen
editor-pit = Samen in Mulde { $pit }
editor-store = Samen im Speicher von { $side }
editor-store-short = Sp.
editor-turn = Am Zug
editor-clear = Brett leeren
editor-game = Spiel
editor-notation = Notation der Stellung
editor-no-spare-seed = Alle 48 Samen liegen in den Mulden. Entferne zuerst einen.
editor-finished = Hier ist die Partie zu Ende. { $reason }
editor-analyse = Analysieren
editor-play = Ab hier spielen
