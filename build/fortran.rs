//! Writes the Fortran modules `rocsparse` and `rocsparse_enums` from the items that make the C headers in `rocsparse/`.

use crate::enums::Enums;
use quote::ToTokens;
use std::{collections::BTreeMap, fs, path::Path};
use syn::{FnArg, Item, ItemEnum, ReturnType, Signature, Type};

const FOLDER: &str = "rocsparse/";
/// Fortran allows 132 columns.
const COLUMNS: usize = 120;
const ADDRESS: &str = "type(c_ptr)";

/// Where AMD's module names an argument otherwise than C does: part of the call's name, C's name and Fortran's.
const KEYWORDS: [(&str, &str, &str); 6] = [
    ("set_mat_type", "matrix_type", "mat_type"),
    ("bsrmv", "block_dim", "bsr_dim"),
    ("bsrsv", "block_dim", "bsr_dim"),
    ("csrsm_analysis", "solve", "policy"),
    ("gebsr2gebsc_buffer_size", "p_buffer_size", "buffer_size"),
    ("csr2gebsr_nnz", "bsr_nnz_devhost", "bsr_nnz"),
];

/// The two scalars that AMD's module takes as variables, where their siblings are addresses.
const VARIABLES: [(&str, &str); 2] = [("rocsparse_zdoti", "result"), ("rocsparse_zcsrsv_solve", "alpha")];

/// Writes both modules under `root`. `exports` has each C header's functions, as Rust source.
pub fn write(root: &Path, exports: &BTreeMap<String, String>, enums: &Enums) {
    let enums: Vec<_> = enums
        .iter()
        .filter(|(header, _)| header.starts_with(FOLDER))
        .flat_map(|(_, by_tag)| by_tag.values().flat_map(|source| items(source)))
        .filter_map(|item| if let Item::Enum(item) = item { Some(item) } else { None })
        .collect();
    let constants: String = enums.iter().map(enumeration).collect();
    let types = Types { enums: enums.iter().map(typedef).collect() };
    let interfaces: String = exports
        .iter()
        .filter(|(header, _)| header.starts_with(FOLDER))
        .map(|(header, source)| {
            let bodies = types.interfaces(source);
            format!("\n    ! {header} describes these calls.\n    interface\n{bodies}\n    end interface\n")
        })
        .collect();
    let folder = root.join(FOLDER);
    fs::create_dir_all(&folder).unwrap();
    let uses = "    use, intrinsic :: iso_c_binding\n    use rocsparse_enums\n";
    fs::write(folder.join("rocsparse_enums.f90"), module("rocsparse_enums", "", &constants)).unwrap();
    fs::write(folder.join("rocsparse.f90.in"), module("rocsparse", uses, &interfaces)).unwrap();
}

fn module(name: &str, uses: &str, body: &str) -> String {
    format!(
        "! Generated from src/ by `make headers`.\n\nmodule {name}\n{uses}    implicit none\n{body}\nend module {name}\n"
    )
}

fn items(source: &str) -> Vec<Item> {
    syn::parse_file(source).unwrap().items
}

fn text(tokens: impl ToTokens) -> String {
    tokens.to_token_stream().to_string()
}

/// A type's name without its modules, or `*` for a pointer.
fn name_of(c_type: &Type) -> String {
    match c_type {
        Type::Path(it) => text(it.path.segments.last()),
        Type::Ptr(_) => "*".into(),
        other => text(other),
    }
}

fn typedef(item: &ItemEnum) -> String {
    text(&item.ident).trim_end_matches('_').into()
}

fn enumeration(item: &ItemEnum) -> String {
    let mut lines = format!("\n    ! {}\n    enum, bind(c)\n", typedef(item));
    for variant in &item.variants {
        let (_, value) = variant.discriminant.as_ref().unwrap();
        let value: syn::LitInt = syn::parse2(value.to_token_stream()).unwrap();
        lines += &format!("        enumerator :: {} = {}\n", variant.ident, value.base10_digits());
    }
    lines + "    end enum\n"
}

/// One statement, continued on further lines if it is long.
fn statement(indent: usize, words: &str) -> String {
    let (mut lines, mut line) = (String::new(), " ".repeat(indent - 1));
    for word in words.split(' ') {
        if line.len() + word.len() + 3 > COLUMNS {
            lines += &format!("{line} &\n");
            line = " ".repeat(indent + 7);
        }
        line += &format!(" {word}");
    }
    lines + &line + "\n"
}

