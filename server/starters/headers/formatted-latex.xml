<header>
<title>Notes on Heat Flow in Thin Plates</title>
<author>Edmund Tarrow</author>
<date>February 6, 2023</date>
<abstract>Abstract
We derive the temperature of a thin plate that is heated along one edge, and compare it with measurements on copper and steel. The agreement is good except near the corners.</abstract>
<intro>1 Preliminaries</intro>
</header>
