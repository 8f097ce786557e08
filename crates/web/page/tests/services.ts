// Stands in for lichess and chess.com, so that no test can reach either. Only `ada` on lichess has games.

import { once } from 'node:events';
import { createServer } from 'node:http';

/** Six games in which Ada, as Black, allows the same mate. */
export const ADAS_GAMES = ['a3', 'a4', 'b3', 'c3', 'h3', 'd3'].map(
  (move, index) => `[Date "2024.05.0${index + 1}"]\n[White "Rival ${index}"]\n[Black "Ada"]\n[Result "1-0"]\n[TimeControl "300"]\n
1. e4 e5 2. Bc4 Nc6 3. ${move} a6 4. Qh5 Nf6 5. Qxf7# 1-0\n\n`,
);

function answer(request, response) {
  const lines = ADAS_GAMES.map((pgn, index) => `${JSON.stringify({ id: `game${index}`, createdAt: 1.7e12 + index, status: 'mate', pgn })}\n`);
  if (request.url.startsWith('/api/games/user/ada?')) response.end(lines.reverse().join(''));
  else response.writeHead(404).end();
}

let address;

/** The address, once it listens. */
export function services() {
  if (address) return address;
  const server = createServer(answer).listen(0, '127.0.0.1').unref();
  return (address = once(server, 'listening').then(() => `http://127.0.0.1:${server.address().port}`));
}
