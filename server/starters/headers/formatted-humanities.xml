<header>
<title>Ledgers and Letters: Merchants' Wives in Baltic Ports, 1650–1720</title>
<author>Katarzyna Lindenau</author>
<affiliation>Institute of History, University of Oberfeld</affiliation>
<email>katarzyna.lindenau@example.de</email>
<abstract>Summary
When a merchant was at sea, his wife ran the firm. Drawing on account books from three towns, this article shows that such women lent money, sued debtors and chose cargoes in their own names, long before the law allowed it.</abstract>
<keyword>Key words: trade; gender; early modern Europe</keyword>
</header>
