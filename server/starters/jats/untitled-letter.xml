<article xmlns:xlink="http://www.w3.org/1999/xlink">
<front>
<article-meta/>
</front>
<body>
<p>Dear members, here is the news of the allotments for this spring.</p>
<list list-type="bullet">
<list-item><p>The gate has a new lock.</p></list-item>
<list-item><p>Water is on again.</p></list-item>
</list>
<sec>
<title>Plots</title>
<p>Six are free.</p>
<table-wrap>
<table>
<thead>
<tr><th>Plot</th><th>Size</th></tr>
</thead>
<tbody>
<tr><td>4</td><td>small</td></tr>
<tr><td>9</td><td>large</td></tr>
</tbody>
</table>
</table-wrap>
<sec>
<title>Waiting list</title>
<p>It is shorter than last year, when some people waited for <bold>eleven</bold> months before they could dig.</p>
</sec>
<sec>
<title>Fees</title>
<p>They stay as they were.</p>
<boxed-text>
<p>Note: Pay by the end of May.</p>
</boxed-text>
</sec>
</sec>
<sec>
<title>Events</title>
<p><bold>All are welcome.</bold></p>
<list list-type="order">
<list-item><p>Seed swap</p></list-item>
<list-item><p>Open day</p></list-item>
</list>
<fig>
<label>Fig. 1.</label><caption><p>Last year’s open day</p></caption>
<graphic xlink:href="day.jpg"/>
</fig>
<boxed-text>
<p><bold>Tip:</bold> Bring boots.</p>
</boxed-text>
</sec>
<sec>
<title>Thanks</title>
<p>With good wishes from the committee</p>
</sec>
</body>
</article>
