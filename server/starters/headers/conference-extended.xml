<header>
<title>Lower Bounds for Oblivious Routing</title>
<note>(Extended Abstract)</note>
<author>Noam Peleg-Avrahami Ruth Castellane</author>
<affiliation>The Carmel Institute of Science,</affiliation> <address>Rehovot 76199, Israel</address>
<email>fnoam,ruthg@example.ac.il</email>
<abstract>Abstract
How much is lost when each packet must choose its path without regard to the others? We
prove that on every network of bounded degree some permutation takes time proportional to
the square root of its size. This settles a question that has been open for ten years.</abstract>
<intro>1 The Problem</intro>
</header>
