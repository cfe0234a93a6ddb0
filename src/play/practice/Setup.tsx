import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Rating } from '../../../schemas/shapes.ts';
import { host } from '../../document/host.ts';
import { t } from '../../document/page.ts';
import { takesEnter, useKeys } from '../../ui/use-keys.ts';
import { LEVEL_NAMES, levelAt, USUAL_LENGTH } from './link.ts';

const LENGTHS = [5, USUAL_LENGTH, 20];

export interface Wish {
  level: Rating;
  length: number;
}

interface Props {
  countAt: (level: Rating) => number;
  /** Whether there are levels to choose among. */
  rated: boolean;
  /** The most questions that "All" is offered for. */
  most?: number;
  /** What was chosen for the round before, if there was one. */
  last: Wish | undefined;
  onStart: (wish: Wish) => void;
  children: ComponentChildren;
}

export function Setup({
  countAt,
  rated,
  most = host.longestRound ?? Infinity,
  last,
  onStart,
  children,
}: Props): JSX.Element {
  const [level, setLevel] = useState(last?.level ?? null);
  const [wanted, setWanted] = useState(last?.length ?? USUAL_LENGTH);
  const count = countAt(level);
  const least = host.shortestRound ?? 1;
  const lengths = LENGTHS.filter((length) => length >= least && length < count);
  if (count <= most) lengths.push(Infinity);
  const length = lengths.includes(wanted) ? wanted : Math.max(...lengths);
  const start = (): void => {
    onStart({ level, length });
  };

  const startButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (last) startButton.current?.focus();
  }, [last]);
  useKeys((key, target) => {
    const starts = key === 'Enter' && !takesEnter(target);
    if (starts) start();
    return starts;
  });

  return (
    <section class="setup card">
      {children}
      {rated && (
        <fieldset>
          <legend>{t('difficulty')}</legend>
          {LEVEL_NAMES.map((name, index) => (
            <label key={name} class="pick">
              <input
                type="radio"
                name="level"
                checked={level === levelAt(index)}
                disabled={countAt(levelAt(index)) < least}
                onChange={() => {
                  setLevel(levelAt(index));
                }}
              />
              <span class="steps" aria-hidden="true">
                {index ? '★'.repeat(index) : '?'}
              </span>
              {t(name)}
            </label>
          ))}
        </fieldset>
      )}
      <fieldset>
        <legend>{t('length')}</legend>
        {lengths.map((each) => (
          <label key={each} class="pick">
            <input
              type="radio"
              name="length"
              checked={length === each}
              onChange={() => {
                setWanted(each);
              }}
            />
            {each === Infinity ? t('all', { count }) : each}
          </label>
        ))}
      </fieldset>
      <button ref={startButton} type="button" class="button" onClick={start}>
        {t('start')}
      </button>
    </section>
  );
}
