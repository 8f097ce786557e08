import type { VNode } from 'preact';

import { t } from '../shell/locale';
import { Button } from '../ui/buttons';

import './search.css';

/** How far a long job has come, and the way to stop it. */
export function Running({ label, running }: { label: string; running?: { share: number; stop: () => void } }): VNode | null {
  if (!running) return null;
  return (
    <div class="running">
      <span class="faint">{label}</span>
      <progress aria-label={label} value={running.share} />
      <Button onClick={running.stop}>{t('games-stop')}</Button>
    </div>
  );
}
