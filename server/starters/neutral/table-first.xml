<document>
<table>
<table-head>
<row><header-cell>Day</header-cell><header-cell>Degrees</header-cell></row>
<row><header-cell>High</header-cell><header-cell>Low</header-cell></row>
</table-head>
<table-body>
<row><cell>Monday</cell><cell>14</cell><cell>6</cell></row>
<row><cell>Tuesday</cell><cell>12</cell><cell>5</cell></row>
</table-body>
</table>
<paragraph>Read at noon.</paragraph>
<table>
<table-body>
<row><cell>Rain</cell><cell>none</cell></row>
</table-body>
</table>
</document>
