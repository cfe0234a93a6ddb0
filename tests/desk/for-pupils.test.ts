import { expect, test } from 'vitest';
import { readBankText } from '../../pipeline/desk/read-bank-text.ts';
import { forPupils } from '../../src/classroom/desk/share/for-pupils.ts';
import { asBankText } from '../../src/classroom/desk/title.ts';
import { fragmentOf, readLink } from '../../src/classroom/link.ts';
import { openQuiz, type Library } from '../../src/play/assignments/quiz.ts';

const library = {
  topics: [],
  read: async (bankText) => readBankText({ ...bankText, siteLang: 'en', lint: false }),
} as unknown as Library;

const QUESTION = '## Which barks?\n\n- [x] Dog <!-- Seat 4 -->\n- [ ] Cat\n';
const assignmentOf = (text: string) => ({
  bank: asBankText({ id: 1, name: '', text }),
  game: 'practice',
  level: null,
  count: 1,
  draw: 0,
});

test.each([
  '# Animals\n\n<!--\nSeat 4 needs extra time.\n-->\n\n',
  '# Animals <!-- Seat 4 -->\n',
  '---\n# Seat 4\ntitle: Animals # Seat 4\n---\n',
  '---\ntitle: "Animals" # Seat 4\n---\n',
  '---\ntitle: Animals <!-- Seat 4 -->\n---\n',
])('a link holds no comment of %j', async (top) => {
  const received = readLink(fragmentOf(await forPupils(assignmentOf(top + QUESTION), library))!);
  expect(JSON.stringify(received)).not.toContain('Seat');
  expect(await openQuiz(received, library)).toMatchObject({
    title: 'Animals',
    challenges: [{ options: [{ html: 'Dog', correct: true }, { html: 'Cat' }] }],
  });
});

test('a link that already holds comments hides them, and its result codes still match', async () => {
  const quiz = await openQuiz(assignmentOf(`# Animals\n<!--\nSeat 4\n-->\n${QUESTION}`), library);
  expect(quiz!.fingerprint).toBe(357923459);
  expect(JSON.stringify(quiz)).not.toContain('Seat');
});
