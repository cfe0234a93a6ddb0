import { join } from 'node:path';
import jsQR from 'jsqr';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { findCodes } from '../../src/classroom/desk/results/find-codes.ts';
import { codeOf, type Result } from '../../src/classroom/result-code.ts';
import {
  bankOf,
  classTable,
  codeAs,
  downloaded,
  editorOf,
  makeLink,
  openTab,
  paste,
  play,
  press,
  pupilAt,
  ROWS,
  SHEET,
  site,
  write,
} from '../desk/classroom.ts';
import { DESKTOP, expectAccessible, PHONE, visit } from '../support/browser.ts';
import { publishedIn } from '../support/damage.ts';
import { folderWith } from '../support/folders.ts';
import { answer } from '../support/player.ts';
import { contentOf } from '../support/quizmill.ts';

const says = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const marks = (missed: number[], answered = ROWS.map((_, index) => index + 1)) =>
  ROWS.map((_, index) =>
    missed.includes(index + 1) ? '✗' : answered.includes(index + 1) ? '✓' : '–',
  ).join(' ');

async function deskWith(text: string, device: typeof DESKTOP = DESKTOP) {
  const visited = await visit(site, 'desk/', device);
  await write(visited.page, text);
  await says(visited.page, `${text.match(/^## /gm)!.length} questions ready`);
  return visited;
}

/** Reads the QR code from a picture of the screen. */
async function scan(page: Page) {
  const picture = (await page.screenshot()).toString('base64');
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext('2d')!;
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    const pixels = Array.from(data, (value) => String.fromCharCode(value)).join('');
    return { pixels: btoa(pixels), width, height };
  }, picture);
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, 'base64')), width, height)?.data;
}

test('20 pasted rows are mended, shared, played in three games, and give the class table', async () => {
  const { page } = await visit(site, 'desk/', DESKTOP);
  await paste(page, SHEET.replace('\tWhale\t', '\t\t'));
  await says(page, 'Found 19 questions.');
  await press(page, /Mistake in line 5/);
  await page.getByLabel('Your rows').fill(SHEET);
  await says(page, 'Found 20 questions.');
  await page.getByLabel('Name of the quiz').fill('Animals');
  await press(page, 'Make a new quiz');
  await says(page, '20 questions ready');

  await openTab(page, 'Share it');
  await page.getByRole('radio', { name: 'Creature capture' }).check();
  const link = await makeLink(page);
  await press(page, 'Show large');
  expect(await scan(page)).toBe(link);
  await press(page, 'Close');

  const missed = { Ada: [4], Bo: [2, 4], Cy: [1, 2, 3, 4, 5, 6, 7, 8, 9] };
  const codes: Record<string, string> = {};
  for (const [name, game] of [
    ['Ada', 'Practice'],
    ['Bo', /chase/i],
    ['Cy', 'Start'],
  ] as const) {
    const pupil = await pupilAt(link);
    await press(pupil, game);
    await play(pupil, 20, missed[name]);
    if (name === 'Ada') await press(pupil, 'See');
    else {
      expect(pupil.url()).toContain(name === 'Bo' ? '/chase/' : '/capture/');
      await pupil.getByRole('link', { name: 'Get your result code' }).click();
    }
    codes[name] = await codeAs(pupil, name);
    await pupil.close();
  }

  await openTab(page, 'Results');
  await page
    .getByLabel('Result codes')
    .fill(
      `09:14 Cy: done!! ${codes.Cy} was hard\nAda: ${codes.Ada.toLowerCase()}\nBo: ${codes.Bo}\nBo: again ${codes.Bo}`,
    );
  await says(page, '3 pupils. 1 repeated code is not counted again.');
  expect(await classTable(page)).toEqual([
    `Ada 19/20 ${marks(missed.Ada)}`,
    `Bo 18/20 ${marks(missed.Bo)}`,
    `Cy 11/20 ${marks(missed.Cy)}`,
  ]);
  expect(await page.locator('.most-missed article').first().innerText()).toMatch(
    /4\. Which of these is a mammal\?\s+Missed by 3 of 3\s+✓ Whale\s+3 × Shark/,
  );
  expect(await page.locator('.needs-help bdi').allInnerTexts()).toEqual(['Cy']);
  expect((await downloaded(page, 'Download CSV')).text).toContain('\r\n"Bo",18,20,0,1,0,1,0,1,');
  await page.reload();
  await says(page, '3 pupils.');
}, 600_000);

