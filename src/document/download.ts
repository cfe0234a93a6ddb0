const TYPES = { txt: 'text/plain', md: 'text/markdown', csv: 'text/csv', json: 'application/json' };
/** A browser may ask where to save before it reads the address. */
const KEPT_MS = 60_000;

export function download(name: string, ending: keyof typeof TYPES, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: TYPES[ending] }));
  const safe = name
    .replace(/[\\/:*?"<>|\p{C}]+/gu, ' ')
    .trim()
    .slice(0, 120);
  Object.assign(document.createElement('a'), { href, download: `${safe}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
