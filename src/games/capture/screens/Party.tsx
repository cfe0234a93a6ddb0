import type { ComponentChildren, JSX } from 'preact';
import type { Creature } from '../../../../schemas/capture-save.ts';
import { t } from '../../../document/page.ts';
import { Portrait } from '../art/Portrait.tsx';
import type { Game } from '../use-game.ts';
import { natureOf, speciesOf } from '../world/look-up.ts';
import { Vitals } from './Gauges.tsx';
import { Press } from './Press.tsx';
import { useFocus } from './use-focus.ts';

export function Party({ game: { world, save, act } }: { game: Game }): JSX.Element {
  const { party, storage } = save;
  const { partySize } = world.rules;

  const member = (creature: Creature, index: number, choices: ComponentChildren): JSX.Element => {
    const species = speciesOf(world, creature.species);
    return (
      <li key={`${species.id} ${index}`} class={`member ${natureOf(species)}`}>
        <Portrait species={species} />
        <Vitals world={world} creature={creature} />
        <div role="group" aria-label={species.name}>
          {choices}
        </div>
      </li>
    );
  };
  const choice = (
    type: 'lead' | 'putAway' | 'takeOut',
    index: number,
    label: string,
  ): JSX.Element => <Press onPress={() => act({ type, index })}>{label}</Press>;

  return (
    <div class="leaf-page">
      <div class="chapter">
        {/* The button that was pressed has moved or gone, so the focus starts over. */}
        <h2 ref={useFocus(save.turn)} tabIndex={-1}>
          {t('partyPage')}
        </h2>
        <p class="caption">{t('placesTaken', { taken: party.length, count: partySize })}</p>
      </div>
      <ul class="members">
        {party.map((creature, index) =>
          member(
            creature,
            index,
            <>
              {index === 0 ? (
                <span class="ready">{t('isLead')}</span>
              ) : (
                choice('lead', index, t('makeLead'))
              )}
              {party.length > 1 && choice('putAway', index, t('putAway'))}
            </>,
          ),
        )}
      </ul>
      <h2>{t('storage')}</h2>
      {storage.length === 0 ? (
        <p class="empty">{t('storageEmpty')}</p>
      ) : (
        <ul class="members stored">
          {storage.map((creature, index) =>
            member(
              creature,
              index,
              choice('takeOut', index, t(party.length < partySize ? 'takeOut' : 'swapIn')),
            ),
          )}
        </ul>
      )}
    </div>
  );
}
