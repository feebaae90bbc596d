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
<div>
<head>Before the meeting</head>
<p>The agenda is in <code>/srv/club/agenda.txt</code>, and the last minutes are in <code>minutes.pdf</code>. Set <code>quorum</code> to <code>12</code>, or pass <code>--no-vote</code>.</p>
<list rend="bulleted">
<item>Book the hall.</item>
<item>Print the <hi rend="bold">agenda</hi>.</item>
<item>Bring the key.</item>
</list>
<p>Then, in this order:</p>
<list rend="numbered">
<item>Unlock the door.</item>
<item>Put out the chairs.</item>
</list>
<p><hi rend="bold">Time:</hi> half past seven.</p>
<p><hi rend="bold">Place</hi>: the upper room.</p>
<p>Website: <ref target="https://example.org/club">example.org/club</ref></p>
<p><hi rend="bold">Guests are welcome.</hi> They may speak, but they may <hi rend="bold"><hi rend="italic">not</hi> vote</hi>, and they sit at the <hi rend="bold">far end of the room</hi>.</p>
<div>
<head>Seating <hi rend="italic">plan</hi></head>
<figure><graphic url="room.png"/></figure>
<figure><graphic url="stage.png"/></figure>
<p>Both are drawn to scale.</p>
<table>
<row role="label"><cell>Sign</cell><cell>Means</cell></row>
<row><cell><graphic url="exit.png"/></cell><cell>A way out</cell></row>
<row><cell><graphic url="aid.png"/></cell><cell>First aid <graphic url="box.png"/></cell></row>
</table>
<p><hi rend="italic">Nobody may block a door.</hi></p>
<div>
<head>Spare chairs</head>
<list rend="bulleted">
<item>Ten are in the cellar.</item>
</list>
</div>
</div>
<div>
<head>Papers</head>
<list rend="numbered">
<item>Agenda
<list rend="numbered">
<item>with the reports</item>
</list></item>
<item>Accounts
<list rend="numbered">
<item>last year</item>
<item>this year</item>
</list></item>
<item>Letters
<list rend="bulleted">
<item>from the council</item>
</list></item>
</list>
<p>The rest can wait until the autumn.</p>
<list rend="numbered">
<item>Rules</item>
<item>Any other business</item>
</list>
<list rend="bulleted">
<item>For the chair
<list rend="bulleted">
<item>the gavel
<list rend="bulleted">
<item>and its block</item>
</list></item>
<item>a glass</item>
</list></item>
<item>For the clerk
<list rend="numbered">
<item>a pen</item>
<item>the book</item>
</list></item>
<item>For guests</item>
</list>
</div>
</div>
<div>
<head>During the meeting</head>
<p>See <ref target="https://example.org/rules">Part 2, <hi rend="italic">Voting</hi></ref> and <ref target="https://example.org/terms"><hi rend="italic">Terms</hi> of office</ref>, or <ref target="#after">the last <hi rend="italic">section</hi></ref>. The <hi rend="italic">chair</hi> has a casting vote, by <hi rend="italic">Rule 9 of the <hi rend="bold">old</hi> charter</hi>.</p>
<figure>
<head>Example 2. Counting the votes</head>
<eg xml:space="preserve">$ <code>count <hi rend="italic">motion</hi></code>
for:     14 (58%)
against: 10, see /tmp/votes.txt
$ <code>count --all</code></eg>
</figure>
<note>
<label><hi rend="italic">Custom</hi> The toast</label>
<p>It is drunk standing.</p>
</note>
<eg xml:space="preserve">[votes]
secret = yes; ties = "chair"</eg>
<p><hi rend="bold">Silence, please</hi></p>
<table>
<head>Table 2 Results</head>
<row><cell><hi rend="bold">Motion</hi></cell><cell><hi rend="italic">Carried</hi></cell></row>
<row><cell>New roof</cell><cell>
<list rend="bulleted">
<item>yes</item>
<item>by four votes</item>
</list>
</cell></row>
</table>
<note type="tip">
<p><hi rend="bold">Tip</hi>: Count twice.</p>
</note>
</div>
<div>
<head>Money</head>
<p><hi rend="bold">Fees</hi></p>
<table>
<row role="label"><cell>Member</cell><cell>Pays</cell></row>
<row><cell>adult</cell><cell>20</cell></row>
<row><cell>child</cell><cell>5</cell></row>
</table>
<p>The fee for year <hi rend="italic">n</hi> is <hi rend="italic">f<hi rend="subscript">n</hi></hi>, in pounds.</p>
<div>
<head>Stamps</head>
<p><hi rend="bold">Description:</hi></p>
<p>They come as <graphic url="one.png"/><graphic url="two.png"/> <graphic url="three.png"/> on a sheet.</p>
<p><hi rend="bold">Samples</hi></p>
<figure><graphic url="sheet.png"/></figure>
<p>Ask the clerk.</p>
</div>
<div>
<head>Debts</head>
<p><hi rend="bold">Summary</hi></p>
<p>There are none.</p>
</div>
</div>
<div xml:id="after">
<head>Afterwards</head>
<p>Lock up, and take the key back by 1<hi rend="superscript">st</hi> light.<note place="foot">Or post it.</note></p>
<figure>
<head>Figure 3. The key box</head>
<graphic url="keys.png"/>
</figure>
<p>Typed by the clerk.</p>
</div>
</body>
</text>
</TEI>
