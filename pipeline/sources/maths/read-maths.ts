import { mathsSlug } from '../../../schemas/maths-topics.ts';
import type { ContentFolder } from '../content-folder.ts';
import {
  builtInLayers,
  entriesOf,
  layerOf,
  plainName,
  refuse,
  unknown,
  type Layer,
} from './layers.ts';
import type { MathsType, Setting, Wording } from './problem.ts';
import { readRanges, type LevelRanges } from './read-ranges.ts';
import { readWording } from './read-wording.ts';
import { REGISTERED_TYPES } from './registered-types.ts';

/** One type at one level. */
export interface MathsTopic {
  slug: string;
  type: MathsType;
  setting: Setting;
}

export interface Maths {
  path: string;
  lang: string;
  wording: Wording;
  topics: MathsTopic[];
}

export function readMaths(folder: ContentFolder): Maths | undefined {
  const document = folder.only('maths');
  if (!document) return undefined;
  const own = layerOf(document);
  const lang =
    Intl.getCanonicalLocales((own.data.lang ?? folder.site.lang ?? 'da').replaceAll('_', '-'))[0] ??
    'da';
  const layers = [...builtInLayers(folder, lang), own];

  const leftOut = readLeftOut(own, layers);
  const types = REGISTERED_TYPES.filter(({ name }) => !leftOut.has(name));
  const wording = readWording(layers, types, leftOut, {
    place: own.placeOf('lang'),
    report: own.report,
  });
  const levels = readRanges(layers).filter(({ type }) => types.includes(type));
  if (!wording) return undefined;

  const topics = levels
    .flatMap((level) => topicOf(level, wording, own) ?? [])
    .filter(({ slug }) => folder.claim(slug, own.placeOf('type'), own.report));
  return topics.length > 0 ? { path: document.path, lang, wording, topics } : undefined;
}

function readLeftOut(own: Layer, layers: Layer[]): Set<string> {
  const known = [
    ...REGISTERED_TYPES.map(({ name }) => name),
    ...entriesOf(layers, 'stories').keys(),
    ...entriesOf(layers, 'emoji').keys(),
  ];
  // Keyboards differ on whether they add the selector that asks for an emoji's colour form.
  const bare = (name: string): string => plainName(name).replaceAll('\uFE0F', '');
  return new Set(
    (own.data['leave-out'] ?? []).flatMap((name, index) => {
      const found = known.find((each) => bare(each) === bare(name));
      if (!found)
        own.report.error(
          own.placeOf('leave-out', index),
          unknown('type, story or emoji', name, known),
        );
      return found ?? [];
    }),
  );
}

function topicOf(
  { type, level, ranges, origin }: LevelRanges,
  wording: Wording,
  own: Layer,
): MathsTopic | undefined {
  const setting: Setting = { ...wording, level, range: (name) => ranges.get(name) ?? [1, 0] };
  const pool = type.pool(setting);
  // The built-in ranges fall short only through something that the author's file does.
  const blamed =
    origin.report === own.report ? origin : { place: own.placeOf('leave-out'), report: own.report };
  if (pool.length === 0) {
    const written = [...ranges].map(([name, range]) => `${name}: ${range.join('-')}`).join(', ');
    refuse(blamed, {
      code: 'empty-range',
      cause: `No ${type.name} problem can be made at level ${level} from ${written}.`,
      fix: `Change the range or add emoji, or put ${type.name} under "leave-out". No result may be negative, and no double at level 1 may reach 20.`,
    });
    return undefined;
  }
  const shortfall = type.shortfall?.(pool);
  if (shortfall) {
    blamed.report.warn(blamed.place, {
      code: 'few-problems',
      cause: `Level ${level} of ${type.name} has ${shortfall}.`,
      fix: 'Widen its range, or add emoji and stories.',
    });
  }
  return { slug: mathsSlug(type.name, level), type, setting };
}
