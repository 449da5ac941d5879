//! Which commits come from which. libgit2's own walks fail at an old commit that Git accepts, such
//! as one whose committer has no address, so these read only parents and dates.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet, hash_map::Entry},
    fs,
};

use git2::{Odb, Oid, Repository};
use relay_proto::ids::CommitId;

use crate::old_objects::{CommitHeader, read_commit};

/// How many commits a walk goes on for, in case their clocks were wrong. It is Git's number.
const SLOP: usize = 5;
const FROM_TIP: u8 = 1;
const FROM_OTHERS: u8 = 2;
const FROM_BOTH: u8 = FROM_TIP | FROM_OTHERS;

/// The history of `tip` without those of the `known` commits that are here, parents first.
pub fn ids_between(
    repo: &Repository,
    known: impl IntoIterator<Item = Oid>,
    tip: Oid,
) -> Result<Vec<Oid>, git2::Error> {
    let mut walk = Walk::begin(repo, tip, known)?;
    let mut oldest_new = i64::MAX;
    let mut slop = SLOP;
    while let Some(commit) = walk.step()? {
        if commit.marks == FROM_TIP {
            oldest_new = commit.header.time;
            continue;
        }
        let is_as_new = walk.queue.peek().is_some_and(|next| next.0 >= oldest_new);
        if is_as_new || walk.waits_for(|marks| marks == FROM_TIP) {
            slop = SLOP;
        } else if slop == 1 {
            break;
        } else {
            slop -= 1;
        }
    }
    Ok(walk.parents_first(tip))
}

/// The newest commit that `tip` has in common with any of the `others` that are here.
pub fn merge_base(
    repo: &Repository,
    tip: CommitId,
    others: &[CommitId],
) -> Result<Option<CommitId>, git2::Error> {
    let walk = Walk::until_they_meet(repo, tip, others)?;
    let common = || walk.seen.iter().filter(|(_, seen)| seen.marks == FROM_BOTH);
    let older: HashSet<_> = common()
        .flat_map(|(_, seen)| &seen.header.parents)
        .collect();
    let newest = common()
        .filter(|(id, _)| !older.contains(id))
        .max_by_key(|(id, seen)| (seen.header.time, **id));
    Ok(newest.map(|(id, _)| CommitId(*id)))
}

/// Whether `commit` is `ancestor`, or comes from it.
pub fn descends(repo: &Repository, commit: CommitId, ancestor: CommitId) -> bool {
    commit == ancestor
        || Walk::until_they_meet(repo, ancestor, &[commit])
            .is_ok_and(|walk| walk.marks(ancestor.0) == FROM_BOTH)
}

/// Goes back through two histories at once, newest commit first.
struct Walk<'r> {
    objects: Odb<'r>,
    /// The commits at which a shallow clone's history ends.
    shallow: HashSet<Oid>,
    seen: HashMap<Oid, Seen>,
    /// Commits whose parents are still to be read, by their time and then in the order of arrival.
    queue: BinaryHeap<(i64, Reverse<usize>, Oid)>,
}

#[derive(Clone)]
struct Seen {
    header: CommitHeader,
    marks: u8,
    is_queued: bool,
}

impl<'r> Walk<'r> {
    fn begin(
        repo: &'r Repository,
        tip: Oid,
        others: impl IntoIterator<Item = Oid>,
    ) -> Result<Self, git2::Error> {
        let shallow = fs::read_to_string(repo.path().join("shallow")).unwrap_or_default();
        let mut walk = Self {
            objects: repo.odb()?,
            shallow: shallow.lines().filter_map(|id| id.parse().ok()).collect(),
            seen: HashMap::new(),
            queue: BinaryHeap::new(),
        };
        walk.mark(tip, FROM_TIP)?;
        for other in others {
            if read_commit(&walk.objects, other).is_ok() {
                walk.mark(other, FROM_OTHERS)?;
            }
        }
        Ok(walk)
    }

    /// No date, however wrong, ends this one early.
    fn until_they_meet(
        repo: &'r Repository,
        tip: CommitId,
        others: &[CommitId],
    ) -> Result<Self, git2::Error> {
        let mut walk = Self::begin(repo, tip.0, others.iter().map(|other| other.0))?;
        while walk.waits_for(|marks| marks != FROM_BOTH) {
            walk.step()?;
        }
        Ok(walk)
    }

    fn step(&mut self) -> Result<Option<Seen>, git2::Error> {
        let Some(seen) = self.queue.pop().and_then(|(.., id)| self.seen.get_mut(&id)) else {
            return Ok(None);
        };
        seen.is_queued = false;
        let seen = seen.clone();
        for parent in &seen.header.parents {
            self.mark(*parent, seen.marks)?;
        }
        Ok(Some(seen))
    }

