import type { Kind } from '../../../../schemas/challenge.ts';
import { t } from '../../../document/page.ts';

/** A whole question of a kind, for the teacher to type over. */
export function exampleOf(kind: Kind): string {
  // An attribute looks like a placeholder, so it is given back as it stands.
  return t(`${kind}Example`, { [kind]: `{${kind}}` });
}
