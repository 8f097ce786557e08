//! What `ferz train` wrote in version 1 of each format opens whole. The numbers are those of the release that wrote it.

use std::io::Read;
use std::path::Path;

use ferz_chess::Position;
use ferz_nn::{Network, Policy};
use ferz_train::{FitRun, Recipe, Shard, Trainer, Zero};

use crate::training::Folder;

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// A copy of the files, unpacked.
fn stored() -> Folder {
    fn copy(from: &Path, to: &Path) {
        std::fs::create_dir_all(to).unwrap();
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            let target = to.join(entry.file_name().to_str().unwrap().trim_end_matches(".zst"));
            if entry.path().is_dir() {
                copy(&entry.path(), &target);
            } else {
                let mut bytes = Vec::new();
                ferz_formats::open_unpacked(entry.path()).unwrap().read_to_end(&mut bytes).unwrap();
                std::fs::write(target, bytes).unwrap();
            }
        }
    }
    let folder = Folder::new();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/engine/version-1/training"),
        folder.path("").as_ref(),
    );
    folder
}

#[test]
fn networks_and_classical_weights_give_the_same_scores() {
    let (folder, position) = (stored(), KIWIPETE.parse::<Position>().unwrap());
    for (name, score) in [("fit/network.nn", 3), ("zero/network.nn", -6), ("classical.txt", -182)] {
        let network = Network::load(folder.path(name).as_ref()).unwrap();
        assert_eq!(network.evaluate(&position), score, "{name}");
        assert!(network.to_bytes() == folder.read(name), "{name}");
    }
}

#[test]
fn a_policy_gives_the_same_priors() {
    let folder = stored();
    let policy = Policy::load(folder.path("zero/network.policy").as_ref()).unwrap();
    assert_eq!(policy.priors(&KIWIPETE.parse().unwrap())[0].0.to_string(), "e1g1");
    assert!(policy.to_bytes() == folder.read("zero/network.policy"));
}

#[test]
fn a_shard_gives_the_same_loss() {
    let folder = stored();
    assert_eq!(Shard::open(folder.path("games.shard").as_ref()).unwrap().samples().len(), 200);
    assert_eq!(folder.loss("@games.shard", "@fit/network.nn"), 0.003666);
}

#[test]
fn a_checkpoint_is_read_whole_and_its_run_goes_on() {
    let folder = stored();
    let trainer = Trainer::resume(Recipe::default(), folder.path("fit/checkpoint").as_ref()).unwrap();
    trainer.save(folder.path("copy").as_ref()).unwrap();
    assert!(folder.read("copy") == folder.read("fit/checkpoint"));
    assert!(trainer.network().to_bytes() == folder.read("fit/network.nn"));

    let (status, _, errors) = folder.train("fit @games.shard --out @fit --samples 4160 --batch 64");
    assert!(status == 0 && errors.starts_with("4160 samples"), "{errors}");
    let rounds = FitRun::log_in(folder.path("fit").as_ref()).unwrap();
    assert!(rounds.iter().map(|round| round.samples).eq([1024, 3072, 4096, 4160]));
    assert!((rounds[0].held_out_loss - 0.099929).abs() < 1e-6);
}

#[test]
fn a_run_from_zero_goes_on() {
    let folder = stored();
    let log = || Zero::log_in(folder.path("zero").as_ref()).unwrap().unwrap();
    let before = log();
    folder.succeed("zero --out @zero --generations 3 --games 1 --playouts 8 --match-games 2 --rate-every 0");
    assert_eq!((&log()[..2], log().len()), (&before[..], 3));
}
