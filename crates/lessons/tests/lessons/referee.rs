//! Who is winning, according to the tables where they reach and otherwise to an engine.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use ferz_chess::{Game, Position, Setup};
use ferz_search::{Limits, Score, Searcher, TableResult, Tablebases};

const NODES: u64 = 4_000;
/// For endings, mates and doubtful scores.
const LONG_SEARCH_NODES: u64 = 40_000;
/// The claims' thresholds lie among these scores, so a short search does not settle them.
const DOUBTFUL: std::ops::Range<i32> = 100..400;
/// Another engine searches this many times as long.
const OUTSIDERS_EFFORT: u64 = 3;
const WON: Score = Score::Centipawns(10_000);

pub struct Referee {
    pub searcher: Searcher,
    pub tables: Option<Tablebases>,
    /// The UCI engine that `FERZ_REFEREE` names, and what it says.
    outsider: Option<(Child, Lines<BufReader<ChildStdout>>)>,
}

impl Referee {
    pub fn new() -> Self {
        let outsider = std::env::var_os("FERZ_REFEREE").map(|program| {
            let mut child =
                Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            let lines = BufReader::new(child.stdout.take().unwrap()).lines();
            (child, lines)
        });
        Self { searcher: Searcher::new(), tables: None, outsider }
    }

    pub fn with_tables() -> Self {
        let folder = std::env::var("FERZ_TEST_DATA").expect("FERZ_TEST_DATA names the data") + "/syzygy/3-4";
        let (mut referee, tables) = (Self::new(), Tablebases::open(&folder));
        assert_eq!(tables.max_pieces(), 4);
        referee.searcher.set_tablebases(Some(tables.clone()));
        referee.tables = Some(tables);
        if let Some((child, _)) = &mut referee.outsider {
            writeln!(child.stdin.as_mut().unwrap(), "setoption name SyzygyPath value {folder}").unwrap();
        }
        referee
    }

    /// Whether to spend minutes, and not seconds.
    pub fn is_thorough(&self) -> bool {
        self.outsider.is_some()
    }

    /// For White, whatever the moves before it were.
    pub fn score(&mut self, position: Position) -> Score {
        let position = Setup { halfmove_clock: 0, ..position.into() }.validate_leniently().unwrap();
        let nodes = if position.occupied().count() <= 5 { LONG_SEARCH_NODES } else { NODES };
        let score = match self.tables.as_ref().and_then(|tables| tables.result(&position)) {
            Some(TableResult::Win) => WON,
            Some(TableResult::Loss) => WON.for_white(ferz_chess::Color::Black),
            Some(_) => Score::Centipawns(0),
            None => self
                .ask_outsider(position, OUTSIDERS_EFFORT * nodes)
                .unwrap_or_else(|| self.search(position, nodes)),
        };
        score.for_white(position.turn())
    }

    fn search(&mut self, position: Position, nodes: u64) -> Score {
        match self.searcher.search(&Game::new(position), &Limits::nodes(nodes)).lines[0].score {
            Score::Centipawns(lead) if nodes < LONG_SEARCH_NODES && DOUBTFUL.contains(&lead.abs()) => {
                self.search(position, LONG_SEARCH_NODES)
            }
            score => score,
        }
    }

    /// Whether the engine sees White, to move, mate within so many moves.
    pub fn sees_mate(&mut self, position: Position, moves: u32) -> bool {
        let mut limits = Limits::nodes(LONG_SEARCH_NODES);
        limits.mate = Some(moves);
        let lines = self.searcher.search(&Game::new(position), &limits).lines;
        lines[0].score.mate().is_some_and(|found| (1..=moves as i32).contains(&found))
    }

    fn ask_outsider(&mut self, position: Position, nodes: u64) -> Option<Score> {
        let (child, lines) = self.outsider.as_mut()?;
        writeln!(child.stdin.as_mut().unwrap(), "position fen {position}\ngo nodes {nodes}").unwrap();
        let score = |line: String| {
            let mut words = line.split(' ').skip_while(|&word| word != "score").skip(1);
            let (kind, value) = (words.next()?, words.next()?.parse().ok()?);
            Some(if kind == "mate" { Score::Mate(value) } else { Score::Centipawns(value) })
        };
        let said = lines.map(Result::unwrap).take_while(|line| !line.starts_with("bestmove"));
        Some(said.filter_map(score).last().expect("an engine gives a score"))
    }
}

impl Drop for Referee {
    fn drop(&mut self) {
        // Waiting closes its input, at which it ends.
        self.outsider.iter_mut().for_each(|(child, _)| _ = child.wait());
    }
}
