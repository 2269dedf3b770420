### Model-made translation of ../en/screens.ftl.

page-title = Siege & Sow
page-home = Startseite
page-confirm = Zum Ziehen erneut tippen
page-back = Zurück
page-close = Schließen
page-rules = Regeln
page-analysis = Analyse
page-board = Spielbrett: { $game }
page-unknown = Diese Seite gibt es nicht
page-loading = Wird geladen …
page-language = Sprache
page-choose-game = Wähle ein Spiel

game-name = { $game ->
    [ringo] Ringo
    [sowing] Saatspiel
   *[oware] Oware
}
game-pitch = { $game ->
    [ringo] Belagerung im Kreis: Sieben Angreifer gegen vier flinke Verteidiger.
    [sowing] Ein Mancala aus Afrika: Teile Paare und ernte auf dem ganzen Weg.
   *[oware] Das Turnier-Mancala, auch Awalé oder Wari. 25 Samen gewinnen.
}
option-name = { $option ->
    [sanctuary] Zuflucht
    [must-capture] Schlagzwang
    [safe-pair] Sicheres Paar
    [short-reach] Kurze Reichweite
    [must-split] Teilungszwang
   *[play-out] Ausspielen
}
option-effect = { $option ->
    [sanctuary] Verteidiger dürfen die Zitadelle nicht überspringen; ein Angreifer darin ist sicher.
    [must-capture] Kann der Verteidiger schlagen, muss er es tun; der Angreifer behält die Wahl.
    [safe-pair] Der zweite Angreifer in der Zitadelle gewinnt sofort; es gibt keinen rettenden Sprung.
    [short-reach] Ein Verteidiger verdrängt nur benachbarte Angreifer, behält aber den Weitsprung.
    [must-split] Von einem Paar darf immer nur ein Samen gezogen werden.
   *[play-out] Liegt in jeder Reihe ein letzter Samen, geht es weiter, bis beide geschlagen sind oder in einer Reihe liegen.
}

home-tagline = Drei alte Brettspiele, ganz ohne Konto.
home-first-visit = Lerne eines in fünf Minuten.
home-learn = Lernen
home-puzzles = Aufgaben
home-computer = Gegen Computer
home-play = Gegen { $name }
home-friend = Zu zweit
home-here = Auf diesem Gerät
home-online-note = Ein Link genügt. Spielt live oder einen Zug am Tag.
home-options = Optionen
home-continue = Fortsetzen
home-progress = Fortschritt
home-progress-note = Woran es hakt
home-practice = Tagestraining
home-due = { $count ->
    [one] 1 Fehler zu verbessern
   *[other] { $count } Fehler zu verbessern
}
home-due-and-puzzle = { $count ->
    [one] 1 Fehler, 1 Aufgabe
   *[other] { $count } Fehler, 1 Aufgabe
}
home-streak = { $days ->
    [0] Fang heute an
    [one] Bisher 1 Tag
   *[other] { $days } Tage in Folge
}
home-back-up = Sicherung exportieren
home-teachers = Für Lehrkräfte
home-offline = Läuft auch offline

setup-opponent = Gegner
setup-computer = Computer
setup-friend = Zu zweit
setup-where = Wo spielt ihr?
setup-same-screen = Hier
setup-online = Online
setup-by-link = Per Link
setup-watch = Zusehen
setup-watch-note = Zwei Stufen des Computers spielen gegeneinander.
setup-facing-note = Für ein Tablet, das zwischen euch liegt: Beide lesen von ihrer Seite.
setup-by-link-note = Mach einen Zug und sende den Link. Dein Gegenüber antwortet mit einem eigenen.
setup-online-note = Züge und Namen reisen verschlüsselt über Relays, die andere betreiben. Ein Relay sieht deine IP-Adresse und wann du ziehst.
setup-level = Stufe
setup-beaten = besiegt
setup-level-of = Stufe für { $side }
setup-side = Deine Seite
setup-attack-or-defend = Angreifen oder verteidigen?
setup-attack = Angreifen
setup-defend = Verteidigen
setup-moves-first = zieht zuerst
setup-moves-second = zieht als Zweiter
setup-unbeatable = Auf dieser Seite ist Perfekt nicht zu besiegen, so gut du auch spielst.
setup-more = Mehr
setup-preset = Regeln
setup-balanced = Ausgewogen
setup-traditional = Traditionell
setup-balance-note = Die traditionellen Regeln begünstigen den Verteidiger. „Ausgewogen“ fügt den Schlagzwang hinzu, der dem Angreifer eine faire Chance gibt.
setup-series = Partien in der Serie
setup-games = { $games } Partien
setup-series-note = Ihr beginnt abwechselnd. Wer insgesamt mehr Samen hat, gewinnt.
setup-clock = Bedenkzeit
setup-no-clock = Ohne
setup-custom-clock = Eigene
setup-minutes = Minuten pro Seite
setup-increment = Sekunden pro Zug
setup-whole-number = Gib eine ganze Zahl von { $least } bis { $most } ein.
setup-clock-note = Minuten pro Seite, dazu Sekunden als Gutschrift für jeden Zug.
setup-start = Starten
setup-invite = Einladung erstellen
setup-no-relays = Online-Partien sind hier nicht verfügbar. Per Link kannst du trotzdem spielen.

