<header>
<note>JOURNAL OF NETWORK ENGINEERING, VOL. 12, NO. 4, AUGUST 1999 417</note>
<title>Fair Queueing without Per-Flow State</title>
<author>Leopold Anand, Member, IEEE, and Greta Sorvino, Fellow, IEEE</author>
<abstract>Abstract—Routers in the core of a network cannot afford to keep a record for every flow. We
propose that routers at the edge label each packet with its rate, so that the core can drop
packets fairly by the label alone. Simulations show that the scheme comes close to ideal fairness.</abstract>
<keyword>Index Terms—Congestion control, packet scheduling, quality of service.</keyword>
<note>Manuscript received June 2, 1998; revised January 9, 1999. This work was supported by the
Network Research Council. The associate editor coordinating the review was Prof. H. Tamm.</note>
<intro>I. Introduction</intro>
</header>
