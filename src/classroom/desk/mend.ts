import { recover, salvage } from '../../storage/recover.ts';
import { fieldsOf, namesIn } from '../../storage/values.ts';
import { unwrap, type Store } from '../../storage/store.ts';

/** As much of a JSON string as is well formed. */
const LONG_TEXT = /"(?:text|data)":"((?:[ !#-[\]-\u{10FFFF}]|\\["\\/bfnrt]|\\u[\da-f]{4})*)/u;

/** `recover` keeps only whole fields, and a draft or a paste of codes is little but one text. */
function rescueText(store: Store, name: string): void {
  const [, kind, id] = /^(draft|codes):(\d+)$/.exec(name) ?? [];
  const stored = kind ? store.backing().getItem(store.prefix + name) : null;
  if (stored === null || unwrap(stored)) return;
  const start = LONG_TEXT.exec(stored)?.[1];
  if (!start) return;
  const text = JSON.parse(`"${start}"`) as string;
  const draft = { name: '', ...fieldsOf(salvage(name, stored)), id: Number(id), text };
  store.write(name, kind === 'draft' ? draft : text);
}

/** Puts back what can be read of the desk's damaged values. Says whether there was one. */
export function mend(store: Store): boolean {
  for (const name of namesIn(store)) rescueText(store, name);
  return recover(store);
}
