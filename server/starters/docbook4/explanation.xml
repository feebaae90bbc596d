<chapter>
<title>How a Heat Pump Works</title>
<para>A heat pump moves warmth from outdoors into a house.</para>
<para>It makes little heat of its own, which is why it needs so much less power than a stove does. The work is done by a fluid that boils at a <emphasis>very</emphasis> low temperature.</para>
<itemizedlist>
<listitem><para>The fluid boils outside.</para></listitem>
<listitem><para>It condenses <emphasis role="bold">inside</emphasis>.</para></listitem>
</itemizedlist>
<section>
<title>The circuit</title>
<para>Four parts form a ring:</para>
<itemizedlist>
<listitem><para><emphasis role="bold">Compressor</emphasis>: raises the pressure.</para></listitem>
<listitem><para>Condenser</para></listitem>
<listitem><para>Valve</para>
<itemizedlist>
<listitem><para>fixed</para></listitem>
<listitem><para>electronic</para></listitem>
</itemizedlist></listitem>
<listitem><para>Evaporator</para></listitem>
</itemizedlist>
<mediaobject><imageobject><imagedata fileref="ring.png"/></imageobject></mediaobject>
<note>
<para><emphasis role="bold">Note:</emphasis> Only a fitter may open the ring.</para>
</note>
</section>
<section>
<title>Modes</title>
<para>The <literal>mode</literal> setting chooses one.</para>
<informaltable>
<tgroup cols="2">
<thead>
<row><entry>Mode</entry><entry>Effect</entry></row>
</thead>
<tbody>
<row><entry><literal>heat</literal></entry><entry>Warms the rooms</entry></row>
<row><entry><literal>cool</literal></entry><entry>Runs the ring backwards</entry></row>
</tbody>
</tgroup>
</informaltable>
<para>To see which is on:</para>
<programlisting>pump status</programlisting>
</section>
<section>
<title>Noise</title>
<variablelist>
<varlistentry><term>Hum</term><listitem><para>The compressor is running.</para></listitem></varlistentry>
<varlistentry><term>Hiss</term><listitem><para>Ice is being melted.</para></listitem></varlistentry>
</variablelist>
<para>See <ulink url="https://example.org/noise">Noise limits</ulink>.</para>
<important>
<para><emphasis role="bold">Important:</emphasis> Keep the fan clear.</para>
</important>
</section>
</chapter>
