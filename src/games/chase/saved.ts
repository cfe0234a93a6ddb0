import type { Career, Case, ChaseSave, Step } from '../../../schemas/chase-save.ts';
import { among, either, isCount, isText, listOf, shaped } from '../../storage/checks.ts';
import type { Store } from '../../storage/store.ts';
import { NEW_CAREER } from './career.ts';
import { stepIndex } from './rules.ts';

const areTexts = listOf(isText);
const isFlag = among([true, false]);

const isCase = shaped<Case>({
  seed: isCount,
  link: isText,
  continent: isText,
  bank: isText,
  cities: areTexts,
  steps: listOf(
    shaped<Step>({ henchman: isText, city: isCount, level: among([1, 2, 3]), id: isText }),
  ),
  met: areTexts,
  allowed: isCount,
  hours: isCount,
  results: listOf(isFlag),
  phase: among(['briefing', 'meeting', 'asking', 'answered', 'solved', 'escaped']),
  last: shaped<Case['last']>({
    response: listOf(either(isText, isCount)),
    edition: isCount,
    change: Number.isInteger,
    wrongTurn: isText,
    late: isFlag,
  }),
});

export function saveChase(store: Store, save: ChaseSave): void {
  store.write('chase', save);
}

/** Keeps what holds together: a damaged case does not cost the career. */
export function readChase(store: Store): ChaseSave {
  const { career, open } = (store.read('chase') ?? {}) as {
    career?: Partial<Career>;
    open?: unknown;
  };
  const count = (value: unknown): number => (Number.isInteger(value) ? Number(value) : 0);
  const list = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);
  return {
    career: career
      ? {
          solved: count(career.solved),
          escaped: count(career.escaped),
          continents: list(career.continents),
          achievements: list(career.achievements),
          met: list(career.met),
        }
      : NEW_CAREER,
    open: isCase(open) && holdsTogether(open) ? open : null,
  };
}

function holdsTogether(open: Case): boolean {
  return open.steps.every(({ city }) => city < open.cities.length) && stepIndex(open) in open.steps;
}
