import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { linter, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { EditorState, Transaction, type Text } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { Problem } from '../../../../schemas/desk.ts';
import { lineLooks } from './line-looks.ts';
import { theme } from './theme.ts';

export interface EditorOptions {
  host: HTMLElement;
  text: string;
  label: string;
  onChange: (text: string) => void;
  onCursor: (line: number) => void;
  /** Says whether it has dealt with what was pasted. */
  onPaste: (text: string) => boolean;
}

/** CodeMirror, set up for a bank. It is bundled by itself, and knows nothing of the page. */
export class Editor {
  private readonly view: EditorView;
  private text: string;

  constructor({ host, text, label, onChange, onCursor, onPaste }: EditorOptions) {
    this.text = text;
    // In a shadow root CodeMirror adopts its styles, which the Content-Security-Policy allows.
    const root = host.attachShadow({ mode: 'open' });
    const extensions = [
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      lineNumbers(),
      linter(null),
      lineLooks,
      theme,
      EditorView.lineWrapping,
      EditorView.perLineTextDirection.of(true),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0', spellcheck: 'true' }),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }) => onPaste(clipboardData?.getData('text/plain') ?? ''),
        // A dropped file is the page's to import.
        drop: ({ dataTransfer }) => (dataTransfer?.files.length ?? 0) > 0,
      }),
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        const changed = docChanged ? state.doc.toString() : this.text;
        if (changed !== this.text) onChange((this.text = changed));
        if (docChanged || selectionSet)
          onCursor(state.doc.lineAt(state.selection.main.head).number);
      }),
    ];
    const state = EditorState.create({ doc: text, extensions });
    this.view = new EditorView({ root, parent: root, state });
  }

  /** Shows a change that was made elsewhere. */
  setText(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      annotations: Transaction.addToHistory.of(false),
    });
  }

  /** Problems that were found in an older text are dropped: their places may have moved. */
  showProblems(text: string, problems: Problem[]): void {
    const { state } = this.view;
    if (text !== this.text) return;
    const diagnostics = problems.map((problem) => underline(state.doc, problem));
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  goTo(place: Pick<Problem, 'line' | 'column'>): void {
    const { from } = rangeOf(this.view.state.doc, place);
    this.select(from, from);
  }

  /** Adds questions before a line, or at the end, and selects the first one's words for typing over. */
  insert(markdown: string, beforeLine = Infinity): void {
    const { doc } = this.view.state;
    const at = beforeLine <= doc.lines ? doc.line(beforeLine).from : doc.length;
    const breaks = /\n*$/.exec(doc.sliceString(Math.max(0, at - 2), at))?.[0].length ?? 0;
    const lead = at === 0 ? '' : '\n'.repeat(2 - breaks);
    const insert = `${lead}${markdown.trim()}\n${at < doc.length ? '\n' : ''}`;
    this.view.dispatch({ changes: { from: at, insert } });
    const [, marks = '', words = ''] = /^(\s*## )(.*?)(?: \{.*\})?$/m.exec(insert) ?? [];
    const from = at + insert.indexOf(marks) + marks.length;
    this.select(from, from + words.length);
  }

  destroy(): void {
    this.view.destroy();
  }

  private select(anchor: number, head: number): void {
    this.view.dispatch({
      selection: { anchor, head },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.view.focus();
  }
}

function rangeOf(doc: Text, place: Pick<Problem, 'line' | 'column'>): { from: number; to: number } {
  const { from, to } = doc.line(Math.max(1, Math.min(place.line, doc.lines)));
  const start = from + Math.max(0, place.column - 1);
  return { from: start < to ? start : from, to };
}

function underline(doc: Text, problem: Problem): Diagnostic {
  const { severity, cause, fix } = problem;
  return { ...rangeOf(doc, problem), severity, message: `${cause} ${fix}` };
}
