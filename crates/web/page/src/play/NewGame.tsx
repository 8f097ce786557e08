// The form for a new game.

import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

import { Piece } from '../board/Piece';
import type { Lobby, Terms } from '../messages';
import { ask } from '../shell/api';
import { t } from '../shell/locale';
import { useReceiver } from '../shell/receiving';
import { visit } from '../shell/router';
import { Field, Form, Segments, Select, Toggle } from '../ui/fields';
import { Problem } from '../ui/Problem';
import { RulesButton } from '../variants/Rules';
import { VARIANTS, variantTitle } from '../variants/variants';
import { begin } from './begin';
import { Level } from './Level';

const CLOCKS = ['', '3+2', '5+3', '10+5', '30+20'];
const ODDS = ['pawn', 'pawn-and-move', 'knight', 'rook', 'queen'];
const CONTEMPTS = { best: 0, avoid: 50, seek: -50 };
/** Only a file's first game is played from. */
const MOST_START_BYTES = 200_000;

interface Part {
  terms: Terms;
  change: (some: Partial<Terms>) => void;
}

function Text({ terms, change, field, label, example }: Part & { field: 'name' | 'secondName' | 'clock'; label: string; example: string }): VNode {
  return (
    <Field label={label}>
      <input value={terms[field]} placeholder={example} spellcheck={false} maxLength={60} onInput={event => change({ [field]: event.currentTarget.value })} />
    </Field>
  );
}

function Flag({ terms, change, field }: Part & { field: 'coach' | 'evaluation' | 'ponder' | 'paced' | 'adaptive' | 'resigns' }): VNode {
  return <Toggle label={t(`setup-${field}`)} checked={terms[field]} onChange={isOn => change({ [field]: isOn })} />;
}

/** Once the person has a rating, an adaptive level is not theirs to set. */
function Opponent({ lobby: { levels, rating }, ...part }: Part & { lobby: Lobby }): VNode {
  const { terms, change } = part;
  return (
    <>
      {terms.adaptive && rating ? (
        <p>{t('rating-yours', { rating: `${rating.rating}`, count: rating.games })}</p>
      ) : (
        <Level range={levels} level={terms.level} onChange={level => change({ level })} />
      )}
      <Flag {...part} field="adaptive" />
      {terms.adaptive && !rating && <p class="faint">{t('rating-guess')}</p>}
    </>
  );
}

function MoreOptions(part: Part): VNode {
  const { terms, change } = part;
  const isPair = terms.colour === 'both';
  // It is usually Ferz that gives them.
  const giveOdds = (odds: string): void => change({ odds, colour: !odds || isPair ? terms.colour : odds === 'pawn-and-move' ? 'white' : 'black' });
  const odds = [['', t('setup-odds-none')] as const, ...ODDS.map(name => [name, t(`setup-odds-${name}`)] as const)];
  const contempts = Object.entries(CONTEMPTS).map(([name, contempt]) => [`${contempt}`, t(`setup-draws-${name}`)] as const);
  return (
    <div class="stack">
      <Field label={t('setup-start')}>
        <textarea value={terms.start} spellcheck={false} onInput={event => change({ start: event.currentTarget.value })} />
      </Field>
      <div class="pairs">
        <Text {...part} field="name" label={t(isPair ? 'setup-white-name' : 'setup-name')} example={t(isPair ? 'word-white' : 'shell-you')} />
        {isPair && <Text {...part} field="secondName" label={t('setup-black-name')} example={t('word-black')} />}
        <Text {...part} field="clock" label={t('setup-own-clock')} example="15+10, 40/90, 30s+1" />
        <Select label={t('setup-odds')} options={odds} value={terms.odds} disabled={terms.variant !== 'chess'} onChange={giveOdds} />
        {!isPair && <Select label={t('setup-draws')} options={contempts} value={`${terms.contempt}`} onChange={contempt => change({ contempt: Number(contempt) })} />}
      </div>
      {!isPair && <Flag {...part} field="paced" />}
      {!isPair && <Flag {...part} field="resigns" />}
      {!isPair && <Flag {...part} field="ponder" />}
    </div>
  );
}

/** An adaptive level is a rating, and so neither the random mover nor full strength. */
function withRatedLevel(terms: Terms, { levels: [weakest, strongest] }: Lobby): Terms {
  const nearest = terms.level === 'random' ? weakest : terms.level === 'full' && strongest;
  return terms.adaptive && nearest ? { ...terms, level: `${nearest}` } : terms;
}

export function NewGame({ lobby, first }: { lobby: Lobby; first: Terms }): VNode {
  const chosen = useSignal({ ...first, contempt: Math.sign(first.contempt) * CONTEMPTS.avoid });
  const problem = useSignal<unknown>(lobby.trouble);
  const [showsMore, setShowsMore] = useState(first.start !== '' || first.odds !== '' || !CLOCKS.includes(first.clock));
  const page = useRef(visit.peek());
  const terms = chosen.value;
  const change = (some: Partial<Terms>): void => {
    chosen.value = withRatedLevel({ ...chosen.value, ...some }, lobby);
    problem.value = lobby.trouble;
  };
  const part = { terms, change };

  useReceiver(async content => {
    change({ start: (await content.slice(0, MOST_START_BYTES).text()).trim() });
    setShowsMore(true);
  });
  // The server tries the terms first, so that a mistake is shown beside the form and nothing typed is lost.
  const submit = (): Promise<unknown> =>
    ask<null>('terms', terms).then(
      // A double click, or a slow answer, must not begin a game after this page has gone.
      () => visit.peek() === page.current && begin(terms),
      (error: unknown) => (problem.value = error),
    );

  const sides: [string, ComponentChildren][] = [
    ...(['white', 'black'] as const).map((color): [string, ComponentChildren] => [color, [<Piece color={color} role="king" />, t(`word-${color}`)]]),
    ['random', t('setup-either')],
    ['both', t('setup-two-people')],
  ];
  const variants = ['chess', ...VARIANTS.keys()].map(name => [name, variantTitle(name)] as const);
  return (
    <Form class="card setup" onSubmit={submit}>
      <div class="row">
        <h1>{t('shell-new-game')}</h1>
        {VARIANTS.has(terms.variant) && <RulesButton variant={terms.variant} />}
        <Select bare label={t('setup-variant')} options={variants} value={terms.variant} onChange={variant => change({ variant, odds: '' })} />
      </div>
      <Segments label={t('setup-play-as')} options={sides} value={terms.colour} onChange={colour => change({ colour })} />
      {terms.colour !== 'both' && <Opponent {...part} lobby={lobby} />}
      <Segments label={t('setup-clock')} options={CLOCKS.map(clock => [clock, clock || t('setup-no-clock')])} value={terms.clock} onChange={clock => change({ clock })} />
      <Flag {...part} field="coach" />
      <Flag {...part} field="evaluation" />
      <details open={showsMore} onToggle={event => setShowsMore(event.currentTarget.open)}>
        <summary>{t('setup-more')}</summary>
        <MoreOptions {...part} />
      </details>
      <div class="stack submit">
        <Problem error={problem.value} />
        <button class="primary">{t('setup-play')}</button>
      </div>
      <p class="faint">
        {t('setup-new-to-chess')} <a href="#/learn">{t('setup-learn-first')}</a>
      </p>
    </Form>
  );
}
