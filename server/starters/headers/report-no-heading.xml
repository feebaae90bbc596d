<header>
<title>Why Do Users Ignore Warnings?</title>
<author>Priscilla N. Adeyemi
Walter Grunewald</author>
<affiliation>Human Interface Group
Corvid Laboratories</affiliation>
<address>600 Ridge Avenue
Murray Hill, NJ 07999</address>
<phone>(908) 555-0142</phone>
<email>pna@research.example.com</email>
<abstract>People dismiss most dialog boxes in less than a second. We watched forty office workers
for a week and asked them afterwards what they had been told. Few could say. The
messages that they did remember had one thing in common: each named something that the
reader stood to lose. We draw five guidelines from this and test them in a second study.</abstract>
<intro>Introduction</intro>
</header>
