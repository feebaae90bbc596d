<topic id="topic1">
<title/>
<body>
<p>Dear members, here is the news of the allotments for this spring.</p>
<ul>
<li>The gate has a new lock.</li>
<li>Water is on again.</li>
</ul>
</body>
<topic id="topic2">
<title>Plots</title>
<body>
<p>Six are free.</p>
<table>
<tgroup cols="2">
<thead>
<row><entry>Plot</entry><entry>Size</entry></row>
</thead>
<tbody>
<row><entry>4</entry><entry>small</entry></row>
<row><entry>9</entry><entry>large</entry></row>
</tbody>
</tgroup>
</table>
</body>
<topic id="topic3">
<title>Waiting list</title>
<body>
<p>It is shorter than last year, when some people waited for <b>eleven</b> months before they could dig.</p>
</body>
</topic>
<topic id="topic4">
<title>Fees</title>
<body>
<p>They stay as they were.</p>
<note>Note: Pay by the end of May.</note>
</body>
</topic>
</topic>
<topic id="topic5">
<title>Events</title>
<body>
<p><b>All are welcome.</b></p>
<ol>
<li>Seed swap</li>
<li>Open day</li>
</ol>
<fig>
<title>Fig. 1. Last year’s open day</title>
<image href="day.jpg" placement="break"/>
</fig>
<note type="tip"><b>Tip:</b> Bring boots.</note>
</body>
</topic>
<topic id="topic6">
<title>Thanks</title>
<body>
<p>With good wishes from the committee</p>
</body>
</topic>
</topic>
