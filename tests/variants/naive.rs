//! Raumschach written again from its rules, as plainly as possible, with nothing shared but the FEN.

use std::collections::BTreeMap;

/// Level, file and rank, from 0.
type Cell = [i8; 3];

#[derive(Clone, PartialEq)]
pub struct Cube {
    men: BTreeMap<Cell, char>,
    white_moves: bool,
}

fn name([level, file, rank]: Cell) -> String {
    [b'A' + level as u8, b'a' + file as u8, b'1' + rank as u8].map(char::from).iter().collect()
}

fn cells() -> impl Iterator<Item = Cell> {
    (0..125).map(|n| [n / 25, n / 5 % 5, n % 5])
}

impl Cube {
    pub fn new(fen: &str) -> Self {
        let (boards, rest) = fen.split_once(' ').unwrap();
        let mut men = BTreeMap::new();
        for (board, level) in boards.split('|').zip(0..) {
            for (row, rank) in board.split('/').zip((0..5).rev()) {
                let mut file = 0;
                for letter in row.chars() {
                    men.extend(letter.is_alphabetic().then_some(([level, file, rank], letter)));
                    file += letter.to_digit(10).unwrap_or(1) as i8;
                }
            }
        }
        Self { men, white_moves: rest.starts_with('w') }
    }

    fn may_go(&self, from: Cell, to: Cell) -> bool {
        let (man, target) = (self.men[&from], self.men.get(&to));
        if target.is_some_and(|target| target.is_uppercase() == man.is_uppercase()) {
            return false;
        }
        let change = [0, 1, 2].map(|axis| to[axis] - from[axis]);
        let mut sizes = change.map(i8::abs);
        sizes.sort_unstable();
        let fits = match (man.to_ascii_uppercase(), sizes) {
            ('P', _) => {
                let [level, file, rank] = change.map(|step| if man == 'P' { step } else { -step });
                return match target {
                    None => matches!((level, file, rank), (0, 0, 1) | (1, 0, 0)),
                    Some(_) => matches!((level, file, rank), (0, -1 | 1, 1) | (1, -1 | 1, 0) | (1, 0, 1)),
                };
            }
            ('N', _) => return sizes == [0, 1, 2],
            ('K', _) => return sizes[2] == 1,
            ('R' | 'Q', [0, 0, _]) => true,
            ('B' | 'Q', [0, a, b]) => a == b,
            ('U' | 'Q', [a, b, c]) => a == b && b == c,
            _ => false,
        };
        fits && (1..sizes[2])
            .all(|n| !self.men.contains_key(&[0, 1, 2].map(|axis| from[axis] + n * change[axis].signum())))
    }

    fn is_in_check(&self, white: bool) -> bool {
        let (&king, _) = self.men.iter().find(|(_, man)| **man == if white { 'K' } else { 'k' }).unwrap();
        self.men.keys().any(|&from| self.may_go(from, king))
    }

    /// Each legal move in coordinates, and the position after it.
    pub fn moves(&self) -> BTreeMap<String, Self> {
        let mut moves = BTreeMap::new();
        for (&from, &man) in self.men.iter().filter(|(_, man)| man.is_uppercase() == self.white_moves) {
            for to in cells().filter(|&to| self.may_go(from, to)) {
                let promotes = matches!((man, to), ('P', [4, _, 4]) | ('p', [0, _, 0]));
                for suffix in if promotes { &["q", "r", "b", "n", "u"][..] } else { &[""] } {
                    let becomes = suffix.chars().next().unwrap_or(man);
                    let mut next = Self { men: self.men.clone(), white_moves: !self.white_moves };
                    next.men.remove(&from);
                    next.men
                        .insert(to, if self.white_moves { becomes.to_ascii_uppercase() } else { becomes });
                    if !next.is_in_check(self.white_moves) {
                        moves.insert(format!("{}{}{suffix}", name(from), name(to)), next);
                    }
                }
            }
        }
        moves
    }

    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 { 1 } else { self.moves().values().map(|next| next.perft(depth - 1)).sum() }
    }

    /// Whether the side to move is mated within so many of the opponent's moves, whatever it does.
    pub fn is_mated_within(&self, moves: u32) -> bool {
        let is_check = self.is_in_check(self.white_moves);
        if moves == 0 && !is_check {
            return false;
        }
        let replies = self.moves();
        if replies.is_empty() {
            is_check
        } else {
            moves > 0 && replies.values().all(|next| next.mates_within(moves))
        }
    }

    pub fn mates_within(&self, moves: u32) -> bool {
        let mut options: Vec<_> = self.moves().into_values().collect();
        options.sort_by_key(|next| !next.is_in_check(next.white_moves));
        options.iter().any(|next| next.is_mated_within(moves - 1))
    }

    /// The result of a game that has passed through these positions, and has so many moves in the last.
    pub fn result(history: &[Self], moves: usize) -> Option<&'static str> {
        let now = history.last().unwrap();
        let pawns = |cube: &Self| {
            cube.men.clone().into_iter().filter(|(_, man)| "Pp".contains(*man)).collect::<Vec<_>>()
        };
        let hundred_plies_ago = history.len().checked_sub(101).map(|index| &history[index]);
        let is_stale = hundred_plies_ago
            .is_some_and(|then| then.men.len() == now.men.len() && pawns(then) == pawns(now));
        if moves == 0 && now.is_in_check(now.white_moves) {
            return Some(if now.white_moves { "0-1" } else { "1-0" });
        }
        let repetitions = history.iter().filter(|&earlier| earlier == now).count();
        (moves == 0 || now.men.len() == 2 || is_stale || repetitions >= 3).then_some("1/2-1/2")
    }
}
