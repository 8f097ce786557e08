import './play.css';

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

import type { PageProps } from '../shell/router';
import { ErrorPage } from '../ui/Problem';
import { begunTerms } from './begin';
import { GamePage } from './GamePage';
import { Home } from './Home';

/** `#/play` is the form, `#/play/start` a game that has no move yet, and `#/play/7` a stored one. */
export function PlayPage({ path: [id = ''], query }: PageProps): VNode {
  const [terms] = useState(() => id === 'start' && begunTerms());
  if (terms) return <GamePage opening={{ start: terms }} />;
  if (['', 'new', 'start'].includes(id)) return <Home query={query} />;
  return /^\d{1,15}$/.test(id) ? <GamePage opening={{ resume: Number(id) }} /> : <ErrorPage error={{ id: 'shell-no-such-page', args: {} }} />;
}
