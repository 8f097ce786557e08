// One card of today's practice.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

import { numbered, viewOf } from '../board/chess';
import type { PracticeAgenda, PracticeCard, PracticeGrade, PracticeScheduled } from '../messages';
import { playerName } from '../play/names';
import { About, AnalysisLink, LastMove } from '../puzzles/About';
import { judge } from '../puzzles/judge';
import { Solve } from '../puzzles/Solve';
import type { Deed } from '../puzzles/solving';
import { ask } from '../shell/api';
import { useKeys } from '../shell/keys';
import { say, t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { toast } from '../ui/Toasts';
import { Progress, Shares } from './Agenda';

/** A move of the repertoire that was known needs no second look. */
const DRILL_MILLISECONDS = 700;

interface Props {
  card: PracticeCard;
  agenda: PracticeAgenda;
  /** The kind, the side and the extra cards that the user has asked for. */
  wanted: object;
  onNext: () => void;
}

function Question({ card: { kind, title, lead, exercise } }: { card: PracticeCard }): VNode | null {
  if (kind === 'puzzle') return <LastMove exercise={exercise} />;
  if (exercise.played) {
    const move = numbered(exercise.played, true);
    return <p>{title ? t('practice-played-against', { move, name: playerName(title) }) : t('puzzle-task', { move })}</p>;
  }
  return (
    <>
      {title && <p>{title}</p>}
      <p class="faint">{lead.map((move, index) => numbered(move, index === 0)).join(' ')}</p>
    </>
  );
}

function Conclusion({ card: { exercise, reason, comment, game, puzzle } }: { card: PracticeCard }): VNode {
  if (puzzle) return <About about={puzzle} exercise={exercise} />;
  return (
    <>
      {exercise.played && reason.length > 0 && (
        <p>
          <b class="blunder">{numbered(exercise.played, true)}</b> {reason.map(say).join(' ')}
        </p>
      )}
      {comment && <blockquote>{comment}</blockquote>}
      {game ? <a href={`#/review/${game[0]}?ply=${game[1]}&side=${viewOf(exercise.fen).turn}`}>{t('puzzle-game')}</a> : <AnalysisLink exercise={exercise} />}
    </>
  );
}

export function Card({ card, agenda, wanted, onNext }: Props): VNode {
  const { id, answers, kind, exercise } = card;
  const [scheduled, ending] = [useSignal<PracticeScheduled>(), useSignal<'known' | 'over'>()];
  const [answer, hasHint] = [useRef<Promise<unknown>>(null), useRef(false)];
  const record = (deed: Deed): void => {
    if (deed === 'hint') return void (hasHint.current = true);
    const grade: PracticeGrade = deed !== 'solved' ? 'failed' : hasHint.current ? 'helped' : 'solved';
    if (deed !== 'wrong') ending.value = grade === 'solved' && !answer.current ? 'known' : 'over';
    answer.current ??= ask<PracticeScheduled>('practice/answer', { id, answers, grade, wanted }).then(told => (scheduled.value = told));
  };
  const next = (): unknown => Promise.allSettled([answer.current]).then(onNext);
  useKeys({ n: ending.value && next });
  useEffect(() => {
    if (ending.value !== 'known' || kind !== 'repertoire' || card.comment) return undefined;
    const timer = setTimeout(next, DRILL_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [ending.value]);
  const dismiss = (is_dismissed: boolean): Promise<void> => ask('practice/dismiss', { id, is_dismissed }).then(onNext);
  const drop = (): unknown => dismiss(true).then(() => toast(t('practice-dropped'), () => dismiss(false)));

  const [days, today] = [scheduled.value?.days ?? undefined, scheduled.value?.agenda ?? agenda];
  return (
    <Solve
      task={exercise}
      top={<Progress agenda={today} kind={kind} isNew={answers === 0} />}
      heading={t({ mistake: 'practice-to-move', repertoire: 'practice-your-move', puzzle: 'tactics-task' }[kind], { side: viewOf(exercise.fen).turn })}
      about={<Question card={card} />}
      lineName={t(kind === 'repertoire' ? 'shell-coach-repertoire' : 'review-line-better')}
      praise={{ mistake: 'puzzle-best', repertoire: 'practice-right', puzzle: 'tactics-solved' }[kind]}
      conclusion={
        <>
          <Conclusion card={card} />
          {days !== undefined && <p class="faint">{t('practice-again', { days })}</p>}
        </>
      }
      judge={judge}
      onDeed={record}
      onNext={next}
    >
      <div class="puzzle-foot">
        <Shares agenda={today} />
        <Button class="link" onClick={drop}>
          {t('practice-drop')}
        </Button>
      </div>
    </Solve>
  );
}
