//! A run's log: a CSV file with a row for each round or generation.

use std::path::Path;

use ferz_formats::Input;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::TrainError;

pub(crate) fn read<Row: DeserializeOwned>(path: &Path) -> Result<Vec<Row>, TrainError> {
    let text = Input::reopen(path)?.read_to_string()?;
    let rows = csv::ReaderBuilder::new().trim(csv::Trim::All).from_reader(text.as_bytes()).into_deserialize();
    rows.collect::<Result<_, _>>().map_err(|error| TrainError::file(path, error))
}

pub(crate) fn to_csv(rows: impl IntoIterator<Item = impl Serialize>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.serialize(row)).expect("a row is a struct of numbers");
    writer.into_inner().expect("writing to memory does not fail")
}
