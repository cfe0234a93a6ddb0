import { describe, expect, test } from 'vitest';
import { topicsOf } from '../../pipeline/content/topics.ts';
import { dealt, FIRST_LINE, setsOf, tableOf, verdictOn } from './dealing.ts';

const OTHERS = [
  ['Hut', 'hat'],
  ['Schuh', 'shoe'],
];

const SAME = [
  ['0.5', '0.50'],
  ['0.5', '1/2'],
  ['2/4', '1 / 2'],
  ['50%', '½'],
  ['1½', '1.5'],
  ['1 1/2', '3/2'],
  ['-2', '−2.0'],
  ['1,000', '1000'],
  ['1.000', '1000', 'da'],
  ['0,5', '50 %', 'de'],
  ['1,5', '1.5'],
  ['0.5 kg', '1/2kg'],
  ['$\\frac{1}{2}$', '0.5'],
  ['**big**; large', 'big'],
  ['big; *large*', 'huge; [large](https://example.org)'],
  ['fast,quick', 'quick'],
  ['fast, quick', 'quick, rapid'],
  ['fast/quick', 'quick'],
  ['Auto, Wagen', 'Wagen'],
  ['Paris, France', 'Paris'],
  ["it's", 'it’s'],
  ['“car”', 'car'],
  ['Car.', 'car'],
  ['TV', 'tv'],
  ['No', 'no'],
  ['café', 'cafe\u0301'],
  ['$x^2$', '$x^{2}$'],
  ['$x^2$', 'x²'],
  ['x<sup>2</sup>', 'x²'],
  ['$\\frac{a}{b}$', '${a \\over b}$'],
  ['$a \\le b$', '$a\\leq b$'],
  ['x + 1', 'x+1'],
  ['car', 'the car'],
  ['a car', 'the car'],
  ['to run', 'run'],
  ['das Auto', 'Auto'],
  ['l’eau', 'eau'],
  ['en bil', 'bil', 'da'],
  ['![A shape](red.svg)', '![A square](copy.svg)'],
];

/** Deals the first row with the second row's answer in place of a distractor. */
function planted(content) {
  const challenges = dealt(content);
  const [first, second] = [0, 1].map((row) =>
    challenges.find(({ challenge }) =>
      challenge.id.startsWith(content.tables[0].prompts[0].statements[row].stem),
    ),
  ) as never as { challenge: { options: { html: string }[] } }[];
  first.challenge.options[1].html = second.challenge.options[0].html;
  return challenges;
}

const apart = (content) =>
  setsOf(content).every(({ shown }) => !(shown.includes(0) && shown.includes(1)));

describe.for(SAME)('%s and %s', ([first, second, lang]) => {
  test('are never offered together, and the verifier would catch it', () => {
    const content = tableOf([['eins', first], ['zwei', second], ...OTHERS], { lang });
    expect(content.diagnostics).toEqual([]);
    expect(setsOf(content).map(({ shown }) => shown.length)).toEqual(Array(12).fill(3));
    expect(apart(content)).toBe(true);
    expect(verdictOn(content, dealt(content))).toEqual([]);
    expect(verdictOn(content, planted(content))).toContain('two-answers');
  });

  test('are one clue, whose answers are both right', () => {
    const content = tableOf([[first, 'square'], [second, 'rectangle'], ...OTHERS], { lang });
    const own = setsOf(content).filter(({ asked }) => asked < 2);
    expect(own.map(({ shown }) => shown.slice(1).sort())).toEqual(Array(6).fill([2, 3]));
    expect(verdictOn(content, dealt(content))).toEqual([]);
    expect(verdictOn(content, planted(content))).toEqual(['two-answers']);
  });
});

test.for([
  ['H₂O', 'H2O'],
  ['1.5 × 10³', '1500'],
  ['2³', '8'],
  ['10⁻²', '0.01'],
  ['£1.50', '£1.5'],
  ['ice-cream', 'ice cream'],
  ['bank (river)', 'bank'],
  ['(to) run', 'to run'],
  ['colo(u)r', 'color'],
  ['`ABC`', 'ABC'],
  ['o carro', 'carro', 'pt'],
])('%s and %s are kept apart too', ([first, second, lang]) => {
  const content = tableOf([['eins', first], ['zwei', second], ...OTHERS], { lang });
  expect([apart(content), verdictOn(content, dealt(content))]).toEqual([true, []]);
});

