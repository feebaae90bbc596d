<book>
<title>Handbook of the Town Archive</title>
<chapter>
<title>Purpose</title>
<para>The archive keeps the records of the council and lends them to readers. This handbook says how a record is taken in, where it is shelved, and who may see it. It replaces all earlier notices.<footnote><para>They are kept in the <emphasis>Red Folder</emphasis>.</para></footnote></para>
<para>The rules in <link linkend="lending">section 3</link> apply to <emphasis role="bold">all</emphasis> staff, and to <emphasis role="underline">volunteers</emphasis> as well.</para>
<note>
<para><emphasis role="bold">Note:</emphasis> The reading room is closed on Mondays.</para>
</note>
<para>There are three kinds of record:</para>
<itemizedlist>
<listitem><para>minutes and agendas</para></listitem>
<listitem><para>maps, of two sorts</para>
<orderedlist>
<listitem><para>drawn</para></listitem>
<listitem><para>printed</para></listitem>
</orderedlist></listitem>
<listitem><para>letters</para></listitem>
</itemizedlist>
</chapter>
<chapter>
<title>Taking records in</title>
<section>
<title>Inspection</title>
<para>Look for damp and insects before a box enters the building.</para>
<orderedlist>
<listitem><para>Put on gloves.</para></listitem>
<listitem><para>Open the box <emphasis>outdoors</emphasis>.</para></listitem>
<listitem><para>Write down what you find.</para>
<itemizedlist>
<listitem><para>mould</para></listitem>
<listitem><para>loose seals</para></listitem>
</itemizedlist></listitem>
<listitem><para>Sign the form.</para></listitem>
</orderedlist>
<warning>
<para><emphasis role="bold">WARNING:</emphasis> Mould harms the lungs. Wear a mask.</para>
</warning>
<figure id="binding">
<title>Figure 1: A damaged binding</title>
<mediaobject><imageobject><imagedata fileref="binding.jpg"/></imageobject></mediaobject>
</figure>
<para>Damage like that in <link linkend="binding">Figure 1</link> goes to the bindery.</para>
<sidebar>
<title><emphasis>History</emphasis> The great flood</title>
<para>The cellar stood under water for a week, and a third of the deeds were lost.</para>
<para>Since then nothing is stored below ground.</para>
</sidebar>
</section>
<section>
<title>Numbering</title>
<para>Every box gets a code such as <literal>TC/14/3</literal>, which the catalogue reads from a file:</para>
<programlisting>series = TC
next = 15</programlisting>
<table>
<title>Table 1: The series</title>
<tgroup cols="3">
<colspec colname="c1"/><colspec colname="c2"/><colspec colname="c3"/>
<thead>
<row><entry>Series</entry><entry>Holds</entry><entry>Shelf</entry></row>
</thead>
<tbody>
<row><entry>TC</entry><entry>Council minutes</entry><entry>1–12</entry></row>
<row><entry>MP</entry><entry>
<para>Maps.</para>
<para>Large ones lie flat.</para>
</entry><entry>13</entry></row>
<row><entry namest="c1" nameend="c2">Not yet sorted</entry><entry>20</entry></row>
</tbody>
</tgroup>
</table>
<section>
<title>Old codes</title>
<para>Codes from before the move begin with a letter.</para>
<example>
<title>Example 1. An old code</title>
<programlisting>K-7 (cellar)</programlisting>
</example>
</section>
<section>
<title>Labels</title>
<figure>
<title>Figure 2. Where the label goes</title>
<mediaobject><imageobject><imagedata fileref="label.png"/></imageobject></mediaobject>
</figure>
<para>Use pencil.</para>
<sidebar>
<title>Paper and glue</title>
<para>Only starch paste may touch a record.</para>
</sidebar>
<sidebar>
<title><emphasis>Suppliers</emphasis> Where to order</title>
<para>The list hangs beside the door, with the prices of last year.</para>
</sidebar>
</section>
</section>
</chapter>
<chapter id="lending">
<title>Lending</title>
<para>As the first archivist wrote:</para>
<blockquote>
<para>A record that nobody may read might as well have burned.</para>
</blockquote>
<informaltable>
<tgroup cols="2">
<tbody>
<row><entry>Readers</entry><entry>two boxes a day</entry></row>
<row><entry>Schools</entry><entry>by appointment</entry></row>
</tbody>
</tgroup>
</informaltable>
<caution>
<para><emphasis role="bold">Caution:</emphasis> Seals crack in the cold.</para>
</caution>
<para>Town Archive
4 Mill Lane
Northbridge</para>
<informaltable>
<tgroup cols="2">
<thead>
<row><entry>Day</entry><entry>Hours</entry></row>
</thead>
<tbody>
<row><entry>Tuesday</entry><entry>9–17</entry></row>
<row><entry>Friday</entry><entry>9–12</entry></row>
</tbody>
</tgroup>
</informaltable>
<mediaobject><imageobject><imagedata fileref="crest.png"/></imageobject></mediaobject>
</chapter>
</book>
