//! A program together with every process that it starts.

use process_wrap::std::{ChildWrapper, CommandWrap};
use std::collections::HashMap;
use std::io;
use std::process::{Command, ExitStatus};
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// CPU time and resident bytes.
#[derive(Clone, Copy, Default)]
pub struct Load {
    pub time: Duration,
    pub memory: u64,
}

impl Load {
    pub fn max(self, other: Load) -> Load {
        Load { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

/// Dropping it kills them all. It must be the only child of this process.
pub struct Tree {
    child: Box<dyn ChildWrapper>,
    system: System,
    /// The CPU milliseconds of every process seen so far, those that have ended included.
    millis: HashMap<Pid, u64>,
}

impl Tree {
    /// On Unix the program may have `stack` bytes of stack, or as many as the system allows.
    #[cfg_attr(not(unix), allow(unused_variables))]
    pub fn spawn(command: Command, stack: Option<u64>) -> io::Result<Self> {
        // Orphans become our children, so even one that leaves its process group can be found.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        if let Some(stack) = stack {
            use nix::sys::resource::{Resource, getrlimit, setrlimit};
            let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
            setrlimit(Resource::RLIMIT_STACK, most.min(stack as _), most)?;
        }
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Tree { child: command.spawn()?, system: System::new(), millis: HashMap::new() })
    }

    /// The status of the program itself, whatever its children are doing.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.inner_mut().try_wait()
    }

    /// The CPU time so far of all the processes together, and the memory now of the largest. A sum
    /// would count what they share once for each.
    pub fn load(&mut self) -> Load {
        let mut memory = 0;
        for process in descendants(&mut self.system) {
            memory = process.memory().max(memory);
            self.millis.insert(process.pid(), process.accumulated_cpu_time());
        }
        Load { time: Duration::from_millis(self.millis.values().sum()), memory }
    }

    /// How many processes `load` has seen, those that have ended included.
    pub fn processes(&self) -> usize {
        self.millis.len()
    }

    /// Kills what is left, and returns the system's own record: the exact CPU time, and the highest
    /// peak of any one process. Only Unix keeps that record; elsewhere it is 0.
    pub fn finish(self) -> Load {
        drop(self);
        #[cfg(unix)]
        if let Ok(usage) =
            nix::sys::resource::getrusage(nix::sys::resource::UsageWho::RUSAGE_CHILDREN)
        {
            use nix::sys::time::TimeValLike;
            let micros = (usage.user_time() + usage.system_time()).num_microseconds();
            let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
            let memory = usage.max_rss() as u64 * unit;
            return Load { time: Duration::from_micros(micros as u64), memory };
        }
        Load::default()
    }

    /// Kills and reaps until this process has no child left.
    #[cfg(unix)]
    fn reap(&mut self) {
        use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
        while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            if status == WaitStatus::StillAlive {
                let alive = descendants(&mut self.system);
                let killed = alive.iter().filter(|process| process.kill()).count();
                if killed == 0 && !alive.is_empty() {
                    return; // They belong to another user, so waiting would never end.
                }
            }
        }
    }
}

fn descendants(system: &mut System) -> Vec<&Process> {
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let mut found: Vec<&Process> = Vec::new();
    let mut parents = Vec::from_iter(system.process(Pid::from_u32(std::process::id())));
    while let Some(parent) = parents.pop() {
        for process in system.processes().values() {
            // On Windows an orphan keeps its parent's id, which a younger process may have now.
            let is_older = cfg!(windows) && process.start_time() < parent.start_time();
            let is_known = || found.iter().any(|known| known.pid() == process.pid());
            if process.parent() == Some(parent.pid()) && !is_older && !is_known() {
                parents.push(process);
                found.push(process);
            }
        }
    }
    found
}

impl Drop for Tree {
    fn drop(&mut self) {
        // This ends the process group, or on Windows the job object, which holds every child. It
        // fails when the group is already empty, which is the usual case.
        _ = self.child.start_kill();
        #[cfg(unix)]
        self.reap();
    }
}
