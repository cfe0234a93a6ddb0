import type { JSX } from 'preact';
import type { Scenery } from '../../../../schemas/capture-terms.ts';
import { seededRandom } from '../../../document/random.ts';
import { pick } from '../pick.ts';
import { spotsOf, tileAt, TILES, type Spot, type TileMap } from '../world/tile-map.ts';
import * as props from './props.ts';
import { draw, type Shape } from './shapes.tsx';

const TILE = 40;

function middle({ x, y }: Spot): string {
  return `${(x + 0.5) * TILE} ${(y + 0.5) * TILE}`;
}

/** Joins the middles of like tiles, so that a wide round stroke makes one soft patch of them. */
function patch(map: TileMap, marks: string): string {
  const has = (x: number, y: number): boolean => marks.includes(tileAt(map, { x, y }));
  const width = map[0]?.length ?? 0;
  return spotsOf(map, marks)
    .map(({ x, y }) => {
      const [right, down] = [has(x + 1, y), has(x, y + 1)];
      const start = `M${middle({ x, y })}`;
      if (right && down && has(x + 1, y + 1)) return `${start}h${TILE}v${TILE}h${-TILE}z`;
      return `${start}h${right ? TILE : 0}${start}v${down ? TILE : 0}`;
    })
    .concat(
      // What touches the edge of the map runs on past it.
      spotsOf(map, marks).map(({ x, y }) => {
        const across = x === 0 ? -TILE : x === width - 1 ? TILE : 0;
        const down = y === 0 ? -TILE : y === map.length - 1 ? TILE : 0;
        return across || down ? `M${middle({ x, y })}l${across} ${down}` : '';
      }),
    )
    .join('');
}

interface Props {
  map: TileMap;
  scenery: Scenery;
  /** What stands at the far end. */
  exit: 'gate' | 'arrow' | 'flag';
}

/** Everything on a map that stays where it is. */
export function Terrain({ map, scenery, exit }: Props): JSX.Element {
  const random = seededRandom(scenery);
  const ground = (marks: string, colour: string, width: number): JSX.Element => (
    <path d={patch(map, marks)} fill={colour} stroke={colour} stroke-width={width} />
  );
  const scatter = (marks: string, mark: string, share: number): string =>
    spotsOf(map, marks)
      .filter(() => random() < share)
      .map(
        ({ x, y }) =>
          `M${middle({ x: x + random() / 2 - 0.35, y: y + random() / 2 - 0.25 })}${mark}`,
      )
      .join('');
  const standing: Partial<Record<string, readonly Shape[]>> = {
    [TILES.rock]: props.ROCK,
    [TILES.flowers]: props.FLOWERS,
    [TILES.sign]: props.SIGN,
    [TILES.bridge]: props.BRIDGE,
    [TILES.rest]: props.REST_HOUSE,
    [TILES.gym]: props.GYM,
    [TILES.onward]: { gate: props.GATE, arrow: props.ARROW, flag: props.FLAG }[exit],
  };
  const water = TILES.water + TILES.bridge;
  const path = TILES.path + TILES.bridge + TILES.onward + TILES.back;
  const blades = spotsOf(map, TILES.grass)
    .map(
      (spot) => `M${middle(spot)}m-16-1${props.BLADES}m18 6${props.BLADES}m-13 13${props.BLADES}`,
    )
    .join('');

  return (
    <svg
      class="terrain"
      viewBox={`0 0 ${(map[0]?.length ?? 0) * TILE} ${map.length * TILE}`}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path
        d={scatter(TILES.lawn, 'l-2-4m5 4v-6m3 6l2-4', 0.5)}
        stroke="var(--tuft)"
        stroke-width="2"
      />
      {ground(path, 'var(--path-edge)', 38)}
      {ground(path, 'var(--path)', 32)}
      <path d={scatter(TILES.path, 'h3m6 6h1', 0.6)} stroke="var(--path-edge)" stroke-width="3" />
      {ground(water, 'var(--bank)', 46)}
      {ground(water, 'var(--water)', 37)}
      <path class="ripples" d={scatter(TILES.water, 'q3 4 6 0 3 4 6 0', 0.6)} />
      {ground(TILES.grass, 'var(--thicket)', 39)}
      <path class="blades" d={blades} />
      <g stroke="var(--contour)" stroke-width="1.6">
        {spotsOf(map, TILES.tree + Object.keys(standing).join('')).map((spot) => (
          <g key={middle(spot)} transform={`translate(${middle(spot)})`}>
            {draw(standing[tileAt(map, spot)] ?? pick(props.TREES[scenery], random))}
          </g>
        ))}
      </g>
    </svg>
  );
}