describe('writing', () => {
  test('a mistake is underlined with its fix, and a click on a box mends it', async () => {
    const { page } = await visit(site, 'desk/', DESKTOP);
    await write(page, bankOf(ROWS.slice(0, 2)).replace('[x] Tadpole', '[ ] Tadpole'));
    await says(page, '1 mistake to fix');
    await page.locator('.cm-lintRange-error').first().hover();
    expect(await page.locator('.cm-tooltip').innerText()).toContain('[x]');
    await press(page, /Mistake in line/);
    await says(page, 'Fix the mistake in this question');

    await page.locator('.box').nth(3).click();
    await says(page, '2 questions ready');
    expect(await page.locator('.cm-lintRange-error').count()).toBe(0);
    await page.locator('.preview').getByRole('button', { name: 'Tadpole' }).click();
    await page.locator('.preview .feedback.right').waitFor();
  });

  test('each button adds its kind, which the preview shows while typing goes on', async () => {
    const { page } = await visit(site, 'desk/', DESKTOP);
    await write(page, '# Kinds\n');
    const kinds = ['single', 'multiple', 'text', 'number', 'gaps', 'order', 'match'];
    for (const [index, kind] of kinds.entries()) {
      await page.locator('.kinds button').nth(index).click();
      await page.locator(`.preview [data-kind=${kind}]`).waitFor();
    }
    await page.keyboard.type('Pair');
    await page.locator('.preview').getByText('Pair', { exact: true }).waitFor();
    await page.keyboard.type(' them up 1');
    await page.locator('.preview').getByText('Pair them up 1').waitFor();
    await says(page, '7 questions ready');
  });

  test('drafts outlast a reload, and one downloads as a bank with the same ids', async () => {
    const text = `---\ntitle: Åse’s animals\nlang: en\n---\n${bankOf(ROWS.slice(0, 2)).replace('# Animals\n', '')}`;
    const { page } = await deskWith(text);
    const ids: string[] = [];
    for (const [prompt] of ROWS.slice(0, 2)) {
      await editorOf(page).getByText(prompt).click();
      await page.locator('.preview').getByText(prompt).waitFor();
      ids.push((await page.locator('.question').getAttribute('data-id'))!);
    }
    await press(page, 'New quiz');
    await write(page, bankOf(ROWS.slice(5, 8), 'Second'));
    await page.reload();
    await says(page, '3 questions ready');
    await page.getByLabel('My quizzes').selectOption({ label: 'Åse’s animals' });
    await says(page, '2 questions ready');

    const file = await downloaded(page, 'Download');
    expect(file.text).toBe(text);
    const { banks, diagnostics } = contentOf({ [file.name]: file.text });
    expect(diagnostics).toEqual([]);
    expect(banks[0].questions.map(({ id }) => id)).toEqual(ids);
  });

  test('a dropped file becomes a bank, and one that cannot be read says why', async () => {
    const { page } = await visit(site, 'desk/', DESKTOP);
    const drop = (name: string, text: string) =>
      editorOf(page).evaluate(
        (editor, file) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([file.text], file.name));
          editor.dispatchEvent(
            new DragEvent('drop', { dataTransfer, bubbles: true, composed: true }),
          );
        },
        { name, text },
      );
    await drop('scan.pdf', '%PDF-1.7\n\0\0\0');
    await says(page, 'Mistake in line 1 · scan.pdf');
    expect(await page.getByRole('button', { name: 'Make a new quiz' }).isDisabled()).toBe(true);
    await press(page, 'Close');
    await drop('birds.gift', 'Which bird hoots? {=Owl ~Hen}\n\nWhich bird quacks? {=Duck ~Crow}\n');
    await press(page, 'Make a new quiz');
    await says(page, '2 questions ready');
    expect(await editorOf(page).innerText()).toContain('- [x] Duck');
  });

  test('what is typed or deleted while a download waits stays so', async () => {
    const { page } = await deskWith(bankOf(ROWS.slice(0, 2)));
    const downloadDuring = async (work: () => Promise<void>) => {
      await page.evaluate(() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (request) {
          if (request.text !== '') return post.call(this, request);
          Worker.prototype.postMessage = post;
          void new Promise((go) => (globalThis.go = go)).then(() => post.call(this, request));
        };
        globalThis.go = undefined;
      });
      await press(page, 'Download');
      await page.waitForFunction(() => globalThis.go !== undefined);
      await work();
      await Promise.all([page.waitForEvent('download'), page.evaluate(() => globalThis.go())]);
      await page.reload();
    };
    await downloadDuring(() => write(page, bankOf(ROWS.slice(0, 3), 'Later')));
    await says(page, '3 questions ready');
    expect((await downloaded(page, 'Download')).name).toBe('animals.md');

    await press(page, 'New quiz');
    await write(page, bankOf(ROWS.slice(0, 2), 'Doomed'));
    page.once('dialog', (dialog) => void dialog.accept());
    await downloadDuring(() => press(page, 'Delete'));
    await says(page, '3 questions ready');
    expect(await page.locator('option').allInnerTexts()).toEqual(['Later']);
  });

  test.for([
    ['', ['Birds', 'Fish'], ['Birds', 'Fish']],
    ['Zoo', ['Birds', 'Fish'], ['Zoo: Birds', 'Zoo: Fish']],
    ['Zoo', ['Birds', 'Birds'], ['Zoo']],
  ] as const)('rows named %j in the categories %j', async ([name, categories, titles]) => {
    const { page } = await visit(site, 'desk/', DESKTOP);
    const rows = categories.map((category, at) => `${ROWS[at][0]}\t${ROWS[at][1]}\t${category}`);
    await paste(page, ['Question\tAnswer\tCategory', ...rows].join('\n'));
    await says(page, 'Found 2 questions.');
    await page.getByLabel('Name of the quiz').fill(name);
    await press(page, /^Make/);
    await expect.poll(() => page.locator('option').allInnerTexts()).toEqual(titles);
  });

  test('full storage is told at once', async () => {
    const { page } = await deskWith(bankOf(ROWS.slice(0, 2)));
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('QuotaExceededError');
      };
    });
    await page.keyboard.type('\n> More');
    await says(page, 'Not saved');
    expect((await downloaded(page, 'Download')).text).toContain('> More');
  });
});

