<article xmlns:xlink="http://www.w3.org/1999/xlink">
<front>
<article-meta>
<title-group><article-title>Running the Timetable Server</article-title></title-group>
</article-meta>
</front>
<body>
<p>The server answers questions about sailings. It reads <monospace>/etc/ferry.conf</monospace> when it starts, and again whenever the <bold>ferry reload</bold> command is given, so there is seldom a need to stop it.</p>
<boxed-text>
<caption><title><italic>Background</italic> Tides</title></caption>
<p>Some piers can be used only at high water, which comes later each day.</p>
<p>The server works this out from the <italic>tide table</italic>.</p>
</boxed-text>
<sec>
<title>Installing</title>
<p>Unpack the archive and try it:</p>
<preformat>$ <monospace>ferry list</monospace>
north 07:10
south 07:40
$ <monospace>ferry check north</monospace>
on time</preformat>
<boxed-text>
<caption><title>Tip</title></caption>
<p>Keep the old version until the new one has run for a day.</p>
</boxed-text>
<sec>
<title>Settings</title>
<fig>
<label>Example 4.1.</label><caption><p>A small <monospace>ferry.conf</monospace></p></caption>
<preformat># One line for each pier
pier north depth=3
pier south depth=5</preformat>
</fig>
<p>These settings are known:</p>
<def-list>
<def-item><term><monospace>pier</monospace></term><def><p>Names a landing.</p></def></def-item>
<def-item><term><monospace>depth</monospace></term><def><p>The water that it needs, in metres.</p></def></def-item>
</def-list>
<boxed-text>
<caption><title>Several harbours</title></caption>
<p>Give each its own file:</p>
<preformat>include harbours/*.conf</preformat>
<list list-type="bullet">
<list-item><p>The files are read in order.</p></list-item>
<list-item><p>A later one wins.</p></list-item>
</list>
</boxed-text>
</sec>
<sec>
<title>Users</title>
<list list-type="bullet">
<list-item><p><monospace>clerk</monospace> sells tickets.</p></list-item>
<list-item><p><monospace>master</monospace> may cancel a sailing.</p>
<p>This cannot be undone.</p></list-item>
<list-item><p><monospace>guest</monospace> may only look.</p></list-item>
</list>
<fig>
<label>Figure 4.1.</label><caption><p>The list of users</p></caption>
<graphic xlink:href="users.png"/>
</fig>
<p>Add one like this:</p>
<preformat># <monospace>ferry add <italic>name</italic></monospace></preformat>
<fig>
<label>Example 4.2.</label><caption><p>A nightly copy</p></caption>
<preformat>#!/bin/sh
cp sailings.db /srv/copy/</preformat>
</fig>
</sec>
</sec>
<sec>
<title>When Things Go Wrong</title>
<list list-type="order">
<list-item><p>Read the log, described at <ext-link ext-link-type="uri" xlink:href="https://example.org/log">the project site</ext-link>.</p></list-item>
<list-item><p>Start the server by hand.</p>
<p><preformat>ferry --verbose</preformat></p></list-item>
<list-item><p>Report what it printed.</p></list-item>
</list>
<boxed-text>
<caption><title>Important</title></caption>
<p>Sell no tickets while the clock is wrong.</p>
</boxed-text>
<table-wrap>
<label>Table 4.1.</label><caption><p>Exit codes</p></caption>
<table>
<thead>
<tr><th>Code</th><th>Meaning</th></tr>
</thead>
<tbody>
<tr><td><monospace>1</monospace></td><td>The file is missing</td></tr>
<tr><td><monospace>2</monospace></td><td>A pier is named twice</td></tr>
</tbody>
</table>
</table-wrap>
<boxed-text>
<caption><title><italic>Going further</italic> Radio</title></caption>
<p>Boats can report their own position.</p>
</boxed-text>
<p>Most faults are mended by a restart.</p>
</sec>
</body>
</article>
