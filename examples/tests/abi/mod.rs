//! Has the C compiler judge a crate's bindings.
//!
//! A Rust program, generated from the bindings, prints its sizes, offsets and constants as C
//! assertions. With each function declared again from its Rust types, they are compiled against
//! the real headers.

use std::{
    collections::{HashMap, HashSet},
    env,
    ffi::OsString,
    fmt::Write as _,
    fs,
    path::Path,
    process::Command,
};

use syn::{Field, FnArg, ForeignItem, ForeignItemFn, Item, ReturnType, Type};

pub(crate) struct Check<'a> {
    pub(crate) bindings: &'a Path,
    /// A path list.
    pub(crate) include_dirs: &'a str,
    pub(crate) headers: &'a [String],
    /// Names and contents of other SDKs' headers, used where the real ones aren't installed.
    pub(crate) stand_ins: &'a [(&'a str, &'a str)],
    /// Names that aren't checked, besides those that these headers lack.
    pub(crate) except: &'a [&'a str],
}

/// How much the C compiler agreed with.
#[derive(Debug, Default)]
pub(crate) struct Agreed {
    pub(crate) types: usize,
    pub(crate) fields: usize,
    pub(crate) constants: usize,
    pub(crate) functions: usize,
}

impl Check<'_> {
    pub(crate) fn run(&self) -> Agreed {
        let folder = tempfile::tempdir().unwrap();
        let preprocessed = self.preprocessed();
        let known: HashSet<_> =
            preprocessed.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let applies = |name: &str| known.contains(name) && !self.except.contains(&name);

        let items = syn::parse_file(&fs::read_to_string(self.bindings).unwrap()).unwrap().items;
        let mut probe = Probe::new(&items);
        items.iter().for_each(|item| probe.add(item, &applies));

        let source = folder.path().join("probe.rs");
        let (bindings, body) = (self.bindings, &probe.rust);
        let ignore_functions = "macro_rules! functions { ($($t:tt)*) => {} }";
        fs::write(
            &source,
            format!("{ignore_functions}\ninclude!({bindings:?});\nfn main() {{\n{body}}}"),
        )
        .unwrap();
        let program = folder.path().join("probe");
        output(
            tool("RUSTC", "rustc")
                .args(["--edition=2024", "-Awarnings", "-o"])
                .arg(&program)
                .arg(source),
        );
        let assertions = output(&mut Command::new(program));
        self.compile(folder.path(), &(assertions + &probe.prototypes), &["-fsyntax-only"]);
        probe.agreed
    }

    /// The headers as the compiler reads them, with their macros' definitions.
    pub(crate) fn preprocessed(&self) -> String {
        self.compile(tempfile::tempdir().unwrap().path(), "", &["-E", "-dD"])
    }

    /// What a C program with this `main` prints.
    pub(crate) fn printed_by(&self, main: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("program");
        let source = format!("#include <stdio.h>\nint main(void) {{ {main} }}");
        self.compile(folder.path(), &source, &["-o", program.to_str().unwrap()]);
        output(&mut Command::new(program))
    }

    fn compile(&self, folder: &Path, body: &str, flags: &[&str]) -> String {
        let headers =
            ["stddef.h", "stdint.h"].into_iter().chain(self.headers.iter().map(String::as_str));
        let includes: String = headers.map(|name| format!("#include \"{name}\"\n")).collect();
        let source = folder.join("check.c");
        fs::write(&source, includes + body).unwrap();
        for (name, contents) in self.stand_ins {
            fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
            fs::write(folder.join(name), contents).unwrap();
        }
        let mut cc = tool("CC", "cc");
        cc.arg("-idirafter").arg(folder);
        for dir in env::split_paths(self.include_dirs) {
            cc.arg("-iquote").arg(&dir).arg("-I").arg(dir);
        }
        output(cc.arg("-w").args(flags).arg(source))
    }
}

#[derive(Default)]
struct Probe {
    /// The C spelling of each Rust type that has another one.
    c_names: HashMap<String, String>,
    newtypes: HashSet<String>,
    rust: String,
    prototypes: String,
    agreed: Agreed,
}

impl Probe {
    fn new(items: &[Item]) -> Self {
        let primitives = [
            ("c_void", "void"),
            ("c_char", "char"),
            ("c_int", "int"),
            ("c_uint", "unsigned"),
            ("usize", "size_t"),
            ("f32", "float"),
            ("f64", "double"),
            ("i8", "int8_t"),
            ("u8", "uint8_t"),
            ("i32", "int32_t"),
            ("u32", "uint32_t"),
            ("i64", "int64_t"),
            ("u64", "uint64_t"),
        ];
        let mut probe = Self {
            c_names: primitives.map(|(a, b)| (a.into(), b.into())).into(),
            ..Self::default()
        };
        for (name, fields) in items.iter().filter_map(record) {
            if fields.iter().any(|field| field.ident.is_none()) {
                probe.newtypes.insert(name.clone());
            } else if is_opaque(&fields) {
                probe.c_names.insert(name.clone(), format!("struct {name}"));
            }
            // A nested type has no name in C, so it is reached through its field.
            for field in fields.iter().filter(|it| name_of(&it.ty).contains("__bindgen_ty_")) {
                let (owner, member) = (probe.c_name(&name), c_field(field));
                probe
                    .c_names
                    .insert(name_of(&field.ty), format!("__typeof__((({owner} *)0)->{member})"));
            }
        }
        probe
    }

