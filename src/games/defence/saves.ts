import type { Attempt, DefenceGame, DefenceRecord } from '../../../schemas/defence.ts';
import { MATHS_LEVELS } from '../../../schemas/maths-topics.ts';
import {
  among,
  either,
  isCount,
  isObject,
  isText,
  listOf,
  orNull,
  shaped,
  type Check,
} from '../../storage/checks.ts';
import type { Store } from '../../storage/store.ts';
import { LIVES, ROUND_LENGTH } from './rules/game.ts';
import { MAP_NAMES, MAPS } from './rules/maps.ts';
import { TOWER_KINDS, TOWERS } from './rules/towers.ts';
import { WAVES } from './rules/waves.ts';

const GAME = 'defence:game';
const RECORD = 'defence:record';

const isFlag = among([true, false]);

function tableOf(check: Check): Check {
  return (value) => isObject(value) && Object.values(value).every(check);
}

const isGame = shaped<DefenceGame>({
  slug: isText,
  difficulty: among([null, 1, 2, 3]),
  map: among(MAP_NAMES),
  seed: isCount,
  shared: isFlag,
  link: isText,
  phase: among(['questions', 'building', 'battle', 'won', 'lost']),
  wave: among(WAVES.map((_, index) => index + 1)),
  lives: isCount,
  coins: isCount,
  towers: listOf(orNull(shaped({ kind: among(TOWER_KINDS), rank: among([0, 1, 2]) }))),
  asked: listOf(isText),
  marks: listOf(among([0, 1, 2])),
  tried: orNull(shaped<Attempt>({ response: listOf(either(isText, isCount)), edition: isCount })),
  tick: isCount,
  bubblesAt: orNull(isCount),
});

/** Whether the parts of a game agree, so that it can be played on. */
function isSound({ map, towers, phase, wave, lives, coins, asked, marks }: DefenceGame): boolean {
  const unanswered = wave * ROUND_LENGTH - marks.length;
  const open = asked.length - marks.length;
  return (
    towers.length === MAPS[map].pads.length &&
    lives <= LIVES &&
    (lives === 0) === (phase === 'lost') &&
    unanswered >= 0 &&
    unanswered <= (phase === 'questions' ? ROUND_LENGTH : 0) &&
    (open === 0 || (open === 1 && unanswered > 0)) &&
    (phase !== 'building' || towers.some(Boolean) || coins >= TOWERS.marble[0].price)
  );
}

/** Gives undefined for a save that is missing or damaged. */
export function readGame(store: Store): DefenceGame | undefined {
  const saved = store.read(GAME);
  return isGame(saved) && isSound(saved) ? saved : undefined;
}

/** False once another tab has played on, begun another game or removed this one. */
export function isSaved(store: Store, game: DefenceGame): boolean {
  return JSON.stringify(store.read(GAME)) === JSON.stringify(game);
}

export function saveGame(store: Store, game: DefenceGame): void {
  store.write(GAME, game);
}

/** A damaged field is replaced alone, so that a teacher's figures outlast a bad menu choice. */
export function readRecord(store: Store): DefenceRecord {
  const saved = store.read(RECORD);
  const field = <K extends keyof DefenceRecord>(
    name: K,
    check: Check,
    usual: DefenceRecord[K],
  ): DefenceRecord[K] =>
    isObject(saved) && check(saved[name]) ? (saved[name] as DefenceRecord[K]) : usual;
  const isTally: Check = (value) => listOf(isCount)(value) && (value as number[]).length === 2;
  return {
    level: field('level', among(MATHS_LEVELS), null),
    category: field('category', isText, ''),
    type: field('type', isText, ''),
    map: field('map', among(MAP_NAMES), 'rug'),
    sound: field('sound', isFlag, false),
    stars: field('stars', tableOf(among([0, 1, 2, 3])), {}),
    firstTries: field('firstTries', tableOf(isTally), {}),
  };
}

/** Lays a change over what is saved now, which another tab may have added to. */
export function changeRecord(store: Store, change: Partial<DefenceRecord>): DefenceRecord {
  const record = { ...readRecord(store), ...change };
  store.write(RECORD, record);
  return record;
}

export function recordFirstTry(store: Store, slug: string, isRight: boolean): void {
  const { firstTries } = readRecord(store);
  const [right, asked] = new Map(Object.entries(firstTries)).get(slug) ?? [0, 0];
  changeRecord(store, {
    firstTries: { ...firstTries, [slug]: [right + Number(isRight), asked + 1] },
  });
}

export function recordStars(store: Store, map: string, count: number): void {
  const { stars } = readRecord(store);
  changeRecord(store, { stars: { ...stars, [map]: Math.max(count, stars[map] ?? 0) } });
}
