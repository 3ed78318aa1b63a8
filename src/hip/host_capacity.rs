//! How much memory the CPU has as a device: the least that the machine, the cgroups and the process's limits allow.

use super::Outcome;
use crate::runtime::memory;
use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    mem,
    path::{Path, PathBuf},
};

/// One bound on the process's memory, in bytes.
struct Bound {
    total: usize,
    free: usize,
}

/// Where one version of cgroups keeps its figures.
struct Hierarchy {
    /// As `/proc/self/cgroup` names it.
    controller: &'static str,
    root: &'static str,
    limit: &'static str,
    usage: &'static str,
    /// The lines of `memory.stat` that count cached files, which the kernel can take back.
    cache: [&'static str; 2],
}

const HIERARCHIES: [Hierarchy; 2] = [
    Hierarchy {
        controller: "",
        root: "/sys/fs/cgroup",
        limit: "memory.max",
        usage: "memory.current",
        cache: ["active_file ", "inactive_file "],
    },
    Hierarchy {
        controller: "memory",
        root: "/sys/fs/cgroup/memory",
        limit: "memory.limit_in_bytes",
        usage: "memory.usage_in_bytes",
        cache: ["total_active_file ", "total_inactive_file "],
    },
];

pub fn total() -> Outcome<usize> {
    Ok(resident_bound()?.and(mapped_bound()).total)
}

/// The free and the total bytes. A block counts as used from when it is allocated, as on a GPU.
pub fn free_and_total() -> Outcome<(usize, usize)> {
    let mut resident = resident_bound()?;
    resident.free = resident.free.saturating_sub(memory::untouched_bytes());
    let Bound { free, total } = resident.and(mapped_bound());
    Ok((free, total))
}

impl Bound {
    const NONE: Self = Self { total: usize::MAX, free: usize::MAX };

    fn new(total: usize, used: usize) -> Self {
        Self { total, free: total.saturating_sub(used) }
    }

    fn and(self, other: Self) -> Self {
        Self { total: self.total.min(other.total), free: self.free.min(other.free) }
    }
}

/// The bound on pages that have been written.
fn resident_bound() -> Outcome<Bound> {
    let machine = |key| {
        kibibytes("/proc/meminfo", key).ok_or_else(|| failure!(hipErrorOperatingSystem, "/proc/meminfo gives no {key}"))
    };
    let machine = Bound { total: machine("MemTotal:")?, free: machine("MemAvailable:")? };
    let memberships = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let groups = HIERARCHIES.iter().flat_map(|it| it.folders(&memberships).filter_map(|folder| it.bound(&folder)));
    Ok(groups.fold(machine, Bound::and))
}

/// The bound on address space, from `ulimit -v` and `-d`.
fn mapped_bound() -> Bound {
    let bound = |(resource, key)| {
        // SAFETY: a limit is plain data, and the call writes only to it.
        let limit = unsafe {
            let mut limit: libc::rlimit = mem::zeroed();
            (libc::getrlimit(resource, &mut limit) == 0).then_some(limit.rlim_cur)
        };
        let limit = limit.filter(|&limit| limit != libc::RLIM_INFINITY)?;
        Some(Bound::new(limit as usize, kibibytes("/proc/self/status", key)?))
    };
    let limits = [(libc::RLIMIT_AS, "VmSize:"), (libc::RLIMIT_DATA, "VmData:")];
    limits.into_iter().filter_map(bound).fold(Bound::NONE, Bound::and)
}

impl Hierarchy {
    /// The process's group and those above it. A container may see only the last, as the root.
    fn folders(&self, memberships: &str) -> impl Iterator<Item = PathBuf> {
        let group = memberships.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
            controllers.split(',').any(|name| name == self.controller).then_some(Path::new(group))
        });
        group.into_iter().flat_map(Path::ancestors).map(|group| Path::new(self.root).join(group))
    }

    fn bound(&self, folder: &Path) -> Option<Bound> {
        let number = |file, key| field(folder.join(file), key)?.parse::<usize>().ok();
        let (limit, usage) = (number(self.limit, "")?, number(self.usage, "")?);
        let cache = self.cache.iter().filter_map(|key| number("memory.stat", key)).sum();
        Some(Bound::new(limit, usage.saturating_sub(cache)))
    }
}

fn kibibytes(path: &str, key: &str) -> Option<usize> {
    Some(field(path, key)?.strip_suffix(" kB")?.parse::<usize>().ok()? << 10)
}

/// The rest of the first line that starts with `key`.
pub fn field(path: impl AsRef<Path>, key: &str) -> Option<String> {
    let mut lines = BufReader::with_capacity(1024, File::open(path).ok()?).lines().map_while(Result::ok);
    lines.find_map(|line| Some(line.strip_prefix(key)?.trim().to_owned()))
}
