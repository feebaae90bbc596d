<header>
<note>TRANSACTIONS ON POWER CONVERSION, VOL. 31, NO. 4, APRIL 2016</note>
<title>A Soft-Switched Charger With a Wide Range of Output Voltage</title>
<author>Radoslav Petkov, Student Member, IEEE, and Min-Seo Hwang, Senior Member, IEEE</author>
<abstract>Abstract—Chargers for electric vehicles lose efficiency when the battery is nearly empty. A resonant converter is proposed whose secondary winding is switched between two ratios. Its operation is analysed and a design procedure is given. A prototype of 3.3 kW stays above 96% efficiency from 150 V to 450 V.</abstract>
<keyword>Index Terms—Battery charger, resonant converter, zero-voltage switching.</keyword>
<date>Manuscript received May 5, 2015; revised July 30, 2015.</date>
<note>This work was supported by the Ministry of Energy under Contract 2014-0077. Recommended for publication by Associate Editor T. Villalobos. Colour versions of the figures are available online.</note>
<affiliation>The authors are with the School of Electrical Engineering, Hanbit University,</affiliation> <address>Daejeon 34999, Korea</address> <email>(e-mail: petkov@example.kr; hwang@example.kr).</email>
<pubnum>Digital Object Identifier 10.5555/TPC.2015.2461187</pubnum>
<intro>I. INTRODUCTION</intro>
</header>
