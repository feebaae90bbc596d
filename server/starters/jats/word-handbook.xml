<article xmlns:xlink="http://www.w3.org/1999/xlink">
<front>
<article-meta>
<title-group><article-title>Handbook of the Town Archive</article-title></title-group>
</article-meta>
</front>
<body>
<sec>
<title>Purpose</title>
<p>The archive keeps the records of the council and lends them to readers. This handbook says how a record is taken in, where it is shelved, and who may see it. It replaces all earlier notices.<fn><p>They are kept in the <italic>Red Folder</italic>.</p></fn></p>
<p>The rules in <xref ref-type="sec" rid="lending">section 3</xref> apply to <bold>all</bold> staff, and to <underline>volunteers</underline> as well.</p>
<boxed-text>
<p><bold>Note:</bold> The reading room is closed on Mondays.</p>
</boxed-text>
<p>There are three kinds of record:</p>
<list list-type="bullet">
<list-item><p>minutes and agendas</p></list-item>
<list-item><p>maps, of two sorts</p>
<list list-type="order">
<list-item><p>drawn</p></list-item>
<list-item><p>printed</p></list-item>
</list></list-item>
<list-item><p>letters</p></list-item>
</list>
</sec>
<sec>
<title>Taking records in</title>
<sec>
<title>Inspection</title>
<p>Look for damp and insects before a box enters the building.</p>
<list list-type="order">
<list-item><p>Put on gloves.</p></list-item>
<list-item><p>Open the box <italic>outdoors</italic>.</p></list-item>
<list-item><p>Write down what you find.</p>
<list list-type="bullet">
<list-item><p>mould</p></list-item>
<list-item><p>loose seals</p></list-item>
</list></list-item>
<list-item><p>Sign the form.</p></list-item>
</list>
<boxed-text>
<p><bold>WARNING:</bold> Mould harms the lungs. Wear a mask.</p>
</boxed-text>
<fig id="binding">
<label>Figure 1:</label><caption><p>A damaged binding</p></caption>
<graphic xlink:href="binding.jpg"/>
</fig>
<p>Damage like that in <xref ref-type="fig" rid="binding">Figure 1</xref> goes to the bindery.</p>
<boxed-text>
<caption><title><italic>History</italic> The great flood</title></caption>
<p>The cellar stood under water for a week, and a third of the deeds were lost.</p>
<p>Since then nothing is stored below ground.</p>
</boxed-text>
</sec>
<sec>
<title>Numbering</title>
<p>Every box gets a code such as <monospace>TC/14/3</monospace>, which the catalogue reads from a file:</p>
<preformat>series = TC
next = 15</preformat>
<table-wrap>
<label>Table 1:</label><caption><p>The series</p></caption>
<table>
<thead>
<tr><th>Series</th><th>Holds</th><th>Shelf</th></tr>
</thead>
<tbody>
<tr><td>TC</td><td>Council minutes</td><td>1–12</td></tr>
<tr><td>MP</td><td>
<p>Maps.</p>
<p>Large ones lie flat.</p>
</td><td>13</td></tr>
<tr><td colspan="2">Not yet sorted</td><td>20</td></tr>
</tbody>
</table>
</table-wrap>
<sec>
<title>Old codes</title>
<p>Codes from before the move begin with a letter.</p>
<fig>
<label>Example 1.</label><caption><p>An old code</p></caption>
<preformat>K-7 (cellar)</preformat>
</fig>
</sec>
<sec>
<title>Labels</title>
<fig>
<label>Figure 2.</label><caption><p>Where the label goes</p></caption>
<graphic xlink:href="label.png"/>
</fig>
<p>Use pencil.</p>
<boxed-text>
<caption><title>Paper and glue</title></caption>
<p>Only starch paste may touch a record.</p>
</boxed-text>
<boxed-text>
<caption><title><italic>Suppliers</italic> Where to order</title></caption>
<p>The list hangs beside the door, with the prices of last year.</p>
</boxed-text>
</sec>
</sec>
</sec>
<sec id="lending">
<title>Lending</title>
<p>As the first archivist wrote:</p>
<disp-quote>
<p>A record that nobody may read might as well have burned.</p>
</disp-quote>
<table-wrap>
<table>
<tbody>
<tr><td>Readers</td><td>two boxes a day</td></tr>
<tr><td>Schools</td><td>by appointment</td></tr>
</tbody>
</table>
</table-wrap>
<boxed-text>
<p><bold>Caution:</bold> Seals crack in the cold.</p>
</boxed-text>
<p>Town Archive
4 Mill Lane
Northbridge</p>
<table-wrap>
<table>
<thead>
<tr><th>Day</th><th>Hours</th></tr>
</thead>
<tbody>
<tr><td>Tuesday</td><td>9–17</td></tr>
<tr><td>Friday</td><td>9–12</td></tr>
</tbody>
</table>
</table-wrap>
<graphic xlink:href="crest.png"/>
</sec>
</body>
</article>
