//! Reads what a probe does from LLVM's IR, which clang and rustc both print.

use std::collections::BTreeMap;

/// A function's optimized IR.
pub(crate) struct Function<'a> {
    head: &'a str,
    body: &'a str,
}

/// A call through a vtable whose entries are numbers.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Clone)]
pub(crate) struct Call {
    /// The vtable's entry.
    pub(crate) target: usize,
    /// The result, and then each parameter.
    pub(crate) types: Vec<String>,
}

pub(crate) fn functions(ir: &str) -> BTreeMap<&str, Function<'_>> {
    let function = |text| {
        let (head, rest) = str::split_once(text, '\n')?;
        let name = head.split_once('@')?.1.split_once('(')?.0.trim_matches('"');
        Some((name, Function { head, body: rest.split_once("\n}")?.0 }))
    };
    ir.split("\ndefine ").skip(1).filter_map(function).collect()
}

const CALLEE: &str = " inttoptr (i64 ";

impl Function<'_> {
    fn call_line(&self) -> Option<&str> {
        let mut lines =
            self.body.lines().filter(|it| it.contains(CALLEE) && it.contains(" to ptr)("));
        let line = lines.next();
        assert_eq!(lines.next(), None, "{}", self.head);
        line
    }

    pub(crate) fn call(&self) -> Option<Call> {
        let (before, after) = self.call_line()?.split_once(CALLEE)?;
        let (target, parameters) = after.split_once(" to ptr)(")?;
        let result = before.split_once("call ").or(before.split_once("invoke "))?.1;
        Some(Call { target: target.parse().ok()?, types: types(result, parameters) })
    }

    /// Whether it has code for an exception from its call.
    pub(crate) fn expects_exception(&self) -> bool {
        self.call_line().is_some_and(|line| line.contains("invoke "))
    }

    /// Its own result and parameters.
    pub(crate) fn types(&self) -> Vec<String> {
        let (result, rest) = self.head.split_once('@').unwrap();
        types(result, rest.split_once('(').unwrap().1)
    }

    /// The constant that it returns.
    pub(crate) fn constant(&self) -> Option<i64> {
        self.body.split_once("ret i64 ")?.1.lines().next()?.parse().ok()
    }

    pub(crate) fn mentions(&self, symbol: &str) -> bool {
        self.body.contains(symbol)
    }
}

/// `parameters` starts after the opening parenthesis.
fn types(result: &str, parameters: &str) -> Vec<String> {
    let (mut depth, mut start, mut parts) = (0, 0, vec![result]);
    for (at, c) in parameters.char_indices() {
        depth += i32::from("([{<".contains(c)) - i32::from(")]}>".contains(c));
        if depth < 0 || depth == 0 && c == ',' {
            parts.push(&parameters[start..at]);
            start = at + 1;
        }
        if depth < 0 {
            break;
        }
    }
    let mut types: Vec<_> = parts.into_iter().map(class).collect();
    // In Microsoft's ABI the place for the result is an ordinary pointer after `this`, and is returned.
    if types.get(2).is_some_and(|it| it == "sret") {
        (types[0], types[2]) = ("i64".to_owned(), "i64".to_owned());
    }
    types
}

/// What decides how a value is passed. A pointer is passed as a 64-bit integer is.
fn class(value: &str) -> String {
    if let Some(way) =
        ["sret", "byval", "inreg"].into_iter().find(|it| value.contains(&format!(" {it}")))
    {
        return way.to_owned();
    }
    // Attributes such as `range(i32 0, 8)` mention types too.
    let outside = value.split('(').map(|part| part.rsplit_once(')').map_or(part, |it| it.1));
    let text = outside.collect::<Vec<_>>().join(" ").replace("ptr", "i64").replace(',', " ");
    let scalars = ["void", "i1", "i8", "i16", "i32", "i64", "float", "double"];
    let text = text.replace("[2 x i64]", "{ i64 i64 }");
    // A struct's last `float` and its padding fill one SSE register, which rustc calls a `double`.
    let text = text.replace("float }", "double }");
    let words =
        text.split_whitespace().filter(|it| scalars.contains(it) || it.starts_with(['[', '<']));
    let class = words.collect::<Vec<_>>().join(" ");
    assert!(!class.is_empty(), "{value}");
    class
}
