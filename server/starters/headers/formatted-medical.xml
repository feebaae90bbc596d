<header>
<note>RESEARCH ARTICLE Open Access</note>
<title>Walking after hip surgery in older adults: a randomised controlled trial</title>
<author>Miriam Oduya1*, Lars Henningsvold2, Beatriz Salcedo1,3 and Tom Ashgrove2</author>
<abstract>Abstract
Background: Patients who walk early after surgery go home sooner, but it is not known how much help they need. We compared daily visits from a physiotherapist with a printed programme of exercises in four hospitals.
Methods: We assigned 240 patients aged 70 or over at random to one of the two groups and measured the distance that they could walk in six minutes after twelve weeks.
Results: Those who were visited walked 31 m further (95% CI 12 to 50; p = 0.002). Falls were equally rare in both groups.
Conclusions: Daily visits bring a modest gain at a modest cost.</abstract>
<keyword>Keywords: Hip fracture, Rehabilitation, Physiotherapy, Older people</keyword>
<email>* Correspondence: m.oduya@example.ac.uk</email>
<affiliation>1Department of Orthopaedics, St Brannock's Hospital,</affiliation> <address>Mill Lane, Leeds LS99 7TF, UK</address>
<note>Full list of author information is available at the end of the article
© 2018 The Author(s). This article is distributed under the terms of an open licence, which permits use, distribution and reproduction in any medium, provided that the original authors and the source are credited.</note>
<intro>Background</intro>
</header>
