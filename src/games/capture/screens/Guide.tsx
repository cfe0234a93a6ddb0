import type { JSX } from 'preact';
import type { Species } from '../../../../schemas/capture-world.ts';
import { t } from '../../../document/page.ts';
import { catchesIn, dueOf } from '../rules/progress.ts';
import type { Game } from '../use-game.ts';
import { Lore } from './Lore.tsx';
import { Press } from './Press.tsx';
import { Specimens } from './Specimens.tsx';
import { useFocus } from './use-focus.ts';

export function Guide({ game }: { game: Game }): JSX.Element {
  const { world, save, act } = game;
  const notes = (scope: string, species: Species, isCaught: boolean): JSX.Element => {
    const count = dueOf(save, scope, species).length;
    return (
      <>
        {species.subject && (
          <span class="caption" lang={world.lang}>
            {species.subject}
          </span>
        )}
        {isCaught && <Lore game={game} species={species} />}
        {count > 0 && (
          <Press onPress={() => act({ type: 'review', scope, species: species.id })}>
            {t('reviewNew', { count })}
          </Press>
        )}
      </>
    );
  };
  return (
    <div class="leaf-page guide">
      <div>
        <h2 ref={useFocus()} tabIndex={-1}>
          {t('guidePage')}
        </h2>
        <p class="caption" lang={world.lang}>
          {world.title}
        </p>
      </div>
      {world.scopes.map((scope) => (
        <section key={scope.id}>
          <div class="chapter">
            <h3 lang={world.lang}>{scope.name}</h3>
            <p class="caption">{t('caughtOf', catchesIn(save, [scope]))}</p>
          </div>
          <Specimens game={game} scope={scope} notes={(...about) => notes(scope.id, ...about)} />
        </section>
      ))}
    </div>
  );
}
