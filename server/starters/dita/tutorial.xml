<topic id="topic1">
<title>A First Program for the <codeph>plot</codeph> Tool</title>
<body>
<p><b>plot</b> draws charts. Its settings live in <filepath>~/.plotrc</filepath> or under <filepath>/usr/share/plot/</filepath>, and its examples in <filepath>demo/bars.py</filepath>. Values such as <codeph>true</codeph>, <codeph>0.5</codeph> and <codeph>-w</codeph> need no quotes, but <codeph>title=<i>text</i></codeph> does.</p>
</body>
<topic id="topic2">
<title>Drawing</title>
<body>
<p>Run <b>plot <i>file</i></b>, with your numbers, or <b>plot -o <i>picture</i> <i>file</i></b> to save the chart as <filepath>chart.png</filepath>.</p>
<codeblock>$ <b>plot rain.txt</b>
Read 12 rows (3 columns).
Warning: row 7 is empty
$ <b>ls *.png</b>
rain.png</codeblock>
<codeblock># <b>plot --check</b>
[...]
# <b>exit</b></codeblock>
<p>The same from a program:</p>
<fig>
<title>Example 1. The file <filepath>bars.py</filepath></title>
<codeblock>import plot

# Draw one bar for each month.
chart = plot.bars(read("rain.txt"), width=0.8)
if chart.empty: exit(1)
chart.save("/tmp/rain.png")</codeblock>
</fig>
<fig>
<title>Figure 1. Rain by month</title>
<image href="rain.png" placement="break"/>
</fig>
<note>
<p><b><i>Aside</i> Why bars?</b></p>
<p>They start at <i>zero</i>, so that their lengths can be compared. Use <codeph>lines</codeph> otherwise.</p>
<codeblock>$ <b>plot --lines</b></codeblock>
</note>
<fig>
<title>Figure 2. The same as lines</title>
<image href="lines.png" placement="break"/>
</fig>
</body>
</topic>
<topic id="topic3">
<title>Options and their values</title>
<body>
<ul>
<li><codeph>width</codeph>: of a bar, from <codeph>0</codeph> to <codeph>1</codeph>.</li>
<li><filepath>colours.txt</filepath>: one colour to a line.
<ol>
<li>the bars</li>
<li>the frame</li>
</ol></li>
<li>
<p><b>plot -h</b> lists the rest.</p>
<codeblock>plot -h</codeblock>
<p>It pages.</p>
</li>
</ul>
<ol>
<li>Choose a size.
<ul>
<li>small</li>
</ul>
Larger ones come later.</li>
<li>Choose a font.</li>
</ol>
<lq>
<p>A chart is a picture of a table.</p>
<p>It should not be more.</p>
</lq>
<p>Ask on <xref href="https://example.org/list" scope="external" format="html">the list</xref>, or read <xref href="https://example.org/faq" scope="external" format="html"><codeph>FAQ</codeph></xref>.</p>
</body>
<topic id="topic4">
<title>Colours</title>
<body>
<table>
<tgroup cols="2">
<thead>
<row><entry>Name</entry><entry>Value</entry></row>
</thead>
<tbody>
<row><entry>red</entry><entry><codeph>#c00</codeph></entry></row>
<row><entry>grey</entry><entry><codeph>#888</codeph></entry></row>
</tbody>
</tgroup>
</table>
<note type="warning">
<p><b>Warning</b></p>
<p>Red and green look alike to many readers.</p>
</note>
<p>Prefer blue.</p>
</body>
</topic>
</topic>
</topic>
