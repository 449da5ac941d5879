//! The organisation's rules for asking.

use std::time::Duration;

use relay_proto::{
    Refusal,
    v1::{self, CoverPolicy, GapKind},
};

const MAX_SECONDS: u64 = 366 * 24 * 3600;

/// `offer_term` is how long an offer of a conversation waits.
pub fn built_in(kind: GapKind, offer_term: Duration) -> CoverPolicy {
    let budgets = CoverPolicy {
        tool_calls: 24,
        model_calls: 8,
        ..Default::default()
    };
    match kind {
        GapKind::Conversation => CoverPolicy {
            waves: 1,
            answer_seconds: offer_term.as_secs() as i32,
            on_shift_seconds: 5 * 60,
            ..budgets
        },
        _ => CoverPolicy {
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

/// The next version.
pub fn amend(
    mut policy: CoverPolicy,
    kind: GapKind,
    settings: &[v1::Setting],
) -> Result<CoverPolicy, Refusal> {
    if kind == GapKind::Unspecified {
        return Err(Refusal::invalid("a policy is for one kind of gap")
            .hint("Name `shift` or `conversation`"));
    }
    for v1::Setting { name, value } in settings {
        let refuse = |wanted: String| {
            Refusal::invalid(format!("{name} cannot be {value:?}"))
                .hint(format!("Give {wanted}. Nothing was changed"))
        };
        let number = |least: i32| {
            value
                .trim()
                .parse()
                .ok()
                .filter(|number| (least..=100_000).contains(number))
                .ok_or_else(|| refuse(format!("a whole number from {least}")))
        };
        let limit = |least: i32| {
            (value != "none")
                .then(|| number(least))
                .transpose()
                .map_err(|_| refuse(format!("a whole number from {least}, or none")))
        };
        let time = |least: u64| {
            let seconds = humantime::parse_duration(value)
                .ok()
                .map(|time| time.as_secs())
                .filter(|seconds| (least..=MAX_SECONDS).contains(seconds));
            seconds
                .map(|seconds| seconds as i32)
                .ok_or_else(|| refuse(format!("a time from {least}s to 1y, such as 25m")))
        };
        match (name.replace('-', "_").as_str(), kind) {
            ("wave_size", _) => policy.wave_size = limit(1)?,
            ("waves", _) => policy.waves = number(1)?,
            ("answer_time", _) => policy.answer_seconds = time(1)?,
            ("requests_per_week", _) => policy.requests_per_week = limit(0)?,
            ("max_requests", _) => policy.max_requests = limit(1)?,
            ("tool_calls", _) => policy.tool_calls = number(1)?,
            ("model_calls", _) => policy.model_calls = number(1)?,
            ("cutoff", GapKind::Shift) => policy.cutoff_seconds = time(0)?,
            ("on_shift_time", GapKind::Conversation) => policy.on_shift_seconds = time(0)?,
            _ => {
                return Err(
                    Refusal::invalid(format!("the {kind} policy has no setting {name:?}"))
                        .hint("`relayctl policy show` names them"),
                );
            }
        }
    }
    Ok(CoverPolicy {
        version: policy.version + 1,
        ..policy
    })
}
