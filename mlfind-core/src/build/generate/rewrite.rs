//! Turns bindgen's output into [`Bindings`].

use std::{
    collections::{HashMap, HashSet},
    mem,
};

use syn::{
    Attribute, Expr, ImplItem, Item, ItemConst, Lit, Meta, Type, UseTree, parse_quote,
    visit_mut::VisitMut,
};

use super::{
    doxygen,
    enums::{Values, type_name},
    functions,
    headers::Headers,
    scan::{Declared, Kind},
};
use crate::build::{Bindings, Error};

/// Adds the items of `raw` to `bindings`.
pub(super) fn rewrite(
    raw: &str,
    headers: &mut Headers<'_>,
    bindings: &mut Bindings,
) -> Result<(), Error> {
    let invalid =
        |error| Error::Other(format!("the generated bindings aren't valid Rust: {error}"));
    let mut file = syn::parse_file(raw).map_err(invalid)?;
    Documentation { is_doxygen: !headers.api.own_headers }.visit_file_mut(&mut file);
    for item in &file.items {
        if let Item::Type(alias) = item {
            headers.aliases.insert(alias.ident.to_string());
        }
    }
    let mut enums = Values::of(&file.items, |name| !headers.is_from_headers_only(name));
    for item in &mut file.items {
        adjust(item, headers).map_err(invalid)?;
    }
    for source in macros(&file.items, headers, &mut enums) {
        file.items.push(syn::parse_str(&source).map_err(invalid)?);
    }

    let (mut blocks, mut items, mut impls) = (Vec::new(), Vec::new(), HashMap::<_, Vec<_>>::new());
    for item in mem::take(&mut file.items) {
        match item {
            Item::ForeignMod(block) => blocks.push(block),
            Item::Impl(ref block) => impls.entry(type_name(&block.self_ty)).or_default().push(item),
            _ => items.push(item),
        }
    }
    let mut values = HashSet::new();
    for mut item in items {
        let name = name_of(&item).unwrap_or_default();
        // A constant may have the name of a struct.
        let is_constant = matches!(item, Item::Const(_));
        let mut own =
            if is_constant { Vec::new() } else { impls.remove(&name).unwrap_or_default() };
        match &mut item {
            Item::Const(_) => drop(values.insert(name)),
            Item::Struct(it) if matches!(it.fields, syn::Fields::Unnamed(_)) => {
                if let Some(debug) = enums.debug(it) {
                    own.push(Item::Impl(debug));
                }
                values.insert(name);
            }
            _ => {}
        }
        // `Bindings` treats an `impl` as part of the preceding item.
        file.items.push(item);
        file.items.append(&mut own);
    }

    let (functions, overloaded) = functions::write(blocks, &values, headers);
    bindings.add_items(&prettyplease::unparse(&file));
    bindings.add_items(&functions);
    headers.list_missing(bindings);
    for name in overloaded {
        bindings.leave_out(&format!("{name}(..)"), "only its first overload is bound");
    }
    Ok(())
}

/// Applies the `Api`'s types and the headers' deprecations to a type or a constant.
fn adjust(item: &mut Item, headers: &Headers<'_>) -> syn::Result<()> {
    let (api, name) = (headers.api, name_of(item).unwrap_or_default());
    let attributes = match item {
        Item::Const(constant) => {
            let listed = api.macro_types.iter().find(|(start, _)| name.starts_with(start));
            let chosen =
                || (api.constant_type)(&headers.declaration(&name)?, &type_name(&constant.ty));
            if let Some(ty) = listed.map(|(_, ty)| (*ty).to_owned()).or_else(chosen) {
                constant.ty = syn::parse_str(&ty)?;
            }
            &mut constant.attrs
        }
        Item::Type(alias) => {
            // Otherwise the type would be signed under MSVC.
            if api.flag_enums.contains(&&*name) {
                alias.ty = parse_quote!(::core::ffi::c_uint);
            }
            &mut alias.attrs
        }
        Item::Impl(block) => {
            let ty = type_name(&block.self_ty);
            for item in &mut block.items {
                if let ImplItem::Const(value) = item
                    && headers.is_deprecated(&format!("{ty}_{}", value.ident))
                {
                    value.attrs.push(deprecation());
                }
            }
            return Ok(());
        }
        Item::Struct(it) => &mut it.attrs,
        Item::Union(it) => &mut it.attrs,
        _ => return Ok(()),
    };
    attributes.extend(headers.is_deprecated(&name).then(deprecation));
    Ok(())
}

/// Returns Rust source for the macros that bindgen dropped: aliases of a constant or a type, and
/// macros that the `Api` evaluates.
fn macros(items: &[Item], headers: &Headers<'_>, enums: &mut Values) -> Vec<String> {
    let mut by_name = HashMap::new();
    for item in items {
        if let Some(name) = name_of(item) {
            by_name.insert(name, item);
        }
    }
    let is_missing = |it: &Declared| {
        it.kind == Kind::Macro && !it.has_parameters() && !by_name.contains_key(&it.name)
    };
    let mut sources = Vec::new();
    for declared in &headers.missing(&is_missing) {
        let (name, body) = (&declared.name, declared.macro_body());
        let same_as = format!("/// The same as [`{body}`].\n");
        sources.extend(match by_name.get(body) {
            Some(Item::Const(ItemConst { ty, .. })) => {
                enums.rename(body, name);
                Some(format!("{same_as}pub const {name}: {} = {body};", spelled(ty)))
            }
            Some(_) => Some(format!("{same_as}pub type {name} = {body};")),
            None => (headers.declaration(name).and_then(|it| (headers.api.macro_value)(&it)))
                .map(|(ty, value)| format!("pub const {name}: {ty} = {value};")),
        });
    }
    sources
}

fn spelled(ty: &Type) -> String {
    let alias = prettyplease::unparse(&parse_quote!(type T = #ty;));
    alias.trim_start_matches("type T = ").trim_end_matches([';', '\n']).to_owned()
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Type(it) => &it.ident,
        Item::Union(it) => &it.ident,
        Item::Use(it) => {
            let UseTree::Path(path) = &it.tree else { return None };
            let UseTree::Rename(renamed) = &*path.tree else { return None };
            &renamed.rename
        }
        _ => return None,
    };
    Some(name.to_string())
}

pub(super) fn deprecation() -> Attribute {
    parse_quote!(#[deprecated = "the SDK's headers deprecate it"])
}

/// Rewrites each comment as Markdown, an attribute to a line.
struct Documentation {
    is_doxygen: bool,
}

impl VisitMut for Documentation {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        // Most nodes are expressions and types, which have no attributes.
        if attributes.is_empty() {
            return;
        }
        let (mut lines, mut others) = (Vec::new(), Vec::new());
        for attribute in mem::take(attributes) {
            match text_of(&attribute, "doc") {
                Some(line) => lines.push(line),
                None => others.push(attribute),
            }
        }
        let (mut comment, mut indent) = (lines.join("\n"), "");
        if self.is_doxygen && !comment.is_empty() {
            (comment, indent) = (doxygen::to_markdown(&comment), " ");
        }
        for line in comment.lines() {
            attributes.push(doc(&format!("{indent}{line}")));
        }
        attributes.append(&mut others);
    }
}

pub(super) fn doc(line: &str) -> Attribute {
    parse_quote!(#[doc = #line])
}

pub(super) fn text_of(attribute: &Attribute, name: &str) -> Option<String> {
    match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident(name) => match &pair.value {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
            _ => None,
        },
        _ => None,
    }
}
