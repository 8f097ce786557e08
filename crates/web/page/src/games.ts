// The stored games.

import { importPgn } from './analysis/exchange';
import { ask } from './api';
import type { GameList, Summary } from './messages';
import { type Page, rename } from './router';
import { button, counted, filePicker, fill, h } from './ui/dom';
import { iconButton } from './ui/icons';
import { confirmed } from './ui/notices';
import { isChess, VARIANTS } from './variants';

const PAGE_SIZE = 25;

function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith('?') ? '' : '.');
}

export async function gamesPage(_: string[], query: URLSearchParams): Promise<Page> {
  const list = h('div');
  const report = h('div', { role: 'status' });
  const exportLink = h('a.button', { download: 'games.pgn' }, 'Export PGN');
  let asked = 0;

  const change = (name: string, value: string): Promise<void> => {
    query.delete('offset');
    if (value) query.set(name, value);
    else query.delete(name);
    rename(`games?${query.toString()}`);
    return load();
  };

  const remove = async (game: Summary): Promise<void> => {
    if (!(await confirmed(`Delete ${game.white} – ${game.black} for good?`, 'Delete'))) return;
    await ask(`games/${game.id}`, undefined, 'DELETE');
    await load();
  };

  const row = (game: Summary): HTMLElement => {
    const href = `#/${isChess(game.variant) ? 'analysis' : 'replay'}/${game.id}${game.found_at === undefined ? '' : `?ply=${game.found_at}`}`;
    const canResume = game.source === 'play' && game.result === '*';
    const facts = [VARIANTS.get(game.variant)?.title ?? (!isChess(game.variant) && game.variant), game.date.replace(/\.?\?+/g, '').replaceAll('.', '-'), counted(Math.ceil(game.plies / 2), 'move'), game.opening && `${game.eco ?? ''} ${game.opening}`];
    return h(
      'li',
      h('a.summary', { href }, h('strong', `${game.white || '?'} – ${game.black || '?'}`), h('span.faint', facts.filter(Boolean).join(' · '))),
      h('span.result', game.result === '*' ? '' : game.result.replaceAll('1/2', '½').replace('-', '–')),
      canResume && h('a.button.primary', { href: `#/play/${game.id}` }, 'Resume'),
      !canResume && isChess(game.variant) && game.plies > 0 && h('a.button', { href: `#/review/${game.id}` }, 'Review'),
      iconButton('remove', 'Delete this game', () => remove(game)),
    );
  };

  async function load(): Promise<void> {
    const turn = ++asked;
    const offset = Number(query.get('offset'));
    const { games, total, not_found } = await ask<GameList>(`games?limit=${PAGE_SIZE}&${query.toString()}`);
    if (turn !== asked) return;
    if (games.length === 0 && offset > 0) return change('offset', '');
    const turnTo = (label: string, start: number): HTMLElement =>
      Object.assign(button(label, () => change('offset', String(start))), { disabled: start < 0 || start >= total });
    exportLink.href = `/api/export?${query.toString()}`;
    exportLink.hidden = total === 0;
    fill(
      list,
      query.has('fen') && h('p.row', 'Only games that reached the position on the analysis board.', button('Show all', () => change('fen', ''), 'link')),
      total === 0 && h('p.empty', query.size > 0 ? sentence(not_found ?? 'no game matches') : 'Every game that you play is kept here. You can also drop a PGN file on this page.'),
      h('ul.games', ...games.map(row)),
      total > 0 && h('div.row.end', h('span.faint.grow', total > PAGE_SIZE && `${offset + 1}–${offset + games.length} of `, counted(total, 'game')), ...(total > PAGE_SIZE ? [turnTo('Newer', offset - PAGE_SIZE), turnTo('Older', offset + PAGE_SIZE)] : [])),
    );
  }

  const receive = async (content: Blob): Promise<void> => {
    fill(report, h('p', 'Importing…'));
    const { added, known, bad, problems } = await importPgn(content).finally(() => fill(report));
    const summary = [`Imported ${counted(added, 'game')}`, known > 0 && `${known} already here`, bad > 0 && `${bad} left out`];
    fill(report, h('p', `${summary.filter(Boolean).join('; ')}.`), ...problems.map(problem => h('p.problem', problem)));
    await load();
  };

  const search = (name: string, label: string): HTMLElement => {
    const input = h('input.grow', { type: 'search', ariaLabel: label, placeholder: label, value: query.get(name) ?? '' });
    input.oninput = () => void change(name, input.value.trim());
    return input;
  };

  await load();
  const element = h(
    'section.card.wide',
    h('div.row', h('h1.grow', 'Games'), filePicker('Import PGN…', receive), exportLink),
    h('div.row', search('player', 'Player'), search('opening', 'Opening')),
    report,
    list,
  );
  return { title: 'Games', element, receive };
}
