<document>
<title>A First Program for the <code>plot</code> Tool</title>
<paragraph><bold>plot</bold> draws charts. Its settings live in <code>~/.plotrc</code> or under <code>/usr/share/plot/</code>, and its examples in <code>demo/bars.py</code>. Values such as <code>true</code>, <code>0.5</code> and <code>-w</code> need no quotes, but <code>title=<italic>text</italic></code> does.</paragraph>
<section>
<title>Drawing</title>
<paragraph>Run <bold>plot <italic>file</italic></bold>, with your numbers, or <bold>plot -o <italic>picture</italic> <italic>file</italic></bold> to save the chart as <code>chart.png</code>.</paragraph>
<code-block>$ <code>plot rain.txt</code>
Read 12 rows (3 columns).
Warning: row 7 is empty
$ <code>ls *.png</code>
rain.png</code-block>
<code-block># <code>plot --check</code>
[...]
# <code>exit</code></code-block>
<paragraph>The same from a program:</paragraph>
<example>
<caption>Example 1. The file <code>bars.py</code></caption>
<code-block>import plot

# Draw one bar for each month.
chart = plot.bars(read("rain.txt"), width=0.8)
if chart.empty: exit(1)
chart.save("/tmp/rain.png")</code-block>
</example>
<figure>
<caption>Figure 1. Rain by month</caption>
<image href="rain.png"/>
</figure>
<sidebar>
<title><italic>Aside</italic> Why bars?</title>
<paragraph>They start at <italic>zero</italic>, so that their lengths can be compared. Use <code>lines</code> otherwise.</paragraph>
<code-block>$ <code>plot --lines</code></code-block>
</sidebar>
<figure>
<caption>Figure 2. The same as lines</caption>
<image href="lines.png"/>
</figure>
</section>
<section>
<title>Options and their values</title>
<bullet-list>
<item><paragraph><code>width</code>: of a bar, from <code>0</code> to <code>1</code>.</paragraph></item>
<item><paragraph><code>colours.txt</code>: one colour to a line.</paragraph>
<numbered-list>
<item><paragraph>the bars</paragraph></item>
<item><paragraph>the frame</paragraph></item>
</numbered-list></item>
<item><paragraph><bold>plot -h</bold> lists the rest.</paragraph>
<code-block>plot -h</code-block>
<paragraph>It pages.</paragraph></item>
</bullet-list>
<numbered-list>
<item><paragraph>Choose a size.</paragraph>
<bullet-list>
<item><paragraph>small</paragraph></item>
</bullet-list>
<paragraph>Larger ones come later.</paragraph></item>
<item><paragraph>Choose a font.</paragraph></item>
</numbered-list>
<quotation>
<paragraph>A chart is a picture of a table.</paragraph>
<paragraph>It should not be more.</paragraph>
</quotation>
<paragraph>Ask on <link href="https://example.org/list">the list</link>, or read <link href="https://example.org/faq"><code>FAQ</code></link>.</paragraph>
<section>
<title>Colours</title>
<table>
<table-head>
<row><header-cell>Name</header-cell><header-cell>Value</header-cell></row>
</table-head>
<table-body>
<row><cell>red</cell><cell><code>#c00</code></cell></row>
<row><cell>grey</cell><cell><code>#888</code></cell></row>
</table-body>
</table>
<warning>
<title>Warning</title>
<paragraph>Red and green look alike to many readers.</paragraph>
</warning>
<paragraph>Prefer blue.</paragraph>
</section>
</section>
</document>