describe('sharing', () => {
  const noise = (count: number) =>
    Array.from({ length: count }, (_, n) =>
      [1, 2, 3].map(
        (part) =>
          `Word ${Math.sin(n * 3 + part)
            .toString(36)
            .slice(3)}`,
      ),
    );

  test('a long draft loses its QR code, and a longer one travels as a file', async () => {
    const { page, root } = await deskWith(bankOf(noise(80)));
    await openTab(page, 'Share');
    await makeLink(page);
    await says(page, 'too long for a QR code');
    expect(await page.locator('.qr').count()).toBe(0);

    await openTab(page, 'Write');
    await write(page, bankOf(noise(400), 'Long'));
    await openTab(page, 'Share');
    await page.getByRole('radio', { name: 'All 400' }).check();
    await press(page, 'Make the link');
    await says(page, 'too long for a link');
    const { name, text } = await downloaded(page, 'Save as a file');

    const pupil = await pupilAt(root);
    await pupil.getByRole('link', { name: 'Open a quiz file' }).click();
    await pupil
      .getByLabel('Open a quiz file')
      .setInputFiles(join(folderWith({ [name]: text }), name));
    await pupil.getByRole('heading', { name: 'Long' }).waitFor();
    await says(pupil, '400 questions');
  });

  test('one of the site’s banks is shared at a level, and counts as progress in that bank', async () => {
    const { page, root } = await visit(site, 'desk/#share', DESKTOP);
    await page.getByRole('combobox').selectOption({ label: 'Shapes' });
    await page.getByRole('radio', { name: 'Hard' }).check();
    const pupil = await pupilAt(await makeLink(page));
    await press(pupil, 'Start');
    const asked: string[] = [];
    for (const rightly of [true, true, false]) {
      asked.push((await answer(pupil, site, rightly)).id);
      await pupil.locator('.next').click();
    }
    const hard = publishedIn(site).filter(
      ({ slug, challenge }) => slug === 'shapes' && /hexa|hepta|deca/.test(challenge.heading!),
    );
    expect(asked.sort()).toEqual(hard.map(({ challenge }) => challenge.id).sort());
    const code = await codeAs(pupil, 'Ada');
    await pupil.goto(root);
    await says(pupil, '2 of 6 learned');

    await openTab(page, 'Results');
    await page.getByLabel('Result codes').fill(code);
    await expect.poll(() => classTable(page)).toEqual([expect.stringMatching(/^Ada 2\/3 /)]);
  });
});

