import type { JSX } from 'preact';
import { t } from '../../../document/page.ts';
import { library } from '../../../play/assignments/library.ts';
import { download } from '../../../document/download.ts';
import { FileButton } from '../../../ui/FileButton.tsx';
import { drawer } from '../device.ts';
import { asBankText, titleOf } from '../title.ts';
import type { Drafts } from '../use-drafts.ts';
import type { Material } from './convert.ts';

interface Props {
  drafts: Drafts;
  onMaterial: (material: Material) => void;
}

export function DraftBar({ drafts, onMaterial }: Props): JSX.Element {
  const { all, open } = drafts;
  const save = async (): Promise<void> => {
    const bankText = asBankText(open);
    // Reading only the name is quick, and the work must get out even if that fails.
    const { name } = await library.read({ ...bankText, text: '' }).catch(() => bankText);
    download(name, 'md', open.text);
    if (!open.name) drafts.name(open.id, name);
  };
  const remove = (): void => {
    if (confirm(t('deleteSure', { title: titleOf(open) || t('untitled') }))) drafts.remove(open);
  };

  return (
    <div class="draft-bar">
      <div class="which-draft">
        <select
          aria-label={t('myQuizzes')}
          value={open.id}
          onChange={({ currentTarget: { selectedIndex } }) =>
            drafts.put(all[selectedIndex] ?? open)
          }
        >
          {all.map((draft) => (
            <option key={draft.id} value={draft.id}>
              {titleOf(draft) || t('untitled')}
            </option>
          ))}
        </select>
        <button type="button" class="plain" onClick={() => void save()}>
          {t('downloadDraft')}
        </button>
        <button type="button" class="plain" onClick={remove}>
          {t('deleteDraft')}
        </button>
      </div>
      <div class="buttons">
        <button type="button" class="button quiet" onClick={() => drafts.add()}>
          {t('newQuiz')}
        </button>
        <button type="button" class="button quiet" onClick={() => onMaterial('')}>
          {t('pasteRows')}
        </button>
        <FileButton label={t('openFile')} multiple onFiles={onMaterial} />
      </div>
      {drawer.isSaving && <p class="caption">{t('savesItself')}</p>}
    </div>
  );
}
