### Model-made translation of ../en/screens.ftl.

page-title = Siege & Sow
page-home = Inizio
page-confirm = Tocca ancora per muovere
page-back = Indietro
page-close = Chiudi
page-rules = Regole
page-analysis = Analisi
page-board = Tavoliere: { $game }
page-unknown = Questa pagina non esiste
page-loading = Caricamento…
page-language = Lingua
page-choose-game = Scegli un gioco

game-name = { $game ->
    [ringo] Ringo
    [sowing] Semina
   *[oware] Oware
}
game-pitch = { $game ->
    [ringo] Un assedio in cerchio. Sette attaccanti contro quattro agili difensori.
    [sowing] Un mancala africano. Dividi le coppie e raccogli lungo il percorso.
   *[oware] Il mancala dei tornei, detto anche awalé o wari. Si vince con 25 semi.
}
option-name = { $option ->
    [sanctuary] Santuario
    [must-capture] Presa obbligata
    [safe-pair] Coppia sicura
    [short-reach] Corto raggio
    [must-split] Divisione obbligata
   *[play-out] Fino in fondo
}
option-effect = { $option ->
    [sanctuary] I difensori non possono saltare la cittadella: un attaccante che vi entra è al sicuro.
    [must-capture] Il difensore che può mangiare deve farlo; l’attaccante resta libero di scegliere.
    [safe-pair] Il secondo attaccante nella cittadella vince subito, senza un ultimo salto in difesa.
    [short-reach] Un difensore scalza solo un attaccante adiacente, ma conserva il salto lungo.
    [must-split] Una coppia si può spostare solo un seme alla volta.
   *[play-out] Con un ultimo seme per fila, si continua a giocare per prenderli.
}

home-tagline = Tre antichi giochi da tavolo, senza account.
home-first-visit = Imparane uno in cinque minuti.
home-learn = Impara
home-puzzles = Problemi
home-computer = Sfida il computer
home-play = Sfida { $name }
home-friend = Gioca in due
home-here = Su questo dispositivo
home-online-note = Invia un solo link. Gioca dal vivo, o una mossa al giorno.
home-options = Opzioni
home-continue = Continua
home-progress = Progressi
home-progress-note = Su cosa lavorare
home-practice = Esercizi di oggi
home-due = { $count ->
    [one] 1 errore da correggere
   *[other] { $count } errori da correggere
}
home-due-and-puzzle = { $count ->
    [one] 1 errore, 1 problema
   *[other] { $count } errori, 1 problema
}
home-streak = { $days ->
    [0] Comincia oggi
    [one] 1 giorno finora
   *[other] { $days } giorni di fila
}
home-back-up = Esporta una copia
home-teachers = Per insegnanti
home-offline = Funziona offline

setup-opponent = Avversario
setup-computer = Computer
setup-friend = Un amico
setup-where = Dove giocate?
setup-same-screen = Qui
setup-online = Online
setup-by-link = Via link
setup-watch = Guarda
setup-watch-note = Due livelli del computer giocano tra loro.
setup-facing-note = Per un tablet posato tra voi: ognuno legge dal proprio lato.
setup-by-link-note = Fai una mossa e invia il link. Chi gioca con te risponde con un altro link.
setup-online-note = Mosse e nomi viaggiano cifrati, attraverso relay gestiti da altri. Un relay vede il tuo indirizzo IP e quando muovi.
setup-level = Livello
setup-beaten = battuto
setup-level-of = Livello ({ $side })
setup-side = Il tuo lato
setup-attack-or-defend = Attacchi o difendi?
setup-attack = Attacca
setup-defend = Difendi
setup-moves-first = muove per primo
setup-moves-second = muove per secondo
setup-unbeatable = Da questo lato Perfetto non si può battere, per quanto bene tu giochi.
setup-more = Altro
setup-preset = Regole
setup-balanced = Equilibrate
setup-traditional = Tradizionali
setup-balance-note = Le regole tradizionali favoriscono il difensore. Quelle equilibrate aggiungono la Presa obbligata, che dà buone possibilità all’attaccante.
setup-series = Partite della serie
setup-games = { $games } partite
setup-series-note = Si comincia a turno, e vince chi totalizza più semi.
setup-clock = Orologi
setup-no-clock = No
setup-custom-clock = Altro
setup-minutes = Minuti a testa
setup-increment = Secondi a mossa
setup-whole-number = Scrivi un numero intero da { $least } a { $most }.
setup-clock-note = Minuti per giocatore, più i secondi guadagnati a ogni mossa.
setup-start = Inizia
setup-invite = Crea l’invito
setup-no-relays = Qui il gioco online non è disponibile. Puoi comunque giocare via link.

