import './nav.css';

import type { VNode } from 'preact';

import { t } from '../shell/locale';
import { visit } from '../shell/router';

const PAGES = ['coach', 'practice', 'insights', 'puzzles', 'repertoire'] as const;

/** The links between the coach's pages. Each shows it at its top. */
export function CoachNav(): VNode {
  return (
    <nav class="coach-nav" aria-label={t('shell-coach')}>
      {PAGES.map(page => (
        <a key={page} href={`#/${page}`} aria-current={visit.value.name === page ? 'page' : undefined}>
          {t(`shell-coach-${page}`)}
        </a>
      ))}
    </nav>
  );
}
