import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DefenceGame, DefenceRecord, MapName } from '../../../schemas/defence.ts';
import type { Store } from '../../storage/store.ts';
import { freshSeed } from '../../document/random.ts';
import type { Catalogue } from './catalogue.ts';
import type { Link } from './link.ts';
import { Banks } from './menus/Banks.tsx';
import { MathsMenu } from './menus/MathsMenu.tsx';
import { Start } from './menus/Start.tsx';
import { Teacher } from './menus/Teacher.tsx';
import { Play } from './play/Play.tsx';
import { identityOf, isOver, newGame, type GamePlan } from './rules/game.ts';
import { changeRecord, isSaved, readGame, readRecord, saveGame } from './saves.ts';
import { setSound } from './sound.ts';
import type { Supply } from './supply.ts';
import { useScreen } from './use-screen.ts';

interface Props {
  catalogue: Catalogue;
  link: Link;
  store: Store;
  /** Gives undefined when the site no longer has the plan's topic. */
  supplyFor: (plan: GamePlan) => Supply | undefined;
}

function planOf(slug: string, map: MapName, { difficulty, seed, text }: Link): GamePlan {
  return {
    slug,
    map,
    difficulty,
    seed: seed ?? freshSeed(),
    shared: seed !== undefined,
    link: text,
  };
}

/** A link's address shows only a game that such a link began. The plain address shows any. */
function gameUnder({ link, store }: Props): DefenceGame | undefined {
  const saved = readGame(store);
  return !link.text || saved?.link === link.text ? saved : undefined;
}

/** A link that leaves nothing to pick resumes its game or begins one. Gives that game's identity. */
function openLink(props: Props): string | undefined {
  const { link, store } = props;
  if (!link.slug) return undefined;
  const saved = gameUnder(props);
  if (saved && !isOver(saved)) return identityOf(saved);
  const game = newGame(planOf(link.slug, 'rug', link));
  saveGame(store, game);
  return identityOf(game);
}

/** The way between the menus and the game. The store holds all that they share. */
export function Defence(props: Props): JSX.Element {
  const { catalogue, link, store, supplyFor } = props;
  const [{ screen, game: identity }, go] = useScreen(() => openLink(props));
  const [, setRecord] = useState<DefenceRecord>();
  const [readings, setReadings] = useState(0);
  const record = readRecord(store);
  const saved = gameUnder(props);
  const supply = saved && supplyFor(saved);
  setSound(record.sound);

  const choose = (change: Partial<DefenceRecord>): void => setRecord(changeRecord(store, change));
  /** Lays the table afresh, with the game as it is saved. */
  const catchUp = (): void => setReadings(readings + 1);
  const begin = (plan: GamePlan): void => {
    saveGame(store, newGame(plan));
    catchUp();
    go('play', identityOf(plan));
  };
  const play = (slug: string): void => begin(planOf(slug, record.map, link));
  const playAgain = (game: DefenceGame, map: MapName): void => {
    // Another tab may have played again already.
    if (!isSaved(store, game)) return catchUp();
    choose({ map });
    begin({ ...game, map, seed: game.shared ? game.seed : freshSeed() });
  };
  const start = (): void => {
    if (link.slug) play(link.slug);
    else if (catalogue.types.length === 0) go('banks');
    else go(link.level ? 'categories' : 'levels');
  };

  const menu = { catalogue, record, choose, go };
  if (screen === 'play' && saved && supply && identityOf(saved) === identity)
    return (
      <Play
        key={`${readings} ${identity}`}
        {...{ saved, supply, store, playAgain, catchUp }}
        onLeave={() => go('start')}
      />
    );
  if (screen === 'levels' || screen === 'categories' || screen === 'types')
    return <MathsMenu key={screen} {...{ ...menu, screen, link, play }} />;
  if (screen === 'banks') return <Banks banks={catalogue.banks} last={saved?.slug} play={play} />;
  if (screen === 'teacher') return <Teacher {...menu} />;
  return (
    <Start
      {...{ ...menu, store, link, start }}
      unfinished={saved && supply && !isOver(saved) ? saved : undefined}
    />
  );
}
