// The games behind a figure. Each opens its review at the move that counted.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import { playersText, shownDate, shownResult } from '../games/text';
import type { Evidence, EvidencePage } from '../messages';
import { percent } from '../review/verdicts';
import { useAnswer } from '../shell/api';
import { say, t } from '../shell/locale';
import { rename, useTitle } from '../shell/router';
import { Button } from '../ui/buttons';
import { Pending } from '../ui/Problem';

import '../games/games.css';

function Game({ game }: { game: Evidence }): VNode {
  const { id, ply, side, date, opening, accuracy, errors, result } = game;
  const outcome = { '1-0': side === 'white' ? 'wins' : 'losses', '0-1': side === 'black' ? 'wins' : 'losses' }[result] ?? 'draws';
  return (
    <li>
      <a class="summary" href={`#/review/${id}?ply=${ply ?? 0}&side=${side}`}>
        <strong>{playersText(game)}</strong>
        <span class="faint">{[shownDate(date), opening].filter(Boolean).join(' · ')}</span>
      </a>
      <span class={`result ${outcome}`}>{shownResult(result)}</span>
      <span class="faint facts">{t('insights-errors', { count: errors })} · {t('review-accuracy')} {percent(accuracy)}</span>
    </li>
  );
}

export function EvidenceList({ topic, selection, start }: { topic: string; selection: string; start: number }): VNode {
  const wanted = useSignal(start);
  const route = (page: number): string => `insights/games?${selection}&topic=${encodeURIComponent(topic)}&page=${page}`;
  const { answer, error } = useAnswer<EvidencePage>(route(wanted.value));
  useTitle(answer ? say(answer.title) : t('shell-coach-insights'));
  if (!answer) return <Pending error={error} />;
  const { title, total, page, pages, games } = answer;
  const turn = (label: string, to: number): VNode => (
    <Button repeats disabled={to < 0 || to >= pages} onClick={() => rename(route((wanted.value = to)))}>{label}</Button>
  );
  return (
    <section class="card wide evidence">
      <div class="row">
        <h1 class="grow">{say(title)}</h1>
        <a class="button" href={`#/insights?${selection}`}>{t('home-all-insights')}</a>
      </div>
      <ul class="games">{games.map(game => <Game key={game.id} game={game} />)}</ul>
      <div class="row">
        <span class="faint grow">{t('games-count', { count: total })}</span>
        {pages > 1 && [turn(t('insights-newer'), page - 1), turn(t('insights-older'), page + 1)]}
      </div>
    </section>
  );
}
