import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../ui/art/Icon.tsx';
import { t } from '../../document/page.ts';
import type { Answering } from './answering.ts';
import { EMPTY, placeKey } from './grade.ts';
import { choose, clear, emptyPlacing, undo, type Placing } from './placing.ts';
import { Rich } from './Rich.tsx';
import { Tile } from './Tile.tsx';
import { positionOfKey, useKeys } from '../../ui/use-keys.ts';

/** Order and match are one game: tap the choices to fill the places. */
export function Places({
  challenge,
  lang,
  order,
  response,
  result,
  onChange,
}: Answering<'order' | 'match'>): JSX.Element {
  const key = placeKey(challenge);
  const choices = challenge.kind === 'order' ? challenge.items : challenge.choices;
  const reusable = choices.length < key.length;
  const [state, setState] = useState(() => emptyPlacing(key.length));
  const change = (next: Placing): void => {
    setState(next);
    onChange(next.placed);
  };
  useKeys((pressed) => {
    const choice = order[positionOfKey(pressed)];
    if (result || (choice === undefined && pressed !== 'Backspace')) return false;
    change(choice === undefined ? undo(state) : choose(state, choice, reusable));
    return true;
  });

  const placed = result ? (response as number[]) : state.placed;
  const tray = !result && (
    <ul class="tray">
      {order.map((choice, position) => (
        <li key={choice}>
          <Tile
            html={choices[choice] ?? ''}
            lang={lang}
            badge={String(position + 1)}
            position={position}
            locked={false}
            pressed={reusable ? undefined : placed.includes(choice)}
            onPress={() => {
              change(choose(state, choice, reusable));
            }}
          />
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {challenge.kind === 'order' && tray}
      <ol class={`places ${challenge.kind}`}>
        {key.map((_, place) => {
          const choice = placed[place] ?? EMPTY;
          const html = choices[choice];
          const verdict = result && (result.marks[place] ? 'right' : 'wrong');
          const label = challenge.kind === 'match' ? challenge.rows[place]?.html : undefined;
          const select = (): void => {
            change(clear(state, place));
          };
          return (
            <li key={place}>
              {label ? (
                <Rich class="place-label" html={label} lang={lang} />
              ) : (
                <span class="place-label">{place + 1}</span>
              )}
              <div>
                {html ? (
                  <Tile
                    html={html}
                    lang={lang}
                    position={order.indexOf(choice)}
                    state={verdict ?? 'placed'}
                    locked={result !== undefined}
                    onPress={select}
                  >
                    {verdict && <Icon name={verdict} label={t(verdict)} />}
                  </Tile>
                ) : (
                  <button
                    type="button"
                    class="tile vacant"
                    aria-label={t('emptyPlace', { number: place + 1 })}
                    aria-current={!result && place === state.active}
                    disabled={result !== undefined}
                    onClick={select}
                  />
                )}
              </div>
            </li>
          );
        })}
      </ol>
      {challenge.kind === 'match' && tray}
    </>
  );
}
