<header>
<title>Finding Flaky Tests by Replaying Schedules</title>
<author>Dmitri Valkanov</author>
<affiliation>Harlow Central University</affiliation>
<address>Pittsburgh, USA</address>
<email>valkanov@example.edu</email>
<author>Chiara Benedetto</author>
<affiliation>Larkspur Software GmbH</affiliation>
<address>Berlin, Germany</address>
<email>chiara@example.com</email>
<abstract>ABSTRACT
A test that fails one time in a thousand wastes days. Our tool records the order in which threads ran and replays small variations of it. It exposed 112 such tests in 20 open projects, of which the maintainers have since fixed 87.</abstract>
<note>CCS CONCEPTS
• Software and its engineering → Software testing and debugging.</note>
<keyword>KEYWORDS
testing, concurrency, record and replay</keyword>
<note>Proceedings of the 12th Workshop on Software Quality, May 21–23, 2022, Lisbon, Portugal
© 2022 Copyright held by the authors.</note>
<intro>1 INTRODUCTION</intro>
</header>
