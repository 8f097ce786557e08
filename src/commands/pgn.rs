//! `ferz pgn`.

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use ferz_chess::Role;
use ferz_formats::codes::{Identity, Kind};
use ferz_formats::convert::{Conversion, Target};
use ferz_formats::{Destination, Kind as FileKind, Safeguards};
use ferz_query::{Filter, Sieve};

use super::filter::{FilterArgs, refuse};
use super::games_io::{Files, Side};
use crate::paths;

#[derive(clap::Args)]
#[command(
    after_help = "With --to codes, --event, --white and --black pick no games, but declare the flags of the \
    preambles, by name (swiss,blitz or 64-bit,beta) or in hexadecimal."
)]
pub struct Args {
    /// The form to write [default: only check the games, and count them]
    #[arg(long, value_enum, value_name = "FORM")]
    to: Option<To>,
    /// The form to read
    #[arg(long, value_enum, value_name = "FORM", default_value_t)]
    from: Source,
    /// Write to this file, whole or not at all; a name that ends in .gz or .zst is compressed
    #[arg(long, value_name = "FILE", requires = "to")]
    out: Option<PathBuf>,
    /// With --to pgn or json: set the ECO and Opening tags from the moves
    #[arg(long)]
    openings: bool,
    /// With --to fen: every position of the main line, not just the last
    #[arg(long)]
    every_ply: bool,
    /// Write each game once, with all that its copies say
    #[arg(long)]
    dedupe: bool,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten, next_help_heading = "With --to codes")]
    codes: CodeArgs,
}

