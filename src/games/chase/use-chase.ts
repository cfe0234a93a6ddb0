import { useRef, useState } from 'preact/hooks';
import type { ChaseData } from '../../../schemas/atlas.ts';
import type { Case, ChaseSave } from '../../../schemas/chase-save.ts';
import type { GameData } from '../../../schemas/site.ts';
import { recordAnswer } from '../../storage/answers.ts';
import type { Store } from '../../storage/store.ts';
import { freshSeed } from '../../document/random.ts';
import { pursue } from './career.ts';
import { openDossier, type Dossier } from './dossier.ts';
import type { Wanted } from './link.ts';
import { planCase } from './plan.ts';
import { isClosed, type Move } from './rules.ts';
import { readChase, saveChase } from './saved.ts';

/** Why the player is in the office, and not in the case that they expected. */
export type OfficeNotice = 'noSuchCase' | 'caseInOtherTab';

type Place = { wanted: Wanted | Case } | { notice?: OfficeNotice };

interface Chase {
  save: ChaseSave;
  place: Place;
  /** How often this tab has caught up with another, which outdates the question on screen. */
  catchUps: number;
  /** Fetches what a case needs, and plans it if it is new. */
  load: (wanted: Wanted | Case) => Promise<Dossier>;
  onMove: (move: Move) => void;
  onLeave: () => void;
  onOpen: (continent: string, bank: string) => void;
  onResume: () => void;
}

/** A rebuilt site may have lost the countries of a saved case. */
function readPlayable(store: Store, { sheets }: ChaseData): ChaseSave {
  const { career, open } = readChase(store);
  const countries = sheets.find(({ continent }) => continent === open?.continent)?.countries ?? [];
  return { career, open: open?.cities.every((iso) => countries.includes(iso)) ? open : null };
}

function isSameCase(a: Case | null, b: Case | null): boolean {
  return a?.seed === b?.seed && a?.link === b?.link;
}

function firstPlace(open: Case | null, linked: Wanted | 'broken' | undefined): Place {
  if (linked === 'broken') return { notice: 'noSuchCase' };
  const wanted = open && (!linked || linked.link === open.link) ? open : linked;
  return wanted ? { wanted } : {};
}

/** Joins the rules to storage. Every move starts from what is stored, and is saved before it is shown. */
export function useChase(
  page: GameData<ChaseData>,
  store: Store,
  linked: Wanted | 'broken' | undefined,
): Chase {
  const [save, setSave] = useState(() => readPlayable(store, page.game));
  const [place, setPlace] = useState(() => firstPlace(save.open, linked));
  const [catchUps, setCatchUps] = useState(0);
  // Two taps can come before one render, so moves read this and not the rendered state.
  const present = useRef(save);
  const show = (next: ChaseSave): ChaseSave => {
    setSave((present.current = next));
    return next;
  };
  const keep = (next: ChaseSave): void => saveChase(store, show(next));
  const catchUp = (): { seen: Case | null; stored: ChaseSave } => ({
    seen: present.current.open,
    stored: show(readPlayable(store, page.game)),
  });
  const goTo = (next: Place): void => {
    // The link has had its say, and a reload must not start its case over the player's own.
    history.replaceState(null, '', location.pathname);
    setPlace(next);
  };

  return {
    save,
    place,
    catchUps,
    load: async (wanted) => {
      const dossier = await openDossier(page, wanted, store);
      const { career } = readChase(store);
      if (!('steps' in wanted))
        keep({ career, open: planCase({ ...wanted, met: career.met }, dossier.files) });
      return dossier;
    },
    onMove: (move) => {
      const { seen, stored } = catchUp();
      if (!isSameCase(seen, stored.open))
        return goTo(stored.open ? { notice: 'caseInOtherTab' } : {});
      // The move was made on a screen that another tab has left behind.
      if (JSON.stringify(seen) !== JSON.stringify(stored.open)) return setCatchUps(catchUps + 1);
      const next = pursue(stored, move, {
        continents: page.game.sheets.map(({ continent }) => continent),
        henchmen: page.game.gang.henchmen.map(({ id }) => id),
      });
      if (next === stored) return;
      if (move.name === 'answer') recordAnswer(store, move.id, move.right, Date.now());
      keep(next);
    },
    onLeave: () => {
      const { stored } = catchUp();
      if (stored.open && isClosed(stored.open)) keep({ ...stored, open: null });
      goTo({});
    },
    onOpen: (continent, bank) => {
      const { seen, stored } = catchUp();
      // A new case takes the open one's place, so the player must first have seen that there is one.
      const isNews = stored.open && !isClosed(stored.open) && !isSameCase(seen, stored.open);
      goTo(
        isNews
          ? { notice: 'caseInOtherTab' }
          : { wanted: { seed: freshSeed(), link: '', continent, bank } },
      );
    },
    onResume: () => {
      const { open } = catchUp().stored;
      goTo(open ? { wanted: open } : {});
    },
  };
}
