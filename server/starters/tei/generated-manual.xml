<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt><title>Running the Timetable Server</title></titleStmt>
<publicationStmt><p/></publicationStmt>
<sourceDesc><p/></sourceDesc>
</fileDesc>
</teiHeader>
<text>
<body>
<p>The server answers questions about sailings. It reads <code>/etc/ferry.conf</code> when it starts, and again whenever the <hi rend="bold">ferry reload</hi> command is given, so there is seldom a need to stop it.</p>
<note>
<label><hi rend="italic">Background</hi> Tides</label>
<p>Some piers can be used only at high water, which comes later each day.</p>
<p>The server works this out from the <hi rend="italic">tide table</hi>.</p>
</note>
<div>
<head>Installing</head>
<p>Unpack the archive and try it:</p>
<eg xml:space="preserve">$ <code>ferry list</code>
north 07:10
south 07:40
$ <code>ferry check north</code>
on time</eg>
<note type="tip">
<label>Tip</label>
<p>Keep the old version until the new one has run for a day.</p>
</note>
<div>
<head>Settings</head>
<figure>
<head>Example 4.1. A small <code>ferry.conf</code></head>
<eg xml:space="preserve"># One line for each pier
pier north depth=3
pier south depth=5</eg>
</figure>
<p>These settings are known:</p>
<list type="gloss">
<label><code>pier</code></label><item>Names a landing.</item>
<label><code>depth</code></label><item>The water that it needs, in metres.</item>
</list>
<note>
<label>Several harbours</label>
<p>Give each its own file:</p>
<eg xml:space="preserve">include harbours/*.conf</eg>
<list rend="bulleted">
<item>The files are read in order.</item>
<item>A later one wins.</item>
</list>
</note>
</div>
<div>
<head>Users</head>
<list rend="bulleted">
<item><code>clerk</code> sells tickets.</item>
<item>
<p><code>master</code> may cancel a sailing.</p>
<p>This cannot be undone.</p>
</item>
<item><code>guest</code> may only look.</item>
</list>
<figure>
<head>Figure 4.1. The list of users</head>
<graphic url="users.png"/>
</figure>
<p>Add one like this:</p>
<eg xml:space="preserve"># <code>ferry add <hi rend="italic">name</hi></code></eg>
<figure>
<head>Example 4.2. A nightly copy</head>
<eg xml:space="preserve">#!/bin/sh
cp sailings.db /srv/copy/</eg>
</figure>
</div>
</div>
<div>
<head>When Things Go Wrong</head>
<list rend="numbered">
<item>Read the log, described at <ref target="https://example.org/log">the project site</ref>.</item>
<item>Start the server by hand.
<eg xml:space="preserve">ferry --verbose</eg></item>
<item>Report what it printed.</item>
</list>
<note type="important">
<label>Important</label>
<p>Sell no tickets while the clock is wrong.</p>
</note>
<table>
<head>Table 4.1. Exit codes</head>
<row role="label"><cell>Code</cell><cell>Meaning</cell></row>
<row><cell><code>1</code></cell><cell>The file is missing</cell></row>
<row><cell><code>2</code></cell><cell>A pier is named twice</cell></row>
</table>
<note>
<label><hi rend="italic">Going further</hi> Radio</label>
<p>Boats can report their own position.</p>
</note>
<p>Most faults are mended by a restart.</p>
</div>
</body>
</text>
</TEI>
