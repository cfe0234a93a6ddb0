import type { JSX } from 'preact';
import type { Creature } from '../../../../schemas/capture-save.ts';
import type { Species, World } from '../../../../schemas/capture-world.ts';
import { t } from '../../../document/page.ts';
import { Glyph } from '../art/Glyph.tsx';
import { fullHp, levelOf, xpForLevel } from '../rules/creature.ts';
import { natureOf, speciesOf } from '../world/look-up.ts';

function Bar({ kind, share }: { kind: string; share: number }): JSX.Element {
  return (
    <span class={`bar ${kind}`}>
      <span style={{ width: `${100 * Math.min(1, Math.max(0, share))}%` }} />
    </span>
  );
}

export function Health({ hp, level }: { hp: number; level: number }): JSX.Element {
  const full = fullHp(level);
  const share = hp / full;
  return (
    <span class="health" role="img" aria-label={t('hpOf', { hp, full })}>
      <Bar kind={share > 0.5 ? 'well' : share > 0.2 ? 'tired' : 'spent'} share={share} />
      <span class="hp">{t('hpShort', { hp, full })}</span>
    </span>
  );
}

export function NameLine({ species, level }: { species: Species; level: number }): JSX.Element {
  const nature = natureOf(species);
  return (
    <span class="name-line">
      <span role="img" aria-label={t(nature)}>
        <Glyph name={nature} />
      </span>
      <b>{species.name}</b>
      <span class="level">{t('levelShort', { level })}</span>
    </span>
  );
}

/** One of the player's creatures: its name, level, HP and experience. */
export function Vitals({ world, creature }: { world: World; creature: Creature }): JSX.Element {
  const level = levelOf(creature);
  const [floor, ceiling] = [xpForLevel(level), xpForLevel(level + 1)];
  const count = Math.max(0, ceiling - creature.xp);
  return (
    <span class="vitals">
      <NameLine species={speciesOf(world, creature.species)} level={level} />
      <Health hp={creature.hp} level={level} />
      <span key={level} role="img" aria-label={t('xpToGo', { count })}>
        <Bar kind="xp" share={(creature.xp - floor) / (ceiling - floor)} />
      </span>
    </span>
  );
}

export type Mark = 'won' | 'missed' | 'open';

export function Marks({ marks, label }: { marks: Mark[]; label: string }): JSX.Element {
  return (
    <span class="marks" role="img" aria-label={label}>
      {marks.map((mark, index) => (
        <span key={index} class={mark} />
      ))}
    </span>
  );
}

/** A star for each mastered question, and a ring for each of the others. */
export function Mastery({ count, left }: { count: number; left: number }): JSX.Element {
  const known = count - left;
  const marks = Array.from({ length: count }, (_, index): Mark => (index < known ? 'won' : 'open'));
  return <Marks marks={marks} label={t('masteredOf', { known, count })} />;
}
