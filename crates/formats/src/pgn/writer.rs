//! A game as PGN text, in the standard's export format.

use std::fmt::{self, Write};

use ferz_chess::Color;

use super::lexer::is_tag;
use super::links::Remark;
use super::tags::ROSTER;
use super::{Game, Node, NodeId, Playable};
use crate::notation::push_san;

/// Lines break at spaces to stay within this many bytes.
const LINE_WIDTH: usize = 79;

impl<P: Playable> fmt::Display for Game<P> {
    /// The text ends with a blank line, so that games can be written one after another.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut writer = Writer::default();
        let mut tags: Vec<_> = self.export_tags().collect();
        tags[ROSTER.len()..].sort_unstable();
        tags.into_iter().for_each(|(name, value)| writer.tag(name, value));
        writer.new_line();
        match self.unread() {
            Some(moves) => writer.unread(self, moves),
            None => writer.tree(self),
        }
        writer.token(self.result.as_str());
        f.write_str(&writer.text)?;
        f.write_str("\n\n")
    }
}

/// Text from between games as `%` lines, which the standard tells readers to pass over, and then a blank line.
#[cfg(feature = "convert")]
pub(crate) fn escaped(notes: &str) -> String {
    let mut text = String::new();
    for line in notes.lines().map(str::trim_end) {
        if line.trim_start().starts_with('%') || line.is_empty() {
            text.extend([line.trim_start(), "\n"]);
        } else {
            text.extend(broken(line, LINE_WIDTH - "% ".len()).flat_map(|part| ["% ", part, "\n"]));
        }
    }
    text + "\n"
}

/// A line in parts of at most `width` bytes, as far as its spaces allow.
fn broken(mut line: &str, width: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let space = || line[..line.floor_char_boundary(width + 1)].rfind(' ').filter(|&at| at > 0);
        let end =
            if line.len() > width { space().or_else(|| line.find(' ').filter(|&at| at > 0)) } else { None };
        let (part, rest) = line.split_at(end.unwrap_or(line.len()));
        line = rest.trim_ascii_start();
        (!part.is_empty()).then(|| part.trim_ascii_end())
    })
}

/// The length of the first stretch of a comment's line that is not to be broken. A command stays whole if it can,
/// and no line may come to start like a tag or with `%`.
fn unbreakable(text: &str) -> usize {
    let near = &text[..text.floor_char_boundary(LINE_WIDTH - "{}".len())];
    let command = near.trim_start_matches(['{', ' ']).starts_with("[%").then(|| near.find(']')).flatten();
    let mut end = command.unwrap_or(0);
    loop {
        let word = text.len() - text[end..].trim_start_matches(' ').len();
        end = text[word..].find(' ').map_or(text.len(), |length| word + length);
        let next = text[end..].trim_start_matches(' ');
        if next.starts_with("[%") || !next.starts_with(['%', '[', '}']) {
            return if next.is_empty() { text.len() } else { end };
        }
    }
}

#[derive(Default)]
struct Writer {
    text: String,
    line_start: usize,
    /// Whether the next token opens a variation.
    opens: bool,
    /// Whether something has come between White's move and Black's, which then needs its number.
    interrupted: bool,
    scratch: String,
}

enum Task<'a, P: Playable> {
    /// The moves after a node, which has this position.
    Continue(Node<'a, P>, P),
    /// The variations from this move on, from this position, and the comments that stand among them, the last first.
    Variations(Option<Node<'a, P>>, P, Vec<(NodeId, &'a str)>),
    Close,
}

impl Writer {
    fn tag(&mut self, name: &str, value: &str) {
        self.text.extend(["[", name, " \""]);
        for c in value.chars() {
            if matches!(c, '"' | '\\') {
                self.text.push('\\');
            }
            self.text.push(c);
        }
        self.text.push_str("\"]\n");
    }

    fn unread<P: Playable>(&mut self, game: &Game<P>, moves: &str) {
        game.root().comments().for_each(|text| self.comment(text));
        if !moves.is_empty() {
            if self.column() > 0 {
                self.new_line();
            }
            self.text.push_str(moves);
            // The last line may end in a `;` comment.
            self.new_line();
        }
    }

