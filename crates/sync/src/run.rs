//! What a sync does for either service: asking politely, and storing what comes.

use std::collections::HashSet;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use ferz_formats::pgn::AnyGame;
use ferz_store::synced::Delivery;
use ferz_store::{Import, Store};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::http::{Head, Link, Part, Question};
use crate::{Account, Error, Progress};

/// How often the caller is asked whether to go on.
const TICK: Duration = Duration::from_millis(100);
/// What lichess asks for after a 429, if the answer names no time.
const USUAL_WAIT: Duration = Duration::from_secs(60);
const LONGEST_WAIT: Duration = Duration::from_secs(600);
const MOST_WAITS: u32 = 3;
const MOST_REDIRECTS: u32 = 3;
/// A month of ten thousand games is about 40 MB.
const MOST_ANSWER_BYTES: usize = 128 << 20;

/// An answer whose body is on its way.
pub(crate) struct Reply {
    pub head: Head,
    parts: Receiver<Part>,
}

pub(crate) struct Run<'a> {
    pub account: &'a Account,
    pub progress: Progress,
    pub starts_over: bool,
    /// The games that this run has met.
    met: HashSet<String>,
    store: &'a mut Store,
    link: Link,
    goes_on: &'a mut dyn FnMut(&Progress) -> bool,
    /// What has come and is not stored yet, the newest first.
    keys: Vec<String>,
    games: Vec<Import>,
    variants: usize,
}

impl<'a> Run<'a> {
    pub fn new(
        store: &'a mut Store,
        account: &'a Account,
        link: Link,
        goes_on: &'a mut dyn FnMut(&Progress) -> bool,
    ) -> Self {
        let (keys, games, progress, met) = Default::default();
        Self { account, progress, starts_over: false, met, store, link, goes_on, keys, games, variants: 0 }
    }

    pub fn finish(mut self) -> Progress {
        self.progress.waiting = None;
        (self.goes_on)(&self.progress);
        self.progress
    }

    fn tick(&mut self) -> Result<(), Error> {
        if (self.goes_on)(&self.progress) { Ok(()) } else { Err(Error::Stopped) }
    }

