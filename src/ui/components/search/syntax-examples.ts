/* oxlint-disable carrel/no-untranslated-text -- The example queries are code. */
import { t } from "@lingui/core/macro";

type Example = [query: string, meaning: string];

/** The examples of the syntax help, by section title. */
export const SYNTAX_EXAMPLES: Record<"simple" | "cql", Record<string, Example[]>> = {
  simple: {
    [t`Words`]: [
      ["civil war", t`a word or phrase, in any letter case`],
      ["govern*", t`* stands for any letters`],
      ["wom?n", t`? stands for one letter`],
    ],
    [t`Combinations`]: [
      ["the * of", t`* alone is any word`],
      ["war|peace", t`either word; a pasted list becomes this`],
      ["war NEAR/5 peace", t`one within five words of the other`],
    ],
  },
  cql: {
    [t`One token: a word or a punctuation mark`]: [
      ['"free.*"', t`a regular expression over the whole token`],
      ['"may"%c', t`in any letter case; %d ignores accents`],
      ['[lemma="be" & word!="is"]', t`tests of attributes, joined by & or |`],
      ['"," | "\\." | "\\p{P}+"', t`a comma, a full stop or any punctuation`],
      ["[word=lemma]", t`two attributes that are equal`],
    ],
    [t`Sequences`]: [
      ['"the" []{1,3} "of"', t`one to three tokens between`],
      ['("a"|"an") [pos="ADJ"]? "day"', t`groups and optional parts; * and + repeat`],
      ['(?longest) [pos="ADJ"]+', t`the longest match instead of the shortest`],
      ['"to" [:pos="VERB":]', t`before a verb that is not part of the hit`],
      ['MU(meet "war" "peace" -5 5)', t`“war” within five tokens of “peace”`],
    ],
    [t`Targets and labels`]: [
      ['"in" @[] "of"', t`a target to sort and count lines by`],
      ['a:[] "by" b:[] :: a.word = b.word', t`labelled tokens that must agree`],
    ],
    [t`Dependency relations, in a parsed corpus`]: [
      ['[lemma="govern"] -nsubj-> _', t`a head and its subject; _ is any token`],
      ['_ -nsubj|obj-> (_ -amod-> "free")', t`a subject or object that has a dependent itself`],
      ["_ -nsubj-> _ ; !-obj-> _", t`a head with a subject and without an object`],
      ["^--> _", t`the root of a sentence; --> is any relation`],
      ['rspan(_ -amod-> _, "target")', t`only the dependent as the hit`],
    ],
    [t`Sentences and other spans`]: [
      ['<s> "And"', t`at the start of a sentence; the closing tag is its end`],
      ['"if" []* "then" within s', t`inside one sentence`],
      ['"if" []* "then" within 8', t`at most eight tokens in all`],
      ['<s/> containing "war"', t`whole sentences; !containing excludes`],
      ['"war" expand to s', t`each hit extended to its sentence`],
    ],
  },
};
