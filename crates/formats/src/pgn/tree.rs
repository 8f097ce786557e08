//! The tree of moves and what is said about each.

use std::fmt::Display;
use std::iter::successors;
use std::time::Duration;

use ferz_chess::{MoveError, Position};

use super::commands::{commands, format_time, parse_time};
use super::links::{Links, NodeId, Note, Remark};
use super::{Arrow, Eval, Game, Nag, Playable};

/// A move in a game's tree and what is said about it, or the root.
#[derive(Clone, Copy)]
pub struct Node<'a, P: Playable = Position> {
    game: &'a Game<P>,
    id: NodeId,
}

impl<'a, P: Playable> Node<'a, P> {
    fn links(&self) -> &'a Links<P::Move> {
        &self.game.nodes[self.id.0 as usize]
    }

    /// The node's name, by which the game can be changed.
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// The move. It is `None` for a null move, and at the root.
    pub fn mv(&self) -> Option<P::Move> {
        self.links().mv
    }

    /// The node that the move was played from.
    pub fn parent(&self) -> Option<Self> {
        self.id.link().map(|_| self.game.node(self.links().parent))
    }

    /// The next move of this line.
    pub fn next(&self) -> Option<Self> {
        self.links().first_child.link().map(|id| self.game.node(id))
    }

    pub(super) fn next_sibling(&self) -> Option<Self> {
        self.links().next_sibling.link().map(|id| self.game.node(id))
    }

    /// Every move played from here: first that of this line, then those of the variations.
    pub fn children(&self) -> impl Iterator<Item = Self> + use<'a, P> {
        successors(self.next(), Self::next_sibling)
    }

    /// The position after the move. It is found by replaying the line, so to visit many nodes, carry one along.
    pub fn position(&self) -> P {
        let (known, position) = self.game.known;
        let line: Vec<_> =
            successors(Some(*self), Self::parent).take_while(|node| node.id != known).collect();
        let (first, moves) = match line.split_last() {
            Some((root, moves)) if root.id == NodeId::ROOT => (self.game.start, moves),
            _ => (position, &line[..]),
        };
        moves.iter().rev().fold(first, |position, node| position.advance(node.mv()))
    }

    fn note_indexes(&self) -> impl Iterator<Item = usize> + use<'a, P> {
        let (notes, index) = (&self.game.notes, |number: u32| (number as usize).checked_sub(1));
        successors(index(self.links().first_note), move |&at| index(notes[at].next))
    }

    pub(super) fn remarks(&self) -> impl Iterator<Item = Remark> + use<'a, P> {
        let notes = &self.game.notes;
        self.note_indexes().map(|at| notes[at].remark)
    }

    /// The glyphs. Suffixes such as `!?` are glyphs too.
    pub fn nags(&self) -> impl Iterator<Item = Nag> + use<'a, P> {
        self.remarks().filter_map(|remark| if let Remark::Nag(nag) = remark { Some(nag) } else { None })
    }

    /// The comments after the move, commands included. The root has those before the first move.
    pub fn comments(&self) -> impl Iterator<Item = &'a str> + use<'a, P> {
        let game = self.game;
        self.remarks().filter_map(|remark| {
            if let Remark::Comment(span, _) = remark { Some(game.text(span)) } else { None }
        })
    }

    /// Those of the comments that stand after a variation, each with that variation.
    pub fn comments_among_variations(&self) -> impl Iterator<Item = (NodeId, &'a str)> + use<'a, P> {
        let game = self.game;
        self.remarks().filter_map(|remark| {
            if let Remark::Comment(span, after) = remark { Some((after?, game.text(span))) } else { None }
        })
    }

    /// The comments before the move, which the first move of a variation can have.
    pub fn prefaces(&self) -> impl Iterator<Item = &'a str> + use<'a, P> {
        let game = self.game;
        self.remarks().filter_map(|remark| {
            if let Remark::Preface(span) = remark { Some(game.text(span)) } else { None }
        })
    }

    /// The value of each `[%name value]` in the comments.
    pub fn commands(&self, name: &str) -> impl Iterator<Item = &'a str> {
        self.comments()
            .flat_map(commands)
            .filter(move |&(_, found, _)| found == name)
            .map(|(_, _, value)| value)
    }

    /// The time left to the side that moved, `[%clk]`.
    pub fn clock(&self) -> Option<Duration> {
        self.commands("clk").find_map(parse_time)
    }

    /// The time that the move took, `[%emt]`.
    pub fn elapsed(&self) -> Option<Duration> {
        self.commands("emt").find_map(parse_time)
    }

    /// The evaluation after the move, `[%eval]`.
    pub fn eval(&self) -> Option<Eval> {
        self.commands("eval").find_map(Eval::parse)
    }

    /// The marked squares and the arrows, `[%csl]` and `[%cal]`.
    pub fn arrows(&self) -> Vec<Arrow> {
        let lists = self.commands("csl").chain(self.commands("cal"));
        lists.flat_map(|list| list.split(',')).filter_map(Arrow::parse).collect()
    }
}

