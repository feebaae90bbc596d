<header>
<note>Larkfield Open Publishing
Journal of Clinical Nutrition Research
Volume 12, Article 40417, 6 pages</note>
<web>https://doi.org/10.5555/jcnr.40417</web>
<note>Original Article</note>
<title>Salt Intake and Night-Time Blood Pressure in Shift Workers</title>
<author>Yusuf Karabatak,1 Ines Valdemoro,2 and Thandiwe Mokoena1</author>
<affiliation>1Department of Internal Medicine, Harlow Bay University Hospital,</affiliation> <address>Durban, South Africa</address>
<affiliation>2School of Public Health, Universidad del Litoral Norte,</affiliation> <address>Gijón, Spain</address>
<note>Address all correspondence to Yusuf Karabatak;</note> <email>karabatak@example.org</email>
<date>Received 3 March 2019; Revised 18 May 2019; Accepted 2 June 2019</date>
<note>Handling Editor: Petra Lindqvist
Copyright © 2019 the authors. This article is published under a Creative Commons licence, which allows anyone to read, copy and adapt it in any form, as long as the work is cited and changes are marked.</note>
<abstract>Hypertension is common among people who work at night, and its causes are poorly understood. We followed 312 dockers at two ports for three years (2015-2017), with food diaries, urine samples, questionnaires and a portable monitor. Some 41% ate more than twice the recommended amount of salt. Their pressure fell less during sleep than that of their colleagues. No difference was found by sex or by years of service. Canteen meals were the main source of salt, and are a practical target for prevention.</abstract>
<intro>1. Introduction</intro>
</header>
