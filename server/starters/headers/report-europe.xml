<header>
<title>Incremental Evaluation of Attribute Grammars</title>
<author>Annelies van der Kolk</author>
<affiliation>Vakgroep Informatica, Universiteit Zuiderveen</affiliation>
<address>Postbus 80.999, 3599 TB Utrecht, The Netherlands</address>
<email>annelies@cs.example.nl</email>
<author>Jurgen Halbritter</author>
<affiliation>Institut fur Informatik, Technische Universitat Oberfeld</affiliation>
<address>Lindenstrasse 21, D-80999 Munchen, Germany</address>
<email>halbritter@informatik.example.de</email>
<abstract>Abstract. After a small edit to a program, most attributes keep their values. We
show how to find the others without visiting the whole tree, by caching the results of
visit functions. The method handles higher order grammars, which earlier ones do not.</abstract>
<intro>1 Introduction</intro>
</header>
