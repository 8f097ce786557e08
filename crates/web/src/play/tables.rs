//! The games in progress. All the tabs that show one game share its session, so they cannot split it in two.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, Weak};

use ferz_play::{Error, GameId, Session, Setup};
use ferz_store::Store;

use super::{Request, terms};
use crate::failure::Answer;
use crate::socket::{Event, Tab};
use crate::threads::lock;

type Watchers = Arc<Mutex<Vec<Sender<Event<Request>>>>>;
type Wake = Box<dyn Fn() + Send + Sync>;

struct Table {
    session: Session,
    watchers: Watchers,
}

#[derive(Clone, Default)]
pub(crate) struct Tables(Arc<Mutex<Vec<Weak<Table>>>>);

/// A tab's place at a table. When the last is given up, the game is suspended and saved.
pub(super) struct Seat<'a> {
    tables: &'a Tables,
    table: Option<Arc<Table>>,
}

impl Tables {
    /// The seed names the request, so one that comes again after a reload or a kill finds the game that it began.
    pub(super) fn start(&self, store: Store, setup: Setup, tab: &Tab<Request>) -> Answer<Seat<'_>> {
        let seed = setup.seed;
        let is_wanted = |session: &Session| session.snapshot().setup.seed == seed;
        self.sit(tab, is_wanted, |wake| {
            let last = store.latest_played()?.and_then(|id| store.load(id).ok());
            match last.filter(|last| last.settings.get("seed") == seed.map(|seed| seed.to_string()).as_ref())
            {
                Some(begun) => Session::resume(store, begun.id(), wake),
                None => Session::start(setup, Some(store), wake),
            }
        })
    }

    pub(super) fn resume(&self, store: Store, id: GameId, tab: &Tab<Request>) -> Answer<Seat<'_>> {
        let is_wanted = |session: &Session| session.snapshot().id == Some(id);
        self.sit(tab, is_wanted, |wake| Session::resume(store, Some(id), wake))
    }

    fn sit(
        &self,
        tab: &Tab<Request>,
        is_wanted: impl Fn(&Session) -> bool,
        open: impl FnOnce(Wake) -> Result<Session, Error>,
    ) -> Answer<Seat<'_>> {
        let mut tables = lock(&self.0);
        tables.retain(|table| table.strong_count() > 0);
        let found = tables.iter().filter_map(Weak::upgrade).find(|table| is_wanted(&table.session));
        let table = match found {
            Some(table) => table,
            None => {
                let watchers = Watchers::default();
                let woken = watchers.clone();
                let wake = move || lock(&woken).retain(|watcher| watcher.send(Event::Wake).is_ok());
                let session = open(Box::new(wake)).map_err(terms::fault)?;
                let table = Arc::new(Table { session, watchers });
                tables.push(Arc::downgrade(&table));
                table
            }
        };
        lock(&table.watchers).push(tab.own_events.clone());
        Ok(Seat { tables: self, table: Some(table) })
    }
}

impl Seat<'_> {
    pub(super) fn session(&self) -> &Session {
        &self.table.as_ref().expect("a seat has its table until it is dropped").session
    }
}

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        // A tab that is reloading must not read the game from the store before it has been saved there.
        let _tables = lock(&self.tables.0);
        self.table = None;
    }
}
