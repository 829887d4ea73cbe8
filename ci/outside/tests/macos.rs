//! Programs for macOS, which are linked and not run.
