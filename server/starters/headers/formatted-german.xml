<header>
<note>Zeitschrift für Stadtforschung 44 (2), 2018
Originalarbeit</note>
<title>Leerstand und Zwischennutzung in kleinen Städten</title>
<author>Annegret Wohlfahrt · Jost Brinkhaus</author>
<affiliation>Institut für Geographie, Hochschule Weidenau,</affiliation> <address>Am Markt 3, 57999 Weidenau</address>
<email>wohlfahrt@example.de</email>
<date>Online: 14. Mai 2018</date>
<abstract>Zusammenfassung
In vielen kleinen Städten stehen Läden seit Jahren leer. Der Beitrag untersucht an sechs Beispielen, unter welchen Bedingungen eine befristete Nutzung zu einer dauerhaften wird. Befragt wurden Eigentümer, Nutzer und die Verwaltung. Entscheidend ist weniger die Miete als eine Person, die zwischen den Beteiligten vermittelt.</abstract>
<keyword>Schlüsselwörter: Innenstadt, Einzelhandel, Stadtplanung</keyword>
<intro>1 Einleitung</intro>
</header>
