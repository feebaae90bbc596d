<section>
<title>A First Program for the <literal>plot</literal> Tool</title>
<para><emphasis role="bold">plot</emphasis> draws charts. Its settings live in <filename>~/.plotrc</filename> or under <filename>/usr/share/plot/</filename>, and its examples in <filename>demo/bars.py</filename>. Values such as <literal>true</literal>, <literal>0.5</literal> and <literal>-w</literal> need no quotes, but <literal>title=<replaceable>text</replaceable></literal> does.</para>
<section>
<title>Drawing</title>
<para>Run <emphasis role="bold">plot <replaceable>file</replaceable></emphasis>, with your numbers, or <emphasis role="bold">plot -o <replaceable>picture</replaceable> <replaceable>file</replaceable></emphasis> to save the chart as <filename>chart.png</filename>.</para>
<screen><computeroutput>$ </computeroutput><userinput>plot rain.txt</userinput>
<computeroutput>Read 12 rows (3 columns).
Warning: row 7 is empty
$ </computeroutput><userinput>ls *.png</userinput>
<computeroutput>rain.png</computeroutput></screen>
<screen><computeroutput># </computeroutput><userinput>plot --check</userinput>
<computeroutput>[...]
# </computeroutput><userinput>exit</userinput></screen>
<para>The same from a program:</para>
<example>
<title>Example 1. The file <filename>bars.py</filename></title>
<programlisting>import plot

# Draw one bar for each month.
chart = plot.bars(read("rain.txt"), width=0.8)
if chart.empty: exit(1)
chart.save("/tmp/rain.png")</programlisting>
</example>
<figure>
<title>Figure 1. Rain by month</title>
<mediaobject><imageobject><imagedata fileref="rain.png"/></imageobject></mediaobject>
</figure>
<sidebar>
<title><emphasis>Aside</emphasis> Why bars?</title>
<para>They start at <emphasis>zero</emphasis>, so that their lengths can be compared. Use <literal>lines</literal> otherwise.</para>
<screen><computeroutput>$ </computeroutput><userinput>plot --lines</userinput></screen>
</sidebar>
<figure>
<title>Figure 2. The same as lines</title>
<mediaobject><imageobject><imagedata fileref="lines.png"/></imageobject></mediaobject>
</figure>
</section>
<section>
<title>Options and their values</title>
<itemizedlist>
<listitem><para><literal>width</literal>: of a bar, from <literal>0</literal> to <literal>1</literal>.</para></listitem>
<listitem><para><filename>colours.txt</filename>: one colour to a line.</para>
<orderedlist>
<listitem><para>the bars</para></listitem>
<listitem><para>the frame</para></listitem>
</orderedlist></listitem>
<listitem><para><emphasis role="bold">plot -h</emphasis> lists the rest.</para>
<programlisting>plot -h</programlisting>
<para>It pages.</para></listitem>
</itemizedlist>
<orderedlist>
<listitem><para>Choose a size.</para>
<itemizedlist>
<listitem><para>small</para></listitem>
</itemizedlist>
<para>Larger ones come later.</para></listitem>
<listitem><para>Choose a font.</para></listitem>
</orderedlist>
<blockquote>
<para>A chart is a picture of a table.</para>
<para>It should not be more.</para>
</blockquote>
<para>Ask on <ulink url="https://example.org/list">the list</ulink>, or read <ulink url="https://example.org/faq"><literal>FAQ</literal></ulink>.</para>
<section>
<title>Colours</title>
<informaltable>
<tgroup cols="2">
<thead>
<row><entry>Name</entry><entry>Value</entry></row>
</thead>
<tbody>
<row><entry>red</entry><entry><literal>#c00</literal></entry></row>
<row><entry>grey</entry><entry><literal>#888</literal></entry></row>
</tbody>
</tgroup>
</informaltable>
<warning>
<title>Warning</title>
<para>Red and green look alike to many readers.</para>
</warning>
<para>Prefer blue.</para>
</section>
</section>
</section>
