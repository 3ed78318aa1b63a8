//! Functions that differ between host and device. AMD's compiler reads a source twice, once with the macro that says
//! "device". Here both readings go into one function, which asks whether it was called from a kernel.

use super::{Edits, RUNTIME};
use crate::syntax::{Head, Result, Tokens, attributes};
use std::collections::HashMap;

/// The file and line of a function's attribute, and how many others are on that line before it.
type Key<'a> = (&'a [u8], u32, usize);

/// The outermost device functions, each with its opening brace.
fn definitions<'a>(tokens: &Tokens<'a>) -> Vec<(Key<'a>, Head<'a>, usize)> {
    let (mut found, mut end) = (Vec::<(Key<'a>, _, _)>::new(), 0);
    for attribute in attributes(tokens).iter().filter(|attribute| matches!(attribute.name, "global" | "device")) {
        let at = attribute.span.start;
        if let Some(head @ Head { body: Some(body), .. }) = Head::around(tokens, at).filter(|_| at >= end) {
            let place = (tokens.file_of(body), tokens[at].line);
            let earlier = found.iter().filter(|(key, ..)| (key.0, key.1) == place).count();
            found.push(((place.0, place.1, earlier), head, body));
            end = tokens.skip(body);
        }
    }
    found
}

fn line_marker(tokens: &Tokens<'_>, at: usize) -> Vec<u8> {
    let flags: &[u8] = if tokens[at].in_system_header { b"\" 3\n" } else { b"\"\n" };
    [format!("\n# {} \"", tokens[at].line).as_bytes(), tokens.file_of(at), flags].concat()
}

/// The block that opens at `open`, with its place in the user's source.
fn block(tokens: &Tokens<'_>, open: usize) -> Vec<u8> {
    [&line_marker(tokens, open), &tokens.source[tokens[open].start..tokens[tokens.partner(open)].end]].concat()
}

/// The host's reading of a source, with the bodies of device functions as the device's reading has them.
pub fn merge_sides(host: &Tokens<'_>, device: &Tokens<'_>) -> Result<Vec<u8>> {
    let on_device: HashMap<_, _> = definitions(device).into_iter().map(|(key, _, body)| (key, body)).collect();
    let mut edits = Edits::new(host);
    for (key, head, body) in definitions(host) {
        let Some(&other) = on_device.get(&key) else {
            return Err(host.error(
                body,
                "this device function is not defined when __HIP_DEVICE_COMPILE__ is; that macro may choose statements, \
                 but not whole device functions",
            ));
        };
        if host.inside(body).map(|at| host.text(at)).eq(device.inside(other).map(|at| device.text(at))) {
            continue;
        }
        let text = if head.attribute(host, "host").is_some() {
            let choice = format!("{{ if ({RUNTIME}::is_in_kernel())");
            [choice.as_bytes(), &block(device, other), b" else", &block(host, body), b" }"].concat()
        } else {
            block(device, other)
        };
        let close = host.partner(body);
        edits.replace_bytes(host[body].start..host[close].end, [text, line_marker(host, close)].concat());
    }
    Ok(edits.apply())
}
