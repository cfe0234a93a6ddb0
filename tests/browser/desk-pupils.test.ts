import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  bankOf,
  codeAs,
  editorOf,
  GAMES,
  linkTo,
  makeLink,
  openTab,
  paste,
  play,
  press,
  reachQuestion,
  ROWS,
  SHEET,
  site,
} from '../desk/classroom.ts';
import { CODE_TO_PLAY, DESKTOP, gzippedBytes, visit } from '../support/browser.ts';
import { fixture } from '../support/folders.ts';
import { answer } from '../support/player.ts';
import { copyOf } from '../support/quizmill.ts';

const ONLINE = { ...DESKTOP, serviceWorkers: 'allow' } as const;
const isReady = (page: Page) =>
  page.getByText('Ready to play offline').waitFor({ timeout: 200_000 });
const savedOn = (page: Page) => page.evaluate(() => ({ ...localStorage }));

/** Waits until the service worker holds these of the desk's scripts, and no others. */
async function expectKept(page: Page, names: string[]) {
  const kept = () =>
    page.evaluate(async () => {
      const cache = await caches.open('quizmill:/class/quiz/:files');
      const urls = (await cache.keys()).map(({ url }) => url);
      return urls
        .flatMap((url) => /\/(?:desk-|(?=editor|qr))([\w-]+)\.[\w-]+\.js/.exec(url)?.[1] ?? [])
        .sort();
    });
  await expect.poll(kept, { timeout: 200_000 }).toEqual(names);
}

test('a player’s device gets none of the desk, and a received bank then plays offline in every game', async () => {
  const { page, root, requests, stop } = await visit(site, '', ONLINE);
  await isReady(page);
  const scripts = requests.filter((file) => /\.(js|css)$/.test(file));
  const isOfDesk = (file: string) =>
    basename(file).startsWith('desk-') || /desk-top|cm-line/.test(readFileSync(file, 'utf8'));
  expect(scripts.filter(isOfDesk)).toEqual([]);

  await page.goto(linkTo(root, bankOf(ROWS)));
  await page.getByText('20 questions').waitFor();
  await expectKept(page, ['reader']);
  expect(requests.join()).not.toContain('quiz1');
  stop();

  const answered = new Set<number>();
  for (const game of [/^Start$/, /chase/i, /capture/i, /defence/i]) {
    await page.goto(root);
    await page.getByRole('link', { name: 'Animals' }).click();
    await press(page, game);
    for (const number of await play(page, 2)) answered.add(number);
  }
  await page.goto(root);
  expect(await page.locator('.received').innerText()).toContain(`${answered.size} of 20 answered`);
  await page.goto(`${root}progress/`);
  await page.getByRole('link', { name: 'Animals' }).click();
  await page.getByRole('button', { name: 'Carry on' }).waitFor();
}, 600_000);

test('the desk works offline once it has been opened, also after a new release', async () => {
  const published = copyOf(site);
  const { page, stop } = await visit(published, 'desk/', ONLINE);
  await editorOf(page).waitFor();
  const scripts = ['editor', 'importer', 'qr', 'reader', 'view'];
  await expectKept(page, scripts);

  // As if the device held an earlier release's reader, under another hash.
  await page.evaluate(async () => {
    const cache = await caches.open('quizmill:/class/quiz/:files');
    const { url } = (await cache.keys()).find((each) => each.url.includes('desk-reader'))!;
    await cache.delete(url);
    await cache.put(url.replace(/\w+\.js$/, 'earlier.js'), new Response());
  });
  const worker = join(published, 'sw.js');
  writeFileSync(worker, `${readFileSync(worker, 'utf8')}\n// The next release`);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expectKept(page, [...scripts, 'reader'].sort());
  stop();

  await page.reload();
  await paste(page, SHEET);
  await press(page, 'Make a new quiz');
  await page.getByText('20 questions ready').waitFor();
  await openTab(page, 'Share');
  expect(await makeLink(page)).toContain('#quiz1.');
  await page.locator('.qr').waitFor();
}, 600_000);

