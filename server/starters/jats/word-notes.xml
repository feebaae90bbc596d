<article xmlns:xlink="http://www.w3.org/1999/xlink">
<front>
<article-meta/>
</front>
<body>
<sec>
<title>Before the meeting</title>
<p>The agenda is in <monospace>/srv/club/agenda.txt</monospace>, and the last minutes are in <monospace>minutes.pdf</monospace>. Set <monospace>quorum</monospace> to <monospace>12</monospace>, or pass <monospace>--no-vote</monospace>.</p>
<list list-type="bullet">
<list-item><p>Book the hall.</p></list-item>
<list-item><p>Print the <bold>agenda</bold>.</p></list-item>
<list-item><p>Bring the key.</p></list-item>
</list>
<p>Then, in this order:</p>
<list list-type="order">
<list-item><p>Unlock the door.</p></list-item>
<list-item><p>Put out the chairs.</p></list-item>
</list>
<p><bold>Time:</bold> half past seven.</p>
<p><bold>Place</bold>: the upper room.</p>
<p>Website: <ext-link ext-link-type="uri" xlink:href="https://example.org/club">example.org/club</ext-link></p>
<p><bold>Guests are welcome.</bold> They may speak, but they may <bold><italic>not</italic> vote</bold>, and they sit at the <bold>far end of the room</bold>.</p>
<sec>
<title>Seating <italic>plan</italic></title>
<graphic xlink:href="room.png"/>
<graphic xlink:href="stage.png"/>
<p>Both are drawn to scale.</p>
<table-wrap>
<table>
<thead>
<tr><th>Sign</th><th>Means</th></tr>
</thead>
<tbody>
<tr><td><inline-graphic xlink:href="exit.png"/></td><td>A way out</td></tr>
<tr><td><inline-graphic xlink:href="aid.png"/></td><td>First aid <inline-graphic xlink:href="box.png"/></td></tr>
</tbody>
</table>
</table-wrap>
<p><italic>Nobody may block a door.</italic></p>
<sec>
<title>Spare chairs</title>
<list list-type="bullet">
<list-item><p>Ten are in the cellar.</p></list-item>
</list>
</sec>
</sec>
<sec>
<title>Papers</title>
<list list-type="order">
<list-item><p>Agenda</p>
<list list-type="order">
<list-item><p>with the reports</p></list-item>
</list></list-item>
<list-item><p>Accounts</p>
<list list-type="order">
<list-item><p>last year</p></list-item>
<list-item><p>this year</p></list-item>
</list></list-item>
<list-item><p>Letters</p>
<list list-type="bullet">
<list-item><p>from the council</p></list-item>
</list></list-item>
</list>
<p>The rest can wait until the autumn.</p>
<list list-type="order">
<list-item><p>Rules</p></list-item>
<list-item><p>Any other business</p></list-item>
</list>
<list list-type="bullet">
<list-item><p>For the chair</p>
<list list-type="bullet">
<list-item><p>the gavel</p>
<list list-type="bullet">
<list-item><p>and its block</p></list-item>
</list></list-item>
<list-item><p>a glass</p></list-item>
</list></list-item>
<list-item><p>For the clerk</p>
<list list-type="order">
<list-item><p>a pen</p></list-item>
<list-item><p>the book</p></list-item>
</list></list-item>
<list-item><p>For guests</p></list-item>
</list>
</sec>
</sec>
<sec>
<title>During the meeting</title>
<p>See <ext-link ext-link-type="uri" xlink:href="https://example.org/rules">Part 2, <italic>Voting</italic></ext-link> and <ext-link ext-link-type="uri" xlink:href="https://example.org/terms"><italic>Terms</italic> of office</ext-link>, or <xref ref-type="sec" rid="after">the last <italic>section</italic></xref>. The <italic>chair</italic> has a casting vote, by <italic>Rule 9 of the <bold>old</bold> charter</italic>.</p>
<fig>
<label>Example 2.</label><caption><p>Counting the votes</p></caption>
<preformat>$ <monospace>count <italic>motion</italic></monospace>
for:     14 (58%)
against: 10, see /tmp/votes.txt
$ <monospace>count --all</monospace></preformat>
</fig>
<boxed-text>
<caption><title><italic>Custom</italic> The toast</title></caption>
<p>It is drunk standing.</p>
</boxed-text>
<preformat>[votes]
secret = yes; ties = "chair"</preformat>
<p><bold>Silence, please</bold></p>
<table-wrap>
<label>Table 2</label><caption><p>Results</p></caption>
<table>
<tbody>
<tr><td><bold>Motion</bold></td><td><italic>Carried</italic></td></tr>
<tr><td>New roof</td><td>
<list list-type="bullet">
<list-item><p>yes</p></list-item>
<list-item><p>by four votes</p></list-item>
</list>
</td></tr>
</tbody>
</table>
</table-wrap>
<boxed-text>
<p><bold>Tip</bold>: Count twice.</p>
</boxed-text>
</sec>
<sec>
<title>Money</title>
<p><bold>Fees</bold></p>
<table-wrap>
<table>
<thead>
<tr><th>Member</th><th>Pays</th></tr>
</thead>
<tbody>
<tr><td>adult</td><td>20</td></tr>
<tr><td>child</td><td>5</td></tr>
</tbody>
</table>
</table-wrap>
<p>The fee for year <italic>n</italic> is <italic>f<sub>n</sub></italic>, in pounds.</p>
<sec>
<title>Stamps</title>
<p><bold>Description:</bold></p>
<p>They come as <inline-graphic xlink:href="one.png"/><inline-graphic xlink:href="two.png"/> <inline-graphic xlink:href="three.png"/> on a sheet.</p>
<p><bold>Samples</bold></p>
<graphic xlink:href="sheet.png"/>
<p>Ask the clerk.</p>
</sec>
<sec>
<title>Debts</title>
<p><bold>Summary</bold></p>
<p>There are none.</p>
</sec>
</sec>
<sec id="after">
<title>Afterwards</title>
<p>Lock up, and take the key back by 1<sup>st</sup> light.<fn><p>Or post it.</p></fn></p>
<fig>
<label>Figure 3.</label><caption><p>The key box</p></caption>
<graphic xlink:href="keys.png"/>
</fig>
<p>Typed by the clerk.</p>
</sec>
</body>
</article>
