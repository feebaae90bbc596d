<header>
<title>Compiling for Machines with Distributed Memory</title>
<author>by
Nadia Ostrowska</author>
<degree>B.S., Westmarch State University (1988)
M.S., Caldera Institute of Technology (1990)
A dissertation submitted in partial fulfillment of the
requirements for the degree of
Doctor of Philosophy
in
Computer Science
in the
GRADUATE DIVISION
of the</degree>
<affiliation>UNIVERSITY of EAST TARN</affiliation>
<degree>Committee in charge:
Professor Alan T. Winterbourne, Chair
Professor Rosa Iturbe
Professor Chen-Yu Lau</degree>
<date>1995</date>
</header>
