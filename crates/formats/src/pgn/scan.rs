//! Searches of eight bytes at a time. Tokens are too short for a call to `memchr` to pay, and a loop over their
//! bytes ends at a branch that no CPU can predict.

const EACH_BYTE: u64 = u64::MAX / 0xFF;
const TOP_BITS: u64 = EACH_BYTE * 0x80;

pub(super) fn count_lines(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}

/// How many ASCII letters and digits the text starts with.
#[inline(always)]
pub(super) fn alphanumerics(text: &[u8]) -> usize {
    let mut count = 0;
    while let Some(&bytes) = text[count..].first_chunk() {
        let leading = leading_alphanumerics(bytes);
        count += leading;
        if leading < 8 {
            return count;
        }
    }
    count + text[count..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count()
}

#[inline(always)]
fn leading_alphanumerics(bytes: [u8; 8]) -> usize {
    let word = u64::from_le_bytes(bytes);
    // A sum carries into a byte's top bit just when the byte reaches the bound.
    let at_least = |word: u64, bound: u8| word + EACH_BYTE * u64::from(0x80 - bound);
    let within = |word, first, last: u8| at_least(word, first) & !at_least(word, last + 1);
    let ascii = word & !TOP_BITS;
    let alphanumeric = within(ascii, b'0', b'9') | within(ascii | (EACH_BYTE * 0x20), b'a', b'z');
    ((!alphanumeric | word) & TOP_BITS).trailing_zeros() as usize / 8
}

/// The first of any of the `wanted` bytes, if it lies in a whole eight of the first `reach`.
#[inline(always)]
pub(super) fn find_near<const N: usize>(wanted: [u8; N], text: &[u8], reach: usize) -> Option<usize> {
    // Only the lowest bit of this is sure, and only that is used.
    let zeros = |word: u64| word.wrapping_sub(EACH_BYTE) & !word & TOP_BITS;
    text[..text.len().min(reach)].as_chunks().0.iter().enumerate().find_map(|(index, &chunk)| {
        let word = u64::from_le_bytes(chunk);
        let found = wanted.iter().fold(0, |found, &byte| found | zeros(word ^ (EACH_BYTE * u64::from(byte))));
        (found != 0).then(|| 8 * index + found.trailing_zeros() as usize / 8)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_byte_in_each_place_is_judged_as_a_plain_loop_would() {
        for (byte, at) in (0..=u8::MAX).flat_map(|byte| (0..8).map(move |at| (byte, at))) {
            let mut text = *b"Nbd2xe8Q";
            text[at] = byte;
            assert_eq!(alphanumerics(&text), if byte.is_ascii_alphanumeric() { 8 } else { at });
            assert_eq!(find_near(*b"{}", &text, 8), b"{}".contains(&byte).then_some(at));
        }
    }
}
