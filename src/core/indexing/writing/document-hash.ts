// A document's hash is stored, so these functions are part of the stored format.

export const mixHash = (hash: number, value: number) => Math.imul((hash << 5) | (hash >>> 27), 0x9e3779b1) ^ value;

export function hashText(hash: number, text: string): number {
  for (let i = 0; i < text.length; i++) hash = mixHash(hash, text.charCodeAt(i));
  return hash;
}
