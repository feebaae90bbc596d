<task id="topic1">
<title>Replace the Filter</title>
<shortdesc>Replace the filter twice a year.</shortdesc>
<taskbody>
<context>
<p>You need a new filter and a cloth.</p>
<note type="caution"><b>Caution:</b> The water may be hot.</note>
<p>To replace the filter:</p>
</context>
<steps>
<step><cmd>Close the <b>inlet</b> valve.</cmd></step>
<step>
<cmd>Stop the pump:</cmd>
<info>
<codeblock>pump stop</codeblock>
</info>
</step>
<step>
<cmd>Open the housing.</cmd>
<substeps>
<substep><cmd>Turn the cap to the left.</cmd></substep>
<substep>
<cmd>Lift it off.</cmd>
<info>
<codeblock>cap: open</codeblock>
</info>
</substep>
<substep><cmd>Lay it on the cloth.</cmd></substep>
</substeps>
</step>
<step>
<cmd>Put in the new filter.</cmd>
<info>The arrow points down.
<note><b>Note:</b> Do not touch the mesh.</note></info>
</step>
<step>
<cmd>Edit <filepath>service.log</filepath> and add these lines:</cmd>
<info>
<codeblock>filter = new
by = <i>name</i></codeblock>
<p>The pump reads them at its next start.</p>
</info>
</step>
<step>
<cmd>Choose a speed:</cmd>
<info>
<ul>
<li><codeph>low</codeph> for a flat</li>
<li><codeph>high</codeph> for a house</li>
</ul>
</info>
</step>
<step><cmd>Open the valve.</cmd></step>
</steps>
<result>
<p>The lamp turns green. Go on with <xref href="https://example.org/bleed" scope="external" format="html">Bleeding the pipes</xref>.</p>
</result>
</taskbody>
</task>
