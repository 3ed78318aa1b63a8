//! The shared libraries that the process has loaded.

use super::without_fork;
use std::ffi::{CStr, c_int, c_void};

/// The paths of those whose file name starts with one of `prefixes`.
pub fn loaded_libraries(prefixes: &[&str]) -> Vec<String> {
    type Search<'a> = (&'a [&'a str], Vec<String>);
    unsafe extern "C" fn visit(object: *mut libc::dl_phdr_info, _: usize, search: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid entry, and `search` is the local below.
        let (path, (prefixes, found)) = unsafe { (CStr::from_ptr((*object).dlpi_name), &mut *search.cast::<Search>()) };
        let path = path.to_string_lossy();
        if path.rsplit('/').next().is_some_and(|name| prefixes.iter().any(|prefix| name.starts_with(prefix))) {
            found.push(path.into_owned());
        }
        0
    }
    let mut search: Search = (prefixes, Vec::new());
    // SAFETY: the callback matches its data. The call holds a lock of the loader's, which a child would find taken.
    without_fork(|| unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut search).cast()) });
    search.1
}