impl<P: Playable> std::fmt::Debug for Node<'_, P> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Node").field("id", &self.id).field("mv", &self.mv()).finish()
    }
}

/// The tree.
impl<P: Playable> Game<P> {
    /// The node before the first move.
    pub fn root(&self) -> Node<'_, P> {
        self.node(NodeId::ROOT)
    }

    /// The last node of the main line.
    pub fn end(&self) -> Node<'_, P> {
        self.node(self.end)
    }

    /// The node of this name.
    pub fn node(&self, id: NodeId) -> Node<'_, P> {
        Node { game: self, id }
    }

    fn links_mut(&mut self, id: NodeId) -> &mut Links<P::Move> {
        &mut self.nodes[id.0 as usize]
    }

    /// Adds a move after `parent`. It goes on with that line if it is the first there, and starts a variation
    /// if not.
    pub fn add_move(&mut self, parent: NodeId, mv: impl Into<Option<P::Move>>) -> Result<NodeId, MoveError> {
        let (mv, before) = (mv.into(), self.node(parent).position());
        if !self.is_playable || !mv.map_or_else(|| before.after_null().is_some(), |mv| before.is_legal(mv)) {
            return Err(MoveError::Illegal);
        }
        let id = self.link(parent, mv);
        self.known = (id, before.advance(mv));
        if parent == self.end {
            self.end = id;
        }
        Ok(id)
    }

    #[inline(always)]
    pub(super) fn link(&mut self, parent: NodeId, mv: Option<P::Move>) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Links::new(mv, parent));
        self.append_child(parent, id);
        id
    }

    #[inline(always)]
    fn append_child(&mut self, parent: NodeId, id: NodeId) {
        match std::mem::replace(&mut self.links_mut(parent).last_child, id).link() {
            Some(elder) => self.links_mut(elder).next_sibling = id,
            None => self.links_mut(parent).first_child = id,
        }
    }

    /// Makes a move the first at its branching, so that its variation becomes the line.
    pub fn promote(&mut self, id: NodeId) {
        self.reorder_siblings(id, |siblings| siblings.sort_by_key(|&other| other != id));
    }

    /// Removes a move and all that follows it. The first variation there, if any, takes its place.
    pub fn remove(&mut self, id: NodeId) {
        self.reorder_siblings(id, |siblings| siblings.retain(|&other| other != id));
    }

    fn reorder_siblings(&mut self, id: NodeId, change: impl FnOnce(&mut Vec<NodeId>)) {
        let Some(parent) = self.node(id).parent() else { return };
        let (parent, mut siblings) = (parent.id, parent.children().map(|node| node.id).collect());
        change(&mut siblings);
        let links = self.links_mut(parent);
        links.first_child = NodeId::ROOT;
        links.last_child = NodeId::ROOT;
        for sibling in siblings {
            self.links_mut(sibling).next_sibling = NodeId::ROOT;
            self.append_child(parent, sibling);
        }
        self.end = self.main_line().last().map_or(NodeId::ROOT, |node| node.id);
    }
}

/// Annotations. Glyphs and comments are written in the order in which they were added.
impl<P: Playable> Game<P> {
    #[inline]
    pub(super) fn remark(&mut self, id: NodeId, remark: Remark) {
        self.notes.push(Note { remark, next: 0 });
        let number = self.notes.len() as u32;
        match std::mem::replace(&mut self.links_mut(id).last_note, number) {
            0 => self.links_mut(id).first_note = number,
            last => self.notes[last as usize - 1].next = number,
        }
    }

