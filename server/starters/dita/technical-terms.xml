<topic id="catalogue">
<title>Administering the Seed Catalogue</title>
<body>
<p>The catalogue is set up in the <filepath>/etc/seedbank/seedbank.conf</filepath> file. Each line holds a directive, such as <codeph>max_connections</codeph> or <codeph>LogLevel</codeph>, and its value. Set <codeph>ssl_mode</codeph> to <codeph>required</codeph>, and <codeph>Timeout</codeph> to <codeph>30</codeph>. Lines that begin with <codeph>#</codeph> are comments, and <codeph>*</codeph> matches any name.</p>
<p>Local changes belong in the <filepath>/etc/seedbank/conf.d/</filepath> directory, in files whose names end in <filepath>.conf</filepath>. A user may override them in <filepath>~/.config/seedbank/settings.ini</filepath> or <filepath>~/.seedrc</filepath>. The <filepath>README</filepath> file and <filepath>docs/INSTALL.txt</filepath> list the <codeph>listen_address</codeph>, <codeph>allow_guests</codeph> and <codeph>default_owner</codeph> parameters.</p>
</body>
<topic id="installing">
<title>Installing</title>
<body>
<p>Download <filepath>seedbank-2.4.tar.gz</filepath> or <filepath>seedbank-setup.exe</filepath>, and unpack it into <filepath>/opt</filepath> or <filepath>C:\Program Files\Seedbank</filepath>. The <filepath>configure</filepath> script writes a <filepath>Makefile</filepath>. It takes the <codeph>--prefix</codeph> option, and the <codeph>-q</codeph> and <codeph>-v</codeph> flags. With <codeph>--with-maps=no</codeph>, the <codeph>maps</codeph> module is left out.</p>
<p>The archive holds <filepath>bin/seedbank</filepath>, the <filepath>lib</filepath> subdirectory, <filepath>schema.sql</filepath> and <filepath>index.html</filepath>. Copy <filepath>server.key</filepath> and <filepath>server.crt</filepath> to <filepath>/var/lib/seedbank/keys/</filepath>, which only the <codeph>root</codeph> user and the <codeph>staff</codeph> group may read.</p>
<p>Run <b>seedbank init <varname>folder</varname></b> once, and <b>seedbank add <varname>species</varname> <varname>count</varname></b> for each packet. To remove one, use <b>seedbank drop --id <varname>number</varname></b>. Its record is kept as <filepath>/var/spool/seedbank/<varname>number</varname>.json</filepath>.</p>
</body>
</topic>
<topic id="settings">
<title>Settings</title>
<body>
<p>The <codeph>SEEDBANK_HOME</codeph> variable names the data folder, by default <filepath>/srv/seedbank</filepath>. If <codeph>TMPDIR</codeph> is not set, <filepath>/tmp</filepath> is used. The <codeph>storage</codeph> section has the <codeph>path</codeph>, <codeph>quota</codeph> and <codeph>read_only</codeph> keys. The <codeph>Origin</codeph> field may be <codeph>wild</codeph>, <codeph>garden</codeph> or <codeph>unknown</codeph>, and the <codeph>Harvest-Year</codeph> field is a number such as <codeph>2019</codeph>.</p>
<p>The <codeph>reject_duplicates</codeph> rule refuses a packet whose <codeph>name</codeph> attribute is taken. The <codeph>include</codeph> keyword reads another file, such as <filepath>species.list</filepath>. Write a limit as <codeph>key=value</codeph>, or <codeph>limit <varname>size</varname></codeph>. The value <codeph>none</codeph> turns the check off, and <codeph>yes</codeph> or <codeph>on</codeph> turns it on.</p>
<p>The server listens on the <codeph>eth0</codeph> interface, at <codeph>192.0.2.10</codeph> and <codeph>localhost</codeph>, on port <codeph>8443</codeph>. Its name is <codeph>seeds.example.org</codeph>, in the <codeph>example.org</codeph> domain. Mail goes to <codeph>keeper@example.org</codeph>, and clients send a <codeph>GET</codeph> request to <codeph>https://seeds.example.org/api</codeph>, with the <codeph>Accept</codeph> header.</p>
</body>
</topic>
<topic id="backups">
<title>Backups</title>
<body>
<p>Errors are logged to <filepath>/var/log/seedbank/error.log</filepath>, and <filepath>access.log</filepath> has one line for each visit, with the <codeph>INFO</codeph> or <codeph>WARN</codeph> level. Each night, the <filepath>/usr/local/bin/seed-backup.sh</filepath> script saves <filepath>catalogue.db</filepath> as <filepath>backup.zip</filepath> on the <filepath>/dev/sdb1</filepath> device, which <filepath>/etc/fstab</filepath> mounts on <filepath>/mnt/backup</filepath>.</p>
<p>The <codeph>packets</codeph> table and its <codeph>sown_at</codeph> column can be exported to a <filepath>.csv</filepath> file, such as <filepath>spring.csv</filepath>, with the <codeph>-o</codeph> option. The <codeph>export_all()</codeph> function of <filepath>tools/export.py</filepath> does the same, and returns <codeph>false</codeph> if the <codeph>Packet</codeph> class is empty. Pictures are stored in <filepath>images/</filepath>, as <filepath>bean.jpg</filepath> or <filepath>pea.png</filepath>, and are named in <filepath>photos.xml</filepath>.</p>
<p>In <b>seedbank restore <varname>archive</varname></b>, the <codeph>-n</codeph> switch only checks, and <codeph>--force</codeph> overwrites. The <codeph>full</codeph> mode is the default, and the <codeph>quick</codeph> mode skips the <filepath>cache</filepath> directory. A <codeph>/</codeph> or a <codeph>:</codeph> in a label is replaced by <codeph>_</codeph>.</p>
</body>
</topic>
</topic>
