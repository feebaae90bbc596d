<reference id="topic1">
<title>pump-report</title>
<shortdesc>Prints what the pump has used.</shortdesc>
<refbody>
<section>
<title>Syntax</title>
<codeblock>pump-report [-d <i>days</i>] <b>file</b></codeblock>
</section>
<section>
<title>Options</title>
<table>
<tgroup cols="3">
<thead>
<row><entry>Option</entry><entry>Description</entry><entry>Default</entry></row>
</thead>
<tbody>
<row><entry><codeph>-d <i>days</i></codeph></entry><entry>How far back to go.</entry><entry>7</entry></row>
<row><entry><codeph>-q</codeph></entry><entry>
<p>Prints totals only.</p>
<p>Cannot be used with <codeph>-v</codeph>.</p>
</entry><entry>off</entry></row>
<row><entry><codeph>-v</codeph></entry><entry>Prints every hour, with the <codeph>mode</codeph> in force.</entry><entry>off</entry></row>
<row><entry>file</entry><entry>Where to write.</entry><entry><i>none</i></entry></row>
</tbody>
</tgroup>
</table>
</section>
<section>
<title>Output</title>
<p>One line a day.</p>
<ul>
<li>the date</li>
<li>the energy in kWh</li>
</ul>
</section>
<section>
<title>Example</title>
<p>This shows two days:</p>
<codeblock>pump-report -d 2
03-01 11.2
03-02 9.8</codeblock>
<note><b>Note:</b> Today is left out.</note>
</section>
</refbody>
</reference>
