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
    scan::Kind,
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
    let aliases = file.items.iter().filter(|item| matches!(item, Item::Type(_)));
    headers.aliases = aliases.filter_map(name_of).collect();
    let mut enums = Values::of(&file.items, |name| !headers.is_from_headers_only(name));
    for item in &mut file.items {
        adjust(item, headers).map_err(invalid)?;
    }
    for source in macros(&file.items, headers, &mut enums)? {
        file.items.push(syn::parse_str(&source).map_err(invalid)?);
    }

    let (mut blocks, mut values, mut impls) =
        (Vec::new(), HashSet::new(), HashMap::<_, Vec<_>>::new());
    let mut items = Vec::new();
    for item in mem::take(&mut file.items) {
        match item {
            Item::ForeignMod(block) => blocks.push(block),
            Item::Impl(block) => impls.entry(type_name(&block.self_ty)).or_default().push(block),
            other => items.push(other),
        }
    }
    for mut item in items {
        let name = name_of(&item).unwrap_or_default();
        let mut own = Vec::new();
        match &mut item {
            Item::Const(_) => drop(values.insert(name)),
            Item::Struct(it) if matches!(it.fields, syn::Fields::Unnamed(_)) => {
                own.extend(impls.remove(&name).into_iter().flatten().chain(enums.debug(it)));
                values.insert(name);
            }
            _ => own.extend(impls.remove(&name).into_iter().flatten()),
        }
        // `Bindings` treats an `impl` as part of the preceding item.
        file.items.push(item);
        file.items.extend(own.into_iter().map(Item::Impl));
    }

    let (functions, overloaded) = functions::write(blocks, &values, headers);
    bindings.add_items(&prettyplease::unparse(&file));
    bindings.add_items(&functions);
    headers.list_missing(bindings)?;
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
fn macros(items: &[Item], headers: &Headers<'_>, enums: &mut Values) -> Result<Vec<String>, Error> {
    let by_name: HashMap<_, _> = items.iter().filter_map(|it| Some((name_of(it)?, it))).collect();
    let mut sources = Vec::new();
    for declared in headers.missing(&|name| by_name.contains_key(name))? {
        let (name, body) = (&declared.name, declared.macro_body());
        let same_as = format!("/// The same as [`{body}`].\n");
        sources.extend(match by_name.get(body) {
            _ if declared.kind != Kind::Macro || declared.has_parameters() => None,
            Some(Item::Const(ItemConst { ty, .. })) => {
                enums.rename(body, name);
                Some(format!("{same_as}pub const {name}: {} = {body};", spelled(ty)))
            }
            Some(_) => Some(format!("{same_as}pub type {name} = {body};")),
            None => (headers.declaration(name).and_then(|it| (headers.api.macro_value)(&it)))
                .map(|(ty, value)| format!("pub const {name}: {ty} = {value};")),
        });
    }
    Ok(sources)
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
        let comment: Vec<_> = attributes.iter().filter_map(|it| text_of(it, "doc")).collect();
        attributes.retain(|attribute| !attribute.path().is_ident("doc"));
        let comment = comment.join("\n");
        let lines: Vec<_> = match self.is_doxygen {
            true => doxygen::to_markdown(&comment).lines().map(|it| format!(" {it}")).collect(),
            false => comment.lines().map(str::to_owned).collect(),
        };
        let lines = lines.into_iter();
        attributes.splice(..0, lines.map(|line| parse_quote!(#[doc = #line])));
    }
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
