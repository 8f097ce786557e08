//! A game as PGN text, in the standard's export format.

use std::fmt::{self, Write};

use ferz_chess::Color;

use super::tree::Remark;
use super::{Game, Node, Playable};

/// Lines break between tokens to stay within this. A comment is never broken, since its spacing is its own.
const LINE_WIDTH: usize = 79;

impl<P: Playable> fmt::Display for Game<P> {
    /// The text ends with a blank line, so that games can be written one after another.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut writer = Writer::default();
        for (name, value) in self.export_tags() {
            writer.tag(name, value);
        }
        writer.new_line();
        writer.tree(self);
        writer.token(self.result.as_str());
        f.write_str(&writer.text)?;
        f.write_str("\n\n")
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
    /// The variation that starts with this move, from this position, and then its younger siblings.
    Variation(Node<'a, P>, P),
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

    fn tree<P: Playable>(&mut self, game: &Game<P>) {
        self.remarks(game, game.root());
        self.interrupted = true;
        let mut tasks = vec![Task::Continue(game.root(), game.start)];
        while let Some(task) = tasks.pop() {
            match task {
                Task::Continue(node, before) => {
                    let Some(next) = node.next() else { continue };
                    tasks.push(Task::Continue(next, self.node(game, next, &before)));
                    tasks.extend(next.next_sibling().map(|sibling| Task::Variation(sibling, before)));
                }
                Task::Variation(first, before) => {
                    (self.opens, self.interrupted) = (true, true);
                    let after = self.node(game, first, &before);
                    tasks.extend(first.next_sibling().map(|sibling| Task::Variation(sibling, before)));
                    tasks.extend([Task::Close, Task::Continue(first, after)]);
                }
                Task::Close => {
                    if self.text.len() - self.line_start >= LINE_WIDTH {
                        self.new_line();
                    }
                    self.text.push(')');
                    self.interrupted = true;
                }
            }
        }
    }

    /// Writes a move with all that is said about it, and returns the position after it.
    fn node<P: Playable>(&mut self, game: &Game<P>, node: Node<P>, before: &P) -> P {
        node.prefaces().for_each(|text| self.comment(text));
        let mut token = std::mem::take(&mut self.scratch);
        token.clear();
        let (number, turn) = before.numbering();
        if turn == Color::White || self.interrupted {
            // Writing to a string cannot fail.
            let _ = write!(token, "{number}{} ", turn.pick(".", "..."));
        }
        match node.mv() {
            Some(mv) => before.write(mv, &mut token),
            None => token.push_str("--"),
        }
        self.token(&token);
        (self.scratch, self.interrupted) = (token, false);
        self.remarks(game, node);
        before.advance(node.mv())
    }

    fn remarks<P: Playable>(&mut self, game: &Game<P>, node: Node<P>) {
        for remark in node.remarks() {
            match remark {
                Remark::Nag(nag) => self.token(&nag.to_string()),
                Remark::Comment(span) => self.comment(game.text(span)),
                Remark::Preface(_) | Remark::Removed => {}
            }
        }
    }

    fn comment(&mut self, text: &str) {
        self.interrupted = true;
        // Braces cannot hold a `}`, nor what would look like the start of the next game to a reader.
        let is_awkward = text.contains('}') || text.contains('{') && text.contains("\n[");
        if is_awkward && text.contains(['\n', '\r']) {
            return text.split(['\n', '\r']).for_each(|line| self.comment(line.trim_ascii()));
        }
        if is_awkward {
            self.token(&["; ", text].concat());
            return self.new_line();
        }
        // After a backslash, some readers take the brace for part of the text.
        self.token(&["{", text, if text.ends_with('\\') { " }" } else { "}" }].concat());
        if let Some(at) = text.rfind('\n') {
            self.line_start = self.text.len() - (text.len() - at);
        }
    }

    fn token(&mut self, token: &str) {
        let column = self.text.len() - self.line_start;
        if column > 0 && column + 1 + usize::from(self.opens) + token.len() > LINE_WIDTH {
            self.new_line();
        } else if column > 0 {
            self.text.push(' ');
        }
        if std::mem::take(&mut self.opens) {
            self.text.push('(');
        }
        self.text.push_str(token);
    }

    fn new_line(&mut self) {
        self.text.push('\n');
        self.line_start = self.text.len();
    }
}
