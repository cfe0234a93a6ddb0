import type { DefenceGame, Tower } from '../../../../schemas/defence.ts';
import { distance, lengthOf, MAPS, pointAt, type Point } from './maps.ts';
import { statsOf } from './towers.ts';
import { arrivalsOf, MONSTERS, waveAt, type Arrival, type MonsterKind } from './waves.ts';

// One wave, in fixed steps. It reads no clock and draws nothing, and the same game gives the same
// battle, so a save needs only the number of the step.

export const STEPS_PER_SECOND = 30;
const BUBBLE_STEPS = 3 * STEPS_PER_SECOND;
const FLIGHT_STEPS = { marble: 7, popcorn: 5, balloon: 14 };

export interface Monster {
  kind: MonsterKind;
  walked: number;
  at: Point;
  health: number;
  fullHealth: number;
  /** The damage that is in the air towards it. */
  incoming: number;
  hitAt: number;
}

export interface Gun {
  tower: Tower;
  at: Point;
  firedAt: number;
  target: Monster | undefined;
}

export interface Shot {
  gun: Gun;
  target: Monster;
  firedAt: number;
  landsAt: number;
}

/** What a step brought, for the picture and the sound. */
export type Happening =
  | { name: 'hit'; at: Point; tower: Tower }
  | { name: 'pop' | 'breach'; at: Point; kind: MonsterKind };

export class Battle {
  tick = 0;
  lives: number;
  bubblesAt: number | null;
  monsters: Monster[] = [];
  shots: Shot[] = [];
  readonly guns: Gun[];
  readonly path: Point[];
  private readonly length: number;
  private readonly strength: number;
  private readonly waiting: Arrival[];

  /** Plays the wave up to the step that the game had reached. */
  constructor({ map, wave, seed, towers, lives, tick, bubblesAt }: DefenceGame) {
    const { path, pads, toughness } = MAPS[map];
    this.path = path;
    this.length = lengthOf(path);
    this.strength = waveAt(wave).strength * toughness;
    this.waiting = arrivalsOf(wave, seed);
    this.lives = lives;
    this.bubblesAt = bubblesAt;
    this.guns = pads.flatMap((at, pad) => {
      const tower = towers[pad];
      return tower ? [{ tower, at, firedAt: -Infinity, target: undefined }] : [];
    });
    while (this.tick < tick && !this.isOver) this.step();
  }

  get monstersLeft(): number {
    return this.waiting.length + this.monsters.length;
  }

  get isOver(): boolean {
    return this.lives === 0 || this.monstersLeft === 0;
  }

  /** Whether the monsters are caught in bubbles, and stand still. */
  get isBubbled(): boolean {
    return (
      this.bubblesAt !== null &&
      this.tick >= this.bubblesAt &&
      this.tick < this.bubblesAt + BUBBLE_STEPS
    );
  }

  /** Works once in a wave. */
  blowBubbles(): void {
    this.bubblesAt ??= this.tick;
  }

  step(): Happening[] {
    if (this.isOver) return [];
    const happenings: Happening[] = [];
    if (!this.isBubbled) this.march();
    this.tick += 1;
    for (const gun of this.guns) this.fire(gun);
    for (const shot of this.shots) if (shot.landsAt === this.tick) happenings.push(this.land(shot));
    this.shots = this.shots.filter(({ landsAt }) => landsAt > this.tick);
    this.monsters = this.monsters.filter(({ kind, at, health, walked }) => {
      if (health > 0 && walked < this.length) return true;
      if (health > 0) this.lives = Math.max(0, this.lives - MONSTERS[kind].bite);
      happenings.push({ name: health > 0 ? 'breach' : 'pop', at, kind });
      return false;
    });
    return happenings;
  }

  private march(): void {
    // Those still in the toy box wait out the bubbles too.
    const held = this.bubblesAt !== null && this.tick >= this.bubblesAt ? BUBBLE_STEPS : 0;
    const [next] = this.waiting;
    if (next && next.tick + held <= this.tick) {
      this.waiting.shift();
      const health = Math.round(MONSTERS[next.kind].health * this.strength);
      this.monsters.push({
        kind: next.kind,
        walked: 0,
        at: [0, 0],
        health,
        fullHealth: health,
        incoming: 0,
        hitAt: -Infinity,
      });
    }
    for (const monster of this.monsters) {
      monster.walked += MONSTERS[monster.kind].speed / STEPS_PER_SECOND;
      monster.at = pointAt(this.path, monster.walked);
    }
  }

  /** Aims at the foremost monster in range that the shots in the air will not finish. */
  private fire(gun: Gun): void {
    const { range, reload } = statsOf(gun.tower);
    if (this.tick < gun.firedAt + reload) return;
    let target: Monster | undefined;
    for (const monster of this.monsters) {
      const isAhead = monster.walked > (target?.walked ?? 0.5) && monster.health > monster.incoming;
      if (isAhead && distance(gun.at, monster.at) <= range) target = monster;
    }
    if (!target) return;
    gun.target = target;
    gun.firedAt = this.tick;
    target.incoming += damageTo(target, gun.tower);
    this.shots.push({
      gun,
      target,
      firedAt: this.tick,
      landsAt: this.tick + FLIGHT_STEPS[gun.tower.kind],
    });
  }

  private land({ gun: { tower }, target }: Shot): Happening {
    const { splash } = statsOf(tower);
    target.incoming -= damageTo(target, tower);
    const struck = splash
      ? this.monsters.filter(({ at }) => distance(at, target.at) <= splash)
      : [target];
    for (const monster of struck) {
      monster.health -= damageTo(monster, tower);
      monster.hitAt = this.tick;
    }
    return { name: 'hit', at: target.at, tower };
  }
}

function damageTo({ kind }: Monster, tower: Tower): number {
  return Math.max(1, statsOf(tower).damage - MONSTERS[kind].armour);
}
