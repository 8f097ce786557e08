import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';

import { t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { Dialog, useTrial } from '../ui/Dialog';
import { Form } from '../ui/fields';
import { Problem } from '../ui/Problem';

const NAME_LETTERS = 200;
const COMMENT_LETTERS = 20_000;

interface Props {
  title: string;
  text: string;
  /** A comment, and not a name. */
  isLong?: boolean;
  onSave: (text: string) => Promise<unknown>;
  onClose: () => unknown;
}

export function TextDialog({ title, text, isLong, onSave, onClose }: Props): VNode {
  const draft = useRef({ text, isSaving: false }).current;
  const { error, attempt } = useTrial();
  const field = { 'aria-label': title, defaultValue: text, onInput: (event: { currentTarget: { value: string } }) => void (draft.text = event.currentTarget.value) };
  const save = async (): Promise<void> => {
    if (draft.isSaving) return;
    draft.isSaving = true;
    await attempt(() => onSave(draft.text).then(onClose));
    draft.isSaving = false;
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form class="stack" onSubmit={save}>
        {isLong ? <textarea rows={5} maxLength={Math.max(COMMENT_LETTERS, text.length)} {...field} /> : <input required maxLength={NAME_LETTERS} {...field} />}
        <Problem error={error} />
        <div class="row end">
          <Button onClick={onClose}>{t('shell-cancel')}</Button>
          <button class="primary">{t('repertoire-save')}</button>
        </div>
      </Form>
    </Dialog>
  );
}
