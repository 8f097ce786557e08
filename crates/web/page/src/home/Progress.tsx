import type { VNode } from 'preact';

import { say, t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { Problem } from '../ui/Problem';
import { order, work } from './work';

/** What the last sync brought, or how far it is. */
export function SyncProgress(): VNode {
  const { is_running: isRunning = false, reports = [] } = work.value?.sync ?? {};
  return (
    <div class="stack work">
      {isRunning && (
        <div class="row">
          <span class="grow">{t('home-fetching')}</span>
          <Button onClick={() => order({ order: 'stop_sync' })}>{t('home-stop')}</Button>
          <progress aria-label={t('home-fetching')} />
        </div>
      )}
      {reports.flatMap(({ sentences, error }, index) => [
        sentences.length > 0 && <p key={index} class="faint" role={isRunning ? undefined : 'status'}>{sentences.map(say).join(' ')}</p>,
        <Problem key={`error ${index}`} error={error} />,
      ])}
    </div>
  );
}

/** How far the reviews are, if any game waits. */
export function ReviewProgress({ waiting }: { waiting: number }): VNode | null {
  const review = work.value?.review;
  if (review?.error) return <Problem error={review.error} />;
  if (!review || !(review.is_paused ? waiting > 0 : review.is_running && review.left > 0)) return null;
  const text = review.is_paused ? t('home-paused') : review.is_yielding ? t('home-yielding') : t('home-reviewing', { count: review.left });
  return (
    <div class="row">
      <span class="grow">{text}</span>
      <Button onClick={() => order({ order: review.is_paused ? 'resume' : 'pause' })}>{t(review.is_paused ? 'home-resume' : 'home-pause')}</Button>
      <progress max={Math.max(1, review.done + review.left)} value={review.done} aria-label={text} />
    </div>
  );
}
