/** The offset of a signature that may follow white space or a UTF-8 byte order mark, as servers and scripts add them. */
const AFTER_PADDING = -1;
const PADDING_BYTES = [0x09, 0x0a, 0x0d, 0x20, 0xef, 0xbb, 0xbf];

const SIGNATURES = [
  ["pdf", AFTER_PADDING, "%PDF-"],
  ["zip", 0, "PK\x03\x04"],
  ["zip", 0, "PK\x05\x06"],
  ["gzip", 0, "\x1f\x8b"],
  ["tar", 257, "ustar\0"],
  ["tar", 257, "ustar  \0"],
  ["office", 0, "\xd0\xcf\x11\xe0"],
  ["project", 0, "CARRELPJ"],
  ["rtf", AFTER_PADDING, "{\\rtf"],
  ["other archive", 0, "7z\xbc\xaf"],
  ["other archive", 0, "Rar!\x1a"],
  ["other archive", 0, "\xfd7zXZ"],
  ["other archive", 0, "\x28\xb5\x2f\xfd"],
  ["other archive", 4, "1AY&SY"],
] as const;

export type FileSignature = (typeof SIGNATURES)[number][0];

/** Returns the container format whose magic bytes occur in `head`, the start of a file. */
export function detectSignature(head: Uint8Array): FileSignature | undefined {
  const paddingLength = head.findIndex((byte) => !PADDING_BYTES.includes(byte));
  return SIGNATURES.find(([, offset, magic]) => {
    const start = offset === AFTER_PADDING ? paddingLength : offset;
    for (let i = 0; i < magic.length; i++) if (head[start + i] !== magic.charCodeAt(i)) return false;
    return true;
  })?.[0];
}
