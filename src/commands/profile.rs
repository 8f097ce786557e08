//! `ferz profile`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, bail};
use ferz_store::Query;
use ferz_store::profile::{Profile, Profiles, UNNAMED};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the profiles, with a star at the one in use
    List {
        /// One JSON object for each
        #[arg(long)]
        json: bool,
    },
    /// Add a profile, which --profile or FERZ_PROFILE then chooses
    Add {
        /// Up to 32 letters, digits, spaces, - and _
        name: String,
        /// A name that this person has in games; it can be given again
        #[arg(long, value_name = "NAME")]
        player: Vec<String>,
    },
    /// Show or change the names that you have in games, which tell your side
    Names {
        /// Add this name; it can be given again
        #[arg(long, value_name = "NAME")]
        add: Vec<String>,
        /// Remove this name; it can be given again
        #[arg(long, value_name = "NAME")]
        remove: Vec<String>,
    },
    /// Give a profile another name
    Rename {
        /// Its name
        name: String,
        /// Its new name
        new_name: String,
    },
    /// Put a profile aside with all that is in it
    Remove {
        /// Its name
        name: String,
    },
    /// Bring back a profile that was removed
    Restore {
        /// Its name
        name: String,
    },
    /// Delete for good a profile that was removed
    Purge {
        /// Its name
        name: String,
    },
}

pub fn run(args: Args) -> Result<ExitCode> {
    let profiles = Profiles::of_user()?;
    match args.action.unwrap_or(Action::List { json: false }) {
        Action::List { json } => return list(&profiles, json),
        Action::Add { name, player } => {
            let mut store = profiles.add(&name)?.open()?;
            player.iter().try_for_each(|name| store.add_own_name(name))?;
            eprintln!("Added. Choose it with --profile {:?}, or in the browser.", name.trim());
        }
        Action::Names { add, remove } => names(&profiles.chosen()?, &add, &remove)?,
        Action::Rename { name, new_name } => _ = profiles.rename(&name, &new_name)?,
        Action::Remove { name } => {
            profiles.remove(&name)?;
            eprintln!("Removed. To undo that: ferz profile restore {name:?}");
        }
        Action::Restore { name } => _ = profiles.restore(&name)?,
        Action::Purge { name } => profiles.purge(&name)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn names(profile: &Profile, add: &[String], remove: &[String]) -> Result<()> {
    let mut store = profile.open()?;
    let known = store.own_names()?;
    if let Some(unknown) = remove.iter().find(|name| !known.contains(name)) {
        bail!("{unknown:?} is not one of your names");
    }
    remove.iter().try_for_each(|name| store.remove_own_name(name).map(drop))?;
    add.iter().try_for_each(|name| store.add_own_name(name))?;
    let mut out = crate::terminal::stdout();
    Ok(store.own_names()?.names().iter().try_for_each(|name| writeln!(out, "{name}"))?)
}

/// A profile's number of games, and its names.
fn contents(profile: &Profile) -> Result<(u64, Vec<String>)> {
    if !profile.path().exists() {
        return Ok((0, Vec::new()));
    }
    let (store, mut query) = (profile.open()?, Query::default());
    query.limit = Some(0);
    Ok((store.find(&query)?.total, store.own_names()?.names().into()))
}

fn list(profiles: &Profiles, json: bool) -> Result<ExitCode> {
    let (all, chosen, mut status) = (profiles.all(), profiles.chosen().ok(), ExitCode::SUCCESS);
    let name_of = |profile: &Profile| profile.name().unwrap_or(UNNAMED).to_owned();
    let width = all.iter().map(|profile| name_of(profile).chars().count()).max().unwrap_or(0);
    let mut out = crate::terminal::stdout();
    for profile in &all {
        let (name, is_chosen) = (name_of(profile), chosen.as_ref() == Some(profile));
        match contents(profile) {
            Ok((games, names)) if json => {
                let file = profile.path().to_string_lossy();
                let entry = serde_json::json!({ "name": name, "chosen": is_chosen, "games": games, "names": names, "file": file });
                writeln!(out, "{entry}")?;
            }
            Ok((games, names)) => {
                let (star, plural) = (if is_chosen { '*' } else { ' ' }, if games == 1 { " " } else { "s" });
                let line = format!("{star} {name:width$}  {games:>6} game{plural}  {}", names.join("; "));
                writeln!(out, "{}", line.trim_end())?;
            }
            Err(error) => {
                eprintln!("ferz: {error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    let removed = profiles.removed();
    if !json && !removed.is_empty() {
        eprintln!("Removed, and can be restored: {}", removed.join(", "));
    }
    Ok(status)
}
