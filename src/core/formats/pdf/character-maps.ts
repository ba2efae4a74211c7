// Adobe's character maps, without which PDF.js extracts no text from many Chinese, Japanese and Korean fonts.
// They are inlined in this module, which is loaded only for such a font.
const CHARACTER_MAP_URLS = import.meta.glob<string>("../../../../node_modules/pdfjs-dist/cmaps/*.bcmap", {
  query: "?url&inline",
  import: "default",
  eager: true,
  exhaustive: true,
});

export function getCharacterMap(filename: string): Uint8Array {
  const url = Object.entries(CHARACTER_MAP_URLS).find(([path]) => path.endsWith(`/${filename}`))?.[1];
  if (!url) throw new Error(`There is no character map ${filename}.`);
  return Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
}
