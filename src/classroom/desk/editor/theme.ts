import { EditorView } from '@codemirror/view';

function wavy(colour: string): Record<string, string> {
  return {
    backgroundImage: 'none',
    textDecoration: `underline wavy var(${colour}) 1.5px`,
    textDecorationSkipInk: 'none',
    textUnderlineOffset: '4px',
  };
}

/** The page's tokens reach into the shadow root, so light and dark come with them. */
export const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '1rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font)', lineHeight: '1.6' },
  '.cm-content': { padding: '0.75rem 0', caretColor: 'var(--ink) !important' },
  '.cm-line': { padding: '0 0.75rem' },
  '.cm-gutters': {
    border: 'none !important',
    backgroundColor: 'var(--well) !important',
    color: 'var(--ink-soft) !important',
  },
  '.cm-lineNumbers .cm-gutterElement': { padding: '0.2rem 0.4rem 0', fontSize: '0.75rem' },
  '.title': { fontSize: '1.25rem', fontWeight: '800' },
  '.asking': { color: 'var(--action)', fontWeight: '700' },
  '.key': { color: 'var(--right)', fontWeight: '700' },
  '.aside': { color: 'var(--ink-soft)' },
  '.box': {
    padding: '0.1rem',
    borderRadius: '0.3rem',
    backgroundColor: 'var(--well)',
    fontFamily: 'var(--font-code)',
    cursor: 'pointer',
  },
  '.key .box': { backgroundColor: 'var(--right-wash)' },
  '.cm-lintRange.cm-lintRange-error': wavy('--wrong'),
  '.cm-lintRange.cm-lintRange-warning': wavy('--gold-ink'),
  '.cm-tooltip': {
    maxWidth: 'min(26rem, 90vw)',
    border: '2px solid var(--edge) !important',
    borderRadius: 'var(--radius-small)',
    backgroundColor: 'var(--card) !important',
  },
});
