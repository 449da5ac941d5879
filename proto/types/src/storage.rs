//! What people are told before a project's storage is full.

use crate::text::size;

const WARNING_PERCENT: i128 = 80;

/// `None` while there is room enough.
pub fn warning(used: i64, quota: i64) -> Option<String> {
    (quota > 0 && i128::from(used) * 100 >= i128::from(quota) * WARNING_PERCENT).then(|| {
        let when = if used < quota {
            "Once it is full,"
        } else {
            "It is full, so"
        };
        format!(
            "The project has used {} of its {}. {when} no work can start or be saved. \
             Delete old conversations, or have an admin raise the quota.",
            size(used),
            size(quota)
        )
    })
}
