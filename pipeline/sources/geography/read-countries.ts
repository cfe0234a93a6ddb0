import { CONTINENTS } from '../../../schemas/clues.ts';
import { CountryFile, FACTS } from '../../../schemas/geography.ts';
import { slugOf } from '../../ids/slugs.ts';
import type { Document } from '../content-folder.ts';
import { compareText } from '../../../schemas/order.ts';
import { withoutComments } from '../../markdown/comments.ts';
import type { FindMedia } from '../../media/find-media.ts';
import { holdsPhrase } from '../../answers/phrases.ts';
import type { Country, Currency } from './country.ts';
import { Gazetteer } from './gazetteer.ts';
import {
  degrees,
  fileStem,
  PICTURE,
  readLayer,
  stackById,
  type Layers,
  type Path,
} from './layers.ts';
import { isTooSmallToDraw, unknownLand } from './topology.ts';

type Stack = Layers<CountryFile>;

interface Setting {
  lang: string;
  gazetteer: Gazetteer;
  currencies: Map<string, Currency>;
  findFlag: FindMedia;
  isAdded: (stack: Stack) => boolean;
}

/** Reads the built-in records, and then the author's, which change them or add to them. */
export function readCountries(
  builtIn: Document[],
  own: Document[],
  lang: string,
  findFlag: FindMedia,
): { countries: Country[]; gazetteer: Gazetteer } {
  const stacks = stackById(
    [...builtIn, ...own].map((document) => readLayer(document, CountryFile)),
    ({ data: { id, iso }, document }, known) => {
      const sameCode =
        id === undefined &&
        [...known].find(([, { data }]) => data.iso?.toUpperCase() === iso?.toUpperCase());
      return sameCode ? sameCode[0] : slugOf(id ?? fileStem(document));
    },
  );
  const setting: Setting = {
    lang,
    gazetteer: new Gazetteer(),
    currencies: new Map(),
    findFlag,
    isAdded: ({ layers }) => layers.every(({ document }) => own.includes(document)),
  };
  const distinct = [...stacks].filter(([id, stack]) => register(id, stack, setting));
  const countries = distinct.flatMap(([id, stack]) => countryOf(id, stack, setting) ?? []);

  // One record saying that two flags are alike is enough for both.
  const byCode = new Map(countries.map((country) => [country.iso, country]));
  for (const { iso, flag } of countries) {
    for (const kind of ['similar', 'twins'] as const) {
      for (const other of flag[kind].map((code) => byCode.get(code)?.flag[kind]))
        if (other && !other.includes(iso)) other.push(iso);
    }
  }
  return {
    countries: countries.sort((a, b) => compareText(a.iso, b.iso)),
    gazetteer: setting.gazetteer,
  };
}

function register(id: string, stack: Stack, { lang, gazetteer, currencies }: Setting): boolean {
  const { iso = '', name = '', currency: { code, symbol, unit } = {}, da } = stack.data;
  const rival = gazetteer.find(iso) ?? gazetteer.find(name);
  if (rival) {
    stack.error([gazetteer.find(iso) ? 'iso' : 'name'], {
      code: 'duplicate-country',
      cause: `Another record (${rival}) has this code or name.`,
      fix: 'To change that record, give this file its "id", or leave "id" out.',
    });
    return false;
  }
  const names = stack.layers.flatMap(({ data }) => [data.name, data.da?.name]);
  if (iso) gazetteer.add(iso.toUpperCase(), [...names, id]);
  if (code && symbol && unit && !currencies.has(code.toUpperCase()))
    currencies.set(code.toUpperCase(), {
      code: code.toUpperCase(),
      symbol,
      unit: (lang === 'da' && da?.unit) || unit,
    });
  return true;
}

/** The record in one language. An author's English overrides a built-in translation of it. */
function inLanguage({ layers, data }: Stack, lang: string): CountryFile & { about: string } {
  const translated = layers.toReversed().map(({ data: own, body }) => {
    const about = withoutComments(body)
      .map(({ text }) => text)
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim();
    const { unit = own.currency?.unit, fact = about, ...words } = (lang === 'da' && own.da) || {};
    return { ...own, ...words, ...(unit && { unit }), ...(fact && { about: fact }) };
  });
  const {
    unit,
    about = '',
    ...record
  } = translated.reduce((under, over) => ({ ...under, ...over }));
  return { ...record, shared: data.shared, currency: { ...data.currency, unit }, about };
}