test('results name stray codes, and keep nicknames as text in the page and the CSV', async () => {
  const { page } = await deskWith(bankOf(ROWS));
  await openTab(page, 'Share');
  const pupil = await pupilAt(await makeLink(page));
  await press(pupil, /defence/i);
  const answered = await play(pupil, 2);
  await pupil.getByRole('link', { name: '2 of 20 answered' }).click();
  await pupil.getByText('Out of time?').click();
  const code = await codeAs(pupil, '<img src=x onerror=a()>');
  const result = findCodes(code)[0].result as Result;

  await openTab(page, 'Results');
  await page
    .getByLabel('Result codes')
    .fill(
      [
        code,
        codeOf({ ...result, name: '=1+1,"{count}"' }),
        `Bo: ${code.slice(0, -1)}${code.endsWith('7') ? '8' : '7'}`,
        codeOf({ ...result, name: '<b>Cy', fingerprint: 5 }),
      ].join('\n'),
    );
  await says(page, 'The code in line 3 is mistyped or cut off');
  await says(page, 'The code from <b>Cy belongs to another quiz');
  await says(page, 'Codes are not proof against cheating');
  expect((await classTable(page)).sort()).toEqual([
    `<img src=x onerror=a()> 2/2 ${marks([], answered)}`,
    `=1+1,"{count}" 2/2 ${marks([], answered)}`,
  ]);
  expect(await page.locator('main img').count()).toBe(0);
  const { text } = await downloaded(page, 'Download CSV');
  expect(text).toContain('\r\n"<img src=x onerror=a()>",2,2,0,');
  expect(text).toContain(`\r\n"'=1+1,""{count}""",2,2,0,`);

  await page.getByLabel('Result codes').fill('QUIZ1- '.repeat(2001));
  await says(page, 'That is too much text');
  expect(await classTable(page)).toHaveLength(2);
});

