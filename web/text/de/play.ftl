### Model-made translation of ../en/play.ftl.

side-attacker = Angreifer
side-defender = Verteidiger
side-south = Süd
side-north = Nord
player-computer = Stufe { $level }
player-you = Du
player-versus = { $first } – { $second }
player-name = Name für { $side }
player-own-name = Dein Name (optional)
opponent-name = { $level ->
    [1] Pip
    [2] Dot
    [3] Bolt
    [4] Tock
    [5] Cog
    [6] Volt
    [7] Quartz
    [8] Titan
   *[9] Perfekt
}
opponent-style = { $level ->
    [1] Schnappt, was es kriegt, und denkt kaum voraus.
    [2] Hat Ideen und macht wilde Fehler.
    [3] Flink und sorglos: Deine Antwort beachtet es kaum.
    [4] Denkt ein Stück voraus und patzt noch oft.
    [5] Solide. Einen groben Fehler bestraft es meist.
    [6] Plant mehrere Züge voraus und patzt seltener.
    [7] Sieht weit und irrt nur wenig.
    [8] Prüft Millionen Stellungen und verschenkt nichts.
   *[9] Kennt die Lösung des Spiels. Nur fehlerloses Spiel als Nord gewinnt.
}
player-captives = { $count ->
    [one] 1 Stein geschlagen
   *[other] { $count } Steine geschlagen
}
player-seeds = { $seeds } Samen

cell-empty = { $cell }, leer
cell-attacker = { $cell }, Angreifer
cell-defender = { $cell }, Verteidiger
cell-citadel = { $count ->
    [0] Zitadelle, leer
   *[other] Zitadelle, { $count } Angreifer
}
cell-target = { $cell }, erlaubter Zug
cell-repeats = { $cell }, erlaubter Zug, beendet die Partie durch Wiederholung
neutral-label = Angreifer im neutralen Sektor: { $count }, Platz ist für { $limit }
pit-label = Mulde { $pit }, { player-seeds }
pit-captures = { $pit }, schlägt { $seeds }
pit-repeats = { $pit }, beendet die Partie durch Wiederholung
store-label = Speicher von { $side }, { player-seeds }
choice-capture = Auf { $victim } schlagen und auf { $to } landen
choice-citadel = In der Zitadelle schlagen und auf { $to } landen
choice-plain = Nach { $to } ziehen, ohne zu schlagen
choice-no-capture = Nicht schlagen
choice-sow = Beide säen
choice-split = Nur einen
choice-repeats = { $choice } (beendet die Partie)

typing-label = { $game ->
    [ringo] Zug eingeben, etwa a6-a5
    [sowing] Mulde eingeben: 4, zum Teilen 4s
   *[oware] Mulde eingeben, etwa C oder c
}
typing-read = Stellung vorlesen
speech-citadel = Zitadelle
speech-moved = { $side } zieht. Start: { $from }, Ziel: { $to }.
speech-took-piece = Stein geschlagen: { $cell }.
speech-sowed = { $side } sät { player-seeds } aus { $from } und endet in { $to }.
speech-took-seeds = Schlägt { player-seeds } in { $pits }.
speech-pieces = { $side }: { $cells }.
speech-row = { $side }: { $pits }. Speicher: { $store }.
speech-marked = Markiert: { $places }.

