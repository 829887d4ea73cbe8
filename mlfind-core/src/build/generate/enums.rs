//! Gives the newtypes that stand for C enums a `Debug` that prints a value's name.

use std::collections::{HashMap, HashSet};

use syn::{Expr, Ident, ImplItem, Item, ItemImpl, ItemStruct, Type, parse_quote};

/// The values of each newtype, as their integer and their name.
#[derive(Default)]
pub(super) struct Values(HashMap<String, Vec<(Expr, String)>>);

impl Values {
    /// Collects the constants, top-level or associated, whose names `is_stable` accepts.
    pub(super) fn of(items: &[Item], is_stable: impl Fn(&str) -> bool) -> Self {
        let mut values = Self::default();
        let mut add = |name: &Ident, value: &Expr| {
            if let Expr::Call(call) = value
                && let (Expr::Path(newtype), Some(integer)) = (&*call.func, call.args.first())
                && let Some(newtype) = newtype.path.get_ident()
                && is_stable(&name.to_string())
            {
                let values = values.0.entry(newtype.to_string()).or_default();
                values.push((integer.clone(), name.to_string()));
            }
        };
        for item in items {
            match item {
                Item::Const(constant) => add(&constant.ident, &constant.expr),
                Item::Impl(block) => block.items.iter().for_each(|item| {
                    if let ImplItem::Const(constant) = item {
                        add(&constant.ident, &constant.expr);
                    }
                }),
                _ => {}
            }
        }
        values
    }

    /// Makes `Debug` print `value` as `alias`, the name of a macro for that value. The vendor
    /// documents the macro's name.
    pub(super) fn rename(&mut self, value: &str, alias: &str) {
        for values in self.0.values_mut() {
            if let Some((_, name)) = values.iter_mut().find(|(_, name)| name == value) {
                *name = alias.to_owned();
            }
        }
    }

    /// Replaces a newtype's derived `Debug`. Of several names for one value, the first is printed.
    pub(super) fn debug(&self, newtype: &mut ItemStruct) -> Option<ItemImpl> {
        let (ty, mut seen) = (&newtype.ident, HashSet::new());
        let values = self.0.get(&ty.to_string())?.iter().filter(|it| seen.insert(integer(&it.0)));
        let (integers, names): (Vec<_>, Vec<_>) = values.map(|it| (&it.0, &it.1)).unzip();
        let derive = newtype.attrs.iter_mut().find(|it| it.path().is_ident("derive"))?;
        *derive = parse_quote!(#[derive(Copy, Clone, Hash, PartialEq, Eq)]);
        let unknown = format!("{ty}({{other}})");
        Some(parse_quote! {
            impl ::core::fmt::Debug for #ty {
                #[inline]
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    f.pad(match self.0 {
                        #(#integers => #names,)*
                        other => return write!(f, #unknown),
                    })
                }
            }
        })
    }
}

fn integer(literal: &Expr) -> String {
    match literal {
        Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(value), .. }) => value.to_string(),
        Expr::Unary(negated) => format!("-{}", integer(&negated.expr)),
        _ => String::new(),
    }
}

/// The last segment of a type's path.
pub(super) fn type_name(ty: &Type) -> String {
    let Type::Path(path) = ty else { return String::new() };
    path.path.segments.last().map(|it| it.ident.to_string()).unwrap_or_default()
}
