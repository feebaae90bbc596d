<document>
<title>Keeping a Weather Station</title>
<paragraph>A small station measures wind, rain and temperature at one place.</paragraph>
<paragraph>This guide is for the people who look after one. It covers the mast, the logger and the files that the logger writes, and it assumes <italic>no</italic> earlier training. See <cross-reference linkend="siting">Choosing a site</cross-reference> first.</paragraph>
<section id="siting">
<title>Choosing a site</title>
<paragraph>Trees and walls disturb the wind.<footnote><paragraph>A hedge counts as a wall.</paragraph></footnote> Put the mast in the open, at least <bold>ten metres</bold> from anything taller than itself, as the <link href="https://example.org/siting">siting rules</link> ask.</paragraph>
<bullet-list>
<item><paragraph>Level ground</paragraph></item>
<item><paragraph>Short grass</paragraph>
<bullet-list>
<item><paragraph>mown in summer</paragraph></item>
<item><paragraph>never watered</paragraph></item>
</bullet-list></item>
<item><paragraph>A fence with a <bold>locked</bold> gate</paragraph></item>
</bullet-list>
<warning>
<paragraph>Never raise the mast near a power line.</paragraph>
</warning>
<figure id="mast">
<caption>Figure 1. The mast and its stays</caption>
<image href="mast.png" alt="A mast held by three stays"/>
</figure>
<section>
<title>Soil</title>
<paragraph>Clay holds more H<subscript>2</subscript>O than sand. A plot of 4 m<superscript>2</superscript> is enough, laid out as in <cross-reference linkend="mast">Figure 1</cross-reference>.</paragraph>
<section>
<title>Frost</title>
<paragraph>Bury the cable below the frost line.</paragraph>
<note>
<paragraph>The depth varies from valley to valley.</paragraph>
<paragraph>Ask a neighbour.</paragraph>
</note>
</section>
<section>
<title>Drainage</title>
<quotation>
<paragraph>Water finds every joint that you forgot to seal.</paragraph>
</quotation>
</section>
</section>
<section>
<title>Power</title>
<numbered-list>
<item><paragraph>Fix the panel to the mast.</paragraph></item>
<item><paragraph>Connect the leads:</paragraph>
<numbered-list>
<item><paragraph>red to the battery</paragraph></item>
<item><paragraph>black to the frame</paragraph></item>
</numbered-list>
<paragraph>Check the lamp.</paragraph></item>
<item><paragraph>Start the logger with <code>logger start</code>.</paragraph>
<code-block>$ <code>logger start</code>
ready</code-block></item>
</numbered-list>
<sidebar>
<title>Why a panel?</title>
<paragraph>Mains cable is costly to lay, and it draws lightning.</paragraph>
</sidebar>
</section>
</section>
<section>
<title>Reading the data</title>
<paragraph>Each line of <code>day.csv</code> is one reading. Give <code>--since <italic>date</italic></code> to see only the later ones.</paragraph>
<code-block>time,wind,rain
06:00,3.1,0
06:10,2.8,0.2</code-block>
<definition-list>
<definition-entry><term>wind</term><definition><paragraph>The mean speed over ten minutes.</paragraph></definition></definition-entry>
<definition-entry><term><code>rain</code></term><definition><paragraph>What fell since the last line.</paragraph>
<paragraph>Snow counts when it melts.</paragraph></definition></definition-entry>
<definition-entry><term>gust</term><definition><paragraph>The highest speed.</paragraph></definition></definition-entry>
</definition-list>
<table id="limits">
<caption>Table 1. Limits of the sensors</caption>
<table-head>
<row><header-cell>Sensor</header-cell><header-cell>Range</header-cell><header-cell>Error</header-cell></row>
</table-head>
<table-body>
<row><cell rowspan="2">Wind</cell><cell>0 to 30</cell><cell>0.3</cell></row>
<row><cell>30 to 60</cell><cell>1.5</cell></row>
<row><cell colspan="2">Rain, in any amount</cell><cell>2%</cell></row>
<row><cell>Light</cell><cell/><cell><italic>unknown</italic></cell></row>
</table-body>
</table>
<paragraph>Values beyond <cross-reference linkend="limits">Table 1</cross-reference> are flagged with <image href="flag.png"/> in the viewer.</paragraph>
</section>
<section>
<title>Getting help</title>
<paragraph>Write to <link href="mailto:help@example.org">help@example.org</link>, or see <link href="https://example.org/forum">https://example.org/forum</link>.</paragraph>
<image href="map.png" alt="The way to the workshop"/>
</section>
</document>
