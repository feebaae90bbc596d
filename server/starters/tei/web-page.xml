<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt><title>Keeping a Weather Station</title></titleStmt>
<publicationStmt><p/></publicationStmt>
<sourceDesc><p/></sourceDesc>
</fileDesc>
</teiHeader>
<text>
<body>
<p>A small station measures wind, rain and temperature at one place.</p>
<p>This guide is for the people who look after one. It covers the mast, the logger and the files that the logger writes, and it assumes <hi rend="italic">no</hi> earlier training. See <ref target="#siting">Choosing a site</ref> first.</p>
<div xml:id="siting">
<head>Choosing a site</head>
<p>Trees and walls disturb the wind.<note place="foot">A hedge counts as a wall.</note> Put the mast in the open, at least <hi rend="bold">ten metres</hi> from anything taller than itself, as the <ref target="https://example.org/siting">siting rules</ref> ask.</p>
<list rend="bulleted">
<item>Level ground</item>
<item>Short grass
<list rend="bulleted">
<item>mown in summer</item>
<item>never watered</item>
</list></item>
<item>A fence with a <hi rend="bold">locked</hi> gate</item>
</list>
<note type="warning">
<p>Never raise the mast near a power line.</p>
</note>
<figure xml:id="mast">
<head>Figure 1. The mast and its stays</head>
<graphic url="mast.png"/>
</figure>
<div>
<head>Soil</head>
<p>Clay holds more H<hi rend="subscript">2</hi>O than sand. A plot of 4 m<hi rend="superscript">2</hi> is enough, laid out as in <ref target="#mast">Figure 1</ref>.</p>
<div>
<head>Frost</head>
<p>Bury the cable below the frost line.</p>
<note type="note">
<p>The depth varies from valley to valley.</p>
<p>Ask a neighbour.</p>
</note>
</div>
<div>
<head>Drainage</head>
<quote>
<p>Water finds every joint that you forgot to seal.</p>
</quote>
</div>
</div>
<div>
<head>Power</head>
<list rend="numbered">
<item>Fix the panel to the mast.</item>
<item>
<p>Connect the leads:</p>
<list rend="numbered">
<item>red to the battery</item>
<item>black to the frame</item>
</list>
<p>Check the lamp.</p>
</item>
<item>Start the logger with <code>logger start</code>.
<eg xml:space="preserve">$ <code>logger start</code>
ready</eg></item>
</list>
<note>
<label>Why a panel?</label>
<p>Mains cable is costly to lay, and it draws lightning.</p>
</note>
</div>
</div>
<div>
<head>Reading the data</head>
<p>Each line of <code>day.csv</code> is one reading. Give <code>--since <hi rend="italic">date</hi></code> to see only the later ones.</p>
<eg xml:space="preserve">time,wind,rain
06:00,3.1,0
06:10,2.8,0.2</eg>
<list type="gloss">
<label>wind</label><item>The mean speed over ten minutes.</item>
<label><code>rain</code></label><item>
<p>What fell since the last line.</p>
<p>Snow counts when it melts.</p>
</item>
<label>gust</label><item>The highest speed.</item>
</list>
<table xml:id="limits">
<head>Table 1. Limits of the sensors</head>
<row role="label"><cell>Sensor</cell><cell>Range</cell><cell>Error</cell></row>
<row><cell rows="2">Wind</cell><cell>0 to 30</cell><cell>0.3</cell></row>
<row><cell>30 to 60</cell><cell>1.5</cell></row>
<row><cell cols="2">Rain, in any amount</cell><cell>2%</cell></row>
<row><cell>Light</cell><cell/><cell><hi rend="italic">unknown</hi></cell></row>
</table>
<p>Values beyond <ref target="#limits">Table 1</ref> are flagged with <graphic url="flag.png"/> in the viewer.</p>
</div>
<div>
<head>Getting help</head>
<p>Write to <email>help@example.org</email>, or see <ref target="https://example.org/forum">https://example.org/forum</ref>.</p>
<figure><graphic url="map.png"/></figure>
</div>
</body>
</text>
</TEI>
