// Detects running text whose words carry tags.

const MIN_ITEM_COUNT = 12;
const MAX_TITLE_LINES = 6;
const UPPER_CASE_TAGS = [
  /^\s*(\S+_[A-Z.,:;'`"()$#-][^\s_a-z]*\s+){12}/,
  /^\s*(\S+\/[A-Z.,:;'`"()$#-][^\s/a-z]*\s+){12}/,
];
const LOWER_CASE_ITEMS = [
  /^\S+_([a-z][a-z\d$*+:-]{0,15}|[^\w\s]{1,3}[a-z-]*)$/,
  /^\S+\/([a-z][a-z\d$*+:-]{0,15}|[^\w\s]{1,3}[a-z-]*)$/,
];

/** A full stop, or another mark that ends a sentence, with its tag. */
const TAGGED_SENTENCE_END = /^[.!?。][_/](\$?[.!?]|sent|pun(ct?)?|w)$/;

/** Paths and identifiers also look like words with lower-case tags, but their last parts rarely recur within lines. */
function hasLowerCaseTags(head: string, itemPattern: RegExp): boolean {
  const items = head.trim().split(/\s+/, 100);
  const hasSentenceEnd = items.some((item) => TAGGED_SENTENCE_END.test(item));
  if ((items.length < MIN_ITEM_COUNT && !hasSentenceEnd) || !/\S[ \t]+\S+[ \t]+\S/.test(head)) return false;
  if (!items.slice(0, MIN_ITEM_COUNT).every((item) => itemPattern.test(item))) return false;
  const tags = items.flatMap((item) => itemPattern.exec(item)?.[1] ?? []);
  return tags.length >= 0.9 * items.length && (hasSentenceEnd || new Set(tags).size <= 0.85 * tags.length);
}

const startsWithTags = (head: string) =>
  UPPER_CASE_TAGS.some((pattern) => pattern.test(head)) ||
  LOWER_CASE_ITEMS.some((pattern) => hasLowerCaseTags(head, pattern));

/** A title may precede the text if most of the words have tags. */
export function isTaggedText(head: string): boolean {
  if (!/\S[_/]\S/.test(head)) return false;
  if (startsWithTags(head)) return true;
  const items = head.split(/\s+/, 200);
  if (items.filter((item) => /.[_/]./.test(item)).length < 0.6 * items.length) return false;
  const lines = head.split("\n");
  return lines.slice(0, MAX_TITLE_LINES).some((_, index) => startsWithTags(lines.slice(index + 1).join("\n")));
}
