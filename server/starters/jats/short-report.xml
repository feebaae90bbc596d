<article xmlns:xlink="http://www.w3.org/1999/xlink">
<front>
<article-meta>
<title-group><article-title>A Wasp Nest in a Church Organ</article-title></title-group>
<contrib-group>
<contrib contrib-type="author"><string-name><given-names>Ruth</given-names> <surname>Castellano</surname></string-name></contrib>
</contrib-group>
<aff>Natural History Society, Westmere</aff>
<abstract>
<title>Abstract</title>
<p>A colony silenced three pipes for a whole season.</p>
</abstract>
</article-meta>
</front>
<body>
<sec>
<title>Case</title>
<p>The nest was found in June [<xref ref-type="bibr" rid="ref1">1</xref>].</p>
</sec>
<sec>
<title>Conclusion</title>
<p>Organs should be opened each spring [<xref ref-type="bibr" rid="ref2">2</xref>, <xref ref-type="bibr" rid="ref4">4</xref>].</p>
</sec>
</body>
<back>
<ack>
<title>Acknowledgements</title>
<p>The verger held the ladder.</p>
</ack>
<ref-list>
<title>References</title>
<ref id="ref1"><label>1.</label><mixed-citation><person-group><name><surname>Eriksen</surname> <given-names>J. B.</given-names></name>, <name><surname>Wu</surname> <given-names>L.</given-names></name>, <name><surname>Adler</surname> <given-names>F. G. H.</given-names></name>, <name><surname>Sato</surname> <given-names>M.</given-names></name></person-group> <article-title>Nest sites of social wasps in buildings</article-title>. <source>Insect Societies</source>. <year>1994</year>;<volume>41</volume>(<issue>2</issue>):<fpage>163</fpage>–<lpage>170</lpage>. doi:<pub-id pub-id-type="doi">10.5555/is.1994.41.163</pub-id>.</mixed-citation></ref>
<ref id="ref2"><label>2.</label><mixed-citation><person-group><name><surname>Mbeki</surname> <given-names>T.</given-names></name>, <name><surname>Hall</surname> <given-names>C. R.</given-names></name>, et al.</person-group> <article-title>Paper, wax and mud: what insects leave in instruments</article-title>. <source>Studies in Conservation Practice</source>. <year>2013</year>;<volume>18</volume>(<issue>11</issue>):<fpage>1502</fpage>–<lpage>1511</lpage>.</mixed-citation></ref>
<ref id="ref3"><label>3.</label><mixed-citation><person-group><name><surname>de la Cruz</surname> <given-names>A. M.</given-names></name>, <name><surname>Fischer</surname> <given-names>U.</given-names></name></person-group> <article-title>Heat tolerance in <italic>Vespula</italic> colonies</article-title>. <source>Thermal Biology Today</source>. <year>2007</year>;<volume>9</volume>:<fpage>88</fpage>–<lpage>96</lpage>. doi:<pub-id pub-id-type="doi">10.5555/tbt.2007.02.004</pub-id>.</mixed-citation></ref>
<ref id="ref4"><label>4.</label><mixed-citation><person-group><name><surname>Pryce</surname> <given-names>E.</given-names></name>, <name><surname>Lang</surname> <given-names>O. D.</given-names></name></person-group> <source>The Care of Organs</source>. <publisher-loc>Boston, Mass, USA</publisher-loc>: <publisher-name>Reed &amp; Sons</publisher-name>; <year>2002</year>.</mixed-citation></ref>
</ref-list>
</back>
<floats-group>
<table-wrap>
<label>Table 1</label><caption><p>What each pipe held.</p></caption>
<table>
<thead>
<tr><th>Pipe</th><th>Cells</th><th>Wasps</th></tr>
</thead>
<tbody>
<tr><td>C</td><td>410</td><td>95</td></tr>
<tr><td>D</td><td>120</td><td>31</td></tr>
</tbody>
</table>
</table-wrap>
<table-wrap>
<label>Table 2</label><caption><p>The largest pipe.</p></caption>
<table>
<tbody>
<tr><td>Height</td><td>2.4 m</td></tr>
<tr><td>Width</td><td>11 cm</td></tr>
</tbody>
</table>
</table-wrap>
<fig>
<label>Figure 1</label><caption><p>The nest, cut open.</p></caption>
<graphic xlink:href="nest.jpg"/>
</fig>
</floats-group>
</article>
