import type { JSX } from 'preact';

interface Props {
  label: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ label, accept, multiple, onFiles }: Props): JSX.Element {
  return (
    <label class="button quiet file-button">
      {label}
      <input
        type="file"
        class="unseen"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          // Otherwise the same file could not be chosen again.
          input.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
