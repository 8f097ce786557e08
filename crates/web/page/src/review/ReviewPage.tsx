// `#/review/7` for a stored game, `#/review/board/7` for an analysis board, and `#/review` for the latest board.
// `/puzzles` after either of the first two gives one side's mistakes as puzzles.

import type { VNode } from 'preact';

import type { Color, GameReport, ReviewSubject } from '../messages';
import { StoredPuzzles } from '../puzzles/StoredPuzzles';
import { ask } from '../shell/api';
import { t } from '../shell/locale';
import { type PageProps, rename } from '../shell/router';
import { Button } from '../ui/buttons';
import { download } from '../ui/dom';
import { ErrorPage } from '../ui/Problem';
import { Awaited } from './Awaited';
import { type Place, Review } from './Review';

function routeOf(subject: ReviewSubject): string {
  return 'game' in subject ? `review/${subject.game}` : `review/board/${subject.board}`;
}

function AppReview({ subject, report, start }: { subject: ReviewSubject; report: GameReport; start: Partial<Place> }): VNode {
  const route = routeOf(subject);
  const save = async (side: Color): Promise<void> => download('review.html', await ask<string>('review/file', { subject, side }), 'text/html');
  const puzzles = ({ side }: Place): VNode | false =>
    report.heading[side].mistake + report.heading[side].blunder > 0 && (
      <a class="button primary" href={`#/${route}/puzzles?side=${side}`}>
        {t('review-practise', { side })}
      </a>
    );
  const links = ({ ply, side }: Place): VNode => (
    <>
      <a class="button" href={'game' in subject ? `#/analysis/${subject.game}?ply=${ply}&side=${side}` : `#/analysis?board=${subject.board}&ply=${ply}`}>
        {t('review-analyse')}
      </a>
      <Button onClick={() => save(side)}>{t('review-download')}</Button>
    </>
  );
  return <Review report={report} start={start} onRest={({ ply, side }) => rename(`${route}?ply=${ply}&side=${side}`)} action={puzzles} links={links} />;
}

export function ReviewPage({ path, query }: PageProps): VNode {
  const [isKnown, board, id, isPuzzles] = /^(?:(board\/)?(\d{1,15})(\/puzzles)?)?\/?$/.exec(path.join('/')) ?? [];
  if (isKnown === undefined) return <ErrorPage error={{ id: 'shell-no-such-page', args: {} }} />;
  const subject = id === undefined ? null : board ? { board: Number(id) } : { game: Number(id) };
  const side = (['white', 'black'] as const).find(side => side === query.get('side'));
  if (!isPuzzles) {
    return (
      <Awaited request={{ subject, puzzles: null }} title={t('review-working')}>
        {result => 'review' in result && <AppReview {...result.review} start={{ ply: Number(query.get('ply')), side }} />}
      </Awaited>
    );
  }
  const solver = side ?? 'white';
  return (
    <Awaited request={{ subject, puzzles: solver }} title={t('puzzle-working')}>
      {result => 'puzzles' in result && subject !== null && <StoredPuzzles {...result.puzzles} route={routeOf(subject)} side={solver} start={Number(query.get('puzzle'))} />}
    </Awaited>
  );
}
