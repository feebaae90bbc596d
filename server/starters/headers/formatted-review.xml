<header>
<note>Review Article</note>
<title>Biofilms on Dental Implants: Formation, Detection and Removal</title>
<author>Noor Al-Hashimi,1,2 Benedikt Ostermeier,3 and Lucía Paredes Roig1</author>
<affiliation>1Faculty of Dentistry, Al Waha University,</affiliation> <address>P.O. Box 9917, Amman, Jordan</address>
<affiliation>2Centre for Oral Microbiology, Fenwick Institute,</affiliation> <address>Dundee DD9 4XX, UK</address>
<affiliation>3Klinik für Zahnerhaltung, Universität Rabenau,</affiliation> <address>35999 Rabenau, Germany</address>
<email>E-mail: n.alhashimi@example.edu</email>
<date>Received 7 October 2017; Accepted 15 January 2018; Published 1 March 2018</date>
<note>Guest Editor: Anselm Whitcombe
This is an open access article. It may be shared and reproduced for any purpose that is not commercial, on condition that the authors, the journal and the licence are cited with it.</note>
<abstract>Bacteria settle on titanium within minutes of its placement in the mouth. The film that they form resists both antibiotics and the immune response, and is the leading cause of late failure. Studies published between 2000 and 2016 were searched in three databases, and 84 were included. Rough surfaces gather more plaque than polished ones. Lasers, air abrasion and chemical agents each remove part of the film, but none has been shown to be superior in patients. Longer trials with agreed outcomes are needed.</abstract>
<intro>1. Introduction</intro>
</header>
