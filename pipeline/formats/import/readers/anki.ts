import { quoted } from '../../../diagnostics/diagnostic.ts';
import { readNumberAnswer } from '../../../kinds/typed/numbers.ts';
import { DIFFICULTY_NAMES } from '../../../sources/bank/layout/attributes.ts';
import {
  trueOrFalse,
  type ImportedAnswers,
  type ImportedQuestion,
  type Markdown,
} from '../imported.ts';
import type { Intake } from '../intake.ts';
import { broken, noEquivalent } from '../refusal.ts';
import { areTypeable, Deck, type Card } from '../sheets/cards.ts';
import { rolesOf } from '../sheets/columns.ts';
import { refuseLong } from '../text/escape.ts';
import { fromHtml, fromTextOrHtml, wordsOfHtml } from '../text/html.ts';
import { readNotes, type AnkiFile, type Note } from './anki-notes.ts';
import {
  ANKI_GAP_START,
  soundsOf,
  takeAnkiGaps,
  withCommonMarks,
  withoutSounds,
} from './anki-text.ts';
import { withSlots } from './graded.ts';

/** What typing would lose: pictures, formulas, raised or lowered text, and further lines. */
const UNTYPEABLE =
  /<(?:img|audio|sup|sub|table|li|math)\b|\\[([]|[^\s>]\s*(?:<(?:br|\/?div|\/?p)\b[^<>]*>\s*)+[^\s<]/i;

/** Reads "Notes in Plain Text" as Anki exports them. */
export function readAnki(source: string, intake: Intake): void {
  const { settings, ...file } = readNotes(source);
  const notes = withoutOtherColumns(file, intake);
  const reader = new NoteReader(notes, settings.get('html')?.toLowerCase(), intake);
  intake.title = settings.get('deck')?.split('::').at(-1) ?? '';
  for (const note of notes) {
    intake.category = note.deck.split('::').filter(Boolean);
    intake.take(note.line, () => reader.read(note));
  }
}

/** A named field after the back is shown to pupils only if its name says so. */
function withoutOtherColumns(
  { notes, fieldNames }: Omit<AnkiFile, 'settings'>,
  intake: Intake,
): Note[] {
  const isOther = fieldNames.map(
    (name, at) =>
      at > 1 &&
      name.trim() !== '' &&
      !/^back extra$/i.test(name) &&
      rolesOf([name])[0] !== 'explanation',
  );
  const others = fieldNames.filter((_, at) => isOther[at]);
  if (others.length > 0)
    intake.warn(
      1,
      'unknown-column',
      `These columns are not imported: ${others.map((name) => quoted(name)).join(', ')}.`,
      'If pupils should see one, call it "Explanation" in the "#columns:" line.',
    );
  return notes.map((note) => ({
    ...note,
    fields: note.fields.filter((_, at) => !isOther[at]),
  }));
}

class NoteReader {
  private readonly deck: Deck;
  private readonly isTyped: boolean;

  constructor(
    notes: Note[],
    private readonly html: string | undefined,
    private readonly intake: Intake,
  ) {
    const cards = notes
      .map(cardOf)
      .filter(({ front, back }) => front !== '' && back !== '' && !ANKI_GAP_START.test(front));
    this.deck = new Deck(cards);
    this.isTyped = areTypeable(cards);
    if (!this.isTyped)
      intake.warn(
        notes[0]?.line ?? 1,
        'import-guess',
        'The answers are too long to type, so each is offered among those of other notes.',
        'Read the new bank for options that are right too.',
      );
  }

  read(note: Note): ImportedQuestion {
    const [front = '', back = '', ...others] = note.fields;
    refuseLong(`${front}${back}`.replace(/;base64,[\w+/]+/g, ''));
    if (front === '') throw broken('This note asks nothing.', 'Fill in its first field.');
    const isCloze = ANKI_GAP_START.test(front);
    const question = isCloze
      ? this.gaps(front)
      : { prompt: this.convert(front), answers: this.answersOf(note) };
    const tags = note.tags.toLowerCase().split(' ');
    return {
      ...question,
      // A sound on the back would give the answer away, so it is played afterwards.
      explanation: [isCloze ? back : soundsOf(back), ...others].map(this.convert),
      difficulty: [...DIFFICULTY_NAMES].find(([name]) => tags.includes(name))?.[1],
    };
  }

  private gaps(front: string): ImportedQuestion {
    if (front.includes('image-occlusion:'))
      throw noEquivalent('A bank cannot hide parts of a picture.');
    const { text, parts } = takeAnkiGaps(withCommonMarks(front));
    return withSlots(this.convert(text), parts, this.intake);
  }

  private answersOf(note: Note): ImportedAnswers {
    const card = cardOf(note);
    if (card.back === '')
      throw soundsOf(note.fields[1] ?? '') === ''
        ? broken('This note has no answer.', 'Fill in its back, or delete the note.')
        : noEquivalent('The answer is only a sound, which cannot be typed.');
    const words = this.html === 'false' ? card.back : wordsOfHtml(card.back);
    if (/^(true|false)$/i.test(words)) return trueOrFalse(words.toLowerCase() === 'true');
    const plain = /^\\[([]\s*(-?\d+(?:\.\d+)?)\s*\\[)\]]$/.exec(words)?.[1];
    if (this.isTyped && (plain !== undefined || !UNTYPEABLE.test(card.back)))
      // Our own export puts a bar between the answers that it accepts.
      return typedAnswers(
        note.guid.startsWith('quizmill-') ? words.split(' | ') : [plain ?? words],
      );
    const choice = this.deck.choiceFor(card, this.convert);
    if ('options' in choice && choice.options.length < 2)
      throw noEquivalent('This answer cannot be typed, and no other note gives a wrong option.');
    if (this.isTyped)
      this.intake.changed(
        'This answer cannot be typed, so it is offered among those of other notes.',
      );
    return choice;
  }

  private readonly convert = (field: string): Markdown =>
    (this.html === 'true' ? fromHtml : fromTextOrHtml)(withCommonMarks(field), this.intake);
}

function cardOf({ fields: [front = '', back = ''] }: Note): Card {
  return { front, back: withCommonMarks(withoutSounds(back)) };
}

function typedAnswers(accepted: string[]): ImportedAnswers {
  const numbers = accepted.flatMap((text) => {
    const number = readNumberAnswer(text, undefined);
    return number && !('code' in number) ? number : [];
  });
  return numbers.length === accepted.length
    ? { kind: 'number', accepted: numbers }
    : { kind: 'text', accepted };
}
