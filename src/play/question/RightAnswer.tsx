import type { JSX } from 'preact';
import type { Challenge } from '../../../schemas/challenge.ts';
import { t } from '../../document/page.ts';
import { Rich } from './Rich.tsx';

export function RightAnswer({
  challenge,
  lang,
}: {
  challenge: Challenge;
  lang: string;
}): JSX.Element {
  const lines = answerLines(challenge, lang);
  const List =
    lines.length > 1 && (challenge.kind === 'order' || challenge.kind === 'gaps') ? 'ol' : 'ul';
  return (
    <div class="right-answer">
      <span class="caption">{t('answerIs')}</span>
      <List lang={lang}>
        {lines.map((line, index) => (
          <li key={index}>{typeof line === 'string' ? <bdi>{line.trim()}</bdi> : line}</li>
        ))}
      </List>
    </div>
  );
}

function answerLines(challenge: Challenge, lang: string): (JSX.Element | string)[] {
  const rich = (html = ''): JSX.Element => <Rich html={html} lang={lang} />;
  switch (challenge.kind) {
    case 'single':
    case 'multiple':
      return challenge.options.filter(({ correct }) => correct).map(({ html }) => rich(html));
    case 'text':
      return challenge.accepted.slice(0, 1);
    case 'number':
      return challenge.accepted.map(({ text, tolerance, unit = '' }) =>
        tolerance > 0
          ? `${text} ± ${tolerance.toLocaleString(lang, { maximumSignificantDigits: 10 })} ${unit}`
          : `${text} ${unit}`,
      );
    case 'gaps':
      return challenge.gaps.map(([first = '']) => first);
    case 'order':
      return challenge.items.map(rich);
    case 'match':
      return challenge.rows.map(({ html, choice }) =>
        rich(`${html} → ${challenge.choices[choice] ?? ''}`),
      );
  }
}