function countryOf(id: string, stack: Stack, setting: Setting): Country | undefined {
  const record = inLanguage(stack, setting.lang);
  const { iso, name, region, capital, latitude, longitude, demonym, languages, phone, flag } =
    record;
  const { code, symbol, unit } = record.currency ?? {};
  const continent = CONTINENTS.find(
    (each) => each.toLowerCase() === record.continent?.toLowerCase(),
  );
  const needed = {
    iso,
    name,
    continent,
    region,
    capital,
    latitude,
    longitude,
    demonym,
    languages,
    phone,
    flag,
  };
  if (
    !stack.requires({
      ...needed,
      'currency.code': code,
      'currency.symbol': symbol,
      'currency.unit': unit,
    })
  )
    return undefined;
  const sure = { ...needed, code, symbol, unit } as {
    [K in keyof typeof needed]: NonNullable<(typeof needed)[K]>;
  } & Currency;

  const codes = (names: string[] | undefined, ...path: Path): string[] =>
    (names ?? []).flatMap(
      (each, at) =>
        setting.gazetteer.find(each) ??
        stack.error([...path, at], setting.gazetteer.unknown(each)) ??
        [],
    );
  const map = landOf(stack);
  const url = flagOf(stack, sure.iso, setting);
  if (!url || namesItself(stack, sure)) return undefined;
  return {
    id,
    iso: sure.iso.toUpperCase(),
    path: stack.layers[0].document.path,
    name: sure.name,
    continent: sure.continent,
    region: sure.region,
    location: [degrees(sure.longitude), degrees(sure.latitude)],
    demonym: sure.demonym,
    accent: record.accent ?? sure.demonym,
    languages: sure.languages,
    currencies: [
      { code: sure.code.toUpperCase(), symbol: sure.symbol, unit: sure.unit },
      ...otherCurrencies(stack, setting),
    ],
    facts: {
      capital: sure.capital,
      phone: sure.phone.replace(/^\+?/, '+'),
      plate: record.plate?.toUpperCase(),
      landmark: record.landmark,
      dish: record.dish,
      person: record.person,
      music: record.music,
    },
    shared: Object.fromEntries(
      FACTS.map((fact) => [fact, codes(record.shared?.[fact], 'shared', fact)]),
    ),
    flag: {
      url,
      looks: sure.flag,
      shows: record['flag-shows']?.toLowerCase() ?? 'nothing',
      similar: codes(record['similar-flags'], 'similar-flags'),
      twins: codes(record['twin-flags'], 'twin-flags'),
    },
    musicClip:
      record['music-clip'] &&
      stack.media('music-clip', /\.(mp3|m4a|aac|wav|ogg|oga|opus|flac)$/i, 'a sound'),
    map,
    silhouette:
      !map || (setting.isAdded(stack) && isTooSmallToDraw(map))
        ? 'none'
        : (record.silhouette?.toLowerCase() ?? 'any'),
    keepsIslands: record.islands?.toLowerCase() === 'all',
    about: record.about,
  };
}

function flagOf(stack: Stack, iso: string, { findFlag }: Setting): string | undefined {
  if (stack.data['flag-image']) return stack.media('flag-image', PICTURE, 'a picture');
  const found = findFlag(`${iso.toLowerCase()}.svg`);
  if ('url' in found) return found.url;
  return stack.error(['iso'], {
    code: 'media-missing',
    cause: `Quizmill has no flag for "${iso}".`,
    fix: 'Name a picture with "flag-image:".',
  });
}

function namesItself(
  stack: Stack,
  { flag, name, demonym }: Record<'flag' | 'name' | 'demonym', string>,
): boolean {
  const names = holdsPhrase(flag, name) || holdsPhrase(flag, demonym);
  if (names) {
    stack.error(['flag'], {
      code: 'gives-away',
      cause:
        'This description names the country, so it gives the answer to those who hear it read.',
      fix: 'Describe only the colours and shapes.',
    });
  }
  return names;
}

function otherCurrencies(stack: Stack, { currencies }: Setting): Currency[] {
  return (stack.data['other-currencies'] ?? []).flatMap(
    (code, at) =>
      currencies.get(code.toUpperCase()) ??
      stack.error(['other-currencies', at], {
        code: 'unknown-currency',
        cause: `No country has the currency "${code}".`,
        fix: 'Use the code in another record’s "currency".',
      }) ??
      [],
  );
}

/** A renamed country keeps its land. A new one that the atlas lacks is a dot on the map. */
function landOf(stack: Stack): string | undefined {
  const { map } = stack.data;
  const name = map ?? stack.layers.at(-1)?.data.name ?? '';
  const problem = unknownLand(name);
  if (problem && map) stack.error(['map'], problem);
  return problem ? undefined : name;
}