settings-title = Einstellungen
settings-name = { $setting ->
    [theme] Design
    [speed] Animation
    [sound] Ton
    [coordinates] Koordinaten
    [confirm] Züge bestätigen
   *[strict] Strenge Partie
}
settings-effect = { $setting ->
    [sound] Ein leises Klicken für jeden Samen und Stein, und online ein Ton, wenn du am Zug bist.
    [coordinates] Die Namen der Felder und Mulden auf dem Brett.
    [confirm] Ein Zug per Finger gilt erst nach dem zweiten Tippen.
   *[strict] Bis zum Partieende keine Rücknahme, Tipps oder Analyse.
}
settings-theme = { $value ->
    [light] Hell
    [dark] Dunkel
   *[system] Automatisch
}
settings-speed = { $value ->
    [slow] Langsam
    [fast] Schnell
    [none] Aus
   *[normal] Normal
}

link-damaged = Dieser Link ist beschädigt
link-too-long = Er hat mehr als { $limit } Zeichen. So viele braucht keine Partie.
link-cut-short = Sein Ende fehlt, und damit vielleicht auch Züge. Lass ihn dir noch einmal schicken oder kopiere ihn ganz.
link-no-rules = Er nennt kein Spiel: Der Teil „rules“ fehlt.
link-unknown-game = Seine Regeln nennen „{ $name }“, doch dieses Spiel gibt es hier nicht.
link-unknown-option = Seine Regeln nennen „{ $name }“, doch diese Option hat das Spiel nicht.
link-position = Seine Stellung ist ungültig. { $reason }
link-move = Zug { $number }, „{ $text }“, ist nicht möglich. { $reason }
link-field = Sein Teil „{ $name }“ darf nicht „{ $value }“ lauten.
link-salvage = { $moves ->
    [0] Partie am Anfang öffnen
   *[other] Partie bis Zug { $moves } öffnen
}
invalid-ringo = Zu einer Stellung gehören sechs Ringe mit je acht Feldern, die Angreifer in der Zitadelle und die Seite am Zug.
invalid-attackers = Es sind { $count } Angreifer, erlaubt sind höchstens 7.
invalid-defenders = Es sind { $count } Verteidiger, erlaubt sind höchstens 4.
invalid-citadel = In der Zitadelle stehen { $count } Angreifer, Platz ist nur für 2.
invalid-pits = Zu einer Stellung gehören zwölf Mulden, zwei Speicher und die Seite am Zug.
invalid-seeds = Die Summe der Samen ist { $count } statt 48.

games-title = Partien
games-none = Noch nichts da. Partien werden beim Spielen gespeichert. Du kannst auch eine Protokolldatei auf diese Seite ziehen oder hier einfügen.
games-none-found = Keine Partie passt dazu.
games-count = { $count ->
    [one] In diesem Browser ist eine Partie gespeichert.
   *[other] In diesem Browser sind { $count } Partien gespeichert.
}
games-back-up = { games-count } Er bewahrt die Daten nicht garantiert auf. Exportiere also ab und zu eine Sicherung.
games-with-progress = Der Export enthält auch deinen Fortschritt.
games-safari = Dieser Browser löscht gespeicherte Partien nach sieben Tagen ohne Besuch.
games-safari-advice = { games-count } { games-safari } Exportiere eine Sicherung. Die App auf dem Home-Bildschirm behält ihre Partien, startet aber leer: Importiere dort die Sicherung.
games-own-storage = Diese App speichert ihre Partien getrennt von Safari. Exportiere deine in Safari und importiere sie hier.
games-unavailable = Der Browserspeicher ist gesperrt oder voll, daher lassen sich hier keine Partien speichern. Du kannst trotzdem spielen und eine Partie über ihr Menü herunterladen.
games-unexported = { $count ->
    [one] Ein Eintrag war nicht lesbar und fehlt im Export. Du kannst ihn in seiner Zeile herunterladen.
   *[other] { $count } Einträge waren nicht lesbar und fehlen im Export. Du kannst sie in ihren Zeilen herunterladen.
}
games-import = Import
games-paste = Einfügen
games-export = Export
games-record = Protokoll
games-copy = Kopie
games-stated-result = Laut Protokoll: { $result }
games-commented = Kommentiert
games-search = Nach Namen suchen
games-filter = { $by ->
    [game] Spiel
    [opponent] Gegner
   *[result] Ergebnis
}
games-filter-value = { $value ->
    [computer] { setup-computer }
    [screen] { home-here }
    [online] { setup-online }
    [link] { setup-by-link }
    [watch] { setup-watch }
    [analysis] { page-analysis }
    [unfinished] Offen
    [finished] Beendet
    [won] Gewonnen
    [lost] Verloren
    [drawn] Remis
   *[all] Alle
}
games-rename = Umbenennen
games-name = Name der Partie
games-save = Speichern
games-download = Download
games-delete = Löschen
games-deleted = „{ $name }“ gelöscht
games-deleted-lately = Zuletzt gelöscht
games-deleted-kept = Eine gelöschte Partie bleibt hier { $days } Tage lang.
games-restore = Zurückholen
games-forget = Endgültig löschen
games-forget-sure = Ja, löschen
games-more = Mehr zeigen
games-damaged = Eine beschädigte Partie
games-newer = Eine Partie aus einer neueren Version
games-kept = Sie lässt sich hier nicht öffnen und bleibt unverändert erhalten ({ $id }).

