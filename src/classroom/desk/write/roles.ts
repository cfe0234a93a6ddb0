import type { ColumnRole } from '../../../../schemas/desk.ts';

/** The others are offered only in a sheet whose header names them. */
export const USUAL_ROLES: ColumnRole[] = [
  'question',
  'right',
  'wrong',
  'option',
  'key',
  'explanation',
  'hint',
  'category',
  'difficulty',
  'ignored',
];

/** What the other columns become when one takes a role. A key names an option, and a right answer has wrong ones. */
const MAKES_WAY: Partial<Record<ColumnRole, Partial<Record<ColumnRole, ColumnRole>>>> = {
  question: { question: 'ignored' },
  key: { key: 'option', right: 'option', wrong: 'option' },
  right: { key: 'wrong', right: 'wrong', option: 'wrong' },
};

export function withRole(roles: ColumnRole[], column: number, role: ColumnRole): ColumnRole[] {
  return roles.map((each, at) => (at === column ? role : (MAKES_WAY[role]?.[each] ?? each)));
}
