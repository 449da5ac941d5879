//! A project's files: packs in Postgres, and a Git cache beside them for verifying and comparing.

mod cache;
mod compare;
mod edit;
mod files;
mod imports;
mod packs;
mod tree;
mod verifier;

pub use self::{
    cache::Cache,
    compare::changed_where,
    edit::FileEdit,
    files::{Files, find_commit},
    imports::{Imports, NewProject, UploadedHistory},
    packs::Packs,
    tree::{FileContent, FileView, TreeEntry},
    verifier::{Lineage, Snapshot, VerifiedSnapshot, Verifier},
};