import-title = Protokolle öffnen
import-reading = Wird gelesen
import-stop = Stopp
import-open = Partie öffnen
import-show = Zu meinen Partien
import-added = { $count ->
    [one] Eine Partie wurde gespeichert.
   *[other] { $count } Partien wurden gespeichert.
}
import-merged = { $count ->
    [one] Eine gespeicherte Partie wurde aktualisiert.
   *[other] { $count } gespeicherte Partien wurden aktualisiert.
}
import-copied = { $count ->
    [one] Eine Partie verlief hier anders und wurde als Kopie gespeichert.
   *[other] { $count } Partien verliefen hier anders und wurden als Kopien gespeichert.
}
import-known = { $count ->
    [one] Eine Partie war schon vorhanden.
   *[other] { $count } Partien waren schon vorhanden.
}
import-unsaved = { $count ->
    [one] Eine Partie wurde gelesen, doch dieser Browser kann sie nicht speichern.
   *[other] { $count } Partien wurden gelesen, doch dieser Browser kann sie nicht speichern.
}
import-refused = { $count ->
    [one] Ein Protokoll wurde abgelehnt.
   *[other] { $count } Protokolle wurden abgelehnt.
}
import-progress-merged = Dein Fortschritt wurde aktualisiert.
import-progress-known = Dein Fortschritt war schon vorhanden.
import-progress-damaged = Ein Teil des gesicherten Fortschritts ist beschädigt oder aus einer neueren Version und wurde ausgelassen. Hier ging nichts verloren.
record-remark = { $place }: { $reason }
record-line = Zeile { $line }
record-move = Zug { $number }
record-quote = „{ $text }“
record-too-large = Die Datei ist größer als { $megabytes } MB, die Obergrenze für Protokolle.
record-unreadable = Der Browser konnte diese Datei nicht lesen.
record-too-deep = Die Varianten sind mehr als { $depth } Ebenen tief verschachtelt.
record-no-game = Keine Partie gefunden: Ein Protokoll enthält Tags oder Züge, in UTF-8.
record-unclosed = Hier wird ein Tag, ein Kommentar oder eine Variante nie geschlossen.
record-stray-bracket = Eine Variante beginnt nach dem Zug, den sie ersetzt, und wird genau einmal geschlossen.
record-conflicting-tag = Dieses Tag hat schon einen anderen Wert.
record-unknown-variant = Das Spiel ist unbekannt: „Variant“ muss Ringo, Sowing oder Oware Abapa lauten.
record-unknown-option = Diese Option hat das Spiel nicht.
record-pit-number = Schreib die Mulden bei Oware als Buchstaben: A bis F für Süd, a bis f für Nord. Im Saatspiel heißen sie 1 bis 6 und A bis F.
record-ambiguous = Dazu passt mehr als ein Zug. Schreib einen von diesen: { $moves }.
record-text-skipped = Dieser Text gehört zu keiner Partie und wurde weggelassen.
record-moves-after-end = Züge nach dem Ende der Partie wurden weggelassen.
record-result-differs = Die Züge führen nicht zu diesem Ergebnis.
record-end-assumed = Die Züge brechen ab, daher wurde ein vorzeitiges Ende angenommen.
record-not-utf = Einige Zeichen gingen verloren, weil die Datei nicht in UTF-8 vorliegt.
