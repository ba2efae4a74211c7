// `wordPieces` takes and returns a value for each of very many lines. Cloning those one by one would block the page,
// so they are transferred between the threads in packed batches.
import { transfer } from "comlink";
import { packStrings } from "../../core/text/pack";
import { yieldToEventLoop } from "../../core/common/time-slicing";

/** Characters that the page packs in about 15 ms. */
const BATCH_CHARACTERS = 2_000_000;
/** Small, so that the engine soon starts on the vocabulary. */
const FIRST_BATCH_CHARACTERS = 100_000;

/** An invalid request is yielded unchanged, so that the engine reports the validation error. */
function* generateBatches(request: unknown): Generator {
  const { texts } = (request ?? {}) as { texts?: unknown };
  if (!Array.isArray(texts) || texts.findIndex((text) => typeof text !== "string") >= 0) {
    yield request;
    return;
  }
  const allTexts = texts.slice() as string[];
  let end = 0;
  do {
    const start = end;
    for (let size = 0; end < allTexts.length && size < (start ? BATCH_CHARACTERS : FIRST_BATCH_CHARACTERS); end++)
      size += allTexts[end].length + 1;
    const packed = packStrings(allTexts.slice(start, end));
    yield transfer({ ...(request as object), texts: packed }, [packed.bytes.buffer, packed.offsets.buffer]);
  } while (end < allTexts.length);
}

/** A queue of batches lets the page pack them while the engine loads the vocabulary. */
const MAX_PENDING_BATCHES = 8;

export async function sendInBatches(
  request: unknown,
  send: (request: unknown) => Promise<unknown>,
): Promise<Uint32Array[]> {
  const rows: Uint32Array[] = [];
  const appendRows = (response: unknown) => {
    const [ids, starts] = response as Uint32Array[];
    for (let i = 1; i < starts.length; i++) rows.push(ids.subarray(starts[i - 1], starts[i]));
  };
  const responses: Promise<unknown>[] = [];
  for (const batch of generateBatches(request)) {
    responses.push(send(batch));
    responses.at(-1)!.catch(() => {}); // A batch before it may fail first.
    if (responses.length > MAX_PENDING_BATCHES) appendRows(await responses.shift());
    else await yieldToEventLoop();
  }
  for (const response of responses) appendRows(await response);
  return rows;
}
