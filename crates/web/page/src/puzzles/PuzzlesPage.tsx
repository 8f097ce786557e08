// Rated puzzles. `#/puzzles/ID?theme=fork&source=made` is one of them, and `#/puzzles/themes` is the choice.

import './training.css';

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { viewOf } from '../board/chess';
import { CoachNav } from '../home/CoachNav';
import type { PuzzleOffer, PuzzleSolver } from '../messages';
import { ask, useAnswer } from '../shell/api';
import { useKeys } from '../shell/keys';
import { t } from '../shell/locale';
import { preference } from '../shell/preferences';
import { type PageProps, rename, useTitle } from '../shell/router';
import { Select } from '../ui/fields';
import { ErrorPage, Pending } from '../ui/Problem';
import { About, LastMove } from './About';
import { judge } from './judge';
import { Solve } from './Solve';
import type { Deed } from './solving';
import { Latest, Rating } from './Standing';
import { Themes } from './Themes';

/** The points above the solver's rating. */
const LEVELS = { easiest: -600, easier: -300, normal: 0, harder: 300, hardest: 600 };
const level = preference<keyof typeof LEVELS>('puzzle-level', ['normal', 'easiest', 'easier', 'harder', 'hardest']);

function routeOf(name: string, query: URLSearchParams): string {
  return `puzzles/${name}${query.size > 0 ? `?${query}` : ''}`;
}

function Offered({ offer, query, onNext }: { offer: PuzzleOffer; query: URLSearchParams; onNext: () => void }): VNode {
  const { about, exercise } = offer;
  const [solver, result] = [useSignal(offer.solver), useRef<Promise<unknown>>(null)];
  const record = (deed: Deed): void => {
    result.current ??= ask<PuzzleSolver>('puzzles/result', { id: about.id, is_solved: deed === 'solved' }).then(rated => (solver.value = rated));
  };
  // The next puzzle is picked by the new rating.
  const next = (): unknown => Promise.allSettled([result.current]).then(onNext);
  useKeys({ n: next });
  useLayoutEffect(() => rename(routeOf(about.id, query)), []);
  const [theme, source] = [query.get('theme'), query.get('source')];
  return (
    <Solve
      task={exercise}
      top={<Rating solver={solver.value} current={offer.is_rated ? about.id : undefined} />}
      heading={t('tactics-task', { side: viewOf(exercise.fen).turn })}
      about={
        <>
          <LastMove exercise={exercise} />
          {!offer.is_rated && <p class="faint">{t('tactics-unrated')}</p>}
        </>
      }
      lineName={t('review-line-better')}
      praise="tactics-solved"
      conclusion={<About about={about} exercise={exercise} />}
      leave={t('tactics-skip')}
      judge={judge}
      onDeed={record}
      onNext={next}
    >
      <div class="puzzle-foot">
        <Latest solver={solver.value} linkOf={id => `#/${routeOf(id, query)}`} />
        <div class="pairs">
          <div class="field">
            <span>{t('tactics-theme')}</span>
            <a class="button" href={`#/puzzles/themes${source ? `?source=${source}` : ''}`}>
              {theme ? t(`theme-${theme}`) : t('tactics-any-theme')}
              {source && ` · ${t('tactics-source', { source })}`}
            </a>
          </div>
          <Select
            label={t('tactics-level')}
            options={(Object.keys(LEVELS) as (keyof typeof LEVELS)[]).map(name => [name, t('tactics-level-name', { level: name })] as const)}
            value={level.value}
            onChange={name => (level.value = name)}
          />
        </div>
      </div>
    </Solve>
  );
}

function Training({ path: [id], query }: PageProps): VNode {
  const wanted = useSignal<{ id?: string; except?: string; harder_by: number; round: number }>({ id: id || undefined, harder_by: LEVELS[level.peek()], round: 0 });
  const { answer, error, isFresh } = useAnswer<PuzzleOffer>('puzzles/next', { ...wanted.value, theme: query.get('theme'), source: query.get('source') });
  const shown = useRef(0);
  if (isFresh) shown.current = wanted.value.round;
  if (error) {
    return (
      <ErrorPage error={error}>
        <a class="button primary" href="#/puzzles/themes">
          {t('tactics-themes')}
        </a>
      </ErrorPage>
    );
  }
  if (!answer) return <Pending />;
  const next = (): void => void (wanted.value = { except: answer.about.id, harder_by: LEVELS[level.peek()], round: shown.current + 1 });
  return (
    <>
      <h1 class="unseen">{t('shell-coach-puzzles')}</h1>
      <Offered key={shown.current} offer={answer} query={query} onNext={next} />
    </>
  );
}

export function PuzzlesPage({ path, query }: PageProps): VNode {
  useTitle(t('shell-coach-puzzles'));
  return (
    <>
      <CoachNav />
      {path[0] === 'themes' ? <Themes query={query} /> : <Training path={path} query={query} />}
    </>
  );
}
