//! Collects what SDKs need at run time, and copies it into one directory.
//!
//! ```text
//! Install -> libraries -> choose one copy of each -> licences -> Contents -> Bundle -> write
//! ```

mod check;
mod choose;
mod contents;
mod destination;
mod error;
mod libraries;
mod licenses;
mod needs;
mod packages;
mod plugins;
mod provided;
mod record;
mod write;

pub use self::{
    check::{Checked, CheckedSdk, check},
    contents::{Collector, Contents, File, Kind},
    destination::{Action, Bundle},
    error::Error,
    needs::{Need, Needs},
    write::{Progress, write},
};
