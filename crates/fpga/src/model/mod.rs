//! The logic's search, written a second time. This file is rtl/deepening.sv.

mod order;
mod search;
mod state;
mod table;

use std::cell::Cell;
use std::num::NonZeroU32;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use self::search::{Memory, Search};
use self::state::State;
use crate::fields::path;
use crate::{Core, Error, Job, Report};

const NODES_BETWEEN_LOOKS: u64 = 2048;

/// Searches the same nodes as the logic, in the same order, far faster than a simulator does.
#[derive(Default)]
pub struct Model {
    memory: Option<Memory>,
    nodes_per_second: Option<NonZeroU32>,
}

impl Model {
    /// A model that waits whenever it is ahead of this speed, so that it plays on a clock as a chip would.
    pub fn paced(nodes_per_second: NonZeroU32) -> Self {
        Self { memory: None, nodes_per_second: Some(nodes_per_second) }
    }
}

impl Core for Model {
    fn run(&mut self, job: &Job, watch: &mut dyn FnMut(&Report) -> ControlFlow<()>) -> Result<Report, Error> {
        let last_depth = job.depth.min(Job::DEEPEST);
        if job.is_perft {
            let nodes = ferz_chess::perft(&job.root, last_depth);
            return Ok(Report { depth: last_depth, nodes, ..Report::default() });
        }
        let memory = match &mut self.memory {
            Some(memory) if !job.forget => {
                memory.table.grow_older();
                memory
            }
            memory => memory.insert(Memory::new()),
        };
        let (mut root, mut history) = (State::new(job.start, job.clock), Vec::new());
        for &mv in &job.moves {
            history.push(root.key());
            root = root.after(mv);
        }

        let began = Instant::now();
        let rate = self.nodes_per_second;
        let report = Cell::new(Report::default());
        let is_past = |limit: Option<Duration>, nodes: u64| {
            let due = rate.map_or(Duration::ZERO, |rate| Duration::from_secs(nodes) / rate.get());
            std::thread::sleep(due.saturating_sub(began.elapsed()));
            limit.is_some_and(|limit| began.elapsed() >= limit)
        };
        let may_go_on = &mut |nodes: u64| {
            let is_over = job.nodes.is_some_and(|most| nodes >= most)
                || nodes.is_multiple_of(NODES_BETWEEN_LOOKS)
                    && (is_past(job.hard_time, nodes) || watch(&Report { nodes, ..report.get() }).is_break());
            if is_over { Break(()) } else { Continue(()) }
        };
        let mut search = Search { memory, history, moves: Vec::new(), nodes: 0, leader: None, may_go_on };
        for depth in 1..=last_depth.max(1) {
            let outcome = search.root(&root, depth);
            let (best, nodes) = (search.leader.map(|(mv, _)| mv), search.nodes);
            let Continue(value) = outcome else {
                return Ok(match search.leader {
                    Some((mv, value)) if Some(path(mv)) != report.get().best.map(path) => {
                        Report { best, value, nodes, ..report.get() }
                    }
                    _ => Report { nodes, ..report.get() },
                });
            };
            report.set(Report { depth, best, value, nodes, cycles: None });
            if best.is_none() || is_past(job.soft_time, nodes) {
                break;
            }
        }
        Ok(report.get())
    }
}
