<article xmlns:xlink="http://www.w3.org/1999/xlink">
<front>
<article-meta>
<title-group><article-title>Keeping a Weather Station</article-title></title-group>
</article-meta>
</front>
<body>
<p>A small station measures wind, rain and temperature at one place.</p>
<p>This guide is for the people who look after one. It covers the mast, the logger and the files that the logger writes, and it assumes <italic>no</italic> earlier training. See <xref ref-type="sec" rid="siting">Choosing a site</xref> first.</p>
<sec id="siting">
<title>Choosing a site</title>
<p>Trees and walls disturb the wind.<fn><p>A hedge counts as a wall.</p></fn> Put the mast in the open, at least <bold>ten metres</bold> from anything taller than itself, as the <ext-link ext-link-type="uri" xlink:href="https://example.org/siting">siting rules</ext-link> ask.</p>
<list list-type="bullet">
<list-item><p>Level ground</p></list-item>
<list-item><p>Short grass</p>
<list list-type="bullet">
<list-item><p>mown in summer</p></list-item>
<list-item><p>never watered</p></list-item>
</list></list-item>
<list-item><p>A fence with a <bold>locked</bold> gate</p></list-item>
</list>
<boxed-text>
<p>Never raise the mast near a power line.</p>
</boxed-text>
<fig id="mast">
<label>Figure 1.</label><caption><p>The mast and its stays</p></caption>
<graphic xlink:href="mast.png"/>
</fig>
<sec>
<title>Soil</title>
<p>Clay holds more H<sub>2</sub>O than sand. A plot of 4 m<sup>2</sup> is enough, laid out as in <xref ref-type="fig" rid="mast">Figure 1</xref>.</p>
<sec>
<title>Frost</title>
<p>Bury the cable below the frost line.</p>
<boxed-text>
<p>The depth varies from valley to valley.</p>
<p>Ask a neighbour.</p>
</boxed-text>
</sec>
<sec>
<title>Drainage</title>
<disp-quote>
<p>Water finds every joint that you forgot to seal.</p>
</disp-quote>
</sec>
</sec>
<sec>
<title>Power</title>
<list list-type="order">
<list-item><p>Fix the panel to the mast.</p></list-item>
<list-item><p>Connect the leads:</p>
<list list-type="order">
<list-item><p>red to the battery</p></list-item>
<list-item><p>black to the frame</p></list-item>
</list>
<p>Check the lamp.</p></list-item>
<list-item><p>Start the logger with <monospace>logger start</monospace>.</p>
<p><preformat>$ <monospace>logger start</monospace>
ready</preformat></p></list-item>
</list>
<boxed-text>
<caption><title>Why a panel?</title></caption>
<p>Mains cable is costly to lay, and it draws lightning.</p>
</boxed-text>
</sec>
</sec>
<sec>
<title>Reading the data</title>
<p>Each line of <monospace>day.csv</monospace> is one reading. Give <monospace>--since <italic>date</italic></monospace> to see only the later ones.</p>
<preformat>time,wind,rain
06:00,3.1,0
06:10,2.8,0.2</preformat>
<def-list>
<def-item><term>wind</term><def><p>The mean speed over ten minutes.</p></def></def-item>
<def-item><term><monospace>rain</monospace></term><def><p>What fell since the last line.</p>
<p>Snow counts when it melts.</p></def></def-item>
<def-item><term>gust</term><def><p>The highest speed.</p></def></def-item>
</def-list>
<table-wrap id="limits">
<label>Table 1.</label><caption><p>Limits of the sensors</p></caption>
<table>
<thead>
<tr><th>Sensor</th><th>Range</th><th>Error</th></tr>
</thead>
<tbody>
<tr><td rowspan="2">Wind</td><td>0 to 30</td><td>0.3</td></tr>
<tr><td>30 to 60</td><td>1.5</td></tr>
<tr><td colspan="2">Rain, in any amount</td><td>2%</td></tr>
<tr><td>Light</td><td/><td><italic>unknown</italic></td></tr>
</tbody>
</table>
</table-wrap>
<p>Values beyond <xref ref-type="table" rid="limits">Table 1</xref> are flagged with <inline-graphic xlink:href="flag.png"/> in the viewer.</p>
</sec>
<sec>
<title>Getting help</title>
<p>Write to <email>help@example.org</email>, or see <ext-link ext-link-type="uri" xlink:href="https://example.org/forum">https://example.org/forum</ext-link>.</p>
<graphic xlink:href="map.png"/>
</sec>
</body>
</article>
