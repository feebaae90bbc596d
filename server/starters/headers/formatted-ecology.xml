<header>
<note>Coastal Ecology Letters 41 (2020) 118–127</note>
<web>https://doi.org/10.5555/cel.2020.0118</web>
<title>Seagrass meadows recover faster where grazers return</title>
<author>Ana Lucía Quiroga a,*, Henrik Dalsgaard b, Mele Fonoti a</author>
<affiliation>a School of Biological Sciences, University of Port Ellery,</affiliation> <address>Auckland 1099, New Zealand</address>
<affiliation>b Marine Research Centre, Nordvik University,</affiliation> <address>8099 Aarhus, Denmark</address>
<date>Received 3 October 2019; Accepted 21 January 2020; Available online 2 February 2020</date>
<abstract>ABSTRACT
Algae smother seagrass when the animals that eat them are fished out. We followed 18 meadows for nine years after a fishing ban. Cover doubled where snails and small fish came back, and did not change elsewhere, whatever the quality of the water. Restoration should therefore begin with the food web.</abstract>
<keyword>Keywords:
Seagrass
Trophic cascade
Marine reserves</keyword>
<note>* Corresponding author.</note>
<email>E-mail address: al.quiroga@example.ac.nz</email>
<intro>1. Introduction</intro>
</header>
