//! The rules of chess and Chess960.
//!
//! A [`Position`] is 64 bytes, `Copy`, and always valid. A [`Game`] adds history, undo, redo and the
//! outcome. Moves are read and written as [`San`] or as UCI text.
//!
//! ```
//! use ferz_chess::{Color, Game, Position, Termination};
//!
//! let mut game = Game::new(Position::START);
//! for san in ["f3", "e5", "g4", "Qh4#"] {
//!     game.play_san(san)?;
//! }
//! let outcome = game.outcome().expect("the game is over");
//! assert_eq!(outcome.winner, Some(Color::Black));
//! assert_eq!(outcome.termination, Termination::Checkmate);
//!
//! game.undo();
//! assert_eq!(game.position().legal_moves().len(), 30);
//! # Ok::<(), ferz_chess::MoveError>(())
//! ```
//!
//! # Speed
//!
//! Nothing but [`Game`] and [`Perft`] touches the heap. [`Position::visit_moves`] hands over moves as
//! bitboards without making a list, and [`cpu::accelerate`] runs a loop of yours with the best
//! instructions of the CPU that it finds itself on.
//!
//! # Features
//!
//! | Feature | Gives |
//! |---|---|
//! | `std` (default) | CPU detection at run time, and [`Perft`]. Without it the crate is `no_std`. |
//! | `alloc` | [`Game`]. |
//! | `serde` | Positions as FEN, squares and SAN as text, moves as 16 bits, games as a start and moves. |

#![cfg_attr(not(feature = "std"), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod army;
pub mod attacks;
mod bitboard;
mod board;
pub mod cpu;
mod dead;
mod exchange;
mod fen;
#[cfg(feature = "alloc")]
mod game;
mod generator;
mod legality;
mod mending;
mod move_list;
mod moves;
mod outcome;
mod packed;
mod perft;
#[cfg(feature = "std")]
mod perft_parallel;
mod piece;
mod play;
mod position;
mod position_like;
mod san;
#[cfg(feature = "serde")]
mod serde_text;
mod setup;
mod square;
mod text;
mod uci;
#[cfg(feature = "alloc")]
mod walk;
mod zobrist;

pub use bitboard::{Bitboard, Squares};
pub use board::Board;
pub use fen::{Fen, FenError};
#[cfg(feature = "alloc")]
pub use game::{Game, GameOf};
pub use generator::{MoveFilter, MoveVisitor};
pub use mending::Mended;
pub use move_list::MoveList;
pub use moves::{CastlingSide, Move, MoveError, MoveKind};
pub use outcome::{Outcome, Termination};
pub use packed::UnpackError;
pub use perft::perft;
#[cfg(feature = "std")]
pub use perft_parallel::Perft;
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub use position_like::PositionLike;
pub use san::{San, SanMove, SanSuffix};
pub use setup::{PositionError, Setup};
pub use square::{ParseSquareError, Square};
pub use uci::{CastlingMode, UciMove};
