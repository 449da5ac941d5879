//! A project's files: packs in Postgres, and a Git cache beside them for verifying and comparing.

mod cache;
mod compare;
mod edit;
mod files;
mod history;
mod imports;
mod packs;
mod tree;
mod verifier;

pub use self::{
    cache::Cache,
    edit::FileEdit,
    files::{Files, find_commit},
    history::search,
    imports::{Imports, NewProject, UploadedHistory},
    packs::Packs,
    tree::{FileContent, FileView, TreeEntry},
    verifier::{Lineage, Snapshot, VerifiedSnapshot, Verifier},
};
