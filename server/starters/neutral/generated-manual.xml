<document>
<title>Running the Timetable Server</title>
<paragraph>The server answers questions about sailings. It reads <code>/etc/ferry.conf</code> when it starts, and again whenever the <bold>ferry reload</bold> command is given, so there is seldom a need to stop it.</paragraph>
<sidebar>
<title><italic>Background</italic> Tides</title>
<paragraph>Some piers can be used only at high water, which comes later each day.</paragraph>
<paragraph>The server works this out from the <italic>tide table</italic>.</paragraph>
</sidebar>
<section>
<title>Installing</title>
<paragraph>Unpack the archive and try it:</paragraph>
<code-block>$ <code>ferry list</code>
north 07:10
south 07:40
$ <code>ferry check north</code>
on time</code-block>
<tip>
<title>Tip</title>
<paragraph>Keep the old version until the new one has run for a day.</paragraph>
</tip>
<section>
<title>Settings</title>
<example>
<caption>Example 4.1. A small <code>ferry.conf</code></caption>
<code-block># One line for each pier
pier north depth=3
pier south depth=5</code-block>
</example>
<paragraph>These settings are known:</paragraph>
<definition-list>
<definition-entry><term><code>pier</code></term><definition><paragraph>Names a landing.</paragraph></definition></definition-entry>
<definition-entry><term><code>depth</code></term><definition><paragraph>The water that it needs, in metres.</paragraph></definition></definition-entry>
</definition-list>
<sidebar>
<title>Several harbours</title>
<paragraph>Give each its own file:</paragraph>
<code-block>include harbours/*.conf</code-block>
<bullet-list>
<item><paragraph>The files are read in order.</paragraph></item>
<item><paragraph>A later one wins.</paragraph></item>
</bullet-list>
</sidebar>
</section>
<section>
<title>Users</title>
<bullet-list>
<item><paragraph><code>clerk</code> sells tickets.</paragraph></item>
<item><paragraph><code>master</code> may cancel a sailing.</paragraph>
<paragraph>This cannot be undone.</paragraph></item>
<item><paragraph><code>guest</code> may only look.</paragraph></item>
</bullet-list>
<figure>
<caption>Figure 4.1. The list of users</caption>
<image href="users.png" alt="The list of users"/>
</figure>
<paragraph>Add one like this:</paragraph>
<code-block># <code>ferry add <italic>name</italic></code></code-block>
<example>
<caption>Example 4.2. A nightly copy</caption>
<code-block>#!/bin/sh
cp sailings.db /srv/copy/</code-block>
</example>
</section>
</section>
<section>
<title>When Things Go Wrong</title>
<numbered-list>
<item><paragraph>Read the log, described at <link href="https://example.org/log">the project site</link>.</paragraph></item>
<item><paragraph>Start the server by hand.</paragraph>
<code-block>ferry --verbose</code-block></item>
<item><paragraph>Report what it printed.</paragraph></item>
</numbered-list>
<important>
<title>Important</title>
<paragraph>Sell no tickets while the clock is wrong.</paragraph>
</important>
<table>
<caption>Table 4.1. Exit codes</caption>
<table-head>
<row><header-cell>Code</header-cell><header-cell>Meaning</header-cell></row>
</table-head>
<table-body>
<row><cell><code>1</code></cell><cell>The file is missing</cell></row>
<row><cell><code>2</code></cell><cell>A pier is named twice</cell></row>
</table-body>
</table>
<sidebar>
<title><italic>Going further</italic> Radio</title>
<paragraph>Boats can report their own position.</paragraph>
</sidebar>
<paragraph>Most faults are mended by a restart.</paragraph>
</section>
</document>
