<article xmlns:xlink="http://www.w3.org/1999/xlink">
<front>
<article-meta>
<title-group><article-title>Resting Time and the Staling of Bread</article-title></title-group>
<contrib-group>
<contrib contrib-type="author"><string-name><given-names>Paul</given-names> <surname>Adeyemi</surname></string-name></contrib><x>and</x>
<contrib contrib-type="author"><string-name><given-names>Sara</given-names> <surname>Holm</surname></string-name></contrib>
</contrib-group>
<aff>School of Food Science, Eastfield College</aff>
<abstract>
<title>Abstract</title>
<p>Bread stales more slowly when the dough has rested overnight.</p>
</abstract>
<kwd-group><title>Keywords:</title><kwd>bread</kwd><x>,</x><kwd>starch</kwd><x>,</x><kwd>shelf life</kwd></kwd-group>
</article-meta>
</front>
<body>
<sec>
<title>Background</title>
<p>Bakers have long said so (Berg, 2001), but nobody had weighed the loaves.</p>
</sec>
<sec>
<title>Discussion</title>
<p>The effect is small, and it is real.</p>
</sec>
</body>
<back>
<ref-list>
<title>Bibliography</title>
<ref id="ref1"><mixed-citation><person-group><string-name><surname>Berg</surname>, <given-names>A.</given-names></string-name></person-group> (<year>2001</year>). <article-title>Old rules of the bakehouse</article-title>. <source>Cereal History</source>, <volume>9</volume>, <fpage>14</fpage>–<lpage>22</lpage>.</mixed-citation></ref>
<ref id="ref2"><mixed-citation><person-group><string-name><surname>Costa</surname>, <given-names>M. R.</given-names></string-name>, &amp; <string-name><surname>Weiss</surname>, <given-names>J.</given-names></string-name></person-group> (<year>2015</year>). <article-title>Water in the crumb</article-title>. <source>Food Structure Review</source>, <volume>31</volume>, <fpage>402</fpage>–<lpage>417</lpage>.</mixed-citation></ref>
<ref id="ref3"><mixed-citation><person-group><name><surname>Iqbal</surname> <given-names>SA</given-names></name>, <name><surname>Jones</surname> <given-names>B</given-names></name>, <name><surname>Kim</surname> <given-names>HJ</given-names></name></person-group>. <article-title>Starch after baking</article-title>. <source>J Grain Res</source>. <year>2008</year>;<volume>44</volume>(<issue>6</issue>):<fpage>510</fpage>-<lpage>8</lpage>.</mixed-citation></ref>
<ref id="ref4"><mixed-citation><person-group><name><surname>Novak</surname> <given-names>T</given-names></name>, <name><surname>Young</surname> <given-names>PL</given-names></name></person-group>. <article-title>Cold dough and its acids</article-title>. <source>Ferment Sci</source>. <year>2019</year>;<volume>3</volume>:<fpage>61</fpage>-<lpage>70</lpage>.</mixed-citation></ref>
</ref-list>
</back>
<floats-group>
<table-wrap>
<label>Table 1.</label><caption><p>How long the loaves kept</p></caption>
<table>
<thead>
<tr><th>Rest</th><th>Days fresh</th></tr>
</thead>
<tbody>
<tr><td>none</td><td>2</td></tr>
<tr><td>12 h</td><td>4</td></tr>
</tbody>
</table>
</table-wrap>
</floats-group>
</article>
