//! Practice and puzzles in lines of text, for a terminal or a script.

use std::io::{self, BufRead, Read, Write};

use ferz_chess::{Game, Move, Position};
use ferz_puzzles::{Choice, Puzzle, Solver, is_right};
use ferz_review::report::is_as_good;
use ferz_search::{Searcher, Signals};
use ferz_store::Store;
use ferz_store::cards::{Card, CardKind};

use crate::{Agenda, Grade, Selection, answer, next, today};

const LONGEST_LINE: u64 = 200;

/// Why a dialogue broke off.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it all")]
pub enum DialogueError {
    #[error("there is no such puzzle; \"ferz puzzles themes\" says what there is")]
    NoPuzzle,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] ferz_store::Error),
}

type Said<T> = Result<T, DialogueError>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Finished,
    Skipped,
    Left,
}

/// Shows positions and reads moves. Each result is in the store as soon as it is known.
pub struct Dialogue<'a, R, W> {
    store: &'a mut Store,
    input: R,
    output: W,
}

impl<'a, R: BufRead, W: Write> Dialogue<'a, R, W> {
    /// It ends at the end of `input`, or on `quit`.
    pub fn new(store: &'a mut Store, input: R, output: W) -> Self {
        Self { store, input, output }
    }

    /// Asks today's cards.
    pub fn practise(&mut self, selection: Selection) -> Said<()> {
        writeln!(self.output, "Type a move, or hint, show, drop (never ask this again) or quit.")?;
        let done = loop {
            let agenda = Agenda::of(self.store, selection, today())?;
            let Some(stored) = next(self.store, &agenda)? else { break agenda.done };
            let (card, left) = (&stored.card, agenda.left);
            let heading = match card.kind {
                CardKind::Mistake if card.title.is_empty() => "Your mistake".into(),
                CardKind::Mistake => format!("Your mistake against {}", card.title),
                CardKind::Repertoire if card.title.is_empty() => "Your repertoire".into(),
                CardKind::Repertoire => format!("Your repertoire: {}", card.title),
                CardKind::Puzzle => format!("Puzzle {}", card.title),
            };
            writeln!(self.output, "\n{heading} ({left} left today)")?;
            let mut days = None;
            let grade = |store: &mut Store, grade| {
                days = answer(store, stored.id, stored.answers, grade, today())?;
                Ok(())
            };
            match (self.ask(card, "drop", grade)?, days) {
                (Ending::Left, _) => return Ok(()),
                (Ending::Skipped, _) => self.store.dismiss_card(stored.id, true)?,
                (_, None) => {}
                (_, Some(0)) => writeln!(self.output, "It comes again today.")?,
                (_, Some(1)) => writeln!(self.output, "It comes again tomorrow.")?,
                (_, Some(days)) => writeln!(self.output, "It comes again in {days} days.")?,
            }
        };
        Ok(writeln!(self.output, "\nNothing is left for today; {done} done. --more brings more new cards.")?)
    }

    /// Asks up to `count` puzzles, beginning with `first` if there is one.
    pub fn solve(&mut self, mut choice: Choice, mut first: Option<Puzzle>, count: u64) -> Said<()> {
        for number in 0..count {
            let before = Solver::of(self.store)?.rating;
            let puzzle = match first.take() {
                Some(puzzle) => puzzle,
                None => ferz_puzzles::pick(self.store, &choice, before)?.ok_or(DialogueError::NoPuzzle)?,
            };
            if number == 0 {
                writeln!(self.output, "Type a move, or hint, show, skip or quit.")?;
            }
            writeln!(self.output, "\nPuzzle {}", puzzle.id)?;
            let rate = |store: &mut Store, grade| {
                ferz_puzzles::attempt(store, &puzzle, grade == Grade::Solved).map(drop)
            };
            match self.ask(&puzzle.card(), "skip", rate)? {
                Ending::Left => break,
                Ending::Skipped => {}
                Ending::Finished => {
                    let Solver { rating, is_provisional, .. } = Solver::of(self.store)?;
                    let doubt = if is_provisional { "?" } else { "" };
                    writeln!(self.output, "Rated {}: {}", puzzle.rating, puzzle.themes)?;
                    writeln!(self.output, "Your rating is {rating}{doubt} ({:+}).", rating - before)?;
                }
            }
            (choice.except, choice.seed) = (Some(puzzle.id), choice.seed.map(|seed| seed.wrapping_add(1)));
        }
        Ok(())
    }

