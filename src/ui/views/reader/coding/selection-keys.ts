// How the arrow keys move and extend the selected passage.

/** The positions of the word at which a selection began, and of the word at its moving end. Both are selected. */
export interface WordSelection {
  anchor: number;
  focus: number;
}

export interface SelectionMove {
  direction: 1 | -1;
  unit: "word" | "sentence";
  isExtending: boolean;
}

export const toWordRange = ({ anchor, focus }: WordSelection) => ({
  position: Math.min(anchor, focus),
  length: Math.abs(focus - anchor) + 1,
});

export function selectSentence(position: number, startsSentence: (position: number) => boolean): WordSelection {
  let [anchor, focus] = [position, position];
  while (!startsSentence(anchor)) anchor--;
  while (!startsSentence(focus + 1)) focus++;
  return { anchor, focus };
}

/** `startsSentence` must be true at 0 and at `wordCount`. */
export function moveSelection(
  selection: WordSelection,
  { direction, unit, isExtending }: SelectionMove,
  wordCount: number,
  startsSentence: (position: number) => boolean,
): WordSelection {
  const { anchor, focus } = selection;
  const origin = isExtending ? focus : (direction > 0 ? Math.max : Math.min)(anchor, focus);
  const next = Math.max(0, Math.min(wordCount - 1, origin + direction));
  if (unit === "word") return { anchor: isExtending ? anchor : next, focus: next };
  const sentence = selectSentence(next, startsSentence);
  if (!isExtending) return sentence;
  // The moving end stays at a sentence's last word after the anchor, and at a first word before it.
  const edges = [sentence.anchor - 1, sentence.focus].filter((edge) => edge >= anchor);
  edges.push(...[sentence.anchor, sentence.focus + 1].filter((edge) => edge <= anchor));
  const ahead = edges.filter((edge) => (edge - focus) * direction > 0);
  return { anchor, focus: ahead.length > 0 ? (direction > 0 ? Math.min : Math.max)(...ahead) : focus };
}
