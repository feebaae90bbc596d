<topic id="topic1">
<title/>
<topic id="topic2">
<title>Before the meeting</title>
<body>
<p>The agenda is in <filepath>/srv/club/agenda.txt</filepath>, and the last minutes are in <filepath>minutes.pdf</filepath>. Set <codeph>quorum</codeph> to <codeph>12</codeph>, or pass <codeph>--no-vote</codeph>.</p>
<ul>
<li>Book the hall.</li>
<li>Print the <b>agenda</b>.</li>
<li>Bring the key.</li>
</ul>
<p>Then, in this order:</p>
<ol>
<li>Unlock the door.</li>
<li>Put out the chairs.</li>
</ol>
<p><b>Time:</b> half past seven.</p>
<p><b>Place</b>: the upper room.</p>
<p>Website: <xref href="https://example.org/club" scope="external" format="html">example.org/club</xref></p>
<p><b>Guests are welcome.</b> They may speak, but they may <b><i>not</i> vote</b>, and they sit at the <b>far end of the room</b>.</p>
</body>
<topic id="topic3">
<title>Seating <i>plan</i></title>
<body>
<image href="room.png" placement="break"/>
<image href="stage.png" placement="break"/>
<p>Both are drawn to scale.</p>
<table>
<tgroup cols="2">
<thead>
<row><entry>Sign</entry><entry>Means</entry></row>
</thead>
<tbody>
<row><entry><image href="exit.png"><alt>exit</alt></image></entry><entry>A way out</entry></row>
<row><entry><image href="aid.png"><alt>cross</alt></image></entry><entry>First aid <image href="box.png"><alt>box</alt></image></entry></row>
</tbody>
</tgroup>
</table>
<p><i>Nobody may block a door.</i></p>
</body>
<topic id="topic4">
<title>Spare chairs</title>
<body>
<ul>
<li>Ten are in the cellar.</li>
</ul>
</body>
</topic>
</topic>
<topic id="topic5">
<title>Papers</title>
<body>
<ol>
<li>Agenda
<ol>
<li>with the reports</li>
</ol></li>
<li>Accounts
<ol>
<li>last year</li>
<li>this year</li>
</ol></li>
<li>Letters
<ul>
<li>from the council</li>
</ul></li>
</ol>
<p>The rest can wait until the autumn.</p>
<ol>
<li>Rules</li>
<li>Any other business</li>
</ol>
<ul>
<li>For the chair
<ul>
<li>the gavel
<ul>
<li>and its block</li>
</ul></li>
<li>a glass</li>
</ul></li>
<li>For the clerk
<ol>
<li>a pen</li>
<li>the book</li>
</ol></li>
<li>For guests</li>
</ul>
</body>
</topic>
</topic>
<topic id="topic6">
<title>During the meeting</title>
<body>
<p>See <xref href="https://example.org/rules" scope="external" format="html">Part 2, <i>Voting</i></xref> and <xref href="https://example.org/terms" scope="external" format="html"><i>Terms</i> of office</xref>, or <xref href="#after">the last <i>section</i></xref>. The <i>chair</i> has a casting vote, by <i>Rule 9 of the <b>old</b> charter</i>.</p>
<fig>
<title>Example 2. Counting the votes</title>
<codeblock>$ <b>count <i>motion</i></b>
for:     14 (58%)
against: 10, see /tmp/votes.txt
$ <b>count --all</b></codeblock>
</fig>
<note>
<p><b><i>Custom</i> The toast</b></p>
<p>It is drunk standing.</p>
</note>
<codeblock>[votes]
secret = yes; ties = "chair"</codeblock>
<p><b>Silence, please</b></p>
<table>
<title>Table 2 Results</title>
<tgroup cols="2">
<tbody>
<row><entry><b>Motion</b></entry><entry><i>Carried</i></entry></row>
<row><entry>New roof</entry><entry>
<ul>
<li>yes</li>
<li>by four votes</li>
</ul>
</entry></row>
</tbody>
</tgroup>
</table>
<note type="tip"><b>Tip</b>: Count twice.</note>
</body>
</topic>
<topic id="topic7">
<title>Money</title>
<body>
<p><b>Fees</b></p>
<table>
<tgroup cols="2">
<thead>
<row><entry>Member</entry><entry>Pays</entry></row>
</thead>
<tbody>
<row><entry>adult</entry><entry>20</entry></row>
<row><entry>child</entry><entry>5</entry></row>
</tbody>
</tgroup>
</table>
<p>The fee for year <i>n</i> is <i>f<sub>n</sub></i>, in pounds.</p>
</body>
<topic id="topic8">
<title>Stamps</title>
<body>
<p><b>Description:</b></p>
<p>They come as <image href="one.png"><alt>one</alt></image><image href="two.png"><alt>two</alt></image> <image href="three.png"><alt>three</alt></image> on a sheet.</p>
<p><b>Samples</b></p>
<image href="sheet.png" placement="break"/>
<p>Ask the clerk.</p>
</body>
</topic>
<topic id="topic9">
<title>Debts</title>
<body>
<p><b>Summary</b></p>
<p>There are none.</p>
</body>
</topic>
</topic>
<topic id="after">
<title>Afterwards</title>
<body>
<p>Lock up, and take the key back by 1<sup>st</sup> light.<fn>Or post it.</fn></p>
<fig>
<title>Figure 3. The key box</title>
<image href="keys.png" placement="break"/>
</fig>
<p>Typed by the clerk.</p>
</body>
</topic>
</topic>
