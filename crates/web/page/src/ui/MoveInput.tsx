import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';

import { t } from '../shell/locale';
import { Form } from './fields';

const EXAMPLES: Record<string, string> = { raumschach: 'Bc2 Cc2', chaturanga: 'e3, Nf3…' };

export function MoveInput({ onMove, variant = 'chess' }: { onMove: (text: string) => unknown; variant?: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const submit = (): unknown => {
    const text = input.current?.value.trim();
    input.current?.form?.reset();
    return text && onMove(text);
  };
  const label = t('board-type-move');
  return (
    <Form class="move-input" onSubmit={submit}>
      <input ref={input} aria-label={label} placeholder={`${label}: ${EXAMPLES[variant] ?? 'e4, Nf3…'}`} autocapitalize="off" autocomplete="off" spellcheck={false} maxLength={20} />
    </Form>
  );
}
