//! Lists what the headers declare, with the facts that bindgen doesn't report: where each name is
//! declared, whether it is deprecated, and which declarations have no symbol to bind.

#![allow(non_upper_case_globals, reason = "libclang's constants are used as patterns")]

use std::{
    collections::HashMap,
    ffi::{CStr, CString, c_uint},
    fs,
    path::{Path, PathBuf},
    ptr,
    rc::Rc,
};

use clang_sys::*;

/// How comments say that their declaration is deprecated.
const DEPRECATION_MARKS: [&str; 6] = [
    "@deprecated",
    "\\deprecated",
    "/* deprecated */",
    "/ (deprecated)",
    "/ Deprecated ",
    "This API is deprecated",
];

/// One name in one of the SDK's headers.
pub(super) struct Declared {
    pub(super) name: String,
    pub(super) kind: Kind,
    pub(super) is_deprecated: bool,
    pub(super) header: Rc<Header>,
    /// The index of its line in the header.
    pub(super) line: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A function or variable that the library defines.
    Symbol,
    /// A function or variable that the header defines.
    Inline,
    Macro,
    /// A type or an enum's value.
    Other,
}

pub(super) struct Header {
    /// Its name in an `#include`.
    pub(super) name: String,
    pub(super) lines: Vec<String>,
}

/// The declarations that `wrapper` includes from below `include_dirs`, in order. libclang has to be loaded.
pub(super) fn scan(wrapper: &str, arguments: &[String], include_dirs: &[PathBuf]) -> Vec<Declared> {
    let to_c = |text: &str| CString::new(text).unwrap_or_default();
    let (wrapper, arguments): (_, Vec<_>) =
        (to_c(wrapper), arguments.iter().map(|it| to_c(it)).collect());
    let pointers: Vec<_> = arguments.iter().map(|it| it.as_ptr()).collect();
    let options = CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing;
    let mut scan = Scan { include_dirs, headers: HashMap::new(), found: Vec::new() };
    // SAFETY: the strings outlive the parse, `visit` gets the `Scan` that it expects, and no cursor is
    // used after its translation unit is disposed of.
    unsafe {
        let index = clang_createIndex(0, 0);
        let (count, no_files) = (pointers.len() as _, ptr::null_mut());
        let unit = clang_parseTranslationUnit(
            index,
            wrapper.as_ptr(),
            pointers.as_ptr(),
            count,
            no_files,
            0,
            options,
        );
        if !unit.is_null() {
            clang_visitChildren(
                clang_getTranslationUnitCursor(unit),
                visit,
                (&raw mut scan).cast(),
            );
            clang_disposeTranslationUnit(unit);
        }
        clang_disposeIndex(index);
    }
    scan.found
}

struct Scan<'a> {
    include_dirs: &'a [PathBuf],
    /// `None` for a file that isn't the SDK's.
    headers: HashMap<CXFile, Option<Rc<Header>>>,
    found: Vec<Declared>,
}

extern "C" fn visit(cursor: CXCursor, _: CXCursor, scan: CXClientData) -> CXChildVisitResult {
    // SAFETY: the function `scan` passes a pointer to its `Scan`, and libclang passes a live
    // cursor.
    unsafe {
        let kind = match cursor.kind {
            CXCursor_LinkageSpec | CXCursor_Namespace | CXCursor_UnexposedDecl => {
                return CXChildVisit_Recurse;
            }
            CXCursor_MacroDefinition => Kind::Macro,
            CXCursor_FunctionDecl if clang_Cursor_isFunctionInlined(cursor) != 0 => Kind::Inline,
            CXCursor_FunctionDecl | CXCursor_VarDecl => match clang_getCursorLinkage(cursor) {
                CXLinkage_Internal => Kind::Inline,
                _ => Kind::Symbol,
            },
            CXCursor_EnumConstantDecl
            | CXCursor_EnumDecl
            | CXCursor_StructDecl
            | CXCursor_TypedefDecl
            | CXCursor_UnionDecl => Kind::Other,
            _ => return CXChildVisit_Continue,
        };
        (*scan.cast::<Scan<'_>>()).add(cursor, kind);
    }
    if cursor.kind == CXCursor_EnumDecl { CXChildVisit_Recurse } else { CXChildVisit_Continue }
}

impl Scan<'_> {
    /// # Safety
    ///
    /// The cursor's translation unit is live.
    unsafe fn add(&mut self, cursor: CXCursor, kind: Kind) {
        let (mut file, mut line): (CXFile, c_uint) = (ptr::null_mut(), 0);
        // SAFETY: the caller guarantees that the translation unit is live.
        unsafe {
            let location = clang_getCursorLocation(cursor);
            clang_getExpansionLocation(
                location,
                &mut file,
                &mut line,
                ptr::null_mut(),
                ptr::null_mut(),
            );
            let read = || Header::read(text(clang_getFileName(file)).as_ref(), self.include_dirs);
            let Some(header) = self.headers.entry(file).or_insert_with(read).clone() else {
                return;
            };
            let (name, line) =
                (text(clang_getCursorSpelling(cursor)), line.saturating_sub(1) as usize);
            let Some(own_line) = header.lines.get(line) else { return };
            let mut comment = text(clang_Cursor_getRawCommentText(cursor));
            // libclang attaches no comment to a macro.
            if kind == Kind::Macro {
                for above in header.lines[..line].iter().rev() {
                    if !above.starts_with("///") {
                        break;
                    }
                    comment += above;
                }
                comment += own_line;
            }
            let is_deprecated = clang_getCursorAvailability(cursor) == CXAvailability_Deprecated
                || DEPRECATION_MARKS.iter().any(|mark| comment.contains(mark));
            self.found.push(Declared { name, kind, is_deprecated, header, line });
        }
    }
}

impl Header {
    fn read(path: &Path, include_dirs: &[PathBuf]) -> Option<Rc<Self>> {
        let relative = include_dirs.iter().find_map(|dir| path.strip_prefix(dir).ok())?;
        let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
        let lines =
            String::from_utf8_lossy(&fs::read(path).ok()?).lines().map(str::to_owned).collect();
        Some(Rc::new(Self { name: parts.join("/"), lines }))
    }
}

/// # Safety
///
/// `string` comes from libclang, and isn't used again.
unsafe fn text(string: CXString) -> String {
    // SAFETY: the caller guarantees that `string` comes from libclang and isn't used again. The
    // characters are copied before the string is disposed of.
    unsafe {
        let characters = clang_getCString(string).as_ref();
        let text = characters.map(|it| CStr::from_ptr(it).to_string_lossy().into_owned());
        clang_disposeString(string);
        text.unwrap_or_default()
    }
}
