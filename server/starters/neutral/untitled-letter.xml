<document>
<paragraph>Dear members, here is the news of the allotments for this spring.</paragraph>
<bullet-list>
<item><paragraph>The gate has a new lock.</paragraph></item>
<item><paragraph>Water is on again.</paragraph></item>
</bullet-list>
<section>
<title>Plots</title>
<paragraph>Six are free.</paragraph>
<table>
<table-head>
<row><header-cell>Plot</header-cell><header-cell>Size</header-cell></row>
</table-head>
<table-body>
<row><cell>4</cell><cell>small</cell></row>
<row><cell>9</cell><cell>large</cell></row>
</table-body>
</table>
<section>
<title>Waiting list</title>
<paragraph>It is shorter than last year, when some people waited for <bold>eleven</bold> months before they could dig.</paragraph>
</section>
<section>
<title>Fees</title>
<paragraph>They stay as they were.</paragraph>
<note>
<paragraph>Note: Pay by the end of May.</paragraph>
</note>
</section>
</section>
<section>
<title>Events</title>
<paragraph><bold>All are welcome.</bold></paragraph>
<numbered-list>
<item><paragraph>Seed swap</paragraph></item>
<item><paragraph>Open day</paragraph></item>
</numbered-list>
<figure>
<caption>Fig. 1. Last year’s open day</caption>
<image href="day.jpg"/>
</figure>
<tip>
<paragraph><bold>Tip:</bold> Bring boots.</paragraph>
</tip>
</section>
<section>
<title>Thanks</title>
<paragraph>With good wishes from the committee</paragraph>
</section>
</document>
