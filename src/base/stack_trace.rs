//! Where in the program something happened.

use super::without_fork;
use std::{ffi::CStr, fmt, mem, path::Path, sync::Arc};

const MOST_CAPTURED: usize = 32;
const MOST_SHOWN: usize = 4;
const LONGEST_NAME: usize = 100;
/// The libraries whose frames say nothing about the program.
const UNINTERESTING: [&str; 5] = ["libc.so", "libamdhip64", "librocblas", "librocsolver", "librocsparse"];

/// Return addresses, which get their names only when they are shown.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct StackTrace(Arc<[usize]>);

impl StackTrace {
    pub fn capture() -> Self {
        let mut addresses = Vec::with_capacity(MOST_CAPTURED);
        without_fork(|| {
            backtrace::trace(|frame| {
                addresses.push(frame.ip().addr());
                addresses.len() < MOST_CAPTURED
            })
        });
        Self(addresses.into())
    }
}

/// One line for each of the program's innermost frames.
impl fmt::Display for StackTrace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut frames = self.0.iter().flat_map(|&address| frames_at(address)).take(MOST_SHOWN);
        frames.try_for_each(|frame| write!(f, "\n      at {frame}"))
    }
}

/// The functions that an address lies in, of which all but the last are inlined.
fn frames_at(address: usize) -> Vec<String> {
    // SAFETY: the record is plain data, and its name lasts as long as its library is loaded.
    let (library, offset) = unsafe {
        let mut found: libc::Dl_info = mem::zeroed();
        if libc::dladdr(address as _, &mut found) == 0 {
            return Vec::new();
        }
        (CStr::from_ptr(found.dli_fname).to_string_lossy(), address - found.dli_fbase.addr())
    };
    let library = Path::new(&*library).file_name().unwrap_or_default().to_string_lossy();
    if UNINTERESTING.iter().any(|name| library.starts_with(name)) {
        return Vec::new();
    }
    let (in_binary, mut found) = (format!("{library}+{offset:#x}"), Vec::new());
    backtrace::resolve(address as _, |symbol| {
        let line = symbol.filename().zip(symbol.lineno()).map(|(file, line)| format!("{}:{line}", file.display()));
        found.push((symbol.name().map_or("?".into(), |name| name.to_string()), line));
    });
    if found.is_empty() {
        return vec![in_binary];
    }
    let is_in_our_headers = |line: &String| ["/anysparse/kernel/", "/include/hip/"].iter().any(|it| line.contains(it));
    found.retain(|(name, line)| name != "_start" && !line.as_ref().is_some_and(is_in_our_headers));
    found
        .into_iter()
        .map(|(name, line)| format!("{name:.LONGEST_NAME$} ({})", line.as_ref().unwrap_or(&in_binary)))
        .collect()
}
