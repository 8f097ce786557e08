// Has a game reviewed, and shows the report.

import { Channel } from './api';
import { recall } from './memory';
import type { ReviewNews, ReviewRequest } from './messages';
import type { Page } from './router';
import { fill, h } from './ui/dom';

/** `#/review/7` for a stored game, or `#/review` for the one on the analysis board. */
export function reviewPage([id]: string[]): Page {
  const progress = h('progress', { max: 1, value: 0, ariaLabel: 'Progress of the review' });
  const status = h('section.card.narrow', h('h1', 'Reviewing the game…'), progress);
  const element = h('div.review', status);

  const hear = (news: ReviewNews): void => {
    if ('done' in news) return void (progress.value = news.done);
    channel.close();
    const frame = h('iframe', { title: 'Review', onload: () => frame.focus() });
    frame.src = news.report;
    fill(element, frame, h('p', h('a', { href: news.report, download: 'review.html' }, 'Download this report')));
  };
  const channel = new Channel<ReviewRequest, ReviewNews>('review', hear, reason => fill(status, h('p.problem', { role: 'alert' }, reason)));
  channel.send(id ? { game: Number(id) } : { pgn: recall('review', '') });
  return { title: 'Review', element, leave: () => channel.close() };
}
