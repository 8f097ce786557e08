//! Rows straight from the pages of a file, by <https://www.sqlite.org/fileformat2.html>.
//!
//! SQLite finds a row through the pages above it, so to SQL one bad page can hide a whole table, or the file.

use std::collections::HashSet;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};

use rusqlite::types::Value;

/// SQLite's default, which Ferz never changes. It is taken if the header is lost.
const USUAL_PAGE_BYTES: usize = 4096;
const SIGNATURE: &[u8] = b"SQLite format 3\0";
const PAGE_SIZE_AT: usize = 16;
const FIRST_FREE_LIST_AT: usize = 32;
const FILE_HEADER_BYTES: usize = 100;

const INDEX_INTERIOR: u8 = 0x02;
const TABLE_INTERIOR: u8 = 0x05;
const INDEX_LEAF: u8 = 0x0A;
const TABLE_LEAF: u8 = 0x0D;

/// A row of some table or index.
pub(super) struct Row {
    /// None in a table `WITHOUT ROWID`, and in an index.
    pub rowid: Option<i64>,
    pub values: Vec<Value>,
}

pub(super) struct Pages {
    file: File,
    page_bytes: usize,
    count: u32,
    /// Pages out of use, which may still hold what was deleted.
    free: HashSet<u32>,
}

impl Pages {
    pub fn new(file: File) -> std::io::Result<Self> {
        let length = file.metadata()?.len();
        let mut pages = Self { file, page_bytes: USUAL_PAGE_BYTES, count: 1, free: HashSet::new() };
        let header = pages.read(1).filter(|page| page.starts_with(SIGNATURE)).unwrap_or_default();
        let stated = number(&header, PAGE_SIZE_AT, 2).map(|bytes| bytes as usize);
        pages.page_bytes =
            stated.filter(|&bytes| bytes >= 512 && bytes.is_power_of_two()).unwrap_or(USUAL_PAGE_BYTES);
        pages.count = length.div_ceil(pages.page_bytes as u64).try_into().unwrap_or(u32::MAX);
        let mut next = number(&header, FIRST_FREE_LIST_AT, 4);
        while let Some(list) = next {
            next = pages.note_free_list(list);
        }
        Ok(pages)
    }

    /// Takes note of one page of the list of free pages, and returns the next.
    fn note_free_list(&mut self, list: u32) -> Option<u32> {
        let page = self.read(list).filter(|_| !self.free.contains(&list))?;
        let listed = (0..number(&page, 4, 4)? as usize).map(|index| number(&page, 8 + 4 * index, 4));
        let listed: Vec<_> = listed.collect::<Option<_>>()?;
        self.free.extend(listed.into_iter().chain([list]));
        number(&page, 0, 4)
    }

    /// Every row of every page that is in use, with the number of that page. One that is not whole is `None`.
    pub fn rows(&self) -> impl Iterator<Item = (u32, Option<Row>)> {
        let pages =
            (1..=self.count).filter(|at| !self.free.contains(at)).filter_map(|at| Some((at, self.read(at)?)));
        pages.flat_map(|(at, page)| {
            let (kind, cells) =
                cells(&page, at).filter(|&(kind, _)| kind != TABLE_INTERIOR).unwrap_or_default();
            cells.into_iter().map(|cell| (at, self.row(kind, cell))).collect::<Vec<_>>()
        })
    }

    /// The pages that can be reached from the root of a table or an index, and whether that is all of them.
    pub fn tree(&self, root: u32) -> (HashSet<u32>, bool) {
        let (mut found, mut is_whole, mut waiting) = (HashSet::new(), true, vec![Some(root)]);
        while let Some(at) = waiting.pop() {
            let page = at.filter(|at| !found.contains(at)).and_then(|at| Some((at, self.read(at)?)));
            let Some((at, page, (kind, cells))) =
                page.as_ref().and_then(|(at, page)| Some((*at, page, cells(page, *at)?)))
            else {
                is_whole = false;
                continue;
            };
            found.insert(at);
            if matches!(kind, INDEX_INTERIOR | TABLE_INTERIOR) {
                waiting.extend(cells.iter().map(|cell| number(cell, 0, 4)).chain([number(page, 8, 4)]));
            }
        }
        (found, is_whole)
    }

