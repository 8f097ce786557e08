//! What every command does about its files before it runs, so that none can forget.

mod table;

use std::any::TypeId;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, bail};
use clap::{Arg, ArgAction, ArgMatches, Command};
use ferz_formats::{Encoding, Input, Located, Place, Safeguards};

use self::table::{ROLES, Role};

fn role(command: &str, argument: &Arg) -> Option<Role> {
    ROLES.iter().find(|&&(name, id, _)| name == command && argument.get_id() == id).map(|&(.., role)| role)
}

fn path_arguments(command: &Command) -> impl Iterator<Item = &Arg> {
    command
        .get_arguments()
        .filter(|argument| argument.get_value_parser().type_id() == TypeId::of::<PathBuf>())
}

fn joined(parent: &str, command: &Command) -> String {
    format!("{parent} {}", command.get_name()).trim_start().to_owned()
}

/// Gives `--force` to each subcommand that writes, and `--encoding` to each that reads text.
pub fn add_flags(command: Command, name: &str) -> Command {
    let has = |wanted| path_arguments(&command).any(|argument| role(name, argument) == Some(wanted));
    let force = Arg::new("force")
        .long("force")
        .action(ArgAction::SetTrue)
        .help("Write even over an input, a file of another kind, or one that Ferz did not write");
    let encoding = Arg::new("encoding")
        .long("encoding")
        .value_name("NAME")
        .value_parser(str::parse::<Encoding>)
        .help("The encoding of text that is not UTF-8, such as cp1250, cp1251 or gbk [default: latin1, or a guess]");
    let flags = [has(Role::Text).then_some(encoding), has(Role::Output).then_some(force)];
    let command = command.args(flags.into_iter().flatten().map(|flag| flag.help_heading("Files")));
    command.mut_subcommands(|inner| {
        let name = joined(name, &inner);
        add_flags(inner, &name)
    })
}

/// Protects the store and every input of the chosen subcommand, and applies `--force` and `--encoding`.
pub fn prepare(mut command: &Command, mut matches: &ArgMatches) -> Result<()> {
    let mut name = String::new();
    while let Some((inner, inner_matches)) =
        matches.subcommand().and_then(|(name, matches)| Some((command.find_subcommand(name)?, matches)))
    {
        (name, command, matches) = (joined(&name, inner), inner, inner_matches);
    }
    if let Ok(Some(&encoding)) = matches.try_get_one("encoding") {
        Input::set_default_encoding(encoding);
    }
    Input::on_doubt(tell_doubt);
    Safeguards::install(matches!(matches.try_get_one("force"), Ok(Some(true))));
    protect_store();
    let mut outputs: Vec<&PathBuf> = Vec::new();
    for argument in path_arguments(command) {
        for path in matches.get_many::<PathBuf>(argument.get_id().as_str()).into_iter().flatten() {
            if role(&name, argument) != Some(Role::Output) {
                Safeguards::protect_input(path);
            } else if outputs.iter().any(|other| Safeguards::are_one_file(path, other)) {
                bail!("{}: it is named for two outputs", path.display());
            } else {
                outputs.push(path);
            }
        }
    }
    Ok(Safeguards::check_stdout()?)
}

/// The files whose encoding had to be guessed, and which the user has been told of.
static DOUBTED: Mutex<Vec<Place>> = Mutex::new(Vec::new());

fn tell_doubt(doubt: Located<String>) {
    let mut doubted = DOUBTED.lock().unwrap_or_else(PoisonError::into_inner);
    if !doubted.contains(&doubt.place) {
        eprintln!("ferz: note: {doubt}");
        doubted.push(doubt.place);
    }
}

/// Whether some input's encoding had to be guessed.
#[cfg(feature = "tools")]
pub fn is_encoding_in_doubt() -> bool {
    !DOUBTED.lock().unwrap_or_else(PoisonError::into_inner).is_empty()
}

fn protect_store() {
    #[cfg(any(feature = "games", feature = "play", feature = "review", feature = "web"))]
    if let Ok(profiles) = ferz_store::profile::Profiles::of_user() {
        ferz_store::Store::on_upgrade(|copy| {
            eprintln!(
                "ferz: upgrading the store of your games, once; the old one is kept as {}",
                copy.display()
            );
        });
        // SQLite keeps the latest changes in files beside the database.
        for store in profiles.files() {
            for ending in ["", "-wal", "-shm", "-journal"] {
                let mut path = store.clone().into_os_string();
                path.push(ending);
                Safeguards::protect(path, "the store of your games");
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn unclassified(command: &Command, name: &str) -> Vec<String> {
        let is_path = |argument: &Arg| path_arguments(command).any(|path| path.get_id() == argument.get_id());
        let names_a_file = |argument: &Arg| {
            let mut names = argument.get_value_names().unwrap_or_default().iter();
            argument.get_id() == "out"
                || names.any(|name| ["FILE", "DIR", "OUT", "BOOK", "PATH"].contains(&name.as_str()))
        };
        let own = command.get_arguments().filter(|argument| match is_path(argument) {
            true => role(name, argument).is_none(),
            false => names_a_file(argument),
        });
        let inner = command.get_subcommands().flat_map(|inner| unclassified(inner, &joined(name, inner)));
        own.map(|argument| format!("{name}: {}", argument.get_id())).chain(inner).collect()
    }

    #[test]
    fn every_path_argument_has_a_role() {
        let missing = unclassified(&crate::Cli::command(), "");
        assert!(
            missing.is_empty(),
            "these need the type PathBuf and a row in the table of roles: {missing:?}"
        );
        add_flags(crate::Cli::command(), "").debug_assert();
    }
}
