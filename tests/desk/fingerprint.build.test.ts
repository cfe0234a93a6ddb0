import { join } from 'node:path';
import { expect, test } from 'vitest';
import { receive } from '../../src/classroom/landing/receive.ts';
import { siteFingerprint } from '../../src/play/assignments/fingerprint.ts';
import { openQuiz, reopenQuiz } from '../../src/play/assignments/quiz.ts';
import { Store } from '../../src/storage/store.ts';
import { publishedIn } from '../support/damage.ts';
import { fixture } from '../support/folders.ts';
import { builtSite } from '../support/quizmill.ts';
import { MemoryStorage } from '../support/storage.ts';
import { FROZEN, library, libraryOf, libraryWith, read } from './reading.ts';

const BANK = [
  '## Which is $x^2$ for 3? {#a}\n\n- [x] 9\n- [ ] 6\n- [ ] 2<sup>3</sup>\n\n> Three threes.',
  "## What is shown? {#b}\n\n```js\nalert(1 < 2 && 'yes');\n```\n\n= yes",
  '## How fast? {#c}\n\n= 9.8 ± 0.1',
  '## It rises in the [[east]] daily. {#d}',
  '## Shortest first. {order} {#e}\n\n1. Minute\n2. Hour\n3. Day',
  '## Pair them. {match} {#f}\n\n- Cat -> kitten\n- Dog -> puppy\n- Fox -> puppy\n',
].join('\n\n');
const assignment = { bank: 'quiz', game: 'practice', level: null, count: 6, draw: 0 };

function newStore() {
  const storage = new MemoryStorage();
  return new Store(() => storage, '/');
}

const received = (await receive(assignment, libraryWith(BANK), newStore()))!;

function afterEdit(from: string, to: string) {
  expect(BANK).toContain(from);
  return reopenQuiz(received, undefined, libraryWith(BANK.replace(from, () => to)));
}

test.for([
  ['options change places', '- [ ] 6\n- [ ] 2<sup>3</sup>', '- [ ] 2<sup>3</sup>\n- [ ] 6'],
  ['an option is edited', '[ ] 6', '[ ] 7'],
  ['a power becomes a digit', '2<sup>3</sup>', '23'],
  ['the tick moves', '[x] 9\n- [ ] 6', '[ ] 9\n- [x] 6'],
  ['the prompt is edited', 'for 3', 'for 4'],
  ['a formula is edited', 'x^2', 'x_2'],
  ['code is edited', '1 < 2', '1 > 2'],
  ['a typed answer is edited', '= yes', '= no'],
  ['a tolerance is edited', '0.1', '0.2'],
  ['a gap’s answer is edited', 'east', 'west'],
  ['a gap moves', '[[east]] daily', 'daily [[east]]'],
  ['the right order is edited', '1. Minute\n2. Hour', '1. Hour\n2. Minute'],
  ['a pair is edited', 'Fox -> puppy', 'Fox -> kitten'],
  ['a question is removed', '## How fast? {#c}\n\n= 9.8 ± 0.1', ''],
])('a received quiz has changed when %s', async ([, from, to]) => {
  expect(await afterEdit(from, to)).toBeUndefined();
});

test.for([
  ['an explanation is edited', 'Three threes.', 'Three times three.'],
  ['a word is made bold', 'Which', '**Which**'],
  ['code loses its colours', '```js', '```'],
  ['a question is added', '## How fast?', '## How slow?\n\n= 1\n\n## How fast?'],
])('a received quiz plays on when %s', async ([, from, to]) => {
  expect(await afterEdit(from, to)).toHaveLength(6);
});

test('a received quiz has changed when its bank is renamed, or its draft is lost', async () => {
  expect(await reopenQuiz(received, undefined, libraryWith(BANK, 'other'))).toBeUndefined();
  const bank = { name: 'quiz', text: BANK };
  const draft = (await receive({ ...assignment, bank }, library, newStore()))!;
  expect(await reopenQuiz(draft, bank, library)).toHaveLength(6);
  expect(await reopenQuiz(draft, undefined, library)).toBeUndefined();
});

test('another typesetter, highlighter or way of escaping gives the same fingerprint', () => {
  const challenges = read(BANK).questions.map(({ challenge }) => challenge);
  let json = JSON.stringify(challenges);
  for (const [from, to] of [
    ['<mi>x</mi>', "<mi class='a'>𝑥</mi><mo>&#x2061;</mo>"],
    ['hl-', 'token-'],
    ['&lt;', '&#x3C;'],
    ['<pre>', '\\n<pre tabindex=\\"0\\" title=\\"a > b\\">'],
  ]) {
    expect(json).toContain(from);
    json = json.replaceAll(from, to);
  }
  expect(siteFingerprint(JSON.parse(json))).toBe(siteFingerprint(challenges));
});

test('frozen links to a site’s banks give the fingerprints that their codes were made for', async () => {
  const published = publishedIn(await builtSite(join(fixture('desk'), 'site')));
  for (const [link, code] of [
    [0, 3],
    [2, 4],
  ]) {
    const { assignment: frozen } = FROZEN.links[link];
    const pools = published
      .filter(({ slug }) => slug === frozen.bank)
      .map(({ difficulty, challenge }) => ({
        difficulty: difficulty as null,
        challenges: [challenge],
      }));
    const quiz = await openQuiz(frozen, libraryOf(frozen.bank, pools));
    expect(quiz!.fingerprint).toBe(FROZEN.codes[code].result.fingerprint);
  }
});
