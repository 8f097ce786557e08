//! Keeps other accounts out. Any of them can connect to a loopback address, but none can read the user's files.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::Mutex;

use axum::http::header::COOKIE;
use axum::http::{HeaderMap, HeaderValue};
use subtle::ConstantTimeEq;

use crate::threads::lock;

const DIGITS: usize = 40;
/// Browsers share cookies among ports, so these first digits name the cookie, and two stores can be served at once.
const NAMING_DIGITS: usize = 8;
/// The longest that browsers keep a cookie. Each visit starts it again.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;

/// What a browser must show to be let in.
pub(crate) struct Secret {
    lasting: String,
    /// Each stands in for it once.
    tickets: Mutex<Vec<String>>,
}

impl Secret {
    /// One that lasts only for this run.
    pub(crate) fn new() -> io::Result<Self> {
        random_digits().map(Self::of)
    }

    fn of(lasting: String) -> Self {
        Self { lasting, tickets: Mutex::default() }
    }

    /// The one in the file `path`, which is made if need be.
    pub(crate) fn kept_in(path: &Path) -> io::Result<Self> {
        if let Some(secret) = Self::read(path)? {
            return Ok(secret);
        }
        let (secret, folder) = (Self::new()?, path.parent().unwrap_or(path));
        ferz_formats::folders::create_private(folder)?;
        // A temporary file is private from its first moment.
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        writeln!(file, "{}", secret.lasting)?;
        file.as_file().sync_all()?;
        let Err(taken) = file.persist_noclobber(path) else { return Ok(secret) };
        // Either another server was quicker, or the file is spoilt.
        match Self::read(path)? {
            Some(theirs) => Ok(theirs),
            None => Ok(taken.file.persist(path).map(|_| secret)?),
        }
    }

    fn read(path: &Path) -> io::Result<Option<Self>> {
        let text = match fs::read_to_string(path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::InvalidData) => {
                return Ok(None);
            }
            text => text?,
        };
        // A backup may have come back with wider rights. Some disks keep none.
        #[cfg(unix)]
        let _ = fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600));
        let digits = text.trim();
        let is_sound = digits.len() == DIGITS && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        Ok(is_sound.then(|| Self::of(digits.into())))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.lasting
    }

    pub(crate) fn new_ticket(&self) -> io::Result<String> {
        random_digits().inspect(|ticket| lock(&self.tickets).push(ticket.clone()))
    }

    /// Whether this is the secret or a ticket, which is then used up.
    pub(crate) fn accepts(&self, offered: &str) -> bool {
        is_same(offered, &self.lasting)
            || lock(&self.tickets).extract_if(.., |ticket| is_same(offered, ticket)).count() > 0
    }

    pub(crate) fn is_in_cookies(&self, headers: &HeaderMap) -> bool {
        let own = self.name_and_value();
        // Other programs on this address have cookies too, which need not be ASCII.
        let mut cookies =
            headers.get_all(COOKIE).iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
        cookies.any(|cookie| cookie.trim_ascii().ct_eq(own.as_bytes()).into())
    }

    /// The value for `Set-Cookie`. It is `Lax` so that a link may lead to the page.
    pub(crate) fn cookie(&self) -> HeaderValue {
        let cookie =
            format!("{}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax", self.name_and_value());
        cookie.try_into().expect("the secret is of hexadecimal digits")
    }

    fn name_and_value(&self) -> String {
        format!("ferz-{}={}", &self.lasting[..NAMING_DIGITS], self.lasting)
    }
}

impl std::fmt::Debug for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Secret").finish_non_exhaustive()
    }
}

fn is_same(offered: &str, own: &str) -> bool {
    offered.as_bytes().ct_eq(own.as_bytes()).into()
}

fn random_digits() -> io::Result<String> {
    let mut bytes = [0; DIGITS / 2];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}
