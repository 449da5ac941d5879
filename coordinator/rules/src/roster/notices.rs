//! What the holders of coming shifts are to be told of an edit.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::Timestamp;

use super::{
    records::{RosterPerson, Shift},
    whole::Roster,
};

/// All of one edit's news for one person.
#[derive(Clone, Debug)]
pub struct Notice {
    pub person: RosterPerson,
    pub news: Vec<ShiftNews>,
    /// They are no longer on the rota, and so have no page.
    pub has_left: bool,
}

#[derive(Clone, Debug)]
pub enum ShiftNews {
    Given(Shift),
    Changed { old: Box<Shift>, new: Shift },
    CalledOff(Shift),
    TakenOff(Shift),
}

pub fn between(before: &Roster, after: &Roster, now: Timestamp) -> Vec<Notice> {
    let old_shifts: HashMap<_, _> = before
        .shifts
        .iter()
        .map(|shift| (&shift.id, shift))
        .collect();
    let new_shifts: HashMap<_, _> = after
        .shifts
        .iter()
        .map(|shift| (&shift.id, shift))
        .collect();
    let still_held: HashSet<_> = after
        .assignments
        .iter()
        .map(|held| (&held.shift, &held.person))
        .collect();
    let mut news: BTreeMap<&str, Vec<ShiftNews>> = BTreeMap::new();
    for held in &before.assignments {
        let Some(&old) = old_shifts.get(&held.shift) else {
            continue;
        };
        let new = new_shifts.get(&held.shift).copied();
        if old.ends_at <= now && new.is_none_or(|new| new.ends_at <= now) {
            continue;
        }
        news.entry(&held.person).or_default().push(match new {
            None => ShiftNews::CalledOff(old.clone()),
            Some(_) if !still_held.contains(&(&held.shift, &held.person)) => {
                ShiftNews::TakenOff(old.clone())
            }
            Some(new) if !old.reads_the_same_as(new) => ShiftNews::Changed {
                old: Box::new(old.clone()),
                new: new.clone(),
            },
            Some(_) => continue,
        });
    }
    let staying: HashMap<_, _> = after
        .people
        .iter()
        .map(|person| (&person.id, person))
        .collect();
    let notice = |was: &RosterPerson| {
        let news = news
            .remove(was.id.as_str())
            .filter(|news| !news.is_empty())?;
        let now = staying.get(&was.id).copied();
        Some(Notice {
            person: now.unwrap_or(was).clone(),
            news,
            has_left: now.is_none(),
        })
    };
    before.people.iter().filter_map(notice).collect()
}

impl Notice {
    /// For whoever made the edit, when it is on its way by mail.
    pub fn mailed(&self) -> String {
        format!("{} is told by mail.", self.person.name)
    }

    /// For whoever made the edit, when no mail will reach them.
    pub fn unmailed(&self) -> String {
        let RosterPerson { name, phone, .. } = &self.person;
        match phone.as_str() {
            "" => format!("No mail will reach {name}, so please tell them yourself."),
            _ => format!("No mail will reach {name}, so please ring them on {phone}."),
        }
    }
}
