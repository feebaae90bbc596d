<document>
<title>Handbook of the Town Archive</title>
<section>
<title>Purpose</title>
<paragraph>The archive keeps the records of the council and lends them to readers. This handbook says how a record is taken in, where it is shelved, and who may see it. It replaces all earlier notices.<footnote><paragraph>They are kept in the <italic>Red Folder</italic>.</paragraph></footnote></paragraph>
<paragraph>The rules in <cross-reference linkend="lending">section 3</cross-reference> apply to <bold>all</bold> staff, and to <underline>volunteers</underline> as well.</paragraph>
<note>
<paragraph><bold>Note:</bold> The reading room is closed on Mondays.</paragraph>
</note>
<paragraph>There are three kinds of record:</paragraph>
<bullet-list>
<item><paragraph>minutes and agendas</paragraph></item>
<item><paragraph>maps, of two sorts</paragraph>
<numbered-list>
<item><paragraph>drawn</paragraph></item>
<item><paragraph>printed</paragraph></item>
</numbered-list></item>
<item><paragraph>letters</paragraph></item>
</bullet-list>
</section>
<section>
<title>Taking records in</title>
<section>
<title>Inspection</title>
<paragraph>Look for damp and insects before a box enters the building.</paragraph>
<numbered-list>
<item><paragraph>Put on gloves.</paragraph></item>
<item><paragraph>Open the box <italic>outdoors</italic>.</paragraph></item>
<item><paragraph>Write down what you find.</paragraph>
<bullet-list>
<item><paragraph>mould</paragraph></item>
<item><paragraph>loose seals</paragraph></item>
</bullet-list></item>
<item><paragraph>Sign the form.</paragraph></item>
</numbered-list>
<warning>
<paragraph><bold>WARNING:</bold> Mould harms the lungs. Wear a mask.</paragraph>
</warning>
<figure id="binding">
<caption>Figure 1: A damaged binding</caption>
<image href="binding.jpg"/>
</figure>
<paragraph>Damage like that in <cross-reference linkend="binding">Figure 1</cross-reference> goes to the bindery.</paragraph>
<sidebar>
<title><italic>History</italic> The great flood</title>
<paragraph>The cellar stood under water for a week, and a third of the deeds were lost.</paragraph>
<paragraph>Since then nothing is stored below ground.</paragraph>
</sidebar>
</section>
<section>
<title>Numbering</title>
<paragraph>Every box gets a code such as <code>TC/14/3</code>, which the catalogue reads from a file:</paragraph>
<code-block>series = TC
next = 15</code-block>
<table>
<caption>Table 1: The series</caption>
<table-head>
<row><header-cell>Series</header-cell><header-cell>Holds</header-cell><header-cell>Shelf</header-cell></row>
</table-head>
<table-body>
<row><cell>TC</cell><cell>Council minutes</cell><cell>1–12</cell></row>
<row><cell>MP</cell><cell>
<paragraph>Maps.</paragraph>
<paragraph>Large ones lie flat.</paragraph>
</cell><cell>13</cell></row>
<row><cell colspan="2">Not yet sorted</cell><cell>20</cell></row>
</table-body>
</table>
<section>
<title>Old codes</title>
<paragraph>Codes from before the move begin with a letter.</paragraph>
<example>
<caption>Example 1. An old code</caption>
<code-block>K-7 (cellar)</code-block>
</example>
</section>
<section>
<title>Labels</title>
<figure>
<caption>Figure 2. Where the label goes</caption>
<image href="label.png"/>
</figure>
<paragraph>Use pencil.</paragraph>
<sidebar>
<title>Paper and glue</title>
<paragraph>Only starch paste may touch a record.</paragraph>
</sidebar>
<sidebar>
<title><italic>Suppliers</italic> Where to order</title>
<paragraph>The list hangs beside the door, with the prices of last year.</paragraph>
</sidebar>
</section>
</section>
</section>
<section id="lending">
<title>Lending</title>
<paragraph>As the first archivist wrote:</paragraph>
<quotation>
<paragraph>A record that nobody may read might as well have burned.</paragraph>
</quotation>
<table>
<table-body>
<row><cell>Readers</cell><cell>two boxes a day</cell></row>
<row><cell>Schools</cell><cell>by appointment</cell></row>
</table-body>
</table>
<caution>
<paragraph><bold>Caution:</bold> Seals crack in the cold.</paragraph>
</caution>
<paragraph>Town Archive
4 Mill Lane
Northbridge</paragraph>
<table>
<table-head>
<row><header-cell>Day</header-cell><header-cell>Hours</header-cell></row>
</table-head>
<table-body>
<row><cell>Tuesday</cell><cell>9–17</cell></row>
<row><cell>Friday</cell><cell>9–12</cell></row>
</table-body>
</table>
<image href="crest.png"/>
</section>
</document>
