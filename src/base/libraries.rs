//! The shared libraries that the process has loaded.

use super::without_fork;
use libc::dl_phdr_info;
use std::{
    ffi::{CStr, c_int, c_void},
    ops::Range,
    slice,
};

/// Visits the program too.
fn for_each_library(mut visit: &mut dyn FnMut(&dl_phdr_info)) {
    unsafe extern "C" fn forward(library: *mut dl_phdr_info, _: usize, visit: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid entry, and `visit` is the parameter above.
        unsafe { (*visit.cast::<&mut dyn FnMut(&dl_phdr_info)>())(&*library) };
        0
    }
    // SAFETY: the callback matches its data. The call holds a lock of the loader's, which a child would find taken.
    without_fork(|| unsafe { libc::dl_iterate_phdr(Some(forward), (&raw mut visit).cast()) });
}

/// The paths of those whose file name starts with one of `prefixes`.
pub fn loaded_libraries(prefixes: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    for_each_library(&mut |library| {
        // SAFETY: the loader gives every entry a name.
        let path = unsafe { CStr::from_ptr(library.dlpi_name) }.to_string_lossy();
        if path.rsplit('/').next().is_some_and(|name| prefixes.iter().any(|prefix| name.starts_with(prefix))) {
            found.push(path.into_owned());
        }
    });
    found
}

/// The segment of code, globals or this thread's thread-locals that an address lies in.
pub fn segment_around(address: usize) -> Option<Range<usize>> {
    let mut found = None;
    for_each_library(&mut |library| {
        // SAFETY: the loader gives that many headers.
        for header in unsafe { slice::from_raw_parts(library.dlpi_phdr, library.dlpi_phnum.into()) } {
            let start = match header.p_type {
                libc::PT_LOAD => library.dlpi_addr.wrapping_add(header.p_vaddr) as usize,
                libc::PT_TLS if !library.dlpi_tls_data.is_null() => library.dlpi_tls_data.addr(),
                _ => continue,
            };
            found = found.take().or(Some(start..start + header.p_memsz as usize).filter(|it| it.contains(&address)));
        }
    });
    found
}
