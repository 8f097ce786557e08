//! The commands that hold a repertoire against the stored games and the engine.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, bail};
use ferz_chess::{Color, Game};
use ferz_repertoire::{Departure, Games, Gap, Outing, Route, written};
use ferz_store::{Page, Store};
use serde_json::{Value, json};

use super::checking::Checking;
use super::{Colours, colour_name};
use crate::commands::filter::FactArgs;
use crate::commands::games::ScopeArgs;
use crate::terminal;

#[derive(clap::Args)]
#[command(next_help_heading = "Which games")]
struct Which {
    /// Your name in the games [default: the profile's names]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    scope: ScopeArgs,
    #[command(flatten)]
    facts: FactArgs,
}

impl Which {
    fn games(self) -> Result<Games> {
        let mut games = Games { player: self.player, ..Games::default() };
        games.query.scope = self.scope.scope();
        self.facts.apply(&mut games.query)?;
        Ok(games)
    }
}

/// Fails if the search was for a name that no game has.
pub fn require_found(page: Page) -> Result<()> {
    if let Some(why) = page.not_found { bail!(why) } else { Ok(()) }
}

/// The line's forms, with further fields.
fn with_route(line: &Game, mut fields: Value, side: Color) -> Result<Value> {
    fields["colour"] = colour_name(side).into();
    if let (Some(fields), Value::Object(route)) =
        (fields.as_object_mut(), serde_json::to_value(Route::from(line))?)
    {
        fields.extend(route);
    }
    Ok(fields)
}

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    colours: Colours,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    which: Which,
}

impl Check {
    pub fn run(self, store: &Store) -> Result<()> {
        let (games, mut all) = (self.which.games()?, Vec::new());
        for repertoire in self.colours.require(store)? {
            let (outings, page) = repertoire.lines().outings(store, &games)?;
            require_found(page)?;
            all.extend(outings.into_iter().map(|outing| (repertoire.side(), outing)));
        }
        if all.is_empty() {
            let hint = if games.player.is_none() { "; say whose games they are with --player" } else { "" };
            eprintln!("ferz: no stored game of the player's has the repertoire's colour and start{hint}");
        }
        all.sort_by_key(|(_, outing)| outing.game.id);
        let mut out = std::io::BufWriter::new(terminal::stdout());
        for (side, outing) in all {
            let text =
                if self.json { outing_json(side, &outing).to_string() } else { outing_text(side, &outing) };
            writeln!(out, "{text}")?;
        }
        Ok(out.flush()?)
    }
}

fn leaver(side: Color, departure: &Departure) -> &'static str {
    if departure.position.turn() == side { "player" } else { "opponent" }
}

fn expected(departure: &Departure) -> Vec<String> {
    departure.expected.iter().map(|&mv| departure.position.san(mv).to_string()).collect()
}

fn outing_json(side: Color, Outing { game, departure, .. }: &Outing) -> Value {
    let left = departure.as_ref();
    json!({
        "game": game.id, "white": game.white, "black": game.black, "date": game.date, "result": game.result,
        "colour": colour_name(side),
        "ply": left.map(|left| left.ply),
        "by": left.map(|left| leaver(side, left)),
        "played": left.map(|left| left.position.san(left.played).to_string()),
        "expected": left.map(expected).unwrap_or_default(),
        "fen": left.map(|left| left.position.to_string()),
    })
}

fn outing_text(side: Color, Outing { game, departure, .. }: &Outing) -> String {
    let told = |left: &Departure| {
        let mut line = Game::new(left.position);
        let _ = line.play(left.played);
        let instead = match expected(left).join(" or ") {
            none if none.is_empty() => "after the end of the line".into(),
            moves => format!("instead of {moves}"),
        };
        format!("the {} left with {} {instead}", leaver(side, left), written(&line))
    };
    let what = departure.as_ref().map_or_else(|| "ended within the repertoire".into(), told);
    format!("{:>6}  {}  {} – {}: {what}", game.id.0, game.date, game.white, game.black)
}

#[derive(clap::Args)]
pub struct Gaps {
    #[command(flatten)]
    colours: Colours,
    /// How many to list for each colour
    #[arg(long, value_name = "N", default_value_t = 20)]
    limit: usize,
    /// Print one JSON object a reply
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    which: Which,
}

impl Gaps {
    pub fn run(self, store: &Store) -> Result<()> {
        let (games, mut out) = (self.which.games()?, terminal::stdout());
        for repertoire in self.colours.require(store)? {
            let (side, (gaps, page)) =
                (repertoire.side(), repertoire.lines().gaps(store, &games, self.limit)?);
            require_found(page)?;
            if gaps.is_empty() {
                eprintln!("ferz: no stored game has a reply that the {} repertoire lacks", colour_name(side));
            }
            for Gap { line, games, of, .. } in gaps {
                match self.json {
                    true => {
                        writeln!(out, "{}", with_route(&line, json!({ "games": games, "of": of }), side)?)
                    }
                    false => writeln!(out, "{} {games:>6} of {of:<6} {}", colour_name(side), written(&line)),
                }?;
            }
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Refuted {
    #[command(flatten)]
    colours: Colours,
    #[command(flatten)]
    checking: Checking,
    /// Print one JSON object a move
    #[arg(long)]
    json: bool,
}

impl Refuted {
    pub fn run(self, store: &mut Store) -> Result<ExitCode> {
        let (all, mut out) = (self.colours.require(store)?, terminal::stdout());
        let moves = Vec::from_iter(all.iter().flat_map(|repertoire| repertoire.lines().own_moves()));
        let (status, mut checked, mut faulted) = (self.checking.run(store, &moves)?, moves.len(), 0);
        for repertoire in all {
            let (side, (faults, unchecked)) = (repertoire.side(), repertoire.refuted(store)?);
            (checked, faulted) = (checked - unchecked, faulted + faults.len());
            for (line, fault) in faults {
                match self.json {
                    true => writeln!(out, "{}", with_route(&line, serde_json::to_value(fault)?, side)?),
                    false => writeln!(out, "{}{}\n    {fault}", written(&line), fault.verdict.mark()),
                }?;
            }
        }
        eprintln!("ferz: {checked} of {} moves checked, {faulted} faulted", moves.len());
        Ok(status)
    }
}
