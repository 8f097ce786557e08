// How far today's practice has come.

import type { VNode } from 'preact';

import type { CardKind, PracticeAgenda } from '../messages';
import { t } from '../shell/locale';

export function Progress({ agenda: { left, done }, kind, isNew }: { agenda: PracticeAgenda; kind: CardKind; isNew: boolean }): VNode {
  return (
    <div class="practice-progress">
      <p>
        <strong>{t('practice-card', { kind })}</strong>
        {isNew && <small>{t('practice-new')}</small>}
        <span class="faint">{t('practice-left', { left })}</span>
      </p>
      <progress value={done} max={Math.max(1, done + left)} aria-label={t('practice-title')} />
    </div>
  );
}

/** Each kind links to the practice of it alone. */
export function Shares({ agenda: { shares } }: { agenda: PracticeAgenda }): VNode {
  return (
    <table class="practice-shares">
      <thead>
        <tr>
          <td>{shares.length === 1 && <a href="#/practice">{t('practice-all')}</a>}</td>
          {['due', 'new', 'done'].map(column => (
            <th key={column} scope="col">
              {t('practice-column', { column })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shares.map(share => (
          <tr key={share.kind}>
            <th scope="row">
              <a href={`#/practice?kind=${share.kind}`}>{t('practice-kind', { kind: share.kind })}</a>
            </th>
            {[share.due, share.new, share.done].map((count, column) => (
              <td key={column} class={count ? '' : 'faint'}>
                {count}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
