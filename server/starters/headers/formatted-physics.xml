<header>
<title>Slow light in a chain of coupled resonators</title>
<author>T. Ishiguro,1 M. A. Reinholt,2 and V. Subbarao1, †</author>
<affiliation>1Department of Physics, Redfern University,</affiliation> <address>Chicago, Illinois 60699, USA</address>
<affiliation>2Institute for Quantum Optics,</affiliation> <address>Hans-Weller-Str. 1, 85799 Garching, Germany</address>
<date>(Dated: June 18, 2014)</date>
<abstract>We delay pulses of light by 40 times their length in a chain of one hundred silicon rings. Disorder in the rings, and not absorption, sets the limit. A simple model accounts for the measured spectra and suggests how the delay can be tripled.</abstract>
<note>PACS numbers: 42.60.Da, 42.82.Et</note>
<intro>I. INTRODUCTION</intro>
</header>
