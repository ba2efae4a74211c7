// A small play, written for the tests. It has joint speeches, a speech without words, a division inside a scene, a
// prologue without scenes, and names with and without references.
export const PLAY = `<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Ferry</title></titleStmt></fileDesc>
<profileDesc><particDesc><listPerson>
<person xml:id="ada"><persName>Ada</persName></person>
<person xml:id="ben"><persName>Ben</persName></person>
<person xml:id="cook"><persName>Cook</persName></person>
<person xml:id="dora"><persName>Dora</persName></person>
<person xml:id="stranger"><persName>A Stranger</persName></person>
<person xml:id="chorus"><persName>Chorus</persName></person>
</listPerson></particDesc></profileDesc></teiHeader>
<text><body>
<div type="prologue"><head>Prologue</head>
<sp who="#chorus"><p>The ferry leaves <placeName><settlement>Wick</settlement>, <country>Scotland</country></placeName> at dawn.</p></sp>
</div>
<div type="act"><head>Act One</head>
<div type="scene"><head>The quay</head>
<sp who="#ada"><speaker>ADA.</speaker><p>Where is <persName ref="#ben">Ben</persName>? <rs ref="#ben">He</rs> has the tickets for <placeName key="Orkney Islands">Orkney</placeName>.</p></sp>
<sp who="#ben"><speaker>BEN.</speaker><p>Here, with <persName>Dora</persName>'s trunk and <persName>Washington</persName>.</p></sp>
<sp who="#ada"><speaker>ADA.</speaker><p>Good.</p></sp>
</div>
<div type="scene"><head>The galley</head>
<sp who="#ben"><speaker>BEN.</speaker><p>Is <rs ref="#ben">he</rs> who asks for soup served? <name type="person">DORA</name> was.</p></sp>
<div type="song"><sp who="#cook #ada"><speaker>BOTH.</speaker><l>No soup before <name type="place">Washington</name>.</l></sp></div>
</div>
</div>
<div type="act"><head>Act Two</head>
<div type="scene">
<sp who="#stranger"><speaker>STRANGER.</speaker><p>…</p></sp>
<sp who="#cook"><speaker>COOK.</speaker><p>Have <rs ref="#ada #ben">the twins</rs> reached <placeName key="Orkney Islands">the isles</placeName>?</p></sp>
</div>
<div type="scene"><head>The deck</head>
<sp who="#dora #stranger"><speaker>BOTH.</speaker><p>Land! It is <placeName key="Orkney Islands">Orkney</placeName>!</p></sp>
</div>
</div>
</body></text></TEI>`;
