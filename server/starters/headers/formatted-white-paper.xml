<header>
<title>Moving a Parts Catalogue to Structured Content</title>
<author>Prepared by Dana Whitcombe, Luis Arrieta</author>
<affiliation>Halden Systems, Inc.</affiliation>
<address>1200 Canal Street, Suite 400, Austin, TX 78799</address>
<phone>Telephone +1 512 555 0177</phone>
<web>www.example.com</web>
<note>Version 2.1
Confidential. For internal use only.</note>
<date>12 April 2024</date>
<intro>1. Overview</intro>
</header>