status-to-move = { $name ->
    [you] { status-your-move }
   *[other] { $name } am Zug
}
status-your-move = Du bist am Zug
status-thinking = { $name } überlegt …
status-looking-back = { $name ->
    [you] Rückblick: du am Zug
   *[other] Rückblick: { $name } am Zug
}
status-paused = Pause
rules-balanced = Ausgewogen
status-invited = Warten auf dein Gegenüber
status-goal = { $role ->
    [attacker] Bring zwei Steine in die Zitadelle in der Mitte.
    [defender] Hüte die Mitte und schlage sechs Angreifer.
    [sowing] Wer mehr Samen schlägt, gewinnt.
   *[oware] Mit 25 Samen gewinnst du.
}
status-own-side = { $game ->
    [ringo] { $side ->
        [0] Du hast Schwarz.
       *[other] Du hast Weiß.
    }
   *[other] Wähle eine deiner leuchtenden Mulden.
}
status-begin = { $game ->
    [ringo] Schwarz gewinnt mit zwei Steinen in der Mitte, Weiß mit sechs geschlagenen.
   *[other] Wähle eine leuchtende Mulde. Wer mehr Samen schlägt, gewinnt.
}
status-rules-in-brief = { $game ->
    [ringo] Angreifer ziehen nach innen oder seitwärts und brauchen zwei in der Zitadelle. Verteidiger gleiten auf ihrem Ring und müssen sechs schlagen. Der blaue Sektor ist sicher.
    [sowing] Säe die Samen einer Mulde einzeln gegen den Uhrzeigersinn. Ergibt der letzte zwei oder drei, leerst du jede besäte Mulde mit zwei oder drei.
   *[oware] Säe die Samen einer Mulde einzeln gegen den Uhrzeigersinn. Ergibt der letzte in der anderen Reihe zwei oder drei, nimmst du sie. 25 Samen gewinnen.
}
status-pair = Zwei Angreifer in der Zitadelle! Der Verteidiger muss sie jetzt überspringen, sonst verliert er.
status-choose-capture = Mehrere Schlagzüge enden dort. Welchen Stein schlägst du?
status-choose-or-not = Wähle den Stein, den du schlägst, oder zieh, ohne zu schlagen.
status-must-capture = Ein Verteidiger muss schlagen, wenn er kann. Folge einem grünen Pfeil.
status-copy-from-here = Ein anderer Zug an dieser Stelle legt eine Kopie der Partie an.
status-choose-pair = Beide Samen säen oder nur einen?
status-hint = Versuch den Zug des blauen Pfeils.
status-hint-sow = Säe doch aus der markierten Mulde.
status-hint-split = Versuch es mit nur einem Samen der markierten Mulde.
status-hint-sow-both = Säe doch beide Samen der markierten Mulde.
status-finding-hint = Ein guter Zug wird gesucht …
status-passed = { $name ->
    [you] Du hast keine Samen und passt.
   *[other] { $name } hat keine Samen und passt.
}
status-grand-slam = Grand Slam: Wer die ganze Reihe nehmen würde, schlägt nichts.
status-repeats = Ein Zug mit ↻ würde die Partie durch Wiederholung beenden.
status-captured = { $name ->
    [you] Du hast { player-seeds } geschlagen.
   *[other] { $name } hat { player-seeds } geschlagen.
}
status-clock-paused = Die Uhren stehen bis zum nächsten Zug.
status-send-link = Sende den Link und öffne den, der zurückkommt.
status-send = Link senden
status-other-seat = Ich bin { $side }
status-latest = Zur Partie
status-rematch = Revanche
status-next-opponent = Weiter: { $name }
status-review = Auswerten
status-turning-point = Der Wendepunkt
engine-failed = Der Computer ist ausgefallen
engine-game-kept = Er ließ sich nicht laden oder antwortet nicht. Deine Partie bleibt erhalten.
engine-retry = Noch mal
saving-failed = Dieser Browser kann die Partie nicht speichern.
saving-download = Herunterladen

notice-stuck = Dieser Stein kann nicht ziehen.
notice-nothing-to-undo = Du hast keinen Zug zum Zurücknehmen.
notice-neutral = Im blauen Sektor sind Steine sicher und schlagen nicht. Er fasst einen Angreifer je Verteidiger.
notice-ambiguous = Mehrere Züge kommen infrage. Nenne auch den Stein, den du schlägst, wie in d1xa1-n1.
notice-not-your-turn = Du bist noch nicht am Zug.
notice-looking-back = Kehre zur aktuellen Stellung zurück, um zu ziehen.
notice-old-link = Das war ein älterer Link. Du siehst den aktuellen Stand der Partie.
notice-taken-back = Dein Gegenüber hat den letzten Zug zurückgenommen.
notice-takeback-late = Ein Zug wurde erst nach der Antwort zurückgenommen und bleibt deshalb stehen.
notice-takeback-agreed = Der Zug wurde zurückgenommen.
notice-crossed = Der Link zum Aufgeben hat sich mit einem anderen gekreuzt. Beide sind jetzt eine Partie.
notice-seated = Du spielst { $side }.
notice-rewritten = Der Link ändert frühere Züge deiner gespeicherten Partie und wurde deshalb als Kopie geöffnet.
notice-unreadable = Die gespeicherte Partie ist nicht lesbar. Sie bleibt unverändert, dies ist eine Kopie.
notice-copied = Du spielst in einer Kopie weiter. Die bisherige Partie bleibt, wie sie war.
notice-other-tab = Die Partie wurde aus einem anderen Tab aktualisiert.
notice-forked = In einem anderen Tab wurde anders gezogen. Hier geht es als Kopie weiter; beide sind gespeichert.

