//! The engine's options: what each is called, what it accepts and what it does.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use ferz_formats::polyglot::Book;
use ferz_human::Model;
use ferz_nn::{Network, Policy};
use ferz_player::Strength;
use ferz_protocol::{OptionKind, OptionSpec};
use ferz_search::{Algorithm, Searcher, Tablebases};
use ferz_variants::Variant;

use crate::cooperative::Host;
use crate::engine::Engine;
use crate::settings::{DEFAULT_ELO, DEFAULT_OVERHEAD_MILLIS, MOST_TABLE_PIECES, Settings};

const MOST_CONTEMPT: i64 = 300;
/// WebAssembly has 4 GB, and the old table stays until the new one is made.
const MOST_HOSTED_MEGABYTES: i64 = 1024;

/// Every option, in the order in which they are declared.
pub(crate) fn specs() -> Vec<OptionSpec> {
    let spin = |default: usize, min, max| OptionKind::Spin { default: default as i64, min, max };
    let check = |default| OptionKind::Check { default };
    let file = || OptionKind::File { default: String::new() };
    let (weakest, strongest) = Strength::ELO_RANGE.into_inner();
    let searches = ["alphabeta", "mcts", "random"].map(String::from);
    // Chess960 has an option of its own.
    let variants =
        Variant::ALL.iter().filter(|&&variant| variant != Variant::Chess960).map(ToString::to_string);
    let options = [
        ("Hash", spin(Searcher::DEFAULT_HASH_MEGABYTES, 1, 1 << 25)),
        ("Clear Hash", OptionKind::Button),
        ("Threads", spin(1, 1, 1024)),
        ("Ponder", check(false)),
        ("MultiPV", spin(1, 1, 500)),
        ("Move Overhead", spin(DEFAULT_OVERHEAD_MILLIS as usize, 0, 10_000)),
        ("Slow Mover", spin(100, 10, 1000)),
        ("UCI_LimitStrength", check(false)),
        ("UCI_Elo", spin(DEFAULT_ELO as usize, weakest.into(), strongest.into())),
        ("Contempt", spin(0, -MOST_CONTEMPT, MOST_CONTEMPT)),
        ("Search", OptionKind::Combo { default: searches[0].clone(), choices: searches.into() }),
        ("Seed", spin(0, 0, i32::MAX.into())),
        ("UCI_Chess960", check(false)),
        (
            "UCI_Variant",
            OptionKind::Combo { default: Variant::Chess.to_string(), choices: variants.collect() },
        ),
        ("UCI_ShowWDL", check(false)),
        ("UCI_AnalyseMode", check(false)),
        ("UCI_Opponent", OptionKind::String { default: String::new() }),
        ("EvalFile", file()),
        ("PolicyFile", file()),
        ("HumanFile", file()),
        ("OwnBook", check(false)),
        ("BookFile", file()),
        ("SyzygyPath", OptionKind::Path { default: String::new() }),
        ("SyzygyProbeLimit", spin(MOST_TABLE_PIECES, 0, MOST_TABLE_PIECES as i64)),
        ("Syzygy50MoveRule", check(true)),
        #[cfg(feature = "record")]
        ("Record Games", check(false)),
        ("Debug Log File", file()),
    ];
    #[cfg(feature = "tune")]
    let options = options.into_iter().chain(ferz_search::tunables::ALL.iter().map(|tunable| {
        let (min, max) = (i64::from(*tunable.range.start()), i64::from(*tunable.range.end()));
        (tunable.name, OptionKind::Spin { default: tunable.default.into(), min, max })
    }));
    Iterator::map(IntoIterator::into_iter(options), |(name, kind)| OptionSpec { name: name.to_owned(), kind })
        .collect()
}

/// The number that `text` gives a spin or a check; 0 for the other kinds.
fn parse_number(kind: &OptionKind, text: &str) -> Result<i64, String> {
    match (kind, text.trim().to_ascii_lowercase().as_str()) {
        (OptionKind::Check { .. }, "true" | "1") => Ok(1),
        (OptionKind::Check { .. }, "false" | "0") => Ok(0),
        (OptionKind::Check { .. }, _) => Err(format!("expected true or false, not \"{text}\"")),
        (OptionKind::Spin { min, max, .. }, digits) => {
            let number = digits.parse().ok().filter(|number| (*min..=*max).contains(number));
            number.ok_or_else(|| format!("expected a whole number from {min} to {max}, not \"{text}\""))
        }
        (OptionKind::Combo { choices, .. }, choice) if !choices.iter().any(|known| known == choice) => {
            Err(format!("expected {}, not \"{text}\"", choices.join(" or ")))
        }
        _ => Ok(0),
    }
}

