//! All that is learnt from the games, and its file.

use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use ferz_formats::{Envelope, EnvelopeError};

use crate::calculation::SignWeights;
use crate::matrix::TILE;
use crate::network::{PARTS, TILES, Weights};
use crate::openings::Openings;

/// The model's file. Its body is the tiles of the network, each a scale and then whole numbers: of 8 bits in the
/// table, and of 16 after it. Then come the weights of calculation, the network's worth in games, and the openings.
pub const MODEL: Envelope = Envelope { name: "model of people's play", magic: b"FERZHUMN", latest: 1 };
const FIXED_BYTES: usize =
    PARTS[0] * (4 + TILE) + (TILES - PARTS[0]) * (4 + 2 * TILE) + size_of::<SignWeights>() + 4;
const MOST_BYTES: usize =
    Envelope::HEADER_BYTES + FIXED_BYTES + Openings::MOST_BYTES + Envelope::CHECKSUM_BYTES;
const _: () = assert!(MOST_BYTES <= 3_000_000);
/// Training leaves every number far below this, and under it no sum can overflow.
const LARGEST: f32 = 1e6;

static INSTALLED: RwLock<Option<Arc<Model>>> = RwLock::new(None);

/// Why a [`Model`] cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// The file cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is of another kind or release, or damaged.
    #[error(transparent)]
    Envelope(#[from] EnvelopeError),
    /// It is whole, but no training wrote it.
    #[error("the model's size or numbers are not those of its format")]
    Shape,
}

/// How people of each rating play, for a [`Predictor`](crate::Predictor) to use.
pub struct Model {
    pub(crate) weights: Weights,
    pub(crate) calculation: SignWeights,
    /// In a known opening, the network's opinion counts as this many games.
    pub(crate) worth_in_games: f32,
    pub(crate) openings: Openings,
}

impl Model {
    /// The model that is built into this program. The first call unpacks it.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: OnceLock<Arc<Model>> = OnceLock::new();
        // The npm package keeps the file apart, and installs it when a level is first asked for.
        let bytes: &[u8] = if cfg!(ferz_model_apart) { &[] } else { include_bytes!("../ferz.human") };
        let unpack = || Self::from_bytes(bytes);
        EMBEDDED.get_or_init(|| Arc::new(unpack().expect("the build embedded a sound model"))).clone()
    }

    /// Makes this the model of the levels, the reviews and every new predictor in this process; with none, the
    /// usual one.
    pub fn install(model: Option<Self>) {
        *INSTALLED.write().unwrap_or_else(PoisonError::into_inner) = model.map(Arc::new);
    }

    /// The one that is [installed](Self::install), or else the one in the file that the environment variable
    /// `FERZ_HUMAN_FILE` names, or else the embedded one. A file that cannot be used is told of once, on standard error.
    pub fn current() -> Arc<Self> {
        static USUAL: OnceLock<Arc<Model>> = OnceLock::new();
        let named = || {
            let path = PathBuf::from(std::env::var_os("FERZ_HUMAN_FILE").filter(|path| !path.is_empty())?);
            let warn = |error: &ModelError| {
                eprintln!(
                    "ferz: warning: FERZ_HUMAN_FILE: {}: {error}; the built-in model is used",
                    path.display()
                );
            };
            Self::load(&path).inspect_err(warn).ok().map(Arc::new)
        };
        let installed = INSTALLED.read().unwrap_or_else(PoisonError::into_inner).clone();
        installed.unwrap_or_else(|| USUAL.get_or_init(|| named().unwrap_or_else(Self::embedded)).clone())
    }

    /// Reads a file that `ferz train human` wrote.
    ///
    /// # Errors
    /// If it cannot be read, or is no whole model of a known format.
    pub fn load(path: &Path) -> Result<Self, ModelError> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(MOST_BYTES as u64).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    /// Reads the contents of such a file.
    ///
    /// # Errors
    /// If they are no whole model of a known format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        Self::from_body(MODEL.open(bytes)?.1).ok_or(ModelError::Shape)
    }

    fn from_body(mut body: &[u8]) -> Option<Self> {
        fn number(bytes: &mut &[u8]) -> Option<f32> {
            Some(f32::from_le_bytes(*bytes.split_off(..4)?.first_chunk()?))
                .filter(|number| number.abs() < LARGEST)
        }
        let (mut weights, mut calculation) = (Weights::zeroed(), SignWeights::default());
        for (index, tile) in weights.0.iter_mut().enumerate() {
            let scale = number(&mut body).filter(|scale| scale.abs() <= 1.0)?;
            if index < PARTS[0] {
                let bytes: &[u8; TILE] = body.split_off(..TILE)?.first_chunk()?;
                tile.0 = bytes.map(|byte| scale * f32::from(byte as i8));
            } else {
                let pairs: &[[u8; 2]; TILE] = body.split_off(..2 * TILE)?.as_chunks().0.first_chunk()?;
                tile.0 = pairs.map(|pair| scale * f32::from(i16::from_le_bytes(pair)));
            }
        }
        for weight in calculation.as_flattened_mut() {
            *weight = number(&mut body)?;
        }
        let worth_in_games = number(&mut body).filter(|&games| games > 0.0)?;
        Some(Self { weights, calculation, worth_in_games, openings: Openings::read(body)? })
    }

    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = Vec::with_capacity(MOST_BYTES);
        for (index, tile) in self.weights.0.iter().enumerate() {
            let (bytes, highest) =
                if index < PARTS[0] { (1, f32::from(i8::MAX)) } else { (2, f32::from(i16::MAX)) };
            let scale = tile.0.iter().fold(1e-6, |most: f32, weight| most.max(weight.abs())) / highest;
            body.extend(scale.to_le_bytes());
            for weight in tile.0 {
                body.extend(&((weight / scale).round() as i16).to_le_bytes()[..bytes]);
            }
        }
        let numbers = self.calculation.as_flattened().iter().chain([&self.worth_in_games]);
        body.extend(numbers.flat_map(|number| number.to_le_bytes()));
        self.openings.write(&mut body);
        MODEL.seal(MODEL.latest, &body)
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").finish_non_exhaustive()
    }
}
