<topic id="topic1">
<title>Running the Timetable Server</title>
<body>
<p>The server answers questions about sailings. It reads <filepath>/etc/ferry.conf</filepath> when it starts, and again whenever the <b>ferry reload</b> command is given, so there is seldom a need to stop it.</p>
<note>
<p><b><i>Background</i> Tides</b></p>
<p>Some piers can be used only at high water, which comes later each day.</p>
<p>The server works this out from the <i>tide table</i>.</p>
</note>
</body>
<topic id="topic2">
<title>Installing</title>
<body>
<p>Unpack the archive and try it:</p>
<codeblock>$ <b>ferry list</b>
north 07:10
south 07:40
$ <b>ferry check north</b>
on time</codeblock>
<note type="tip">
<p><b>Tip</b></p>
<p>Keep the old version until the new one has run for a day.</p>
</note>
</body>
<topic id="topic3">
<title>Settings</title>
<body>
<fig>
<title>Example 4.1. A small <filepath>ferry.conf</filepath></title>
<codeblock># One line for each pier
pier north depth=3
pier south depth=5</codeblock>
</fig>
<p>These settings are known:</p>
<dl>
<dlentry><dt><codeph>pier</codeph></dt><dd>Names a landing.</dd></dlentry>
<dlentry><dt><codeph>depth</codeph></dt><dd>The water that it needs, in metres.</dd></dlentry>
</dl>
<note>
<p><b>Several harbours</b></p>
<p>Give each its own file:</p>
<codeblock>include harbours/*.conf</codeblock>
<ul>
<li>The files are read in order.</li>
<li>A later one wins.</li>
</ul>
</note>
</body>
</topic>
<topic id="topic4">
<title>Users</title>
<body>
<ul>
<li><codeph>clerk</codeph> sells tickets.</li>
<li>
<p><codeph>master</codeph> may cancel a sailing.</p>
<p>This cannot be undone.</p>
</li>
<li><codeph>guest</codeph> may only look.</li>
</ul>
<fig>
<title>Figure 4.1. The list of users</title>
<image href="users.png" placement="break"><alt>The list of users</alt></image>
</fig>
<p>Add one like this:</p>
<codeblock># <b>ferry add <i>name</i></b></codeblock>
<fig>
<title>Example 4.2. A nightly copy</title>
<codeblock>#!/bin/sh
cp sailings.db /srv/copy/</codeblock>
</fig>
</body>
</topic>
</topic>
<topic id="topic5">
<title>When Things Go Wrong</title>
<body>
<ol>
<li>Read the log, described at <xref href="https://example.org/log" scope="external" format="html">the project site</xref>.</li>
<li>Start the server by hand.
<codeblock>ferry --verbose</codeblock></li>
<li>Report what it printed.</li>
</ol>
<note type="important">
<p><b>Important</b></p>
<p>Sell no tickets while the clock is wrong.</p>
</note>
<table>
<title>Table 4.1. Exit codes</title>
<tgroup cols="2">
<thead>
<row><entry>Code</entry><entry>Meaning</entry></row>
</thead>
<tbody>
<row><entry><codeph>1</codeph></entry><entry>The file is missing</entry></row>
<row><entry><codeph>2</codeph></entry><entry>A pier is named twice</entry></row>
</tbody>
</tgroup>
</table>
<note>
<p><b><i>Going further</i> Radio</b></p>
<p>Boats can report their own position.</p>
</note>
<p>Most faults are mended by a restart.</p>
</body>
</topic>
</topic>
