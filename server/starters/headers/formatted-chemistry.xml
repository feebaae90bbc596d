<header>
<note>Applied Surface Chemistry 214 (2020) 118–127
Contents lists available at the publisher's site</note>
<web>journal homepage: www.example.com/locate/asc</web>
<note>Full Length Article</note>
<title>Copper oxide nanowires grown at room temperature for sensing ammonia</title>
<author>Xiaolan Qiu a, Devendra Raghunath b,*, Maëlle Kerbrat a</author>
<affiliation>a State Key Laboratory of Thin Films, Linhai University of Technology,</affiliation> <address>Linhai 317999, China</address>
<affiliation>b Department of Chemical Engineering, Deccan Institute of Science,</affiliation> <address>Pune 411999, India</address>
<note>ARTICLE INFO</note>
<date>Article history:
Received 14 August 2019
Received in revised form 2 December 2019
Available online 6 January 2020</date>
<keyword>Keywords:
Gas sensor
Nanowire
Anodic oxidation</keyword>
<abstract>ABSTRACT
Nanowires of copper oxide were grown on foil in an alkaline bath without heating. Their length was controlled by the current density. Sensors made from them responded to 5 ppm of ammonia within 12 s and recovered in under a minute. The response was stable for 90 days and was little affected by humidity.</abstract>
<note>© 2020 Marlowe Scientific Ltd. All rights reserved.</note>
<email>* Corresponding author. E-mail address: raghunath@example.in</email>
<web>https://doi.org/10.5555/j.asc.2020.01.004</web>
<intro>1. Introduction</intro>
</header>
