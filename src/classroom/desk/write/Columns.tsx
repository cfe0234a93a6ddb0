import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { ColumnChoice, ColumnRole, SheetColumns } from '../../../../schemas/desk.ts';
import { t } from '../../../document/page.ts';
import { Switch } from '../../../ui/Switch.tsx';
import { USUAL_ROLES, withRole } from './roles.ts';

interface Props {
  /** The file or sheet, where there are several. */
  source: string;
  sheet: SheetColumns;
  choice: ColumnChoice | undefined;
  onChoose: (choice: ColumnChoice) => void;
}

/** A sheet's columns as they were read, each with its role to change and its first cells. */
export function Columns({ source, sheet, choice, onChoose }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const { hasHeader } = choice ?? sheet;
  const roles = sheet.roles.map((role, column) => choice?.roles?.[column] ?? role);
  const offered = [...new Set([...USUAL_ROLES, ...roles])];
  const { rival } = sheet;
  const settle = (chosen: ColumnRole[]): void => {
    onChoose({ hasHeader, roles: chosen });
    // The button that was pressed goes away.
    list.current?.querySelector('select')?.focus();
  };

  return (
    <div class="columns">
      <div class="columns-top">
        <h3 dir="auto">{source || t('columnsTitle')}</h3>
        <Switch
          label={t('firstRowIsHeader')}
          on={hasHeader}
          onChange={(on) => onChoose({ ...choice, hasHeader: on })}
        />
      </div>
      {sheet.isInDoubt && !choice?.roles && (
        <div class="notice doubt">
          <p>{t('columnsInDoubt')}</p>
          <div class="buttons">
            {rival && (
              <button type="button" class="button quiet" onClick={() => settle(rival)}>
                {nameOf(rival, roles)}
              </button>
            )}
            <button type="button" class="button quiet" onClick={() => settle(roles)}>
              {t('keepColumns')}
            </button>
          </div>
        </div>
      )}
      <div ref={list} class="column-list">
        {roles.map((role, column) => (
          <div key={column} class="column" data-role={role}>
            <label>
              <span class="caption">{t('columnNumber', { column: column + 1 })}</span>
              <select
                value={role}
                onChange={({ currentTarget: { selectedIndex } }) =>
                  onChoose({
                    hasHeader,
                    roles: withRole(roles, column, offered[selectedIndex] ?? role),
                  })
                }
              >
                {offered.map((each) => (
                  <option key={each} value={each}>
                    {t(`${each}Role`)}
                  </option>
                ))}
              </select>
            </label>
            <ul>
              {sheet.rows.map((cells, row) => (
                <li
                  key={row}
                  class={hasHeader && row === 0 ? 'named' : ''}
                  dir="auto"
                  title={cells[column]}
                >
                  {cells[column]}
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </div>
  );
}

function nameOf(rival: ColumnRole[], shown: ColumnRole[]): string {
  const question = rival.indexOf('question');
  if (rival.includes('key')) return t('keyIsIn', { column: rival.indexOf('key') + 1 });
  return question === shown.indexOf('question')
    ? t('marksAreKeys')
    : t('questionsAreIn', { column: question + 1 });
}
