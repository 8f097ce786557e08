// What puzzles there are, and how the solver fares in each theme.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import type { PuzzleOverview, PuzzleThemeCount } from '../messages';
import { useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { rename } from '../shell/router';
import { Segments } from '../ui/fields';
import { Pending } from '../ui/Problem';
import { AddPuzzles } from './AddPuzzles';
import { Rating } from './Standing';

const GROUPS = ['motif', 'mate', 'phase', 'length', 'goal', 'origin'] as const;
const ALL = 'all';

function linkOf(source: string, theme?: string): string {
  const query = new URLSearchParams({ ...(theme && { theme }), ...(source !== ALL && { source }) });
  return query.size > 0 ? `#/puzzles?${query}` : '#/puzzles';
}

function Theme({ count: { theme, puzzles, attempted, solved }, source }: { count: PuzzleThemeCount; source: string }): VNode {
  return (
    <a href={linkOf(source, theme)}>
      <strong>{t(`theme-${theme}`)}</strong>
      <span class="faint">{t('tactics-count', { count: puzzles })}</span>
      {attempted > 0 && (
        <>
          <span class="faint">{t('tactics-solved-of', { solved, attempted })}</span>
          <i class="solved-share" style={{ '--share': solved / attempted }} />
        </>
      )}
    </a>
  );
}

export function Themes({ query }: { query: URLSearchParams }): VNode {
  const source = useSignal(query.get('source') ?? ALL);
  const filter = (): string => (source.value === ALL ? '' : `?${new URLSearchParams({ source: source.value })}`);
  const { answer, error, refresh } = useAnswer<PuzzleOverview>(`puzzles/overview${filter()}`);
  if (!answer) return <Pending error={error} />;
  const { catalogue, solver } = answer;
  const choose = (chosen: string): void => {
    source.value = chosen;
    rename(`puzzles/themes${filter()}`);
  };
  const total = catalogue.sources.reduce((sum, [, count]) => sum + count, 0);
  const sources = [[ALL, total] as const, ...catalogue.sources].map(([name, count]) => {
    const label = (
      <span>
        {t('tactics-source', { source: name })} <small class="faint">{t('tactics-number', { count })}</small>
      </span>
    );
    return [name as string, label] as const;
  });
  return (
    <div class="puzzle-themes wide stack">
      <section class="card">
        <div class="row">
          <div class="grow">
            <h1>{t('tactics-themes')}</h1>
            {solver.attempted > 0 && <p class="faint">{t('tactics-solved-of', { solved: solver.solved, attempted: solver.attempted })}</p>}
          </div>
          <Rating solver={solver} />
          <a class="button primary" href={linkOf(source.value)}>
            {t('tactics-any-theme')}
          </a>
        </div>
        {catalogue.sources.length > 1 && <Segments label={t('tactics-sources')} options={sources} value={source.value} onChange={choose} />}
      </section>
      {GROUPS.map(group => {
        const themes = catalogue.themes.filter(count => count.group === group);
        if (group === 'motif') themes.sort((one, other) => other.puzzles - one.puzzles);
        return (
          themes.length > 0 && (
            <section key={group} class="card">
              <h2>{t('tactics-group', { group })}</h2>
              <div class="theme-list">
                {themes.map(count => (
                  <Theme key={count.theme} count={count} source={source.value} />
                ))}
              </div>
            </section>
          )
        );
      })}
      <AddPuzzles onChange={refresh} />
    </div>
  );
}