    fn add(&mut self, item: &Item, applies: &dyn Fn(&str) -> bool) {
        let owner_applies = |name: &str| applies(name.split("__bindgen_ty_").next().unwrap());
        if let Some((name, fields)) =
            record(item).filter(|it| !is_opaque(&it.1) && owner_applies(&it.0))
        {
            self.layout(&name);
            let c_name = self.c_name(&name);
            for field in fields.iter().filter(|field| field.ident.is_some()) {
                let (rust, c) = (field.ident.as_ref().unwrap(), c_field(field));
                self.assert(
                    &format!("offsetof({c_name}, {c})"),
                    &format!("std::mem::offset_of!({name}, {rust})"),
                );
                let (member, ty) = (format!("(({c_name} *)0)->{c}"), self.c_type(&field.ty));
                self.assert(
                    &format!("__builtin_types_compatible_p(__typeof__({member}), {ty})"),
                    "1",
                );
                self.agreed.fields += 1;
            }
        }
        match item {
            Item::Type(alias) if applies(&alias.ident.to_string()) => {
                self.layout(&alias.ident.to_string())
            }
            Item::Const(constant)
                if applies(&constant.ident.to_string())
                    && matches!(*constant.ty, Type::Path(_)) =>
            {
                let inner = if self.newtypes.contains(&name_of(&constant.ty)) { ".0" } else { "" };
                self.assert(
                    &format!("(long long)({})", constant.ident),
                    &format!("{}{inner}", constant.ident),
                );
                self.agreed.constants += 1;
            }
            Item::Macro(call) => {
                let declarations = call.mac.tokens.clone().into_iter().skip(3).collect::<Vec<_>>();
                let block: syn::ItemForeignMod = syn::parse_quote!(extern { #(#declarations)* });
                for item in &block.items {
                    let ForeignItem::Fn(function) = item else { panic!("not a function") };
                    if applies(&function.sig.ident.to_string()) {
                        self.prototype(function);
                    }
                }
            }
            _ => {}
        }
    }

    fn layout(&mut self, name: &str) {
        let c_name = self.c_name(name);
        self.assert(&format!("sizeof({c_name})"), &format!("size_of::<{name}>()"));
        self.assert(&format!("_Alignof({c_name})"), &format!("align_of::<{name}>()"));
        self.agreed.types += 1;
    }

    fn assert(&mut self, c: &str, rust: &str) {
        writeln!(self.rust, r#"println!("_Static_assert({c} == {{}}, \"{c}\");", {rust});"#)
            .unwrap();
    }

    /// C rejects a second declaration that differs from the first.
    fn prototype(&mut self, function: &ForeignItemFn) {
        let parameter = |input: &FnArg| match input {
            FnArg::Typed(typed) => self.c_type(&typed.ty),
            FnArg::Receiver(_) => panic!("a method"),
        };
        let parameters: Vec<_> = function.sig.inputs.iter().map(parameter).collect();
        let parameters =
            if parameters.is_empty() { "void".to_owned() } else { parameters.join(", ") };
        let result = match &function.sig.output {
            ReturnType::Default => "void".to_owned(),
            ReturnType::Type(_, ty) => self.c_type(ty),
        };
        let name = &function.sig.ident;
        // The `typedef` fails unless the headers have declared it.
        writeln!(
            self.prototypes,
            "typedef __typeof__({name}) {name}_; {result} {name}({parameters});"
        )
        .unwrap();
        self.agreed.functions += 1;
    }

    fn c_type(&self, ty: &Type) -> String {
        match ty {
            Type::Ptr(pointer) => {
                let is_const = matches!(pointer.mutability, syn::PointerMutability::Const(_));
                format!(
                    "__typeof__({}) {}*",
                    self.c_type(&pointer.elem),
                    if is_const { "const " } else { "" }
                )
            }
            Type::Array(array) => format!("__typeof__({})[]", self.c_type(&array.elem)),
            _ => self.c_name(&name_of(ty)),
        }
    }

    fn c_name(&self, rust: &str) -> String {
        self.c_names.get(rust).map_or(rust, String::as_str).to_owned()
    }
}

fn record(item: &Item) -> Option<(String, Vec<&Field>)> {
    match item {
        Item::Struct(it) => Some((it.ident.to_string(), it.fields.iter().collect())),
        Item::Union(it) => Some((it.ident.to_string(), it.fields.named.iter().collect())),
        _ => None,
    }
}

fn is_opaque(fields: &[&Field]) -> bool {
    fields.iter().any(|field| field.ident.as_ref().is_some_and(|name| name == "_unused"))
}

fn name_of(ty: &Type) -> String {
    let Type::Path(path) = ty else { return String::new() };
    path.path.segments.last().unwrap().ident.to_string()
}

/// bindgen puts `_` after a Rust keyword.
fn c_field(field: &Field) -> String {
    field.ident.as_ref().unwrap().to_string().trim_end_matches('_').to_owned()
}

fn tool(variable: &str, default: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or_else(|| OsString::from(default)))
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}:\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}
