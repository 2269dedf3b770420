### Model-made translation of ../en/history.ftl.

rules-history = Geschichte
rules-sources = Quellen:
ringo-history = Ringo soll um 1900 in Deutschland entstanden sein. Der österreichische Marineoffizier Friedrich Kleissl meldete es 1915 zum Patent an und ist vielleicht sein Erfinder. Die Regeln, die R. C. Bell 1973 veröffentlichte, sind aus einem deutschen Text von M. C. Oswald übersetzt. Es gibt auch andere Fassungen, manche mit fünf statt sechs Ringen.
sowing-history = Für Alter und Heimat genau dieser Regeln haben wir keine Quelle gefunden. Sie gehören zur Familie der Mancala-Spiele, zu deren frühen Spuren Bretter aus dem 6. oder 7. Jahrhundert in Matara (Eritrea) und Yeha (Äthiopien) zählen. Solche Spiele reisten mit Auswanderern und Händlern, doch die meisten Holzbretter sind nicht erhalten.
oware-history = Die Herkunft von Oware ist ungewiss, doch meist wird es den Aschanti in Ghana zugeschrieben. Mit dem Sklavenhandel kam es in die Karibik, wo es Warri heißt; in der Elfenbeinküste heißt es Awalé, auf den Kapverden Ouril. Der englische Reisende Richard Jobson hat es wohl 1620 in Gambia gesehen. 2002 lösten John Romein und Henri Bal die nahe Variante Awari: Bei perfektem Spiel endet sie remis.