    /// `grade` may be called more than once, and the first call counts.
    fn ask(
        &mut self,
        card: &Card,
        skip: &str,
        mut grade: impl FnMut(&mut Store, Grade) -> Result<(), ferz_store::Error>,
    ) -> Said<Ending> {
        self.introduce(card)?;
        let (mut game, mut result) = (Game::new(*card.position()), Grade::Solved);
        while let Some(&expected) = card.line.get(game.ply()) {
            let position = *game.position();
            let Some(text) = self.prompt()? else { return Ok(Ending::Left) };
            match text.to_ascii_lowercase().as_str() {
                "quit" | "q" | "exit" => return Ok(Ending::Left),
                word if word == skip => return Ok(Ending::Skipped),
                "show" | "solution" => {
                    result = Grade::Failed;
                    break;
                }
                "hint" => {
                    result = Grade::Helped;
                    writeln!(self.output, "Move the piece on {}.", expected.from())?;
                }
                _ => match ferz_play::read_move(&position, &text) {
                    Err(illegal) => writeln!(self.output, "{illegal}")?,
                    Ok(mv) if mv == expected => self.go_on(card, &mut game)?,
                    Ok(mv) if is_right(card, game.ply(), &position, mv) || improves(card, mv) => {
                        writeln!(self.output, "{} is good too.", position.san(mv))?;
                        break;
                    }
                    Ok(mv) => {
                        grade(self.store, Grade::Failed)?;
                        writeln!(self.output, "{} is not it. Try again.", position.san(mv))?;
                    }
                },
            }
        }
        grade(self.store, result)?;
        writeln!(
            self.output,
            "Solution: {}",
            spelt(card.position(), &[&card.line[..], &card.sequel].concat())
        )?;
        if let Some(played) = card.played.filter(|_| !card.reason.is_empty()) {
            let reason: Vec<_> = card.reason.iter().map(ToString::to_string).collect();
            writeln!(self.output, "{}: {}", spelt(card.position(), &[played]), reason.join(" "))?;
        }
        if !card.comment.is_empty() {
            writeln!(self.output, "{}", card.comment)?;
        }
        Ok(Ending::Finished)
    }

    fn introduce(&mut self, card: &Card) -> io::Result<()> {
        let position = card.position();
        self.draw(position)?;
        if card.lead.ply() > 0 {
            write!(self.output, "After {}: ", spelt(card.lead.start(), card.lead.moves()))?;
        }
        write!(self.output, "{} to move.", position.turn())?;
        if let Some(played) = card.played {
            write!(self.output, " You played {}; find a better move.", position.san(played))?;
        }
        writeln!(self.output)
    }

    fn draw(&mut self, position: &Position) -> io::Result<()> {
        let diagram = ferz_variants::Position::from(*position).diagram(position.turn());
        writeln!(self.output, "{}\n{position}", diagram.trim_end())
    }

    /// Plays the line's move and the reply to it.
    fn go_on(&mut self, card: &Card, game: &mut Game) -> io::Result<()> {
        let (before, moves) = (*game.position(), &card.line[game.ply()..card.line.len().min(game.ply() + 2)]);
        moves.iter().for_each(|&mv| game.play(mv).expect("a card's moves are legal"));
        if game.ply() == card.line.len() {
            return writeln!(self.output, "{} is right.", before.san(moves[0]));
        }
        self.draw(game.position())?;
        writeln!(self.output, "Right: {}. Go on.", spelt(&before, moves))
    }

    /// The next line that is not blank, or nothing at the end of the input.
    fn prompt(&mut self) -> io::Result<Option<String>> {
        loop {
            write!(self.output, "> ")?;
            self.output.flush()?;
            let mut line = Vec::new();
            if (&mut self.input).take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
                return writeln!(self.output).map(|()| None);
            }
            if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                self.input.skip_until(b'\n')?;
            }
            let text = String::from_utf8_lossy(&line);
            if !text.trim().is_empty() {
                return Ok(Some(text.trim().into()));
            }
        }
    }
}

/// A mistake may have several cures, which only a search can tell.
fn improves(card: &Card, mv: Move) -> bool {
    card.kind == CardKind::Mistake
        && card.line.len() == 1
        && card.played != Some(mv)
        && is_as_good(&card.lead, [mv, card.line[0]], &mut Searcher::new(), &Signals::new()) == Ok(true)
}

fn spelt(start: &Position, moves: &[Move]) -> String {
    ferz_play::numbered_line(&(*start).into(), &moves.iter().map(|&mv| mv.into()).collect::<Vec<_>>())
}
