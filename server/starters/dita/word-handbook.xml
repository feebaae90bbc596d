<topic id="topic1">
<title>Handbook of the Town Archive</title>
<topic id="topic2">
<title>Purpose</title>
<body>
<p>The archive keeps the records of the council and lends them to readers. This handbook says how a record is taken in, where it is shelved, and who may see it. It replaces all earlier notices.<fn>They are kept in the <i>Red Folder</i>.</fn></p>
<p>The rules in <xref href="#lending">section 3</xref> apply to <b>all</b> staff, and to <u>volunteers</u> as well.</p>
<note><b>Note:</b> The reading room is closed on Mondays.</note>
<p>There are three kinds of record:</p>
<ul>
<li>minutes and agendas</li>
<li>maps, of two sorts
<ol>
<li>drawn</li>
<li>printed</li>
</ol></li>
<li>letters</li>
</ul>
</body>
</topic>
<topic id="topic3">
<title>Taking records in</title>
<topic id="topic4">
<title>Inspection</title>
<body>
<p>Look for damp and insects before a box enters the building.</p>
<ol>
<li>Put on gloves.</li>
<li>Open the box <i>outdoors</i>.</li>
<li>Write down what you find.
<ul>
<li>mould</li>
<li>loose seals</li>
</ul></li>
<li>Sign the form.</li>
</ol>
<note type="warning"><b>WARNING:</b> Mould harms the lungs. Wear a mask.</note>
<fig id="binding">
<title>Figure 1: A damaged binding</title>
<image href="binding.jpg" placement="break"/>
</fig>
<p>Damage like that in <xref href="#topic4/binding">Figure 1</xref> goes to the bindery.</p>
<note>
<p><b><i>History</i> The great flood</b></p>
<p>The cellar stood under water for a week, and a third of the deeds were lost.</p>
<p>Since then nothing is stored below ground.</p>
</note>
</body>
</topic>
<topic id="topic5">
<title>Numbering</title>
<body>
<p>Every box gets a code such as <codeph>TC/14/3</codeph>, which the catalogue reads from a file:</p>
<codeblock>series = TC
next = 15</codeblock>
<table>
<title>Table 1: The series</title>
<tgroup cols="3">
<colspec colname="c1"/><colspec colname="c2"/><colspec colname="c3"/>
<thead>
<row><entry>Series</entry><entry>Holds</entry><entry>Shelf</entry></row>
</thead>
<tbody>
<row><entry>TC</entry><entry>Council minutes</entry><entry>1–12</entry></row>
<row><entry>MP</entry><entry>
<p>Maps.</p>
<p>Large ones lie flat.</p>
</entry><entry>13</entry></row>
<row><entry namest="c1" nameend="c2">Not yet sorted</entry><entry>20</entry></row>
</tbody>
</tgroup>
</table>
</body>
<topic id="topic6">
<title>Old codes</title>
<body>
<p>Codes from before the move begin with a letter.</p>
<fig>
<title>Example 1. An old code</title>
<codeblock>K-7 (cellar)</codeblock>
</fig>
</body>
</topic>
<topic id="topic7">
<title>Labels</title>
<body>
<fig>
<title>Figure 2. Where the label goes</title>
<image href="label.png" placement="break"/>
</fig>
<p>Use pencil.</p>
<note>
<p><b>Paper and glue</b></p>
<p>Only starch paste may touch a record.</p>
</note>
<note>
<p><b><i>Suppliers</i> Where to order</b></p>
<p>The list hangs beside the door, with the prices of last year.</p>
</note>
</body>
</topic>
</topic>
</topic>
<topic id="lending">
<title>Lending</title>
<body>
<p>As the first archivist wrote:</p>
<lq>A record that nobody may read might as well have burned.</lq>
<table>
<tgroup cols="2">
<tbody>
<row><entry>Readers</entry><entry>two boxes a day</entry></row>
<row><entry>Schools</entry><entry>by appointment</entry></row>
</tbody>
</tgroup>
</table>
<note type="caution"><b>Caution:</b> Seals crack in the cold.</note>
<p>Town Archive
4 Mill Lane
Northbridge</p>
<table>
<tgroup cols="2">
<thead>
<row><entry>Day</entry><entry>Hours</entry></row>
</thead>
<tbody>
<row><entry>Tuesday</entry><entry>9–17</entry></row>
<row><entry>Friday</entry><entry>9–12</entry></row>
</tbody>
</tgroup>
</table>
<image href="crest.png" placement="break"/>
</body>
</topic>
</topic>
