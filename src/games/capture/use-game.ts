import { useEffect, useRef, useState } from 'preact/hooks';
import type { Save } from '../../../schemas/capture-save.ts';
import type { World } from '../../../schemas/capture-world.ts';
import { topicKeyOf } from '../../../schemas/ids.ts';
import { readAnswers, recordAnswer, type AnswerRecords } from '../../storage/answers.ts';
import { saveNameOf } from './link.ts';
import type { OpenWorld, Site } from './open-world.ts';
import { questionOf, quizOf } from './rules/quiz.ts';
import { step, type Action } from './rules/step.ts';
import type { Asked } from './supply.ts';
import { ownerOf, questionsIn, scopeOf } from './world/look-up.ts';

/** What every screen of an open world is given. */
export interface Game {
  world: World;
  save: Save;
  /** Gives the save that the action led to. */
  act: (action: Action) => Save;
  ask: (id: string) => Promise<Asked>;
  records: () => AnswerRecords;
}

/**
 * Joins the rules to storage and the network. Every step is saved before it is shown.
 * `reopen` is called in place of a step when something else has changed the save.
 */
export function useGame({ store, supply }: Site, open: OpenWorld, reopen: () => void): Game {
  const { choice, world } = open;
  const name = saveNameOf(choice);
  const [save, setSave] = useState(open.save);
  // Two taps can come before one render, so actions read this and not the rendered state.
  const present = useRef({ save, stored: open.stored });

  const act = (action: Action): Save => {
    const { save: before, stored } = present.current;
    // Another tab has played, restarted or opened a backup. Even the deal may be another.
    if (JSON.stringify(store.read(name)) !== JSON.stringify(stored)) {
      reopen();
      return before;
    }

    const next = step(world, before, action);
    if (next === before) return before;
    const quiz = quizOf(before);
    if (quiz && action.type === 'answer')
      recordAnswer(store, questionOf(quiz), action.right, Date.now());
    store.write(name, next);
    present.current = { save: next, stored: next };
    setSave(next);
    return next;
  };

  const ask = (id: string): Promise<Asked> => supply.question(ownerOf(world, id)?.topic ?? '', id);
  // Fetched on arrival, so that an encounter opens at once. A failure is met again when it matters.
  useEffect(() => {
    void Promise.allSettled(questionsIn(world, scopeOf(world, save)).map(ask));
  }, [save.scope]);

  const records = (): AnswerRecords => {
    // With a class's seed, what this device has answered before must not change the game.
    const ids = choice.seed ? [] : world.species.flatMap(({ questions }) => questions);
    const keys = [...new Set(ids.map(topicKeyOf))];
    return Object.fromEntries(keys.flatMap((key) => Object.entries(readAnswers(store, key))));
  };

  return { world, save, act, ask, records };
}
