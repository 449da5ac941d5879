//! A gap's receipt and its decision, for people.

use relay_proto::{
    ids::short,
    text::{count, demo_clock, one_line},
    v1::{self, Choice},
};

use crate::output::{Output, Text, Tone, local_time};

/// How many people of a large roster are named. `--json` has all.
const NAMED: usize = 40;

pub fn print(gap: &v1::Gap) -> anyhow::Result<()> {
    let mut text = heading(gap);
    let name = |id: &str| {
        gap.candidates
            .iter()
            .find(|candidate| candidate.person == id && candidate.name != id)
            .map_or(id.to_owned(), |candidate| {
                format!("{} ({id})", candidate.name)
            })
    };
    let mut rows = vec![("Gap", gap.gap.clone()), ("State", gap.state().to_string())];
    rows.extend((!gap.caused_by.is_empty()).then(|| ("Dropped by", name(&gap.caused_by))));
    rows.extend(gap.covered_by.as_ref().map(|person| {
        let result = gap.slot_no.map(|slot| format!("in slot {slot}")).or(gap
            .generation
            .map(|generation| format!("with the lease of generation {generation}")));
        (
            "Covered by",
            format!(
                "{}, {}",
                name(person),
                result.unwrap_or("whose worker has yet to take the lease".into())
            ),
        )
    }));
    rows.extend(gap.events.iter().map(|event| {
        (
            "Event",
            format!(
                "{} from {}, which arrived {}",
                event.event_id,
                event.source,
                count(event.arrivals.into(), "time")
            ),
        )
    }));
    rows.extend((!gap.note.is_empty()).then(|| ("Note", format!("“{}”", gap.note))));
    let calls = if gap.model_calls > 0 {
        format!(
            ", with {} and {}",
            count(gap.model_calls.into(), "model call"),
            count(gap.tool_calls.into(), "tool call")
        )
    } else {
        String::new()
    };
    rows.extend((!gap.planner.is_empty()).then(|| ("Planner", format!("{}{calls}", gap.planner))));
    rows.push(("Policy", format!("version {}", gap.policy_version)));
    for (label, value) in rows {
        text.push(Tone::Dim, format!("{label:12}"))
            .line(Tone::Plain, one_line(&value, usize::MAX));
    }
    people(&mut text, gap);
    if !gap.messages.is_empty() {
        text.line(Tone::Bold, "\nMessages");
    }
    for message in &gap.messages {
        text.line(
            Tone::Plain,
            format!(
                "  {}  to {}: {}\n     {}",
                message.number,
                message.to,
                message.subject,
                fate(message)
            ),
        );
    }
    text.line(Tone::Bold, "\nSteps");
    for step in &gap.steps {
        text.push(Tone::Dim, format!("  {}  ", local_time(step.at)))
            .line(Tone::Plain, &step.text);
    }
    if let Some(shift) = gap
        .shift
        .as_ref()
        .filter(|_| gap.state() == v1::GapState::Unresolved && !gap.caused_by.is_empty())
    {
        text.line(
            Tone::Accent,
            format!(
                "\nTo look again, before it ends: relayctl rota cancel {shift} {}",
                gap.caused_by
            ),
        );
    }
    if gap.decision.is_some() {
        text.line(
            Tone::Accent,
            format!(
                "\nIt waits for you: relayctl decisions show {}",
                short(&gap.gap)
            ),
        );
    }
    text.print()
}

pub fn print_decision(gap: &v1::Gap) -> anyhow::Result<()> {
    let mut text = heading(gap);
    let decision = gap.decision.clone().unwrap_or_default();
    text.line(Tone::Warning, &decision.question);
    people(&mut text, gap);
    text.line(Tone::Plain, "");
    for choice in decision.choices() {
        let answer = format!(
            "relayctl decisions answer {} {} --shown {}",
            short(&gap.gap),
            choice.to_string().replace('_', "-"),
            decision.shown
        );
        let (what, command) = match choice {
            Choice::AskAgain => ("Ask again".to_owned(), answer),
            Choice::Assign => (
                format!("Assign {}", one_line(&decision.assignable.join(", "), 60)),
                format!(
                    "{answer} --person {}",
                    if let [only] = &decision.assignable[..] {
                        only
                    } else {
                        "ID"
                    }
                ),
            ),
            Choice::CorrectRecords => (
                "Correct the records".to_owned(),
                "relayctl rota set-person ID COLUMN=VALUE".to_owned(),
            ),
            Choice::LeaveUncovered | Choice::Unspecified => {
                ("Leave it uncovered".to_owned(), answer)
            }
        };
        text.push(Tone::Plain, format!("  {what:20}  "))
            .line(Tone::Accent, command);
    }
    text.print()
}

pub fn print_demo_clock(out: Output, offset: Option<i64>) -> anyhow::Result<()> {
    offset.filter(|_| !out.json).map_or(Ok(()), |offset| {
        Text::default()
            .line(Tone::Warning, demo_clock(offset))
            .print()
    })
}

pub fn fate(message: &v1::OutboxMessage) -> String {
    format!(
        "{}{}",
        message.status(),
        if message.detail.is_empty() {
            String::new()
        } else {
            format!(" ({})", message.detail)
        }
    )
}

fn heading(gap: &v1::Gap) -> Text {
    let mut text = Text::default();
    gap.demo_clock_offset
        .into_iter()
        .for_each(|offset| _ = text.line(Tone::Warning, demo_clock(offset)));
    text.line(Tone::Bold, &gap.title);
    text
}

fn people(text: &mut Text, gap: &v1::Gap) {
    let mut people: Vec<_> = gap.candidates.iter().collect();
    people.sort_by_key(|candidate| (!candidate.asked, candidate.reasons.len()));
    let width = people
        .iter()
        .take(NAMED)
        .map(|candidate| candidate.person.chars().count())
        .max()
        .unwrap_or(0);
    text.line(Tone::Bold, "\nPeople");
    for candidate in people.iter().take(NAMED) {
        let offers: Vec<_> = gap
            .offers
            .iter()
            .filter(|offer| offer.person == candidate.person)
            .map(v1::GapOffer::outcome)
            .collect();
        let (tone, said) = match (offers.is_empty(), candidate.sentences.is_empty()) {
            (false, _) => (
                Tone::Plain,
                format!("{} was asked: {}.", candidate.name, offers.join(", then ")),
            ),
            (true, true) => (
                Tone::Plain,
                format!("{} was eligible, and was not asked.", candidate.name),
            ),
            (true, false) => (Tone::Dim, candidate.sentences.join(" ")),
        };
        text.line(tone, format!("  {:width$}  {said}", candidate.person));
    }
    if people.len() > NAMED {
        text.line(
            Tone::Dim,
            format!("  and {} more, whom --json lists", people.len() - NAMED),
        );
    }
}