result-wins = { $name ->
    [you] Du gewinnst
   *[other] { $name } gewinnt
}
result-wins-by = { $name ->
    [you] Du gewinnst mit { $high }:{ $low }
   *[other] { $name } gewinnt mit { $high }:{ $low }
}
result-you-won = Du hast gewonnen!
result-you-won-by = Gewonnen, { $high }:{ $low }!
result-draw = Remis
result-draw-at = Remis, { $each }:{ $each }
result-ladder = Du hast { $name } ganz allein besiegt.
result-helped = Ein Sieg ohne Tipp und Rücknahme bringt einen Haken.
result-kind-word = Kopf hoch! Jede Partie macht dich stärker.
ending-citadel = Zwei Angreifer halten die Zitadelle.
ending-siege-broken = Es sind keine zwei Angreifer mehr übrig.
ending-no-defenders = Der letzte Verteidiger ist gefallen.
ending-no-move = { $name ->
    [you] { $game ->
        [ringo] Du kannst nicht mehr ziehen.
       *[other] Du kannst nicht mehr ziehen. Beide erhalten ihre eigene Reihe.
    }
   *[other] { $game ->
        [ringo] { $name } kann nicht mehr ziehen.
       *[other] { $name } kann nicht mehr ziehen. Beide erhalten ihre eigene Reihe.
    }
}
ending-last-seeds = In den Mulden liegen höchstens noch zwei Samen.
ending-majority = In einem Speicher liegt mehr als die Hälfte der Samen.
ending-repetition = { $game ->
    [ringo] Dieselbe Stellung kam dreimal vor.
    [sowing] Dieselbe Stellung kam dreimal vor. Beide erhalten ihre eigene Reihe.
   *[oware] Eine Stellung hat sich wiederholt. Beide erhalten ihre eigene Reihe.
}
ending-quiet = { $game ->
    [ringo] Hundert Züge lang wurde weder geschlagen noch vorgerückt.
   *[other] Hundert Züge lang wurde nichts geschlagen. Beide erhalten ihre eigene Reihe.
}
ending-resigned = { $name ->
    [you] { $game ->
        [ringo] Du hast aufgegeben.
       *[other] Du hast aufgegeben und verlierst die Samen in den Mulden.
    }
   *[other] { $game ->
        [ringo] { $name } hat aufgegeben.
       *[other] { $name } hat aufgegeben und verliert die Samen in den Mulden.
    }
}
ending-timeout = { $name ->
    [you] { $game ->
        [ringo] Deine Zeit ist abgelaufen.
       *[other] Deine Zeit ist abgelaufen, und du verlierst die Samen in den Mulden.
    }
   *[other] { $game ->
        [ringo] { $name } hat die Zeit überschritten.
       *[other] { $name } hat die Zeit überschritten und verliert die Samen in den Mulden.
    }
}
ending-agreed = { $game ->
    [ringo] Beide haben sich auf ein Remis geeinigt.
   *[other] Beide hören einvernehmlich auf und erhalten ihre eigene Reihe.
}

series-sheet = Punktestand
series-game = Partie { $number }
series-game-of = Partie { $number } von { $games }
series-first = Beginnt
series-total = Gesamt
series-total-of = Gesamt { $seeds }
series-next = Nächste Partie
series-won = { $name ->
    [you] Du hast die Serie mit { $high }:{ $low } gewonnen!
   *[other] { $name } gewinnt die Serie mit { $high }:{ $low }.
}
series-last-game = Letzte Partie: { $result }.
series-drawn = Die Serie endet remis, { $each }:{ $each }.

