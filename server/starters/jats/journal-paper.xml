<article xmlns:xlink="http://www.w3.org/1999/xlink">
<front>
<journal-meta><journal-title-group><journal-title>Field Notes in Ecology</journal-title></journal-title-group></journal-meta>
<article-meta>
<title-group><article-title>Street Lamps and the Flight of Moths</article-title></title-group>
<contrib-group>
<contrib contrib-type="author"><name><surname>Varela</surname><given-names>Ines</given-names></name><xref ref-type="aff" rid="aff1"><sup>1</sup></xref></contrib><x>,</x>
<contrib contrib-type="author"><name><surname>Okoro</surname><given-names>Tom K.</given-names></name><xref ref-type="aff" rid="aff2"><sup>2</sup></xref></contrib><x>,</x>
<contrib contrib-type="author"><name><surname>Lund</surname><given-names>Mei</given-names></name><xref ref-type="aff" rid="aff1"><sup>1</sup></xref></contrib>
</contrib-group>
<aff id="aff1"><sup>1</sup>Department of Biology, University of Northbridge, UK</aff>
<aff id="aff2"><sup>2</sup>Institute for Land Use, Aldmoor, Canada</aff>
<author-notes><corresp>Correspondence: <email>varela@example.org</email></corresp></author-notes>
<permissions><copyright-statement>Copyright © 2021 The authors.</copyright-statement></permissions>
<abstract>
<title>Abstract</title>
<p>We counted moths at twelve lamps for one summer. Warm light drew a third fewer than white light did, and the gap was widest on still nights.</p>
</abstract>
</article-meta>
</front>
<body>
<sec>
<title>Introduction</title>
<p>Moths gather at lamps [<xref ref-type="bibr" rid="ref1">1</xref>, <xref ref-type="bibr" rid="ref2">2</xref>], where many are eaten. Whether the colour of the light matters is disputed [<xref ref-type="bibr" rid="ref3">3</xref>–<xref ref-type="bibr" rid="ref5">5</xref>].</p>
<p>We set out to measure it for <italic>Noctua</italic> and its kin.</p>
</sec>
<sec>
<title>Methods</title>
<sec>
<title>Sites</title>
<p>The lamps stood along one road (<xref ref-type="fig" rid="road">Figure 1</xref>).</p>
<fig id="road">
<label>Figure 1</label><caption><p>The road, with the lamps marked.</p></caption>
<graphic xlink:href="road.png"/>
</fig>
</sec>
<sec>
<title>Counting</title>
<p>Traps were emptied at dawn.</p>
</sec>
</sec>
<sec>
<title>Results</title>
<p><xref ref-type="table" rid="catch">Table 1</xref> gives the catch (<italic>P</italic> &lt; 0.01).</p>
<table-wrap id="catch">
<label>Table 1</label><caption><p>Moths caught, by colour of light.</p></caption>
<table>
<thead>
<tr><th>Light</th><th>Nights</th><th>Moths</th></tr>
</thead>
<tbody>
<tr><td>White</td><td>40</td><td>912 (61%)</td></tr>
<tr><td>Warm</td><td>40</td><td>583 (39%)</td></tr>
<tr><td><bold>Total</bold></td><td/><td>1495</td></tr>
</tbody>
</table>
</table-wrap>
<table-wrap>
<label>Table 2</label><caption><p>Warm against white.</p></caption>
<table>
<thead>
<tr><th>Wind</th><th>Ratio</th></tr>
</thead>
<tbody>
<tr><td>Still</td><td>0.52</td></tr>
<tr><td>Fresh</td><td>0.81</td></tr>
</tbody>
</table>
</table-wrap>
</sec>
</body>
<back>
<ack>
<title>Acknowledgments</title>
<p>We thank the road crew.</p>
</ack>
<sec>
<title>Conflict of Interest</title>
<p>The authors have none.</p>
</sec>
<ref-list>
<title>References</title>
<ref id="ref1"><label>1</label><mixed-citation><person-group><name><surname>Abbot</surname> <given-names>R. J.</given-names></name>, <name><surname>Ferreira</surname> <given-names>L.</given-names></name>, <name><surname>Nakamura</surname> <given-names>S. T.</given-names></name></person-group> <article-title>Insects at artificial light</article-title>. <source>Journal of Night Ecology</source>. <year>1998</year>;<volume>12</volume>(<issue>3</issue>):<fpage>201</fpage>–<lpage>214</lpage>. doi:<pub-id pub-id-type="doi">10.5555/jne.1998.0312</pub-id>.</mixed-citation></ref>
<ref id="ref2"><label>2</label><mixed-citation><person-group><name><surname>Dahl</surname> <given-names>P.</given-names></name>, <name><surname>van Rijn</surname> <given-names>M. A.</given-names></name>, <name><surname>Osei</surname> <given-names>K.</given-names></name>, et al.</person-group> <article-title>Bats feed at lamps: a survey of 30 villages</article-title>. <source>Mammal Letters</source>. <year>2004</year>;<volume>7</volume>(<issue>1</issue>):<fpage>33</fpage>–<lpage>41</lpage>.</mixed-citation></ref>
<ref id="ref3"><label>3</label><mixed-citation><person-group><name><surname>Greaves</surname> <given-names>H. W.</given-names></name></person-group> <source>The Natural History of Moths</source>. <publisher-loc>Leeds, UK</publisher-loc>: <publisher-name>Fellside Press</publisher-name>; <year>1987</year>.</mixed-citation></ref>
<ref id="ref4"><label>4</label><mixed-citation><person-group><name><surname>Li</surname> <given-names>X.-Y.</given-names></name>, <name><surname>Moreau</surname> <given-names>C.</given-names></name></person-group> <article-title>Spectral sensitivity of the compound eye in Noctuidae</article-title>. <source>Annals of Insect Physiology</source>. <year>2011</year>;<volume>58</volume>:<fpage>1120</fpage>–<lpage>1129</lpage>. doi:<pub-id pub-id-type="doi">10.5555/aip.2011.58.1120</pub-id>.</mixed-citation></ref>
<ref id="ref5"><label>5</label><mixed-citation><person-group><name><surname>O'Hara</surname> <given-names>D.</given-names></name>, <name><surname>Petrov</surname> <given-names>I. V.</given-names></name>, <name><surname>Quist</surname> <given-names>A.</given-names></name>, <name><surname>Rahman</surname> <given-names>N.</given-names></name>, <name><surname>Silva</surname> <given-names>E. M.</given-names></name></person-group> <article-title>Does LED lighting reduce the catch? Evidence from a field trial</article-title>. <source>Urban Wildlife</source>. <year>2016</year>;<volume>21</volume>(<issue>4</issue>):<fpage>77</fpage>–<lpage>90</lpage>. doi:<pub-id pub-id-type="doi">10.5555/s4410-016-0077-2</pub-id>.</mixed-citation></ref>
<ref id="ref6"><label>6</label><mixed-citation><person-group><name><surname>Tanaka</surname> <given-names>Y.</given-names></name></person-group> <article-title>Wind, moonlight, and trap counts</article-title>. <source>The Field Entomologist</source>. <year>2009</year>;<volume>103</volume>(<issue>2</issue>):<fpage>5</fpage>–<lpage>9</lpage>.</mixed-citation></ref>
</ref-list>
</back>
<floats-group>
<fig>
<label>Figure 2</label><caption><p>A trap at dawn.</p></caption>
<graphic xlink:href="trap.png"/>
</fig>
<table-wrap>
<label>Table 3</label><caption><p>Nights with a count.</p></caption>
<table>
<thead>
<tr><th>Month</th><th>Nights</th></tr>
</thead>
<tbody>
<tr><td>June</td><td>28</td></tr>
<tr><td>July</td><td>31</td></tr>
</tbody>
</table>
</table-wrap>
</floats-group>
</article>
