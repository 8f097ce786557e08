//! The user's days. A schedule is in dates and not in hours, so it means the same in any time zone.

use ferz_store::cards::Day;
use jiff::ZonedDateTime;
use jiff::civil::Date;

const EPOCH: Date = Date::constant(1970, 1, 1);
const HOURS_A_DAY: i64 = 24;

/// The date by this computer's clock and time zone.
pub fn today() -> Day {
    day_at(&ZonedDateTime::now())
}

/// The date at a moment, in that moment's time zone.
pub fn day_at(moment: &ZonedDateTime) -> Day {
    Day((moment.date().duration_since(EPOCH).as_hours() / HOURS_A_DAY) as i32)
}