control-undo = Rückgängig
control-redo = Vor
control-hint = Tipp
control-pause = Pause
control-resume = Weiter
control-turn = Drehen
control-end = Beenden
moves-title = Züge
moves-pass = passt
moves-first = Startstellung
moves-previous = Voriger Zug
moves-next = Nächster Zug
moves-last = Letzter Zug
menu-title = Menü
menu-new-game = Neue Partie
menu-facing = Gegenüber sitzen
menu-side-by-side = Nebeneinander sitzen
end-title = Partie beenden
end-resign = Aufgeben
end-resigns = { $name } gibt auf
end-agree = Wir hören beide auf
share-title = Teilen
share-your-move = Dein Gegenüber sieht die Partie von der eigenen Seite aus und kann mit einem Link antworten.
share-this-game = Dieser Link enthält die ganze bisherige Partie.
share-this-analysis = Dieser Link öffnet die Analyse bei diesem Zug, mit Varianten und Kommentaren.
share-this-puzzle = Dieser Link öffnet die Aufgabe von vorn, ohne die Lösung.
share-too-long = Dafür bräuchte es einen Link mit mehr als { $limit } Zeichen, und den kürzen Chats und Mails oft. Schicke lieber die Datei.
share-as = Teilen als
share-picture = Bild
share-record = Protokoll
share-embed = Einbetten
share-embed-note = Füge das in eine Webseite ein, um dort das Brett mit seinen Zügen zu zeigen.
share-copy-code = Code kopieren
share-code-copied = Der Code ist kopiert.
share-no-picture = Das Bild ließ sich nicht erstellen. Lade die Seite neu.
embed-open = Auf der Website öffnen
share-link = Link
share-send = Senden …
share-copy = Link kopieren
share-link-copied = Link kopiert.
share-record-copied = Protokoll kopiert.
share-cannot-copy = Dieser Browser erlaubt hier kein Kopieren.
share-download = Protokoll herunterladen
share-copy-record = Protokoll kopieren

refusal-game-over = Die Partie ist schon zu Ende.
refusal-notation = Das ist kein Zug in der Notation dieses Spiels.
refusal-needless-resignation = Aufgeben kann nur, wer dadurch auch verliert.
refusal-no-piece = Auf diesem Feld steht kein Stein von dir.
refusal-not-your-piece = Dieser Stein gehört der Gegenseite.
refusal-settled = Ein Angreifer in der Zitadelle zieht nie wieder.
refusal-no-path = Steine ziehen auf ihrem Ring oder in ihrem Sektor, nie diagonal.
refusal-occupied = Das Zielfeld ist besetzt.
refusal-blocked = Ein anderer Stein steht im Weg.
refusal-no-victim = Auf diesem Feld steht kein gegnerischer Stein.
refusal-lands-elsewhere = Ein Sprung endet direkt hinter dem übersprungenen Stein.
refusal-attacker-steps = Ein Angreifer zieht immer nur ein Feld weit.
refusal-one-ring = Ein Verteidiger wechselt immer nur auf den Nachbarring.
refusal-defender-into-citadel = Ein Verteidiger betritt die Zitadelle nie.
refusal-long-leap = Ein Weitsprung führt den Ring entlang, nie von Ring zu Ring.
refusal-crosses-neutral = Kein Zug darf den neutralen Sektor durchqueren.
refusal-captures-from-neutral = Aus dem neutralen Sektor heraus darf kein Stein schlagen.
refusal-displaces-neutral = Ein Stein im neutralen Sektor ist sicher und lässt sich nicht verdrängen.
refusal-jumps-neutral = Ein Stein im neutralen Sektor darf nicht übersprungen werden.
refusal-outward = Ein Angreifer zieht und schlägt nie nach außen.
refusal-neutral-full = Der neutrale Sektor ist voll: Er fasst nur so viele Angreifer, wie es Verteidiger gibt.
refusal-citadel-leap = Nur ein Verteidiger auf Ring 1 kann die besetzte Zitadelle überspringen, aufs Feld genau gegenüber.
refusal-sanctuary = Mit der Option „Zuflucht“ überspringt niemand die Zitadelle.
refusal-must-capture = Nach diesen Regeln muss ein Verteidiger schlagen, wenn er kann.
refusal-short-reach = Mit der Option „Kurze Reichweite“ verdrängt ein Verteidiger nur benachbarte Angreifer.
refusal-not-your-pit = Diese Mulde gehört der Gegenseite.
refusal-empty-pit = Diese Mulde ist leer.
refusal-not-a-pair = Teilen lässt sich nur eine Mulde mit genau zwei Samen.
refusal-must-split = Bei Teilungszwang wird von einem Paar immer nur ein Samen gezogen.
refusal-cannot-pass = Passen darf nur, wer eine leere Reihe hat.
refusal-must-feed = Die andere Reihe ist leer, dein Zug muss sie also erreichen.

