//! `ANYSPARSE_WORK_LOG`, which shows how a call would use more threads than the machine has. The tasks of a parallel loop
//! run one after another, and each is booked to the thread that would be free first.

use crate::base::settings;
use std::{cell::Cell, fs::File, io::Write, time::Duration, time::Instant};

thread_local! {
    static IS_IN_TASK: Cell<bool> = const { Cell::new(false) };
}

#[inline]
pub fn is_on() -> bool {
    settings::get().work_log.is_some()
}

/// Runs `task(index, thread)` in order, and logs the number of tasks, their total seconds, and the seconds that `threads`
/// would take. A task cannot start before those that it `waits` for, if any are listed, have ended.
#[cold]
pub fn run(tasks: usize, threads: usize, waits: &[Vec<usize>], task: &dyn Fn(usize, usize)) {
    // A loop within a task finds the workers taken.
    if IS_IN_TASK.replace(true) {
        return (0..tasks).for_each(|index| task(index, 0));
    }
    let (mut free, mut ends, mut total) = (vec![Duration::ZERO; threads], Vec::with_capacity(tasks), Duration::ZERO);
    for index in 0..tasks {
        let (thread, start) = ((0..threads).min_by_key(|&thread| free[thread]).unwrap_or(0), Instant::now());
        task(index, thread);
        let (time, needed) = (start.elapsed(), waits.get(index).into_iter().flatten());
        free[thread] = needed.map(|&earlier| ends[earlier]).fold(free[thread], Duration::max) + time;
        ends.push(free[thread]);
        total += time;
    }
    IS_IN_TASK.set(false);
    log(tasks, total, free.into_iter().max().unwrap_or_default());
}

/// For a job whose threads claim small pieces as they go, which is taken to divide evenly.
#[cold]
pub fn run_divisible(threads: usize, job: &dyn Fn(usize)) {
    let (start, is_nested) = (Instant::now(), IS_IN_TASK.replace(true));
    job(0);
    IS_IN_TASK.set(is_nested);
    if !is_nested {
        log(threads, start.elapsed(), start.elapsed() / threads as u32);
    }
}

fn log(tasks: usize, total: Duration, shared: Duration) {
    let Some(path) = &settings::get().work_log else { return };
    let line = format!("{tasks} {} {}\n", total.as_secs_f64(), shared.as_secs_f64());
    if let Err(error) =
        File::options().create(true).append(true).open(path).and_then(|mut it| it.write_all(line.as_bytes()))
    {
        eprintln!("anysparse: cannot write to ANYSPARSE_WORK_LOG={}: {error}", path.display());
    }
}
