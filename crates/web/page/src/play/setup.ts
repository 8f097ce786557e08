// The form for a new game.

import { ask } from '../api';
import { recall, remember } from '../memory';
import type { Lobby, Terms } from '../messages';
import { go, type Page } from '../router';
import { pieceImage } from '../ui/board';
import { type Child, counted, form, h, select, toggle } from '../ui/dom';
import { VARIANTS } from '../variants';

const USUAL: Terms = {
  level: '800',
  colour: 'white',
  clock: '',
  variant: 'chess',
  odds: '',
  name: '',
  secondName: '',
  start: '',
  contempt: 0,
  seed: 0,
  coach: false,
  evaluation: false,
  ponder: false,
  paced: true,
};
const LEVEL_STEP = 100;
/** Each from its rating up. */
const LEVEL_NAMES: [number, string][] = [
  [0, 'first games'],
  [500, 'beginner'],
  [1000, 'casual player'],
  [1400, 'club player'],
  [1800, 'strong club player'],
  [2200, 'master'],
  [2600, 'beyond most masters'],
];
const CLOCKS: [string, string][] = [['', 'None'], ['3m+2', '3+2'], ['5m+3', '5+3'], ['10m+5', '10+5'], ['30m+20', '30+20']];
const ODDS: [string, string][] = [['', 'No odds'], ['pawn', 'White gives a pawn'], ['pawn-and-move', 'Black gives a pawn'], ['knight', 'White gives a knight'], ['rook', 'White gives a rook'], ['queen', 'White gives the queen']];
const CONTEMPTS: [string, string][] = [['0', 'Plays the best move'], ['50', 'Avoids draws'], ['-50', 'Plays for a draw']];

export function lastTerms(): Terms {
  return { ...USUAL, ...recall('terms', {}) };
}

export function begin(terms: Terms): void {
  remember('terms', { ...terms, seed: Math.floor(Math.random() * 2 ** 32) });
  go('play/start');
}

function segments(name: string, options: [string, ...Child[]][], chosen: string, change: (value: string) => void): HTMLElement {
  const segment = ([value, ...label]: [string, ...Child[]]): HTMLElement =>
    h('label', h('input', { type: 'radio', name, value, checked: value === chosen, onchange: () => change(value) }), ...label);
  return h('div.segments', ...options.map(segment));
}

/** One step below the weakest rating is the random mover, and one above the strongest is full strength. */
function levelPicker([weakest, strongest]: [number, number], terms: Terms): HTMLElement {
  const [min, max] = [weakest - LEVEL_STEP, strongest + LEVEL_STEP];
  const value = { random: min, full: max }[terms.level] ?? terms.level;
  const slider = h('input', { type: 'range', ariaLabel: 'Level', min: `${min}`, max: `${max}`, step: `${LEVEL_STEP}`, value: `${value}` });
  const legend = h('legend');
  const show = (): void => {
    const rating = slider.valueAsNumber;
    const name = LEVEL_NAMES.findLast(([from]) => rating >= from)?.[1] ?? '';
    terms.level = rating === min ? 'random' : rating === max ? 'full' : slider.value;
    slider.ariaValueText = rating === min ? 'random moves' : rating === max ? 'full strength' : `${rating}, ${name}`;
    legend.textContent = `Level: ${slider.ariaValueText}`;
  };
  slider.oninput = show;
  show();
  return h('fieldset', legend, slider);
}

/** Has the server try the terms, so that a mistake is shown beside the form and nothing typed is lost. */
function objection(terms: Terms): Promise<string | undefined> {
  return ask<null>('terms', terms).then(() => undefined, (error: Error) => error.message);
}

