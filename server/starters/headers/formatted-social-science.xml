<header>
<note>Article</note>
<title>Who Answers the Door? Nonresponse in Household Surveys, 1990–2020</title>
<author>Philippa Okonedo-Hart</author>
<affiliation>Wexcombe College</affiliation>
<author>Teodor Vasilescu</author>
<affiliation>National Institute for Social Research</affiliation>
<abstract>Fewer people take part in surveys than a generation ago. Call records from eleven countries show that the decline is due to refusals more than to absence, and that it is steepest in large cities. Weighting by age and education removes most of the bias in estimates of income, but little of that in estimates of trust. Implications for the design of panels are discussed.</abstract>
<keyword>Keywords: survey methods; response rates; weighting</keyword>
<note>We thank the interviewers who shared their records, and two reviewers for their comments. An earlier version was presented at the annual meeting of the Survey Association in 2021.</note>
<intro>Introduction</intro>
</header>
