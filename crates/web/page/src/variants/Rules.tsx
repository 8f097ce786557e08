import './rules.css';

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import { Piece } from '../board/Piece';
import { t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { Dialog } from '../ui/Dialog';
import { VARIANTS, variantTitle } from './variants';

export function Rules({ variant }: { variant: string }): VNode {
  const { rules = 0, pieces = [] } = VARIANTS.get(variant) ?? {};
  return (
    <div class="rules" data-variant={variant}>
      <ul>
        {Array.from({ length: rules }, (_, index) => (
          <li key={index}>{t(`rules-${variant}-${index + 1}`)}</li>
        ))}
      </ul>
      {pieces.map(role => (
        <p key={role}>
          <Piece color="white" role={role} />
          <span>{t(`rules-${variant}-${role}`)}</span>
        </p>
      ))}
    </div>
  );
}

/** Shows the rules over the page, so that a game or a form is not left for them. */
export function RulesButton({ variant }: { variant: string }): VNode {
  const isOpen = useSignal(false);
  const close = (): unknown => (isOpen.value = false);
  return (
    <>
      <Button class="link" onClick={() => (isOpen.value = true)}>
        {t('rules-link')}
      </Button>
      {isOpen.value && (
        <Dialog title={variantTitle(variant)} onClose={close}>
          <Rules variant={variant} />
          <Button onClick={close}>{t('shell-close')}</Button>
        </Dialog>
      )}
    </>
  );
}
