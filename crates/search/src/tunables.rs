//! The search's constants, each declared once. With the `tune` feature they can be changed at run time.
//!
//! Margins are in evaluation units, exchange thresholds in hundredths of a pawn, and reductions in 1024ths
//! of a ply. Their names may change from release to release.

#[cfg(feature = "tune")]
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

/// One constant of a tuning build.
#[cfg(feature = "tune")]
#[derive(Debug)]
#[non_exhaustive]
pub struct Tunable {
    /// Its name.
    pub name: &'static str,
    /// Its value in an ordinary build.
    pub default: i32,
    /// The values worth trying.
    pub range: std::ops::RangeInclusive<i32>,
    value: &'static AtomicI32,
}

#[cfg(feature = "tune")]
impl Tunable {
    /// Changes it, within its range, for every search in this process.
    pub fn set(&self, value: i32) {
        self.value.store(value.clamp(*self.range.start(), *self.range.end()), Relaxed);
    }
}

macro_rules! tunables {
    ($($name:ident = $default:literal in $range:expr;)*) => {
        $(
            #[inline(always)]
            pub(crate) fn $name() -> i32 {
                #[cfg(feature = "tune")]
                return values::$name.load(Relaxed);
                #[cfg(not(feature = "tune"))]
                $default
            }
        )*

        #[cfg(feature = "tune")]
        #[expect(non_upper_case_globals)]
        mod values {
            $(pub(super) static $name: super::AtomicI32 = super::AtomicI32::new($default);)*
        }

        /// Every constant.
        #[cfg(feature = "tune")]
        pub static ALL: &[Tunable] =
            &[$(Tunable { name: stringify!($name), default: $default, range: $range, value: &values::$name }),*];
    };
}

