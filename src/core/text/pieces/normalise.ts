// BERT's normalisation and pre-tokenization, one character at a time, so that offsets are preserved.
import {
  ACCENTS,
  CONTROLS,
  IDEOGRAPHS,
  ORDERED_MARKS,
  PUNCTUATION,
  SPACES,
  NON_DECOMPOSABLE,
} from "./character-classes";

export interface NormalisationRules {
  removeControls: boolean;
  splitIdeographs: boolean;
  stripAccents: boolean;
  lowercase: boolean;
}

export const getBertNormalisation = (isUncased: boolean): NormalisationRules => ({
  removeControls: true,
  splitIdeographs: true,
  stripAccents: isUncased,
  lowercase: isUncased,
});

const compileClass = (members: string) => new RegExp(`[${members}]`, "gu");
const [controls, spaces, ideographs, punctuation, accents] = [CONTROLS, SPACES, IDEOGRAPHS, PUNCTUATION, ACCENTS].map(
  compileClass,
);
const decomposable = new RegExp(`[^${NON_DECOMPOSABLE}]+`, "gu");
const orderedMark = new RegExp(`[${ORDERED_MARKS}]`, "u");
const marks = new RegExp(`(?:[${ACCENTS}${CONTROLS}]*[${ORDERED_MARKS}])*`, "uy");

/** Whether the character's normal form depends on the marks that follow it. */
export const startsCluster = (character: string, rules: NormalisationRules) =>
  rules.stripAccents && orderedMark.test(character.normalize("NFD"));

/** Returns the end of the last retained mark in the run of marks that starts at `offset`. */
export function findClusterEnd(text: string, offset: number): number {
  marks.lastIndex = offset;
  return offset + marks.exec(text)![0].length;
}

/** Returns the normal form of a character or cluster, with a space at each word boundary. */
export function normaliseCharacter(character: string, rules: NormalisationRules): string {
  let text = rules.removeControls ? character.replace(controls, "") : character;
  if (rules.splitIdeographs) text = text.replace(ideographs, " $& ");
  if (rules.stripAccents) text = text.replace(decomposable, (part) => part.normalize("NFD")).replace(accents, "");
  // Seen by itself, a capital sigma never becomes a final one; nor does it in Hugging Face tokenizers.
  if (rules.lowercase) text = text.toLowerCase();
  return text.replace(spaces, " ").replace(punctuation, " $& ");
}

export interface NormalisedCharacter {
  start: number;
  end: number;
  normal: string;
}

/** Returns a function that normalises a text by characters and clusters, and caches the results for characters. */
export function createNormaliser(rules: NormalisationRules): (text: string) => Generator<NormalisedCharacter> {
  const cache = new Map<string, string>();
  return function* (text) {
    for (let start = 0, end = 0; start < text.length; start = end) {
      end += text.codePointAt(start)! > 0xffff ? 2 : 1;
      const character = text.slice(start, end);
      let normal = cache.get(character);
      if (normal === undefined) {
        if (startsCluster(character, rules))
          normal = normaliseCharacter(text.slice(start, (end = findClusterEnd(text, end))), rules);
        else cache.set(character, (normal = normaliseCharacter(character, rules)));
      }
      yield { start, end, normal };
    }
  };
}
