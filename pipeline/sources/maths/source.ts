import type { ChallengeOf, Facts } from '../../../schemas/challenge.ts';
import { CHALLENGE_ID_LENGTH, TOPIC_KEY_LENGTH } from '../../../schemas/ids.ts';
import { topicKey } from '../../ids/slugs.ts';
import type { ExportedQuestion } from '../../../schemas/exported.ts';
import { shortHash } from '../../files/hash.ts';
import { escapeHtml } from '../../markdown/escape.ts';
import type { SourceTopic } from '../source.ts';
import { distractorsOf } from './distractors.ts';
import { displayHtml, pictureHtml } from './html.ts';
import type { Display, Problem } from './problem.ts';
import type { Maths, MathsTopic } from './read-maths.ts';

interface Posed extends Problem {
  id: string;
  facts: Facts;
  options: (Display & { value: number; correct: boolean })[];
}

export function mathsTopics(maths: Maths): SourceTopic[] {
  return maths.topics.map((topic) => sourceTopicOf(topic, maths));
}

function sourceTopicOf(topic: MathsTopic, { path, lang }: Maths): SourceTopic {
  const { slug, type, setting } = topic;
  const title = setting.say('title', { type: setting.say(type.name), level: setting.level });
  const posed = (): Posed[] => type.pool(setting).map((facts) => pose(facts, topic));
  return {
    card: { slug, title, description: '', lang, tags: [], listed: false, generated: true },
    key: topicKey(slug),
    path,
    remoteMedia: false,
    count: () => type.pool(setting).length,
    challenges: () =>
      posed().map((each) => ({ difficulty: null, challenge: challengeOf(each, type.name) })),
    exported: () => posed().map((each) => exportOf(each, topic, path)),
  };
}

function pose(facts: Facts, { slug, type, setting }: MathsTopic): Posed {
  // Progress hangs on this id, so rewording a problem must leave it alone.
  const identity = [slug, facts.operation, facts.operands, facts.emoji, facts.story];
  const id = topicKey(slug) + shortHash(identity, CHALLENGE_ID_LENGTH - TOPIC_KEY_LENGTH);
  const problem = type.problem(facts, setting);
  const options = [problem.answer, ...distractorsOf(problem, id)]
    .sort((a, b) => a - b)
    .map((value) => ({
      ...(problem.display?.(value) ?? { text: String(value) }),
      value,
      correct: value === problem.answer,
    }));
  return { ...problem, id, facts, options };
}

function challengeOf(
  { id, facts, stimulus, question, options, picture, explanation }: Posed,
  type: string,
): ChallengeOf<'single'> {
  return {
    id,
    kind: 'single',
    type,
    facts,
    lead: `<span class="stimulus">${displayHtml(stimulus)}</span>`,
    heading: escapeHtml(question),
    options: options.map(({ value, correct, ...display }) => ({
      html: displayHtml(display),
      correct,
      value,
    })),
    arrangement: 'shuffled',
    explanation: `<p><strong>${escapeHtml(explanation)}</strong></p>${pictureHtml(picture)}`,
  };
}

function exportOf(
  { id, facts, stimulus, question, options, explanation }: Posed,
  { type, setting }: MathsTopic,
  file: string,
): ExportedQuestion {
  return {
    id,
    source: 'maths',
    type: type.name,
    kind: 'single',
    difficulty: null,
    level: setting.level,
    prompt: `${stimulus.text} ${question}`,
    hints: [],
    explanation,
    options: options.map(({ text, correct, value }) => ({ text, correct, value })),
    answers: [],
    facts: {
      operation: facts.operation,
      operands: facts.operands,
      story: facts.story !== undefined,
    },
    file,
    line: 1,
  };
}