test('two tabs keep each other’s codes, and each its own quiz', async () => {
  const { page, root } = await deskWith(bankOf(ROWS.slice(0, 2)));
  await openTab(page, 'Share');
  await makeLink(page);
  await openTab(page, 'Results');
  const other = await page.context().newPage();
  await other.goto(`${root}desk/#results`);
  const fingerprint = Number(await other.getByRole('combobox').inputValue());
  for (const [index, tab] of [page, other, page].entries()) {
    await tab.getByLabel('Result codes').press('ControlOrMeta+End');
    const code = codeOf({ fingerprint, name: `Pupil ${index}`, answers: [true, true] });
    await tab.keyboard.insertText(`\n${code}\n`);
  }
  for (const tab of [page, other]) await says(tab, '3 pupils.');

  await openTab(other, 'Share');
  await other.getByRole('combobox').selectOption({ label: 'Shapes' });
  await makeLink(other);
  await expect.poll(() => page.locator('option').count()).toBe(2);
  expect(await classTable(page)).toHaveLength(3);
});

test('after a quiz has failed to load, another can be presented', async () => {
  const { page } = await deskWith(bankOf(ROWS.slice(0, 2)));
  await page.route('**/pools/*', (route) => route.abort());
  await openTab(page, 'Present');
  await page.getByRole('combobox').selectOption({ label: 'Shapes' });
  await press(page, 'Start');
  await says(page, 'Try again');
  await page.getByRole('combobox').selectOption({ label: 'Animals' });
  await page.getByText('Try again').waitFor({ state: 'detached' });
  await press(page, 'Start');
  await says(page, ROWS[0][0]);
});

test('the projector reveals on a key, and keeps team scores', async () => {
  const { page } = await deskWith(bankOf(ROWS.slice(0, 2)));
  await openTab(page, 'Present');
  await page.getByRole('radio', { name: '3' }).check();
  await press(page, 'Start');
  await says(page, ROWS[0][0]);
  expect(await page.locator('.parts .right').count()).toBe(0);
  await page.keyboard.press('Space');
  expect(await page.locator('.parts .right').innerText()).toContain('Giraffe');
  for (const key of ['2', '2', '3', '9', 'ArrowRight']) await page.keyboard.press(key);
  await says(page, ROWS[1][0]);
  await press(page, 'Take a point from team 3');
  for (const key of ['Space', 'Space']) await page.keyboard.press(key);
  await says(page, 'Team 2 wins!');
  expect(await page.locator('.team b').allInnerTexts()).toEqual(['0', '2', '0']);
});

test.for([
  ['a phone', PHONE],
  ['a desktop', DESKTOP],
] as const)('every screen is accessible on %s', { timeout: 600_000 }, async ([, device]) => {
  const { page, root } = await visit(site, 'desk/#results', device);
  const check = async (text: string | RegExp) => {
    await page.getByText(text).last().waitFor();
    await expectAccessible(page);
  };
  await check('No results yet');
  await openTab(page, 'Write');
  await write(page, `${bankOf(ROWS.slice(0, 2))}\n## No answer here\n`);
  await check('1 mistake to fix');
  await paste(page, SHEET.replace('\tWhale\t', '\t\t'));
  await check('Found 19 questions.');
  await press(page, 'Close');

  await openTab(page, 'Present');
  await page.getByRole('radio', { name: '6' }).check();
  await check('Teams');
  await press(page, 'Start');
  await check(ROWS[0][0]);
  await page.keyboard.press('Space');
  await check('Next');
  for (let step = 0; step < 3; step += 1) await page.keyboard.press('Space');
  await check('It’s a tie!');
  await press(page, 'Close');

  await openTab(page, 'Share');
  await check('Make the link');
  const link = await makeLink(page);
  await check('Copy link');
  await press(page, 'Show large');
  await check('Point your camera');

  await page.goto(link.slice(0, -20));
  await check('The link was cut off');
  await page.goto(link);
  await check('Or play it another way');
  await press(page, 'Start');
  await check('Question 1 of 2');
  await play(page, 2, [1]);
  await press(page, 'See');
  const code = await codeAs(page, 'Ada');
  await check('Copy code');
  await page.goto(root);
  await check('All answered!');
  await page.goto(`${root}desk/#results`);
  await page.getByLabel('Result codes').fill(`${code}\n${code.slice(0, -3)}`);
  await check('Most missed');
});
