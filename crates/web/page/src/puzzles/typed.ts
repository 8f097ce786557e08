// Finds a typed or dragged move among a puzzle's legal ones.

import type { PuzzleChoice } from '../messages';

function bare(text: string): string {
  return text.replace(/^\s*\d+\s*[.…]+|e\.?p\.?$|[x:+#=!?()\s–-]/g, '').replaceAll('0', 'O');
}

/** `Ng4`, `Nhg4`, `N6g4`, `Nh6g4` and `h6g4`. Castling is also the king's move to where it lands. */
function spellings({ san, uci, from, to }: PuzzleChoice): string[] {
  const letter = /^[KQRBN]/.exec(san)?.[0] ?? (san.startsWith('O') ? 'K' : '');
  const rest = to + uci.slice(4).toUpperCase();
  const origins = letter ? ['', from.charAt(0), from.charAt(1), from] : [from];
  return [bare(san), from + rest, ...origins.map(origin => letter + origin + rest)];
}

/** The one move that the text can mean. In Chess960 a king's step may end where castling does, so UCI comes first. */
export function findChoice(choices: PuzzleChoice[], text: string): PuzzleChoice | undefined {
  const typed = bare(text);
  const readings = [
    (choice: PuzzleChoice) => choice.uci === typed || bare(choice.san) === typed,
    (choice: PuzzleChoice) => spellings(choice).includes(typed),
    (choice: PuzzleChoice) => spellings(choice).some(spelling => spelling.toLowerCase() === typed.toLowerCase()),
  ];
  const found = readings.map(fits => choices.filter(fits)).find(fitting => fitting.length > 0);
  return found?.length === 1 ? found[0] : undefined;
}