settings-title = Impostazioni
settings-name = { $setting ->
    [theme] Tema
    [speed] Animazione
    [sound] Suoni
    [coordinates] Coordinate
    [confirm] Conferma al tocco
   *[strict] Partita senza aiuti
}
settings-effect = { $setting ->
    [sound] Un lieve clic per ogni seme e ogni pedina, e un rintocco quando tocca a te online.
    [coordinates] I nomi di caselle e buche, sul tavoliere.
    [confirm] Una mossa fatta col dito attende un secondo tocco.
   *[strict] Niente mosse annullate, aiuti o analisi fino a fine partita.
}
settings-theme = { $value ->
    [light] Chiaro
    [dark] Scuro
   *[system] Automatico
}
settings-speed = { $value ->
    [slow] Lenta
    [fast] Veloce
    [none] Nessuna
   *[normal] Normale
}

link-damaged = Questo link è danneggiato
link-too-long = Supera i { $limit } caratteri: a nessuna partita ne servono tanti.
link-cut-short = Manca la parte finale, quindi potrebbero mancare delle mosse. Fattelo rimandare, o copialo per intero.
link-no-rules = Non dice a che gioco giocare: manca la parte «rules».
link-unknown-game = Le sue regole indicano «{ $name }», che non è tra i giochi di questo sito.
link-unknown-option = Le sue regole indicano «{ $name }», che non è un’opzione di questo gioco.
link-position = La sua posizione non è valida. { $reason }
link-move = La mossa { $number }, «{ $text }», non si può giocare. { $reason }
link-field = La parte «{ $name }» non può valere «{ $value }».
link-salvage = { $moves ->
    [0] Apri la partita all’inizio
   *[other] Apri la partita fino alla mossa { $moves }
}
invalid-ringo = Una posizione richiede sei anelli di otto caselle, gli attaccanti nella cittadella e il lato che muove.
invalid-attackers = Gli attaccanti sono { $count }, ma il massimo è 7.
invalid-defenders = I difensori sono { $count }, ma il massimo è 4.
invalid-citadel = Nella cittadella ci sono { $count } attaccanti, ma c’è posto per 2.
invalid-pits = Una posizione richiede dodici buche, due depositi e il lato che muove.
invalid-seeds = Il totale dei semi è { $count }, non 48.

games-title = Partite
games-none = Ancora niente. Le partite si salvano mentre giochi, e puoi trascinare o incollare su questa pagina un file di partite.
games-none-found = Nessuna partita corrisponde.
games-count = { $count ->
    [one] In questo browser è salvata una partita.
   *[other] In questo browser sono salvate { $count } partite.
}
games-back-up = { games-count } Il browser non garantisce di conservare i dati: ogni tanto esporta una copia di sicurezza.
games-with-progress = L’esportazione contiene anche i tuoi progressi.
games-safari = Questo browser cancella le partite salvate dopo sette giorni senza visite.
games-safari-advice = { games-count } { games-safari } Esporta una copia. L’app sulla schermata Home conserva le partite, ma parte vuota: importa lì la copia.
games-own-storage = Questa app tiene le partite separate da quelle di Safari. Per portare qui le tue, esportale in Safari e importale qui.
games-unavailable = La memoria di questo browser è bloccata o piena, perciò non si possono salvare partite. Puoi comunque giocare, e scaricare una partita dal suo menu.
games-unexported = { $count ->
    [one] Una voce è illeggibile e non è stata esportata. Puoi scaricarla dalla sua riga.
   *[other] { $count } voci sono illeggibili e non sono state esportate. Puoi scaricarle dalle loro righe.
}
games-import = Importa
games-paste = Incolla
games-export = Esporta tutto
games-record = Trascrizione
games-copy = Copia
games-stated-result = Registrata come { $result }
games-commented = Con commenti
games-search = Cerca per nome
games-filter = { $by ->
    [game] Gioco
    [opponent] Avversario
   *[result] Risultato
}
games-filter-value = { $value ->
    [computer] { setup-computer }
    [screen] { home-here }
    [online] { setup-online }
    [link] { setup-by-link }
    [watch] { setup-watch }
    [analysis] { page-analysis }
    [unfinished] In corso
    [finished] Finite
    [won] Vinte
    [lost] Perse
    [drawn] Patte
   *[all] Tutti
}
games-rename = Rinomina
games-name = Nome della partita
games-save = Salva
games-download = Scarica
games-delete = Elimina
games-deleted = Partita «{ $name }» eliminata
games-deleted-lately = Eliminate di recente
games-deleted-kept = Una partita eliminata resta qui per { $days } giorni.
games-restore = Ripristina
games-forget = Cancellale per sempre
games-forget-sure = Sì, cancellale
games-more = Mostra altre
games-damaged = Partita danneggiata
games-newer = Partita di una versione più recente
games-kept = Qui non si può aprire, ma resta intatta ({ $id }).

