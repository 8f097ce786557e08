//! Makes the page's types from the server's, so that neither side can change a message unnoticed.

use std::collections::BTreeMap;
use std::fs;

use ts_rs::{Config, TS, TypeVisitor};

use crate::{
    analysis, boards, editor, games, grow, home, human, insights, lessons, play, practice, prepare, puzzles,
    repertoire, review, socket,
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/page/src/messages.ts");
const HEADING: &str = "// Made from the server's types by `cargo test -p ferz-web --lib`. Do not edit.\n";

/// By name, for each type that is visited and each that it holds.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() {
            let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            let text: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
            let earlier = self.0.insert(T::ident(&config), text.clone());
            assert!(earlier.is_none_or(|earlier| earlier == text), "two types have one name: {text}");
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

#[test]
fn the_pages_types_are_up_to_date() {
    let mut all = Declarations::default();
    all.visit::<(analysis::Request, analysis::News, review::Request, review::News, socket::Farewell)>();
    all.visit::<(puzzles::Types, practice::Types, ferz_review::report::ReportFile)>();
    all.visit::<(play::Request, play::News, play::Lobby)>();
    all.visit::<(lessons::Types, home::Types, insights::Types, human::Types)>();
    all.visit::<(games::Types, repertoire::Types, prepare::Types, grow::Types)>();
    all.visit::<(boards::Types, editor::Request, editor::Verdict, ferz_store::Discarded)>();
    let fresh = all.0.values().fold(HEADING.to_owned(), |file, text| file + text);
    if !fs::read_to_string(FILE).is_ok_and(|kept| kept.lines().eq(fresh.lines())) {
        fs::write(FILE, fresh).unwrap();
        panic!("{FILE} was stale, and has been rewritten. Run `npm run check` in the page, and commit it.");
    }
}
