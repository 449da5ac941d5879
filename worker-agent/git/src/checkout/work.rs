//! A checkout's files, as they were read.

use std::path::PathBuf;

use relay_proto::{ids::TreeId, v1::LeftOutReason};

use crate::masking::Masker;

pub struct Work {
    pub tree: TreeId,
    pub left_out: Vec<(PathBuf, LeftOutReason)>,
    /// Set in the middle of a merge or the like.
    pub remark: Option<String>,
    /// Knows the values of the checkout's secret files.
    pub masker: Masker,
}
