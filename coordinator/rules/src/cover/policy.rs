//! The organisation's rules for asking.

use std::time::Duration;

use relay_types::text::one_line;

use super::states::GapKind;
use crate::{input::Setting, next_step::CoverStep, refusal::Refusal};

const MAX_NAME_CHARS: usize = 80;
const MAX_NUMBER: i32 = 100_000;
const MAX_SECONDS: u64 = 366 * 24 * 3600;

/// A limit that is `None` is no limit. `cover.proto` describes each field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CoverPolicy {
    pub version: i32,
    pub wave_size: Option<i32>,
    pub waves: i32,
    pub answer_seconds: i32,
    pub requests_per_week: Option<i32>,
    pub cutoff_seconds: i32,
    pub max_requests: Option<i32>,
    pub on_shift_seconds: i32,
    pub tool_calls: i32,
    pub model_calls: i32,
}

impl CoverPolicy {
    /// `offer_term` is how long an offer of a conversation waits.
    pub fn built_in(kind: GapKind, offer_term: Duration) -> Self {
        let budgets = Self {
            tool_calls: 24,
            model_calls: 8,
            ..Self::default()
        };
        match kind {
            GapKind::Conversation => Self {
                waves: 1,
                answer_seconds: offer_term.as_secs() as i32,
                on_shift_seconds: 5 * 60,
                ..budgets
            },
            GapKind::Shift => Self {
                wave_size: Some(2),
                waves: 2,
                answer_seconds: 25 * 60,
                requests_per_week: Some(3),
                cutoff_seconds: 30 * 60,
                max_requests: Some(6),
                ..budgets
            },
        }
    }

    /// Returns the next version.
    pub fn amended(mut self, kind: GapKind, settings: &[Setting]) -> Result<Self, Refusal> {
        for setting in settings {
            match (setting.name.replace('-', "_").as_str(), kind) {
                ("wave_size", _) => self.wave_size = limit(setting, 1)?,
                ("waves", _) => self.waves = whole_number(setting, 1)?,
                ("answer_time", _) => self.answer_seconds = seconds(setting, 1)?,
                ("requests_per_week", _) => self.requests_per_week = limit(setting, 0)?,
                ("max_requests", _) => self.max_requests = limit(setting, 1)?,
                ("tool_calls", _) => self.tool_calls = whole_number(setting, 1)?,
                ("model_calls", _) => self.model_calls = whole_number(setting, 1)?,
                ("cutoff", GapKind::Shift) => self.cutoff_seconds = seconds(setting, 0)?,
                ("on_shift_time", GapKind::Conversation) => {
                    self.on_shift_seconds = seconds(setting, 0)?
                }
                _ => {
                    let message = format!("the {kind} policy has no setting {:?}", setting.name);
                    return Err(Refusal::invalid(message).next(CoverStep::ShowPolicy));
                }
            }
        }
        self.version += 1;
        Ok(self)
    }
}

/// It goes into the subject of a mail, and so is one short line. An empty one takes the name away.
pub fn organization_name(text: &str) -> Result<String, Refusal> {
    let name = one_line(text, usize::MAX);
    if name.chars().count() > MAX_NAME_CHARS {
        let refusal = Refusal::invalid(format!("the name has over {MAX_NAME_CHARS} characters"));
        return Err(refusal.hint("Shorten it").about("organization"));
    }
    Ok(name)
}

fn whole_number(setting: &Setting, least: i32) -> Result<i32, Refusal> {
    let number = setting.value.trim().parse().ok();
    number
        .filter(|number| (least..=MAX_NUMBER).contains(number))
        .ok_or_else(|| refuse(setting, &format!("a whole number from {least}")))
}

fn limit(setting: &Setting, least: i32) -> Result<Option<i32>, Refusal> {
    if setting.value == "none" {
        return Ok(None);
    }
    whole_number(setting, least)
        .map(Some)
        .map_err(|_| refuse(setting, &format!("a whole number from {least}, or none")))
}

fn seconds(setting: &Setting, least: u64) -> Result<i32, Refusal> {
    match humantime::parse_duration(&setting.value) {
        Ok(time) if (least..=MAX_SECONDS).contains(&time.as_secs()) => Ok(time.as_secs() as i32),
        _ => Err(refuse(
            setting,
            &format!("a time from {least}s to 1y, such as 25m"),
        )),
    }
}

fn refuse(Setting { name, value }: &Setting, wanted: &str) -> Refusal {
    let refusal = Refusal::invalid(format!("it cannot be {value:?}")).about(name);
    Refusal {
        message: format!("{name} cannot be {value:?}"),
        ..refusal
    }
    .hint(format!("Give {wanted}. Nothing was changed"))
}
