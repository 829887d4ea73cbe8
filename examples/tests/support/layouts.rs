//! Has the C++ compiler confirm the sizes, offsets and constants of bindings whose headers aren't C.
//!
//! A Rust program, generated from the bindings, prints them as assertions.

use std::{env, fmt::Write, fs, process::Command};

use syn::{Field, Item, Type};

use crate::output;

pub(crate) struct Layouts<'a> {
    pub(crate) bindings: &'a str,
    /// A path list.
    pub(crate) include_dirs: &'a str,
    /// The C++ that comes before the assertions.
    pub(crate) prelude: &'a str,
}

impl Layouts<'_> {
    /// Checks the items whose name `applies`, and tells how many facts that was.
    pub(crate) fn run(&self, applies: impl Fn(&str) -> bool) -> usize {
        let text = fs::read_to_string(self.bindings).unwrap();
        let items = syn::parse_file(&text).unwrap().items;
        let is_newtype = |name: &str| {
            items.iter().any(|item| matches!(item, Item::Struct(it) if it.ident == name && it.semi_token.is_some()))
        };
        let mut facts = Vec::new();
        for item in &items {
            let (name, fields): (_, Vec<&Field>) = match item {
                Item::Struct(it) => (it.ident.to_string(), it.fields.iter().collect()),
                Item::Union(it) => (it.ident.to_string(), it.fields.named.iter().collect()),
                Item::Const(it) if applies(&it.ident.to_string()) => {
                    let (name, Type::Path(ty)) = (&it.ident, &*it.ty) else { continue };
                    let ty = ty.path.segments.last().unwrap().ident.to_string();
                    let inner = if is_newtype(&ty) || ty == "TF_Code" { ".0" } else { "" };
                    facts.push(match ty.as_str() {
                        "f32" | "f64" => (format!("(double)({name})"), format!("{name} as f64")),
                        // In C, `0xFF << 24` is a negative `int` until it is passed.
                        "cl_uint" => (format!("(unsigned)({name})"), name.to_string()),
                        _ => (format!("(long long)({name})"), format!("{name}{inner} as i64")),
                    });
                    continue;
                }
                _ => continue,
            };
            // bindgen's own names are for what has none in C.
            let fields = fields.iter().filter_map(|field| Some(field.ident.as_ref()?.to_string()));
            let fields: Vec<_> = fields.filter(|field| !field.contains("bindgen")).collect();
            if fields == ["_unused"] || name.contains("indgen") || !applies(&name) {
                continue;
            }
            // A function of the same name hides a struct.
            let is_hidden = text.contains(&format!("pub fn {name}("));
            let ty = if is_hidden { format!("struct {name}") } else { name.clone() };
            facts.push((format!("sizeof({ty})"), format!("size_of::<{name}>()")));
            facts.push((format!("alignof({ty})"), format!("align_of::<{name}>()")));
            for field in fields {
                // bindgen puts `_` after a Rust keyword or type.
                let is_keyword =
                    |bare: &&str| *bare == "str" || syn::parse_str::<syn::Ident>(bare).is_err();
                let in_c = field.strip_suffix('_').filter(is_keyword).unwrap_or(&field);
                facts.push((
                    format!("offsetof({ty}, {in_c})"),
                    format!("std::mem::offset_of!({name}, {field})"),
                ));
            }
        }

        let mut rust = format!(
            "macro_rules! functions {{ ($($t:tt)*) => {{}} }}\nuse functions as accessors;\ninclude!({:?});\nfn main() {{\n",
            self.bindings
        );
        for (cpp, value) in &facts {
            writeln!(rust, "println!(\"static_assert({cpp} == {{:?}});\", {value});").unwrap();
        }
        let folder = tempfile::tempdir().unwrap();
        let [source, program] = ["probe.rs", "probe"].map(|name| folder.path().join(name));
        fs::write(&source, rust + "}").unwrap();
        output(
            tool("RUSTC", "rustc")
                .args(["--edition=2024", "-Awarnings", "-o"])
                .arg(&program)
                .arg(source),
        );
        self.compile(&output(&mut Command::new(program)), &["-fsyntax-only"]);
        facts.len()
    }

    /// What the compiler prints for the prelude and `body`.
    pub(crate) fn compile(&self, body: &str, flags: &[&str]) -> String {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("check.cpp");
        fs::write(&source, format!("#include <stddef.h>\n{}\n{body}", self.prelude)).unwrap();
        let mut compiler = tool("CXX", "c++");
        for folder in env::split_paths(self.include_dirs) {
            compiler.arg("-iquote").arg(&folder).arg("-I").arg(folder);
        }
        output(compiler.args(["-std=c++17", "-w"]).args(flags).arg(source))
    }
}

fn tool(variable: &str, default: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or(default.into()))
}
