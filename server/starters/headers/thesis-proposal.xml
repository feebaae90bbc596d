<header>
<title>Query Optimization for Mobile Databases</title>
<degree>Ph.D. Thesis Proposal</degree>
<author>Idris Balogun</author>
<degree>Advisor: Prof. Helen Varga</degree>
<affiliation>College of Computing
Piedmont Institute of Technology</affiliation>
<address>Atlanta, Georgia 30399-0280</address>
<email>idris@cc.example.edu</email>
<date>November 2, 1996</date>
<abstract>Abstract
A portable computer pays for every byte that it sends. I propose an optimizer that counts
energy as well as time, and that changes its plan when the connection does. This document
surveys the field, presents first results and sets out a schedule for the remaining work.</abstract>
</header>
