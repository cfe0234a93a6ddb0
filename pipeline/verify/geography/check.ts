import type { ChallengeOf } from '../../../schemas/challenge.ts';
import { CLUE_TYPE_NAMES, clueId, COUNTRIES_SLUG, type ClueType } from '../../../schemas/clues.ts';
import { FACTS } from '../../../schemas/geography.ts';
import { topicKeyOf } from '../../../schemas/ids.ts';
import { MANIFEST_PATH } from '../../../schemas/paths.ts';
import type { Difficulty } from '../../../schemas/shapes.ts';
import type { Content } from '../../content/load.ts';
import type { Country } from '../../sources/geography/country.ts';
import type { Geography } from '../../sources/geography/read-geography.ts';
import type { Expectation, PublishedTopic } from '../expectation.ts';
import type { Published } from '../pools.ts';
import { wideningWasForced } from '../widening.ts';
import { seenIn, type Seen } from './seen.ts';
import { betrays, mentions, readClue } from './truth.ts';

type Fault = [code: string, trouble: string] | undefined;

interface Case {
  challenge: ChallengeOf<'single'>;
  type: ClueType;
  subject: string;
  difficulty: Difficulty;
  seen: Seen;
  answer: Country;
  /** The country that each option shows, told from its name or flag and not from its value. */
  options: Country[];
}

const CONTEXTS: Partial<Record<string, string[]>> = {
  flag: ['luggage', 'postcard'],
  name: ['trip'],
  clue: ['accent'],
  silhouette: ['map'],
};

