//! A hash table in a file. docs/reference/analysis.md describes the format.

use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::{bytes_of, bytes_of_mut, cast_slice, cast_slice_mut};
use ferz_formats::{Envelope, EnvelopeError};
use ferz_nn::Network;

use super::{AGES, CLUSTERS_PER_MEGABYTE, Cluster, Table, WAYS, is_sound, without_evaluation};

/// The version is raised when an entry's layout, its key or the meaning of its scores changes. Each megabyte has
/// its own checksum, since a table may be too large to hold twice.
const HASH: Envelope = Envelope { name: "hash table", magic: b"FERZHASH", latest: 1 };
/// The checksums of the networks that releases have embedded. An upgrade must not cost a user their analysis.
const RELEASED_NETWORKS: &[u32] = &[0x4df7_7c5a, 0xa1ad_61a6];
/// A cluster as 64-bit numbers: its words, then its keys together.
type Packed = [u64; WAYS + 1];

/// What the scores in a table depend on.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub(crate) network: u32,
    pub(crate) draw_for_white: i32,
}

fn invalid(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause)
}

fn damaged() -> io::Error {
    invalid(EnvelopeError::Damaged(HASH.name))
}

/// Writes `bytes` and their checksum.
fn write_checked(to: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    to.write_all(bytes)?;
    to.write_all(&crc32fast::hash(bytes).to_le_bytes())
}

fn read_checked(from: &mut impl Read, bytes: &mut [u8]) -> io::Result<()> {
    let mut checksum = [0; 4];
    match from.read_exact(bytes).and_then(|()| from.read_exact(&mut checksum)) {
        Ok(()) if crc32fast::hash(bytes) == u32::from_le_bytes(checksum) => Ok(()),
        Err(error) if error.kind() != ErrorKind::UnexpectedEof => Err(error),
        _ => Err(damaged()),
    }
}

impl Cluster {
    fn pack(&self) -> Packed {
        let keys = self.keys.iter().rev().fold(0, |keys, key| keys << 16 | u64::from(key.load(Relaxed)));
        std::array::from_fn(|way| self.words.get(way).map_or(keys, |word| word.load(Relaxed)).to_le())
    }

    fn unpack(&self, packed: Packed, keeps_evaluations: bool) {
        let packed = packed.map(u64::from_le);
        for way in 0..WAYS {
            let word = if is_sound(packed[way]) { packed[way] } else { 0 };
            self.words[way].store(if keeps_evaluations { word } else { without_evaluation(word) }, Relaxed);
            self.keys[way].store((packed[WAYS] >> (16 * way)) as u16, Relaxed);
        }
    }
}

impl Table {
    pub(crate) fn save(&self, to: impl Write, origin: Origin) -> io::Result<()> {
        let mut to = BufWriter::new(to);
        to.write_all(HASH.magic)?;
        to.write_all(&HASH.latest.to_le_bytes())?;
        let megabytes = (self.clusters.len() / CLUSTERS_PER_MEGABYTE) as u32;
        let header = [origin.network, origin.draw_for_white as u32, megabytes, self.age.into()];
        write_checked(&mut to, bytes_of(&header.map(u32::to_le)))?;
        for clusters in self.clusters.chunks_exact(CLUSTERS_PER_MEGABYTE) {
            write_checked(&mut to, cast_slice(&clusters.iter().map(Cluster::pack).collect::<Vec<_>>()))?;
        }
        to.flush()
    }

    /// Reads a table that was made with the network of this checksum or, if that is the embedded one, with an
    /// earlier release's. Then what was searched is kept, and the bare evaluations are made anew.
    pub(crate) fn load(from: impl Read, network: u32) -> io::Result<(Self, Origin)> {
        let (mut from, mut start) = (BufReader::new(from), Vec::new());
        (&mut from).take(Envelope::HEADER_BYTES as u64).read_to_end(&mut start)?;
        HASH.version(&start).map_err(invalid)?;
        let mut header = [0_u32; 4];
        read_checked(&mut from, bytes_of_mut(&mut header))?;
        let [made_with, draw_for_white, megabytes, age] = header.map(u32::from_le);
        let is_inherited =
            || RELEASED_NETWORKS.contains(&made_with) && network == Network::embedded().checksum();
        if made_with != network && !is_inherited() {
            let cause =
                format!("the hash table was made with network {made_with:08x}, not this one, {network:08x}");
            return Err(invalid(cause));
        }
        let table = Self::new(megabytes as usize).map_err(|error| io::Error::other(error.to_string()))?;
        let mut block: Vec<Packed> = vec![Packed::default(); CLUSTERS_PER_MEGABYTE];
        for clusters in table.clusters.chunks(CLUSTERS_PER_MEGABYTE) {
            read_checked(&mut from, cast_slice_mut(&mut block))?;
            clusters
                .iter()
                .zip(&block)
                .for_each(|(cluster, &packed)| cluster.unpack(packed, made_with == network));
        }
        let origin = Origin { network, draw_for_white: draw_for_white as i32 };
        Ok((Self { age: age as u8 % AGES, is_used: true, ..table }, origin))
    }
}