import-title = Importazione di partite
import-reading = Lettura
import-stop = Ferma
import-open = Apri la partita
import-show = Le mie partite
import-added = { $count ->
    [one] È stata salvata una partita.
   *[other] Sono state salvate { $count } partite.
}
import-merged = { $count ->
    [one] Una partita salvata è stata aggiornata.
   *[other] { $count } partite salvate sono state aggiornate.
}
import-copied = { $count ->
    [one] Una partita qui è andata diversamente ed è stata salvata come copia.
   *[other] { $count } partite qui sono andate diversamente e sono state salvate come copie.
}
import-known = { $count ->
    [one] Una partita c’era già.
   *[other] { $count } partite c’erano già.
}
import-unsaved = { $count ->
    [one] È stata letta una partita, ma questo browser non può salvarla.
   *[other] Sono state lette { $count } partite, ma questo browser non può salvarle.
}
import-refused = { $count ->
    [one] Una trascrizione è stata rifiutata.
   *[other] { $count } trascrizioni sono state rifiutate.
}
import-progress-merged = I tuoi progressi sono stati aggiornati.
import-progress-known = I tuoi progressi c’erano già.
import-progress-damaged = Parte dei progressi salvati è danneggiata o viene da una versione più recente, ed è stata ignorata. Qui non si è perso nulla.
record-remark = { $place }: { $reason }
record-line = riga { $line }
record-move = mossa { $number }
record-quote = «{ $text }»
record-too-large = Supera il limite di { $megabytes } MB per un file di partite.
record-unreadable = Il browser non è riuscito a leggere questo file.
record-too-deep = Le varianti sono annidate per più di { $depth } livelli.
record-no-game = Nessuna partita trovata: una trascrizione contiene tag o mosse, in UTF-8.
record-unclosed = Manca la chiusura di questo tag, commento o variante.
record-stray-bracket = Una variante si apre dopo la mossa che sostituisce e si chiude una volta sola.
record-conflicting-tag = Questo tag ha già un altro valore.
record-unknown-variant = Gioco sconosciuto: Variant deve essere Ringo, Sowing oppure Oware Abapa.
record-unknown-option = Questo gioco non ha tale opzione.
record-pit-number = Scrivi le buche dell’Oware con le lettere: A–F per Sud, a–f per Nord. Nella Semina sono 1–6 e A–F.
record-ambiguous = Può indicare più di una mossa. Scrivine una tra { $moves }.
record-text-skipped = Questo testo non fa parte di una partita ed è stato ignorato.
record-moves-after-end = Le mosse successive alla fine della partita sono state ignorate.
record-result-differs = Le mosse non portano a questo risultato.
record-end-assumed = Le mosse si interrompono prima della fine: la partita è considerata chiusa in anticipo.
record-not-utf = Alcuni caratteri sono andati persi, perché il file non è in UTF-8.
