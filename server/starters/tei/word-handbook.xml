<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt><title>Handbook of the Town Archive</title></titleStmt>
<publicationStmt><p/></publicationStmt>
<sourceDesc><p/></sourceDesc>
</fileDesc>
</teiHeader>
<text>
<body>
<div>
<head>Purpose</head>
<p>The archive keeps the records of the council and lends them to readers. This handbook says how a record is taken in, where it is shelved, and who may see it. It replaces all earlier notices.<note place="foot">They are kept in the <hi rend="italic">Red Folder</hi>.</note></p>
<p>The rules in <ref target="#lending">section 3</ref> apply to <hi rend="bold">all</hi> staff, and to <hi rend="underline">volunteers</hi> as well.</p>
<note type="note">
<p><hi rend="bold">Note:</hi> The reading room is closed on Mondays.</p>
</note>
<p>There are three kinds of record:</p>
<list rend="bulleted">
<item>minutes and agendas</item>
<item>maps, of two sorts
<list rend="numbered">
<item>drawn</item>
<item>printed</item>
</list></item>
<item>letters</item>
</list>
</div>
<div>
<head>Taking records in</head>
<div>
<head>Inspection</head>
<p>Look for damp and insects before a box enters the building.</p>
<list rend="numbered">
<item>Put on gloves.</item>
<item>Open the box <hi rend="italic">outdoors</hi>.</item>
<item>Write down what you find.
<list rend="bulleted">
<item>mould</item>
<item>loose seals</item>
</list></item>
<item>Sign the form.</item>
</list>
<note type="warning">
<p><hi rend="bold">WARNING:</hi> Mould harms the lungs. Wear a mask.</p>
</note>
<figure xml:id="binding">
<head>Figure 1: A damaged binding</head>
<graphic url="binding.jpg"/>
</figure>
<p>Damage like that in <ref target="#binding">Figure 1</ref> goes to the bindery.</p>
<note>
<label><hi rend="italic">History</hi> The great flood</label>
<p>The cellar stood under water for a week, and a third of the deeds were lost.</p>
<p>Since then nothing is stored below ground.</p>
</note>
</div>
<div>
<head>Numbering</head>
<p>Every box gets a code such as <code>TC/14/3</code>, which the catalogue reads from a file:</p>
<eg xml:space="preserve">series = TC
next = 15</eg>
<table>
<head>Table 1: The series</head>
<row role="label"><cell>Series</cell><cell>Holds</cell><cell>Shelf</cell></row>
<row><cell>TC</cell><cell>Council minutes</cell><cell>1–12</cell></row>
<row><cell>MP</cell><cell>
<p>Maps.</p>
<p>Large ones lie flat.</p>
</cell><cell>13</cell></row>
<row><cell cols="2">Not yet sorted</cell><cell>20</cell></row>
</table>
<div>
<head>Old codes</head>
<p>Codes from before the move begin with a letter.</p>
<figure>
<head>Example 1. An old code</head>
<eg xml:space="preserve">K-7 (cellar)</eg>
</figure>
</div>
<div>
<head>Labels</head>
<figure>
<head>Figure 2. Where the label goes</head>
<graphic url="label.png"/>
</figure>
<p>Use pencil.</p>
<note>
<label>Paper and glue</label>
<p>Only starch paste may touch a record.</p>
</note>
<note>
<label><hi rend="italic">Suppliers</hi> Where to order</label>
<p>The list hangs beside the door, with the prices of last year.</p>
</note>
</div>
</div>
</div>
<div xml:id="lending">
<head>Lending</head>
<p>As the first archivist wrote:</p>
<quote>
<p>A record that nobody may read might as well have burned.</p>
</quote>
<table>
<row><cell>Readers</cell><cell>two boxes a day</cell></row>
<row><cell>Schools</cell><cell>by appointment</cell></row>
</table>
<note type="caution">
<p><hi rend="bold">Caution:</hi> Seals crack in the cold.</p>
</note>
<p>Town Archive<lb/>4 Mill Lane<lb/>Northbridge</p>
<table>
<row role="label"><cell>Day</cell><cell>Hours</cell></row>
<row><cell>Tuesday</cell><cell>9–17</cell></row>
<row><cell>Friday</cell><cell>9–12</cell></row>
</table>
<figure><graphic url="crest.png"/></figure>
</div>
</body>
</text>
</TEI>
