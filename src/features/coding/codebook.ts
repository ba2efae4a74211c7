// Reads and edits the codebook.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import { CODE_COLOURS } from "../../api/coding";
import { CarrelError } from "../../api/errors";
import { joinNotes, type CodingEdit } from "../../core/corpus/coding/chunks";
import { getCodePaths } from "../../core/corpus/coding/codebook";
import { getCoder, getCoding, loadStoredPassages } from "../../core/corpus/coding/passages";
import { DETACHED, type StoredCode, type StoredPassage } from "../../core/corpus/coding/stored";
import type { Corpus } from "../../core/corpus/corpus";
import { createUniqueId } from "../../core/storage/database";
import { getEntry } from "../../core/storage/entries";
import { getBackupKey, type StoredBackup } from "../../engine/corpus-store";
import type { Code, Codebook } from "./api-results";

/** Each passage is a span of every ancestor of its code, so the depth multiplies the number of spans. */
const MAX_DEPTH = 10;

export const findCode = (codes: readonly StoredCode[], name: string) =>
  codes.find((code) => code.name === name) ?? codes.find((code) => code.name.normalize() === name.normalize());

export function getCode(codes: readonly StoredCode[], name: string): StoredCode {
  const code = findCode(codes, name);
  if (code) return code;
  throw new CarrelError("CODE_NOT_FOUND", t`The codebook has no code "${name}".`, {
    code: name,
    available: codes.map((other) => other.name),
  });
}

/** Returns a code that is not yet in `codes`, with the colour that they use least. */
export function createCode(codes: readonly StoredCode[], name: string): StoredCode {
  const useCounts = CODE_COLOURS.map((colour) => codes.filter((code) => code.colour === colour).length);
  return {
    id: createUniqueId().slice(-10),
    name: name.normalize(),
    colour: CODE_COLOURS[useCounts.indexOf(Math.min(...useCounts))],
  };
}

/** Returns the code with `name`, and a codebook that has it. */
export function findOrAddCode(codes: StoredCode[], name: string, properties?: Partial<StoredCode>) {
  const existing = findCode(codes, name);
  const code = existing ?? { ...createCode(codes, name), ...properties };
  return { code, codes: existing ? codes : [...codes, code] };
}

/** Returns the ids of the code with `name` and of its descendants. */
export function getSubtreeIds(codes: readonly StoredCode[], name: string): Set<string> {
  const root = getCode(codes, name);
  return new Set([...getCodePaths(codes)].filter(([, path]) => path.includes(root)).map(([id]) => id));
}

/** Throws if a code is its own ancestor, or is nested too deeply. */
export function assertValidNesting(codes: StoredCode[]): StoredCode[] {
  const paths = [...getCodePaths(codes).values()];
  if (paths.length < codes.length)
    throw new CarrelError("CODE_NESTING_INVALID", t`A code cannot be nested in itself or in one of its subcodes.`);
  if (paths.some((path) => path.length > MAX_DEPTH))
    throw new CarrelError("CODE_NESTING_INVALID", t`A codebook has at most ${MAX_DEPTH} levels.`, { max: MAX_DEPTH });
  return codes;
}

/** `code` may be new. */
function applyProperties(
  codes: StoredCode[],
  code: StoredCode,
  request: Omit<ResolvedRequest<"editCode">, "code">,
): CodingEdit {
  const { name = code.name, parent, colour = code.colour, definition = code.definition, memo = code.memo } = request;
  if ((findCode(codes, name) ?? code) !== code)
    throw new CarrelError(
      "CODE_ALREADY_EXISTS",
      t`There is a code "${name}" already. Choose another name, or merge the two.`,
      { code: name },
    );
  const parentId = parent === undefined ? code.parent : parent === "" ? undefined : getCode(codes, parent).id;
  const edited: StoredCode = { id: code.id, name: name.normalize(), parent: parentId, colour, definition, memo };
  const index = codes.indexOf(code);
  return { codes: assertValidNesting(index < 0 ? [...codes, edited] : codes.with(index, edited)) };
}

export function planCreation(corpus: Corpus, request: ResolvedRequest<"createCode">): CodingEdit {
  const { codes } = getCoding(corpus);
  return applyProperties(codes, createCode(codes, request.name), request);
}

export function planCodeEdit(corpus: Corpus, request: ResolvedRequest<"editCode">): CodingEdit {
  const { codes } = getCoding(corpus);
  return applyProperties(codes, getCode(codes, request.code), request);
}

const loadPassagesOfCode = async (corpus: Corpus, { id }: StoredCode) =>
  (await loadStoredPassages(corpus)).filter(([, , codeId]) => codeId === id);

const removeCode = (
  codes: StoredCode[],
  removed: StoredCode,
  getNewParent: (subcode: StoredCode) => string | undefined,
) =>
  codes
    .filter((code) => code !== removed)
    .map((code) => (code.parent === removed.id ? { ...code, parent: getNewParent(code) } : code));

export async function planDeletion(corpus: Corpus, request: ResolvedRequest<"deleteCode">): Promise<CodingEdit> {
  const { codes } = getCoding(corpus);
  const code = getCode(codes, request.code);
  return { codes: removeCode(codes, code, () => code.parent), removed: await loadPassagesOfCode(corpus, code) };
}

export async function planMerge(corpus: Corpus, request: ResolvedRequest<"mergeCodes">): Promise<CodingEdit> {
  const { codes } = getCoding(corpus);
  const [source, target] = [getCode(codes, request.code), getCode(codes, request.into)];
  if (source === target) throw new CarrelError("CODE_MERGE_INVALID", t`A code cannot be merged into itself.`);
  const targetPath = getCodePaths(codes).get(target.id)!;
  const notes = {
    definition: joinNotes(target.definition, source.definition),
    memo: joinNotes(target.memo, source.memo),
  };
  const merged = removeCode(codes, source, (subcode) => (targetPath.includes(subcode) ? source.parent : target.id)).map(
    (code) => (code.id === target.id ? { ...code, ...notes, isLabel: code.isLabel && source.isLabel } : code),
  );
  const removed = await loadPassagesOfCode(corpus, source);
  return {
    codes: assertValidNesting(merged),
    removed,
    added: removed.map((passage) => passage.with(2, target.id) as StoredPassage),
  };
}

/** Returns each code's description by its id. A code is followed by its subcodes. */
export const describeCodes = (codes: readonly StoredCode[]) =>
  new Map(
    Array.from(getCodePaths(codes), ([id, path]): [string, Code] => {
      const { name, colour, definition = "", memo = "" } = path.at(-1)!;
      return [id, { name, parent: path.at(-2)?.name ?? "", depth: path.length - 1, colour, definition, memo }];
    }),
  );

export async function readCodebook(corpus: Corpus): Promise<Codebook> {
  const { codes, version, history } = getCoding(corpus);
  const passages = await loadStoredPassages(corpus);
  const backup = (await getEntry<StoredBackup>(getBackupKey(corpus.manifest)))?.value;
  return {
    codes: [...describeCodes(codes).values()],
    coders: Array.from(Map.groupBy(passages, getCoder), ([name, { length }]) => ({ name, passageCount: length })).sort(
      (a, b) => (a.name < b.name ? -1 : 1),
    ),
    detachedCount: passages.filter(([id]) => id === DETACHED).length,
    version,
    undo: history?.undo.at(-1)?.call,
    redo: history?.redo.at(-1)?.call,
    backup: backup && { time: backup.time, isCurrent: (backup.codingVersion ?? "") === version },
  };
}
