import { challengeOf } from '../../pipeline/sources/bank/challenges.ts';
import { exportQuestion } from '../../pipeline/sources/bank/export.ts';
import { readBank } from '../../pipeline/sources/bank/read-bank.ts';

export const OPTIONS = '\n- [x] yes\n- [ ] no\n';

/** Reads a bank in which every picture exists. */
export function read(text: string, path = 'bank.md') {
  const reading = readBank({ path, text, findMedia: (file) => ({ url: `media/${file}` }) });
  const { bank, diagnostics } = reading;
  return {
    ...reading,
    questions: bank.questions.map((question) => exportQuestion(question, path)),
    challenges: bank.questions.map(challengeOf),
    problems: diagnostics.map(({ line, severity, code }) => `${line} ${severity} ${code}`),
  };
}

/** The one question of a faultless bank, as it is exported and as it is played. */
export function only(text: string) {
  const { questions, challenges, problems } = read(text);
  if (problems.length > 0 || questions.length !== 1)
    throw new Error(`Read ${questions.length} questions, with: ${problems.join(', ')}`);
  return { ...questions[0]!, challenge: challenges[0]! };
}

/** Each option's text, with a star before the right ones. */
export function optionsOf(text: string) {
  return only(text).options.map(({ text, correct }) => (correct ? `*${text}` : text));
}

export function fenced(code: string, language = '') {
  return `\n\`\`\`${language}\n${code}\n\`\`\`\n`;
}
