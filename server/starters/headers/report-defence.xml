<header>
<title>Scheduling Parallel Loops on Shared Machines</title>
<author>Garrett Lindqvist Mei-Ling Tsao Anand Ravikiran</author>
<date>May 1992</date>
<pubnum>HCU-CS-92-133</pubnum>
<affiliation>School of Computer Science
Harlow Central University</affiliation>
<address>Pittsburgh, PA 15299</address>
<note>A shorter version of this report appears in the Proceedings of the Fourth International
Conference on Parallel Systems, Boston, MA, April 1992.</note>
<abstract>Abstract
When several jobs share a multiprocessor, a loop cannot know how many processors it will have.
We describe a run-time system that hands out iterations in shrinking batches and adapts as
processors come and go. Its overhead is below two percent.</abstract>
<note>This research was sponsored by the Advanced Research Projects Agency under Contract No. F00000-90-C-0001.
The views and conclusions contained in this document are those of the authors and should not be
interpreted as representing the official policies, either expressed or implied, of the government.</note>
</header>