impl Engine<'_> {
    /// Under a host there is one thread, and no file but the network's.
    pub(crate) fn offered_options(&self) -> Vec<OptionSpec> {
        let mut specs = specs();
        if self.host.is_some() {
            specs.retain_mut(|spec| match (spec.name.as_str(), &mut spec.kind) {
                ("Threads", OptionKind::Spin { max, .. }) => {
                    *max = 1;
                    true
                }
                ("Hash", OptionKind::Spin { max, .. }) => {
                    *max = MOST_HOSTED_MEGABYTES;
                    true
                }
                (name, OptionKind::File { .. }) => name == "EvalFile",
                (name, _) => !name.starts_with("Syzygy") && name != "Record Games",
            });
        }
        specs
    }

    /// Sets an option, and returns what the user should be told. On an error the old value stays.
    pub(crate) fn set_option(&mut self, name: &str, value: &str) -> Result<Vec<String>, String> {
        let is_named =
            |spec: &OptionSpec| spec.name.replace(' ', "").eq_ignore_ascii_case(&name.replace(' ', ""));
        let spec = self.offered_options().into_iter().find(is_named);
        let spec = spec.ok_or_else(|| format!("there is no option \"{name}\""))?;
        let text = if value == "<empty>" { "" } else { value };
        if spec.name == "UCI_Variant" {
            return self.set_variant(text);
        }
        let applied = parse_number(&spec.kind, text).and_then(|number| self.apply(&spec.name, number, text));
        let note = applied.map_err(|cause| format!("{} is unchanged: {cause}", spec.name))?;
        let idle = self.idle_options();
        let before = std::mem::replace(&mut self.told_idle, idle.clone());
        Ok(self
            .take_problems()
            .into_iter()
            .chain(note)
            .chain(idle.filter(|idle| Some(idle) != before.as_ref()))
            .collect())
    }

    pub(crate) fn set_variant(&mut self, name: &str) -> Result<Vec<String>, String> {
        let variant = match name.trim().eq_ignore_ascii_case("giveaway") {
            true => Err("it has castling, and Ferz plays only antichess, which has none".to_owned()),
            false => name.parse::<Variant>().map_err(|error| error.to_string()),
        };
        let was_chess960 = self.settings.variant == Some(Variant::Chess960);
        self.settings.variant = variant.as_ref().ok().copied();
        self.settings.chess960 = variant == Ok(Variant::Chess960) || self.settings.chess960 && !was_chess960;
        variant.map_err(|error| format!("there is no variant \"{name}\": {error}"))?;
        self.told_idle = self.idle_options();
        Ok(self.told_idle.iter().cloned().collect())
    }

    fn apply(&mut self, name: &str, number: i64, text: &str) -> Result<Option<String>, String> {
        let count = number as usize;
        let is_on = number != 0;
        let settings = &mut self.settings;
        match name {
            "Hash" => self.searcher().set_hash_megabytes(count).map_err(|error| error.to_string())?,
            "Clear Hash" => self.searcher().clear(),
            "Threads" => {
                self.searcher().set_threads(count).map_err(|error| error.to_string())?;
                self.settings.threads = count;
            }
            "Ponder" => settings.ponder = is_on,
            "MultiPV" => settings.lines = count,
            "Move Overhead" => settings.move_overhead = Duration::from_millis(number as u64),
            "Slow Mover" => settings.slow_mover = number as u32,
            "UCI_LimitStrength" => self.choose_search(self.settings.wants_tree, is_on)?,
            "UCI_Elo" => settings.elo = number as u32,
            "Contempt" => settings.contempt = number as i32,
            "Search" => {
                self.choose_search(text.trim().eq_ignore_ascii_case("mcts"), self.settings.limits_strength)?;
                self.settings.moves_at_random = text.trim().eq_ignore_ascii_case("random");
            }
            "Seed" => settings.seed = is_on.then_some(number as u64),
            "UCI_Chess960" => settings.chess960 = is_on,
            "UCI_ShowWDL" => settings.show_wdl = is_on,
            "UCI_AnalyseMode" => settings.analyse_mode = is_on,
            "UCI_Opponent" => {
                self.recorder.set_uci_opponent(text);
                return Ok((!text.is_empty()).then(|| format!("the opponent is {text}")));
            }
            #[cfg(feature = "record")]
            "Record Games" => return self.recorder.switch(is_on),
            "EvalFile" => return self.load_network(text),
            "PolicyFile" => self.searcher().set_policy(load_policy(text)?),
            "HumanFile" => Model::install(load_human_model(text)?),
            "OwnBook" => settings.own_book = is_on,
            "BookFile" => self.book = load_book(text)?,
            "SyzygyPath" => return Ok(self.open_tablebases(text)),
            "SyzygyProbeLimit" => {
                settings.probe_limit = count;
                self.hand_over_tablebases();
            }
            "Syzygy50MoveRule" => {
                settings.fifty_move_rule = is_on;
                self.hand_over_tablebases();
            }
            "Debug Log File" => self.console.log_to(text).map_err(|error| error.to_string())?,
            _ =>
            {
                #[cfg(feature = "tune")]
                for tunable in ferz_search::tunables::ALL.iter().filter(|tunable| tunable.name == name) {
                    tunable.set(number as i32);
                }
            }
        }
        Ok(None)
    }

    /// The levels are calibrated on alpha-beta, so they use it whatever `Search` says.
    fn choose_search(&mut self, wants_tree: bool, limits_strength: bool) -> Result<(), String> {
        if let Some(host) = self.host.filter(|_| limits_strength && !self.settings.limits_strength) {
            Model::install(Some(host.load(Host::MODEL_OF_PEOPLE, Model::from_bytes)?));
        }
        if wants_tree || self.settings.wants_tree {
            let algorithm =
                if wants_tree && !limits_strength { Algorithm::Mcts } else { Algorithm::AlphaBeta };
            self.searcher().set_algorithm(algorithm).map_err(|error| error.to_string())?;
        }
        self.settings.wants_tree = wants_tree;
        self.settings.limits_strength = limits_strength;
        if limits_strength {
            // Unpacked now, it takes nothing from the first move's clock.
            drop(Model::current());
        }
        Ok(())
    }

    fn load_network(&mut self, path: &str) -> Result<Option<String>, String> {
        let network = match (path, self.host) {
            ("", _) => Network::embedded(),
            (_, Some(host)) => Arc::new(host.load(path, Network::from_bytes)?),
            _ => Arc::new(Network::load(Path::new(path)).map_err(|error| format!("{path}: {error}"))?),
        };
        let note = (!path.is_empty()).then(|| format!("evaluating with {path}: {network}"));
        self.settings.has_own_network = !path.is_empty();
        self.recorder.network = Some(network.clone());
        self.searcher().set_network(network);
        Ok(note)
    }

    fn open_tablebases(&mut self, folders: &str) -> Option<String> {
        self.tablebases = (!folders.is_empty()).then(|| Tablebases::open(folders));
        self.hand_over_tablebases();
        let found = self.tablebases.as_ref()?;
        Some(format!("found {} tablebase files, of up to {} pieces", found.file_count(), found.max_pieces()))
    }

    fn hand_over_tablebases(&mut self) {
        let Settings { probe_limit, fifty_move_rule, .. } = self.settings;
        let adjust =
            |tables: Tablebases| tables.with_probe_limit(probe_limit).with_fifty_move_rule(fifty_move_rule);
        let tablebases = self.tablebases.clone().map(adjust);
        self.searcher().set_tablebases(tablebases);
    }
}

fn load_policy(path: &str) -> Result<Arc<Policy>, String> {
    match path {
        "" => Ok(Policy::embedded()),
        _ => Policy::load(Path::new(path)).map(Arc::new).map_err(|error| format!("{path}: {error}")),
    }
}

fn load_human_model(path: &str) -> Result<Option<Model>, String> {
    let load = || Model::load(Path::new(path)).map_err(|error| format!("{path}: {error}"));
    (!path.is_empty()).then(load).transpose()
}

fn load_book(path: &str) -> Result<Option<Book>, String> {
    match path {
        "" => Ok(None),
        "-" => Err("standard input carries the protocol, not a book".to_owned()),
        _ => Book::open(path).map(Some).map_err(|error| error.to_string()),
    }
}
