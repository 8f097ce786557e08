//! The commands that list and change a repertoire.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use ferz_chess::Game;
use ferz_formats::{Destination, Input, Kind, pgn};
use ferz_repertoire::{Repertoire, Taken};
use ferz_store::Store;
use ferz_variants::Variant;
use serde_json::json;

use super::{Colour, Colours, colour_name, none_yet};
use crate::commands::position::PositionArgs;
use crate::commands::reporter::Reporter;
use crate::terminal;

/// Says what a change has left.
pub fn tell_size(repertoire: &Repertoire) -> Result<()> {
    let (chapters, positions) = (repertoire.chapters().len(), repertoire.lines().own_stops().count());
    let side = repertoire.side().pick("White", "Black");
    Ok(writeln!(terminal::stdout(), "{side}: {chapters} chapters, {positions} positions to remember")?)
}

fn line_of(position: &PositionArgs) -> Result<Game> {
    let line = position.game(Variant::Chess)?.and_then(|game| game.to_chess());
    line.filter(|line| line.ply() > 0).context("--moves: there is no move")
}

fn require_chapter(repertoire: &Repertoire, id: i64) -> Result<()> {
    let exists = repertoire.chapters().iter().any(|chapter| chapter.id == id);
    ensure!(exists, "there is no chapter {id}; \"ferz repertoire list\" has their numbers");
    Ok(())
}

#[derive(clap::Args, Default)]
pub struct List {
    #[command(flatten)]
    colours: Colours,
    /// Print one JSON object a chapter
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self, store: &Store) -> Result<()> {
        let (all, mut out) = (self.colours.load(store)?, terminal::stdout());
        if all.is_empty() {
            eprintln!("ferz: {}", none_yet(self.colours.colour.map(Into::into)));
        }
        for repertoire in all {
            for chapter in repertoire.chapters() {
                let (colour, id) = (colour_name(repertoire.side()), chapter.id);
                let (name, moves) = (chapter.name(), chapter.moves());
                match self.json {
                    true => writeln!(
                        out,
                        "{}",
                        json!({ "colour": colour, "id": id, "name": name, "moves": moves })
                    ),
                    false => writeln!(out, "{colour} {id:>4} {moves:>6} moves  {name}"),
                }?;
            }
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Import {
    /// A file of PGN, which may be .gz or .zst; - is standard input
    file: PathBuf,
    #[command(flatten)]
    colour: Colour,
    /// Print the counts as a JSON object
    #[arg(long)]
    json: bool,
}

impl Import {
    pub fn run(self, store: &mut Store) -> Result<ExitCode> {
        let (repertoire, input) = (self.colour.load(store)?, Input::open(&self.file)?);
        let (name, reporter) = (input.name().to_owned(), Reporter::counting("chapters", false)?);
        let (mut draft, mut taken) = (repertoire.draft(), Vec::new());
        for (_, game) in reporter.games(pgn::Reader::new(input).keeping(pgn::Keep::Diagrams)) {
            taken.push(draft.import(game).with_context(|| format!("{name}: nothing was imported"))?);
            reporter.count();
        }
        let (status, errors) = (reporter.finish(), reporter.errors.get());
        ensure!(draft.has_imported_a_move(), "{name}: there is no move in it, so nothing was imported");
        draft.save(store)?;
        let [added, merged, known] = [Taken::Added, Taken::Merged, Taken::Known]
            .map(|how| taken.iter().filter(|&&it| it == how).count());
        let text = match self.json {
            true => {
                json!({ "imported": added, "extended": merged, "already_stored": known, "errors": errors })
                    .to_string()
            }
            false => format!(
                "{added} chapters imported, {merged} extended, {known} already stored, {errors} errors"
            ),
        };
        writeln!(terminal::stdout(), "{text}")?;
        Ok(status)
    }
}

#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    colour: Colour,
    /// Write to this file, whole or not at all
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Export {
    pub fn run(self, store: &Store) -> Result<()> {
        let mut out = Destination::new(self.out.unwrap_or_else(|| "-".into()), Kind::PGN).create()?;
        let repertoire = self.colour.load(store)?;
        if repertoire.chapters().is_empty() {
            eprintln!("ferz: {}", none_yet(Some(repertoire.side())));
        }
        out.write_all(repertoire.to_pgn().as_bytes())?;
        Ok(out.finish()?)
    }
}

#[derive(clap::Args)]
#[command(mut_arg("moves", |moves| moves.required(true)))]
pub struct Add {
    #[command(flatten)]
    colour: Colour,
    #[command(flatten)]
    line: PositionArgs,
    /// The chapter to add it to, if several have the position where it branches off
    #[arg(long, value_name = "ID")]
    chapter: Option<i64>,
    /// Make it a new chapter of this name
    #[arg(long, value_name = "NAME", conflicts_with = "chapter")]
    name: Option<String>,
}

impl Add {
    pub fn run(self, store: &mut Store) -> Result<()> {
        let (repertoire, line) = (self.colour.load(store)?, line_of(&self.line)?);
        self.chapter.into_iter().try_for_each(|id| require_chapter(&repertoire, id))?;
        let mut draft = repertoire.draft();
        match self.name {
            Some(name) => _ = draft.add_chapter(&name, &line),
            None => draft.add_line(&line, self.chapter),
        }
        tell_size(&draft.save(store)?)
    }
}

#[derive(clap::Args)]
pub struct Delete {
    #[command(flatten)]
    colour: Colour,
    /// The chapter to delete; without it, the last of --moves goes from every chapter
    #[arg(long, value_name = "ID", required_unless_present = "moves", conflicts_with = "position")]
    chapter: Option<i64>,
    #[command(flatten)]
    line: PositionArgs,
}

impl Delete {
    pub fn run(self, store: &mut Store) -> Result<()> {
        let repertoire = self.colour.load(store)?;
        let mut draft = repertoire.draft();
        if let Some(id) = self.chapter {
            require_chapter(&repertoire, id)?;
            draft.delete_chapter(id);
        } else {
            let mut line = line_of(&self.line)?;
            let last = line.undo().filter(|mv| repertoire.lines().moves_at(line.position()).contains(mv));
            draft.delete_move(
                line.position(),
                last.context("--moves: the last move is not in the repertoire")?,
            );
        }
        tell_size(&draft.save(store)?)?;
        eprintln!(
            "ferz: \"ferz repertoire undo --colour {}\" brings it back",
            colour_name(repertoire.side())
        );
        Ok(())
    }
}
