<header>
<title>Example-Based Translation of Technical Terms</title>
<author>Haruka Nishizono, Daisuke Aramaki, and Colm Whitlaw</author>
<affiliation>Interpreting Research Laboratories, Kitano Electric Co., Ltd.</affiliation>
<address>2-2 Hikaridai, Seika-cho, Kyoto 619-99 JAPAN</address>
<phone>TEL: +81-774-55-0101 FAX: +81-774-55-0102</phone>
<email>E-mail: nishizono@example.co.jp</email>
<abstract>Abstract
New terms are mostly made of old parts. Our system finds stored terms that share parts
with the input and joins their translations. It was right for 78% of the terms in a test
set drawn from patents, against 52% for a dictionary.</abstract>
<intro>1 Introduction and Related Work</intro>
</header>
