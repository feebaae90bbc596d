<reference id="topic1">
<title>Fault Codes</title>
<refbody>
<section>
<p>The display shows one of these codes when the pump stops by itself, and keeps showing it until the cause is gone.</p>
<table>
<title>Table 1. Codes</title>
<tgroup cols="2">
<thead>
<row><entry>Code</entry><entry>Cause</entry></row>
</thead>
<tbody>
<row><entry>E1</entry><entry>No flow</entry></row>
<row><entry>E2</entry><entry>Too hot</entry></row>
</tbody>
</tgroup>
</table>
</section>
<section>
<title>Lamps</title>
<dl>
<dlentry><dt>Red</dt><dd>A fault.</dd></dlentry>
<dlentry><dt>Amber</dt><dd>Service is due.</dd></dlentry>
</dl>
</section>
</refbody>
</reference>
