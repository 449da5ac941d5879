//! Gaps, policies and the roster.

use relay_proto::v1;
use relay_rules::{
    cover::{
        Assessment, Choice, Decision, DecisionCause, GapKind, GapOffer, GapState, Ineligibility,
        MessageStatus, Reason, Snapshot, intake::Cancellation, policy::CoverPolicy,
    },
    input::Setting,
    refusal::Refusal,
    roster::{DateOrder, RosterFile, RosterPerson},
};

use crate::convert::{FromWire, ToWire, WireEnum, or_unspecified, required, wire_enum};

wire_enum! { GapKind: Shift, Conversation }
wire_enum! { Choice: AskAgain, Assign, LeaveUncovered, CorrectRecords }
wire_enum! { DateOrder: DayFirst, MonthFirst }
wire_enum! {
    DecisionCause:
    NobodyEligible, NobodyAccepted, TooLate, RequestsSpent, PlannerEscalated, PlannerSpent,
    DeliveryUnknown
}
wire_enum! { MessageStatus: Queued, Sending, Sent, Captured, Blocked, Failed, Unknown, Withdrawn }
wire_enum! {
    Ineligibility:
    Inactive, NotOptedIn, CausedGap, MissingCertification, Unavailable, AlreadyAssigned,
    NoGrantedWorker, WorkerOffline, WorkerBusy, UsageLimited, QuietHours, ContactCapReached,
    AlreadyContacted, NoMailAddress
}

/// A gap's assessments, as one message.
pub struct Assessments(pub Vec<Assessment>);

impl ToWire for GapState {
    type Wire = i32;

    fn to_wire(&self) -> i32 {
        i32::from(match self {
            Self::Detected => v1::GapState::Detected,
            Self::Validated => v1::GapState::Validated,
            Self::Contacting => v1::GapState::Contacting,
            Self::AwaitingResponse => v1::GapState::AwaitingResponse,
            Self::NeedsHuman(_) => v1::GapState::NeedsHuman,
            Self::Confirmed => v1::GapState::Confirmed,
            Self::Unresolved => v1::GapState::Unresolved,
            Self::Withdrawn => v1::GapState::Withdrawn,
        })
    }
}

impl ToWire for Assessment {
    type Wire = v1::Candidate;

    fn to_wire(&self) -> Self::Wire {
        v1::Candidate {
            person: self.person.clone(),
            name: self.name.clone(),
            asked: self.asked,
            reasons: self.codes().map(|code| code.to_wire()).collect(),
            sentences: self
                .reasons
                .iter()
                .map(|reason| reason.sentence.clone())
                .collect(),
        }
    }
}

impl FromWire for Assessment {
    type Wire = v1::Candidate;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        let mut reasons = Vec::new();
        for (code, sentence) in wire.reasons.into_iter().zip(wire.sentences) {
            reasons.push(Reason {
                code: required(Ineligibility::from_number(code), "reason")?,
                sentence,
            });
        }
        Ok(Self {
            person: wire.person,
            name: wire.name,
            asked: wire.asked,
            reasons,
        })
    }
}

impl ToWire for Assessments {
    type Wire = v1::Gap;

    fn to_wire(&self) -> Self::Wire {
        v1::Gap {
            candidates: self.0.to_wire(),
            ..Default::default()
        }
    }
}

impl FromWire for Assessments {
    type Wire = v1::Gap;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Vec::from_wire(wire.candidates).map(Self)
    }
}

impl ToWire for Snapshot {
    type Wire = v1::GapSnapshot;

    fn to_wire(&self) -> Self::Wire {
        v1::GapSnapshot {
            at: Some(self.at.to_wire()),
            round: self.round,
            title: self.title.clone(),
            candidates: self.assessments.to_wire(),
        }
    }
}

impl FromWire for Snapshot {
    type Wire = v1::GapSnapshot;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            at: FromWire::from_wire(required(wire.at, "at")?)?,
            round: wire.round,
            title: wire.title,
            assessments: Vec::from_wire(wire.candidates)?,
        })
    }
}

impl ToWire for GapOffer {
    type Wire = v1::GapOffer;

    fn to_wire(&self) -> Self::Wire {
        v1::GapOffer {
            offer: self.id.to_string(),
            person: self.to.clone(),
            state: self.state.to_wire(),
            round: self.round,
            made_at: Some(self.made_at.to_wire()),
            expires_at: Some(self.expires_at.to_wire()),
            undelivered: or_unspecified(self.undelivered),
        }
    }
}

impl ToWire for Decision {
    type Wire = v1::Decision;

    fn to_wire(&self) -> Self::Wire {
        v1::Decision {
            cause: self.cause.to_wire(),
            question: self.question.clone(),
            choices: self.choices.to_wire(),
            assignable: self.assignable.clone(),
            shown: self.shown.clone(),
        }
    }
}

impl ToWire for CoverPolicy {
    type Wire = v1::CoverPolicy;

    fn to_wire(&self) -> Self::Wire {
        v1::CoverPolicy {
            version: self.version,
            wave_size: self.wave_size,
            waves: self.waves,
            answer_seconds: self.answer_seconds,
            requests_per_week: self.requests_per_week,
            cutoff_seconds: self.cutoff_seconds,
            max_requests: self.max_requests,
            on_shift_seconds: self.on_shift_seconds,
            tool_calls: self.tool_calls,
            model_calls: self.model_calls,
        }
    }
}

impl FromWire for CoverPolicy {
    type Wire = v1::CoverPolicy;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            version: wire.version,
            wave_size: wire.wave_size,
            waves: wire.waves,
            answer_seconds: wire.answer_seconds,
            requests_per_week: wire.requests_per_week,
            cutoff_seconds: wire.cutoff_seconds,
            max_requests: wire.max_requests,
            on_shift_seconds: wire.on_shift_seconds,
            tool_calls: wire.tool_calls,
            model_calls: wire.model_calls,
        })
    }
}

impl ToWire for RosterPerson {
    type Wire = v1::RosterPerson;

    fn to_wire(&self) -> Self::Wire {
        let preferences = &self.preferences;
        v1::RosterPerson {
            id: self.id.clone(),
            name: self.name.clone(),
            email: preferences.email.clone(),
            active: self.active,
            opted_in: preferences.opted_in,
            certifications: self.certifications.clone(),
            availability: self.availability.to_string(),
            quiet_hours: preferences.quiet_hours.map(|hours| hours.to_string()),
            max_requests_per_week: preferences.max_requests_per_week,
            notes: self.notes.clone(),
            timezone: preferences.zone_name().map(str::to_owned),
            account: self.account.clone(),
            phone: self.phone.clone(),
        }
    }
}

impl ToWire for RosterFile {
    type Wire = v1::RosterFile;

    fn to_wire(&self) -> Self::Wire {
        v1::RosterFile {
            name: self.name.clone(),
            content: self.content.clone(),
            columns: Vec::new(),
        }
    }
}

impl FromWire for RosterFile {
    type Wire = v1::RosterFile;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            name: wire.name,
            content: wire.content,
            columns: Vec::from_wire(wire.columns)?,
        })
    }
}

impl FromWire for Setting {
    type Wire = v1::Setting;

    fn from_wire(v1::Setting { name, value }: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self { name, value })
    }
}

impl FromWire for Cancellation {
    type Wire = v1::Cancellation;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            shift: wire.shift,
            person: wire.person,
            event_id: wire.event_id,
            note: wire.note,
        })
    }
}
