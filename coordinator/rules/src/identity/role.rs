//! A member's role in a project.

use strum::{Display, EnumString, IntoStaticStr};

/// What a member may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Viewer,
    Member,
    Maintainer,
}

impl Role {
    pub fn can_write(self) -> bool {
        self != Self::Viewer
    }
}
