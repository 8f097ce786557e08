//! Simultaneous perturbation stochastic approximation (SPSA), with the gains that Spall recommends.
//!
//! In each pair of games, one side has every value nudged up or down by lot, and the other has the opposite nudges.
//! The values then move towards the winner's.

use std::ops::RangeInclusive;

use fastrand::Rng;

/// The exponents by which the nudges and the gain shrink.
const NUDGE_DECAY: f64 = 0.101;
const GAIN_DECAY: f64 = 0.602;
/// The gain starts as if this share of the run had passed, to tame the first steps.
const STABILITY_SHARE: f64 = 0.1;
/// How often the values are noted in a whole run.
const NOTES: u64 = 300;

/// An option that is tuned.
#[derive(Clone, Debug)]
pub(super) struct Parameter {
    pub name: String,
    pub start: f64,
    pub range: RangeInclusive<f64>,
    /// The nudge at the end of the run.
    pub step: f64,
    /// The share of that nudge by which a won game then moves the value.
    pub rate: f64,
    pub is_whole: bool,
}

impl Parameter {
    fn clamp(&self, value: f64) -> f64 {
        value.clamp(*self.range.start(), *self.range.end())
    }
}

#[derive(Default)]
pub(super) struct Spsa {
    pub parameters: Vec<Parameter>,
    pub pairs: u64,
    seed: u64,
    pub games: u64,
    values: Vec<f64>,
    /// Numbers of games, with the values after them.
    pub history: Vec<(u64, Vec<f64>)>,
}

impl Spsa {
    pub fn new(parameters: Vec<Parameter>, pairs: u64, seed: u64) -> Self {
        let values: Vec<_> = parameters.iter().map(|parameter| parameter.start).collect();
        Self { parameters, pairs, seed, games: 0, history: vec![(0, values.clone())], values }
    }

    /// For each parameter: the first side's nudge in a pair, counted from 1, and a lot from 0 to 1.
    fn nudges(&self, pair: u64) -> impl Iterator<Item = (f64, f64)> + use<> {
        let mut lots = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(pair).u64(..));
        let size = libm::pow(self.pairs as f64 / pair as f64, NUDGE_DECAY);
        std::iter::repeat_with(move || (if lots.bool() { size } else { -size }, lots.f64()))
    }

    /// What the first or the second side plays with. Whole numbers are rounded by lot, so that the mean is right.
    pub fn options(&self, pair: u64, side: usize) -> Vec<(String, String)> {
        let sign = if side == 0 { 1.0 } else { -1.0 };
        let values = self.parameters.iter().zip(&self.values).zip(self.nudges(pair));
        let option = |((parameter, value), (nudge, lot)): ((&Parameter, &f64), (f64, f64))| {
            let value = parameter.clamp(value + sign * nudge * parameter.step);
            let text = if parameter.is_whole {
                ((value + lot).floor() as i64).to_string()
            } else {
                value.to_string()
            };
            (parameter.name.clone(), text)
        };
        values.map(option).collect()
    }

    /// Takes a game of a pair, which the first side won (1), drew (0) or lost (-1).
    pub fn learn(&mut self, pair: u64, result: f64) {
        let stability = STABILITY_SHARE * self.pairs as f64;
        let gain = libm::pow((stability + self.pairs as f64) / (stability + pair as f64), GAIN_DECAY);
        let nudges = self.nudges(pair);
        for ((parameter, value), (nudge, _)) in self.parameters.iter().zip(&mut self.values).zip(nudges) {
            *value = parameter.clamp(*value + result * gain * parameter.rate * parameter.step / nudge);
        }
        self.games += 1;
        if self.has_just_noted() {
            self.history.push((self.games, self.values.clone()));
        }
    }

    pub fn has_just_noted(&self) -> bool {
        self.games.is_multiple_of((2 * self.pairs).div_ceil(NOTES))
    }

    /// The means over the last third of the games so far, which are less noisy than the latest values.
    pub fn estimate(&self) -> Vec<f64> {
        let recent = &self.history[self.history.len() * 2 / 3..];
        let mean = |index: usize| recent.iter().map(|note| note.1[index]).sum::<f64>() / recent.len() as f64;
        (0..self.values.len()).map(mean).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parameter(start: f64, is_whole: bool) -> Parameter {
        Parameter { name: "x".into(), start, range: 0.0..=100.0, step: 10.0, rate: 0.002, is_whole }
    }

    fn values(spsa: &Spsa, pair: u64, side: usize) -> Vec<f64> {
        spsa.options(pair, side).iter().map(|(_, value)| value.parse().unwrap()).collect()
    }

    #[test]
    fn noisy_games_lead_to_the_best_values() {
        let best = [30.0, 70.0];
        let mut spsa = Spsa::new(vec![parameter(60.0, true), parameter(45.0, false)], 10_000, 1);
        let mut luck = Rng::with_seed(1);
        for pair in (1..=spsa.pairs).flat_map(|pair| [pair; 2]) {
            let [first, second] = [0, 1].map(|side| {
                let misses = values(&spsa, pair, side).into_iter().zip(best);
                misses.map(|(value, best)| -(value - best).powi(2) / 20.0).sum::<f64>()
            });
            let chance = 1.0 / (1.0 + 10f64.powf((second - first) / 400.0));
            spsa.learn(pair, if luck.f64() < chance { 1.0 } else { -1.0 });
        }
        let found = spsa.estimate();
        assert!(found.iter().zip(best).all(|(found, best)| (found - best).abs() < 5.0), "{found:?}");
    }

    #[test]
    fn the_sides_get_opposite_nudges_within_the_range() {
        let spsa = Spsa::new(vec![parameter(50.0, false), parameter(99.0, true)], 50, 7);
        for pair in 1..=50 {
            let [first, second] = [0, 1].map(|side| values(&spsa, pair, side));
            assert!((first[0] + second[0] - 100.0).abs() < 1e-9 && (first[0] - 50.0).abs() >= 10.0);
            assert_eq!(first[1].max(second[1]), 100.0);
        }
    }
}
