<header>
<pubnum>Technical Report WSU-CS-96-14</pubnum>
<title>Cache Replacement with Incomplete
Knowledge of the Future</title>
<author>Marta Delacorte Owen P. Thibault</author>
<affiliation>Department of Computer Science
Westmarch State University</affiliation>
<address>Corvale, OR 97998</address>
<email>{delacorte,thibault}@cs.example.edu</email>
<date>March 1996</date>
<abstract>Abstract
We study how a file cache should choose its victims when the application discloses only part of
its future accesses. Earlier policies assume either full knowledge or none. We give an algorithm that
uses whatever hints arrive, and prove that it is within a factor of two of the optimum. Traces from
six workloads show that it removes a third of the misses of the usual policy.</abstract>
<note>This work was supported in part by the National Science Foundation under grant CCR-0000417
and by an equipment donation from Halden Systems, Inc.</note>
<intro>1 Introduction</intro>
</header>
