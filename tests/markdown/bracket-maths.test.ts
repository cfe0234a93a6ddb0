import { expect, test } from 'vitest';
import { only, OPTIONS, optionsOf, read } from '../bank/reading.ts';

const promptOf = (written: string) => only(`## So ${written}${OPTIONS}`).prompt.slice(3);

test.each([
  [String.raw`\( \frac{1}{2} + \frac{1}{4} \)?`, String.raw`$\frac{1}{2} + \frac{1}{4}$?`],
  [String.raw`\(x\), \(-5\) and \(ABC\)`, '$x$, $-5$ and $ABC$'],
  [String.raw`the \(n\)th`, 'the $n$th'],
  [String.raw`\(a_1 * b_2 * c\)`, '$a_1 * b_2 * c$'],
  [String.raw`\(V = lwh\)`, '$V = lwh$'],
  [String.raw`\(\{1, 2\}\)`, String.raw`$\{1, 2\}$`],
  [String.raw`\(50\%\)`, String.raw`$50\%$`],
  [String.raw`\(f(x) = [1, 2]\)`, '$f(x) = [1, 2]$'],
  [String.raw`\(5 \text{ red cars}\)`, String.raw`$5 \text{ red cars}$`],
  [String.raw`计算\(x+1\)的值`, '计算$x+1$的值'],
  [String.raw`\[ x^2 - 9 = 0 \]`, '$$x^2 - 9 = 0$$'],
  [String.raw`\[2x+1=5\]`, '$$2x+1=5$$'],
  [String.raw`\[ 3 + 4 \]`, '$$3 + 4$$'],
])('%s is maths', (written, shown) => expect(promptOf(written)).toBe(shown));

test.each(
  String.raw`\[1\]; \[x\]; \[ \]; \[0, 1\]; list\[i + 1\]; \[sic\]; \[a-z\]; \[^a-z\]; \[type=text\]; \[\[a\]\]; \[see page 3\]; friend\(s\); \(optional\); \(see page 3\); \(e.g.\); \(см. выше\)`.split(
    '; ',
  ),
)('%s is text', (written) => expect(promptOf(written)).toBe(written.replaceAll('\\', '')));

test('code and an escaped backslash stay as they are', () => {
  expect(promptOf('`\\(x^2\\)` \\\\(x^2\\\\)')).toBe('\\(x^2\\) \\(x^2\\)');
});

test('a formula may fill several lines, whatever they start with', () => {
  expect(only('## Solve.\n\\[\nx^2\n- 9\n= 0\n\\]\n\n= 3')).toMatchObject({
    prompt: 'Solve.\n$$x^2\n- 9\n= 0$$',
    answers: ['3'],
  });
});

test('options and pairs hold formulas too', () => {
  expect(optionsOf('## Which?\n- [x] \\( x \\)\n- [ ] \\( y \\)')).toEqual(['*$x$', '$y$']);
  expect(only('## M {match}\n- \\(a\\) -> \\(b\\)\n- c -> d').options[0]).toMatchObject({
    text: '$a$',
    match: '$b$',
  });
});

test.each([
  String.raw`\( \frac{1}{2 \)`,
  String.raw`\( 5% \times 2 \)`,
  String.raw`So \( \frac{1}{2}` + '\n' + String.raw`+ 1 \)`,
  '\\[\n\\frak{1}{2\n\\]',
  '\\[\nx\n\ny\n\\]',
])('%j is reported', (written) => {
  expect(read(`## Which?\n${written}\n${OPTIONS}`).problems).toEqual(['2 warning bad-maths']);
});
