<header>
<title>Rendering Hair with Layered Depth Maps</title>
<author>Simone Alcaraz Piet Vandermolen Curtis B. Yee</author>
<affiliation>Graphics and Visualization Center
Redfern University</affiliation>
<abstract>ABSTRACT
Hair casts soft shadows on itself, which are costly to compute. We store the density of
a hair style in a few layers as seen from the light, and look shadows up there.
The images are close to those of a ray tracer and take a hundredth of the time.</abstract>
<note>CR Categories and Subject Descriptors: I.3.7 [Computer Graphics]: Three-Dimensional
Graphics and Realism.</note>
<keyword>Additional Keywords: shadows, volume rendering, texture mapping</keyword>
<note>Permission to make copies of all or part of this work for personal or classroom use is granted
without fee, provided that they are not made for profit and that they bear this notice.
Copyright 1998 by the Graphics Society 0-00000-999-8/98/07 $5.00</note>
<intro>1 INTRODUCTION</intro>
</header>
