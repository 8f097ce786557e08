//! Adding a game to a collection, unless it is there already in some form.

use ferz_query::duplicates::{self, Register, Sketch};
use rusqlite::{Connection, OptionalExtension, params};

use super::{Import, Imported, text};
use crate::error::{Failure, Fallible};
use crate::index::facts;
use crate::index::part::Part;
use crate::{
    CollectionId, Discardable, Error, ErrorKind, GameId, Progress, Scope, Store, boards, collections, index,
    trash,
};

/// What is known of the imported games of one collection, or of the user's own.
///
/// It is held in memory, since an index on random keys would have every batch rewrite most of its pages. It only
/// names candidates, so it does no harm if a game has changed since.
#[derive(Debug)]
pub(crate) struct Twins {
    collection: Option<CollectionId>,
    register: Register<i64>,
    /// No game up to this one is missing from it.
    last: GameId,
}

fn last_game(connection: &Connection) -> Fallible<GameId> {
    let mut select = connection.prepare_cached("SELECT coalesce(max(game), 0) FROM main_lines")?;
    Ok(GameId(select.query_row([], |row| row.get(0))?))
}

fn sketches(connection: &Connection, collection: Option<CollectionId>) -> Fallible<Vec<(Sketch, i64)>> {
    let mut sketches = Vec::new();
    for part in Part::all(connection)? {
        sketches
            .extend(part.sketches(facts::shelf(collection))?.into_iter().map(|(sketch, id)| (sketch, id.0)));
    }
    Ok(sketches)
}

impl Twins {
    pub fn load(connection: &Connection, collection: Option<CollectionId>) -> Fallible<Self> {
        let register = sketches(connection, collection)?.into_iter().collect();
        Ok(Self { collection, register, last: last_game(connection)? })
    }

    /// Takes note of what others have added. Every transaction begins with this.
    pub fn catch_up(&mut self, connection: &Connection) -> Fallible<()> {
        collections::require_listed(connection, self.collection)?;
        for (sketch, id) in Part::after(connection, self.last)?.sketches(facts::shelf(self.collection))? {
            self.register.add(sketch, id.0);
        }
        self.last = last_game(connection)?;
        Ok(())
    }

    /// Without `merges`, only the very same game counts as a twin.
    pub fn add(&mut self, connection: &Connection, game: &Import, merges: bool) -> Fallible<Imported> {
        let (text, known) = (&game.text.plain, |id, is_merged| Imported { id, is_new: false, is_merged });
        if let Some(id) = self.before_its_edits(connection, text)? {
            return Ok(known(id, false));
        }
        for id in self.register.likely_twins(&game.trace.sketch).into_iter().map(GameId) {
            let Some(stored) = self.text(connection, id)? else { continue };
            if stored == *text {
                return Ok(known(id, false));
            } else if merges && let Some(is_changed) = self.merge(connection, id, &stored, text)? {
                return Ok(known(id, is_changed));
            }
        }
        let mut heading = game.heading.clone();
        heading.collection = self.collection;
        let id = heading.write(connection, None)?;
        game.text.write(connection, id)?;
        index::put(connection, id, &heading, &game.trace)?;
        self.register.add(game.trace.sketch, id.0);
        self.last = id;
        Ok(Imported { id, is_new: true, is_merged: false })
    }

    /// A game that has been edited since is still known by its board's first step.
    fn before_its_edits(&self, connection: &Connection, text: &str) -> Fallible<Option<GameId>> {
        let sql = "SELECT game FROM boards INDEXED BY origins CROSS JOIN games ON games.id = game
                   WHERE origin = ? AND collection IS ?
                       AND (SELECT pgn FROM board_steps WHERE board = boards.id ORDER BY id LIMIT 1) = ?";
        let values = params![index::fingerprint(text), self.collection.map(|id| id.0), text];
        Ok(connection.prepare_cached(sql)?.query_row(values, |row| row.get(0).map(GameId)).optional()?)
    }

