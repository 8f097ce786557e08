//! One player's name as different sources spell it. All names here are in [plain words](crate::words::plain).

/// Ways of writing one sound, in the order in which they are tried.
#[rustfmt::skip]
const SOUNDS: [(&str, &str); 19] = [
    ("tsch", "ch"), ("tch", "ch"), ("sch", "sh"), ("kh", "h"), ("ch", "h"), ("sh", "h"), ("ph", "f"), ("ck", "k"),
    ("c", "k"), ("x", "ks"), ("j", "i"), ("y", "i"), ("ff", "v"), ("w", "v"), ("z", "s"),
    ("ae", "a"), ("oe", "o"), ("ue", "u"), ("ou", "u"),
];
/// A word may have one letter wrong for every so many.
const LETTERS_PER_SLIP: usize = 6;
/// A shorter word is an initial or a particle, and names nobody.
const SHORTEST_NAME: usize = 3;

/// Whether every word of the shorter name is in the other, and one of them in full.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    let [mut fewer, mut more] = [one, other].map(|name| name.split(' ').collect::<Vec<_>>());
    let rotations =
        |words: &[&str]| (0..words.len()).map(|at| [&words[at..], &words[..at]].concat().concat()).collect();
    let joined: Vec<String> = rotations(&more);
    if joined.contains(&fewer.concat()) {
        return true;
    }
    if fewer.len() > more.len() {
        std::mem::swap(&mut fewer, &mut more);
    }
    let mut cross_off = |missing: &mut Vec<&str>, agree: fn(&str, &str) -> bool| {
        let before = missing.len();
        missing.retain(|word| more.iter().position(|it| agree(word, it)).map(|at| more.remove(at)).is_none());
        missing.len() < before
    };
    let shares_a_name = cross_off(&mut fewer, |one, other| one.len() > 1 && one == other)
        | cross_off(&mut fewer, sound_alike);
    cross_off(&mut fewer, |one, other| one == other || abbreviates(one, other) || abbreviates(other, one));
    shares_a_name && fewer.is_empty()
}

fn is_spoken(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn abbreviates(short: &str, word: &str) -> bool {
    is_spoken(word) && word.starts_with(short)
}

fn sound_alike(one: &str, other: &str) -> bool {
    if ![one, other].iter().all(|word| word.len() >= SHORTEST_NAME && is_spoken(word)) {
        return false;
    }
    let [one, other] = [one, other].map(sound);
    strsim::generic_levenshtein(&one, &other) <= one.len().min(other.len()) / LETTERS_PER_SLIP
}

fn sound(word: &str) -> Vec<u8> {
    let mut letters =
        SOUNDS.iter().fold(word.to_owned(), |word, (old, new)| word.replace(old, new)).into_bytes();
    letters.dedup();
    letters.pop_if(|last| *last == b'e');
    letters
}

/// A bit for the first sound of each word. Names that are alike have one in common.
pub(super) fn initials(name: &str) -> u16 {
    let class = |letter| match letter {
        b'j' | b'y' => b'i',
        b'c' | b'h' | b't' => b'k',
        b'p' => b'f',
        b'w' => b'v',
        b'z' => b's',
        other => other,
    };
    name.split(' ')
        .filter_map(|word| word.bytes().next())
        .fold(0, |bits, first| bits | 1 << (class(first) % 16))
}

/// Whether two events have a word in common that is no mere number.
pub(super) fn share_a_word(one: &str, other: &str) -> bool {
    one == other || one.split(' ').any(|word| other.split(' ').any(|it| sound_alike(word, it)))
}

/// How many of its words are written out.
pub(super) fn fullness(name: &str) -> usize {
    name.split(' ').filter(|word| word.len() >= SHORTEST_NAME).count()
}
