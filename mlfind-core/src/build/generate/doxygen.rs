//! Converts Doxygen comments to Markdown that rustdoc accepts without warnings.
//!
//! Without conversion, rustdoc would run indented lines as doctests, and read brackets as links and
//! HTML.

/// Commands that name or group the declaration. Their lines are dropped.
const STRUCTURE: [&str; 20] = [
    "",
    "}",
    "addtogroup",
    "class",
    "cond",
    "def",
    "defgroup",
    "endcond",
    "enum",
    "file",
    "fn",
    "ingroup",
    "interface",
    "name",
    "namespace",
    "private",
    "struct",
    "typedef",
    "union",
    "var",
];

/// Commands that start a paragraph, each with its label.
const LABELS: [(&str, &str); 14] = [
    ("attention", "**Warning:**"),
    ("copydoc", "See"),
    ("deprecated", "**Deprecated:**"),
    ("important", "**Important:**"),
    ("note", "**Note:**"),
    ("post", "**Afterwards:**"),
    ("pre", "**Requires:**"),
    ("return", "**Returns**"),
    ("returns", "**Returns**"),
    ("retval", "**Returns**"),
    ("sa", "See"),
    ("see", "See"),
    ("usage", "**Usage:**"),
    ("warning", "**Warning:**"),
];

/// Converts a Doxygen comment to Markdown.
pub fn to_markdown(comment: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    let mut in_code = false;
    let mut inline = Inline::default();
    for line in without_formulas_and_html(comment).lines() {
        let mut words = line.split_whitespace();
        let first = words.next().unwrap_or_default();
        let command = first.strip_prefix(['@', '\\']).and_then(|it| it.split(['[', '{']).next());
        let is_fence = first.starts_with("```") || first.starts_with("~~~");
        if is_fence || matches!(command, Some("code" | "endcode" | "verbatim" | "endverbatim")) {
            lines.push(if in_code { "```" } else { "```text" }.to_owned());
            in_code = !in_code;
            continue;
        }
        if in_code {
            lines.push(line.replace('\r', " "));
            continue;
        }
        let start = match command {
            Some(command) if STRUCTURE.contains(&command) => continue,
            Some("brief" | "details") => String::new(),
            Some("param" | "tparam") => {
                format!("* `{}`:", words.next().unwrap_or("_").replace('`', ""))
            }
            _ if label(first).is_some() => format!("\n{}", label(first).unwrap_or_default()),
            _ => {
                words = line.split_whitespace();
                String::new()
            }
        };
        let rest = inline.convert(&words.collect::<Vec<_>>());
        let text = [start, rest].join(" ");
        lines.extend(text.trim_matches(' ').split('\n').map(str::to_owned));
    }
    if in_code {
        lines.push("```".to_owned());
    }
    lines.dedup_by(|line, previous| line.is_empty() && previous.is_empty());
    lines.join("\n").trim().to_owned()
}

fn label(word: &str) -> Option<&'static str> {
    let command = word.strip_prefix(['@', '\\'])?.trim_end_matches(':');
    LABELS.iter().find(|it| it.0 == command).map(|it| it.1)
}

/// Rewrites formulas and HTML, which can span lines, as code. Emphasis is dropped.
fn without_formulas_and_html(comment: &str) -> String {
    let (code, end_code) = ("\n@code\n", "\n@endcode\n");
    let replacements = [
        ("\\f[", code),
        ("\\f]", end_code),
        ("<pre>", code),
        ("</pre>", end_code),
        ("<code>", "\\f$"),
        ("</code>", "\\f$"),
        ("<em>", ""),
        ("</em>", ""),
    ];
    let mut comment = comment.to_owned();
    for (from, to) in &replacements {
        // `replace` is slow in an unoptimised build, even if nothing matches.
        if comment.contains(from) {
            comment = comment.replace(from, to);
        }
    }
    let (mut text, mut is_formula) = (String::new(), false);
    for part in comment.split("\\f$") {
        if is_formula {
            text += &format!("`{}`", part.split_whitespace().collect::<Vec<_>>().join(" "));
        } else {
            text += part;
        }
        is_formula = !is_formula;
    }
    text
}

#[derive(Default)]
struct Inline {
    /// Whether the previous word, possibly on the previous line, was `@p` or a similar command.
    next_is_code: bool,
}