    /// Nothing, if the game has left the collection or cannot be read.
    fn text(&self, connection: &Connection, id: GameId) -> Fallible<Option<String>> {
        let mut select = connection.prepare_cached("SELECT 1 FROM games WHERE id = ? AND collection IS ?")?;
        if !select.exists(params![id.0, self.collection.map(|id| id.0)])? {
            return Ok(None);
        }
        match text::read(connection, id) {
            Err(Failure(ErrorKind::Damaged(_))) => Ok(None),
            other => other,
        }
    }

    /// If `other` is a copy of the stored game, merges it in, and says whether that changed anything.
    fn merge(
        &mut self,
        connection: &Connection,
        id: GameId,
        stored: &str,
        other: &str,
    ) -> Fallible<Option<bool>> {
        let Some(merged) = duplicates::merge_texts(stored, other) else { return Ok(None) };
        let import = Import::new(&merged);
        if import.text.plain == stored {
            return Ok(Some(false));
        }
        // Through its board, if it has one, where the merging can then be undone.
        if !boards::rewrite(connection, id, &merged)? {
            import.replace(connection, id)?;
        }
        self.register.add(import.trace.sketch, id.0);
        Ok(Some(true))
    }
}

impl Store {
    /// Merges the duplicates that no import has met, such as those of an earlier release, within each collection. The
    /// first copy of a game gets all that the others say, and those go to the trash. Returns their numbers.
    pub fn merge_duplicates(&mut self, scope: &Scope, progress: &Progress) -> Result<Vec<GameId>, Error> {
        let mut discarded = Vec::new();
        for collection in self.read(|connection| collections::in_scope(connection, scope))? {
            let mut games = self.read(|connection| sketches(connection, collection))?;
            games.sort_unstable_by_key(|&(_, id)| id);
            let mut twins = Twins { collection, register: Register::default(), last: GameId(0) };
            let mut rest = games.as_slice();
            while let Some(&(sketch, id)) = rest.first() {
                progress.reach(games.len() - rest.len(), games.len()).map_err(|kind| kind.at(self.path()))?;
                if twins.register.likely_twins(&sketch).is_empty() {
                    twins.register.add(sketch, id);
                    rest = &rest[1..];
                    continue;
                }
                let copies: Vec<_> = self.write_turn(|connection, turn| {
                    turn.some_of(rest)
                        .map(|&(sketch, id)| twins.absorb(connection, sketch, GameId(id)))
                        .collect()
                })?;
                rest = &rest[copies.len()..];
                discarded.extend(copies.into_iter().flatten());
            }
        }
        self.tidy()?;
        Ok(discarded)
    }
}

impl Twins {
    /// Merges a stored game into the one that it is a copy of and returns it, or else takes note of it.
    fn absorb(&mut self, connection: &Connection, sketch: Sketch, id: GameId) -> Fallible<Option<GameId>> {
        for original in self.register.likely_twins(&sketch).into_iter().map(GameId) {
            if let Some((text, copy)) = self.text(connection, original)?.zip(self.text(connection, id)?)
                && (text == copy || self.merge(connection, original, &text, &copy)?.is_some())
            {
                hand_over(connection, id, original)?;
                return trash::discard(connection, Discardable::Game(id)).map(|()| Some(id));
            }
        }
        self.register.add(sketch, id.0);
        Ok(None)
    }
}

/// Gives the original a copy's review, unless it has its own, and its cards, of which those that were answered prevail.
fn hand_over(connection: &Connection, copy: GameId, original: GameId) -> Fallible<()> {
    // A card's key begins with its game's number and a colon.
    for sql in [
        "UPDATE OR IGNORE reviews SET (game, is_current) = (?2, 0) WHERE game = ?1",
        "UPDATE OR IGNORE review_moves SET game = ?2 WHERE game = ?1",
        "DELETE FROM cards WHERE game = ?2 AND due IS NULL AND state = 'active'
             AND key IN (SELECT ?2 || substr(key, instr(key, ':')) FROM cards WHERE game = ?1)",
        "UPDATE OR IGNORE cards SET (game, key) = (?2, ?2 || substr(key, instr(key, ':')))
             WHERE game = ?1 AND key LIKE ?1 || ':%'",
    ] {
        connection.prepare_cached(sql)?.execute([copy.0, original.0])?;
    }
    Ok(())
}
