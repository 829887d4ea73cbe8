//! Writes the declarations of bindgen's `extern` blocks as calls of `functions!` and `accessors!`.

use std::collections::HashSet;

use syn::{
    Attribute, FnArg, ForeignItem, ForeignItemFn, Ident, ItemForeignMod, Pat, StaticMutability,
    parse_quote,
};

use super::{
    headers::Headers,
    rewrite::{deprecation, doc, text_of},
};
use crate::build::bindings::{ACCESSORS, FUNCTIONS};

/// Returns the macro calls, and the names of the functions whose later overloads were omitted.
///
/// `values` are the names that a parameter mustn't have.
pub(super) fn write(
    blocks: Vec<ItemForeignMod>,
    values: &HashSet<String>,
    headers: &Headers<'_>,
) -> (String, Vec<String>) {
    let mut names = HashSet::new();
    for block in &blocks {
        for item in &block.items {
            if let ForeignItem::Fn(function) = item {
                names.insert(function.sig.ident.to_string());
            }
        }
    }
    let (mut source, mut overloaded) = (String::new(), Vec::new());
    for block in blocks {
        let abi = block.abi.name.map_or_else(|| "C".to_owned(), |name| name.value());
        for item in block.items {
            let Some((mut function, accessed)) = as_function(item, &abi) else { continue };
            let (name, symbol) = (function.sig.ident.to_string(), mangled_name(&function.attrs));
            // bindgen numbers overloads, and the same number can refer to a different function in
            // the next release.
            let plain = name.trim_end_matches(|c: char| c.is_ascii_digit());
            if symbol.is_some() && plain != name && names.contains(plain) {
                overloaded.push(plain.to_owned());
            } else if !headers.is_inline(&name) {
                document(&mut function.attrs, accessed, headers.summary(&name));
                function.attrs.extend(headers.is_deprecated(&name).then(deprecation));
                function.attrs.extend(symbol.map(|symbol| parse_quote!(#[link_name = #symbol])));
                rename_parameters(&mut function, values);
                let opening = match accessed {
                    Some(_) => ACCESSORS.to_owned(),
                    None => format!("{FUNCTIONS}\n    extern {abi:?};"),
                };
                source += &format!("{opening}\n{}}}\n", lines(function));
            }
        }
    }
    (source, overloaded)
}

/// A variable or a variadic function becomes a function that returns its address, because Rust can
/// define neither on top of a symbol that is loaded at run time. The second value says whether the
/// item was a variable or a variadic function.
fn as_function(item: ForeignItem, abi: &str) -> Option<(ForeignItemFn, Option<&'static str>)> {
    match item {
        ForeignItem::Fn(function) if function.sig.variadic.is_none() => Some((function, None)),
        ForeignItem::Fn(ForeignItemFn { attrs, sig, .. }) => {
            let (name, inputs, output) = (sig.ident, sig.inputs.iter(), sig.output);
            let accessor = parse_quote! {
                #(#attrs)* pub fn #name() -> unsafe extern #abi fn(#(#inputs,)* ...) #output;
            };
            Some((accessor, Some("variadic function")))
        }
        ForeignItem::Static(variable) => {
            let (attrs, name, ty) = (variable.attrs, variable.ident, variable.ty);
            let accessor = match variable.mutability {
                StaticMutability::None => parse_quote!(#(#attrs)* pub fn #name() -> *const #ty;),
                _ => parse_quote!(#(#attrs)* pub fn #name() -> *mut #ty;),
            };
            Some((accessor, Some("variable")))
        }
        _ => None,
    }
}

/// Keeps only the header's comment, and adds our own paragraphs to it.
fn document(attributes: &mut Vec<Attribute>, accessed: Option<&str>, summary: Option<String>) {
    attributes.retain(|attribute| attribute.path().is_ident("doc"));
    let mut add = |paragraph: &str| {
        if !attributes.is_empty() {
            attributes.push(doc(""));
        }
        attributes.push(doc(&format!(" {paragraph}")));
    };
    if let Some(what) = accessed {
        add(&format!("Returns a pointer to the C {what} of this name."));
    }
    if let Some(summary) = summary {
        add(&summary);
    }
}

/// Returns a C++ function's symbol in the form that `dlsym` takes. Returns `None` for a C name, to
/// which rustc adds the platform's prefix itself.
fn mangled_name(attributes: &[Attribute]) -> Option<String> {
    let symbol = attributes.iter().find_map(|attribute| text_of(attribute, "link_name"))?;
    let symbol = symbol.trim_start_matches('\u{1}');
    let symbol = symbol.strip_prefix('_').filter(|rest| rest.starts_with("_Z")).unwrap_or(symbol);
    (symbol.starts_with("_Z") || symbol.starts_with('?')).then(|| symbol.to_owned())
}

/// Renames parameters that share a name with a constant. A loaded function has a body, so rustc
/// would read such a parameter as a pattern.
fn rename_parameters(function: &mut ForeignItemFn, values: &HashSet<String>) {
    for input in &mut function.sig.inputs {
        if let FnArg::Typed(typed) = input
            && let Pat::Ident(parameter) = &mut *typed.pat
            && values.contains(&parameter.ident.to_string())
        {
            parameter.ident = Ident::new(&format!("{}_", parameter.ident), parameter.ident.span());
        }
    }
}

/// The declaration, indented as in a block.
fn lines(function: ForeignItemFn) -> String {
    let (mut file, mut block): (syn::File, ItemForeignMod) = (
        parse_quote!(),
        parse_quote!(
            extern "C" {}
        ),
    );
    block.items.push(ForeignItem::Fn(function));
    file.items.push(syn::Item::ForeignMod(block));
    let text = prettyplease::unparse(&file);
    text.split_inclusive('\n').filter(|line| line.starts_with(' ')).collect()
}
