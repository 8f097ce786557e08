//! Changes to a repertoire, which are stored as one step.

use std::sync::Arc;

use ferz_chess::{Move, Position};
use ferz_formats::pgn::{Game, NodeId};
use ferz_store::Store;
use ferz_store::repertoire::StoredChapter;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::chapter::{self, count_moves, counted, identity, is_named, is_warning, walk};
use crate::merging::{contains, merge, missing};
use crate::repertoire::read;
use crate::{Chapter, Error, Lines, Place, Repertoire};

/// The most chapters of one colour.
pub const MOST_CHAPTERS: usize = 5000;
/// The most moves in them, variations included.
pub const MOST_MOVES: usize = 250_000;

/// What became of an imported game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    /// It is a new chapter.
    Added,
    /// It is a later version of a chapter, which now has the moves and notes of both.
    Merged,
    /// A chapter has all of it already.
    Known,
}

/// A repertoire with changes that are not yet stored.
#[derive(Debug)]
pub struct Draft<'a> {
    base: &'a Repertoire,
    /// Those of the base, at the same indexes, and then the new ones.
    chapters: Vec<Chapter>,
    deleted: FxHashSet<i64>,
    /// Made by the first import.
    imports: Option<Imports>,
}

#[derive(Debug)]
struct Imports {
    by_identity: FxHashMap<String, Vec<usize>>,
    /// The chapters that a game of this import has gone into or been found in.
    matched: FxHashSet<usize>,
    moves: usize,
    has_read_a_move: bool,
}

impl Imports {
    fn new(chapters: &[Chapter]) -> Self {
        let mut by_identity = FxHashMap::<_, Vec<_>>::default();
        for (index, chapter) in chapters.iter().enumerate() {
            let identities = FxHashSet::from_iter([chapter.origin.clone(), identity(&chapter.game)]);
            identities.into_iter().for_each(|name| by_identity.entry(name).or_default().push(index));
        }
        let moves = chapters.iter().map(Chapter::moves).sum();
        Self { by_identity, matched: FxHashSet::default(), moves, has_read_a_move: false }
    }
}

impl Repertoire {
    /// Begins a change.
    pub fn draft(&self) -> Draft<'_> {
        Draft { base: self, chapters: self.chapters.clone(), deleted: FxHashSet::default(), imports: None }
    }
}