    fn tree<P: Playable>(&mut self, game: &Game<P>) {
        self.remarks(game, game.root(), false);
        self.interrupted = true;
        let mut tasks = vec![Task::Continue(game.root(), game.start)];
        while let Some(task) = tasks.pop() {
            match task {
                Task::Continue(node, before) => {
                    let Some(next) = node.next() else { continue };
                    let sibling = next.next_sibling();
                    tasks.push(Task::Continue(next, self.node(game, next, &before, sibling.is_some())));
                    if sibling.is_some() {
                        let mut comments: Vec<_> = next.comments_among_variations().collect();
                        comments.reverse();
                        tasks.push(Task::Variations(sibling, before, comments));
                    }
                }
                Task::Variations(first, before, mut comments) => {
                    while let Some((_, text)) =
                        comments.pop_if(|(after, _)| first.is_none_or(|it| after.precedes(it.id())))
                    {
                        self.comment(text);
                    }
                    let Some(first) = first else { continue };
                    self.opens = true;
                    self.interrupted = true;
                    let after = self.node(game, first, &before, false);
                    tasks.push(Task::Variations(first.next_sibling(), before, comments));
                    tasks.extend([Task::Close, Task::Continue(first, after)]);
                }
                Task::Close => {
                    if self.column() >= LINE_WIDTH {
                        self.new_line();
                    }
                    self.text.push(')');
                    self.interrupted = true;
                }
            }
        }
    }

    /// Writes a move with what is said about it before any variations, and returns the position after it.
    fn node<P: Playable>(&mut self, game: &Game<P>, node: Node<P>, before: &P, has_variations: bool) -> P {
        node.prefaces().for_each(|text| self.comment(text));
        let mut token = std::mem::take(&mut self.scratch);
        token.clear();
        let (number, turn) = (before.fullmove_number(), before.turn());
        if turn == Color::White || self.interrupted {
            // Writing to a string cannot fail.
            let _ = write!(token, "{number}{} ", turn.pick(".", "..."));
        }
        match node.mv() {
            Some(mv) => push_san(before, mv, &mut token),
            None => token.push_str("--"),
        }
        self.token(&token);
        self.scratch = token;
        self.interrupted = false;
        self.remarks(game, node, has_variations);
        before.advance(node.mv())
    }

    fn remarks<P: Playable>(&mut self, game: &Game<P>, node: Node<P>, has_variations: bool) {
        for remark in node.remarks() {
            match remark {
                Remark::Nag(nag) => self.token(&nag.to_string()),
                Remark::Comment(span, after) if after.is_none() || !has_variations => {
                    self.comment(game.text(span))
                }
                _ => {}
            }
        }
    }

    fn comment(&mut self, text: &str) {
        self.interrupted = true;
        // Braces cannot hold a `}`, nor what would look like the start of the next game to a reader.
        let quotes_a_tag = || text.lines().skip(1).any(|line| is_tag(line.as_bytes()));
        if !(text.contains('}') || text.contains('{') && quotes_a_tag()) {
            return self.braced(text);
        }
        let lines = text.split(['\n', '\r']).map(str::trim_ascii);
        for part in lines.flat_map(|line| broken(line, LINE_WIDTH - "(; ".len())) {
            if part.contains('}') {
                self.token(&["; ", part].concat());
                self.new_line();
            } else {
                self.braced(part);
            }
        }
    }

    /// A comment keeps its own line breaks, and gets more only if it does not fit on a line.
    fn braced(&mut self, text: &str) {
        // After a backslash, some readers take the brace for part of the text.
        let whole = ["{", text, if text.ends_with('\\') { " }" } else { "}" }].concat();
        if whole.len() < LINE_WIDTH && !text.contains('\n') {
            return self.token(&whole);
        }
        for (index, line) in whole.split('\n').enumerate() {
            let (first, mut rest) = line.split_at(unbreakable(line));
            if index == 0 {
                self.token(first);
            } else {
                self.new_line();
                self.text.push_str(first);
            }
            while !rest.is_empty() {
                let mut part;
                (part, rest) = rest.split_at(unbreakable(rest));
                if self.column() + part.len() > LINE_WIDTH {
                    self.new_line();
                    part = part.trim_start_matches(' ');
                }
                self.text.push_str(part);
            }
        }
    }

    fn token(&mut self, token: &str) {
        if self.column() > 0 && self.column() + 1 + usize::from(self.opens) + token.len() > LINE_WIDTH {
            self.new_line();
        } else if self.column() > 0 {
            self.text.push(' ');
        }
        if std::mem::take(&mut self.opens) {
            self.text.push('(');
        }
        self.text.push_str(token);
    }

    fn column(&self) -> usize {
        self.text.len() - self.line_start
    }

    fn new_line(&mut self) {
        self.text.push('\n');
        self.line_start = self.text.len();
    }
}
