<header>
<note>Computational Reasoning, 7, 101-129 (1995)
c 1995 Quayside Academic Publishers, Boston. Manufactured in The Netherlands.</note>
<title>Default Logic and the Frame Problem</title>
<author>FIONA MACALLISTER</author> <email>fiona@example.ac.uk</email>
<affiliation>Department of Philosophy, King Alfred College,</affiliation> <address>London WC9R 2LS, England</address>
<date>Received May 4, 1993; Revised February 20, 1994</date>
<note>Editor: Bertrand Oakes</note>
<abstract>Abstract. Things stay as they are unless something changes them. Stating this in logic has
proved hard. We argue that the known counterexamples all rest on one confusion, and that a
plain default theory gives the intended conclusions once it is removed.</abstract>
<keyword>Keywords: nonmonotonic reasoning, action, temporal projection</keyword>
</header>
