<header>
<title>Reading aloud to infants born before term and its effect on their language at two years of age, compared with usual care on the ward: design and methods of a cluster trial in nine hospitals</title>
<author>Maren Eidsvoll1*, Kwabena Ofori-Atta23, Jolanta Wierzbicka2 and on behalf of the Early Words group</author>
<email>* Contact: maren.eidsvoll@example.no</email>
<affiliation>Affiliations
1 Neonatal Unit, Fjellheim Hospital,</affiliation> <address>Storgata 14, 0999 Oslo, Norway</address>
<affiliation>2 School of Psychology, University of Carrow,</affiliation> <address>Elm House, College Road, Norwich NR99 7XX, UK</address>
<affiliation>3 Child Health Research Centre,</affiliation> <address>Kumasi, Ghana</address>
<date>Submitted:
2 February 2020
Accepted:
30 August 2020</date>
<abstract>Abstract
Rationale
Children who are born early hear little speech in their first weeks, and are often late to talk. Small studies suggest that parents can make up for this by reading to them every day.
Design
This work is part of a larger programme on early development. Wards will be assigned at random to lend books and to coach parents, or to carry on as before. We plan to enrol 540 families.
Discussion
If it works, the scheme will be cheap to adopt.
Registration
Registry number 0042117, entered on 4 November 2019.</abstract>
<keyword>Keywords:
Preterm birth; Language development; Shared reading; Cluster trial</keyword>
<intro>Background</intro>
</header>