#[derive(clap::Args)]
struct CodeArgs {
    /// Only the codes of this side
    #[arg(long, value_enum)]
    side: Option<Side>,
    /// Only the moves of these pieces
    #[arg(long, value_enum, value_delimiter = ',')]
    piece: Vec<Piece>,
    /// Only these kinds of code
    #[arg(long, value_enum, value_delimiter = ',')]
    kind: Vec<CodeKind>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum To {
    Pgn,
    Uci,
    Fen,
    Json,
    Codes,
}

impl To {
    fn file_kind(self) -> FileKind {
        match self {
            Self::Pgn => FileKind::PGN,
            Self::Uci => FileKind::MOVES,
            Self::Fen => FileKind::POSITIONS,
            Self::Json => FileKind::JSON_GAMES,
            Self::Codes => FileKind::CODES,
        }
    }
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Source {
    #[default]
    Pgn,
    Codes,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Piece {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
    QueensKnight,
    KingsKnight,
    QueensBishop,
    KingsBishop,
    QueensRook,
    KingsRook,
}

impl Piece {
    fn includes(self, identity: Identity) -> bool {
        match self {
            Self::Pawn => identity == Identity::Pawn,
            Self::Knight => identity.role() == Role::Knight,
            Self::Bishop => identity.role() == Role::Bishop,
            Self::Rook => identity.role() == Role::Rook,
            Self::Queen => identity == Identity::Queen,
            Self::King => identity == Identity::King,
            Self::QueensKnight => identity == Identity::QueensKnight,
            Self::KingsKnight => identity == Identity::KingsKnight,
            Self::QueensBishop => identity == Identity::QueensBishop,
            Self::KingsBishop => identity == Identity::KingsBishop,
            Self::QueensRook => identity == Identity::QueensRook,
            Self::KingsRook => identity == Identity::KingsRook,
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CodeKind {
    Quiet,
    Capture,
    Special,
    Castling,
    EnPassant,
    Promotion,
    Event,
}

impl From<CodeKind> for Kind {
    fn from(kind: CodeKind) -> Self {
        match kind {
            CodeKind::Quiet => Self::Quiet,
            CodeKind::Capture => Self::Capture,
            CodeKind::Special => Self::Special,
            CodeKind::Castling => Self::Castling,
            CodeKind::EnPassant => Self::EnPassant,
            CodeKind::Promotion => Self::Promotion,
            CodeKind::Event => Self::Event,
        }
    }
}

impl Args {
    /// Fails if an option would have no effect.
    fn conversion(&mut self) -> Result<Conversion, &'static str> {
        let mut conversion = Conversion::new(match self.to {
            None => Target::Nothing,
            Some(To::Pgn) => Target::Pgn,
            Some(To::Uci) => Target::Uci,
            Some(To::Fen) if self.every_ply => Target::EveryFen,
            Some(To::Fen) => Target::LastFen,
            Some(To::Json) => Target::Json,
            Some(To::Codes) => Target::Codes,
        });
        let CodeArgs { side, ref piece, ref kind } = self.codes;
        conversion.name_openings = self.openings;
        conversion.filter.side = side.map(Into::into);
        conversion.filter.pieces =
            Identity::ALL.into_iter().filter(|&id| piece.iter().any(|p| p.includes(id))).collect();
        conversion.filter.kinds = kind.iter().map(|&kind| kind.into()).collect();
        if self.to == Some(To::Codes) {
            conversion.event = declared("--event", self.filter.facts.event.take());
            conversion.white = declared("--white", self.filter.white.take());
            conversion.black = declared("--black", self.filter.black.take());
        }

        let picks_codes = conversion.filter != Default::default();
        if picks_codes && self.to != Some(To::Codes) {
            Err("--side, --piece and --kind need --to codes\n")
        } else if picks_codes
            && (conversion.event.is_some() || conversion.white.or(conversion.black).is_some())
        {
            Err("flags cannot be declared along with --side, --piece or --kind\n")
        } else if self.every_ply && self.to != Some(To::Fen) {
            Err("--every-ply needs --to fen\n")
        } else if self.openings && !matches!(self.to, Some(To::Pgn | To::Json)) {
            Err("--openings needs --to pgn or --to json\n")
        } else {
            Ok(conversion)
        }
    }
}

fn declared<Flags: FromStr<Err: Display>>(flag: &str, text: Option<String>) -> Option<Flags> {
    let wrong =
        |why: Flags::Err| -> Flags { refuse(format_args!("with --to codes, {flag} declares flags: {why}")) };
    text.map(|text| text.parse().unwrap_or_else(wrong))
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    let conversion =
        args.conversion().unwrap_or_else(|why| clap::Error::raw(ErrorKind::ArgumentConflict, why).exit());
    let filter = args.filter.filter()?;
    let mut sieve = (args.dedupe || filter != Filter::default())
        .then(|| Sieve::new(filter, conversion.clone(), args.dedupe));
    let path = args.out.clone().unwrap_or_else(|| "-".into());
    let mut out = Destination::new(&path, args.to.map_or(FileKind::PGN, To::file_kind)).create()?;
    let prints_games = args.to.is_some() && args.out.is_none();
    let reporter = args.files.read_each(prints_games, |input, jobs, notify| match (args.from, &mut sieve) {
        (Source::Pgn, None) => conversion.convert_pgn(input, jobs, &mut out, notify),
        (Source::Codes, None) => conversion.convert_codes(input, &mut out, notify),
        (Source::Pgn, Some(sieve)) => sieve.read_pgn(input, jobs, &mut out, notify),
        (Source::Codes, Some(sieve)) => sieve.read_codes(input, &mut out, notify),
    });
    let failure = || format!("cannot write {}", path.display());
    let reporter = reporter.with_context(failure)?;
    if let Some(sieve) = sieve {
        let sifted = sieve.finish(&mut out, |notice| reporter.note(notice)).with_context(failure)?;
        sifted.not_found.iter().for_each(|not_found| eprintln!("ferz: {not_found}"));
        if sifted.duplicates > 0 {
            eprintln!("{} duplicates merged", sifted.duplicates);
        }
        reporter.done.set(sifted.passed);
    }
    if args.to.is_none() {
        writeln!(
            out,
            "{} games, {} errors, {} warnings",
            reporter.done.get(),
            reporter.errors.get(),
            reporter.warnings.get()
        )?;
    }
    let may_be_in_place = out.replaces_a_file() && (Safeguards::protects(&path) || args.files.has_stdin());
    if may_be_in_place && paths::is_encoding_in_doubt() {
        out.abandon()
            .context("a rewrite in place needs --encoding, since a wrong guess would garble the file")?;
        return Ok(reporter.finish());
    }
    reporter.conclude(out)
}