test('a prompt that makes the picture out of a file name knows a copy', () => {
  const rows = [
    ['red.svg', 'square'],
    ['copy.svg', 'rectangle'],
    ['blue.svg', 'circle'],
  ];
  const content = tableOf(rows, { ask: 'What is ![this]({{clue}})?' });
  expect(setsOf(content)[0]).toEqual({ asked: 0, shown: [0, 2] });
  expect(verdictOn(content, planted(content))).toEqual(['two-answers']);
});

test.for([
  ['Paris, France', 'Marseille, France', 'Lyon, France', 'Rome, Italy'],
  ['Smith, John', 'Smith, Jane', 'Jones, Jane', 'Jones, Tom'],
  ['noun, masculine', 'noun, feminine', 'noun, neuter'],
  ['Co', 'CO', 'Cu', 'C'],
  ['AA', 'Aa', 'aa'],
  ['5 mW', '5 MW', 'm', 'M'],
  ['der', 'die', 'das'],
  ['yes', 'no'],
  ['der Hund', 'den Hund', 'dem Hund', 'des Hundes'],
  ['der See', 'die See'],
  ['(1, 2)', '(2, 1)', '(1, 3)', '(3, 1)'],
  ['10<sup>3</sup>', '103', '1.03', '1,030'],
  ['$x^2$', '$x_2$', '$2x$', '$X^2$'],
  ['$\\frac{1}{2}$', '$1\\frac{1}{2}$', '$\\frac{11}{2}$', '$\\binom{1}{2}$'],
  ['$f(a,b)$', '$f(a,c)$', '`a; b`', '`a; c`'],
  ['5', '5%', '5 kg', '5!'],
  ['a part', 'apart', 'si', 'sí'],
  ['bank (river)', 'bank (money)', 'iron(II)', 'iron(III)'],
  ['1234567890123456789', '1234567890123456788'],
])('%s, %s and the rest are different answers', (answers) => {
  const content = tableOf(answers.map((answer, at) => [`clue ${at}`, answer]));
  expect(content.diagnostics).toEqual([]);
  expect(setsOf(content).map(({ shown }) => shown.length)).toEqual(
    Array(3 * answers.length).fill(answers.length),
  );
  expect(verdictOn(content, dealt(content))).toEqual([]);
});

const nouns = (count: number, answers: string[]) =>
  Array.from({ length: count }, (_, at) => [`Wort${at}`, answers[at % answers.length]]);

test('many nouns with three articles are asked with three options', () => {
  const content = tableOf(nouns(600, ['der', 'die', 'das']));
  const challenges = dealt(content);
  expect(challenges).toHaveLength(1800);
  expect(topicsOf(content)[0].count()).toBe(1800);
  expect(new Set(challenges.map(({ challenge }) => JSON.stringify(challenge.sets)))).toEqual(
    new Set(['[[0,1,2]]']),
  );
  expect(verdictOn(content, challenges)).toEqual([]);
});

test('the verifier misses an option that could have been offered', () => {
  const content = tableOf(nouns(6, ['der', 'die', 'das']));
  const challenges = dealt(content);
  challenges[0].challenge.sets = [[0, 1]];
  expect(verdictOn(content, challenges)).toEqual(['wrong-difficulty']);
});

test('the verifier says by itself which rows are asked', () => {
  const content = tableOf([...nouns(4, ['der', 'die']), ['Wort0', 'der']]);
  expect(verdictOn(content, dealt(content))).toEqual([]);
  expect(verdictOn(content, dealt(content).slice(3))).toEqual(['not-in-site']);
});

test.for([
  [nouns(500, ['der']), undefined, `7 too-few-rows`],
  [nouns(3, ['0.5', '1/2', '50%']), undefined, `7 too-few-rows`],
  [nouns(1, ['der']), undefined, `7 too-few-rows`],
  [nouns(500, ['der', 'die']), '![A map](lost.png) {{clue}}?', `${FIRST_LINE} media-missing`],
] as const)('a fault that all rows share is told once (%#)', ([rows, ask, told]) => {
  const { diagnostics } = tableOf(rows, { ask });
  expect(diagnostics.map(({ line, code }) => `${line} ${code}`)).toEqual([told]);
});

test('the JSON export keeps maths between dollar signs', () => {
  const content = tableOf([
    ['$x \\cdot x$', '$x^2$'],
    ['$x + x$', '$2x$'],
  ]);
  expect(topicsOf(content)[0].exported()[0]).toMatchObject({
    prompt: 'Q $x \\cdot x$?',
    options: [{ text: '$x^2$' }, { text: '$2x$' }],
  });
});
