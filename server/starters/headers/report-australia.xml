<header>
<title>Indexing Compressed Text</title>
<author>Bronwyn Tasker</author>
<affiliation>Department of Computer Science, University of Port Ellery,</affiliation>
<address>Parkville, Victoria 3999, Australia.</address>
<phone>Phone: +61 3 5550 1234</phone> <email>bt@cs.example.edu.au</email>
<author>Neil Achterberg</author>
<affiliation>Faculty of Mathematics, University of Grand Rapids Falls</affiliation>
<address>Waterloo, Ontario, Canada N9L 3G1</address>
<web>http://www.example.ca/people/achterberg.html</web>
<date>14 September 1995</date>
<abstract>Summary
An index usually takes as much room as the text that it serves. Here both together take
less than half the room of the text alone, and queries are answered no more slowly.
The paper describes the coding methods and reports on a collection of two gigabytes.</abstract>
<keyword>KEY WORDS Text retrieval Data compression Inverted files</keyword>
<intro>INTRODUCTION</intro>
</header>
