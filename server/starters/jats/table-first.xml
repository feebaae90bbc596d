<article xmlns:xlink="http://www.w3.org/1999/xlink">
<front>
<article-meta/>
</front>
<body>
<table-wrap>
<table>
<thead>
<tr><th rowspan="2">Day</th><th colspan="2">Degrees</th></tr>
<tr><th>High</th><th>Low</th></tr>
</thead>
<tbody>
<tr><td>Monday</td><td>14</td><td>6</td></tr>
<tr><td>Tuesday</td><td>12</td><td>5</td></tr>
</tbody>
</table>
</table-wrap>
<p>Read at noon.</p>
<table-wrap>
<table>
<tbody>
<tr><td>Rain</td><td>none</td></tr>
</tbody>
</table>
</table-wrap>
</body>
</article>
