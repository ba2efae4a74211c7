import { expect, test } from "vitest";
import { readFile, getSpans } from "../testing/recording-sink.ts";

const formatTei = (text, header = "<titleStmt><title>Tides</title></titleStmt>") =>
  `<TEI><teiHeader>${header}</teiHeader><text>${text}</text></TEI>`;
const readFirstDocument = async (...file) => (await readFile(...file)).documents[0];
const readParts = async (...file) => (await readFile(...file)).documents.map(({ part, text }) => [part, text]);

test.each([
  ["<p>a\n     <hi>b</hi>c</p>\n  <p>d</p>", "a bc\n\nd"],
  ['mer-\n <pb n="2"/> <lb break="no"/> chant<lb/>ship', "merchant\nship"],
  ['ho<g ref="char:EOLhyphen"/>\nnour ho∣nour ho¬<lb/>nour well-<lb/>known', "honour honour honour well-\nknown"],
  ["a <choice>\n <sic>vilage</sic>\n <corr>village</corr>\n</choice>s", "a villages"],
  ["<app><rdgGrp><lem>one</lem><rdg>two</rdg></rdgGrp><rdg>three</rdg></app>", "one"],
  ["<app><lem>sea</lem><rdg>see</rdg></app> <subst><del>old</del><add>new</add></subst>", "sea new"],
  ["<p>river<note><p>A guess.</p></note> at dawn<fw>12</fw></p>", "river at dawn\n\nA guess."],
  ["<p>v<gap>\n<desc>one letter</desc></gap>e</p>", "v[…]e"],
  ["<table><row><cell>a</cell><cell>b</cell></row></table><lg><l>c</l><l>d</l></lg>", "a b\n\nc\nd"],
  ["caf&eacute;&nbsp;&#x41;<![CDATA[<b>]]>", "café\u00a0A<b>"],
])("readXml reads the TEI %j as %j", async (text, expected) => {
  expect((await readFirstDocument("a.xml", formatTei(text))).text).toBe(expected);
});

test("readXml applies the TEI options reading, front and notes", async () => {
  const file = formatTei(
    "<front>Dedication</front><body><choice><orig>noone</orig><reg>noon</reg></choice><note>So.</note></body><back>Index</back>",
  );
  expect((await readFirstDocument("a.xml", file, { reading: "original", front: false, notes: "omit" })).text).toBe(
    "noone\n\nIndex",
  );
});

test("readXml reads the TEI header as metadata, preferring the source's date to the edition's", async () => {
  const header = `<titleStmt><title>Tides</title><author><forename>A</forename><surname>Pilot</surname><idno>7</idno></author></titleStmt>
    <publicationStmt><date>2020</date></publicationStmt><sourceDesc><date>Printed in 1644.</date></sourceDesc>`;
  expect((await readFirstDocument("a.xml", formatTei("x", header))).metadata).toEqual({
    title: "Tides",
    author: "A Pilot",
    date: "1644",
  });
});

test("readXml keeps the tags of TEI w and pc elements, and inserts implied spaces", async () => {
  const words = `<s><w lemma="she" pos="PRON">She</w><w lemma="wait" pos="VERB">wai-<lb/>\n ted</w><pc pos="PUNCT">.</pc></s>
    <w>du<w norm="de" lemma="de"/><w norm="le" lemma="le"/></w>`;
  const { text, tokens } = await readFirstDocument("a.xml", formatTei(words));
  expect(text).toBe("She waited. du");
  expect(tokens.map(({ word, lemma, pos }) => [word, lemma, pos])).toEqual([
    ["She", "she", "PRON"],
    ["waited", "wait", "VERB"],
    [undefined, undefined, "PUNCT"],
    ["de", "de", undefined],
    ["le", "le", undefined],
  ]);
});

const PLAY = formatTei(
  `<pb n="7"/><div type="act"><head>Act I</head>
    <div type="scene"><sp who="#a"><speaker>An.</speaker><l>Come in.</l><stage>Knocks</stage><pb n="8"/><l>Now.</l></sp></div>
    <div type="scene"><sp><speaker>Bob:</speaker><p>No.</p></sp></div></div>
  <div type="act"><head>Act II</head><sp who="#a">Well.</sp></div>`,
  '<person xml:id="a" sex="F"><persName>Ann</persName></person>',
);

test("readXml emits speech, line, division and page spans for a TEI play", async () => {
  const play = await readFirstDocument("a.xml", PLAY);
  expect(getSpans(play, "speech")).toEqual([
    ["Ann", "Come in.\nKnocks\nNow."],
    ["Bob", "No."],
    ["Ann", "Well."],
  ]);
  expect(getSpans(play, "line")).toEqual([
    ["1", "Come in."],
    ["2", "Now."],
  ]);
  expect(getSpans(play, "div").map(([n]) => n)).toEqual(["Act I", "scene 1", "scene 2", "Act II"]);
  expect(getSpans(play, "page")[0]).toEqual(["7", "Act I\n\nCome in.\nKnocks"]);
});