/// The name that a keyword argument uses.
fn keyword<'a>(call: &str, parameter: &'a str) -> &'a str {
    let renamed = KEYWORDS.iter().find(|(part, name, _)| call.contains(part) && *name == parameter);
    renamed.map_or(parameter.trim_start_matches('_'), |(_, _, keyword)| keyword)
}

/// How C's types are declared in Fortran.
struct Types {
    enums: Vec<String>,
}

impl Types {
    /// The Fortran type of a C value. What is neither a number nor an enum is a pointer or a handle.
    fn value(&self, c_type: &Type) -> &'static str {
        match name_of(c_type).as_str() {
            name if self.enums.iter().any(|it| it == name) => "integer(c_int)",
            "c_int" | "rocsparse_int" => "integer(c_int)",
            "i64" => "integer(c_int64_t)",
            "usize" => "integer(c_size_t)",
            "f32" => "real(c_float)",
            "f64" => "real(c_double)",
            "rocsparse_float_complex" => "complex(c_float_complex)",
            "rocsparse_double_complex" => "complex(c_double_complex)",
            name if ["*", "rocsparse_", "hip"].iter().any(|start| name.starts_with(start)) => ADDRESS,
            name => panic!("build/fortran.rs has no Fortran type for `{name}`"),
        }
    }

    /// Whether the caller passes a variable for a pointer to `target`, and not an address. Arrays and numbers may be
    /// on a device, and an error may be null, so those are addresses.
    fn is_variable(&self, target: &Type) -> bool {
        match name_of(target).as_str() {
            "c_int" => true,
            "c_void" | "rocsparse_error" => false,
            name => self.enums.iter().any(|it| it == name) || self.value(target) == ADDRESS,
        }
    }

    /// What stands before the `::` that declares a parameter.
    fn attributes(&self, call: &str, parameter: &str, c_type: &Type) -> String {
        match c_type {
            Type::Ptr(to) if name_of(&to.elem) == "c_char" => "character(kind=c_char), dimension(*)".into(),
            Type::Ptr(to) if self.is_variable(&to.elem) || VARIABLES.contains(&(call, parameter)) => {
                self.value(&to.elem).to_owned() + to.const_token.map_or("", |_| ", intent(in)")
            }
            _ => format!("{}, value", self.value(c_type)),
        }
    }

    /// A paragraph for each function in `source`. Where ROCm 5's form of a call differs, a comment heads each form, and
    /// `make install` drops those of the other releases.
    fn interfaces(&self, source: &str) -> String {
        let (mut latest, mut rocm5) = (BTreeMap::new(), BTreeMap::new());
        for item in items(source) {
            let Item::Fn(function) = item else { continue };
            let call = text(&function.sig.ident).replace("anysparse_rocm5_", "rocsparse_");
            let forms = if function.sig.ident == call { &mut latest } else { &mut rocm5 };
            forms.insert(call.clone(), self.interface(&call, &function.sig));
        }
        rocm5.retain(|call, form| latest.get(call) != Some(form));
        let heading = |call| if rocm5.contains_key(call) { "        ! ROCm 6 and later\n" } else { "" };
        let latest = latest.iter().map(|(call, form)| format!("\n{}{form}", heading(call)));
        latest.chain(rocm5.values().map(|form| format!("\n        ! ROCm 5 only\n{form}"))).collect()
    }

    fn interface(&self, call: &str, signature: &Signature) -> String {
        let (mut names, mut by_attributes) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for input in &signature.inputs {
            let FnArg::Typed(parameter) = input else { continue };
            let name = keyword(call, &text(&parameter.pat)).to_owned();
            by_attributes.entry(self.attributes(call, &name, &parameter.ty)).or_default().push(name.clone());
            names.push(name);
        }
        let (result, kind) = match &signature.output {
            ReturnType::Type(_, result) if text(result) != "()" => (format!("{} ", self.value(result)), "function"),
            _ => (String::new(), "subroutine"),
        };
        // A binding label is in lower case unless it is given.
        let label = if call == call.to_lowercase() { String::new() } else { format!(", name='{call}'") };
        let mut lines = statement(8, &format!("{result}{kind} {call}({}) bind(c{label})", names.join(", ")));
        lines += &statement(12, "import");
        for (attributes, names) in by_attributes {
            lines += &statement(12, &format!("{attributes} :: {}", names.join(", ")));
        }
        format!("{lines}        end {kind}\n")
    }
}
