//! Turns bindgen's output into the text that [`Bindings`](crate::build::Bindings) holds.

use std::{
    collections::{BTreeMap, HashSet},
    mem,
};

use syn::{
    Attribute, Expr, FnArg, ForeignItem, ForeignItemFn, Ident, Item, Lit, Meta, Pat, parse_quote,
    visit_mut::VisitMut,
};

use super::doxygen;
use crate::build::{Api, bindings::FUNCTIONS_START};

pub(super) fn rewrite(raw: &str, api: &Api) -> syn::Result<String> {
    let mut file = syn::parse_file(raw)?;
    Documentation.visit_file_mut(&mut file);

    let mut values = HashSet::new();
    let mut by_abi = BTreeMap::<_, Vec<_>>::new();
    for mut item in mem::take(&mut file.items) {
        match &mut item {
            Item::ForeignMod(block) => {
                let abi =
                    block.abi.name.as_ref().map_or_else(|| "C".to_owned(), |name| name.value());
                by_abi.entry(abi).or_default().extend(block.items.drain(..).filter_map(loadable));
                continue;
            }
            Item::Const(constant) => {
                let name = constant.ident.to_string();
                let wanted = api.macro_types.iter().find(|(start, _)| name.starts_with(start));
                if let Some((_, ty)) = wanted {
                    constant.ty = syn::parse_str(ty)?;
                }
                values.insert(name);
            }
            // Left alone, it would be signed with Microsoft's compiler.
            Item::Type(alias) if api.flag_enums.iter().any(|name| alias.ident == name) => {
                alias.ty = parse_quote!(::core::ffi::c_uint);
            }
            Item::Struct(newtype) if matches!(newtype.fields, syn::Fields::Unnamed(_)) => {
                values.insert(newtype.ident.to_string());
            }
            _ => {}
        }
        file.items.push(item);
    }

    let mut source = prettyplease::unparse(&file);
    for (abi, mut functions) in by_abi {
        // bindgen numbers overloads, and a number means another function in the next release.
        let names: HashSet<_> = functions.iter().map(|it| it.sig.ident.to_string()).collect();
        functions.retain(|function| {
            let name = function.sig.ident.to_string();
            let plain = name.trim_end_matches(|c: char| c.is_ascii_digit());
            plain == name || !names.contains(plain) || mangled_name(function).is_none()
        });
        source += &format!("\n{FUNCTIONS_START}    extern {abi:?};\n\n");
        source.extend(functions.into_iter().map(|function| declaration(function, &values)));
        source += "}\n";
    }
    Ok(source)
}

fn loadable(item: ForeignItem) -> Option<ForeignItemFn> {
    match item {
        ForeignItem::Fn(function) if function.sig.variadic.is_none() => Some(function),
        _ => None,
    }
}

/// A C++ function's symbol, as `dlsym` takes it. What a platform adds to a C name, rustc adds itself.
fn mangled_name(function: &ForeignItemFn) -> Option<String> {
    let symbol = function.attrs.iter().find_map(|attribute| text_of(attribute, "link_name"))?;
    let symbol = symbol.trim_start_matches('\u{1}');
    let symbol = symbol.strip_prefix('_').filter(|rest| rest.starts_with("_Z")).unwrap_or(symbol);
    (symbol.starts_with("_Z") || symbol.starts_with('?')).then(|| symbol.to_owned())
}

/// One function's lines, and a blank one.
fn declaration(mut function: ForeignItemFn, values: &HashSet<String>) -> String {
    let symbol = mangled_name(&function);
    function.attrs.retain(|attribute| attribute.path().is_ident("doc"));
    function.attrs.extend(symbol.map(|symbol| parse_quote!(#[link_name = #symbol])));
    for input in &mut function.sig.inputs {
        // A loaded function has a body, so a parameter named like a constant would be a pattern.
        if let FnArg::Typed(typed) = input
            && let Pat::Ident(parameter) = &mut *typed.pat
            && values.contains(&parameter.ident.to_string())
        {
            parameter.ident = Ident::new(&format!("{}_", parameter.ident), parameter.ident.span());
        }
    }
    let block = prettyplease::unparse(&parse_quote!(extern "C" { #function }));
    let inner = block.lines().filter(|line| line.starts_with(' '));
    inner.flat_map(|line| [line, "\n"]).chain(["\n"]).collect()
}

/// Replaces Doxygen comments with Markdown, an attribute to a line.
struct Documentation;

impl VisitMut for Documentation {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        let comment: Vec<_> = attributes.iter().filter_map(|it| text_of(it, "doc")).collect();
        attributes.retain(|attribute| !attribute.path().is_ident("doc"));
        let markdown = doxygen::to_markdown(&comment.join("\n"));
        let lines = markdown.lines().map(|line| format!(" {line}"));
        attributes.splice(..0, lines.map(|line| parse_quote!(#[doc = #line])));
    }
}

fn text_of(attribute: &Attribute, name: &str) -> Option<String> {
    match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident(name) => match &pair.value {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
            _ => None,
        },
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_are_gathered_and_constants_get_their_functions_types() {
        let raw = r#"
            pub const FLAG_A: i32 = 1;
            pub const size: i32 = 2;
            pub type flags_t = ::core::ffi::c_int;
            unsafe extern "C" { #[doc = " Sets @p size.\n\n @returns 0."] pub fn set(size: i32) -> i32; }
            unsafe extern "C" { pub fn log(format: *const u8, ...); pub static TABLE: i32; }
            unsafe extern "system" { #[link_name = "\u{1}_old@0"] pub fn old(); }
        "#;
        let api = Api {
            flag_enums: &["flags_t"],
            macro_types: &[("FLAG_", "u64")],
            ..Api::new(&[], &[])
        };
        let expected = r#"pub const FLAG_A: u64 = 1;
pub const size: i32 = 2;
pub type flags_t = ::core::ffi::c_uint;

functions! {
    extern "C";

    /// Sets `size`.
    ///
    /// **Returns** 0.
    pub fn set(size_: i32) -> i32;

}

functions! {
    extern "system";

    pub fn old();

}
"#;
        assert_eq!(rewrite(raw, &api).unwrap(), expected);
    }
}
