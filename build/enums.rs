//! Finds the C enums that `src/` declares with `c_enum!`, `c_constants!` and `error_codes!`. cbindgen does not see
//! through macros, so each is rewritten as a plain enum with its C names.

use heck::ToSnakeCase;
use quote::{format_ident, quote};
use std::{collections::BTreeMap, fs, path::Path};
use syn::{
    Attribute, Ident, Item, LitCStr, LitInt, Token, Type, braced,
    ext::IdentExt,
    parse::{Parse, ParseStream},
    parse_quote,
    punctuated::Punctuated,
};

/// The header of the enums whose names begin so.
const HEADERS: [(&str, &str); 5] = [
    ("rocblas_", "rocblas/rocblas-enums.h"),
    ("rocsolver_", "rocsolver/rocsolver-enums.h"),
    ("rocsparse_", "rocsparse/rocsparse-enums.h"),
    ("anysparse_", "anysparse/tensor-enums.h"),
    ("hip", "hip/hip-enums.h"),
];

/// `Name as c_name, other_c_name { .. }` for a Rust enum, or `c_tag: Integer { .. }` for constants.
struct Declaration {
    docs: Vec<Attribute>,
    /// Each ends in an underscore if AMD's tag does. The typedef never has one.
    tags: Vec<Ident>,
    has_c_enumerators: bool,
    enumerators: Punctuated<Enumerator, Token![,]>,
}

/// `Name = 1`, then perhaps `: c"its meaning"`, then perhaps `=> c_name | other_c_name`, or `=> _` if C has none.
struct Enumerator {
    docs: Vec<Attribute>,
    name: Ident,
    value: LitInt,
    c_names: Option<Vec<Ident>>,
}

impl Parse for Declaration {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let (docs, name) = (input.call(Attribute::parse_outer)?, input.parse::<Ident>()?);
        let has_c_enumerators = input.parse::<Option<Token![as]>>()?.is_none();
        let tags = if has_c_enumerators {
            input.parse::<Token![:]>()?;
            input.parse::<Type>()?;
            vec![name]
        } else {
            let names = Punctuated::<Ident, Token![,]>::parse_separated_nonempty(input)?;
            names.iter().map(|name| format_ident!("{name}_")).collect()
        };
        let body;
        braced!(body in input);
        Ok(Self { docs, tags, has_c_enumerators, enumerators: Punctuated::parse_terminated(&body)? })
    }
}

impl Parse for Enumerator {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let (mut docs, name) = (input.call(Attribute::parse_outer)?, input.parse()?);
        input.parse::<Token![=]>()?;
        let value = input.parse()?;
        if input.parse::<Option<Token![:]>>()?.is_some() {
            let meaning = format!(" {}", input.parse::<LitCStr>()?.value().to_string_lossy());
            docs.push(parse_quote!(#[doc = #meaning]));
        }
        let mut c_names = None;
        if input.parse::<Option<Token![=>]>>()?.is_some() {
            let names = Punctuated::<Ident, Token![|]>::parse_separated_nonempty_with(input, Ident::parse_any)?;
            c_names = Some(names.into_iter().filter(|name| name != "_").collect());
        }
        Ok(Self { docs, name, value, c_names })
    }
}

impl Declaration {
    /// The enum with the tag `tag`, and its typedef.
    fn expand(&self, tag: &Ident) -> String {
        let typedef = format_ident!("{}", tag.to_string().trim_end_matches('_'));
        let enumerators = self.enumerators.iter().flat_map(|Enumerator { docs, name, value, c_names }| {
            let usual = match self.has_c_enumerators {
                true => name.clone(),
                false => format_ident!("{typedef}_{}", name.to_string().to_snake_case()),
            };
            let names = c_names.clone().unwrap_or(vec![usual]);
            names.into_iter().map(move |name| quote!(#(#docs)* #name = #value))
        });
        let (docs, alias) = (&self.docs, (typedef != *tag).then(|| quote!(pub type #typedef = #tag;)));
        quote!(#(#docs)* #[repr(C)] pub enum #tag { #(#enumerators),* } #alias).to_string() + "\n"
    }
}

/// Each header's enums by name, as Rust source.
pub type Enums = BTreeMap<&'static str, BTreeMap<String, String>>;

/// Adds the enums of every file under `folder`.
pub fn collect(folder: &Path, enums: &mut Enums) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            collect(&path, enums);
        }
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        for item in syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap().items {
            let Item::Macro(syn::ItemMacro { mac, .. }) = item else { continue };
            if !["c_enum", "c_constants", "error_codes"].iter().any(|name| mac.path.is_ident(name)) {
                continue;
            }
            let declaration: Declaration = mac.parse_body().unwrap();
            for tag in &declaration.tags {
                let name = tag.to_string();
                let (_, header) = HEADERS.iter().find(|(prefix, _)| name.starts_with(prefix)).unwrap();
                enums.entry(header).or_default().insert(name, declaration.expand(tag));
            }
        }
    }
}
