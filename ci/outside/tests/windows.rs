//! Programs for Windows, run under Wine.