#[cfg(test)]
mod tests {
    use ferz_chess::{Game, Position};

    use super::*;
    use crate::bounded::Ply;
    use crate::{Algorithm, Bound, Limits, Searcher};

    fn saved_after_a_search() -> Vec<u8> {
        let (mut searcher, mut bytes) = (Searcher::new(), Vec::new());
        searcher.set_hash_megabytes(2).unwrap();
        searcher.search(&Game::default(), &Limits::depth(14));
        searcher.save_hash(&mut bytes).unwrap();
        bytes
    }

    #[test]
    fn a_loaded_table_is_the_saved_one_and_spares_work() {
        let (bytes, mut searcher, mut again) = (saved_after_a_search(), Searcher::new(), Vec::new());
        searcher.load_hash(&bytes[..]).unwrap();
        searcher.save_hash(&mut again).unwrap();
        assert!(again == bytes);
        let nodes = |searcher: &mut Searcher| searcher.search(&Game::default(), &Limits::depth(8)).nodes;
        assert!(nodes(&mut searcher) < nodes(&mut Searcher::new()) / 3);
    }

    /// By `ferz analyse --fen START --depth 8 --hash 1 --save-hash`.
    #[test]
    fn a_table_of_the_first_release_opens_whole() {
        let mut bytes = Vec::new();
        let packed = &include_bytes!("../../tests/data/format-1.hash.gz")[..];
        flate2::read::GzDecoder::new(packed).read_to_end(&mut bytes).unwrap();
        let entries = |table: &Table| {
            let words = table.clusters.iter().flat_map(|cluster| &cluster.words);
            words.filter(|word| word.load(Relaxed) != 0).count()
        };
        for network in [RELEASED_NETWORKS[0], Network::embedded().checksum()] {
            let (table, _) = Table::load(&bytes[..], network).unwrap();
            let entry =
                table.probe(&Position::START.after(Position::START.parse_uci("e2e4").unwrap()), Ply::at(1)).0;
            let score = entry.score.unwrap();
            assert_eq!((entry.mv.unwrap().to_string(), score.bound), ("c7c5".into(), Bound::Exact));
            assert_eq!((score.value.get(), score.depth.get(), entries(&table)), (-77, 5, 1019));
            assert_eq!(entry.raw_eval, (network == RELEASED_NETWORKS[0]).then_some(-47));
        }
    }

    #[test]
    fn an_entry_that_no_search_stores_is_dropped() {
        let (table, mut bytes) = (Table::new(1).unwrap(), Vec::new());
        table.clusters[5].words[1].store(u64::MAX >> 33, Relaxed);
        table.save(&mut bytes, Origin { network: 7, draw_for_white: 0 }).unwrap();
        assert_eq!(Table::load(&bytes[..], 7).unwrap().0.clusters[5].words[1].load(Relaxed), 0);
    }

    #[test]
    fn the_tree_search_has_no_table_to_save_or_load() {
        let (bytes, mut searcher) = (saved_after_a_search(), Searcher::new());
        searcher.set_algorithm(Algorithm::Mcts).unwrap();
        assert!(searcher.save_hash(io::sink()).is_err() && searcher.load_hash(&bytes[..]).is_err());
    }

    #[test]
    fn each_kind_of_wrong_file_is_named() {
        let bytes = saved_after_a_search();
        let cause = |bytes: &[u8]| Searcher::new().load_hash(bytes).unwrap_err().to_string();
        let flipped = |index: usize| {
            let mut changed = bytes.clone();
            changed[index] ^= 2;
            changed
        };
        assert!(cause(b"").contains("not a Ferz hash table"));
        assert!(cause(&flipped(8)).contains("format 3"));
        for wrong in [&flipped(22), &flipped(1_500_000), &bytes[..10], &bytes[..bytes.len() - 1]] {
            assert!(cause(wrong).contains("damaged"));
        }
        assert!(
            Table::load(&bytes[..], 7).is_err_and(|error| error.to_string().contains("made with network"))
        );
    }
}
