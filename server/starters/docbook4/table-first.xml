<article>
<informaltable>
<tgroup cols="3">
<thead>
<row><entry>Day</entry><entry>Degrees</entry></row>
<row><entry>High</entry><entry>Low</entry></row>
</thead>
<tbody>
<row><entry>Monday</entry><entry>14</entry><entry>6</entry></row>
<row><entry>Tuesday</entry><entry>12</entry><entry>5</entry></row>
</tbody>
</tgroup>
</informaltable>
<para>Read at noon.</para>
<informaltable>
<tgroup cols="2">
<tbody>
<row><entry>Rain</entry><entry>none</entry></row>
</tbody>
</tgroup>
</informaltable>
</article>
