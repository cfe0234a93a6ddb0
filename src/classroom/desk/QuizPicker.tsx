import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Rating } from '../../../schemas/shapes.ts';
import { Loading } from '../../ui/Loading.tsx';
import { t } from '../../document/page.ts';
import { atLevel } from '../../play/pools/levels.ts';
import { LEVEL_NAMES, levelAt } from '../../play/practice/link.ts';
import { library } from '../../play/assignments/library.ts';
import { MOST_QUESTIONS } from '../link.ts';
import type { Selection } from '../../play/assignments/quiz.ts';
import { Picks } from './Picks.tsx';
import { asBankText, titleOf } from './title.ts';
import type { Drafts } from './use-drafts.ts';

const LENGTHS = [10, 20, 30];
const USUAL_LENGTH = 20;
const LONGEST_USUAL = 40;

interface Props {
  drafts: Drafts;
  onChange?: () => void;
  /** Draws what can be done with the chosen questions. */
  children: (selection: Selection) => ComponentChildren;
}

interface Stock {
  bank: Selection['bank'];
  pools: { difficulty: Rating; count: number }[];
  broken: number;
}

async function stockOf(bank: Selection['bank']): Promise<Stock> {
  if (typeof bank === 'string') {
    const pools = library.topics.find(({ topic }) => topic.slug === bank)?.topic.pools ?? [];
    return { bank, pools, broken: 0 };
  }
  const { questions, broken } = await library.read(bank);
  const pools = questions.map(({ difficulty }) => ({ difficulty, count: 1 }));
  return { bank, pools, broken: broken.length };
}

/** Chooses a draft or one of the site's banks, a level, and how many questions. */
export function QuizPicker({ drafts, onChange, children }: Props): JSX.Element {
  // No slug holds a colon.
  const [choice, setChoice] = useState(`draft:${drafts.open.id}`);
  const draft = drafts.all.find(({ id }) => choice === `draft:${id}`);
  useLayoutEffect(() => onChange?.(), [choice]);
  const listed = library.topics.filter((each) => each.listed);
  return (
    <>
      <label class="field">
        {t('whichQuiz')}
        <select value={choice} onChange={({ currentTarget }) => setChoice(currentTarget.value)}>
          <optgroup label={t('myQuizzes')}>
            {drafts.all.map((each) => (
              <option key={each.id} value={`draft:${each.id}`}>
                {titleOf(each) || t('untitled')}
              </option>
            ))}
          </optgroup>
          {listed.length > 0 && (
            <optgroup label={t('siteQuizzes')}>
              {listed.map(({ topic, title }) => (
                <option key={topic.slug} value={topic.slug}>
                  {title}
                </option>
              ))}
            </optgroup>
          )}
        </select>
      </label>
      <Loading key={choice} load={() => stockOf(draft ? asBankText(draft) : choice)}>
        {(stock) => (
          <Narrowing stock={stock} onChange={onChange}>
            {children}
          </Narrowing>
        )}
      </Loading>
    </>
  );
}

function Narrowing({
  stock,
  onChange,
  children,
}: Omit<Props, 'drafts'> & { stock: Stock }): JSX.Element {
  const { bank, pools, broken } = stock;
  const [level, setLevel] = useState<Rating>(null);
  const [wanted, setWanted] = useState<number>();
  const [draw, setDraw] = useState(0);
  const total = atLevel(pools, level).reduce((sum, { count }) => sum + count, 0);
  const lengths = [...LENGTHS.filter((length) => length < total), Math.min(total, MOST_QUESTIONS)];
  const count =
    lengths.find((length) => length === wanted) ?? (total > LONGEST_USUAL ? USUAL_LENGTH : total);
  const isRated = (rating: Rating): boolean =>
    pools.some(({ difficulty }) => difficulty === rating);
  useLayoutEffect(() => onChange?.(), [level, count, draw]);
  if (pools.length === 0) return <p class="notice">{t('nothingToAsk')}</p>;

  return (
    <>
      {broken > 0 && <p class="notice">{t('brokenLeftOut', { count: broken })}</p>}
      {pools.some(({ difficulty }) => difficulty !== null) ? (
        <Picks
          legend={t('difficulty')}
          choices={LEVEL_NAMES.map((label, index) => ({
            value: levelAt(index),
            label: t(label),
            disabled: index > 0 && !isRated(levelAt(index)),
          }))}
          value={level}
          onPick={setLevel}
        />
      ) : (
        typeof bank !== 'string' && (
          <p class="caption">{t('noLevels', { levels: '{easy}, {medium}, {hard}' })}</p>
        )
      )}
      {lengths.length > 1 && (
        <Picks
          legend={t('length')}
          choices={lengths.map((value) => ({
            value,
            label: value === total ? t('all', { count: total }) : String(value),
          }))}
          value={count}
          onPick={setWanted}
        />
      )}
      {count < total && (
        <button type="button" class="plain" aria-live="polite" onClick={() => setDraw(draw + 1)}>
          {t('drawAgain', { number: draw + 1 })}
        </button>
      )}
      {children({ bank, level, count, draw })}
    </>
  );
}
