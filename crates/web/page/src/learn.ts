// Lessons for someone who knows nothing yet. The server sets the tasks and judges the moves.

import { ask } from './api';
import { recall, remember } from './memory';
import type { Lesson, Progress } from './messages';
import { go, type Page } from './router';
import { arrow, Board, pieceImage } from './ui/board';
import { button, fill, h } from './ui/dom';
import { explain } from './ui/notices';
import { sound } from './ui/sound';
import { moveInput } from './ui/widgets';
import { variantCards } from './variants';

const REPLY_MILLISECONDS = 500;

export async function learnPage([name, number]: string[]): Promise<Page> {
  const lessons = await ask<Lesson[]>('lessons');
  const lesson = lessons.find(known => known.name === name);
  return lesson ? task(lesson, Number(number ?? 1), lessons[lessons.indexOf(lesson) + 1]) : contents(lessons);
}

function isSolved(lesson: Lesson, number: number): boolean {
  return recall<string[]>('solved', []).includes(`${lesson.name}/${number}`);
}

function contents(lessons: Lesson[]): Page {
  const card = (lesson: Lesson): HTMLElement => {
    const solved = lesson.tasks.filter((_, index) => isSolved(lesson, index + 1)).length;
    const stars = h('span.stars', { role: 'img', ariaLabel: `${solved} of ${lesson.tasks.length} done` }, '★'.repeat(solved), h('span', '★'.repeat(lesson.tasks.length - solved)));
    return h('a.lesson', { href: `#/learn/${lesson.name}` }, pieceImage('white', lesson.role), h('span', h('strong', lesson.title), h('span.faint', lesson.summary), stars));
  };
  const sections = [...new Set(lessons.map(lesson => lesson.section))].flatMap(section => [
    h('h2', section),
    h('div.lessons', ...lessons.filter(lesson => lesson.section === section).map(card)),
  ]);
  return { title: 'Learn', element: h('section.wide.stack', h('h1', 'Learn chess by playing'), ...sections, h('h2', 'Other games'), h('div.lessons', ...variantCards())) };
}

async function task(lesson: Lesson, number: number, following?: Lesson): Promise<Page> {
  const advance = (moves: string[]): Promise<Progress> => ask(`lessons/${lesson.name}/${number}`, moves);
  let progress = await advance([]);
  const feedback = h('p.feedback', { role: 'status' });
  const steps = h('div.steps');
  const buttons = h('div.row');
  const board = new Board(move => void attempt(move));

  function show(): void {
    const { view, last, stars, state, message, hint } = progress;
    board.show({ view, last, stars, movable: state === 'going' ? view.turn : undefined });
    board.draw([]);
    feedback.className = `feedback ${state}`;
    feedback.textContent = message;
    fill(steps, ...lesson.tasks.map((_, index) =>
      h('a', { href: `#/learn/${lesson.name}/${index + 1}`, className: isSolved(lesson, index + 1) ? 'solved' : '', ariaCurrent: index + 1 === number ? 'step' : null }, String(index + 1)),
    ));
    const [label, route] =
      number < lesson.tasks.length ? ['Next', `learn/${lesson.name}/${number + 1}`]
      : following ? [`Next: ${following.title}`, `learn/${following.name}`]
      : ['Play your first game', 'play/new?level=200'];
    const next = button(label, () => go(route), 'primary');
    fill(
      buttons,
      state === 'solved' && next,
      state === 'going' && hint && button('Hint', () => board.draw([arrow(hint, 'green')])),
      progress.moves.length > 0 && button('Try again', () => go(`learn/${lesson.name}/${number}`), state === 'failed' ? 'primary' : ''),
    );
    if (state !== 'going') buttons.querySelector('button')?.focus({ preventScroll: true });
  }

  async function attempt(move: string): Promise<void> {
    if (progress.state !== 'going') return;
    try {
      progress = await advance([...progress.moves, move]);
    } catch (error) {
      show();
      feedback.className = 'feedback failed';
      feedback.textContent = explain(error);
      return sound('refused');
    }
    if (progress.beforeReply) {
      sound('move');
      board.show(progress.beforeReply);
      board.draw([]);
      await new Promise(resolve => setTimeout(resolve, REPLY_MILLISECONDS));
    }
    if (progress.state === 'solved') remember('solved', [...new Set(recall<string[]>('solved', [])).add(`${lesson.name}/${number}`)]);
    sound(({ going: 'move', solved: 'success', failed: 'refused' } as const)[progress.state]);
    show();
  }

  show();
  const panel = h(
    'aside.panel.padded.teaching',
    h('a', { href: '#/learn' }, '‹ All lessons'),
    h('div.row', pieceImage('white', lesson.role), h('h1', lesson.title)),
    steps,
    h('p.instruction', lesson.tasks[number - 1]),
    feedback,
    buttons,
    moveInput(move => void attempt(move)),
  );
  return { title: lesson.title, element: h('div.table', h('div.stage', board.element), panel), leave: () => board.destroy() };
}