export async function setupPage(query: URLSearchParams): Promise<Page> {
  const { levels, unfinished, trouble } = await ask<Lobby>('lobby');
  const terms = { ...lastTerms(), start: query.get('fen') ?? '' };
  if (query.has('level')) Object.assign(terms, { level: query.get('level'), coach: true, clock: '', colour: 'white', variant: 'chess', odds: '' });
  if (query.has('variant')) Object.assign(terms, { variant: query.get('variant'), odds: '' });
  if (terms.start) Object.assign(terms, { colour: terms.start.includes(' b ') ? 'black' : 'white', variant: 'chess', odds: '' });

  const text = (key: 'name' | 'secondName' | 'clock' | 'start', label: string, placeholder: string): HTMLLabelElement => {
    const input = h(key === 'start' ? 'textarea' : 'input', { name: key, placeholder, value: terms[key], spellcheck: false });
    input.oninput = () => {
      terms[key] = input.value.trim();
      for (const preset of clocks.querySelectorAll('input')) preset.checked = preset.value === terms.clock;
    };
    return h('label.field', label, input);
  };
  const flag = (key: 'coach' | 'evaluation' | 'ponder' | 'paced', label: string): HTMLElement =>
    toggle(label, terms[key], isOn => (terms[key] = isOn));
  const setText = (field: HTMLLabelElement, value: string): void => void ((field.control as HTMLInputElement).value = value);

  const level = levelPicker(levels, terms);
  const [name, secondName] = [text('name', 'Your name', 'You'), text('secondName', 'Black’s name', 'Black')];
  const ownClock = text('clock', 'Another clock', 'Such as 15m+10 or 40/90m');
  const start = text('start', 'Start from a FEN or a PGN', '');
  const clocks = segments('preset', CLOCKS, terms.clock, clock => setText(ownClock, (terms.clock = clock)));
  const seat = (colour: string): void => {
    terms.colour = colour;
    level.hidden = colour === 'both';
    secondName.hidden = colour !== 'both';
  };
  const colours: [string, ...Child[]][] = [
    ['white', pieceImage('white', 'king'), 'White'],
    ['black', pieceImage('black', 'king'), 'Black'],
    ['random', 'Either'],
    ['both', 'Two people'],
  ];
  const sides = segments('colour', colours, terms.colour, seat);
  const odds = select('Odds', ODDS, terms.odds, chosen => {
    terms.odds = chosen;
    // It is usually Ferz that gives them.
    if (chosen && terms.colour !== 'both') sides.querySelector<HTMLElement>(`[value=${chosen === 'pawn-and-move' ? 'white' : 'black'}]`)?.click();
  });
  const rules = h('a', 'Rules');
  const setVariant = (variant: string): void => {
    terms.variant = variant;
    rules.href = `#/rules/${variant}`;
    rules.hidden = !VARIANTS.has(variant);
    odds.disabled = variant !== 'chess';
    if (odds.disabled) terms.odds = odds.value = '';
  };
  const variants = select('Variant', [['chess', 'Chess'], ...[...VARIANTS].map(([name, { title }]): [string, string] => [name, title])], terms.variant, setVariant);
  setVariant(terms.variant);
  const more = h(
    'details',
    { open: terms.start !== '' || terms.odds !== '' || !CLOCKS.some(([clock]) => clock === terms.clock) },
    h('summary', 'More options'),
    h(
      'div.stack',
      start,
      name,
      secondName,
      ownClock,
      h(
        'div.pairs',
        odds,
        select('Draws', CONTEMPTS, `${terms.contempt}`, contempt => (terms.contempt = Number(contempt))),
      ),
      flag('paced', 'Ferz takes its time, as a person would'),
      flag('ponder', 'At full strength, Ferz thinks on my time'),
    ),
  );
  const problem = h('p.problem', { role: 'alert', hidden: !trouble }, trouble);
  const submit = async (): Promise<void> => {
    problem.textContent = (await objection(terms)) ?? '';
    problem.hidden = !problem.textContent;
    if (problem.hidden) begin(terms);
  };
  seat(terms.colour);

  const element = h(
    'div.narrow.stack',
    unfinished &&
      h(
        'section.card',
        h(
          'div.row',
          h('span.grow', h('strong', `${unfinished.white} – ${unfinished.black}`), h('span.faint', ` · ${counted(Math.ceil(unfinished.plies / 2), 'move')}`)),
          h('a.button.primary', { href: `#/play/${unfinished.id}` }, 'Resume'),
        ),
      ),
    form(
      'card setup',
      submit,
      h('div.row', h('h1.grow', 'New game'), rules, variants),
      h('fieldset', h('legend', 'Play as'), sides),
      level,
      h('fieldset', h('legend', 'Clock ', h('span.faint', 'minutes + seconds a move')), clocks),
      flag('coach', 'Coach: warn me of blunders'),
      flag('evaluation', 'Show who is ahead'),
      more,
      problem,
      h('button.primary', 'Play'),
      h('p.faint', 'New to chess? ', h('a', { href: '#/learn' }, 'Learn the moves first.')),
    ),
  );
  const receive = async (content: Blob): Promise<void> => {
    setText(start, (terms.start = (await content.text()).trim()));
    more.open = true;
  };
  return { title: 'New game', element, receive };
}
