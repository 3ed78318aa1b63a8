//! Turns the `export!` blocks under `src/capi`, and the enums that they name, into C headers. cbindgen does not see
//! through macros, so each block is first rewritten as the plain functions that it expands to.

use crate::enums;
use cbindgen::ItemType;
use quote::{ToTokens, format_ident};
use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
};
use syn::{Item, ItemFn, LitStr, MetaNameValue, Token, parse_quote, punctuated::Punctuated};

/// Writes every generated header under the folder that `ANYSPARSE_HEADERS` names, if it is set.
pub fn write() {
    println!("cargo:rerun-if-changed=src");
    println!("cargo:rerun-if-env-changed=ANYSPARSE_HEADERS");
    let Some(root) = env::var_os("ANYSPARSE_HEADERS") else { return };
    let generate = |name: &str, items: String, config: cbindgen::Config| {
        let source = PathBuf::from(env::var_os("OUT_DIR").unwrap()).join("items.rs");
        fs::write(&source, items).unwrap();
        let path = Path::new(&root).join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        cbindgen::Builder::new().with_config(config).with_src(source).generate().unwrap().write_to_file(path);
    };
    let (mut exports, mut enums) = Default::default();
    collect(Path::new("src/capi/mod.rs"), None, &mut exports);
    enums::collect(Path::new("src"), &mut enums);
    crate::fortran::write(Path::new(&root), &exports, &enums);
    for (name, functions) in exports {
        generate(&name, functions, config(&name, vec![ItemType::Functions]));
    }
    let name = "anysparse/kernel/abi.h";
    let shared = fs::read_to_string("src/hip/kernel/abi.rs").unwrap().replace("MaybeUninit<u64>", "u64");
    generate(name, shared, kernel_config(name));
    for (name, by_tag) in enums {
        let mut config = config(name, vec![ItemType::Enums, ItemType::Typedefs]);
        config.export.include = by_tag.keys().map(|tag| tag.trim_end_matches('_').into()).collect();
        generate(name, by_tag.into_values().collect(), config);
    }
}

fn config(name: &str, item_types: Vec<ItemType>) -> cbindgen::Config {
    cbindgen::Config {
        language: cbindgen::Language::C,
        header: Some("/* Generated from src/ by `make headers`. The library's public headers include it. */".into()),
        include_guard: Some(name.to_uppercase().replace(['/', '-', '.'], "_")),
        no_includes: true,
        // AMD has a header of this name too, which programs may include by itself.
        includes: Vec::from_iter(name.ends_with("rocsparse-auxiliary.h").then(|| "rocsparse-types.h".into())),
        cpp_compat: true,
        usize_is_size_t: true,
        line_length: 120,
        sort_by: cbindgen::SortKey::None,
        export: cbindgen::ExportConfig { item_types, ..Default::default() },
        ..Default::default()
    }
}

/// What the runner shares with kernels is C++, in a namespace.
fn kernel_config(name: &str) -> cbindgen::Config {
    let mut config = config(name, vec![ItemType::Constants, ItemType::Enums, ItemType::Structs]);
    config.language = cbindgen::Language::Cxx;
    config.namespaces = Some(vec!["anysparse".into(), "kernel".into()]);
    config.sys_includes = vec!["stddef.h".into(), "stdint.h".into()];
    config.export.include = vec!["Launch".into(), "Access".into()];
    config
}

/// Adds the exports of the module in `path`, and of those below it, to the header that each is declared in.
fn collect(path: &Path, inherited: Option<&str>, headers: &mut BTreeMap<String, String>) {
    let text = fs::read_to_string(path).unwrap();
    let own = text.lines().find_map(|line| line.strip_prefix("//! Declared in `")?.strip_suffix("`."));
    let header = own.or(inherited);
    if let Some(name) = own {
        headers.entry(name.to_owned()).or_default();
    }
    for item in syn::parse_file(&text).unwrap().items {
        match (item, header) {
            (Item::Mod(module), _) if module.content.is_none() => {
                let stem = path.with_file_name(module.ident.to_string());
                collect(&if stem.is_dir() { stem.join("mod.rs") } else { stem.with_extension("rs") }, header, headers);
            }
            (Item::Macro(block), Some(header))
                if ["export", "blas_export", "hip_export"].iter().any(|name| block.mac.path.is_ident(name)) =>
            {
                for item in syn::parse2::<syn::File>(block.mac.tokens).unwrap().items {
                    let Item::Fn(function) = item else { panic!("{}: export! holds only functions", path.display()) };
                    headers.entry(header.to_owned()).or_default().push_str(&expand(function));
                }
            }
            _ => {}
        }
    }
}

