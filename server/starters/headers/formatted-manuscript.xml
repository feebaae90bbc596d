<header>
<title>How teachers read school reports</title>
<author>Josephine Adair and Kwame Boatwright</author>
<affiliation>Faculty of Education, Northgate University</affiliation>
<note>Author Note
We have no conflicts of interest to disclose. The study was funded by the Northgate Trust (grant 17-204). Correspondence concerning this article should be addressed to Josephine Adair.</note>
<email>j.adair@example.edu</email>
<abstract>Abstract
Schools receive more figures about their pupils than ever before. In interviews with 36 teachers we found that most look only at the first chart of a report, and that they trust it when it agrees with what they already believe. We discuss what this means for those who design such reports, and for the training of teachers.</abstract>
<keyword>Keywords: assessment, data use, teacher beliefs</keyword>
<intro>Introduction</intro>
</header>
