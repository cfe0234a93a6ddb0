import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../document/page.ts';
import type { Editor, EditorOptions } from '../editor/editor.ts';

interface Props extends Omit<EditorOptions, 'host' | 'label'> {
  Editor: typeof Editor;
  onReady: (editor: Editor) => void;
}

/** Give it a new `key` for each draft, so that undoing never brings back another's text. */
export function EditorPane(props: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>();
  const present = useRef(props);
  present.current = props;
  useLayoutEffect(() => {
    const made = new props.Editor({
      host: host.current as HTMLDivElement,
      text: props.text,
      label: t('editorLabel'),
      onChange: (text) => present.current.onChange(text),
      onCursor: (line) => present.current.onCursor(line),
      onPaste: (text) => present.current.onPaste(text),
    });
    props.onReady((editor.current = made));
    return () => made.destroy();
  }, []);
  useLayoutEffect(() => editor.current?.setText(props.text), [props.text]);
  return <div ref={host} class="editor" />;
}
