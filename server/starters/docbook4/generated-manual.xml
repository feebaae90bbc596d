<section>
<title>Running the Timetable Server</title>
<para>The server answers questions about sailings. It reads <filename>/etc/ferry.conf</filename> when it starts, and again whenever the <emphasis role="bold">ferry reload</emphasis> command is given, so there is seldom a need to stop it.</para>
<sidebar>
<title><emphasis>Background</emphasis> Tides</title>
<para>Some piers can be used only at high water, which comes later each day.</para>
<para>The server works this out from the <emphasis>tide table</emphasis>.</para>
</sidebar>
<section>
<title>Installing</title>
<para>Unpack the archive and try it:</para>
<screen><computeroutput>$ </computeroutput><userinput>ferry list</userinput>
<computeroutput>north 07:10
south 07:40
$ </computeroutput><userinput>ferry check north</userinput>
<computeroutput>on time</computeroutput></screen>
<tip>
<title>Tip</title>
<para>Keep the old version until the new one has run for a day.</para>
</tip>
<section>
<title>Settings</title>
<example>
<title>Example 4.1. A small <filename>ferry.conf</filename></title>
<programlisting># One line for each pier
pier north depth=3
pier south depth=5</programlisting>
</example>
<para>These settings are known:</para>
<variablelist>
<varlistentry><term><literal>pier</literal></term><listitem><para>Names a landing.</para></listitem></varlistentry>
<varlistentry><term><literal>depth</literal></term><listitem><para>The water that it needs, in metres.</para></listitem></varlistentry>
</variablelist>
<sidebar>
<title>Several harbours</title>
<para>Give each its own file:</para>
<programlisting>include harbours/*.conf</programlisting>
<itemizedlist>
<listitem><para>The files are read in order.</para></listitem>
<listitem><para>A later one wins.</para></listitem>
</itemizedlist>
</sidebar>
</section>
<section>
<title>Users</title>
<itemizedlist>
<listitem><para><literal>clerk</literal> sells tickets.</para></listitem>
<listitem><para><literal>master</literal> may cancel a sailing.</para>
<para>This cannot be undone.</para></listitem>
<listitem><para><literal>guest</literal> may only look.</para></listitem>
</itemizedlist>
<figure>
<title>Figure 4.1. The list of users</title>
<mediaobject><imageobject><imagedata fileref="users.png"/></imageobject></mediaobject>
</figure>
<para>Add one like this:</para>
<screen><computeroutput># </computeroutput><userinput>ferry add <replaceable>name</replaceable></userinput></screen>
<example>
<title>Example 4.2. A nightly copy</title>
<programlisting>#!/bin/sh
cp sailings.db /srv/copy/</programlisting>
</example>
</section>
</section>
<section>
<title>When Things Go Wrong</title>
<orderedlist>
<listitem><para>Read the log, described at <ulink url="https://example.org/log">the project site</ulink>.</para></listitem>
<listitem><para>Start the server by hand.</para>
<programlisting>ferry --verbose</programlisting></listitem>
<listitem><para>Report what it printed.</para></listitem>
</orderedlist>
<important>
<title>Important</title>
<para>Sell no tickets while the clock is wrong.</para>
</important>
<table>
<title>Table 4.1. Exit codes</title>
<tgroup cols="2">
<thead>
<row><entry>Code</entry><entry>Meaning</entry></row>
</thead>
<tbody>
<row><entry><literal>1</literal></entry><entry>The file is missing</entry></row>
<row><entry><literal>2</literal></entry><entry>A pier is named twice</entry></row>
</tbody>
</tgroup>
</table>
<sidebar>
<title><emphasis>Going further</emphasis> Radio</title>
<para>Boats can report their own position.</para>
</sidebar>
<para>Most faults are mended by a restart.</para>
</section>
</section>
