<header>
<note>Appears in: Advances in Learning Systems 8, D. Orvis and M. Tull (eds.),
Quayside Press, 1996, pp. 211-218.</note>
<title>Reinforcement Learning with Delayed Sensors</title>
<author>Tobias Renwick</author>
<email>renwick@cs.example.edu</email>
<affiliation>Computer Science Department
Brandmoor University</affiliation>
<address>Box 1910
Providence, RI 02999</address>
<abstract>Abstract
A robot acts on what it saw a moment ago. We show that a short memory of its own
actions is enough to restore the Markov property, and give a learning rule that converges.</abstract>
<intro>1 Motivation</intro>
</header>
