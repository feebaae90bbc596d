<article xmlns:xlink="http://www.w3.org/1999/xlink">
<front>
<article-meta>
<title-group><article-title>Sorting Parcels by Sound</article-title></title-group>
<contrib-group>
<contrib contrib-type="author"><string-name><given-names>Kenji</given-names> <surname>Brandt</surname></string-name></contrib>
</contrib-group>
<aff>Postal Research Laboratory, Southport</aff>
<abstract>
<title>Abstract</title>
<p>A microphone tells glass from paper nine times in ten.</p>
</abstract>
</article-meta>
</front>
<body>
<sec>
<title>Approach</title>
<p>We drop each parcel a short way [<xref ref-type="bibr" rid="ref1">1</xref>].</p>
</sec>
<sec>
<title>Future Work</title>
<p>Liquids remain hard.</p>
</sec>
</body>
<back>
<ref-list>
<title>References</title>
<ref id="ref1"><label>[1]</label><mixed-citation><person-group><name><surname>Gupta</surname> <given-names>N.</given-names></name>, <name><surname>Olsen</surname> <given-names>K. E.</given-names></name></person-group> <article-title>Telling materials by their ring</article-title>. <source>Acoustics in Industry</source>. <year>2018</year>;<volume>64</volume>(<issue>5</issue>):<fpage>311</fpage>–<lpage>320</lpage>.</mixed-citation></ref>
<ref id="ref2"><label>[2]</label><mixed-citation><person-group><name><surname>Zhang</surname> <given-names>W.</given-names></name>, <name><surname>Moore</surname> <given-names>S. J.</given-names></name>, <name><surname>Haddad</surname> <given-names>R.</given-names></name></person-group> <article-title>A cheap sensor for conveyor belts</article-title>. <source>Sensing Systems</source>. <year>2020</year>;<volume>15</volume>(<issue>12</issue>):<fpage>44</fpage>–<lpage>58</lpage>. doi:<pub-id pub-id-type="doi">10.5555/ss15120044</pub-id>.</mixed-citation></ref>
<ref id="ref3"><label>[3]</label><mixed-citation><person-group><name><surname>Kowalski</surname> <given-names>B.</given-names></name></person-group> <article-title>Breakage in the post, 1990 to 2010</article-title>. <source>Logistics Quarterly</source>. <year>2012</year>;<volume>27</volume>(<issue>1</issue>):<fpage>2</fpage>–<lpage>19</lpage>.</mixed-citation></ref>
</ref-list>
</back>
<floats-group>
<fig>
<label>Fig. 1.</label><caption><p>The test rig</p></caption>
<graphic xlink:href="rig.png"/>
</fig>
</floats-group>
</article>
