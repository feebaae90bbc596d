<document>
<section>
<title>Before the meeting</title>
<paragraph>The agenda is in <code>/srv/club/agenda.txt</code>, and the last minutes are in <code>minutes.pdf</code>. Set <code>quorum</code> to <code>12</code>, or pass <code>--no-vote</code>.</paragraph>
<bullet-list>
<item><paragraph>Book the hall.</paragraph></item>
<item><paragraph>Print the <bold>agenda</bold>.</paragraph></item>
<item><paragraph>Bring the key.</paragraph></item>
</bullet-list>
<paragraph>Then, in this order:</paragraph>
<numbered-list>
<item><paragraph>Unlock the door.</paragraph></item>
<item><paragraph>Put out the chairs.</paragraph></item>
</numbered-list>
<paragraph><bold>Time:</bold> half past seven.</paragraph>
<paragraph><bold>Place</bold>: the upper room.</paragraph>
<paragraph>Website: <link href="https://example.org/club">example.org/club</link></paragraph>
<paragraph><bold>Guests are welcome.</bold> They may speak, but they may <bold><italic>not</italic> vote</bold>, and they sit at the <bold>far end of the room</bold>.</paragraph>
<section>
<title>Seating <italic>plan</italic></title>
<image href="room.png"/>
<image href="stage.png"/>
<paragraph>Both are drawn to scale.</paragraph>
<table>
<table-head>
<row><header-cell>Sign</header-cell><header-cell>Means</header-cell></row>
</table-head>
<table-body>
<row><cell><image href="exit.png"/></cell><cell>A way out</cell></row>
<row><cell><image href="aid.png"/></cell><cell>First aid <image href="box.png"/></cell></row>
</table-body>
</table>
<paragraph><italic>Nobody may block a door.</italic></paragraph>
<section>
<title>Spare chairs</title>
<bullet-list>
<item><paragraph>Ten are in the cellar.</paragraph></item>
</bullet-list>
</section>
</section>
<section>
<title>Papers</title>
<numbered-list>
<item><paragraph>Agenda</paragraph>
<numbered-list>
<item><paragraph>with the reports</paragraph></item>
</numbered-list></item>
<item><paragraph>Accounts</paragraph>
<numbered-list>
<item><paragraph>last year</paragraph></item>
<item><paragraph>this year</paragraph></item>
</numbered-list></item>
<item><paragraph>Letters</paragraph>
<bullet-list>
<item><paragraph>from the council</paragraph></item>
</bullet-list></item>
</numbered-list>
<paragraph>The rest can wait until the autumn.</paragraph>
<numbered-list>
<item><paragraph>Rules</paragraph></item>
<item><paragraph>Any other business</paragraph></item>
</numbered-list>
<bullet-list>
<item><paragraph>For the chair</paragraph>
<bullet-list>
<item><paragraph>the gavel</paragraph>
<bullet-list>
<item><paragraph>and its block</paragraph></item>
</bullet-list></item>
<item><paragraph>a glass</paragraph></item>
</bullet-list></item>
<item><paragraph>For the clerk</paragraph>
<numbered-list>
<item><paragraph>a pen</paragraph></item>
<item><paragraph>the book</paragraph></item>
</numbered-list></item>
<item><paragraph>For guests</paragraph></item>
</bullet-list>
</section>
</section>
<section>
<title>During the meeting</title>
<paragraph>See <link href="https://example.org/rules">Part 2, <italic>Voting</italic></link> and <link href="https://example.org/terms"><italic>Terms</italic> of office</link>, or <cross-reference linkend="after">the last <italic>section</italic></cross-reference>. The <italic>chair</italic> has a casting vote, by <italic>Rule 9 of the <bold>old</bold> charter</italic>.</paragraph>
<example>
<caption>Example 2. Counting the votes</caption>
<code-block>$ <code>count <italic>motion</italic></code>
for:     14 (58%)
against: 10, see /tmp/votes.txt
$ <code>count --all</code></code-block>
</example>
<sidebar>
<title><italic>Custom</italic> The toast</title>
<paragraph>It is drunk standing.</paragraph>
</sidebar>
<code-block>[votes]
secret = yes; ties = "chair"</code-block>
<paragraph><bold>Silence, please</bold></paragraph>
<table>
<caption>Table 2 Results</caption>
<table-body>
<row><cell><bold>Motion</bold></cell><cell><italic>Carried</italic></cell></row>
<row><cell>New roof</cell><cell>
<bullet-list>
<item><paragraph>yes</paragraph></item>
<item><paragraph>by four votes</paragraph></item>
</bullet-list>
</cell></row>
</table-body>
</table>
<tip>
<paragraph><bold>Tip</bold>: Count twice.</paragraph>
</tip>
</section>
<section>
<title>Money</title>
<paragraph><bold>Fees</bold></paragraph>
<table>
<table-head>
<row><header-cell>Member</header-cell><header-cell>Pays</header-cell></row>
</table-head>
<table-body>
<row><cell>adult</cell><cell>20</cell></row>
<row><cell>child</cell><cell>5</cell></row>
</table-body>
</table>
<paragraph>The fee for year <italic>n</italic> is <italic>f<subscript>n</subscript></italic>, in pounds.</paragraph>
<section>
<title>Stamps</title>
<paragraph><bold>Description:</bold></paragraph>
<paragraph>They come as <image href="one.png"/><image href="two.png"/> <image href="three.png"/> on a sheet.</paragraph>
<paragraph><bold>Samples</bold></paragraph>
<image href="sheet.png"/>
<paragraph>Ask the clerk.</paragraph>
</section>
<section>
<title>Debts</title>
<paragraph><bold>Summary</bold></paragraph>
<paragraph>There are none.</paragraph>
</section>
</section>
<section id="after">
<title>Afterwards</title>
<paragraph>Lock up, and take the key back by 1<superscript>st</superscript> light.<footnote><paragraph>Or post it.</paragraph></footnote></paragraph>
<figure>
<caption>Figure 3. The key box</caption>
<image href="keys.png"/>
</figure>
<paragraph>Typed by the clerk.</paragraph>
</section>
</document>
