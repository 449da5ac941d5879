//! The rows that the person has taken back. Going back to an earlier message leaves them in the
//! file, and begins another branch.

use std::{
    collections::{HashMap, HashSet},
    io,
    path::Path,
};

use uuid::Uuid;

use super::rows::Head;
use crate::lines::Lines;

struct Link {
    parent: Option<Uuid>,
    is_message: bool,
}

/// Tools that run at once branch too, so only a branch that begins with a message counts.
pub fn taken_back(file: &Path) -> io::Result<HashSet<Uuid>> {
    let mut links = HashMap::new();
    let mut order = Vec::new();
    let mut lines = Lines::open(file, 0..u64::MAX)?;
    while let Some(line) = lines.read()? {
        let head: Head = serde_json::from_slice(line).unwrap_or_default();
        if let Some(id) = head
            .uuid
            .filter(|id| !head.is_sidechain && !links.contains_key(id))
        {
            let is_result = line.windows(15).any(|bytes| bytes == b"\"tool_use_id\":\"");
            let is_message = head.kind == "user" && !head.is_meta && !is_result;
            links.insert(
                id,
                Link {
                    parent: head.parent(),
                    is_message,
                },
            );
            order.push(id);
        }
    }

    let mut standing = HashSet::new();
    let mut next = order.last().copied();
    let mut begins_with_a_message = false;
    while let Some(id) = next.filter(|id| standing.insert(*id)) {
        let link = links.get(&id);
        begins_with_a_message = link.is_some_and(|link| link.is_message);
        next = link.and_then(|link| link.parent);
    }
    let mut taken_back = HashSet::new();
    for id in order.into_iter().filter(|id| !standing.contains(id)) {
        let Link { parent, is_message } = links[&id];
        let branches_off =
            parent.map_or(begins_with_a_message, |parent| standing.contains(&parent));
        if (is_message && branches_off) || parent.is_some_and(|parent| taken_back.contains(&parent))
        {
            taken_back.insert(id);
        }
    }
    Ok(taken_back)
}
