//! `ferz insights`.

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ferz_chess::Color;
use ferz_insights::{Evidence, Selection, Speed, Survey, Whose};
use ferz_store::Store;

#[derive(clap::Args)]
pub struct Args {
    /// This player's games, in place of your own
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only bullet, blitz, rapid, classical or daily games
    #[arg(long, value_name = "KIND")]
    speed: Option<Speed>,
    /// Only games with this colour
    #[arg(long, alias = "color", value_name = "C")]
    #[arg(value_parser = PossibleValuesParser::new(["white", "black"]).map(|name| if name == "white" { Color::White } else { Color::Black }))]
    colour: Option<Color>,
    /// Only the newest N of those games
    #[arg(long, value_name = "N")]
    last: Option<usize>,
    /// List the games behind a figure, such as allowed:fork; each row ends with its topic
    #[arg(long, value_name = "TOPIC")]
    games: Option<String>,
    /// Print one JSON object, or with --games one for each game
    #[arg(long)]
    json: bool,
}

/// A player's games. It is an error that says what to do if there are none.
pub fn survey(store: &mut Store, whose: &Whose) -> Result<Survey> {
    let survey = Survey::of(store, whose)?;
    match (whose, survey.candidates.first()) {
        _ if survey.reviewed() + survey.waiting.len() > 0 => Ok(survey),
        (Whose::Player(name), Some(similar)) => {
            bail!("no game has the player {name:?}; did you mean {similar:?}?")
        }
        (Whose::Player(name), None) => bail!("no game outside the collections has the player {name:?}"),
        (_, Some(name)) => {
            bail!("no game is known to be yours; if you are {name}, run: ferz profile names --add {name:?}")
        }
        (_, None) => {
            bail!("there are no games yet; get some with \"ferz games sync\" or \"ferz games import\"")
        }
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let survey = survey(&mut Store::open_default()?, &args.player.clone().map_or(Whose::Own, Whose::Player))?;
    let mut selection = Selection::default();
    (selection.speed, selection.colour, selection.last) = (args.speed, args.colour, args.last);
    let mut out = BufWriter::new(crate::terminal::stdout());
    if let Some(topic) = &args.games {
        let (_, games) = survey
            .evidence(selection, topic)
            .with_context(|| format!("no game is behind the topic {topic:?}"))?;
        for game in &games {
            writeln!(out, "{}", if args.json { serde_json::to_string(game)? } else { line(game) })?;
        }
    } else if args.json {
        writeln!(out, "{}", serde_json::to_string(&survey.insights(selection))?)?;
    } else {
        write!(out, "{}", survey.insights(selection))?;
    }
    out.flush()?;
    if !survey.waiting.is_empty() {
        let player = args.player.map(|name| format!(" --player {name:?}")).unwrap_or_default();
        eprintln!(
            "Games that have no review yet: {}. To add them: ferz games review{player}",
            survey.waiting.len()
        );
    }
    Ok(ExitCode::SUCCESS)
}

fn line(Evidence { game, accuracy, ply, .. }: &Evidence) -> String {
    let accuracy = accuracy.map_or("-".into(), |accuracy| format!("{accuracy:.0}%"));
    let place = ply.map(|ply| format!("  at ply {ply}")).unwrap_or_default();
    let (id, date, white, black, result) = (game.id, &game.date, &game.white, &game.black, &game.result);
    format!("{id:>5}  {date:10.10}  {white:20.20}  {black:20.20}  {result:7}  {accuracy:>4}{place}")
}
