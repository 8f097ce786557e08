//! The network's file, and its incremental evaluation.

use std::sync::Arc;

use ferz_chess::{Position, Setup};
use ferz_nn::internals::{Evaluator, Parts, Simd, SimdTask, pack_threat_lane};
use ferz_nn::{Level, Network, NetworkError};

/// A narrow network of random weights, with the shipped one's zones and heads.
fn random_network(has_threats: bool) -> Arc<Network> {
    let (shipped, mut random) = (Network::embedded(), fastrand::Rng::with_seed(5));
    let shipped = shipped.parts().unwrap();
    let mut parts = Parts::zeroed(128, shipped.zones, has_threats);
    parts.feature_weights.iter_mut().for_each(|block| block.0.fill_with(|| random.i16(-30..40)));
    for block in parts.threat_weights.iter_mut() {
        block.0.fill_with(|| {
            pack_threat_lane(random.i8(-127..) >> random.u8(..6), random.i8(-127..) >> random.u8(..6))
        });
    }
    parts.l1_weights.iter_mut().for_each(|block| block.0.fill_with(|| random.i16(..) & 0x0707));
    parts.heads.clone_from(&shipped.heads);
    Arc::new(parts.into())
}

/// Wanders up and down a tree, evaluating only now and then, as a search does.
struct Wander(Arc<Network>, u64);

impl SimdTask for Wander {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let (network, mut random) = (self.0, fastrand::Rng::with_seed(self.1));
        let mut evaluator = Evaluator::new(network.clone(), 300);
        let castling: Position = "r3k2r/pP1p2pp/8/4P3/4p3/8/Pp1P2PP/R3K2R w KQkq - 0 1".parse().unwrap();
        for root in
            [castling; 12].into_iter().chain((0..6).filter_map(|number| Position::chess960(number * 157)))
        {
            let mut line = vec![root];
            evaluator.reset(simd, &root);
            for _ in 0..250 {
                let position = line[line.len() - 1];
                match random.choice(position.legal_moves()).filter(|_| line.len() == 1 || random.u8(..4) > 0)
                {
                    Some(mv) => {
                        line.push(position.after(mv));
                        evaluator.push(
                            &position,
                            mv,
                            position.piece_at(mv.from()).unwrap(),
                            &position.after(mv),
                        );
                    }
                    None => {
                        line.pop();
                        evaluator.pop();
                    }
                }
                if random.bool() {
                    let end = &line[line.len() - 1];
                    assert_eq!(evaluator.evaluate(simd, end), network.evaluate(end), "{end}");
                }
            }
        }
    }
}

#[test]
fn incremental_scores_equal_fresh_ones_on_every_level() {
    for network in [Network::embedded(), random_network(false), random_network(true)] {
        for (seed, level) in (0..).zip(Level::available()) {
            level.run(Wander(network.clone(), seed));
        }
    }
}

#[test]
fn a_network_is_written_in_the_oldest_format_that_holds_it_and_read_back() {
    let kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1".parse().unwrap();
    for (network, version) in [(random_network(false), 1), (random_network(true), 2)] {
        let bytes = network.to_bytes();
        let read = Network::from_bytes(&bytes).unwrap();
        assert!(bytes[8] == version && read.to_bytes() == bytes);
        assert_eq!(
            (read.evaluate(&kiwipete), read.checksum()),
            (network.evaluate(&kiwipete), network.checksum())
        );
    }
}

#[test]
fn scores_do_not_depend_on_colour_or_wing() {
    let score = |fen: &str| Network::embedded().evaluate(&fen.parse::<Setup>().unwrap().validate().unwrap());
    let original = score("6k1/5pp1/2n4p/8/1P6/4B2P/5PP1/3R2K1 w");
    assert_eq!(score("3r2k1/5pp1/4b2p/1p6/8/2N4P/5PP1/6K1 b"), original);
    assert_eq!(score("1k6/1pp5/p4n2/8/6P1/P2B4/1PP5/1K2R3 w"), original);
}

#[test]
fn the_shipped_file_is_written_back_unchanged() {
    let shipped = include_bytes!("../ferz.nn");
    assert!(shipped.len() < 40_000_000);
    assert!(Network::from_bytes(shipped).unwrap().to_bytes() == shipped);
}

#[test]
fn bad_files_are_told_apart() {
    let sound = Network::embedded().to_bytes();
    let changed = |at: usize, byte: u8, mends_checksum: bool| {
        let mut bytes = sound.clone();
        bytes[at] = byte;
        if let (Some((body, checksum)), true) = (bytes.split_last_chunk_mut::<4>(), mends_checksum) {
            *checksum = crc32fast::hash(body).to_le_bytes();
        }
        Network::from_bytes(&bytes).unwrap_err()
    };
    assert!(matches!(Network::from_bytes(b""), Err(NetworkError::NotANetwork)));
    assert!(matches!(Network::from_bytes(&sound[..1000]), Err(NetworkError::Checksum)));
    assert!(matches!(changed(5000, !sound[5000], false), NetworkError::Checksum));
    assert!(matches!(changed(8, 3, true), NetworkError::Version(3)));
    assert!(matches!(changed(15, 0x7F, true), NetworkError::Shape));
    assert!(matches!(changed(16, 200, true), NetworkError::Shape));
}
