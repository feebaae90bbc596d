<header>
<title>Abstract Interpretation of Logic Programs with Delays</title>
<author>Maelle Courtin ? , Paolo Zandonai ??</author>
<affiliation>Laboratoire d'Informatique, Ecole Superieure de Valmont</affiliation>
<address>46 rue des Tanneurs, BP 105, 69999 Lyon Cedex 07, France</address>
<affiliation>Dipartimento di Informatica, Universita di Montebruno</affiliation>
<address>Via Ricasoli 40, 56199 Pisa, Italy</address>
<email>e-mail: courtin@example.fr, zandonai@example.it</email>
<abstract>Abstract. Coroutines make the order of execution depend on the data, which defeats
the usual analyses. In this paper we define a semantics that is independent of the schedule
and derive from it a test for deadlock.</abstract>
<keyword>Key words: program analysis, constraint logic programming, concurrency.</keyword>
<note>? Supported by the ESPRIT working group 9999.
?? On leave from the University of Montebruno.</note>
</header>
