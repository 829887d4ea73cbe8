//! The bindings' documentation: the headers' comments where they are kept, and our own paragraphs.

use mlfind_core::{build::Comments, internal::doxygen_to_markdown};

use super::{
    function::Function,
    model::{Class, Comment, Model, Name},
};

pub(super) struct Docs<'a> {
    pub(super) model: &'a Model,
    pub(super) comments: Comments,
}

impl Docs<'_> {
    /// The header's comment as Markdown if it is kept, and then `own`.
    pub(super) fn join(&self, comment: &Comment, own: &str) -> String {
        let vendors = (self.comments == Comments::Keep).then(|| doxygen_to_markdown(&comment.text));
        format!("{}\n\n{own}", vendors.unwrap_or_default()).trim().to_owned()
    }

    /// Where a class is declared and described, and the functions that belong to it.
    pub(super) fn class(&self, class: &Class, functions: &[Function]) -> String {
        let mut text = format!(
            "The C++ class `{}`. {}",
            display(&class.name),
            class_source(self.model, class)
        );
        let bases =
            self.model.lineage(class).into_iter().skip(1).filter(|it| !it.methods.is_empty());
        let bases: Vec<_> = bases.map(|base| format!("[`{}`]", base.name.c)).collect();
        if !bases.is_empty() {
            text +=
                &format!("\n\nAfter a cast, it also has the methods of {}.", bases.join(" and "));
        }
        let (prefix, cast) = (format!("{}_", class.name.c), format!("{}_as_", class.name.c));
        let own = functions.iter().map(|it| &it.name).filter(|name| name.starts_with(&prefix));
        let (casts, methods): (Vec<_>, Vec<_>) = own.partition(|name| name.starts_with(&cast));
        for (heading, names) in [("Methods", methods), ("Casts", casts)] {
            let links: Vec<_> = names.iter().map(|name| format!("- [`{name}`]")).collect();
            if !links.is_empty() {
                text += &format!("\n\n# {heading}\n\n{}", links.join("\n"));
            }
        }
        text
    }
}

/// `nvinfer1::ILogger`
pub(super) fn display(name: &Name) -> &str {
    name.cpp.trim_start_matches("::")
}

/// The sentences that name a class's header and link to its reference.
pub(super) fn class_source(model: &Model, class: &Class) -> String {
    let keyword = if class.is_struct { "struct" } else { "class" };
    source(model, &class.header, &format!("{keyword}{}", display(&class.name)))
}

/// Like `class_source`, for any declaration. `page` is the header or class whose reference page
/// describes the declaration.
pub(super) fn source(model: &Model, header: &str, page: &str) -> String {
    format!("Declared in `{header}`. See the [reference]({}).", url(model, page))
}

/// The page of NVIDIA's reference for a header or a class. Doxygen escapes these characters in a page's name.
fn url(model: &Model, page: &str) -> String {
    let escape = |c: char| match c {
        '_' => "__".to_owned(),
        ':' => "_1".to_owned(),
        '.' => "_8".to_owned(),
        'A'..='Z' => format!("_{}", c.to_ascii_lowercase()),
        _ => c.to_string(),
    };
    let product = match model.version.major() {
        1 => "tensorrt-rtx/latest",
        // The latest reference lacks the classes that 11 removed.
        10 => "tensorrt/10.15.1",
        _ => "tensorrt/latest",
    };
    let page: String = page.chars().map(escape).collect();
    format!("https://docs.nvidia.com/deeplearning/{product}/_static/c-api/{page}.html")
}