impl Draft<'_> {
    /// The game of the chapter with this index, to annotate.
    pub fn game_mut(&mut self, chapter: usize) -> &mut Game {
        Arc::make_mut(&mut self.chapters[chapter].game)
    }

    fn push(&mut self, game: Game) -> usize {
        let id = self.chapters.last().map_or(1, |last| last.id + 1);
        self.chapters.push(Chapter { id, origin: identity(&game), game: Arc::new(game) });
        self.chapters.len() - 1
    }

    /// Takes a game as a chapter. One that the repertoire has already, by its study's address or by its tags, gets
    /// only what it lacks.
    pub fn import(&mut self, game: Game) -> Result<Taken, Error> {
        let mut imports = self.imports.take().unwrap_or_else(|| Imports::new(&self.chapters));
        imports.has_read_a_move |= count_moves(&game) > 0;
        let namesakes = imports.by_identity.entry(identity(&game)).or_default();
        let holder = namesakes.iter().copied().find(|&index| contains(&self.chapters[index].game, &game));
        // Tags that several games share do not tell which of them has changed.
        let earlier = Some(&namesakes[..]).and_then(|all| all.first().filter(|_| all.len() == 1).copied());
        let (index, taken) = match (holder, earlier) {
            (Some(index), _) => (index, Taken::Known),
            (None, Some(index)) if is_named(&game) && !imports.matched.contains(&index) => {
                imports.moves -= self.chapters[index].moves();
                let merged = self.game_mut(index);
                merge(merged, NodeId::ROOT, game.root());
                let tags = Vec::from_iter(game.tags().filter(|(name, _)| merged.tag(name).is_none()));
                tags.into_iter().for_each(|(name, value)| merged.set_tag(name, value));
                imports.moves += count_moves(merged);
                (index, Taken::Merged)
            }
            (None, _) => {
                imports.moves += count_moves(&game);
                namesakes.push(self.chapters.len());
                (self.push(game), Taken::Added)
            }
        };
        imports.matched.insert(index);
        let fits = self.chapters.len() <= MOST_CHAPTERS && imports.moves <= MOST_MOVES;
        self.imports = Some(imports);
        if fits { Ok(taken) } else { Err(Error::TooLarge) }
    }

    /// Whether any imported game had a move. If none had, the file was most likely no PGN.
    pub fn has_imported_a_move(&self) -> bool {
        self.imports.as_ref().is_some_and(|imports| imports.has_read_a_move)
    }

    /// Adds a chapter with this line, and returns its number.
    pub fn add_chapter(&mut self, name: &str, line: &ferz_chess::Game) -> i64 {
        let mut game = Game::new(*line.start());
        line.moves().iter().for_each(|&mv| _ = game.push(mv));
        if !name.is_empty() {
            chapter::rename(&mut game, name);
        }
        let index = self.push(game);
        self.chapters[index].id
    }

    /// Gives the chapter of this number another name.
    pub fn rename_chapter(&mut self, id: i64, name: &str) {
        if let Some(index) = self.chapters.iter().position(|chapter| chapter.id == id) {
            chapter::rename(self.game_mut(index), name);
        }
    }

    /// Takes the chapter of this number out.
    pub fn delete_chapter(&mut self, id: i64) {
        self.deleted.insert(id);
    }

    /// Adds the moves of a line that the repertoire lacks, where they branch off: in the chapter of the number
    /// `preferred` if it has that position, and else in the first that does.
    pub fn add_line(&mut self, line: &ferz_chess::Game, preferred: Option<i64>) {
        let lines = &self.base.lines;
        let mut end: Option<Place> = None;
        for (position, &mv) in line.positions().iter().zip(line.moves()) {
            if lines.moves_at(position).contains(&mv) {
                end = None;
                continue;
            }
            let places = lines.at(position).map_or(&[][..], |stop| &stop.places);
            let chosen = places.iter().find(|place| Some(self.chapters[place.chapter].id) == preferred);
            let Place { chapter, node } = match end.or(chosen.or(places.first()).copied()) {
                Some(place) => place,
                None => Place { chapter: self.push(Game::new(*position)), node: NodeId::ROOT },
            };
            end = extend(self.game_mut(chapter), node, mv).map(|node| Place { chapter, node });
        }
    }

    /// Takes a move out of every chapter, with what follows it. Whatever another order of moves still leads to is
    /// kept there.
    pub fn delete_move(&mut self, position: &Position, mv: Move) {
        let (base, side) = (self.base, self.base.side());
        let places = base.lines.at(position).into_iter().flat_map(|stop| &stop.places);
        let cut = Vec::from_iter(
            places.flat_map(|&place| base.node(place).children()).filter(|it| it.mv() == Some(mv)),
        );
        let mut moved = FxHashSet::from_iter([(position.zobrist(), mv)]);
        // What is moved may itself transpose into more of what was cut, or repeat the move.
        loop {
            let (lines, moved_before) = (Lines::new(side, &self.chapters), moved.len());
            if self.remove(&lines, position, mv) {
                continue;
            }
            for (node, at) in cut.iter().flat_map(|&first| walk(first, side)) {
                let Some(stop) = lines.at(&at) else { continue };
                let Place { chapter, node: place } = stop.places[0];
                let said =
                    stop.places.iter().flat_map(|it| self.chapters[it.chapter].game.node(it.node).comments());
                for comment in missing(node.comments(), said) {
                    self.game_mut(chapter).add_comment(place, comment);
                }
                for child in counted(node, at.turn(), side) {
                    if let Some(next) = child.mv().filter(|next| !stop.moves.contains(next))
                        && moved.insert((at.zobrist(), next))
                        && let Some(added) = extend(self.game_mut(chapter), place, next)
                    {
                        merge(self.game_mut(chapter), added, child);
                    }
                }
            }
            if moved.len() == moved_before {
                return;
            }
        }
    }

    /// Removes a move wherever the chapters, whose `lines` these are, have it. Says whether any did.
    fn remove(&mut self, lines: &Lines, position: &Position, mv: Move) -> bool {
        let mut found = Vec::new();
        for &Place { chapter, node } in lines.at(position).into_iter().flat_map(|stop| &stop.places) {
            let children = self.chapters[chapter].game.node(node).children();
            found.extend(children.filter(|child| child.mv() == Some(mv)).map(|child| (chapter, child.id())));
        }
        found.iter().for_each(|&(chapter, node)| self.game_mut(chapter).remove(node));
        !found.is_empty()
    }

    /// Stores the changes as one step that can be undone, unless there are none.
    pub fn save(self, store: &mut Store) -> Result<Repertoire, Error> {
        let (mut chapters, mut changed) = (Vec::new(), Vec::new());
        for (index, chapter) in self.chapters.into_iter().enumerate() {
            let before = self.base.chapters.get(index).map(|before| &before.game);
            let stored = |pgn| StoredChapter { id: chapter.id, origin: chapter.origin.clone(), pgn };
            if self.deleted.contains(&chapter.id) {
                changed.push(stored(None));
            } else if before
                .is_some_and(|before| Arc::ptr_eq(before, &chapter.game) || *before == chapter.game)
            {
                chapters.push(chapter);
            } else {
                // Reading it back shows that it can be, and gives just what the next program will find.
                let stored = stored(Some(chapter.game.to_string()));
                chapters.push(read(&stored)?);
                changed.push(stored);
            }
        }
        if changed.is_empty() {
            return Ok(self.base.clone());
        }
        if chapters.len() > MOST_CHAPTERS || chapters.iter().map(Chapter::moves).sum::<usize>() > MOST_MOVES {
            return Err(Error::TooLarge);
        }
        let next = Repertoire::new(self.base.side(), self.base.standing.changed(), chapters);
        self.base.step(store, next, changed)
    }
}

/// The node for `mv` after `place`. If it is there as a warning, it no longer is one.
fn extend(game: &mut Game, place: NodeId, mv: Move) -> Option<NodeId> {
    let Some(known) = game.node(place).children().find(|child| child.mv() == Some(mv)) else {
        return game.add_move(place, mv).ok();
    };
    let (id, nags) = (known.id(), Vec::from_iter(known.nags().filter(|&nag| !is_warning(nag))));
    game.set_nags(id, &nags);
    Some(id)
}