/** What an unfilled or empty placeholder leaves. French does put a space before "?" and "!". */
const HOLE = /\{\{|\}\}|\bundefined\b|\[object|\p{L}\s\s|\s[.,](?!\.)/u;

export function expectGeography({ geography }: Content): Expectation[] {
  if (!geography) return [];
  return [
    {
      slug: COUNTRIES_SLUG,
      lang: geography.lang,
      path: geography.path,
      check: (topic) => new GeographyCheck(geography, topic).run(),
    },
  ];
}

class GeographyCheck {
  private readonly byCode: Map<string, Country>;
  private readonly shapeOwners = new Map<string, string | undefined>();

  constructor(
    private readonly geography: Geography,
    private readonly topic: PublishedTopic,
  ) {
    this.byCode = new Map(geography.world.map((country) => [country.iso, country]));
  }

  run(): void {
    const { site, published, whole } = this.topic;
    for (const each of published) {
      const found = this.caseOf(each);
      const fault = Array.isArray(found)
        ? found
        : (this.wording(found) ?? this.giveaway(found) ?? this.distractors(found));
      if (fault) site.fault(each.path, fault[0], `Question ${each.challenge.id} ${fault[1]}.`);
    }
    const shipped = new Set(published.map(({ challenge }) => challenge.id));
    const key = topicKeyOf(published[0]?.challenge.id ?? '');
    for (const { iso, name, facts, silhouette } of whole ? this.geography.asked : []) {
      const lacking = CLUE_TYPE_NAMES.filter((type) => {
        const fact = FACTS.find((each) => type.startsWith(each));
        const isDue = type.startsWith('silhouette') ? silhouette === 'any' : !fact || facts[fact];
        return isDue && !shipped.has(clueId(key, iso, type, 1));
      });
      if (lacking.length > 0)
        site.fault(
          MANIFEST_PATH,
          'not-in-site',
          `${name} has no easy ${lacking.join(' or ')} challenge.`,
        );
    }
  }

  private caseOf({ challenge, difficulty }: Published): Case | NonNullable<Fault> {
    const type = CLUE_TYPE_NAMES.find(
      (each) => challenge.kind === 'single' && each === challenge.type,
    );
    if (challenge.kind !== 'single' || !type || !difficulty || !challenge.sets)
      return ['schema', 'is not a geography challenge'];
    const options = challenge.options.flatMap(({ html, value }) => {
      const country = this.byCode.get(String(value));
      const wanted =
        country &&
        (type.endsWith('flag') ? `‹${country.flag.url}›${country.flag.looks}` : country.name);
      return country && this.topic.show(html).words === wanted?.replace(/\s+/g, '')
        ? [country]
        : [];
    });
    const answer = options[challenge.options.findIndex(({ correct }) => correct)];
    if (!answer || options.length < challenge.options.length)
      return ['wrong-key', 'has an option that does not show its own country'];
    if (!this.geography.asked.includes(answer))
      return ['not-in-content', `asks about ${answer.name}, which the content does not`];
    if (challenge.id !== clueId(topicKeyOf(challenge.id), answer.iso, type, difficulty))
      return ['wrong-key', 'has another country, type or difficulty than its id says'];
    return {
      challenge,
      type,
      subject: type.replace(/-.*/, ''),
      difficulty,
      seen: seenIn(challenge.lead ?? ''),
      answer,
      options,
    };
  }

  private wording({ challenge, type, subject, seen, answer }: Case): Fault {
    const { contexts, asks } = this.geography.wording;
    const { show } = this.topic;
    const { symbol, unit } = answer.currencies[0];
    // A record's own text may hold anything.
    const frame = [seen.clue, unit, symbol]
      .filter(Boolean)
      .reduce((text, own) => text.replaceAll(own, 'x'), `${seen.setting}|${seen.sentence}`);
    if (HOLE.test(frame)) return ['template-hole', 'has a hole in its wording'];
    const context = Object.entries(contexts).find(
      ([name]) => name === seen.context && (CONTEXTS[subject] ?? [subject]).includes(name),
    )?.[1];
    const values = { ...answer.currencies[0], clue: seen.clue };
    const isOwnLine = context?.lines.some(
      ({ fill }) => `${context.icon} ${fill(values)}`.toLowerCase() === seen.setting.toLowerCase(),
    );
    if (!isOwnLine || show(challenge.heading).words !== asks[type].replace(/\s+/g, ''))
      return ['wrong-context', 'has a context or instruction of another type'];
    const told = `‹${answer.flag.url}›${answer.name}.${answer.about}`.replace(/\s+/g, '');
    return show(challenge.explanation).words.startsWith(told)
      ? undefined
      : ['wrong-text', 'explains another country'];
  }

  private giveaway({ type, subject, difficulty, seen, answer }: Case): Fault {
    if (
      subject === 'silhouette' &&
      (answer.silhouette === 'none' || (answer.silhouette === 'hard' && difficulty < 3))
    )
      return ['unfair-clue', 'shows a shape that is not fair at its difficulty'];
    if (difficulty === 1) return undefined;
    const { shows } = answer.flag;
    const said = [seen.setting, seen.sentence, ...seen.pictures.map(({ alt }) => alt)].join(' ');
    const clueSpells =
      betrays(seen.clue, answer) ||
      mentions(said, answer.name) ||
      (subject === 'flag' && shows === 'name');
    const optionSpells = type.endsWith('name') || shows === 'name';
    const showsPlace =
      subject === 'silhouette' &&
      (seen.pictures.length > 1 || (type.endsWith('flag') && shows === 'outline'));
    return (clueSpells && optionSpells) || showsPlace
      ? ['gives-away', 'gives its answer away above easy']
      : undefined;
  }

  private distractors({
    challenge,
    type,
    subject,
    difficulty,
    seen,
    answer,
    options,
  }: Case): Fault {
    const { world } = this.geography;
    const { isOwn, fits } = readClue(subject, seen, world, (url) => this.shapeOwner(url));
    if (!isOwn(answer)) return ['wrong-key', `shows a clue that is not ${answer.name}’s`];
    const second = options.find((option) => option !== answer && fits(option));
    if (second)
      return ['two-answers', `has a clue that fits ${second.name} as well as ${answer.name}`];

    const showsFlags = type.includes('flag');
    const lookOf = ({ iso, flag }: Country): string =>
      (showsFlags && flag.twins.find((twin) => twin < iso)) || iso;
    const copiesOption = (other: Country): boolean =>
      showsFlags && options.some((each) => each !== other && each.flag.url === other.flag.url);
    if (new Set(options.map(lookOf)).size < options.length || options.some(copiesOption))
      return ['duplicate-option', 'asks a player to tell twin flags apart'];

    const isAlike = (other: Country): boolean =>
      showsFlags && answer.flag.similar.includes(other.iso);
    const isNear = (other: Country): boolean => other.continent === answer.continent;
    const rules =
      [
        [(other: Country) => !isNear(other) && !isAlike(other)],
        [isNear],
        [(other: Country) => isAlike(other) || other.region === answer.region, isNear],
      ][difficulty - 1] ?? [];
    const steps = rules.map(
      (rule) => () =>
        world
          .filter(
            (other) =>
              rule(other) &&
              lookOf(other) !== lookOf(answer) &&
              !fits(other) &&
              !copiesOption(other),
          )
          .map(lookOf),
    );
    const stepOf = (look: string): number =>
      [...rules, () => true].findIndex((rule) =>
        options.some((option) => lookOf(option) === look && rule(option)),
      );
    const keepsRule = challenge.sets?.every((set) =>
      wideningWasForced(
        options.filter((option, at) => option !== answer && set.includes(at)).map(lookOf),
        stepOf,
        steps,
      ),
    );
    return keepsRule
      ? undefined
      : ['wrong-difficulty', 'has distractors that its difficulty does not allow'];
  }

  private shapeOwner(url: string): string | undefined {
    if (!this.shapeOwners.has(url))
      this.shapeOwners.set(
        url,
        /<path id="(\w+)"[^>]* d="M/.exec(this.topic.site.read(url)?.toString() ?? '')?.[1],
      );
    return this.shapeOwners.get(url);
  }
}
