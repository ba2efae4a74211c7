// Finds the document that a metadata table's cell names.
import { formatDocumentName } from "../corpus/metadata/documents";

export interface DocumentName {
  path: string;
  part: string;
}

export interface DocumentMatch {
  /** Each is a document's name, or a file's path that denotes all its documents. Several targets are an ambiguity. */
  targets: string[];
  /** Lower is more exact. */
  rank: number;
  hasExtension: boolean;
}

const normalize = (name: string) =>
  name
    .trim()
    .normalize("NFC")
    .replaceAll("\\", "/")
    .replace(/^(\.{0,2}\/)+/, "");

/** An extension starts with a letter, so "1.10" has none. */
const EXTENSION = /(?<=[^/])\.[a-z][a-z\d]{0,5}(\.gz)?$/;
const ARCHIVE_EXTENSION = /\.(zip|tar|tgz|tar\.gz)(?=\/)/g;

/** Returns "b/c" and "c" for "a/b/c". */
const listProperSuffixes = (path: string) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(index + 1));

/** A table may name an archive as the directory that it was made from, or omit it above a directory of its own. */
function listAliases(path: string): string[] {
  const asDirectory = path.replace(ARCHIVE_EXTENSION, "");
  return asDirectory === path ? [path] : [path, asDirectory, path.replace(/^.*\.(zip|tar|tgz|tar\.gz)\/(?=.*\/)/, "")];
}

class NameIndex {
  private readonly targets = new Map<string, string[]>();

  add(key: string, target: string): void {
    const targets = this.targets.get(key);
    if (!targets) this.targets.set(key, [target]);
    else if (targets.at(-1) !== target) targets.push(target);
  }

  get = (key: string) => this.targets.get(key);
}

/**
 * A cell names a file if either path is a suffix of the other, in whole path segments and in any letter case. So
 * "1841.txt" and "C:\texts\whig\1841.txt" name "whig/1841.txt", but "tory/1841.txt" does not.
 */
export class DocumentMatcher {
  private readonly verbatim = new Set<string>();
  /** Paths with their extensions, and without. */
  private readonly indexes = [0, 1].map(() => ({ fullPaths: new NameIndex(), suffixes: new NameIndex() }));
  private readonly parts = new NameIndex();

  constructor(documents: Iterable<DocumentName>) {
    for (const document of documents) {
      if (!this.verbatim.has(document.path)) this.addFile(document.path);
      if (!document.part) continue;
      this.verbatim.add(formatDocumentName(document));
      this.parts.add(normalize(document.part).toLowerCase(), formatDocumentName(document));
    }
  }

  match(cell: string): DocumentMatch | undefined {
    if (cell.length > 1000) return undefined;
    const key = normalize(cell).toLowerCase();
    const stem = key.replace(EXTENSION, "");
    const hasExtension = stem !== key;
    const [withExtension, withoutExtension] = this.indexes;
    const findLongest = (path: string, index: NameIndex) => listProperSuffixes(path).map(index.get).find(Boolean);
    const lookups = [
      () => (this.verbatim.has(cell) ? [cell] : undefined),
      () => withExtension.fullPaths.get(key),
      () => findLongest(key, withExtension.fullPaths),
      () => withExtension.suffixes.get(key),
      () => withoutExtension.fullPaths.get(key) ?? withoutExtension.suffixes.get(key),
      () => this.parts.get(key),
      () => withoutExtension.fullPaths.get(stem) ?? findLongest(stem, withoutExtension.fullPaths),
      () => withoutExtension.suffixes.get(stem),
    ];
    for (const [rank, lookup] of lookups.entries()) {
      const targets = lookup();
      if (targets) return { targets, rank, hasExtension };
    }
    return undefined;
  }

  private addFile(path: string): void {
    this.verbatim.add(path);
    for (const alias of listAliases(normalize(path).toLowerCase())) {
      [alias, alias.replace(EXTENSION, "")].forEach((key, i) => {
        this.indexes[i].fullPaths.add(key, path);
        for (const suffix of listProperSuffixes(key)) this.indexes[i].suffixes.add(suffix, path);
      });
    }
  }
}
