<header>
<title>Fault Tolerant Clock Synchronization for Sensor Arrays</title>
<author>J. L. Marchetti, K. Oyelaran and S.-H. Baek</author>
<affiliation>Dept. of Electrical and Computer Engineering,</affiliation> <address>University Park, PA 16899, USA</address>
<email>Email: jlm@ece.example.edu</email>
<web>URL: http://www.example.edu/~jlm/</web>
<pubnum>TR-95-031</pubnum>
<date>Revised August 3, 1995</date>
<abstract>ABSTRACT
Clocks in a large array drift apart, and some of them lie. We present a protocol that keeps
the honest ones within a fixed distance of each other as long as fewer than a third are faulty.
It needs no signatures and sends a constant number of messages in each round.
Measurements on 64 nodes agree with the analysis.</abstract>
<keyword>Index Terms: Distributed systems, clock synchronization, fault tolerance,
real-time systems.</keyword>
<intro>I. INTRODUCTION</intro>
</header>