    /// Pages count from 1. One that the disk cannot read is as good as a damaged one.
    fn read(&self, page: u32) -> Option<Vec<u8>> {
        let before = page.checked_sub(1).filter(|_| page <= self.count)?;
        let (mut file, mut bytes) = (&self.file, Vec::with_capacity(self.page_bytes));
        file.seek(SeekFrom::Start(u64::from(before) * self.page_bytes as u64)).ok()?;
        file.take(self.page_bytes as u64).read_to_end(&mut bytes).ok().filter(|&length| length > 0)?;
        Some(bytes)
    }

    fn row(&self, kind: u8, mut cell: &[u8]) -> Option<Row> {
        if kind == INDEX_INTERIOR {
            cell = cell.get(4..)?;
        }
        let length = usize::try_from(varint(&mut cell)?).ok()?;
        let rowid = if kind == TABLE_LEAF { Some(varint(&mut cell)?) } else { None };
        let local = self.local_bytes(kind, length);
        let mut payload = cell.get(..local)?.to_vec();
        let (mut next, mut seen) = (number(cell, local, 4), HashSet::new());
        while payload.len() < length {
            let page = self.read(next.filter(|&page| seen.insert(page))?)?;
            payload.extend(page.get(4..)?.iter().take(length - payload.len()));
            next = number(&page, 0, 4);
        }
        Some(Row { rowid, values: record(&payload)? })
    }

    /// How much of a payload lies in its cell, by section 1.6. The rest is on a chain of overflow pages.
    fn local_bytes(&self, kind: u8, length: usize) -> usize {
        let usable = self.page_bytes;
        let most = if kind == TABLE_LEAF { usable - 35 } else { (usable - 12) * 64 / 255 - 23 };
        let least = (usable - 12) * 32 / 255 - 23;
        if length <= most {
            return length;
        }
        Some(least + (length - least) % (usable - 4)).filter(|&local| local <= most).unwrap_or(least)
    }
}

/// The kind of a page of a tree, and its bytes from the start of each cell. Nothing, for any other page.
fn cells(page: &[u8], at: u32) -> Option<(u8, Vec<&[u8]>)> {
    let header = page.get(if at == 1 { FILE_HEADER_BYTES } else { 0 }..)?;
    let pointers_at = match *header.first()? {
        INDEX_LEAF | TABLE_LEAF => 8,
        INDEX_INTERIOR | TABLE_INTERIOR => 12,
        _ => return None,
    };
    let starts =
        (0..number(header, 3, 2)? as usize).map_while(|cell| number(header, pointers_at + 2 * cell, 2));
    Some((header[0], starts.map(|start| page.get(start as usize..).unwrap_or_default()).collect()))
}

/// A big-endian number of up to four bytes.
fn number(bytes: &[u8], at: usize, width: usize) -> Option<u32> {
    Some(bytes.get(at..at + width)?.iter().fold(0, |sum, &byte| sum << 8 | u32::from(byte)))
}

fn varint(bytes: &mut &[u8]) -> Option<i64> {
    let mut value = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        value = value << 7 | i64::from(byte & 0x7F);
        if byte < 0x80 {
            return Some(value);
        }
    }
    Some(value << 8 | i64::from(*bytes.split_off_first()?))
}

/// The values of a record, by section 2.1.
fn record(payload: &[u8]) -> Option<Vec<Value>> {
    let mut types = payload;
    let header_bytes = usize::try_from(varint(&mut types)?).ok()?;
    let mut types = payload.get(payload.len() - types.len()..header_bytes)?;
    let mut body = &payload[header_bytes..];
    let mut values = Vec::new();
    while !types.is_empty() {
        values.push(match varint(&mut types)? {
            0 => Value::Null,
            serial @ 1..=6 => {
                let bytes = body.split_off(..[1, 2, 3, 4, 6, 8][serial as usize - 1])?;
                let first = i64::from(bytes[0].cast_signed());
                Value::Integer(bytes[1..].iter().fold(first, |sum, &byte| sum << 8 | i64::from(byte)))
            }
            7 => Value::Real(f64::from_be_bytes(body.split_off(..8)?.try_into().ok()?)),
            serial @ (8 | 9) => Value::Integer(serial - 8),
            serial @ 13.. if serial % 2 == 1 => {
                let bytes = body.split_off(..usize::try_from((serial - 13) / 2).ok()?)?;
                Value::Text(str::from_utf8(bytes).ok()?.to_owned())
            }
            serial @ 12.. => Value::Blob(body.split_off(..usize::try_from((serial - 12) / 2).ok()?)?.into()),
            _ => return None,
        });
    }
    body.is_empty().then_some(values)
}
