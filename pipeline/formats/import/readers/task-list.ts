import { boxOf, hasOddBox } from '../../../markdown/line-roles.ts';
import { indentOf } from '../../../markdown/lines.ts';
import type { ImportedOption } from '../imported.ts';
import type { Intake } from '../intake.ts';
import { broken } from '../refusal.ts';
import { dedented, Fences } from '../text/fenced.ts';
import { fromMarkdown } from '../text/markdown.ts';

export interface ListItem {
  marker: string;
  lines: string[];
  /** The quote under the item. */
  feedback: string[];
}

export interface Divided {
  before: string[];
  items: ListItem[];
  after: string[];
}

export const QUOTE = /^\s*> ?/;

export function boxMarker(line: string): string | undefined {
  const box = boxOf(line);
  if (!box && hasOddBox(line))
    throw broken('An option has a box that is neither empty nor ticked.', 'Write "[x]" or "[ ]".');
  return box && !box.doubtful ? line.slice(0, box.width) : undefined;
}

/** Divides Markdown around its list of answers, whose items `markerOf` knows. */
export function divideAtList(
  lines: string[],
  markerOf: (line: string) => string | undefined,
): Divided {
  const divided: Divided = { before: [], items: [], after: [] };
  const fences = new Fences();
  let afterBlank = false;
  for (const line of lines) {
    const continuesCode = fences.open !== undefined;
    const isCode = fences.holds(line);
    const marker = isCode ? undefined : markerOf(line);
    const item = divided.items.at(-1);
    const isInside =
      item !== undefined &&
      (continuesCode ||
        line.trim() === '' ||
        indentOf(line) > indentOf(item.marker) ||
        (!afterBlank && !isCode));
    if (marker !== undefined && divided.after.length > 0)
      throw broken(
        'Text stands between two lists of answers, so two questions may have run together.',
        'Keep the answers in one list, and indent what belongs to one of them.',
      );
    if (marker !== undefined) {
      fences.holds(line.slice(marker.length));
      divided.items.push({ marker, lines: [line.slice(marker.length).trim()], feedback: [] });
    } else if (!item) divided.before.push(line);
    else if (divided.after.length > 0 || !isInside) divided.after.push(line);
    else if (!isCode && QUOTE.test(line)) item.feedback.push(line.replace(QUOTE, ''));
    else item.lines.push(line);
    afterBlank = line.trim() === '';
  }
  return divided;
}

export function itemText({ lines: [first = '', ...rest] }: ListItem): string {
  return [first, ...dedented(rest)].join('\n');
}

export function optionsOf(items: ListItem[], intake: Intake): ImportedOption[] {
  return items.map((item) => ({
    text: fromMarkdown(itemText(item), intake),
    correct: boxOf(item.marker)?.ticked ?? false,
    feedback: fromMarkdown(item.feedback.join('\n'), intake),
  }));
}

/** The title that a page gives itself, in its front matter or its first heading. */
export function pageTitle(source: string): string {
  const start = source.slice(0, 2000);
  const title =
    /^---\n(?:.*\n)*?title: *(.+)/i.exec(start)?.[1] ??
    /^# +(.+)/m.exec(start.split(/<|```/)[0] ?? '')?.[1] ??
    '';
  return title.trim().replace(/^(["'])(.*)\1$/, '$2');
}
