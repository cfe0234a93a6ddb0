import { expect, test } from 'vitest';
import { only } from '../bank/reading.ts';

// Players' progress hangs on these ids, which the first release gave out. They never change.
test.each([
  ['## Q\n= grey|gray', 'wEJa4YlaUo', 'text'],
  ['## Q\n= H<sub>2</sub>O', 'wEJNON7WZo', 'text'],
  ['## Q\n= **Paris**', 'wEJT4H4ERZ', 'text'],
  ['## Q\n= $x^2$', 'wEJ7J4UIRH', 'text'],
  ['## Q\n= a\\|b', 'wEJCEHULwP', 'text'],
  ['## Q\n= `len`', 'wEJDuIg2NV', 'text'],
  ['## Q\n= 9.8 m/s² ± 0.1', 'wEJDMZ2dQf', 'text'],
  ['## Q\n= 9.8 ± 0.1 m/s²\n= about ten', 'wEJQAmB06q', 'text'],
  ['## Q\n= 0.50\n= 1/2', 'wEJZsQSUET', 'text'],
  ['## Q\n= 200 ± 5%', 'wEJo6frwIo', 'number'],
  ['## Q [[10<sup>3</sup>|1000]]', 'wEJ0zNGcKd', 'gaps'],
  ['## Q [[`a|b`]]', 'wEJgQYRNqU', 'gaps'],
  ['## Q [[hydrogen|oxygen]] [[oxygen|hydrogen]]', 'wEJE4sGKZG', 'gaps'],
])('%j keeps the id %s', (question, id, kind) => {
  expect(only(question)).toMatchObject({ id, kind });
});