test("readXml splits a TEI play by speaker or by division", async () => {
  expect(await readParts("a.xml", PLAY, { split: "speaker" })).toEqual([
    ["Ann", "Come in.\nNow.\n\nWell."],
    ["Bob", "No."],
    ["Outside speeches", "Act I\n\nKnocks\n\nAct II"],
  ]);
  expect((await readFirstDocument("a.xml", PLAY, { split: "speaker" })).metadata).toEqual({ speaker: "Ann", sex: "F" });
  expect((await readParts("a.xml", PLAY, { split: "division" })).map(([part]) => part)).toEqual(["Act I", "Act II"]);
  expect(await readParts("a.xml", PLAY, { split: "division", divisionDepth: 2 })).toEqual([
    ["Act I, scene 1", "Act I\n\nCome in.\nKnocks\nNow."],
    ["Act I, scene 2", "No."],
    ["Act II", "Act II\n\nWell."],
  ]);
});

test("readXml emits one document for each text of a teiCorpus", async () => {
  const formatTitle = (title) => `<titleStmt><title>${title}</title></titleStmt>`;
  const corpus = `<teiCorpus><teiHeader>${formatTitle("All")}</teiHeader>${formatTei("one", formatTitle("A"))}${formatTei("two", formatTitle("B"))}</teiCorpus>`;
  expect(await readParts("a.xml", corpus)).toEqual([
    ["A", "one"],
    ["B", "two"],
  ]);
  expect((await readFirstDocument("a.xml", corpus)).metadata).toEqual({ corpus: "All", title: "A" });
});

test("readXml reads TEI correctly across chunk boundaries", async () => {
  const formatChapter = (n) =>
    `<div><head>Chapter ${n}</head><p>é mer-\n<lb break="no"/>chant${" word".repeat(n % 7)}</p></div>`;
  const numbers = Array.from({ length: 12_000 }, (_, n) => n);
  expect(await readParts("a.xml", formatTei(numbers.map(formatChapter).join("\n")), { split: "division" })).toEqual(
    numbers.map((n) => [`Chapter ${n}`, `Chapter ${n}\n\né merchant${" word".repeat(n % 7)}`]),
  );
});

test("readXml treats generic elements as blocks, except in mixed content", async () => {
  const file = `\n<?xml version="1.0"?><!DOCTYPE letter [<!ENTITY me "Ann &amp; co">]>
    <letter year="1900"><meta><from>Ann</from></meta><to>Bob</to><place>Hull</place><body>See <name>Eve</name>'s &me;</body></letter>`;
  expect(await readFirstDocument("a.xml", file)).toMatchObject({
    text: "Bob\n\nHull\n\nSee Eve's Ann & co",
    metadata: { year: "1900", from: "Ann" },
  });
});

test("readXml rejects malformed XML and recursive entities", async () => {
  await expect(readFile("a.xml", "<a>\n<b></a>")).rejects.toThrow("line 2");
  await expect(readFile("a.xml", '<!DOCTYPE a [<!ENTITY x "&x;&x;">]><a>&x;</a>')).rejects.toThrow("expands");
});

test("readHtml reads visible text, metadata, headings and page numbers", async () => {
  const page = await readFirstDocument(
    "page",
    `<!DOCTYPE html><html lang=en><title>Tides</title><meta name=author content=Ann><style>p{}</style><h1>One</h1>
    <p>It&rsquo;s <b>h</b>igh<span class=pagenum>[Pg 9]</span><br>water<script>x()</script><math><annotation>\\displaystyle</annotation></math><table><tr><td>a<td>b</table>`,
  );
  expect(page).toMatchObject({
    text: "One\n\nIt’s high\nwater\n\na b",
    metadata: { title: "Tides", author: "Ann", language: "en" },
  });
  expect([...getSpans(page, "div"), ...getSpans(page, "page")].map(([n]) => n)).toEqual(["One", "9"]);
});

test("readMarkdown omits markup and URLs, and reads front matter as metadata", async () => {
  expect(
    await readFirstDocument(
      "a.md",
      "---\ntitle: Tides\ntags: [sea, moon]\n---\n# One\n\nA _high_ [tide](http://example.org).",
    ),
  ).toMatchObject({
    text: "One\n\nA high tide.",
    metadata: { title: "Tides", tags: "sea; moon" },
  });
});

test("readXml distinguishes TEI speakers who have the same name", async () => {
  const formatPerson = (id) => `<person xml:id="${id}"><persName>Servant</persName></person>`;
  const play = formatTei(
    '<sp who="#s1"><p>Yes</p></sp><sp who="#s2"><p>No</p></sp>',
    formatPerson("s1") + formatPerson("s2"),
  );
  expect(await readParts("a.xml", play, { split: "speaker" })).toEqual([
    ["Servant (s1)", "Yes"],
    ["Servant (s2)", "No"],
  ]);
  expect(getSpans(await readFirstDocument("a.xml", play), "speech")).toEqual([
    ["Servant (s1)", "Yes"],
    ["Servant (s2)", "No"],
  ]);
});
