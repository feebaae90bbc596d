<header>
<affiliation>NORTHGATE UNIVERSITY
SCHOOL OF COMPUTING</affiliation>
<title>A TYPE SYSTEM FOR MOBILE PROCESSES</title>
<author>by
Declan Furey and Amara Okonjo-Reyes</author>
<pubnum>Research Report No. 212</pubnum>
<date>October, 1994</date>
<affiliation>School of Computing
Northgate University</affiliation>
<address>Edinburgh EH99 3JZ
Scotland, UK</address>
<phone>Tel: +44 131 496 0142
Fax: +44 131 496 0143</phone>
<note>Copyright c 1994 by the authors. All rights reserved.</note>
</header>