impl Inline {
    fn convert(&mut self, words: &[&str]) -> String {
        let line = words.join(" ");
        let has_spans = line.matches('`').count().is_multiple_of(2) && !line.contains("``");
        let is_bold = |word: &&str| {
            word.strip_prefix("**").is_some_and(|it| it.starts_with(char::is_alphabetic))
        };
        let has_bold = words.iter().any(is_bold) && words.concat().matches("**").count() % 2 == 0;
        let mut in_span = false;
        let mut converted = String::new();
        for word in words {
            // Most words need no conversion, and the checks below are slow in an unoptimised build.
            if !self.next_is_code && word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
                converted += &format!("{word} ");
                continue;
            }
            let word =
                &if has_bold && !in_span { word.replace("**", "") } else { (*word).to_owned() };
            let bare = word.trim_start_matches('(');
            let opening = &word[..word.len() - bare.len()];
            let is_plain = !in_span && !word.contains('`');
            let is_named = std::mem::take(&mut self.next_is_code);
            let name = bare.trim_end_matches(['.', ',', ';', ':', ')']);
            let closing = &bare[name.len()..];
            let command = bare.strip_prefix(['@', '\\']).filter(|_| is_plain);
            if matches!(command, Some("p" | "c" | "a" | "ref" | "param")) {
                self.next_is_code = true;
                converted += opening;
                continue;
            }
            let url = name.find("https://").or_else(|| name.find("http://")).filter(|_| is_plain);
            converted += &if let Some((before, url)) = url.map(|at| name.split_at(at)) {
                let before = escape(before.trim_end_matches('<'), false, &mut false);
                format!("{opening}{before}<{}>{closing}", url.replace(['<', '>'], ""))
            } else if let Some(label) = label(bare).filter(|_| is_plain) {
                format!("{opening}{label}")
            } else if is_plain
                && name.len() > usize::from(!is_named)
                && (is_named || name.starts_with('#'))
            {
                format!("{opening}`{}`{closing}", name.replace('#', ""))
            } else {
                escape(word, has_spans, &mut in_span)
            };
            converted += " ";
        }
        converted.trim_end().to_owned()
    }
}

fn escape(word: &str, has_spans: bool, in_span: &mut bool) -> String {
    let mut escaped = String::new();
    for c in word.chars() {
        if c == '`' && has_spans {
            *in_span = !*in_span;
        } else if !*in_span && "`[]<>\\~#".contains(c) || !*in_span && c == '*' && word != "*" {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_functions_comment_reads_as_markdown() {
        let comment = " @brief Fills @p\n     buffer (@c N) with `a[i] < b`, or x[i] <b>.\n\n\n \
                       @param[in] n The count, see [n](https://example.com/n).\n \
                       @returns #ok on success.\n @code\n   f(a[0]);\n @endcode\n @{";
        let expected = "Fills\n`buffer` (`N`) with `a[i] < b`, or x\\[i\\] \\<b\\>.\n\n\
                        * `n`: The count, see \\[n\\](<https://example.com/n>).\n\n\
                        **Returns** `ok` on success.\n```text\n   f(a[0]);\n```";
        assert_eq!(to_markdown(comment), expected);
    }

    #[test]
    fn structure_formulas_and_html_leave_no_markup() {
        let comment = "\\class IFoo\n\\brief Sums \\f$a_i\n + b\\f$ **before** <code>f(x)</code>, \\see g.\n\\usage\n\
                       \\f[x^2\\f]";
        let expected = "Sums `a_i + b` before `f(x)`, See g.\n\n**Usage:**\n\n```text\nx^2\n```";
        assert_eq!(to_markdown(comment), expected);
    }

    #[test]
    fn no_comment_becomes_a_doctest() {
        let mut rng = fastrand::Rng::with_seed(6);
        let pieces = [
            "\n", "\n", "\r\n", "     ", "\t", " ", "-", "`", "```", "~~~", "@code", "@endcode",
            "@param", "@p", "#", "é", "(", "\\f$", "<pre>", "**a",
        ];
        for _ in 0..3000 {
            let comment: String =
                (0..rng.usize(..24)).map(|_| rng.choice(pieces).unwrap()).collect();
            let mut in_code = false;
            for line in to_markdown(&comment).lines() {
                if line == if in_code { "```" } else { "```text" } {
                    in_code = !in_code;
                } else if in_code {
                    assert!(!line.trim_start().starts_with("```"), "{comment:?}");
                } else {
                    let item = line.trim_start_matches(['-', '*', ' ']);
                    let is_fence = item.starts_with("```") || item.starts_with("~~~");
                    let opens_code = is_fence || line.contains("  ") || line.contains('\t');
                    assert!(!opens_code, "{comment:?} gave {line:?}");
                }
            }
            assert!(!in_code, "{comment:?}");
        }
    }
}
