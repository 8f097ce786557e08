// What people of a chosen rating play in the position.

import './people.css';

import type { VNode } from 'preact';

import type { PeopleQuestion, PeoplesMove } from '../messages';
import { useAnswer } from '../shell/api';
import { language, t } from '../shell/locale';
import { preference } from '../shell/preferences';
import { Button } from '../ui/buttons';
import { Select } from '../ui/fields';
import { Problem } from '../ui/Problem';
import type { Session } from './session';

const USUAL_RATING = '1400';
const RATINGS = Array.from({ length: 11 }, (_, index) => `${600 + 200 * index}`);
const rating = preference('people', [USUAL_RATING, ...RATINGS]);

export function People({ session }: { session: Session }): VNode {
  const here = session.here.value;
  const question: PeopleQuestion | undefined = here && { path: here.path, rating: Number(rating.value) };
  const { answer: moves, error, isFresh } = useAnswer<PeoplesMove[]>(question && 'people', question);
  return (
    <div class="people" aria-busy={!isFresh}>
      <Select label={t('people-rating')} options={RATINGS.map(choice => [choice, choice] as const)} value={rating.value} onChange={choice => (rating.value = choice)} />
      {isFresh && <Problem error={error} />}
      {moves?.map(({ move, probability }) => (
        <Button key={move.uci} class="continuation" onClick={() => isFresh && session.play([move.uci], here?.key)}>
          <span>{move.san}</span>
          <span class="faint">{probability.toLocaleString(language.value, { style: 'percent' })}</span>
          <span class="chance" style={{ width: `${100 * probability}%` }} />
        </Button>
      ))}
      {moves && <p class="faint">{t(moves.length === 0 ? 'people-none' : 'people-note')}</p>}
    </div>
  );
}
