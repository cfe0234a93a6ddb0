export const AIKEN_KEY =
  /^(?:(?:correct |right )?answers?|ans|svar|antwort|respuesta|réponse|resposta)[ \t]{0,3}[:：][ \t]*(.*)$/i;
const OPTION = /^\(?([A-Za-z])(?:[.)]\s*|:\s+)(?!\p{L}\.)(.*)$/u;

export interface TextLine {
  line: number;
  text: string;
  afterBlank: boolean;
}

export interface Entry {
  line: number;
  /** All that stands between the entry above and these options. */
  above: TextLine[];
  options: { letter: string; text: string; more: TextLine[] }[];
  key?: string;
}

/** Parts a file at its options and keys. The last entry has neither, and holds the remaining text. */
export function aikenEntries(source: string): Entry[] {
  const entries: Entry[] = [];
  /** Lines that belong to the last option, unless another question's options follow them. */
  let waiting: TextLine[] = [];
  const lines = source.split('\n').map((line) => line.trim());
  for (const [index, text] of lines.entries()) {
    if (text === '') continue;
    const last = entries.at(-1);
    const open = last?.key === undefined ? last : undefined;
    const key = AIKEN_KEY.exec(text)?.[1];
    const [, label = '', option = ''] = OPTION.exec(text) ?? [];
    const letter = label.toUpperCase();
    const startsOptions = letter === 'A' && waiting.length > 0;
    if (key === undefined && !startsOptions && !(letter && open)) {
      waiting.push({ line: index + 1, text, afterBlank: lines[index - 1] === '' });
      continue;
    }
    const entry: Entry =
      open && !startsOptions ? open : { line: index + 1, above: waiting, options: [] };
    const previous = entry.options.at(-1);
    if (entry !== open) entries.push(entry);
    else if (previous) previous.more = waiting;
    waiting = [];
    if (key === undefined) entry.options.push({ letter, text: option, more: [] });
    else entry.key = key;
  }
  return [...entries, { line: lines.length, above: waiting, options: [] }];
}
