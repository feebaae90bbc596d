<header>
<pubnum>arXiv:2199.01234v2 [cs.CL]</pubnum>
<date>9 Mar 2021</date>
<title>Small Models Can Follow Long Documents</title>
<author>Yara Haddadin∗ Felix Obuya∗ Wen Qiao</author>
<affiliation>Larkspur Research</affiliation>
<email>{yara,felix,wen}@example.org</email>
<author>Sunniva Rokstad</author>
<affiliation>University of Nordvik</affiliation>
<email>s.rokstad@example.no</email>
<abstract>Abstract
Attention over a whole book is costly. We introduce a model that reads a page at a time and
keeps a fixed number of notes. On four benchmarks it matches models ten times its size, and
it trains on a single device in a day. Our code and data are publicly available.</abstract>
<note>∗Equal contribution. Work done during an internship at Larkspur Research.</note>
<intro>1 Introduction</intro>
</header>