test.for([
  ['practice/shapes/?length=1', 24_000, CODE_TO_PLAY],
  ['capture/?bank=shapes', 60_000, CODE_TO_PLAY],
  ['defence/?bank=shapes', 60_000, CODE_TO_PLAY],
  ['chase/?continent=europe&seed=3', 150_000, /./],
] as const)('with the desk on, %s keeps to %i bytes', async ([route, budget, counted]) => {
  const { page, requests } = await visit(site, route);
  await reachQuestion(page);
  await page.waitForLoadState('networkidle');
  expect(gzippedBytes(requests, counted)).toBeLessThanOrEqual(budget);
});

test('a received bank cannot touch the progress of a bank whose name it takes, and leaves no trace', async () => {
  const { page, root } = await visit(site, 'practice/shapes/?length=1');
  await answer(page, site);
  await page.goto(`${root}progress/`);
  await page.getByText('1 of 6 learned').waitFor();
  const before = await savedOn(page);

  const text = readFileSync(join(fixture('desk'), 'site/shapes.md'), 'utf8');
  await page.goto(linkTo(root, text, 'capture', 'shapes'));
  await press(page, 'Practice');
  for (let left = 6; left > 0; left -= 1) {
    await page.locator('.options .tile').first().click();
    await page.locator('.next').click();
  }
  await page.goBack();
  await press(page, 'Play again');
  await reachQuestion(page);
  await page.goto(root);
  await page.locator('.received a').click();
  page.once('dialog', (dialog) => void dialog.accept());
  await press(page, 'Remove this quiz');
  await page.waitForURL(root);

  const lasting = (saved: object) =>
    Object.entries(saved)
      .filter(([key]) => !key.endsWith(':activity'))
      .sort();
  expect(lasting(await savedOn(page))).toEqual(lasting(before));
  expect(await page.locator('.received').count()).toBe(0);
});

test('a received bank’s markup stays text, and calls on no other site', async () => {
  const { page, root, origin } = await visit(site);
  const requested: string[] = [];
  await page.route(
    (url) => url.origin !== origin,
    (route) => (requested.push(route.request().url()), route.abort()),
  );
  const markup = '<img src=x onerror=alert(1)><script>alert(2)</script>';
  const text = [
    `---\ntitle: "${markup}"\n---`,
    `## Is ${markup} safe?\n\n- [x] <b>yes</b>\n- [ ] {{no}}`,
    '## Where does [this](javascript:alert(3)) lead?\n\n= nowhere',
    '## What is ![this](https://example.invalid/a.png)?\n\n= far',
  ].join('\n\n');
  for (const game of GAMES) {
    await page.goto(root);
    await page.goto(linkTo(root, text, game));
    expect(await page.locator('h1').innerText()).toBe(markup);
    await press(page, 'Start');
    await reachQuestion(page);
    expect(await page.locator('#prompt').innerText()).toMatch(/^Is <img src=x|^Where does/);
    expect(
      await page.locator('[onerror], main script, #prompt img, [href^=javascript]').count(),
    ).toBe(0);
  }
  await page.goto(root);
  expect(await page.locator('.received h3').innerText()).toBe(markup);
  expect(requested).toEqual([]);
});

test('a link waits while a shared tablet asks who is playing, and each pupil has their own answers', async () => {
  const { page, root } = await visit(site);
  await page.evaluate(() => {
    const prefix = 'quizmill:/class/quiz/:';
    for (const [id, name] of ['Ada', 'Bo'].entries())
      localStorage[`${prefix}${id}:player`] = JSON.stringify({ version: 1, data: { name } });
    localStorage[`${prefix}playing`] = '';
  });
  for (const name of ['Ada', 'Bo']) {
    const tab = await page.context().newPage();
    await tab.goto(linkTo(root, bankOf(ROWS.slice(0, 1))));
    await press(tab, name);
    await press(tab, 'Start');
    await play(tab, 1);
    await press(tab, 'See');
    expect(await tab.getByLabel('Your name or nickname').inputValue()).toBe(name);
    expect(await codeAs(tab, name)).toMatch(/^QUIZ1-/);
  }
});
