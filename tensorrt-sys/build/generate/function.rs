//! A function of the bindings, and its text.

use super::{
    docs::Docs,
    model::{Comment, Type, VOID, Variable, list},
};

/// The name of the parameter that stands for `this`.
pub(super) const SELF: &str = "self_";

pub(super) struct Function {
    pub(super) name: String,
    /// Our own description, in Markdown.
    pub(super) summary: String,
    pub(super) comment: Comment,
    pub(super) parameters: Vec<Variable>,
    pub(super) result: Type,
    /// A call of one of the macros in `src/abi`.
    pub(super) body: String,
    /// The first minor version of the family that has the function, or 0 if all have it.
    pub(super) since: u32,
}

impl Function {
    /// A function that every release has, and that the headers don't describe.
    pub(super) fn new(name: String, parameters: Vec<Variable>, result: Type, body: String) -> Self {
        let (summary, comment, since) = Default::default();
        Self { name, summary, comment, parameters, result, body, since }
    }

    fn text(&self, docs: &Docs<'_>) -> String {
        let documentation = docs.join(&self.comment, &self.summary);
        let mut documentation: String = (documentation.lines())
            .map(|line| format!("    /// {line}").trim_end().to_owned() + "\n")
            .collect();
        if self.comment.is_deprecated {
            documentation += "    #[deprecated = \"the SDK's headers deprecate it\"]\n";
        }
        let signature = signature(&self.parameters, &self.result);
        format!("{documentation}    pub fn {}{signature}\n        = {};\n\n", self.name, self.body)
    }
}

/// `(a: i32, b: f32) -> bool`
pub(super) fn signature(parameters: &[Variable], result: &Type) -> String {
    let parameters = list(parameters, |it| format!("{}: {}", identifier(&it.name), it.ty.rust()));
    let result = if *result == VOID { String::new() } else { format!(" -> {}", result.rust()) };
    format!("({parameters}){result}")
}

/// Appends `_` to a C++ name that is a Rust keyword, as bindgen does.
pub(super) fn identifier(name: &str) -> String {
    const KEYWORDS: &str = "abstract as async await become box crate dyn final fn gen impl in let \
        loop macro match mod move mut override priv pub ref self super trait type typeof unsafe \
        unsized use where yield";
    let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == name);
    format!("{name}{}", if is_keyword { "_" } else { "" })
}

/// The table that `is_available` reads, and the call of `functions!`.
pub(super) fn text(functions: &[Function], docs: &Docs<'_>) -> String {
    let later = functions.iter().filter(|it| it.since > 0);
    let later: String = later.map(|it| format!("    {:?},\n", (&it.name, it.since))).collect();
    let functions: String = functions.iter().map(|it| it.text(docs)).collect();
    format!(
        "/// The methods that the family's first release lacks, each with the minor version that added it.\n\
         pub(crate) const SINCE: &[(&str, u32)] = &[\n{later}];\n\nfunctions! {{\n{functions}}}\n"
    )
}
