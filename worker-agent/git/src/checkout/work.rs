//! A checkout's files, as they were read.

use std::path::PathBuf;

use relay_proto::{ids::TreeId, v1::LeftOutReason};

use crate::masking::Masker;

pub struct Work {
    pub tree: TreeId,
    pub left_out: Vec<(PathBuf, LeftOutReason)>,
    /// Set in the middle of a merge or the like.
    pub remark: Option<String>,
    /// What a reader must know of its commits, once they have been screened.
    pub commit_remarks: Vec<String>,
    /// Knows the values of the checkout's secret files.
    pub masker: Masker,
}

impl Work {
    pub fn remarks(&self) -> Vec<String> {
        let remarks = self.remark.iter().chain(&self.commit_remarks);
        remarks.map(|remark| self.masker.mask(remark)).collect()
    }
}
