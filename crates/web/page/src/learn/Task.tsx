import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';

import { Board } from '../board/Board';
import { arrow } from '../board/chess';
import { Piece } from '../board/Piece';
import type { LessonView } from '../messages';
import { useKeys } from '../shell/keys';
import { say, t } from '../shell/locale';
import { go, useTitle } from '../shell/router';
import { Button } from '../ui/buttons';
import { classes } from '../ui/dom';
import { MoveInput } from '../ui/MoveInput';
import { Pending, Problem } from '../ui/Problem';
import { Table } from '../ui/Table';
import { Attempt } from './attempt';
import { afterCourse } from './Contents';

interface Props {
  lesson: LessonView;
  number: number;
  following?: LessonView;
  onSolved: () => void;
}

/** The label and the address of what comes after this task. */
function onward({ lesson, number, following }: Props): [string, string] {
  if (number < lesson.tasks.length) return [t('learn-next'), `learn/${lesson.name}/${number + 1}`];
  if (following) return [t('learn-next-lesson', { lesson: following.title }), `learn/${following.name}`];
  return afterCourse(lesson.course);
}

function Steps({ lesson, number }: Props): VNode {
  return (
    <nav class="steps" aria-label={t('learn-tasks')}>
      {lesson.tasks.map(({ solved }, index) => (
        <a
          key={index}
          href={`#/learn/${lesson.name}/${index + 1}`}
          class={classes(solved && 'solved')}
          aria-label={t(solved ? 'learn-task-solved' : 'learn-task', { number: index + 1 })}
          aria-current={index + 1 === number ? 'step' : undefined}
        >
          {index + 1}
          {solved && ' ★'}
        </a>
      ))}
    </nav>
  );
}

export function Task(props: Props): VNode {
  const { lesson, number, onSolved } = props;
  const attempt = useMemo(() => new Attempt(`lessons/${lesson.name}/${number}`), []);
  const buttons = useRef<HTMLDivElement>(null);
  const feedback = useRef<HTMLParagraphElement>(null);
  const [view, pause, hint] = [attempt.view.value, attempt.pause.value, attempt.hint.value];
  const hasMoved = Boolean(view?.moves.length);
  useTitle(say(lesson.title));
  useKeys({ h: () => attempt.askForHint(), u: () => attempt.keep(-1) });
  useEffect(() => {
    if (view?.standing === 'solved') onSolved();
    if (view && view.standing !== 'going') buttons.current?.querySelector('button')?.focus();
  }, [view?.standing]);
  // Large text can push the answer out of sight.
  useEffect(() => void ((hint ?? view?.refusal) && feedback.current?.scrollIntoView({ block: 'nearest' })), [hint, view]);
  if (!view) return <Pending error={attempt.error.value} />;

  const { standing, refusal, culprit } = view;
  const scene = pause ?? view.scene;
  const marks = Object.fromEntries([...scene.stars.map(star => [star, 'star'] as const), ...(culprit && !hint ? [[culprit, 'culprit'] as const] : [])]);
  const said = hint?.message ?? refusal ?? (pause && standing === 'going' ? null : view.message);
  // Black's move gets an arrow where the task is about it: before the pupil's first move, and against a wrong one.
  const blacks = !pause && view.beforeReply && (!hasMoved || standing === 'failed') && scene.last;
  const shapes = hint && !pause ? [arrow(hint.step, 'green')] : blacks ? [arrow(blacks, standing === 'failed' ? 'red' : 'paleBlue')] : [];
  const [label, route] = onward(props);
  const play = (move: string): Promise<void> => attempt.play(move);
  const canTakeBack = standing !== 'solved' && view.moves.length > 1;
  const instruction = lesson.tasks[number - 1]?.instruction;
  return (
    <Table
      class="padded lesson"
      stage={<Board view={scene.view} last={scene.last} orientation="white" movable={standing === 'going' && !pause ? 'white' : undefined} onMove={play} marks={marks} shapes={shapes} />}
    >
      <div class="lesson-heading">
        <Piece color="white" role={lesson.role} />
        <h1>{say(lesson.title)}</h1>
      </div>
      <p class="instruction">
        {instruction && say(instruction)}
        {scene.stars.length > 0 && <span class="unseen"> {t('learn-stars-at', { squares: scene.stars.join(', ') })}</span>}
      </p>
      <p ref={feedback} class={classes('feedback', !hint && (refusal ? 'failed' : standing))} role="status">
        {said && say(said)}
      </p>
      <div class="row" ref={buttons}>
        {standing === 'solved' && (
          <Button class="primary" onClick={() => go(route)}>
            {label}
          </Button>
        )}
        {standing === 'going' && <Button onClick={() => attempt.askForHint()}>{t('learn-hint')}</Button>}
        {canTakeBack && (
          <Button class={classes(standing === 'failed' && 'primary')} onClick={() => attempt.keep(-1)}>
            {t('learn-take-back')}
          </Button>
        )}
        {hasMoved && (
          <Button class={classes(standing === 'failed' && !canTakeBack && 'primary')} onClick={() => attempt.keep(0)}>
            {t('learn-again')}
          </Button>
        )}
      </div>
      <Problem error={attempt.error.value ?? view.trouble} />
      <Steps {...props} />
      <MoveInput onMove={play} />
      <a href={`#/learn?course=${lesson.course}`}>‹ {t('learn-all-lessons')}</a>
    </Table>
  );
}
