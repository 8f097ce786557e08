//! The settings that an engine declares. Each protocol has its own spelling of them.

/// A setting that an engine offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    /// Its name, which may hold spaces. UCI ignores its case.
    pub name: String,
    /// Its type and default.
    pub kind: OptionKind,
}

/// The type and default of a setting.
///
/// UCI has only the first five, and prints each of the others as the one that it refines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named as in both specifications")]
pub enum OptionKind {
    /// An action, with no value.
    Button,
    /// On or off.
    Check { default: bool },
    /// A whole number in a range.
    Spin { default: i64, min: i64, max: i64 },
    /// One of a list.
    Combo { default: String, choices: Vec<String> },
    /// Any text.
    String { default: String },
    /// A spin, shown as a slider.
    Slider { default: i64, min: i64, max: i64 },
    /// A string that names a file.
    File { default: String },
    /// A string that names a folder.
    Path { default: String },
    /// A button, before which the GUI sends all changed settings.
    Save,
    /// A button, after which the engine declares its settings anew.
    Reset,
}
