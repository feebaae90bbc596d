<article>
<title>Keeping a Weather Station</title>
<para>A small station measures wind, rain and temperature at one place.</para>
<para>This guide is for the people who look after one. It covers the mast, the logger and the files that the logger writes, and it assumes <emphasis>no</emphasis> earlier training. See <link linkend="siting">Choosing a site</link> first.</para>
<section id="siting">
<title>Choosing a site</title>
<para>Trees and walls disturb the wind.<footnote><para>A hedge counts as a wall.</para></footnote> Put the mast in the open, at least <emphasis role="bold">ten metres</emphasis> from anything taller than itself, as the <ulink url="https://example.org/siting">siting rules</ulink> ask.</para>
<itemizedlist>
<listitem><para>Level ground</para></listitem>
<listitem><para>Short grass</para>
<itemizedlist>
<listitem><para>mown in summer</para></listitem>
<listitem><para>never watered</para></listitem>
</itemizedlist></listitem>
<listitem><para>A fence with a <emphasis role="bold">locked</emphasis> gate</para></listitem>
</itemizedlist>
<warning>
<para>Never raise the mast near a power line.</para>
</warning>
<figure id="mast">
<title>Figure 1. The mast and its stays</title>
<mediaobject><imageobject><imagedata fileref="mast.png"/></imageobject></mediaobject>
</figure>
<section>
<title>Soil</title>
<para>Clay holds more H<subscript>2</subscript>O than sand. A plot of 4 m<superscript>2</superscript> is enough, laid out as in <link linkend="mast">Figure 1</link>.</para>
<section>
<title>Frost</title>
<para>Bury the cable below the frost line.</para>
<note>
<para>The depth varies from valley to valley.</para>
<para>Ask a neighbour.</para>
</note>
</section>
<section>
<title>Drainage</title>
<blockquote>
<para>Water finds every joint that you forgot to seal.</para>
</blockquote>
</section>
</section>
<section>
<title>Power</title>
<orderedlist>
<listitem><para>Fix the panel to the mast.</para></listitem>
<listitem><para>Connect the leads:</para>
<orderedlist>
<listitem><para>red to the battery</para></listitem>
<listitem><para>black to the frame</para></listitem>
</orderedlist>
<para>Check the lamp.</para></listitem>
<listitem><para>Start the logger with <literal>logger start</literal>.</para>
<screen>$ <userinput>logger start</userinput>
ready</screen></listitem>
</orderedlist>
<sidebar>
<title>Why a panel?</title>
<para>Mains cable is costly to lay, and it draws lightning.</para>
</sidebar>
</section>
</section>
<section>
<title>Reading the data</title>
<para>Each line of <filename>day.csv</filename> is one reading. Give <literal>--since <replaceable>date</replaceable></literal> to see only the later ones.</para>
<programlisting>time,wind,rain
06:00,3.1,0
06:10,2.8,0.2</programlisting>
<variablelist>
<varlistentry><term>wind</term><listitem><para>The mean speed over ten minutes.</para></listitem></varlistentry>
<varlistentry><term><literal>rain</literal></term><listitem><para>What fell since the last line.</para>
<para>Snow counts when it melts.</para></listitem></varlistentry>
<varlistentry><term>gust</term><listitem><para>The highest speed.</para></listitem></varlistentry>
</variablelist>
<table id="limits">
<title>Table 1. Limits of the sensors</title>
<tgroup cols="3">
<colspec colname="c1"/><colspec colname="c2"/><colspec colname="c3"/>
<thead>
<row><entry>Sensor</entry><entry>Range</entry><entry>Error</entry></row>
</thead>
<tbody>
<row><entry morerows="1">Wind</entry><entry>0 to 30</entry><entry>0.3</entry></row>
<row><entry>30 to 60</entry><entry>1.5</entry></row>
<row><entry namest="c1" nameend="c2">Rain, in any amount</entry><entry>2%</entry></row>
<row><entry>Light</entry><entry/><entry><emphasis>unknown</emphasis></entry></row>
</tbody>
</tgroup>
</table>
<para>Values beyond <link linkend="limits">Table 1</link> are flagged with <inlinemediaobject><imageobject><imagedata fileref="flag.png"/></imageobject></inlinemediaobject> in the viewer.</para>
</section>
<section>
<title>Getting help</title>
<para>Write to <email>help@example.org</email>, or see <ulink url="https://example.org/forum">https://example.org/forum</ulink>.</para>
<mediaobject><imageobject><imagedata fileref="map.png"/></imageobject></mediaobject>
</section>
</article>
