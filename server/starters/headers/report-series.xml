<header>
<pubnum>CMX Technical Report 98-07</pubnum>
<date>February 1998</date>
<title>On the Number of Perfect Matchings
in Sparse Graphs</title>
<author>by
Zoltan Berecz 1</author>
<affiliation>Dept. of Mathematics
Lakemont College</affiliation>
<address>New Brunswick, New Jersey 08999</address>
<note>1 Permanent member. Partially supported by a grant from the Lakemont Foundation.
The Center is a joint project of three universities and two industrial laboratories, and is
funded under contract STC-00-11999.</note>
</header>
