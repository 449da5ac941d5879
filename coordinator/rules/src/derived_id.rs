//! Ids that a rule can make, having no source of chance.

use sha2::{Digest, Sha256};
use uuid::Uuid;

/// The id of something that happens once, from a text that names it.
pub fn derived_id(name: &str) -> Uuid {
    let digest = Sha256::digest(name);
    Uuid::from_bytes(std::array::from_fn(|index| digest[index]))
}
