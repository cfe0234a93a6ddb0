import { timeNode } from './processes.ts';
import { byTurns, ratio, type Bench, type Row } from './row.ts';

/** Each step runs in a new process with an empty cache, and prints its own time. */
const SETUP = `
const from = (path) => import('./lib/pipeline/' + path + '.js');
const content = (await from('content/load')).loadContent('content');
const sourceTopics = (await from('content/topics')).topicsOf(content);
const timed = async (work) => {
  const start = performance.now();
  await work();
  console.log((performance.now() - start) / 1000);
};`;

const POOLS = `
const { makePools } = await from('pools/make-pools');
const publish = (await from('media/publisher')).publisherTo(new Map(), content.media);
await timed(() => makePools(sourceTopics.find(({ card }) => card.slug === 'countries'), 1, publish));`;

const ASTRO_STEP = `
const { renderPages } = await from('site/astro');
const games = (await from('site/games')).gamesOf(content, sourceTopics);
const outline = (await from('site/outline')).outlineOf(content, sourceTopics, games);
await timed(() => renderPages(outline));`;

async function timeStep(bench: Bench, step: string) {
  const { output } = await timeNode(bench, ['--input-type=module', '--eval', SETUP + step]);
  return Number(output);
}

export const geography: Row = async (bench) => {
  const [pools, astro] = await byTurns(
    bench.runs,
    () => timeStep(bench, POOLS),
    () => timeStep(bench, ASTRO_STEP),
  );
  return [ratio('All geography pools, cold, against the Astro step of that site', pools, astro, 2)];
};