    /// Marks the commit, and whatever has been read of its history.
    fn mark(&mut self, id: Oid, marks: u8) -> Result<(), git2::Error> {
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            let arrival = Reverse(self.seen.len());
            match self.seen.entry(id) {
                Entry::Occupied(seen) => {
                    let seen = seen.into_mut();
                    if seen.marks & marks != marks && !seen.is_queued {
                        pending.extend(&seen.header.parents);
                    }
                    seen.marks |= marks;
                }
                Entry::Vacant(place) => {
                    let mut header = read_commit(&self.objects, id)?;
                    if self.shallow.contains(&id) {
                        header.parents.clear();
                    }
                    self.queue.push((header.time, arrival, id));
                    place.insert(Seen {
                        header,
                        marks,
                        is_queued: true,
                    });
                }
            }
        }
        Ok(())
    }

    fn marks(&self, id: Oid) -> u8 {
        self.seen.get(&id).map_or(0, |seen| seen.marks)
    }

    fn waits_for(&self, is_wanted: impl Fn(u8) -> bool) -> bool {
        self.queue.iter().any(|(.., id)| is_wanted(self.marks(*id)))
    }

    /// The commits that only the tip leads to.
    fn parents_first(&self, tip: Oid) -> Vec<Oid> {
        let mut ordered = Vec::new();
        let mut entered = HashSet::new();
        let mut left = HashSet::new();
        let mut pending = vec![tip];
        while let Some(id) = pending.pop() {
            let Some(seen) = self.seen.get(&id).filter(|seen| seen.marks == FROM_TIP) else {
                continue;
            };
            if entered.insert(id) {
                pending.push(id);
                pending.extend(seen.header.parents.iter().rev());
            } else if left.insert(id) {
                ordered.push(id);
            }
        }
        ordered
    }
}

#[cfg(test)]
mod tests {
    use git2::ObjectType;
    use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;

    /// Random commits, each with its whole history.
    fn history(repo: &Repository, time: impl Fn(usize) -> usize) -> Vec<(Oid, HashSet<Oid>)> {
        let mut random = StdRng::seed_from_u64(1);
        let tree = repo.treebuilder(None).unwrap().write().unwrap();
        let mut all: Vec<(Oid, HashSet<Oid>)> = Vec::new();
        for number in 0..40 {
            let mut text = format!("tree {tree}\n");
            let mut ancestors = HashSet::new();
            let count = random.random_range(1..3);
            for (id, above) in all[number.max(6) - 6..].choose_multiple(&mut random, count) {
                text += &format!("parent {id}\n");
                ancestors.extend(above);
            }
            let who = format!("No address {} +0000", time(number));
            text += &format!("author {who}\ncommitter {who}\n\n{number}\n");
            let id = repo
                .odb()
                .unwrap()
                .write(ObjectType::Commit, text.as_bytes())
                .unwrap();
            ancestors.insert(id);
            all.push((id, ancestors));
        }
        all
    }

    #[test]
    fn each_answer_agrees_with_the_whole_histories() {
        let folder = tempfile::tempdir().unwrap();
        let repo = Repository::init_bare(folder.path()).unwrap();
        for step in [0, 1] {
            let all = history(&repo, |number| number * step);
            let history_of: HashMap<_, _> = all.iter().cloned().collect();
            for (tip, ours) in all.iter().step_by(3) {
                for (other, theirs) in &all {
                    let between = ids_between(&repo, [*other], *tip).unwrap();
                    assert_eq!(HashSet::from_iter(between.clone()), ours - theirs);
                    for (at, id) in between.iter().enumerate() {
                        assert!(
                            !between[at + 1..]
                                .iter()
                                .any(|later| history_of[id].contains(later))
                        );
                    }
                    let base = merge_base(&repo, CommitId(*tip), &[CommitId(*other)])
                        .unwrap()
                        .unwrap()
                        .0;
                    let common = ours & theirs;
                    let is_newer = |id: &Oid| *id != base && history_of[id].contains(&base);
                    assert!(common.contains(&base) && !common.iter().any(is_newer));
                }
            }
        }
    }

    #[test]
    fn no_wrong_clock_hides_an_ancestor() {
        let folder = tempfile::tempdir().unwrap();
        let repo = Repository::init_bare(folder.path()).unwrap();
        let all = history(&repo, |number| 100 - number);
        for (tip, ours) in all.iter().step_by(3) {
            for (other, _) in &all {
                assert_eq!(
                    descends(&repo, CommitId(*tip), CommitId(*other)),
                    ours.contains(other)
                );
            }
        }
    }
}
