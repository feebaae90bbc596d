<header>
<note>Annals of Rural Surgery</note>
<pubnum>doi:10.5555/ars.2021.0093</pubnum>
<note>Case Report</note>
<title>A Swallowed Fish Bone Presenting as a Liver Abscess</title>
<author>Haruto Minagawa 1 , * , Chiara Bellandi 2 , Oyelaran Adebisi 1</author>
<affiliation>1Division of General Surgery, Kitamura Municipal Hospital,</affiliation> <address>4-12 Aoba-cho, Sendai 980-0999, Japan</address>
<affiliation>2Radiology Unit, Ospedale San Teodoro,</affiliation> <address>Via dei Tigli 8, 43199 Parma, Italy</address>
<email>*Haruto Minagawa: minagawa@example.jp</email>
<note>Associate Editor: Wanjiru Kamande</note>
<date>Published 9 April 2021</date>
<note>Volume 8 Issue 2</note>
<date>Received 11 January 2021; Accepted 20 March 2021</date>
<note>© 2021 Haruto Minagawa and others.
Distributed under an open access licence. Reuse and reproduction are permitted without a fee, provided that the source is named.</note>
<abstract>Abstract
A man of 67 was admitted with fever and pain in the upper abdomen. Computed tomography showed an abscess in the left lobe of the liver, with a thin dense object at its edge. The object was removed by laparoscopy and proved to be a fish bone. He recovered fully. A foreign body should be considered whenever an abscess fails to respond to drainage.</abstract>
<intro>1. Introduction</intro>
</header>
