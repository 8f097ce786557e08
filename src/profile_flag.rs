//! `--profile`, which may stand before any command, and anywhere in one that uses the store.

use clap::{Arg, ArgMatches, Command};

const ID: &str = "chosen_profile";
const USERS_OF_THE_STORE: [&str; 11] = [
    "analyse",
    "games",
    "grow",
    "insights",
    "learn",
    "play",
    "practice",
    "profile",
    "puzzles",
    "repertoire",
    "serve",
];

pub fn add(command: Command) -> Command {
    let flag = Arg::new(ID).long("profile").value_name("NAME").display_order(usize::from(u8::MAX));
    let flag = flag.help("Whose games and progress to use [default: FERZ_PROFILE]");
    command.arg(flag.clone()).mut_subcommands(|inner| match USERS_OF_THE_STORE.contains(&inner.get_name()) {
        true => inner.arg(flag.clone().global(true)),
        false => inner,
    })
}

pub fn apply(matches: &ArgMatches) {
    let levels = std::iter::successors(Some(matches), |level| Some(level.subcommand()?.1));
    if let Some(name) = levels.filter_map(|level| level.try_get_one::<String>(ID).ok()?).last() {
        ferz_store::profile::choose(name);
    }
}
