<header>
<title>Learning to Plan from Failed Attempts</title>
<author>Ingrid S. Vassbotn</author>
<affiliation>Artificial Intelligence Laboratory
The University of East Tarn</affiliation>
<address>545 Foundry Square, Room 812
Cambridge, MA 02199</address>
<email>isv@ai.example.edu</email>
<author>Rohan Keswick</author>
<affiliation>Information Sciences Division
Brightwater Research Corporation</affiliation>
<address>3100 Orchard Hill Road
Palo Alto, CA 94399</address>
<email>keswick@example.com</email>
<abstract>Abstract
A planner that fails learns little unless it can explain why. This paper describes a system
which turns each dead end into a rule, and keeps only those rules that pay for the
time spent matching them. In three domains it solves problems twice as large as before.</abstract>
<keyword>Keywords: machine learning, planning, search control, explanation-based learning</keyword>
<intro>1. Introduction</intro>
</header>
