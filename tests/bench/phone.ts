import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { loadContent } from '../../pipeline/content/load.ts';
import { topicKeyOf } from '../../schemas/ids.ts';
import { dayOf } from '../../src/storage/answers.ts';
import { Store } from '../../src/storage/store.ts';
import { MemoryStorage } from '../support/storage.ts';
import { bankText } from './banks.ts';
import { host, slowDown, withBrowser } from './browser.ts';
import { timeBuild } from './processes.ts';
import { quizdownSite } from './rivals.ts';
import { byTurns, newFolder, percentile, ratio, type Bench, type Row } from './row.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const BYTES_PER_SECOND = 400_000 / 8;
const ROUND_TRIP_MS = 400;
const FULL_SAVE = { profiles: 30, answered: 2000 };
const TAPS = 60;
const PRESS_MS = 80;
/** By turns, a player hurries on or reads, so that some taps meet the filing of earlier answers. */
const READING_MS = [350, 450, 550, 900];

async function slowPhone(browser: Browser) {
  const page = await browser.newPage(PHONE);
  const session = await slowDown(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  return page;
}

async function siteOf(bench: Bench, bank: string) {
  const [content, site] = [newFolder(bench), join(newFolder(bench), 'site')];
  writeFileSync(join(content, 'bank.md'), bank);
  await timeBuild(bench, content, site);
  return { content, page: `${await host(site)}practice/bank/` };
}

/** From the start of a first visit to the first frame that has an option to tap. */
async function secondsToQuestion(browser: Browser, url: string) {
  const page = await slowPhone(browser);
  await page.addInitScript(() => {
    globalThis.shown = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('No question showed.')), 60_000);
      const look = () => {
        const quizdown = document.querySelector('.quizdown')?.shadowRoot;
        if (quizdown?.querySelector('label') ?? document.querySelector('.options .tile'))
          resolve(performance.now());
        else requestAnimationFrame(look);
      };
      look();
    });
  });
  await page.goto(url);
  // A locator would load Playwright's own script into the slowed page.
  const time: number = await page.evaluate(() => globalThis.shown);
  await page.close();
  return time / 1000;
}

export const firstQuestion: Row = async (bench) => {
  const bank = bankText(100);
  const { page } = await siteOf(bench, bank);
  const rival = await host(quizdownSite(bench, bank));
  const [ours, quizdown] = await withBrowser((browser) =>
    byTurns(
      bench.runs,
      () => secondsToQuestion(browser, `${page}?length=10`),
      () => secondsToQuestion(browser, rival),
    ),
  );
  return [ratio('First question on a slow phone, against quizdown', ours, quizdown, 0.5)];
};

/** A class on one device, where everyone has answered every question of the bank. */
function fullSave(content: string) {
  const ids = loadContent(content).banks[0].questions.map(({ id }) => id);
  const day = dayOf(Date.now()) - 3;
  const records = Object.fromEntries(ids.map((id) => [id, [3, 1, 2, day, 45, 52]]));
  const storage = new MemoryStorage();
  for (let profile = 0; profile < FULL_SAVE.profiles; profile += 1)
    new Store(() => storage, '/', String(profile)).write(`answers:${topicKeyOf(ids[0])}`, records);
  return [...storage.items];
}

export const tap: Row = async (bench) => {
  const site = await siteOf(bench, bankText(FULL_SAVE.answered));
  const times = await withBrowser(async (browser) => {
    const page = await slowPhone(browser);
    // A device with a full save has been here before, and has the site saved for offline play.
    await page.goto(new URL('../..', site.page).href);
    await page.getByText('Ready to play offline').waitFor({ timeout: 120_000 });
    await page.evaluate((items) => {
      for (const [key, value] of items) localStorage.setItem(key, value);
    }, fullSave(site.content));
    await page.goto(`${site.page}?length=${TAPS}`);
    // The browser's own timing, from the finger's lifting until the next frame is on the screen.
    await page.evaluate(() => {
      globalThis.times = [];
      const answers = new Set<number>();
      addEventListener(
        'click',
        ({ target, timeStamp }) => {
          if ((target as Element).closest('.options'))
            requestAnimationFrame(
              () => document.querySelector('.feedback') && answers.add(timeStamp),
            );
        },
        true,
      );
      new PerformanceObserver((list) => {
        for (const { name, startTime, duration } of list.getEntries())
          if (name === 'click' && answers.has(startTime)) globalThis.times.push(duration);
      }).observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);
    });
    const session = await page.context().newCDPSession(page);
    for (let count = 0; count < TAPS; count += 1) {
      // Playwright's own tap lifts at once, and runs checks in the page meanwhile.
      const tile = page.locator('.question:not(:has(.feedback)) .options .tile').first();
      await tile.scrollIntoViewIfNeeded();
      const { x, y, width, height } = (await tile.boundingBox())!;
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await page.waitForTimeout(PRESS_MS);
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await page.waitForTimeout(READING_MS[count % READING_MS.length]);
      await page.locator('.next').tap();
      await page.waitForTimeout(READING_MS[0]);
    }
    return page.evaluate((): number[] => globalThis.times);
  });
  const [middle, slow] = [percentile(times, 0.5), percentile(times, 0.95)];
  return [
    {
      work: 'Tap to feedback on that phone with a full save, 95th percentile',
      measured: `${Math.round(slow)} ms (median ${Math.round(middle)} ms, ${times.length} taps)`,
      target: 'under 100 ms',
      isMet: times.length === TAPS && slow < 100,
    },
  ];
};
