<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt><title/></titleStmt>
<publicationStmt><p/></publicationStmt>
<sourceDesc><p/></sourceDesc>
</fileDesc>
</teiHeader>
<text>
<body>
<p>Dear members, here is the news of the allotments for this spring.</p>
<list rend="bulleted">
<item>The gate has a new lock.</item>
<item>Water is on again.</item>
</list>
<div>
<head>Plots</head>
<p>Six are free.</p>
<table>
<row role="label"><cell>Plot</cell><cell>Size</cell></row>
<row><cell>4</cell><cell>small</cell></row>
<row><cell>9</cell><cell>large</cell></row>
</table>
<div>
<head>Waiting list</head>
<p>It is shorter than last year, when some people waited for <hi rend="bold">eleven</hi> months before they could dig.</p>
</div>
<div>
<head>Fees</head>
<p>They stay as they were.</p>
<note type="note">
<p>Note: Pay by the end of May.</p>
</note>
</div>
</div>
<div>
<head>Events</head>
<p><hi rend="bold">All are welcome.</hi></p>
<list rend="numbered">
<item>Seed swap</item>
<item>Open day</item>
</list>
<figure>
<head>Fig. 1. Last year’s open day</head>
<graphic url="day.jpg"/>
</figure>
<note type="tip">
<p><hi rend="bold">Tip:</hi> Bring boots.</p>
</note>
</div>
<div>
<head>Thanks</head>
<p>With good wishes from the committee</p>
</div>
</body>
</text>
</TEI>
