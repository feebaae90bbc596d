<header>
<pubnum>Working Paper Series No. 2016-22</pubnum>
<title>Do Toll Roads Move Jobs?
Evidence from Border Towns</title>
<author>Camille Duquesnoy</author>
<affiliation>Harbour School of Economics</affiliation>
<author>Arjun Thevar</author>
<affiliation>Institute for Regional Studies</affiliation>
<date>First draft: April 2015
This version: July 2016</date>
<abstract>Abstract
We use the opening dates of 31 toll roads to estimate their effect on local employment. Towns
near an exit gain about four percent, and nearly all of the gain comes from their neighbours.</abstract>
<note>JEL classification: R41, J61</note>
<keyword>Keywords: transport; employment; spillovers</keyword>
<note>We are grateful to seminar participants for their comments. All errors are our own.</note>
</header>
