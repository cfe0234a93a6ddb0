import { expect, test } from 'vitest';
import { choice, warningsOf, withSetting } from './linting.ts';

const match = (...pairs: string[]) =>
  `## Pair them {match}\n\n${pairs.map((pair) => `- ${pair}\n`).join('')}`;

test.for([
  choice('What is half of 1?', '0.5', '1/2', '2', '0.2'),
  choice('What is a tenth of 5?', '0.5', '5', '0.50', '50'),
  choice('How much is left?', '25%', '¼', '4'),
  choice('How far?', '1,000 m', '1000 m', '100 m'),
  withSetting(choice('Hvad er halvdelen af 1?', '0,5', '1/2', '2'), 'lang: da'),
  choice('What is $x \\cdot x$?', '$x^2$', 'x²', '$2x$'),
  choice('Simplify $x \\cdot x$.', '$x^2$', 'x²', '$2x$'),
  choice('What is the short form of "it is"?', "it's", 'it’s'),
  choice('What is one more than x?', 'x + 1', 'x+1', 'x - 1'),
  choice('What does "groß" mean?', '**big**; large', 'big', 'small'),
  choice('What does "groß" mean?', '**big**', 'big', 'small'),
  choice('What does "schnell" mean?', 'fast,quick', 'quick', 'slow'),
  choice('What does "Auto" mean?', 'car', 'the car'),
  choice('What is German for "car"?', 'das Auto', 'Auto', 'Haus'),
  '## Which are halves?\n\n- [x] 0.5\n- [x] 50%\n- [ ] 2/4\n- [ ] 3\n',
  match('1 ÷ 2 -> 0.5', '2 ÷ 4 -> 1/2', '4 ÷ 2 -> 2'),
  match('0.5 -> half', '0.50 -> fifty hundredths', '2 -> two'),
])('a second right answer: %j', (text) => expect(warningsOf(text)).toEqual(['equal-options']));

test.for([
  choice('What is 1 + 1?', '2', '0.5', '1/2'),
  choice('Write 0.5 as a fraction.', '1/2', '0.5', '1/5'),
  choice('Simplify 4/8.', '1/2', '2/4', '1/4'),
  choice('What does `1 / 2` give?', '0.5', '0.50', '0'),
  choice('Which is a float?', '`1.0`', '`1`', '`one`'),
  choice('Who is Bond?', '007', '7', '008'),
  choice('What is cobalt?', 'Co', 'CO', 'Cu'),
  choice('Where is the Louvre?', 'Paris, France', 'Lyon, France', 'Rome, Italy'),
  choice('Which colours has the flag?', 'red, white', 'red', 'blue, white'),
  choice('Was ist richtig?', 'der Hund', 'die Hund', 'das Hund'),
  choice('What is a thousand?', '10<sup>3</sup>', '103', '1.000'),
  choice('Which lists all files?', 'ls -a', 'ls-a', 'ls'),
  choice('Where is the stress?', '**re**cord', 're**cord**'),
  '## Which are halves?\n\n- [x] 0.5\n- [x] 1/2\n- [ ] 3\n',
  match('Dog -> mammal', 'Cat -> mammal', 'Cod -> fish'),
  match('0.5 -> 1/2', '0.25 -> 1/4'),
])('no false alarm: %j', (text) => expect(warningsOf(text)).toEqual([]));
