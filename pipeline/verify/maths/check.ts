import type { Content } from '../../content/load.ts';
import type { Expectation } from '../expectation.ts';
import { faultsOf } from './faults.ts';
import { RULES } from './rules.ts';

/** Nothing may repeat within this many problems, unless the ranges allow fewer. */
const RUN = 100;

export function expectMaths({ maths }: Content): Expectation[] {
  if (!maths) return [];
  return maths.topics.map(({ slug, type: { name }, setting }) => ({
    slug,
    lang: maths.lang,
    path: maths.path,
    check: ({ site, published, whole, show }) => {
      const seen = new Set<string>();
      for (const { challenge, path } of published) {
        const faults = faultsOf(challenge, name, setting, show);
        const facts = challenge.kind === 'single' ? challenge.facts : undefined;
        const identity = JSON.stringify([
          facts?.operation,
          facts?.operands,
          facts?.emoji,
          facts?.story,
        ]);
        if (seen.has(identity))
          faults.push(['duplicate-problem', 'is the same problem as another']);
        seen.add(identity);
        for (const [code, trouble] of faults)
          site.fault(path, code, `Problem ${challenge.id} ${trouble}.`);
      }
      const due = Math.min(RUN, RULES.get(name)?.leastCount(setting) ?? 0);
      const [first] = published;
      if (whole && first && published.length < due)
        site.fault(
          first.path,
          'not-in-site',
          `"${slug}" has ${published.length} problems, and its ranges call for at least ${due}.`,
        );
    },
  }));
}
