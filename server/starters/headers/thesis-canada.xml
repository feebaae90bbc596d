<header>
<title>MODELS OF SPEECH TIMING</title>
<author>Genevieve Tremblay-Roux</author>
<degree>A thesis presented to the Faculty of the Graduate School
in candidacy for the degree of Doctor of Philosophy</degree>
<affiliation>Graduate Department of Linguistics
University of Lake Huron</affiliation>
<address>Toronto, Ontario, Canada</address>
<date>September 2004</date>
<note>© Copyright by Genevieve Tremblay-Roux 2004</note>
</header>
