<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt><title>A First Program for the <code>plot</code> Tool</title></titleStmt>
<publicationStmt><p/></publicationStmt>
<sourceDesc><p/></sourceDesc>
</fileDesc>
</teiHeader>
<text>
<body>
<p><hi rend="bold">plot</hi> draws charts. Its settings live in <code>~/.plotrc</code> or under <code>/usr/share/plot/</code>, and its examples in <code>demo/bars.py</code>. Values such as <code>true</code>, <code>0.5</code> and <code>-w</code> need no quotes, but <code>title=<hi rend="italic">text</hi></code> does.</p>
<div>
<head>Drawing</head>
<p>Run <hi rend="bold">plot <hi rend="italic">file</hi></hi>, with your numbers, or <hi rend="bold">plot -o <hi rend="italic">picture</hi> <hi rend="italic">file</hi></hi> to save the chart as <code>chart.png</code>.</p>
<eg xml:space="preserve">$ <code>plot rain.txt</code>
Read 12 rows (3 columns).
Warning: row 7 is empty
$ <code>ls *.png</code>
rain.png</eg>
<eg xml:space="preserve"># <code>plot --check</code>
[...]
# <code>exit</code></eg>
<p>The same from a program:</p>
<figure>
<head>Example 1. The file <code>bars.py</code></head>
<eg xml:space="preserve">import plot

# Draw one bar for each month.
chart = plot.bars(read("rain.txt"), width=0.8)
if chart.empty: exit(1)
chart.save("/tmp/rain.png")</eg>
</figure>
<figure>
<head>Figure 1. Rain by month</head>
<graphic url="rain.png"/>
</figure>
<note>
<label><hi rend="italic">Aside</hi> Why bars?</label>
<p>They start at <hi rend="italic">zero</hi>, so that their lengths can be compared. Use <code>lines</code> otherwise.</p>
<eg xml:space="preserve">$ <code>plot --lines</code></eg>
</note>
<figure>
<head>Figure 2. The same as lines</head>
<graphic url="lines.png"/>
</figure>
</div>
<div>
<head>Options and their values</head>
<list rend="bulleted">
<item><code>width</code>: of a bar, from <code>0</code> to <code>1</code>.</item>
<item><code>colours.txt</code>: one colour to a line.
<list rend="numbered">
<item>the bars</item>
<item>the frame</item>
</list></item>
<item>
<p><hi rend="bold">plot -h</hi> lists the rest.</p>
<eg xml:space="preserve">plot -h</eg>
<p>It pages.</p>
</item>
</list>
<list rend="numbered">
<item>Choose a size.
<list rend="bulleted">
<item>small</item>
</list>
Larger ones come later.</item>
<item>Choose a font.</item>
</list>
<quote>
<p>A chart is a picture of a table.</p>
<p>It should not be more.</p>
</quote>
<p>Ask on <ref target="https://example.org/list">the list</ref>, or read <ref target="https://example.org/faq"><code>FAQ</code></ref>.</p>
<div>
<head>Colours</head>
<table>
<row role="label"><cell>Name</cell><cell>Value</cell></row>
<row><cell>red</cell><cell><code>#c00</code></cell></row>
<row><cell>grey</cell><cell><code>#888</code></cell></row>
</table>
<note type="warning">
<label>Warning</label>
<p>Red and green look alike to many readers.</p>
</note>
<p>Prefer blue.</p>
</div>
</div>
</body>
</text>
</TEI>
