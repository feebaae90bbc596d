<header>
<title>Why do farmers give up on drip irrigation after the subsidy ends, and what keeps the others going? Evidence from interviews and satellite images in three dry valleys over fifteen years</title>
<author>Amparo Quispe Huanca and Dirk van Oosterhout</author>
<affiliation>Water Policy Group, Altiplano Institute,</affiliation> <address>La Paz, Bolivia</address>
<abstract>Summary
Context. Governments pay for drip systems in the hope of saving water. Methods. A retrospective review of the records (2004-2019) of 1,120 farms was combined with images, visits and interviews. Results. Half of the systems were out of use within five years. Conclusions and Outlook. Spare parts matter more than the price of water.</abstract>
<keyword>Key words: irrigation, technology adoption, remote sensing</keyword>
<intro>1 Introduction</intro>
</header>
