import { useEffect, useState } from 'preact/hooks';
import type { Draft, BankText } from '../../../schemas/desk.ts';
import { t } from '../../document/page.ts';
import { freshSeed } from '../../document/random.ts';
import { drawer } from './device.ts';
import { useOtherTabs } from './use-other-tabs.ts';
import { exampleOf } from './write/examples.ts';

export interface Drafts {
  all: Draft[];
  open: Draft;
  /** Saves a draft, and opens it. */
  put: (draft: Draft) => void;
  /** Without a bank's text, starts from an example. */
  add: (bankText?: BankText) => void;
  /** Gives a draft its file's name, and changes nothing else. */
  name: (id: number, name: string) => void;
  remove: (draft: Draft) => void;
}

/** The example is not saved until it is changed, so it leaves no litter. */
function starter(): Draft {
  return { id: freshSeed(), name: '', text: `# ${t('untitled')}\n\n${exampleOf('single')}\n` };
}

function withOpen(all: Draft[], id?: number): Pick<Drafts, 'all' | 'open'> {
  const open = all.find((each) => each.id === id) ?? all[0] ?? starter();
  return { all, open };
}

export function useDrafts(): Drafts {
  const [state, setState] = useState(() => withOpen(drawer.drafts()));
  const refresh = (): void =>
    setState(({ open }) => {
      const all = drawer.drafts();
      return { all, open: all.find(({ id }) => id === open.id) ?? open };
    });
  useOtherTabs(refresh);
  useEffect(() => {
    addEventListener('beforeunload', (event) => {
      if (!drawer.isSaving) event.preventDefault();
    });
  }, []);

  const put = (draft: Draft): void => {
    drawer.putDraft(draft);
    setState(({ all }) => ({
      all: [draft, ...all.filter(({ id }) => id !== draft.id)],
      open: draft,
    }));
  };
  const isOpenSaved = state.all.some(({ id }) => id === state.open.id);
  return {
    all: isOpenSaved ? state.all : [state.open, ...state.all],
    open: state.open,
    put,
    add: (bankText) =>
      bankText
        ? put({ id: freshSeed(), name: bankText.name, text: bankText.text })
        : setState({ ...state, open: starter() }),
    name: (id, name) => {
      drawer.nameDraft(id, name);
      // The example is open without being saved.
      setState(({ all, open }) => ({ all, open: open.id === id ? { ...open, name } : open }));
      refresh();
    },
    remove: ({ id }) => {
      drawer.removeDraft(id);
      setState(withOpen(drawer.drafts()));
    },
  };
}
