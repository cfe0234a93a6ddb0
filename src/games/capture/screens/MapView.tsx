import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { DIRECTIONS } from '../../../../schemas/capture-terms.ts';
import { t } from '../../../document/page.ts';
import { Glyph } from '../art/Glyph.tsx';
import { Person } from '../art/Person.tsx';
import { Portrait } from '../art/Portrait.tsx';
import { BLADES } from '../art/props.ts';
import { Terrain } from '../art/Terrain.tsx';
import { cycle } from '../pick.ts';
import { leadOf } from '../rules/party.ts';
import { isGateShut, stateOf, taskOf } from '../rules/progress.ts';
import type { Game } from '../use-game.ts';
import { scopeOf, speciesOf } from '../world/look-up.ts';
import {
  beside,
  isOpen,
  mapOf,
  spotsOf,
  tileAt,
  TILES,
  wayTo,
  type Spot,
} from '../world/tile-map.ts';
import { useWalking } from './use-walking.ts';

/** Spreads the creatures that peek out over the patches of grass. */
const PEEK_STRIDE = 13;

/** The tile map, with a camera that follows the player. Give it a new `key` for each scope. */
export function MapView({ game: { world, save, act } }: { game: Game }): JSX.Element {
  const scope = scopeOf(world, save);
  const map = useMemo(() => mapOf(world, scope), [scope]);
  const isLast = scope === world.scopes[world.scopes.length - 1];
  const exit = isGateShut(save, scope) ? 'gate' : isLast ? 'flag' : 'arrow';
  const terrain = useMemo(() => <Terrain map={map} scenery={scope.scenery} exit={exit} />, [exit]);
  const { hold, release, follow } = useWalking(act, scope.id);
  const columns = map[0]?.length ?? 0;

  // The lead walks in the player's last footprint.
  const side = beside(save, isOpen(map, beside(save, 'left')) ? 'left' : 'right');
  const trail = useRef<Record<'player' | 'lead', Spot>>({
    player: save,
    lead: isOpen(map, side) ? side : save,
  });
  if (trail.current.player.x !== save.x || trail.current.player.y !== save.y)
    trail.current = { player: save, lead: trail.current.player };

  const figure = (spot: Spot, role: string, art: ComponentChildren): JSX.Element => (
    <div class={`figure ${role}`} style={{ '--x': spot.x, '--y': spot.y, zIndex: spot.y }}>
      {art}
      {tileAt(map, spot) === TILES.grass && (
        <svg class="wading" viewBox="0 0 40 40">
          <path class="blades" d={`M5 39${BLADES}m16 0${BLADES}`} />
        </svg>
      )}
    </div>
  );
  const walkTo = ({ clientX, clientY, currentTarget }: TargetedMouseEvent<HTMLElement>): void => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const tile = (offset: number): number => Math.floor((offset * columns) / width);
    const spot = { x: tile(clientX - left), y: tile(clientY - top) };
    // A tap anywhere on a building leads to its door.
    const mark = tileAt(map, spot);
    const [door] = /[rg]/.test(mark) ? spotsOf(map, mark.toUpperCase()) : [];
    follow(wayTo(map, save, door ?? spot));
  };
  const grass = spotsOf(map, TILES.grass);

  return (
    <div class="map" style={{ '--columns': columns, '--rows': map.length }}>
      <div
        class="camera"
        style={{ '--x': save.x, '--y': save.y }}
        role="img"
        aria-label={t('mapLabel')}
      >
        <div class="land" onClick={walkTo}>
          {terrain}
          {scope.wild.map(({ species: id }, index) => {
            const species = speciesOf(world, id);
            const state = stateOf(save, scope.id, species);
            const spot = cycle(grass, grass.length - 6 + index * PEEK_STRIDE);
            const art = (
              <Portrait species={species} finish={state === 'unseen' ? 'outline' : 'painted'} />
            );
            return state !== 'cleared' && figure(spot, 'peeking', art);
          })}
          {scope.trainers.map(({ name }, index) =>
            figure(
              cycle(spotsOf(map, String(index + 1)), 0),
              save.beaten.includes(taskOf(scope.id, name)) ? 'trainer' : 'trainer eager',
              <Person name={name} />,
            ),
          )}
          {figure(
            trail.current.lead,
            'follower',
            <Portrait species={speciesOf(world, leadOf(save).species)} />,
          )}
          {figure(save, 'player', <Person key={`${save.x} ${save.y}`} facing={save.facing} />)}
        </div>
      </div>
      {/* For thumbs only: keyboards have arrow keys, and screen readers have the menu. */}
      <div class="pad" aria-hidden="true" onContextMenu={(event) => event.preventDefault()}>
        {DIRECTIONS.map((direction) => (
          <span
            key={direction}
            data-direction={direction}
            onPointerDown={() => hold(direction)}
            onPointerUp={release}
            onPointerLeave={release}
            onPointerCancel={release}
          >
            <Glyph name="arrow" />
          </span>
        ))}
      </div>
    </div>
  );
}