tunables! {
    // Scaling of the evaluation.
    material_base = 22000 in 10000..=40000;
    material_divisor = 26000 in 16000..=40000;
    fifty_move_horizon = 220 in 150..=400;
    winning_lead = 1500 in 900..=4000;
    winning_lead_compression = 4 in 1..=16;

    // Aspiration windows.
    aspiration_depth = 4 in 2..=8;
    aspiration_window = 26 in 4..=40;
    aspiration_square_divisor = 16000 in 5000..=40000;
    aspiration_growth_percent = 40 in 15..=100;

    // The transposition table (TT).
    table_cutoff_max_clock = 90 in 70..=99;
    table_any_node_depth = 5 in 0..=10;
    table_replace_slack = 4 in 1..=8;
    table_age_weight = 4 in 1..=10;

    // Whole nodes: razoring, reverse futility (RFP), null move (NMP), ProbCut, internal iterative reduction (IIR).
    hindsight_extend_reduction = 3 in 2..=5;
    hindsight_reduce_margin = 120 in 0..=300;
    mate_threat_depth = 2 in 1..=6;
    mate_threat_lead = 250 in 0..=900;
    razor_base = 240 in 100..=600;
    razor_per_depth_squared = 200 in 100..=500;
    reverse_futility_depth = 14 in 6..=18;
    reverse_futility_base = 171 in 30..=300;
    reverse_futility_near_lead = 60 in 30..=120;
    reverse_futility_near_percent = 230 in 50..=400;
    reverse_futility_per_lateness = 58 in 0..=160;
    reverse_futility_table_move = 90 in 0..=200;
    reverse_futility_table_failed_low = 100 in 0..=220;
    reverse_futility_eval_percent = 12 in 0..=30;
    reverse_futility_per_depth = 95 in 45..=150;
    reverse_futility_per_depth_squared = 2 in 0..=12;
    reverse_futility_improving = 15 in 0..=100;
    reverse_futility_cut_node = 35 in 0..=120;
    reverse_futility_floor = 8 in 1..=40;
    reverse_futility_correction_percent = 32 in 0..=120;
    reverse_futility_blend_percent = 50 in 20..=80;
    null_base = 170 in 50..=400;
    null_per_depth = 18 in 5..=35;
    null_improving = 40 in 0..=120;
    null_en_prise = 300 in 0..=700;
    null_per_lateness = 20 in 0..=80;
    null_reduction = 5000 in 3000..=7000;
    null_reduction_per_depth = 330 in 200..=450;
    null_surplus_per_ply = 220 in 120..=350;
    null_surplus_plies = 3 in 2..=6;
    null_verify_depth = 15 in 10..=20;
    probcut_depth = 5 in 3..=7;
    probcut_margin = 230 in 130..=350;
    probcut_improving = 60 in 0..=120;
    probcut_reduction = 4 in 3..=5;
    probcut_surplus_per_ply = 240 in 100..=600;
    probcut_surplus_plies = 3 in 1..=5;
    table_probcut_margin = 400 in 250..=600;
    internal_reduction_depth = 4 in 2..=8;
    raised_alpha_max_depth = 13 in 2..=20;

    // Single moves: the promise of a quiet one, futility and static exchange (SEE) pruning.
    promise_base = 786 in -800..=2200;
    promise_per_depth = 678 in 300..=1200;
    promise_per_depth_squared = 8 in 0..=50;
    promise_per_order = 57 in 15..=80;
    promise_per_lateness = 1429 in 700..=1900;
    promise_near_deficit = 100 in 50..=200;
    promise_per_near_deficit = 283 in 100..=450;
    promise_per_far_deficit = 78 in 20..=160;
    promise_improving = 170 in 0..=1000;
    promise_cut_node = 333 in -500..=1500;
    promise_was_pv = 182 in -800..=1500;
    promise_threatened = 380 in 0..=1200;
    promise_per_piece = 10 in -30..=50;
    promise_parent_lateness = 221 in -200..=700;
    promise_table_deep = 500 in -200..=1300;
    promise_in_check = -300 in -1500..=1000;
    futility_base = 130 in 40..=300;
    futility_per_depth = 120 in 60..=190;
    pruning_history_per_ply = 6000 in 3000..=14000;
    quiet_exchange_per_depth_squared = 16 in 6..=35;
    capture_exchange_per_depth = 85 in 50..=130;
    capture_exchange_history_divisor = 100 in 40..=250;
    capture_futility_depth = 7 in 4..=10;
    capture_futility_base = 211 in 80..=400;
    capture_futility_per_depth = 190 in 80..=300;
    capture_futility_history = 25 in 0..=70;
    victim_value_percent = 250 in 150..=350;

    // The search for a mate, in a decided game or one that seems dead drawn.
    decided_lead = 900 in 500..=1500;
    dead_draw_margin = 3 in 0..=20;
    dead_draw_depth = 10 in 4..=20;
    cornered_moves = 8 in 0..=16;
    decided_reduction = 1024 in 0..=2048;
    mate_late_move_base = 3 in 1..=8;
    mate_razor_multiple = 2 in 1..=4;
    mate_futility_depth = 8 in 4..=14;
    mate_futility_per_depth_squared = 24 in 0..=60;
    spared_check_depth = 4 in 1..=12;
    sacrifice_depth = 6 in 1..=12;
    sacrifice_deficit = 1000 in 200..=2500;
    forcing_check_replies = 1 in 0..=3;
    reduction_root_cap = 2 in 1..=8;

    // Singular extensions.
    singular_depth = 6 in 4..=8;
    singular_table_slack = 3 in 2..=5;
    singular_margin_per_depth = 52 in 32..=160;
    singular_was_pv_per_depth = 56 in 0..=128;
    double_extension_margin = 8 in 0..=40;
    double_extension_pv = 200 in 80..=350;
    triple_extension_margin = 64 in 30..=220;
    negative_extension = 3 in 1..=4;
    cut_node_negative_extension = 2 in 0..=3;
    multi_cut_blend_percent = 35 in 0..=80;
    rival_extension_depth = 10 in 0..=16;
    line_extension_root_depth = 8 in 4..=16;
    shallow_extension_depth = 7 in 0..=9;
    shallow_extension_deficit = 20 in 0..=80;

    // Late move reductions (LMR).
    quiet_reduction_base = 816 in 300..=1600;
    tactical_reduction_base = -383 in -600..=1100;
    reduction_slope = 380 in 280..=520;
    reduction_quiet_history_per_ply = 10702 in 5000..=18000;
    reduction_capture_history_per_ply = 6500 in 3000..=14000;
    reduction_cut_node = 1631 in 1000..=3200;
    reduction_no_table_move = 500 in 0..=1500;
    reduction_pv = 1400 in 0..=2800;
    reduction_was_pv = 1100 in 0..=2400;
    reduction_table_deep = 600 in 0..=1400;
    reduction_table_failed_low = 800 in 0..=1600;
    reduction_per_deficit = 3 in 0..=10;
    reduction_deficit_cap = 60 in 20..=150;
    reduction_gap_margin = 120 in 40..=300;
    reduction_per_gap = 5 in 0..=12;
    reduction_gap_cap = 2048 in 1000..=3000;
    first_move_reduction_threshold = 3600 in 2500..=6000;
    reduction_hanging = 501 in 0..=2000;
    reduction_ignored_threat = 400 in 0..=1500;
    reduction_check = 1250 in 300..=1600;
    reduction_not_improving = 823 in 200..=1400;
    reduction_table_tactical = 950 in 300..=1600;
    reduction_child_cutoffs = 950 in 300..=1600;
    reduction_per_correction = 7 in 0..=16;
    deeper_base = 45 in 20..=90;
    deeper_per_depth = 2 in 0..=6;
    shallower_margin = 10 in 2..=24;

    // History updates.
    bonus_per_depth = 192 in 90..=360;
    bonus_offset = 70 in -50..=200;
    bonus_cap = 1900 in 1000..=3000;
    malus_per_depth = 297 in 90..=450;
    malus_offset = 80 in -50..=200;
    malus_cap = 1500 in 700..=2500;
    malus_decay_percent = 92 in 75..=100;
    table_cutoff_learning_moves = 3 in 1..=12;
    butterfly_kept_percent = 75 in 40..=100;
    bonus_surplus_margin = 90 in 30..=200;
    pattern_bonus_percent = 114 in 40..=200;
    fail_low_bonus_percent = 74 in 10..=150;
    fail_low_surprise_margin = 110 in 40..=220;
    gain_floor = 250 in 100..=350;
    gain_cap = 100 in 30..=150;
    gain_offset = 55 in 0..=100;
    gain_rate_percent = 38 in 10..=70;

    // Move ordering.
    victim_order_weight = 16 in 8..=32;
    good_capture_history_divisor = 60 in 25..=150;
    butterfly_weight = 43 in 10..=90;
    continuation_weight = 24 in 5..=55;
    gain_weight = 81 in 30..=140;
    move_pair_weight = 52 in 0..=110;
    enemy_pieces_weight = 46 in 0..=100;
    pawns_weight = 42 in 0..=90;
    kings_weight = 35 in 0..=80;
    attacked_pieces_weight = 35 in 0..=80;
    check_order_bonus = 13000 in 2000..=22000;
    attack_order_bonus = 9400 in 0..=18000;
    escape_order_base = 4500 in 0..=12000;
    escape_order_weight = 26 in 0..=50;
    hanging_order_base = 9000 in 0..=24000;
    hanging_order_weight = 50 in 10..=90;
    reversal_order_penalty = 10000 in 0..=20000;
    foresight_depth = 5 in 2..=12;
    foresight_known_bonus = 4000 in -5000..=15000;
    foresight_unrefuted_bonus = 15000 in 0..=26000;
    foresight_per_lead = 225 in 50..=400;
    foresight_lead_cap = 100 in 40..=200;

    // Correction histories.
    correction_bonus_per_depth = 139 in 60..=220;
    pawn_correction = 82 in 30..=200;
    piece_correction = 73 in 30..=200;
    minor_correction = 50 in 0..=160;
    move_correction = 65 in 10..=180;

    // The quiescence search.
    quiescence_futility = 147 in 80..=360;
    quiescence_exchange = 40 in 0..=140;
    quiescence_history = 31 in 0..=70;
    quiescence_moves = 2 in 2..=5;

    // Time management.
    time_share_start_permille = 34 in 15..=60;
    time_share_late_permille = 62 in 35..=100;
    time_share_half_move = 26 in 10..=60;
    time_increment_percent = 80 in 55..=100;
    time_hard_percent = 72 in 45..=82;
    time_hard_multiple = 6 in 3..=9;
    time_effort_base_percent = 230 in 150..=320;
    time_effort_floor_percent = 62 in 45..=80;
    time_unstable_percent = 130 in 100..=190;
    time_stability_step_percent = 5 in 2..=10;
    time_stable_percent = 85 in 60..=100;
    time_steady_percent = 92 in 60..=105;
    time_falling_permille = 20 in 2..=50;
    time_falling_cap_percent = 150 in 115..=180;
    time_change_percent = 15 in 0..=40;
    time_changes_counted = 4 in 1..=8;

    // Monte Carlo tree search (PUCT).
    tree_exploration_percent = 60 in 15..=200;
    tree_root_exploration_percent = 100 in 25..=400;
    tree_root_floor_divisor = 8 in 2..=40;
    tree_growth_visits = 1000 in 100..=30000;
    tree_growth_percent = 15 in 0..=60;
    tree_untried_percent = 0 in -10..=30;
    tree_temperature_percent = 100 in 60..=220;
    tree_doubt_percent = 50 in 10..=200;
    tree_time_open_percent = 190 in 100..=300;
    tree_time_settled_percent = 50 in 20..=100;
}
