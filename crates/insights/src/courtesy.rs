//! Notices that somebody is playing against Ferz on this computer, in any profile and any process.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use ferz_store::profile::Profiles;
use ferz_store::{GameId, Store};

/// A move is saved before Ferz thinks about its answer, which at most levels and clocks takes less than this.
const AFTER_A_MOVE: Duration = Duration::from_secs(20);

/// A store as it was last seen.
struct Seen {
    /// When the file and its log were written.
    written: [Option<SystemTime>; 2],
    /// The unfinished game that was saved last, and its plies.
    game: Option<(GameId, u32)>,
}

pub(crate) struct Courtesy {
    profiles: Profiles,
    seen: HashMap<PathBuf, Seen>,
    last_move: Option<Instant>,
}

fn written(store: &Path) -> [Option<SystemTime>; 2] {
    ["", "-wal"].map(|ending| {
        let mut path = store.as_os_str().to_owned();
        path.push(ending);
        std::fs::metadata(path).ok()?.modified().ok()
    })
}

fn unfinished(store: &Store) -> Option<(GameId, u32)> {
    let id = store.latest_unfinished().ok()??;
    Some((id, store.summary(id).ok()?.plies))
}

impl Courtesy {
    pub fn new(profiles: Profiles) -> Self {
        Self { profiles, seen: HashMap::new(), last_move: None }
    }

    /// Whether a move has been made lately. A store is opened only if it has been written since the last call.
    pub fn is_owed(&mut self) -> bool {
        for profile in self.profiles.all() {
            let (written, before) = (written(profile.path()), self.seen.get(profile.path()));
            if before.is_some_and(|before| before.written == written) {
                continue;
            }
            let game = profile.path().exists().then(|| unfinished(&profile.open().ok()?)).flatten();
            // As a game ends, an older one that was left unfinished takes its place, which costs one wait more.
            if game.is_some() && before.is_some_and(|before| before.game != game) {
                self.last_move = Some(Instant::now());
            }
            self.seen.insert(profile.path().into(), Seen { written, game });
        }
        self.last_move.is_some_and(|moment| moment.elapsed() < AFTER_A_MOVE)
    }
}
