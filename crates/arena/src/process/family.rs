//! Ties an engine, and every process that it starts, to the life of a value, even if we are killed outright.
//!
//! The family is also out of reach of the terminal's Ctrl-C, which would otherwise look like a crash.

use std::io;
use std::process::{Child, Command};

use super::Cpus;

/// A process group, led by a shell that kills the group when its input closes, as it does when we die.
#[cfg(unix)]
pub(super) struct Family(Option<Child>);

#[cfg(unix)]
impl Family {
    pub fn spawn(command: &mut Command, cpus: Option<&Cpus>) -> io::Result<(Child, Self)> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;
        use std::sync::Mutex;

        // On macOS a pipe can leak into a child that another thread starts at the same moment.
        static SPAWNING: Mutex<()> = Mutex::new(());
        let _alone = SPAWNING.lock();

        cpus.map_or(Ok(()), Cpus::confine_this_thread)?;
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", "read line; kill -s KILL 0"]).env_clear().process_group(0);
        guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let family = match guard.spawn() {
            // In a container with no shell, the engine alone is killed.
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self(None),
            guard => Self(Some(guard?)),
        };
        let group = family.0.as_ref().map_or(0, |guard| guard.id().cast_signed());
        Ok((command.process_group(group).spawn()?, family))
    }
}

#[cfg(unix)]
impl Drop for Family {
    fn drop(&mut self) {
        // Waiting closes the guard's input first.
        let _ = self.0.as_mut().map(Child::wait);
    }
}

/// A job object, whose processes end when its last handle closes.
#[cfg(windows)]
pub(super) struct Family {
    _job: win32job::Job,
}

#[cfg(windows)]
impl Family {
    pub fn spawn(command: &mut Command, cpus: Option<&Cpus>) -> io::Result<(Child, Self)> {
        use std::os::windows::io::AsRawHandle;
        use std::os::windows::process::CommandExt;

        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        let mut limits = win32job::ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        if let Some(cpus) = cpus {
            limits.limit_affinity(cpus.mask());
        }
        let job = win32job::Job::create_with_limit_info(&limits).map_err(io::Error::other)?;
        let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            let _ = child.kill();
            return Err(io::Error::other(error));
        }
        Ok((child, Self { _job: job }))
    }
}
