/** Word lists by kind, in lower case and without full stops or accents. A word may be in several. */
export const GAZETTEERS: Record<string, string> = {
  month: `january february march april may june july august september october november december jan feb mar apr jun jul aug sep sept oct
    nov dec spring summer fall autumn winter`,
  dated: 'received revised accepted submitted published updated modified dated draft version online monday tuesday wednesday thursday friday',
  country: `usa us uk america states united kingdom england scotland wales ireland canada mexico brazil argentina chile colombia france
    germany frg deutschland italy italia spain portugal netherlands holland belgium luxembourg switzerland austria denmark sweden norway
    finland iceland poland czech slovakia slovenia hungary romania bulgaria croatia serbia greece turkey russia ussr ukraine estonia israel
    iran egypt india pakistan china taiwan japan korea singapore malaysia thailand vietnam indonesia australia zealand africa nigeria kenya
    republic britain hong kong`,
  region: `alabama alaska arizona arkansas california calif colorado connecticut delaware florida georgia hawaii idaho illinois indiana iowa
    kansas kentucky louisiana maine maryland massachusetts mass michigan minnesota mississippi missouri montana nebraska nevada hampshire
    jersey york carolina dakota ohio oklahoma oregon pennsylvania rhode tennessee texas utah vermont virginia washington wisconsin wyoming
    ontario quebec alberta columbia manitoba saskatchewan victoria queensland nsw`,
  city: `amsterdam anaheim ann arbor athens atlanta austin baltimore bangalore barcelona beijing berkeley berlin bern birmingham bologna
    bonn boston boulder bristol brussels budapest cambridge canberra chicago cleveland cliffs copenhagen dallas delft delhi denver detroit
    diego dordrecht dublin edinburgh eindhoven englewood florence francisco frankfurt geneva glasgow grenoble haifa hamburg heidelberg
    helsinki hillsdale houston irvine istanbul ithaca jerusalem jose karlsruhe kyoto lausanne leeds leiden lisbon london los angeles lyon
    madison madrid manchester mateo melbourne menlo miami milan milano minneapolis monterey montreal moscow munich munchen nashville
    orlando orleans osaka oslo ottawa oxford palo alto paris pasadena philadelphia phoenix pisa pittsburgh portland prague princeton
    providence rome roma san santa seattle seoul shanghai stanford stockholm stuttgart sydney taipei tokyo toronto toulouse tucson uppsala
    urbana utrecht vancouver venice vienna warsaw wien zurich`,
  street: `street st avenue ave road rd drive boulevard blvd lane way square sq plaza place park parkway building bldg hall room suite floor
    box po pob campus mail stop strasse str postfach platz rue route cedex bp via viale piazza calle north south east west`,
  institution: `university univ universitat universitaet universite universita universidad universidade universiteit universitet college
    institute inst institut instituto istituto school academy polytechnic politecnico ecole hochschule technische technion hospital clinic
    museum laboratory laboratories lab labs laboratoire center centre centro centrum department dept departement departamento dipartimento
    division faculty fakultat fachbereich lehrstuhl group unit mit cnrs inria eth nasa ibm`,
  company: 'inc ltd corp corporation company co gmbh llc limited ag plc associates',
  discipline: `science sciences engineering mathematics mathematical computer computing informatics informatik informatica informatique
    physics chemistry biology medicine psychology linguistics economics statistics electrical technology research philosophy`,
  degree: `thesis dissertation degree doctor doctoral philosophy phd master masters master's msc bachelor bsc diploma fulfillment fulfilment
    requirements partial committee supervisor supervised advisor adviser chair chairman chairperson certified approved signature graduate
    candidate candidacy proposal examiner dean`,
  funding: `supported support sponsored funded funding funds financed grant grants contract contracts fellowship scholarship award foundation
    council agency ministry nsf nih darpa arpa onr afosr nserc epsrc dfg erc esprit partially partly acknowledge acknowledges acknowledged
    acknowledgements acknowledgments thank thanks gratefully auspices donation`,
  rights: `copyright © rights reserved permission permitted license licence licensed copies copy republish redistribute reproduce fee commons
    opinions views necessarily endorsement official expressed trademark trademarks`,
  appearing: `appear appears appeared appearing submitted published publication accepted presented reprinted forthcoming press preprint
    preliminary earlier extended shorter version available unpublished manuscript preparation review also edition`,
  contact: 'correspondence corresponding contact address addresses current present permanent leave visiting author authors author\'s affiliated',
  meeting: `proceedings proc procs conference conf symposium symp workshop congress meeting colloquium annual international intl int'l int
    national european joint advances ijcai aaai sigmod siggraph sigplan sigir icml nips neurips cvpr`,
  periodical: `journal j transactions trans letters lett review reviews rev bulletin bull annals ann acta communications comm commun magazine
    quarterly surveys notices newsletter archives nature cacm jacm`,
  society: 'acm ieee siam ams ifip usenix spie society association',
  publisher: `press publisher publishers publishing publications pub verlag springer springer-verlag wiley sons elsevier kluwer academic
    addison wesley addison-wesley prentice prentice-hall mcgraw-hill morgan kaufmann kaufman morgan-kaufmann north-holland erlbaum plenum
    pergamon freeman chapman birkhauser routledge sage blackwell pitman ablex dekker horwood benjamin cummings wadsworth dover o'reilly books`,
  report: 'technical tech report rep rept memo memorandum tr rr working paper note rfc patent series isbn issn doi arxiv',
  volume: 'vol volume no number num nr issue',
  pages: 'pp p page pages pg',
  editor: 'editor editors ed eds edited',
  telephone: 'tel telephone phone ph fax facsimile voice telefax mobile',
  mail: 'email e-mail emails e-mails mail internet electronic',
  web: 'url www web homepage website http https ftp',
  abstract: 'abstract summary synopsis zusammenfassung resume resumen',
  keyword: 'keywords keyword key words key-words terms phrases descriptors',
  subject: 'classification classifications categories subject ams msc jel pacs',
  genre: 'article research original review case report study letter communication editorial commentary perspective brief short open access',
  opening: 'introduction motivation background overview preface',
  discourse: `we our paper article present presents propose proposes proposed describe describes show shows results approach method problem
    however study discuss demonstrate these which can`,
  function: 'a an the of and or in on for to with by from at as is are was were be been has have that this it its using via under into',
  honorific: 'dr prof professor mr mrs ms jr sr member fellow student',
  particle: 'van von de der den di da del la le al et',
  givenName: `aaron adam adrian ahmed ajay akira alain alan albert alberto alessandro alex alexander alexandra alfred ali alice alison allan
    allen amir amit amy ana anand anders andre andrea andreas andrew andrzej andy angela anil anita ann anna anne anthony antonio arie arnold
    arthur arun ashok barbara barry ben benjamin bernard bernd bernhard beth bill bob boris brad bradley brian bruce bruno bryan carl carla
    carlo carlos carol caroline catherine charles chen chris christian christine christoph christopher christos claire claude claudia colin
    craig cynthia dale dan dana daniel daniela danny dave david dean deborah denis dennis derek diana diane dieter dimitris dirk don donald
    doug douglas ed eduardo edward elena elizabeth ellen emily emma eric erik ernst eugene eva evan fatima felix fernando francesco francis
    francois frank franz fred frederick gabriel gary geoffrey georg george gerald gerard gerhard giorgio giovanni giuseppe glenn gordon graham
    greg gregory guido guy hannah hans harold harry hector heinz helen henrik henry herbert hiroshi howard hugh hui ian igor ingrid isabel ivan
    jack jacob jacques james jan jane janet jason javier jay jean jeff jeffrey jennifer jens jeremy jerome jerry jessica jian jim jing joachim
    joan joao joe joel johan johannes john jon jonathan jorg jorge jose josef joseph joshua juan judith judy julia julian julie jun jurgen
    justin kai karen karl kate katherine kathleen kathryn keith ken kenji kenneth kevin kim klaus krishna kumar kurt larry lars laura laurent
    lawrence lee lei leo leon leonard leslie li linda lisa louis luc luca lucy luis lynn manfred manuel marc marco marcus margaret maria marie
    mario mark markus martha martin mary massimo matt matthew matthias maurice max mehmet melanie michael michel michele michelle miguel mike
    ming mohamed mohammad monica moshe muhammad nancy natalia nathan neil nicholas nick nicolas nicole nigel nina norman oleg olga oliver
    olivier omar pablo pamela paolo pascal patricia patrick paul paula pavel pedro peter philip philippe phillip pierre piotr prakash priya
    rachel rafael rahul rainer raj rajeev rajesh rakesh ralf ralph ramesh randall randy ravi ray raymond rebecca ricardo richard rick rob
    robert roberto robin rodney roger roland rolf ron ronald ross roy russell ruth ryan sam samuel sandeep sandra sanjay sara sarah satoshi
    scott sean sebastian sergei sergey sergio sharon simon sofia sophie stanley stefan stefano stephan stephanie stephen steve steven stuart
    sunil suresh susan sven takashi ted terry theodore thomas tim timothy todd tom tomas tony ulrich uwe victor vijay vincent vladimir walter
    wayne wei wendy werner william wolfgang xin yan yang ying yoav yong yu yuki yuri yves`,
};

/** Postal codes of the states of the USA and the provinces of Canada. They count only in capitals. */
export const STATE_CODES = `AL AK AZ AR CA CO CT DC DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA RI
  SC SD TN TX UT VT VA WA WV WI WY AB BC MB NB NS ON QC SK`;
