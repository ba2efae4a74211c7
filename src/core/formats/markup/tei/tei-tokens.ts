// Reads TEI's token elements, `w` and `pc`.
import { toAttributeName } from "../../annotated/names.ts";
import type { CloseHandler } from "../../prose/article.ts";
import { SPACE_GAP, collapseWhitespace, type TextFlow } from "../../prose/text-flow.ts";
import { isAttached, isWord } from "../../prose/tokens.ts";
import type { Metadata } from "../../sink.ts";
import type { Tags } from "../../../text/marks.ts";

/** Caches `toAttributeName`, which would otherwise run for every attribute of every token. */
const attributeNames = new Map<string, string>();

/**
 * Returns every attribute of a token that annotates it. `join` is only layout. `xml:id` is only a target for pointers,
 * and as an attribute it would need a lexicon as large as the corpus.
 */
function getTags(attributes: Metadata): Tags {
  const { lemma, hw, pos, c5, msd, ana, type } = attributes;
  const tags: Tags = {
    lemma: lemma ?? hw,
    pos: pos ?? msd?.match(/UPosTag=(\w+)/)?.[1] ?? ana?.replace(/^#/, "") ?? c5 ?? type,
  };
  if (pos && c5) tags.xpos = c5;
  for (const key of Object.keys(attributes)) {
    if (key === "lemma" || key === "pos" || key === "join" || key === "xml:id" || key.startsWith("xmlns")) continue;
    if (!attributeNames.has(key)) attributeNames.set(key, toAttributeName(key.replace(/^xml:/, "")));
    const name = attributeNames.get(key)!;
    tags[name in tags ? toAttributeName(name, Object.keys(tags)) : name] = attributes[key];
  }
  return tags;
}

export class TeiTokenReader {
  /** The text of the open token, if there is one. */
  private form: string | undefined;
  private isJoining = false;
  /** The words nested in the open token, such as "de" and "le" in "du". */
  private nestedWords: { form: string; tags: Tags }[] = [];
  /** The previous token, or "" if text followed it or it ends in a mark that attaches to the next token. */
  private previous = "";
  /** Whether the previous token's `join` forbids a space after it, and only white space has followed it. */
  private joinsRight = false;

  get isInToken(): boolean {
    return this.form !== undefined;
  }

  /** Appends `text` to the open token. Returns false if no token is open. */
  consumeText(text: string): boolean {
    if (this.form === undefined) {
      this.previous = "";
      this.joinsRight &&= !text.trim();
      return false;
    }
    this.form += this.isJoining ? text.trimStart() : text;
    this.isJoining &&= !text.trim();
    return true;
  }

  /** Joins the open token across a line break, removing any hyphen. Returns false if no token is open. */
  consumeLineBreak(): boolean {
    if (this.form === undefined) return false;
    this.form = this.form.replace(/[-\u2010\u00ad¬]?\s*$/, "");
    return (this.isJoining = true);
  }

  openToken(attributes: Metadata, flow: TextFlow): CloseHandler {
    if (this.form !== undefined) {
      const start = this.form.length;
      return () => {
        const form = this.form!.slice(start).trim() || attributes.norm;
        if (form && attributes.lemma) this.nestedWords.push({ form, tags: getTags(attributes) });
      };
    }
    this.form = "";
    return () => {
      const raw = this.form!;
      const form = /\s/.test(raw) ? collapseWhitespace(raw) : raw;
      this.form = undefined;
      const { join } = attributes;
      // Many files have no white space between tokens, so the conventional spaces are inserted.
      const needsSpace = this.previous && isWord(form) && !isAttached(this.previous, form);
      if (this.joinsRight || join === "left" || join === "both") flow.dropSpace();
      else if (needsSpace || raw.startsWith(" ")) flow.addGap(SPACE_GAP);
      if (this.nestedWords.length > 0 && !attributes.lemma) {
        this.nestedWords.forEach((word, index) => flow.addToken(word.form, word.tags, index === 0 ? form : ""));
      } else if (form) {
        flow.addToken(form, getTags(attributes));
      }
      if (this.nestedWords.length > 0) this.nestedWords = [];
      if (raw.endsWith(" ")) flow.addGap(SPACE_GAP);
      this.joinsRight = join === "right" || join === "both";
      this.previous = /[-'’"—]$/.test(form) ? "" : form;
    };
  }
}