    /// Adds a glyph to a move.
    pub fn add_nag(&mut self, id: NodeId, nag: Nag) {
        self.remark(id, Remark::Nag(nag));
    }

    /// Replaces a move's glyphs. They then stand before its comments.
    pub fn set_nags(&mut self, id: NodeId, nags: &[Nag]) {
        let others: Vec<Remark> =
            self.node(id).remarks().filter(|remark| !matches!(remark, Remark::Nag(_))).collect();
        self.clear_annotations(id);
        for remark in nags.iter().map(|&nag| Remark::Nag(nag)).chain(others) {
            self.remark(id, remark);
        }
    }

    /// Adds a comment after a move or, at the root, before the first.
    pub fn add_comment(&mut self, id: NodeId, text: &str) {
        let span = self.store(text.trim_ascii());
        self.remark(id, Remark::Comment(span, None));
    }

    /// Adds a comment after a move and the variations that it has so far.
    #[inline(always)]
    pub fn append_comment(&mut self, id: NodeId, text: &str) {
        let Links { parent, next_sibling, .. } = self.nodes[id.0 as usize];
        let after = next_sibling.link().map(|_| self.nodes[parent.0 as usize].last_child);
        let span = self.store(text);
        self.remark(id, Remark::Comment(span, after));
    }

    /// Adds a comment before a move. It is meant for the first move of a variation: anywhere else it will be
    /// read back as a comment on the move before.
    pub fn add_preface(&mut self, id: NodeId, text: &str) {
        let span = self.store(text.trim_ascii());
        self.remark(id, Remark::Preface(span));
    }

    /// Removes a move's glyphs and comments, commands included.
    pub fn clear_annotations(&mut self, id: NodeId) {
        let links = self.links_mut(id);
        links.first_note = 0;
        links.last_note = 0;
    }

    /// Puts `[%name value]` in a move's comments, in place of any of that name. Commands share one comment.
    pub fn set_command(&mut self, id: NodeId, name: &str, value: impl Display) {
        self.remove_command(id, name);
        let command = format!("[%{name} {value}]");
        let shared = self.node(id).note_indexes().find_map(|at| match self.notes[at].remark {
            Remark::Comment(span, _) if self.text(span).contains("[%") => Some((at, span)),
            _ => None,
        });
        match shared {
            Some((at, span)) => self.rewrite_comment(at, &format!("{} {command}", self.text(span))),
            None => self.add_comment(id, &command),
        }
    }

    /// Removes each `[%name value]` from a move's comments.
    pub fn remove_command(&mut self, id: NodeId, name: &str) {
        for at in self.node(id).note_indexes().collect::<Vec<_>>() {
            while let Remark::Comment(span, _) = self.notes[at].remark
                && let text = self.text(span)
                && let Some((place, ..)) = { commands(text).find(|&(_, found, _)| found == name) }
            {
                self.rewrite_comment(at, &[&text[..place.start], text[place.end..].trim_start()].concat());
            }
        }
    }

    fn rewrite_comment(&mut self, at: usize, text: &str) {
        let text = text.trim_ascii();
        self.notes[at].remark = match self.notes[at].remark {
            Remark::Comment(_, after) if !text.is_empty() => Remark::Comment(self.store(text), after),
            _ => Remark::Removed,
        };
    }

    /// Sets the time left to the side that moved. Milliseconds are kept.
    pub fn set_clock(&mut self, id: NodeId, time: Duration) {
        self.set_command(id, "clk", format_time(time));
    }

    /// Sets the time that the move took. Milliseconds are kept.
    pub fn set_elapsed(&mut self, id: NodeId, time: Duration) {
        self.set_command(id, "emt", format_time(time));
    }

    /// Sets the evaluation after the move.
    pub fn set_eval(&mut self, id: NodeId, eval: Eval) {
        self.set_command(id, "eval", eval);
    }

    /// Replaces the marked squares and the arrows.
    pub fn set_arrows(&mut self, id: NodeId, arrows: &[Arrow]) {
        for (name, is_square) in [("csl", true), ("cal", false)] {
            let of_kind = arrows.iter().filter(|arrow| (arrow.from == arrow.to) == is_square);
            match of_kind.map(Arrow::to_string).collect::<Vec<_>>().join(",").as_str() {
                "" => self.remove_command(id, name),
                list => self.set_command(id, name, list),
            }
        }
    }
}
