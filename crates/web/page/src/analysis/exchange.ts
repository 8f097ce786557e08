// Games in and out of the analysis board.

import { ask } from '../api';
import type { GameTree, Reading, Tally } from '../messages';
import { button, counted, download, filePicker, h } from '../ui/dom';
import { dialog, toast } from '../ui/notices';

function describe(game: GameTree): string {
  const tags = new Map(game.tags);
  const known = (name: string): string[] => [tags.get(name) ?? ''].filter(value => /[^?.*]/.test(value));
  return [[...known('White'), ...known('Black')].join(' – '), ...['Result', 'Event', 'Date'].flatMap(known)].filter(Boolean).join(' · ');
}

/** Reads a FEN or a PGN. If it has several games, the user chooses one, or none. */
export async function readGame(content: Blob): Promise<GameTree | undefined> {
  const { games, total, problems } = await ask<Reading>('read', content);
  let chosen = games[0];
  if (games.length > 1) {
    const choices = games.map((game, index) => button(describe(game) || `Game ${index + 1}`, () => box.close(String(index))));
    const more = total > games.length && h('p.faint', `These are the first of ${counted(total, 'game')}. To see them all, import the file under Games.`);
    const box = dialog('Which game?', more, h('div.choices', ...choices), h('div.row.end', button('Cancel', () => box.close())));
    await new Promise(resolve => box.addEventListener('close', resolve));
    chosen = box.returnValue ? games[Number(box.returnValue)] : undefined;
  }
  if (problems[0]) toast(problems[0]);
  return chosen;
}

export function importPgn(content: Blob): Promise<Tally> {
  return ask('games', content);
}

export function showImport(open: (content: Blob) => Promise<void>): void {
  const text = h('textarea', { ariaLabel: 'FEN or PGN', placeholder: 'Paste a FEN or a PGN', rows: 8, spellcheck: false });
  const take = async (content: Blob): Promise<void> => {
    await open(content);
    box.close();
  };
  const buttons = [filePicker('Choose a file…', take), button('Cancel', () => box.close()), button('Open', () => take(new Blob([text.value])), 'primary')];
  const box = dialog('Open a position or a game', text, h('div.row.end', ...buttons));
}

export function showExport(fen: string, pgn: string): void {
  const copy = (text: string) => async () => {
    await navigator.clipboard.writeText(text);
    toast('Copied.');
  };
  const store = async (): Promise<void> => {
    toast((await importPgn(new Blob([pgn]))).added ? 'Saved with your games.' : 'Your games already have this one.');
  };
  const box = dialog(
    'Save or share',
    h('div.row', h('input.grow', { ariaLabel: 'FEN', readOnly: true, value: fen }), button('Copy FEN', copy(fen))),
    h('textarea', { ariaLabel: 'PGN', readOnly: true, rows: 10, value: pgn }),
    h(
      'div.row.end',
      button('Copy PGN', copy(pgn)),
      button('Download', () => download('game.pgn', pgn)),
      button('Save to my games', store),
      button('Close', () => box.close(), 'primary'),
    ),
  );
}
