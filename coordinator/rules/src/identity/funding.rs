//! Who pays for a worker's inference.

use strum::{Display, EnumString, IntoStaticStr};

/// A personal worker runs on its owner's login, and an organization worker on an API key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Funding {
    Personal,
    Simulated,
    Organization,
}

/// Whether a coordinator does real work, or is a demo that runs only simulated workers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Real,
    Demo,
}

/// What a new worker says of itself.
#[derive(Clone, Debug)]
pub struct WorkerProfile {
    pub name: String,
    pub adapter: String,
    /// `None` if this release does not know it, which no coordinator accepts.
    pub funding: Option<Funding>,
}
