//! Chess lessons that judge every move and always have a hint. They know no screen.
//!
//! A [`Task`] is only a position and a [`Goal`]. What an [`Attempt`] says, and each hint, is worked out from the
//! board, so it holds whichever way the pupil goes.
//!
//! ```
//! use ferz_lessons::{Attempt, Lesson, Standing};
//!
//! let task = &Lesson::named("checkmate").unwrap().tasks[0];
//! let mut attempt = Attempt::new(task);
//! assert_eq!(attempt.hint().unwrap().message.to_string(), "Move your rook from a1 to a8.");
//! attempt.play("Ra8").unwrap();
//! assert_eq!(attempt.standing(), Standing::Solved);
//! ```

mod attempt;
#[rustfmt::skip]
mod course;
mod exercise;
mod lone_king;
mod outlook;
#[rustfmt::skip]
mod second_course;
mod stars;
mod task;

pub use attempt::{Attempt, Hint, Refusal, Scene, Standing};
pub use course::COURSE;
pub use second_course::SECOND_COURSE;
pub use task::{Goal, Lesson, Task};