coach-on = Trainer einschalten
coach-off = Trainer ausschalten
coach-take-back = Zurück
coach-allowed-win = Dein Zug gab mir einen Weg zum Sieg.
coach-escaped-loss = Vorsicht: Dein Zug gab mir eine Chance zum Sieg.
coach-allowed = { $kind ->
    [citadel] So konnte ich die Zitadelle überspringen.
    [seeds] So konnte ich { player-seeds } schlagen.
   *[other] So konnte ich einen Stein schlagen.
}
coach-escaped = { $kind ->
    [citadel] Vorsicht: Ich hätte die Zitadelle überspringen können.
    [seeds] Vorsicht: Ich hätte { player-seeds } schlagen können.
   *[other] Vorsicht: Ich hätte auf dem markierten Feld schlagen können.
}
coach-can-win = Du kannst jetzt gewinnen! Sieh auf die blaue Marke.
coach-threatens-win = Achtung: Ich drohe, mit dem nächsten Zug zu gewinnen.
coach-they-took = { $kind ->
    [citadel] Ich habe die Zitadelle übersprungen und deinen Stein darin geschlagen.
    [seeds] Mein letzter Samen ergab { $made }: Ich schlage { player-seeds }.
    [leap] Ich habe deinen Stein übersprungen und so geschlagen.
   *[other] Ich bin auf deinen Stein gezogen und habe ihn so geschlagen.
}
coach-you-took = { $kind ->
    [citadel] Dein Sprung hat meinen Angreifer in der Zitadelle geschlagen.
    [seeds] Dein letzter Samen ergab { $made }: Du schlägst { player-seeds }.
   *[other] Du hast einen meiner Steine geschlagen.
}
coach-can-take = { $kind ->
    [seeds] Mit der markierten Mulde kannst du { player-seeds } schlagen.
   *[other] Dein markierter Stein kann schlagen.
}
coach-threatens = { $kind ->
    [citadel] Ich drohe, die Zitadelle zu überspringen und deinen Stein zu schlagen.
    [seeds] Ich drohe, auf dem roten Weg { player-seeds } zu schlagen.
   *[other] Ich bedrohe den rot umkreisten Stein.
}
coach-one-inside = { $role ->
    [attacker] Ein Stein ist in der Zitadelle. Bring nun einen zweiten hinein.
   *[defender] Ein Angreifer ist in der Zitadelle. Lass keinen zweiten hinein!
}
coach-two-left = { $role ->
    [attacker] Du hast nur noch zwei Steine und brauchst beide.
   *[defender] Nur noch zwei Angreifer. Schlag einen, und du gewinnst!
}
coach-needs = { $name ->
    [you] Du brauchst nur noch { player-seeds } zum Sieg.
   *[other] Ich brauche nur noch { player-seeds } zum Sieg.
}
coach-seeds-left = Das Ende naht: nur noch { player-seeds } im Spiel.
coach-how-to-capture = { $game ->
    [ringo] Du schlägst einen Stein, indem du auf ihn ziehst oder ihn überspringst.
    [sowing] Du schlägst, wenn dein letzter Samen in einer Mulde zwei oder drei ergibt.
   *[oware] Du schlägst, wenn dein letzter Samen in der anderen Reihe zwei oder drei ergibt.
}
coach-how-to-preview = Halte eine Mulde oder zeige darauf: So siehst du, wo die Samen landen.
