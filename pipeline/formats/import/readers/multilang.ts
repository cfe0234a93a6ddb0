import { quoted } from '../../../diagnostics/diagnostic.ts';
import type { Intake } from '../intake.ts';

// Moodle's filters let one text hold several languages, and show each pupil one of them.

interface Version {
  start: number;
  end: number;
  languages: string[];
  text: string;
}

const SPAN = /<(\/?)(span|lang)(\s[^<>]*)?>/gi;
const MLANG = /\{\s*mlang(\s[\w\s,-]{0,200})?\}/gi;

/** Keeps the language that the file names first, so that prompts and answers agree. */
export function inOneLanguage(text: string, intake: Intake): string {
  if (!/lang/i.test(text)) return text;
  const unbraced = chosen(text, [bracedVersions(text)], intake);
  return chosen(unbraced, spanGroups(unbraced), intake);
}

function chosen(text: string, groups: Version[][], intake: Intake): string {
  let [kept, at] = ['', 0];
  for (const group of groups) {
    const offered = group.flatMap(({ languages }) => languages);
    intake.language ??= offered[0];
    const language =
      [intake.language, 'other'].find((each) => offered.includes(each ?? '')) ?? offered[0] ?? '';
    for (const version of group) {
      const isKept = version.languages.includes(language);
      kept += text.slice(at, version.start) + (isKept ? version.text : '');
      at = version.end;
      if (!isKept)
        intake.changed(
          `A bank has one language, so only the text in ${quoted(intake.language ?? language)} is kept.`,
          'For another language, put that one first in the first question, and import again.',
        );
    }
  }
  return kept + text.slice(at);
}

/** `{mlang en}Dog{mlang}{mlang de}Hund{mlang}` */
function bracedVersions(text: string): Version[] {
  const versions: Version[] = [];
  let open: { start: number; from: number; languages: string[] } | undefined;
  for (const { 0: mark, 1: names = '', index } of text.matchAll(MLANG)) {
    const languages = names.toLowerCase().match(/[\w-]+/g);
    const after = index + mark.length;
    if (open)
      versions.push({
        ...open,
        end: languages ? index : after,
        text: text.slice(open.from, index),
      });
    open = languages ? { start: index, from: after, languages } : undefined;
  }
  return versions;
}

/** Spans of the class "multilang" are alternatives where they stand side by side. */
function spanGroups(text: string): Version[][] {
  const groups: Version[][] = [];
  for (const version of spanVersions(text)) {
    const group = groups.at(-1) ?? [];
    const follows =
      group.length > 0 &&
      /^(?:\s|&nbsp;|<\/?(?:br|p|div)\b[^<>]*>)*$/i.test(
        text.slice(group.at(-1)?.end, version.start),
      ) &&
      group[0]?.languages[0] !== version.languages[0];
    if (follows) group.push(version);
    else groups.push([version]);
  }
  return groups;
}

function* spanVersions(text: string): Generator<Version> {
  let open: { start: number; from: number; languages: string[] } | undefined;
  let depth = 0;
  for (const { 0: tag, 1: slash, 2: name, 3: attributes = '', index } of text.matchAll(SPAN)) {
    const language = /\blang=["']?([\w-]+)/i.exec(attributes)?.[1]?.toLowerCase();
    if (open) depth += slash ? -1 : 1;
    else if (language && (name?.toLowerCase() === 'lang' || /\bmultilang\b/i.test(attributes)))
      [open, depth] = [{ start: index, from: index + tag.length, languages: [language] }, 1];
    if (open && depth === 0) {
      yield { ...open, end: index + tag.length, text: text.slice(open.from, index) };
      open = undefined;
    }
  }
}
