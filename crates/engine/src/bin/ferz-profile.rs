//! `ferz bench` alone. A profile-guided release instruments this, which builds in a fraction of the whole program's time.

fn main() {
    println!("{}", ferz_engine::bench(None));
}
