import type { Round } from '../../../schemas/save.ts';
import type { PracticeData } from '../../../schemas/site.ts';
import { mount } from '../../ui/mount.ts';
import { pageData, siteRoot } from '../../document/page.ts';
import { PoolFiles } from '../../play/pools/pool-files.ts';
import { readAnswers } from '../../storage/answers.ts';
import { store } from '../../storage/device.ts';
import { freshSeed } from '../../document/random.ts';
import { roundOfLink } from '../../play/practice/link.ts';
import { Practice } from '../../play/practice/Practice.tsx';
import type { Supply } from '../../play/practice/prepare.ts';
import { isOver } from '../../play/practice/round.ts';
import { readRound } from '../../play/practice/saved-round.ts';

/** A reload returns to the very screen. A visit resumes only a round that is still open. */
function roundToResume(slug: string, linked: Round | undefined): Round | undefined {
  const saved = readRound(store, slug);
  if (!saved || (linked && saved.link !== linked.link)) return undefined;
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !isOver(saved) || visit?.type === 'reload' ? saved : undefined;
}

export function startPractice(): void {
  const { topic } = pageData as PracticeData;
  const supply: Supply = {
    topic,
    files: new PoolFiles(siteRoot, topic.poolIndex),
    records: () => readAnswers(store, topic.key),
  };
  const linked = roundOfLink(location.search, topic, freshSeed());
  const first = roundToResume(topic.slug, linked) ?? linked;
  mount(<Practice supply={supply} store={store} first={first} link={linked?.link ?? ''} />);
}
