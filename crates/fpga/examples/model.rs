//! The model as a UCI engine, slowed to a chip's speed: `model [NODES_PER_SECOND]`.

use ferz_fpga::{Model, converse};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rate = std::env::args().nth(1).map(|rate| rate.parse()).transpose()?;
    let mut model = rate.map_or_else(Model::default, Model::paced);
    Ok(converse(&mut model, std::io::stdin(), std::io::stdout())?)
}
