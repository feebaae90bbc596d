<header>
<title>A Visual Debugger for Concurrent Programs</title>
<author>by
Malcolm E. Drury</author>
<degree>Submitted to the Department of Electrical Engineering and Computer Science
in Partial Fulfillment of the Requirements for the Degree of
Master of Science
at the</degree>
<affiliation>CALDERA INSTITUTE OF TECHNOLOGY</affiliation>
<date>June 1997</date>
<note>c Malcolm E. Drury, 1997. All rights reserved.</note>
<degree>Signature of Author
Certified by
Judith Parnell
Associate Professor
Thesis Supervisor
Accepted by
Victor Amsel
Chairman, Committee on Graduate Students</degree>
</header>
