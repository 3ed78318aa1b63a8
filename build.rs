//! Gives the library its SONAME and, with the `headers` feature, writes its C and Fortran declarations.

#[cfg(feature = "headers")]
#[path = "build/enums.rs"]
mod enums;
#[cfg(feature = "headers")]
#[path = "build/fortran.rs"]
mod fortran;
#[cfg(feature = "headers")]
#[path = "build/headers.rs"]
mod headers;

fn main() {
    // `nodelete` keeps the code mapped after `dlclose`, for the worker threads and the fork handlers.
    println!("cargo:rustc-cdylib-link-arg=-Wl,-soname,librocsparse.so.1,-z,nodelete");
    println!("cargo:rerun-if-changed=kernels");
    #[cfg(feature = "headers")]
    headers::write();
}
