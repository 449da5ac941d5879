//! A project's files: packs in Postgres, and a Git cache beside them for verifying and comparing.

mod cache;
mod compare;
mod edit;
mod files;
mod history;
mod imports;
mod merge;
mod packs;
mod review;
mod tree;
mod verifier;

pub use self::{
    cache::Cache,
    edit::{EditPlace, Edited, FileEdit, IfMoved},
    files::{FileHistory, Files, find_commit},
    history::search,
    imports::{Imports, NewProject, UploadedHistory},
    merge::{Conflict, ConflictKind},
    packs::{Packs, Thin},
    review::{ChangeList, ChangedFile, DiffLine, FileDiff, LineKind, Size},
    tree::{FileContent, FileView, TreeEntry},
    verifier::{Lineage, Snapshot, VerifiedSnapshot, Verifier},
};
