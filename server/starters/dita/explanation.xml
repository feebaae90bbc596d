<concept id="topic1">
<title>How a Heat Pump Works</title>
<shortdesc>A heat pump moves warmth from outdoors into a house.</shortdesc>
<conbody>
<p>It makes little heat of its own, which is why it needs so much less power than a stove does. The work is done by a fluid that boils at a <i>very</i> low temperature.</p>
<ul>
<li>The fluid boils outside.</li>
<li>It condenses <b>inside</b>.</li>
</ul>
<section>
<title>The circuit</title>
<p>Four parts form a ring:</p>
<ul>
<li><b>Compressor</b>: raises the pressure.</li>
<li>Condenser</li>
<li>Valve
<ul>
<li>fixed</li>
<li>electronic</li>
</ul></li>
<li>Evaporator</li>
</ul>
<image href="ring.png" placement="break"><alt>The four parts</alt></image>
<note><b>Note:</b> Only a fitter may open the ring.</note>
</section>
<section>
<title>Modes</title>
<p>The <codeph>mode</codeph> setting chooses one.</p>
<table>
<tgroup cols="2">
<thead>
<row><entry>Mode</entry><entry>Effect</entry></row>
</thead>
<tbody>
<row><entry><codeph>heat</codeph></entry><entry>Warms the rooms</entry></row>
<row><entry><codeph>cool</codeph></entry><entry>Runs the ring backwards</entry></row>
</tbody>
</tgroup>
</table>
<p>To see which is on:</p>
<codeblock>pump status</codeblock>
</section>
<section>
<title>Noise</title>
<dl>
<dlentry><dt>Hum</dt><dd>The compressor is running.</dd></dlentry>
<dlentry><dt>Hiss</dt><dd>Ice is being melted.</dd></dlentry>
</dl>
<p>See <xref href="https://example.org/noise" scope="external" format="html">Noise limits</xref>.</p>
<note type="important"><b>Important:</b> Keep the fan clear.</note>
</section>
</conbody>
</concept>
