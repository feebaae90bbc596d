<article xmlns:xlink="http://www.w3.org/1999/xlink">
<front>
<article-meta>
<title-group><article-title>A First Program for the <monospace>plot</monospace> Tool</article-title></title-group>
</article-meta>
</front>
<body>
<p><bold>plot</bold> draws charts. Its settings live in <monospace>~/.plotrc</monospace> or under <monospace>/usr/share/plot/</monospace>, and its examples in <monospace>demo/bars.py</monospace>. Values such as <monospace>true</monospace>, <monospace>0.5</monospace> and <monospace>-w</monospace> need no quotes, but <monospace>title=<italic>text</italic></monospace> does.</p>
<sec>
<title>Drawing</title>
<p>Run <bold>plot <italic>file</italic></bold>, with your numbers, or <bold>plot -o <italic>picture</italic> <italic>file</italic></bold> to save the chart as <monospace>chart.png</monospace>.</p>
<preformat>$ <monospace>plot rain.txt</monospace>
Read 12 rows (3 columns).
Warning: row 7 is empty
$ <monospace>ls *.png</monospace>
rain.png</preformat>
<preformat># <monospace>plot --check</monospace>
[...]
# <monospace>exit</monospace></preformat>
<p>The same from a program:</p>
<fig>
<label>Example 1.</label><caption><p>The file <monospace>bars.py</monospace></p></caption>
<preformat>import plot

# Draw one bar for each month.
chart = plot.bars(read("rain.txt"), width=0.8)
if chart.empty: exit(1)
chart.save("/tmp/rain.png")</preformat>
</fig>
<fig>
<label>Figure 1.</label><caption><p>Rain by month</p></caption>
<graphic xlink:href="rain.png"/>
</fig>
<boxed-text>
<caption><title><italic>Aside</italic> Why bars?</title></caption>
<p>They start at <italic>zero</italic>, so that their lengths can be compared. Use <monospace>lines</monospace> otherwise.</p>
<preformat>$ <monospace>plot --lines</monospace></preformat>
</boxed-text>
<fig>
<label>Figure 2.</label><caption><p>The same as lines</p></caption>
<graphic xlink:href="lines.png"/>
</fig>
</sec>
<sec>
<title>Options and their values</title>
<list list-type="bullet">
<list-item><p><monospace>width</monospace>: of a bar, from <monospace>0</monospace> to <monospace>1</monospace>.</p></list-item>
<list-item><p><monospace>colours.txt</monospace>: one colour to a line.</p>
<list list-type="order">
<list-item><p>the bars</p></list-item>
<list-item><p>the frame</p></list-item>
</list></list-item>
<list-item><p><bold>plot -h</bold> lists the rest.</p>
<p><preformat>plot -h</preformat></p>
<p>It pages.</p></list-item>
</list>
<list list-type="order">
<list-item><p>Choose a size.</p>
<list list-type="bullet">
<list-item><p>small</p></list-item>
</list>
<p>Larger ones come later.</p></list-item>
<list-item><p>Choose a font.</p></list-item>
</list>
<disp-quote>
<p>A chart is a picture of a table.</p>
<p>It should not be more.</p>
</disp-quote>
<p>Ask on <ext-link ext-link-type="uri" xlink:href="https://example.org/list">the list</ext-link>, or read <ext-link ext-link-type="uri" xlink:href="https://example.org/faq"><monospace>FAQ</monospace></ext-link>.</p>
<sec>
<title>Colours</title>
<table-wrap>
<table>
<thead>
<tr><th>Name</th><th>Value</th></tr>
</thead>
<tbody>
<tr><td>red</td><td><monospace>#c00</monospace></td></tr>
<tr><td>grey</td><td><monospace>#888</monospace></td></tr>
</tbody>
</table>
</table-wrap>
<boxed-text>
<caption><title>Warning</title></caption>
<p>Red and green look alike to many readers.</p>
</boxed-text>
<p>Prefer blue.</p>
</sec>
</sec>
</body>
</article>