    /// The next part of an answer, unless none comes for a moment.
    fn part(&mut self, parts: &Receiver<Part>) -> Result<Option<Part>, Error> {
        self.tick()?;
        Ok(match parts.recv_timeout(TICK) {
            Ok(part) => Some(part),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Part::Failure("the request was lost".into())),
        })
    }

    /// Asks, waiting as long as the service says and following its redirects. The status is for the caller to judge.
    pub fn ask(&mut self, question: &Question) -> Result<Reply, Error> {
        let service = self.account.service;
        let (mut address, mut waits, mut redirects) = (self.link.address_of(question), 0, 0);
        loop {
            let parts = self.link.send(&address, question);
            let head = loop {
                match self.part(&parts)? {
                    Some(Part::Head(head)) => break head,
                    Some(Part::Failure(cause)) => return Err(Error::Unreachable(service, cause)),
                    _ => {}
                }
            };
            match head.status {
                429 => {
                    let wait = head.retry_after.unwrap_or(USUAL_WAIT);
                    waits += 1;
                    if waits > MOST_WAITS || wait > LONGEST_WAIT {
                        return Err(Error::Limited(service));
                    }
                    self.wait(wait)?;
                }
                301 | 302 | 307 | 308 => {
                    redirects += 1;
                    let next = head.location.and_then(|location| self.link.follow(&location));
                    address =
                        next.filter(|_| redirects <= MOST_REDIRECTS).ok_or(Error::Redirected(service))?;
                }
                401 if self.link.has_token() => return Err(Error::TokenRefused),
                _ => return Ok(Reply { head, parts }),
            }
        }
    }

    fn wait(&mut self, time: Duration) -> Result<(), Error> {
        let start = Instant::now();
        while let Some(left) = time.checked_sub(start.elapsed()) {
            self.progress.waiting = Some(left.as_secs_f64().ceil() as u64);
            self.tick()?;
            std::thread::sleep(left.min(TICK));
        }
        self.progress.waiting = None;
        Ok(())
    }

    /// Adds to `bytes` whatever comes in the next moment, and says whether there may be more.
    pub fn receive(&mut self, reply: &Reply, bytes: &mut Vec<u8>) -> Result<bool, Error> {
        match self.part(&reply.parts)? {
            Some(Part::Chunk(chunk)) => bytes.extend(chunk),
            Some(Part::End) => return Ok(false),
            Some(Part::Failure(cause)) => return Err(Error::BrokenOff(self.account.service, cause)),
            _ => {}
        }
        if bytes.len() > MOST_ANSWER_BYTES {
            return Err(self.unreadable(format_args!("it is over {} MB", MOST_ANSWER_BYTES >> 20)));
        }
        Ok(true)
    }

    /// The whole of an answer that is one JSON value.
    pub fn read<T: DeserializeOwned>(&mut self, reply: &Reply) -> Result<T, Error> {
        let mut bytes = Vec::new();
        while self.receive(reply, &mut bytes)? {}
        self.parse(&bytes)
    }

    pub fn parse<T: DeserializeOwned>(&self, json: &[u8]) -> Result<T, Error> {
        // The parser's own words would quote the answer, and a server may echo the token.
        serde_json::from_slice(json).map_err(|error| match error.is_eof() {
            true => Error::BrokenOff(self.account.service, "its JSON is cut short".into()),
            false => {
                self.unreadable(format_args!("unexpected text at column {} of its JSON", error.column()))
            }
        })
    }

    pub fn unreadable(&self, cause: impl ToString) -> Error {
        Error::Unreadable(self.account.service, cause.to_string())
    }

    /// The error for an answer about the account that is not 200.
    pub fn refusal(&self, reply: &Reply) -> Error {
        match reply.head.status {
            404 => Error::Unknown(self.account.clone()),
            410 => Error::Closed(self.account.clone()),
            status => Error::Status(self.account.service, status),
        }
    }

    /// Fails if the account's page shows that it is closed. Whether there is none, its games will tell.
    pub fn require_open<Page: DeserializeOwned>(
        &mut self,
        path: String,
        is_closed: impl FnOnce(Page) -> bool,
    ) -> Result<(), Error> {
        let reply = self.ask(&Question { path, ..Question::default() })?;
        match reply.head.status {
            200 if is_closed(self.read(&reply)?) => Err(Error::Closed(self.account.clone())),
            200 | 404 => Ok(()),
            _ => Err(self.refusal(&reply)),
        }
    }

    /// How far the last sync came. If that cannot be read, all is asked for again, and what is known is passed over.
    pub fn state<State: DeserializeOwned + Default>(&self) -> Result<State, Error> {
        let state = self.store.sync_state(self.account.service.name(), self.account.name())?;
        Ok(state
            .filter(|_| !self.starts_over)
            .and_then(|state| serde_json::from_str(&state).ok())
            .unwrap_or_default())
    }

    /// Takes a finished game, to be stored by [`deliver`](Self::deliver).
    pub fn take(&mut self, key: &str, pgn: Option<&str>) -> Result<(), Error> {
        if !self.met.insert(key.into())
            || !self.starts_over && self.store.is_synced(self.account.service.name(), key)?
        {
            return Ok(());
        }
        let Some(game) = pgn.and_then(|pgn| AnyGame::salvage(pgn).ok()) else {
            self.progress.unreadable += 1;
            return Ok(());
        };
        self.keys.push(key.into());
        self.variants += usize::from(!game.is_playable() || game.to_chess().is_none());
        self.games.push(Import::new(&game));
        Ok(())
    }

    /// Stores the games that have been taken, together with the state that they lead to.
    pub fn deliver(&mut self, state: &impl Serialize, is_last: bool) -> Result<(), Error> {
        // Games of one day are listed by their numbers, so the older get the lower.
        self.games.reverse();
        let added = self.store.deliver(&Delivery {
            service: self.account.service.name(),
            name: self.account.name(),
            is_own: self.account.is_own,
            state: &serde_json::to_string(state).expect("every key is text"),
            is_last,
            keys: &self.keys,
            games: &self.games,
        })?;
        self.progress.imported += added;
        self.progress.already_stored += self.games.len() - added;
        self.progress.variants += std::mem::take(&mut self.variants).min(added);
        self.keys.clear();
        self.games.clear();
        Ok(())
    }
}