/// The source of the functions that one entry of an `export!` block defines.
fn expand(mut function: ItemFn) -> String {
    let also = function.attrs.iter().position(|attribute| attribute.path().is_ident("also"));
    let suffix = also.map(|position| function.attrs.remove(position).parse_args::<LitStr>().unwrap().value());
    let instances = |function: &ItemFn, element: &str| {
        let mut source = instance(function, element, "rocblas_int");
        if let Some(suffix) = &suffix {
            let mut twin = function.clone();
            twin.attrs.retain(|attribute| !attribute.path().is_ident("doc"));
            twin.sig.ident = format_ident!("{}{suffix}", twin.sig.ident);
            source += &instance(&twin, element, "i64");
        }
        source
    };
    let typed = function
        .attrs
        .iter()
        .position(|attribute| ["typed", "forms"].iter().any(|name| attribute.path().is_ident(name)));
    let typed = typed.map(|position| function.attrs.remove(position));
    function.attrs.push(parse_quote!(#[no_mangle]));
    function.vis = parse_quote!(pub);
    function.sig.abi = Some(parse_quote!(extern "C"));
    function.block = parse_quote!({});
    let Some(typed) = typed else { return instances(&function, "") };
    let mut source = String::new();
    for entry in typed.parse_args_with(Punctuated::<MetaNameValue, Token![,]>::parse_terminated).unwrap() {
        function.sig.ident = entry.path.require_ident().unwrap().clone();
        source += &instances(&function, &entry.value.to_token_stream().to_string());
        // The family's comment stands once, above its first member.
        function.attrs.retain(|attribute| !attribute.path().is_ident("doc"));
    }
    source
}

/// `function` with `element` in place of `T`, or with const arrays and descriptors if `element` is the form `CONST`.
/// `integer` takes the place of `I`.
fn instance(function: &ItemFn, element: &str, integer: &str) -> String {
    let (mut function, name) = (function.clone(), function.sig.ident.to_string());
    let (element, real) = match (element, name.starts_with("rocblas_")) {
        ("C32", false) => ("rocsparse_float_complex", "f32"),
        ("C64", false) => ("rocsparse_double_complex", "f64"),
        ("C32", true) => ("rocblas_float_complex", "f32"),
        ("C64", true) => ("rocblas_double_complex", "f64"),
        ("i32", _) => ("rocsparse_int", "rocsparse_int"),
        (other, _) => (other, other),
    };
    // These are private names, which the facades give their public ones. cbindgen skips what has no C ABI.
    if name.starts_with("anysparse_rocm") || name.starts_with("anysparse_facade_") {
        function.sig.abi = None;
    } else if let Some(rest) = name.strip_prefix("anysparse_hip") {
        function.sig.ident = format_ident!("hip{rest}");
    }
    for input in &mut function.sig.inputs {
        let syn::FnArg::Typed(parameter) = input else { continue };
        let mut written = parameter.ty.to_token_stream().to_string();
        if element == "CONST" {
            written = written.replace("* mut c_void", "* const c_void");
            for kind in ["spvec", "dnvec", "spmat", "dnmat"] {
                written = written.replace(&format!("{kind}_descr"), &format!("const_{kind}_descr"));
            }
        }
        let written = written
            .strip_prefix("ScalarPtr <")
            .map_or(written.clone(), |rest| format!("*const {}", rest.replace('>', "")));
        let written = written
            .strip_prefix("Out <")
            .and_then(|rest| rest.strip_suffix('>'))
            .map_or(written.clone(), |place| format!("*mut {place}"));
        let words: Vec<_> = written
            .split(' ')
            .map(|word| match word {
                "T" => element,
                "R" => real,
                "I" => integer,
                _ => word,
            })
            .collect();
        *parameter.ty = syn::parse_str(&words.join(" ")).unwrap();
    }
    function.to_token_stream().to_string() + "\n"
}
