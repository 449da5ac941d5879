//! The receipt's record of why each person was or was not asked, as it was then.

use std::collections::{HashMap, HashSet};

use jiff::tz::TimeZone;

use super::{
    candidate::{Assessment, Ineligibility},
    gap::{Gap, Snapshot},
};

impl Gap {
    /// Everyone as they stood when the rules last chose whom to ask. A decision is about how they
    /// stand now.
    pub fn recorded_assessments(&self) -> Vec<Assessment> {
        if self.state.needs_human() || self.snapshots.is_empty() {
            return self.assessments.clone();
        }
        let asked: HashSet<_> = self.offers.iter().map(|offer| &offer.to).collect();
        let latest = self.latest_recorded();
        let mut seen = HashSet::new();
        let cover = self
            .assessments
            .iter()
            .filter(|now| Some(&now.person) == self.covered_by.as_ref());
        let all = self
            .snapshots
            .iter()
            .flat_map(|snapshot| &snapshot.assessments)
            .chain(cover);
        all.filter(|first| seen.insert(&first.person))
            .map(|first| Assessment {
                asked: asked.contains(&first.person),
                ..latest
                    .get(first.person.as_str())
                    .copied()
                    .unwrap_or(first)
                    .clone()
            })
            .collect()
    }

    /// A gap that has ended is still about the shift as it was.
    pub fn recorded_title(&self, zone: &TimeZone) -> String {
        match self.snapshots.last() {
            Some(last) if !self.is_open() && self.shift().is_some() => last.title.clone(),
            _ => self.title(zone),
        }
    }

    /// The name of anyone who was ever considered.
    pub fn name_of<'a>(&'a self, id: &'a str) -> &'a str {
        let recorded = self
            .snapshots
            .iter()
            .flat_map(|snapshot| &snapshot.assessments);
        let mut all = self.assessments.iter().chain(recorded);
        all.find(|assessed| assessed.person == id)
            .map_or(id, |assessed| &assessed.name)
    }

    /// `earlier_offers` is how many there were before this choice.
    pub(crate) fn take_snapshot(&mut self, earlier_offers: usize, zone: &TimeZone) {
        let asked: HashSet<_> = self.offers[earlier_offers..]
            .iter()
            .map(|offer| &offer.to)
            .collect();
        let latest = self.latest_recorded();
        let is_news = |now: &&Assessment| {
            let has_had_a_turn = now.asked
                && now
                    .codes()
                    .any(|code| code == Ineligibility::AlreadyContacted);
            let has_changed = latest
                .get(now.person.as_str())
                .is_none_or(|then| then.reasons != now.reasons);
            asked.contains(&now.person) || (has_changed && !has_had_a_turn)
        };
        let news = self.assessments.iter().filter(is_news);
        let assessments: Vec<_> = news
            .map(|now| Assessment {
                asked: asked.contains(&now.person),
                ..now.clone()
            })
            .collect();
        if !assessments.is_empty() {
            self.snapshots.push(Snapshot {
                at: self.now,
                round: self.round,
                title: self.title(zone),
                assessments,
            });
            self.effects.new_snapshots += 1;
        }
    }

    fn latest_recorded(&self) -> HashMap<&str, &Assessment> {
        let all = self
            .snapshots
            .iter()
            .flat_map(|snapshot| &snapshot.assessments);
        all.map(|assessed| (assessed.person.as_str(), assessed))
            .collect()
    }
}
