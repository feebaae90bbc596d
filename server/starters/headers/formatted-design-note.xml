<header>
<title>Incremental Backups in Tessel 4</title>
<affiliation>Tessel Storage Group</affiliation>
<date>Revised 12 February 2014</date>
<abstract>This note sets out how backups will work from version 4.2 onwards. Administrators should read all of it, and those who write tools can skip to the last two sections.
Only the blocks that have changed since an earlier snapshot are copied, while the server keeps running. A nightly job can then send a day's changes to another site in a few minutes, where a full copy takes hours.</abstract>
<note>The Averne Observatory funded the first prototype, and we thank its staff.</note>
<intro>1 Introduction</intro>
</header>
