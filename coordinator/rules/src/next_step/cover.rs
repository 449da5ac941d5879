//! What can be done after a refusal about a gap, the outbox or the rota.

use relay_types::ids::GapId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CoverStep {
    ListGaps,
    ShowGap(GapId),
    ReadDecisionAgain(GapId),
    AskDriverOrTakeOver,
    /// A conversation's gap ends with its handoff.
    AskDriverToWithdraw,
    ShowPolicy,
    ListMessages,
    SetOwnAddress,
    ListPeople,
    ListShifts,
    CorrectPerson {
        person: String,
    },
    RaiseHeadcount {
        shift: String,
    },
    /// A date could have the day or the month first.
    ChooseDateOrder,
    /// None of a file's headings is known to mean this column.
    MatchColumn {
        column: &'static str,
    },
    /// Only a soft rule stands in the way of an assignment.
    GiveReason,
    ListIntakeSources,
    SendIntakeToken,
}
