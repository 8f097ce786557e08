import type { VNode } from 'preact';

import { t } from '../shell/locale';

const STEP = 100;
/** Each from its rating on lichess up. */
const NAMES = Object.entries({ first: 0, beginner: 600, casual: 1200, club: 1600, strong: 2000, master: 2400, beyond: 2700 });

/** One step below the weakest rating is the random mover, and one above the strongest is full strength. */
export function Level({ range, level, onChange }: { range: [number, number]; level: string; onChange: (level: string) => void }): VNode {
  const [min, max] = [range[0] - STEP, range[1] + STEP];
  const rating = level === 'random' ? min : level === 'full' ? max : Number(level);
  const name = NAMES.findLast(([, from]) => rating >= from)?.[0] ?? 'first';
  const text = rating === min || rating === max ? t(`setup-level-${level}`) : `${level}, ${t(`setup-level-${name}`)}`;
  const slide = (to: number): void => onChange(to === min ? 'random' : to === max ? 'full' : `${to}`);
  return (
    <fieldset>
      <legend>{t('setup-level-is', { level: text })}</legend>
      <input type="range" aria-label={t('setup-level')} aria-valuetext={text} min={min} max={max} step={STEP} value={rating} onInput={event => slide(event.currentTarget.valueAsNumber)} />
    </fieldset>
  );
}
