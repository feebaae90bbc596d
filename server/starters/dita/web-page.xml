<topic id="topic1">
<title>Keeping a Weather Station</title>
<shortdesc>A small station measures wind, rain and temperature at one place.</shortdesc>
<body>
<p>This guide is for the people who look after one. It covers the mast, the logger and the files that the logger writes, and it assumes <i>no</i> earlier training. See <xref href="#siting">Choosing a site</xref> first.</p>
</body>
<topic id="siting">
<title>Choosing a site</title>
<body>
<p>Trees and walls disturb the wind.<fn>A hedge counts as a wall.</fn> Put the mast in the open, at least <b>ten metres</b> from anything taller than itself, as the <xref href="https://example.org/siting" scope="external" format="html">siting rules</xref> ask.</p>
<ul>
<li>Level ground</li>
<li>Short grass
<ul>
<li>mown in summer</li>
<li>never watered</li>
</ul></li>
<li>A fence with a <b>locked</b> gate</li>
</ul>
<note type="warning">Never raise the mast near a power line.</note>
<fig id="mast">
<title>Figure 1. The mast and its stays</title>
<image href="mast.png" placement="break"><alt>A mast held by three stays</alt></image>
</fig>
</body>
<topic id="topic3">
<title>Soil</title>
<body>
<p>Clay holds more H<sub>2</sub>O than sand. A plot of 4 m<sup>2</sup> is enough, laid out as in <xref href="#siting/mast">Figure 1</xref>.</p>
</body>
<topic id="topic4">
<title>Frost</title>
<body>
<p>Bury the cable below the frost line.</p>
<note>
<p>The depth varies from valley to valley.</p>
<p>Ask a neighbour.</p>
</note>
</body>
</topic>
<topic id="topic5">
<title>Drainage</title>
<body>
<lq>Water finds every joint that you forgot to seal.</lq>
</body>
</topic>
</topic>
<topic id="topic6">
<title>Power</title>
<body>
<ol>
<li>Fix the panel to the mast.</li>
<li>
<p>Connect the leads:</p>
<ol>
<li>red to the battery</li>
<li>black to the frame</li>
</ol>
<p>Check the lamp.</p>
</li>
<li>Start the logger with <codeph>logger start</codeph>.
<codeblock>$ <b>logger start</b>
ready</codeblock></li>
</ol>
<note>
<p><b>Why a panel?</b></p>
<p>Mains cable is costly to lay, and it draws lightning.</p>
</note>
</body>
</topic>
</topic>
<topic id="topic7">
<title>Reading the data</title>
<body>
<p>Each line of <filepath>day.csv</filepath> is one reading. Give <codeph>--since <i>date</i></codeph> to see only the later ones.</p>
<codeblock>time,wind,rain
06:00,3.1,0
06:10,2.8,0.2</codeblock>
<dl>
<dlentry><dt>wind</dt><dd>The mean speed over ten minutes.</dd></dlentry>
<dlentry><dt><codeph>rain</codeph></dt><dd>
<p>What fell since the last line.</p>
<p>Snow counts when it melts.</p>
</dd></dlentry>
<dlentry><dt>gust</dt><dd>The highest speed.</dd></dlentry>
</dl>
<table id="limits">
<title>Table 1. Limits of the sensors</title>
<tgroup cols="3">
<colspec colname="c1"/><colspec colname="c2"/><colspec colname="c3"/>
<thead>
<row><entry>Sensor</entry><entry>Range</entry><entry>Error</entry></row>
</thead>
<tbody>
<row><entry morerows="1">Wind</entry><entry>0 to 30</entry><entry>0.3</entry></row>
<row><entry>30 to 60</entry><entry>1.5</entry></row>
<row><entry namest="c1" nameend="c2">Rain, in any amount</entry><entry>2%</entry></row>
<row><entry>Light</entry><entry/><entry><i>unknown</i></entry></row>
</tbody>
</tgroup>
</table>
<p>Values beyond <xref href="#topic7/limits">Table 1</xref> are flagged with <image href="flag.png"><alt>a flag</alt></image> in the viewer.</p>
</body>
</topic>
<topic id="topic8">
<title>Getting help</title>
<body>
<p>Write to <xref href="mailto:help@example.org" scope="external" format="html">help@example.org</xref>, or see <xref href="https://example.org/forum" scope="external" format="html">https://example.org/forum</xref>.</p>
<image href="map.png" placement="break"><alt>The way to the workshop</alt></image>
</body>
</topic>
</topic>
