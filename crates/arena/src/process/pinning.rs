//! Gives each of the games that run at once processors of its own.

use std::io;

/// The processors of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cpus(Vec<usize>);

impl Cpus {
    /// Shares the processors that we may use equally among `games`.
    pub fn share(games: usize) -> io::Result<Vec<Self>> {
        Self::divide(&available()?, games)
    }

    fn divide(cpus: &[usize], games: usize) -> io::Result<Vec<Self>> {
        match cpus.len() / games {
            0 => Err(io::Error::other(format!("{games} games at once, but only {} processors", cpus.len()))),
            each => Ok(cpus.chunks(each).take(games).map(|share| Self(share.to_vec())).collect()),
        }
    }

    /// Confines the calling thread, and so the processes that it starts.
    #[cfg(target_os = "linux")]
    pub(super) fn confine_this_thread(&self) -> io::Result<()> {
        let mut set = rustix::thread::CpuSet::new();
        self.0.iter().for_each(|&cpu| set.set(cpu));
        Ok(rustix::thread::sched_setaffinity(None, &set)?)
    }

    #[cfg(all(unix, not(target_os = "linux")))]
    pub(super) fn confine_this_thread(&self) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    #[cfg(windows)]
    pub(super) fn mask(&self) -> usize {
        self.0.iter().map(|cpu| 1 << cpu).sum()
    }
}

/// The processors that we may use, with the threads of one core side by side so that a game gets whole cores.
#[cfg(target_os = "linux")]
fn available() -> io::Result<Vec<usize>> {
    let allowed = rustix::thread::sched_getaffinity(None)?;
    let mut cpus: Vec<usize> =
        (0..rustix::thread::CpuSet::MAX_CPU).filter(|&cpu| allowed.is_set(cpu)).collect();
    cpus.sort_by_cached_key(|&cpu| {
        let siblings = std::fs::read_to_string(format!(
            "/sys/devices/system/cpu/cpu{cpu}/topology/thread_siblings_list"
        ));
        siblings.ok().and_then(|list| list.trim().split([',', '-']).next()?.parse().ok()).unwrap_or(cpu)
    });
    Ok(cpus)
}

/// Windows numbers the threads of one core side by side, and a mask reaches the first 64.
#[cfg(windows)]
fn available() -> io::Result<Vec<usize>> {
    Ok((0..std::thread::available_parallelism()?.get().min(usize::BITS as usize)).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn available() -> io::Result<Vec<usize>> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "this system does not offer it"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_are_equal_and_do_not_overlap() {
        assert_eq!(Cpus::divide(&[0, 4, 1, 5, 2], 2).unwrap(), [Cpus(vec![0, 4]), Cpus(vec![1, 5])]);
        assert!(Cpus::divide(&[0, 1], 3).is_err());
    }
}
