<header>
<note>RESEARCH ARTICLE</note>
<title>Honey bees learn the timing of two feeders on one day</title>
<author>Solveig Brattli1, Emeka Nwachukwu2, Rosalind Achterberg1*</author>
<affiliation>1 Department of Biology, University of Nordvik,</affiliation> <address>Nordvik, Norway,</address> <affiliation>2 Institute of Tropical Agriculture,</affiliation> <address>Ibadan, Nigeria</address>
<email>* achterberg@example.no</email>
<note>Editor: Gaspard Thévenin, Université de Valmont, France</note>
<date>Received: June 4, 2022
Accepted: September 19, 2022</date>
<pubnum>DOI: 10.5555/bio.0271934</pubnum>
<note>Funding: This study was funded by the Nordvik Research Council (grant 288104). The funders had no part in the design of the study, in the analysis, or in the decision to publish the manuscript.
Competing interests: The authors declare that they have none.</note>
<abstract>Abstract
Flowers offer nectar at fixed hours, and foragers that remember those hours waste fewer flights. Marked bees from four colonies were trained to one feeder in the morning and to another in the afternoon. On test days, with both feeders empty, three quarters of the visits were made to the right place at the right time.
The memory lasted for five days of rain. Older foragers were more punctual than young ones, which suggests that the skill improves with practice.</abstract>
<intro>Introduction</intro>
</header>
