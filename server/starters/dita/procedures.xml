<task id="topic1">
<title>Prepare for Winter</title>
<shortdesc>Do these jobs before the first frost.</shortdesc>
<task id="topic2">
<title>Drain the garden tap</title>
<shortdesc>Water that freezes bursts the pipe.</shortdesc>
<taskbody>
<steps>
<step>
<cmd>Shut the stopcock.</cmd>
<info>
<note type="tip"><b>Tip:</b> It is under the sink.</note>
</info>
</step>
<step><cmd>Open the tap.</cmd></step>
</steps>
</taskbody>
</task>
<task id="topic3">
<title>Set the night temperature</title>
<taskbody>
<context>
<p>The pump has two programmes, and the second is for the night. Before you begin, check these things:</p>
<ul>
<li>The clock is right.</li>
<li>The <codeph>auto</codeph> mode is on.</li>
</ul>
</context>
<steps>
<step>
<cmd>Run the following command:</cmd>
<info>
<codeblock>pump night 16</codeblock>
</info>
</step>
<step>
<cmd>Check the result.</cmd>
<info>
<table>
<tgroup cols="2">
<thead>
<row><entry>Lamp</entry><entry>Meaning</entry></row>
</thead>
<tbody>
<row><entry>Green</entry><entry>Stored</entry></row>
<row><entry>Red</entry><entry>Too low</entry></row>
</tbody>
</tgroup>
</table>
</info>
</step>
</steps>
<result>
<note><b>Note:</b> The change applies from midnight.</note>
</result>
</taskbody>
<task id="topic4">
<title>Undo the setting</title>
<shortdesc>You can go back at any time.</shortdesc>
<taskbody>
<steps>
<step>
<cmd>Enter this:</cmd>
<info>
<codeblock>pump night off</codeblock>
</info>
</step>
</steps>
</taskbody>
</task>
</task>
<task id="topic5">
<title>Test the alarm</title>
<taskbody>
<steps>
<step><cmd>Hold the <b>Test</b> key.</cmd></step>
<step><cmd>Wait for the tone.</cmd></step>
</steps>
</taskbody>
</task>
</task>
