<article>
<section>
<title>Before the meeting</title>
<para>The agenda is in <filename>/srv/club/agenda.txt</filename>, and the last minutes are in <filename>minutes.pdf</filename>. Set <literal>quorum</literal> to <literal>12</literal>, or pass <literal>--no-vote</literal>.</para>
<itemizedlist>
<listitem><para>Book the hall.</para></listitem>
<listitem><para>Print the <emphasis role="bold">agenda</emphasis>.</para></listitem>
<listitem><para>Bring the key.</para></listitem>
</itemizedlist>
<para>Then, in this order:</para>
<orderedlist>
<listitem><para>Unlock the door.</para></listitem>
<listitem><para>Put out the chairs.</para></listitem>
</orderedlist>
<para><emphasis role="bold">Time:</emphasis> half past seven.</para>
<para><emphasis role="bold">Place</emphasis>: the upper room.</para>
<para>Website: <ulink url="https://example.org/club">example.org/club</ulink></para>
<para><emphasis role="bold">Guests are welcome.</emphasis> They may speak, but they may <emphasis role="bold"><emphasis>not</emphasis> vote</emphasis>, and they sit at the <emphasis role="bold">far end of the room</emphasis>.</para>
<section>
<title>Seating <emphasis>plan</emphasis></title>
<mediaobject><imageobject><imagedata fileref="room.png"/></imageobject></mediaobject>
<mediaobject><imageobject><imagedata fileref="stage.png"/></imageobject></mediaobject>
<para>Both are drawn to scale.</para>
<informaltable>
<tgroup cols="2">
<thead>
<row><entry>Sign</entry><entry>Means</entry></row>
</thead>
<tbody>
<row><entry><inlinemediaobject><imageobject><imagedata fileref="exit.png"/></imageobject></inlinemediaobject></entry><entry>A way out</entry></row>
<row><entry><inlinemediaobject><imageobject><imagedata fileref="aid.png"/></imageobject></inlinemediaobject></entry><entry>First aid <inlinemediaobject><imageobject><imagedata fileref="box.png"/></imageobject></inlinemediaobject></entry></row>
</tbody>
</tgroup>
</informaltable>
<para><emphasis>Nobody may block a door.</emphasis></para>
<section>
<title>Spare chairs</title>
<itemizedlist>
<listitem><para>Ten are in the cellar.</para></listitem>
</itemizedlist>
</section>
</section>
<section>
<title>Papers</title>
<orderedlist>
<listitem><para>Agenda</para>
<orderedlist>
<listitem><para>with the reports</para></listitem>
</orderedlist></listitem>
<listitem><para>Accounts</para>
<orderedlist>
<listitem><para>last year</para></listitem>
<listitem><para>this year</para></listitem>
</orderedlist></listitem>
<listitem><para>Letters</para>
<itemizedlist>
<listitem><para>from the council</para></listitem>
</itemizedlist></listitem>
</orderedlist>
<para>The rest can wait until the autumn.</para>
<orderedlist>
<listitem><para>Rules</para></listitem>
<listitem><para>Any other business</para></listitem>
</orderedlist>
<itemizedlist>
<listitem><para>For the chair</para>
<itemizedlist>
<listitem><para>the gavel</para>
<itemizedlist>
<listitem><para>and its block</para></listitem>
</itemizedlist></listitem>
<listitem><para>a glass</para></listitem>
</itemizedlist></listitem>
<listitem><para>For the clerk</para>
<orderedlist>
<listitem><para>a pen</para></listitem>
<listitem><para>the book</para></listitem>
</orderedlist></listitem>
<listitem><para>For guests</para></listitem>
</itemizedlist>
</section>
</section>
<section>
<title>During the meeting</title>
<para>See <ulink url="https://example.org/rules">Part 2, <emphasis>Voting</emphasis></ulink> and <ulink url="https://example.org/terms"><emphasis>Terms</emphasis> of office</ulink>, or <link linkend="after">the last <emphasis>section</emphasis></link>. The <emphasis>chair</emphasis> has a casting vote, by <emphasis>Rule 9 of the <emphasis role="bold">old</emphasis> charter</emphasis>.</para>
<example>
<title>Example 2. Counting the votes</title>
<screen><computeroutput>$ </computeroutput><userinput>count <replaceable>motion</replaceable></userinput>
<computeroutput>for:     14 (58%)
against: 10, see /tmp/votes.txt
$ </computeroutput><userinput>count --all</userinput></screen>
</example>
<sidebar>
<title><emphasis>Custom</emphasis> The toast</title>
<para>It is drunk standing.</para>
</sidebar>
<programlisting>[votes]
secret = yes; ties = "chair"</programlisting>
<para><emphasis role="bold">Silence, please</emphasis></para>
<table>
<title>Table 2 Results</title>
<tgroup cols="2">
<tbody>
<row><entry><emphasis role="bold">Motion</emphasis></entry><entry><emphasis>Carried</emphasis></entry></row>
<row><entry>New roof</entry><entry>
<itemizedlist>
<listitem><para>yes</para></listitem>
<listitem><para>by four votes</para></listitem>
</itemizedlist>
</entry></row>
</tbody>
</tgroup>
</table>
<tip>
<para><emphasis role="bold">Tip</emphasis>: Count twice.</para>
</tip>
</section>
<section>
<title>Money</title>
<para><emphasis role="bold">Fees</emphasis></para>
<informaltable>
<tgroup cols="2">
<thead>
<row><entry>Member</entry><entry>Pays</entry></row>
</thead>
<tbody>
<row><entry>adult</entry><entry>20</entry></row>
<row><entry>child</entry><entry>5</entry></row>
</tbody>
</tgroup>
</informaltable>
<para>The fee for year <emphasis>n</emphasis> is <emphasis>f<subscript>n</subscript></emphasis>, in pounds.</para>
<section>
<title>Stamps</title>
<para><emphasis role="bold">Description:</emphasis></para>
<para>They come as <inlinemediaobject><imageobject><imagedata fileref="one.png"/></imageobject></inlinemediaobject><inlinemediaobject><imageobject><imagedata fileref="two.png"/></imageobject></inlinemediaobject> <inlinemediaobject><imageobject><imagedata fileref="three.png"/></imageobject></inlinemediaobject> on a sheet.</para>
<para><emphasis role="bold">Samples</emphasis></para>
<mediaobject><imageobject><imagedata fileref="sheet.png"/></imageobject></mediaobject>
<para>Ask the clerk.</para>
</section>
<section>
<title>Debts</title>
<para><emphasis role="bold">Summary</emphasis></para>
<para>There are none.</para>
</section>
</section>
<section id="after">
<title>Afterwards</title>
<para>Lock up, and take the key back by 1<superscript>st</superscript> light.<footnote><para>Or post it.</para></footnote></para>
<figure>
<title>Figure 3. The key box</title>
<mediaobject><imageobject><imagedata fileref="keys.png"/></imageobject></mediaobject>
</figure>
<para>Typed by the clerk.</para>
</section>
</article>
