import type { ColumnRole } from '../../../../schemas/desk.ts';
import { quoted } from '../../../diagnostics/diagnostic.ts';
import type { Intake } from '../intake.ts';
import { broken, type Refusal } from '../refusal.ts';
import { isBookkeeping } from './columns.ts';
import type { Doubt } from './doubts.ts';
import type { Layout } from './layout.ts';
import { asksSomething } from './sheet.ts';

const HEADER_NAMES: Partial<Record<ColumnRole, string>> = {
  question: 'Question',
  right: 'Correct answer',
  key: 'Correct answer',
  wrong: 'Wrong answer',
  option: 'Option',
};

/** A header that gives columns these roles. */
function headerFor(roles: ColumnRole[]): string {
  const names = roles.map((role, column) => {
    const name = HEADER_NAMES[role] ?? 'ID';
    const number = roles.slice(0, column + 1).filter((each) => each === role).length;
    return role === 'wrong' || role === 'option' ? `${name} ${number}` : name;
  });
  return `"${names.join(', ')}"`;
}

export function refusalOf(
  { cause, fix, rival }: Doubt,
  { roles, header }: Layout,
  intake: Intake,
): Refusal {
  const told = `${cause} No key is guessed, so none of these rows is imported.`;
  if (fix) return broken(told, fix);
  if (intake.chosenColumns) return broken(told, 'Say what each column holds.');
  if (header) return broken(told, 'Call it "Correct answer" if it does, and delete it if not.');
  return broken(
    told,
    rival
      ? `Add a header row: ${headerFor(rival)} if that is so, or ${headerFor(roles)} if not.`
      : `Add a header row such as ${headerFor(roles)}, with one kind of cell in each column.`,
  );
}

/** Says how a sheet without a header is read. */
export function tellOfRoles({ roles, rows }: Layout, intake: Intake): void {
  const question = roles.indexOf('question');
  const rest = roles.length > question + 2 ? ', and those after it wrong answers' : '';
  intake.warn(
    rows[0]?.line ?? 1,
    'import-guess',
    `This sheet has no header, so column ${question + 1} holds the questions, column ${question + 2} the right answers${rest}. The first question is ${quoted(rows[0]?.cells[question] ?? '')}.`,
    'To have it read otherwise, add a header row, such as "Question, Option 1, Option 2, Correct answer".',
  );
}

/** Takes the title from the rows above the questions, and names those that may be more. */
export function tellOfRowsAbove({ above, header }: Layout, intake: Intake): void {
  const shown = above.filter(({ isHidden }) => !isHidden);
  for (const [index, { line, cells }] of shown.entries()) {
    const [text = '', ...more] = cells.filter(Boolean);
    const isTitle = index === 0 && more.length === 0 && text.length < 80 && !asksSomething(text);
    if (isTitle && !/template/i.test(text)) intake.title ||= text.replace(/\s+/g, ' ');
    if (!isTitle && (!header || cells.some((cell) => /[?？؟]$/.test(cell))))
      intake.warn(
        line,
        'not-a-question',
        `${quoted(text)} stands above the questions, so it is left out.`,
        'If it is a question, move it among them and give it answers.',
      );
  }
}

export function tellOfUnknownColumns({ roles, header, rows }: Layout, intake: Intake): void {
  const unknown = (header?.cells ?? []).flatMap((name, column) => {
    const isFilled = name.includes('?') || rows.some(({ cells }) => cells[column]);
    if (roles[column] !== 'ignored' || (name !== '' && isBookkeeping(name)) || !isFilled) return [];
    if (name !== '') return quoted(name);
    return rows.some(({ cells }) => /\D/.test(cells[column] ?? '')) ? `column ${column + 1}` : [];
  });
  if (header && unknown.length > 0)
    intake.warn(
      header.line,
      'unknown-column',
      `These columns are not imported: ${unknown.join(', ')}.`,
      'If pupils should see one, call it "Option 1", "Correct answer", "Wrong answer" or "Explanation".',
    );
}
