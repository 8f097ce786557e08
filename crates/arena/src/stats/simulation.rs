//! Checks by simulation that intervals cover, and tests err, as often as they claim.

use fastrand::Rng;

use super::*;

/// The chances of each pair score, for a lead in Elo, when openings favour White by `bias` Elo.
fn pair_chances(lead: f64, bias: f64) -> [f64; 5] {
    const DRAW_BAND: f64 = 200.0;
    let game = |lead: f64| {
        let (loss, win) = (score_of(-lead - DRAW_BAND), score_of(lead - DRAW_BAND));
        [loss, 1.0 - loss - win, win]
    };
    let mut chances = [0.0; 5];
    for (first, p) in game(lead + bias).into_iter().enumerate() {
        for (second, q) in game(lead - bias).into_iter().enumerate() {
            chances[first + second] += p * q;
        }
    }
    chances
}

fn pair_result(chances: &[f64; 5], rng: &mut Rng) -> usize {
    let mut left = rng.f64();
    let outcome = chances.iter().position(|chance| {
        left -= chance;
        left < 0.0
    });
    outcome.unwrap_or(4)
}

fn true_lead(chances: &[f64; 5], model: Model) -> f64 {
    let (mean, variance) = mean_and_variance(chances);
    match model {
        Model::Logistic => elo_of(mean),
        Model::Normalized => (mean - 0.5) / variance.sqrt() * NELO_PER_DEVIATION,
    }
}

#[test]
fn intervals_cover_the_truth_95_times_in_100() {
    const MATCHES: u32 = 10_000;
    let mut rng = Rng::with_seed(1);
    for (lead, bias, pairs) in [(0.0, 30.0, 50), (20.0, 200.0, 500), (200.0, 200.0, 100)] {
        let chances = pair_chances(lead, bias);
        let (mut elo_covered, mut nelo_covered) = (0, 0);
        for _ in 0..MATCHES {
            let mut results = Pentanomial::default();
            (0..pairs).for_each(|_| results.0[pair_result(&chances, &mut rng)] += 1);
            let seen = results.estimate().unwrap();
            elo_covered += u32::from((seen.elo - true_lead(&chances, Model::Logistic)).abs() <= seen.error);
            nelo_covered +=
                u32::from((seen.nelo - true_lead(&chances, Model::Normalized)).abs() <= seen.nelo_error);
        }
        let [elo, nelo] = [elo_covered, nelo_covered].map(|covered| f64::from(covered) / f64::from(MATCHES));
        println!("lead {lead}, bias {bias}, {pairs} pairs: Elo covered {elo:.3}, nElo covered {nelo:.3}");
        assert!((0.935..0.96).contains(&elo) && (0.935..0.96).contains(&nelo));
    }
}

#[test]
fn the_sprt_errs_5_times_in_100() {
    const TESTS: u32 = 2000;
    let mut rng = Rng::with_seed(2);
    let [null, alternative] = [0.0, 35.0].map(|lead| pair_chances(lead, 200.0));
    for model in [Model::Normalized, Model::Logistic] {
        let sprt =
            Sprt::new(true_lead(&null, model), true_lead(&alternative, model), 0.05, 0.05, model).unwrap();
        for (chances, truth) in [(null, Hypothesis::H0), (alternative, Hypothesis::H1)] {
            let mut test = || {
                let mut results = Pentanomial::default();
                loop {
                    results.0[pair_result(&chances, &mut rng)] += 1;
                    if let Some(decision) = sprt.decide(sprt.llr(&results)) {
                        return decision;
                    }
                }
            };
            let wrong = (0..TESTS).filter(|_| test() != truth).count() as f64 / f64::from(TESTS);
            println!("{sprt}, {truth:?} true: wrong {wrong:.4}");
            assert!((0.03..0.06).contains(&wrong));
        }
    }
}

#[test]
fn rating_intervals_cover_the_truth_95_times_in_100() {
    const EVENTS: usize = 1000;
    const LEADS: [f64; 5] = [0.0, 20.0, -50.0, 100.0, 200.0];
    let mut rng = Rng::with_seed(3);
    let meetings = || (0..LEADS.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
    let chances = |[a, b]: [usize; 2]| pair_chances(LEADS[a] - LEADS[b], 200.0);
    // The truth is what endless games would give.
    let endless =
        |players| Sample { players, games: 1e6, points: 1e6 * mean_and_variance(&chances(players)).0 };
    let truth = rate(LEADS.len(), &meetings().map(endless).collect::<Vec<_>>(), Some(0));
    let mut covered = 0;
    for _ in 0..EVENTS {
        let sample = |players| {
            let points = pair_result(&chances(players), &mut rng) as f64 / 2.0;
            Sample { players, games: 2.0, points }
        };
        let samples: Vec<_> = (0..10).flat_map(|_| meetings()).map(sample).collect();
        let ratings = rate(LEADS.len(), &samples, Some(0));
        covered += ratings
            .iter()
            .zip(&truth)
            .skip(1)
            .filter(|(seen, truth)| (seen.elo - truth.elo).abs() <= seen.error)
            .count();
    }
    let coverage = covered as f64 / (EVENTS * (LEADS.len() - 1)) as f64;
    println!("ratings covered {coverage:.3}");
    assert!((0.935..0.97).contains(&coverage));
}
