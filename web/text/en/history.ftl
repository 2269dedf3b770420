### Each game's history. Every statement rests on a source in web/app/src/screens/rules/history.rs.

rules-history = History
rules-sources = Sources:
ringo-history = Ringo is usually said to come from Germany, around 1900. An Austrian naval officer, Friedrich Kleissl, applied to patent it in 1915, and may be its inventor. The rules that R. C. Bell published in 1973 are translated from a German text by M. C. Oswald. Other versions exist, and some have five rings instead of six.
sowing-history = We have found no source for the age or the home of these exact rules. They belong to the mancala family, whose early traces include boards from the 6th or 7th century at Matara in Eritrea and Yeha in Ethiopia. Players carried such games with them as they migrated and traded, but most wooden boards have not survived.
oware-history = Oware’s origin is uncertain, though it is widely credited to the Ashanti of Ghana. The slave trade took it to the Caribbean, where it is called warri; it is awalé in Ivory Coast, and ouril in Cape Verde. The English traveller Richard Jobson seems to have seen it in the Gambia in 1620. In 2002, John Romein and Henri Bal solved Awari, a close variant: with perfect play it is a draw.
