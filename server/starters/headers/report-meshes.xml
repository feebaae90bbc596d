<header>
<note>To appear in Proceedings of the Ninth Symposium on Geometric Methods, June 1997.</note>
<title>Quality Meshes for Curved Domains</title>
<author>Teodor Wielgosz y and Hannah R. Quill z</author>
<date>January 17, 1997</date>
<abstract>Abstract
Let P be a planar region bounded by n smooth arcs. We show that P can be divided into O(n)
triangles with no angle above 120 degrees, in O(n log n) time. The bound is tight. Our
construction extends to surfaces, and is simple enough to implement.</abstract>
<note>y Research supported by ONR contract N00000-95-1-0042 and a graduate fellowship.
z Part of this work was done while the author was visiting the Tarn Institute.</note>
</header>
