<article>
<para>Dear members, here is the news of the allotments for this spring.</para>
<itemizedlist>
<listitem><para>The gate has a new lock.</para></listitem>
<listitem><para>Water is on again.</para></listitem>
</itemizedlist>
<section>
<title>Plots</title>
<para>Six are free.</para>
<informaltable>
<tgroup cols="2">
<thead>
<row><entry>Plot</entry><entry>Size</entry></row>
</thead>
<tbody>
<row><entry>4</entry><entry>small</entry></row>
<row><entry>9</entry><entry>large</entry></row>
</tbody>
</tgroup>
</informaltable>
<section>
<title>Waiting list</title>
<para>It is shorter than last year, when some people waited for <emphasis role="bold">eleven</emphasis> months before they could dig.</para>
</section>
<section>
<title>Fees</title>
<para>They stay as they were.</para>
<note>
<para>Note: Pay by the end of May.</para>
</note>
</section>
</section>
<section>
<title>Events</title>
<para><emphasis role="bold">All are welcome.</emphasis></para>
<orderedlist>
<listitem><para>Seed swap</para></listitem>
<listitem><para>Open day</para></listitem>
</orderedlist>
<figure>
<title>Fig. 1. Last year’s open day</title>
<mediaobject><imageobject><imagedata fileref="day.jpg"/></imageobject></mediaobject>
</figure>
<tip>
<para><emphasis role="bold">Tip:</emphasis> Bring boots.</para>
</tip>
</section>
<section>
<title>Thanks</title>
<para>With good wishes from the committee</para>
</section>
</article>
