//! Collects what SDKs need at run time, and copies it into one directory.
